"""Prices a catalogue's unit at each number of models that it may have."""

from __future__ import annotations

from decimal import Decimal
from itertools import pairwise

from refgen.importers.army import ImportedOption
from refgen.importers.battlescribe.differences import Outcome, difference, resized
from refgen.importers.battlescribe.entries import Slot
from refgen.importers.battlescribe.parts import number_text
from refgen.importers.battlescribe.selections import costs_text
from refgen.importers.languages import models_phrase, phrase

_MOST_LISTED = 5  # further sizes on a card; with more, it gives the price of each further model
_MOST_TRIED = 100


class Sizes:
    """The sizes of one unit.

    `slot` is the model of which it can have more, if any. `options` are the sizes, and `text` states the range of
    sizes where they are too many to list.
    """

    def __init__(self, base: Outcome, points: str, language: str):
        self._base, self._points, self._language = base, points, language
        choices, models = base.choices, base.models.models
        growing = [slot for slot, one in base.selections.items() if slot.owner and one in models]
        growing = [slot for slot in growing if choices.room(slot) != 0]
        self.slot: Slot | None = max(growing, key=choices.total, default=None)
        self.options: list[ImportedOption] = []
        self.text = ""
        if self.slot:
            self._price(self.slot)

    def _price(self, slot: Slot) -> None:
        base, room = self._base, self._base.choices.room(slot)
        start = base.choices.numbers[slot]
        tried = range(1, 2 if room is None else min(room, _MOST_TRIED) + 1)
        units = [base.unit.taking(slot, start + more) for more in tried]
        prices = [unit.choices.price(self._points) for unit in units]
        ends = [n for n, (price, following) in enumerate(pairwise([*prices, None])) if price != following]
        if room is not None and room <= _MOST_TRIED and len(ends) <= _MOST_LISTED:
            least = base.size
            for outcome in (base.of(units[n]) for n in ends):
                self.options.append(self._size(least + 1, outcome))
                least = outcome.size
            return
        largest = None if room is None else base.of(base.unit.taking(slot, start + room))
        self.text = models_phrase(base.size, largest.size if largest else None, self._language)
        one_more = base.of(units[0])
        name = phrase("further", self._language)
        if len(base.models.models) > 1:
            name += f" ({base.selections[slot].name})"
        further = difference(name, base, one_more)
        further.points, further.text = price_words(base, one_more, self._points)
        self.options = [further]
        if largest:
            self.options.append(self._size(largest.size, largest))

    def _size(self, least: int, outcome: Outcome) -> ImportedOption:
        option = resized(models_phrase(min(least, outcome.size), outcome.size, self._language), self._base, outcome)
        option.points, option.text = price_words(self._base, outcome, self._points)
        return option


def price_words(before: Outcome, after: Outcome, points: str, shares: int = 1) -> tuple[str, str]:
    """Return what a change adds to a unit's points, and to its other costs, for one of its `shares`."""
    added = {
        name: round((after.costs.get(name, Decimal()) - before.costs.get(name, Decimal())) / shares, 3)
        for name in after.costs | before.costs
    }
    added = {name: value for name, value in added.items() if value}
    return number_text(added[points]) if points in added else "", costs_text(added, points, signed=True)
