"""What units and armies cost."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from refgen.model import Army, Text, Unit
from refgen.model.options import choose, typed_points
from refgen.text import Placeholder
from refgen.wording.texts import Wording


@dataclass(frozen=True)
class Price:
    """A sum of points. `amount` adds up the parts that are numbers, if any are; `words` are the other parts."""

    amount: Fraction | None = None
    words: tuple[Text, ...] = ()

    def times(self, copies: int) -> Price:
        return total([self] * copies)


def total(prices: Iterable[Price]) -> Price:
    prices = list(prices)
    amounts = [price.amount for price in prices if price.amount is not None]
    return Price(sum(amounts, Fraction()) if amounts else None, tuple(text for one in prices for text in one.words))


def price_of(wording: Wording, text: Text | None, unit: Unit | None = None) -> Price:
    """Return the `points` of a unit, an option or a setting. A lone placeholder that gives a number is that number."""
    if not text:
        return Price()
    first, *rest = text.tree(text.language) or ("",)
    if isinstance(first, Placeholder) and not rest:
        asked = wording.unit_text_questions(unit) if unit else None
        results = wording.formulas(wording.program.tree(first.expression), asked)
        if results and all(type(one) in (int, Fraction) and one == results[0] for one in results):
            return Price(Fraction(str(results[0])))
    amount = typed_points(text.source.text)
    return Price(words=(text,)) if amount is None else Price(amount)


def unit_price(wording: Wording, unit: Unit) -> Price:
    """Return a unit's points with those of the options that it took."""
    texts = unit.points, *(option.points for option in unit.chosen)
    return total(price_of(wording, text, unit) for text in texts)


def army_units(wording: Wording, army: Army) -> list[tuple[Unit, int]]:
    """Return an army's units as chosen, each with the number of its copies."""
    units = wording.game.units
    lines = (line for line in army.units if line.copies and line.use.text in units)
    return [(choose(units[line.use.text], line.options)[0], line.copies) for line in lines]


def army_price(wording: Wording, army: Army) -> Price:
    prices = [unit_price(wording, unit).times(copies) for unit, copies in army_units(wording, army)]
    return total([*prices, *(price_of(wording, setting.points) for setting in army.settings)])


def say_price(wording: Wording, price: Price, unit: Unit | None = None, signed: bool = False) -> str:
    """Word a price: `70 pts`, `+5 pts`, or `70 pts + 2 a model`."""
    asked = wording.unit_text_questions(unit) if unit and price.words else None
    parts = [wording.say(text, asked) for text in price.words]
    if price.amount is not None:
        sign = "+" if signed and price.amount > 0 else ""
        parts.insert(0, sign + wording.locale.counted("points", price.amount))
    return " + ".join(parts)
