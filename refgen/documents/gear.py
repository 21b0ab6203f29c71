"""Words what a unit carries, which options it took, and which it could take."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from refgen.documents.data import Entry, Title
from refgen.documents.edition import Edition
from refgen.model import Held, InlineRule, Item, Option, Text, Unit
from refgen.text import Element, Piece, Rich
from refgen.wording.prices import price_of, say_price, total


def _bare(name: str) -> str:
    """Return a name without its letter case, and without any sign before it."""
    return re.sub(r"^\W+", "", name).casefold() or name


class Gear:
    """Words the gear and options of one edition's units."""

    def __init__(self, edition: Edition):
        self.edition, self.game, self.wording, self.locale = edition, edition.game, edition.wording, edition.locale

    def counted(self, name: str, count: str) -> str:
        """Return a name with its count: `5× Bow`, or `Bow (5–10)`."""
        if count in ("", "1"):
            return name
        return f"{count}× {name}" if count.isdecimal() else self.locale.say("bracketed", text=name, aside=count)

    def loadout(self, unit: Unit, shown: Collection[str] = ()) -> Iterator[Entry]:
        """Yield who carries what, and then the options that were taken.

        Gear whose name is `shown` elsewhere is left out, unless it matters which model has it.
        """
        for bearer in unit.loadout:
            known = set(map(_bare, shown)) if len(unit.loadout) == 1 or not bearer.name else set()
            gear = [self._gear(unit, one) for one in bearer.gear]
            names = [self.counted(name, count) for name, count in gear if _bare(name) not in known]
            name = self._say(unit, bearer.name)
            if bearer.name and (names or not any(_bare(name) in other for other in known)):
                yield self._entry(self.counted(name, bearer.count), names)
            elif names:
                yield self._entry(self.locale.say("gear"), names)
        if unit.chosen:
            yield self._entry(self.locale.say("options_taken"), [self._taken(unit, one) for one in unit.chosen])

    def carried(self, unit: Unit) -> list[Entry]:
        """Return a unit's whole loadout. Without one, that is its stat lines with their counts."""
        lines = [(self.wording.say(profile.name), count) for profile, count in self.game.profiles_of(unit)]
        names = [self.counted(*line) for line in lines if self.counted(*line) != self.wording.say(unit.name)]
        if unit.loadout or not names:
            return list(self.loadout(unit))
        return [Entry("", Title(""), (Element("p", (self.locale.join(names),)),)), *self.loadout(unit)]

    def options(self, unit: Unit, options: Sequence[Option]) -> Iterator[Entry]:
        """Yield a paragraph for the unit's sizes, and one for each group of its other options."""
        say, groups = self.locale.say, dict[str, list[Option]]()
        for option in sorted(options, key=lambda one: not one.size):
            heading = self._say(unit, option.group) or say("sizes" if option.size else "options")
            groups.setdefault(heading, []).append(option)
        for heading, own in groups.items():
            replaced = {self._replaced(unit, option) for option in own}
            is_shared = len(own) > 1 and len(replaced) == 1 and any(replaced)
            if is_shared:
                heading = say("bracketed", text=heading, aside=replaced.pop())
            pieces: list[Piece] = []
            for option in own:
                pieces += [say("option_separator"), *self._offer(unit, option, with_replaced=not is_shared)]
            yield Entry("", Title(self._label(heading)).offered, (Element("p", tuple(pieces[1:])),))

    def rules_of(self, option: Option) -> list[Held | InlineRule]:
        """Return the rules that an option brings, its profiles' included."""
        return [*option.rules, *(rule for profile, _ in self.game.profiles_of(option) for rule in profile.rules)]

    def _offer(self, unit: Unit, option: Option, with_replaced: bool) -> Rich:
        """Word one option: its name, what it brings and replaces, and its price."""
        name, price = self._say(unit, option.name), price_of(self.wording, option.points, unit)
        asides = [self._replaced(unit, option) if with_replaced else "", self._say(unit, option.text)]
        if option.size:
            price = total([price_of(self.wording, unit.points, unit), price])
        else:
            lines = self.game.profiles_of(option)
            brought = [(self.wording.say(profile.name), count) for profile, count in lines]
            # Beside a stat line, a core rule is one that the line itself names.
            rules = (rule for rule in option.rules if not (lines and self._is_core(rule)))
            brought += [(self._rule_name(rule), "") for rule in rules]
            news = [self.counted(one, count) for one, count in brought if one.casefold() not in name.casefold()]
            asides.insert(0, self.locale.join(news))
        if any(asides):
            aside = self.locale.say("option_separator").join(filter(None, asides))
            name = self.locale.say("bracketed", text=name, aside=aside)
        if not price.amount and not price.words:
            return (name,)
        return f"{name} ", Element("strong", (say_price(self.wording, price, unit, signed=not option.size),))

    def _taken(self, unit: Unit, option: Option) -> str:
        name, say = self._say(unit, option.name), self.locale.say
        asides = [self._say(unit, option.group), self._replaced(unit, option)]
        return say("bracketed", text=name, aside=self.locale.join([*filter(None, asides)])) if any(asides) else name

    def _replaced(self, unit: Unit, option: Option) -> str:
        if option.size or not option.replaces:
            return ""
        several = {use.id for use in self.game.units[unit.id].profiles if use.count not in ("", "1")}
        names = []
        for item in option.replaces:
            name, count = self._gear(unit, item)
            names.append(f"{count}× {name}" if count and item.use.text in several else self.counted(name, count))
        return self.locale.say("instead_of", gear=self.locale.join(names))

    def _gear(self, unit: Unit, gear: Text | Item) -> tuple[str, str]:
        """Return the name and the count of a piece of gear."""
        if isinstance(gear, Text):
            return self._say(unit, gear), ""
        holders = self.game.units[unit.id].with_options
        lines = (profile for holder in holders for profile, _ in self.game.profiles_of(holder))
        if profile := next((one for one in lines if one.id == gear.use.text), None):
            return self.wording.say(profile.name), gear.count
        rules = (rule for holder in holders for rule in holder.rules if isinstance(rule, Held))
        return self._rule_name(next(rule for rule in rules if rule.rule == gear.use.text)), gear.count

    def _is_core(self, rule: Held | InlineRule) -> bool:
        return isinstance(rule, Held) and bool(self.game.rules[rule.rule].common)

    def _rule_name(self, rule: Held | InlineRule) -> str:
        return self.wording.say(rule.name) if isinstance(rule, InlineRule) else self.edition.held_title(rule).name

    def _say(self, unit: Unit, text: Text | None) -> str:
        is_filled = text and "{" in text.source.text
        return self.wording.say(text, self.wording.unit_text_questions(unit) if is_filled else None)

    def _label(self, name: str) -> str:
        return self.locale.say("labelled", label=name, text="").rstrip()

    def _entry(self, name: str, items: list[str]) -> Entry:
        if not items:
            return Entry("", Title(name), ())
        return Entry("", Title(self._label(name)), (Element("p", (self.locale.join(items),)),))
