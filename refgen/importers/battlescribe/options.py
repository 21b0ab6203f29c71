"""Turns what a catalogue's unit is offered into its options, by trying each and seeing what changes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from refgen.importers.army import ImportedOption
from refgen.importers.battlescribe.core_rules import CoreRules
from refgen.importers.battlescribe.differences import Outcome, difference, resized
from refgen.importers.battlescribe.entries import Slot
from refgen.importers.battlescribe.names import has_number
from refgen.importers.battlescribe.offers import Offer, Offers
from refgen.importers.battlescribe.parts import number_text
from refgen.importers.battlescribe.sizes import Sizes, price_words
from refgen.importers.languages import models_phrase, phrase

_MOST_OPTIONS = 60  # on one card; past this, its longest groups are only named
_MOST_WITH_NESTED = 40  # past this, the choices within an option are only named


@dataclass(frozen=True)
class OptionTools:
    """What the options of all an army's units are read with."""

    offers: Offers
    core: CoreRules
    points: str
    language: str


class UnitOptions:
    """Reads the options of one unit. `base` is the unit with its defaults."""

    def __init__(self, base: Outcome, tools: OptionTools):
        self.base, self.tools = base, tools
        self.sizes = Sizes(base, tools.points, tools.language)
        base.choices.asked.clear()
        offers = [
            one for one in tools.offers.within(base.choices, base.choices.root) if one.slot is not self.sizes.slot
        ]
        self._unlocking = set(base.choices.asked)
        self._seen = {offer.slot for offer in offers} | base.choices.numbers.keys()
        self._offers = _shortened(offers)
        self._room = _MOST_WITH_NESTED - len(self._offers)

    def options(self) -> list[ImportedOption]:
        """Return the unit's sizes, and then its other options in the catalogue's order."""
        found, core = list(self.sizes.options), self.tools.core
        for offer in self._offers:
            if offer.only_named:
                found.append(self._named(offer.slot, self.base))
                continue
            after = self._tried(offer.slot, self.base)
            if self._is_size(offer.slot, after):
                found.append(self._size(offer.slot, after))
            else:
                option = self._option(offer.slot, self.base, after)
                found += [option, *self._nested(offer.slot, option, after)]
        for option in found:
            option.rules = [core.marked(rule) for rule in option.rules]
            if option.lost_lines:
                # The rules that explain a weapon go without saying.
                option.lost_rules = [rule for rule in option.lost_rules if not core.marked(rule).common]
        return list({option.identity: option for option in found}.values())

    def _say(self, key: str, *values: object) -> str:
        return phrase(key, self.tools.language, *values)

    def _tried(self, slot: Slot, before: Outcome) -> Outcome:
        count = max(before.choices.numbers.get(slot, 0) + 1, before.choices.least(slot))
        unit = before.unit.taking(slot, count)
        if slot.groups and unit.choices.has_error() and not before.choices.has_error():
            # It may be a choice that all the models of a group make together.
            together = before.unit.taking(slot, max(count, before.choices.in_group(slot.groups[0])))
            if not together.choices.has_error():
                unit = together
        after = before.of(unit)
        for one in after.selections.keys() - before.selections.keys():
            self.tools.core.add_gear(after.selections[one])
        return after

    def _named(self, slot: Slot, before: Outcome) -> ImportedOption:
        return ImportedOption(self._label(slot, before), self._heading(slot, before))

    def _label(self, slot: Slot, outcome: Outcome) -> str:
        return outcome.choices.name(slot).strip("*: ") or self._say("unnamed")

    def _heading(self, slot: Slot, before: Outcome) -> str:
        """Return the heading of an option's group: whose choice it is, what it is called, and how many it allows."""
        choices, parts = before.choices, []
        model = next((one for one in slot.above if before.selections.get(one) in before.models.models), None)
        if model and model.owner and len(before.models.models) > 1:
            parts.append(self._label(model, before))
        if slot.groups:
            group = slot.groups[0]
            name, most = self._label(group, before), choices.most(group)
            if most and most < len(group.children) and not choices.in_group(group) and not has_number(name):
                name += f", {self._say('up_to', most)}"
            parts.append(name)
        return ": ".join(parts)

    def _is_size(self, slot: Slot, after: Outcome) -> bool:
        """Return whether a choice changes how many models the unit has, and is not itself a further model."""
        base = self.base
        if after.size == base.size or after.selections.get(slot) in after.models.models:
            return False
        had = set(base.models.models.values())
        return had.issuperset(after.models.models.values()) and not self.sizes.slot

    def _size(self, slot: Slot, after: Outcome) -> ImportedOption:
        """Return the size that a choice gives."""
        base, language = self.base, self.tools.language
        name = self._label(slot, self.base)
        if str(after.size) not in name:
            name += f" ({models_phrase(after.size, after.size, language)})"
        option = resized(name, base, after)
        option.points, option.text = price_words(base, after, self.tools.points)
        return option

    def _option(self, slot: Slot, before: Outcome, after: Outcome, start: Outcome | None = None) -> ImportedOption:
        """Describe the choice that leads from `before` to `after`, with all that has changed since `start`."""
        start, choices = start or before, before.choices
        bearers = choices.total(slot.owner) if slot.owner else 1
        # Models choose one by one, unless the catalogue makes the choice collective.
        shares = 1 if slot.entry.is_collective or not bearers else bearers
        option = difference(self._label(slot, after), start, after, shares)
        option.group = self._heading(slot, before)
        option.points, other_costs = price_words(start, after, self.tools.points, shares)
        if self.sizes.slot and before.size > 1:
            # What every model gets has no one count, in a unit whose size can change.
            every = {str(before.size), str(choices.total(self.sizes.slot))} - {"1"}
            option.lines = {line: "" if count in every else count for line, count in option.lines.items()}
        notes = [other_costs]
        if not option.lost_lines and not option.lost_rules:
            gone = [one for one in start.selections if one.owner is slot.owner and one not in after.selections]
            if gone:
                notes.append(self._say("instead", ", ".join(start.selections[one].name for one in gone)))
        if shares > 1:
            most = choices.most_in_unit(slot)
            notes.append(self._say("any_model") if most is None else self._say("up_to", most))
        elif times := self._times(slot, before, after):
            notes.append(times)
        if option.points and shares == 1 and start is before:
            notes.append(self._per_model(option, slot, before, after))
        option.text = "; ".join(filter(None, notes))
        return option

    def _times(self, slot: Slot, before: Outcome, after: Outcome) -> str:
        """Say how often an option can be taken, or how many it gives, if that is more than one."""
        had, has = before.choices.numbers.get(slot, 0), after.choices.numbers.get(slot, 0)
        ends = [most for one in (slot, *slot.groups) if (most := before.choices.most(one)) is not None]
        if has > had + 1:
            return f"{has}–{min(ends)}" if ends and min(ends) > has else f"×{has}"
        if not ends:
            return self._say("each") if slot.entry.type == "model" and not slot.groups else ""
        return self._say("up_to", min(ends) - had) if min(ends) > has else ""

    def _per_model(self, option: ImportedOption, slot: Slot, before: Outcome, after: Outcome) -> str:
        """Price an option by the model, if it costs more in a larger unit. Return what its price cannot say."""
        model, points = self.sizes.slot, self.tools.points
        if not model or model not in before.choices.numbers or model not in after.choices.numbers:
            return ""
        if set(slot.groups) & set(model.groups):
            return ""

        def one_more(outcome: Outcome) -> Decimal:
            larger = outcome.unit.taking(model, outcome.choices.numbers[model] + 1)
            return larger.choices.price(points) - outcome.choices.price(points)

        each = one_more(after) - one_more(before)
        if not each:
            return ""
        if option.points in (number_text(each * before.size), number_text(each * before.choices.total(model))):
            option.points = self._say("a_model", number_text(each))
            return ""
        return self._say("further_cost", number_text(each))

    def _nested(self, slot: Slot, parent: ImportedOption, before: Outcome) -> list[ImportedOption]:
        """Return the options that open up once `parent` is taken. With no room for them, it names their groups."""
        if slot not in before.choices.numbers:
            return []
        top = before.choices.root if slot.tags & self._unlocking else slot
        offers = [one for one in self.tools.offers.within(before.choices, top) if one.slot not in self._seen]
        offers = [one for one in offers if one.slot is not slot and one.slot not in before.choices.numbers]
        offers = [one for one in offers if not (one.only_named and self._label(one.slot, before) == parent.name)]
        self._seen.update(offer.slot for offer in offers)
        if len(offers) > self._room:
            holders = (one.slot if one.only_named else (*one.slot.groups, one.slot)[0] for one in offers)
            names = list(dict.fromkeys(self._label(holder, before) for holder in holders))
            if names:
                parent.text = "; ".join(filter(None, [parent.text, self._say("choices", ", ".join(names[:8]))]))
            return []
        self._room -= len(offers)
        return [self._with_parent(offer, parent, before) for offer in offers]

    def _with_parent(self, offer: Offer, parent: ImportedOption, before: Outcome) -> ImportedOption:
        """Return an option that needs another. If it gives up a part of that other, it stands for both together."""
        slot = offer.slot
        if offer.only_named:
            return ImportedOption(self._label(slot, before), self._say("with", parent.name))
        after = self._tried(slot, before)
        option = self._option(slot, before, after)
        group = self._label(slot.groups[0], before) if slot.groups else ""
        if not option.lost_lines and not option.lost_rules:
            option.group = ": ".join(filter(None, [self._say("with", parent.name), group]))
            return option
        option = self._option(slot, before, after, self.base)
        option.group = ": ".join(filter(None, [parent.name, group]))
        if parent.points:
            option.name = f"{parent.name} + {option.name}"
        return option


def _shortened(offers: list[Offer]) -> list[Offer]:
    """Replace the longest groups of offers with their names until the rest fit on a card."""
    for group, count in Counter(offer.slot.groups[0] for offer in offers if offer.slot.groups).most_common():
        if len(offers) <= _MOST_OPTIONS or count < 2:
            break
        named = Offer(group, only_named=True)
        offers = list(dict.fromkeys(named if group in offer.slot.groups else offer for offer in offers))
    return offers[:_MOST_OPTIONS] + [Offer(offer.slot, only_named=True) for offer in offers[_MOST_OPTIONS:]]
