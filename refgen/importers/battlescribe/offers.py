"""Finds the choices that a catalogue's unit is offered, and tells which lists are too long to spell out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from refgen.importers import limits
from refgen.importers.battlescribe.choices import Choices
from refgen.importers.battlescribe.entries import Entry, Slot

# A list with more entries than this, such as an armoury, is named on a card and not spelt out.
_LONG_SHARED_LIST = 12
_LONG_OWN_LIST = 40


@dataclass(frozen=True)
class Offer:
    """A slot that can be chosen. One that is `only_named` is a long list, or a unit with a card of its own."""

    slot: Slot
    only_named: bool = False


class Offers:
    """Lists what units are offered. `units` gathers the whole units among that, which get cards of their own."""

    def __init__(self) -> None:
        self.units: dict[Entry, None] = {}
        self._sizes: dict[Entry, int] = {}

    def within(self, choices: Choices, holder: Slot) -> Iterator[Offer]:
        """Yield what can be added in a chosen slot, and in those that are chosen in it."""
        in_use = {group for slot in choices.numbers for group in slot.groups}
        return self._within(choices, holder, in_use)

    def _within(self, choices: Choices, holder: Slot, in_use: set[Slot]) -> Iterator[Offer]:
        choices.library.count_work(len(holder.children))
        for slot in holder.children:
            if slot in choices.numbers:
                if choices.room(slot) != 0 and choices.most(slot) is not None:
                    yield Offer(slot)
                yield from self._within(choices, slot, in_use)
            elif choices.is_hidden(slot) or choices.most(slot) == 0:
                continue
            elif self._is_only_named(slot, slot in in_use):
                # Lists for campaigns hang on every weapon, and are empty until the campaign is chosen.
                is_on_gear = slot.owner and slot.owner.owner and slot.owner.entry.type == "upgrade"
                if not (is_on_gear and all(map(choices.is_hidden, slot.children))):
                    yield Offer(slot, only_named=True)
            elif slot.entry.is_group:
                yield from self._within(choices, slot, in_use)
            else:
                yield Offer(slot)

    def _is_only_named(self, slot: Slot, is_in_use: bool) -> bool:
        entry = slot.entry
        if is_in_use:
            return len(entry.children) > _LONG_OWN_LIST
        if entry.type == "unit" and entry.children:
            self.units[entry] = None
            return True
        if not entry.is_group and (entry.type != "upgrade" or entry.infos):
            return False
        if not entry.is_group and any(slot.entries.may_be_required(child) for child in entry.children):
            return False
        is_shared = entry.linked.link or any(child.is_group and child.linked.link for child in entry.children)
        return self._size(entry, 0) > (_LONG_SHARED_LIST if is_shared else _LONG_OWN_LIST)

    def _size(self, entry: Entry, depth: int) -> int:
        """Count the upgrades that an entry or group offers. Not a model's gear, nor lists that hang on items."""
        if entry not in self._sizes:
            self._sizes[entry] = 0  # for a list that holds itself
            parts = entry.children if depth < limits.LINK_DEPTH and entry.type not in ("unit", "model") else []
            if depth and not entry.is_group:
                parts = [part for part in parts if not (part.is_group and part.linked.link)]
            self._sizes[entry] = min(10**6, max(1, sum(self._size(part, depth + 1) for part in parts)))
        return self._sizes[entry]
