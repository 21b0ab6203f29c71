"""Makes the choices that a catalogue's unit must make, as an army builder does when the unit is added to a list."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from decimal import Decimal

from refgen.importers import limits
from refgen.importers.battlescribe.choices import Choices
from refgen.importers.battlescribe.entries import Slot
from refgen.importers.battlescribe.names import likeness

_ROUNDS = 5  # a choice may change what else is required, and a faulty file may never come to rest
_STEPS_TO_TRY = 50  # what trying any choice counts for, towards the limit on work


class FilledUnit:
    """A unit with the slots that were `picked`, and with its minimums and defaults for all the rest."""

    def __init__(self, choices: Choices, picked: Mapping[Slot, int], points: str):
        self.choices, self.picked, self._points = choices, picked, points
        self._picked_groups = {group for slot in picked for group in slot.groups}
        self._watched: set[str] = set()

    @classmethod
    def by_default(cls, root: Slot, list_ids: frozenset[str], points: str) -> FilledUnit:
        """Return the unit with nothing picked."""
        unit = cls(Choices(root, list_ids), {}, points)
        unit._fill_all()
        return unit

    def with_a_model(self, has_stats: bool) -> FilledUnit:
        """Return the unit with the first model on offer, if it has none. One that `has_stats` takes only a namesake."""
        choices = self.choices
        if any(slot.entry.type == "model" or (has_stats and count > 1) for slot, count in choices.numbers.items()):
            return self
        # A model that only some list setting would show still has the unit's stats.
        required = [slot for slot in choices.root.children if slot.entry.type == "model" and choices.least(slot)]
        offered = (slot for owner in choices.numbers for slot in self.entries_in(owner))
        model = next((slot for slot in (*required, *offered) if slot.entry.type in ("model", "unit")), None)
        if not model or model in choices.numbers:
            return self
        if has_stats and likeness(choices.name(model), choices.name(choices.root)) <= 0.25:
            return self
        return self.taking(model, max(1, choices.least(model)))

    def taking(self, slot: Slot, count: int) -> FilledUnit:
        """Return this unit with so many of a slot. What filled its group gives way, and what it requires comes too."""
        unit = FilledUnit(self.choices.copy(), {**self.picked, slot: count}, self._points)
        self.choices.library.count_work(_STEPS_TO_TRY + len(self.choices.numbers))
        if slot.owner and slot.owner in self.choices.numbers:
            unit._fill(slot.owner, everything=False)
        unit._watched = self._watched | unit.choices.asked
        before, after = self.choices.numbers, unit.choices.numbers
        moved = (one for one in before.keys() | after.keys() if before.get(one) != after.get(one))
        if any(one.tags & unit._watched for one in moved):
            unit._fill_all()
        return unit

    def entries_in(self, holder: Slot) -> Iterator[Slot]:
        """Yield the entries that a slot shows, through its groups."""
        for child in holder.children:
            if self.choices.is_hidden(child):
                continue
            if child.entry.is_group:
                yield from self.entries_in(child)
            else:
                yield child

    def _fill_all(self) -> None:
        for _ in range(_ROUNDS):
            before = dict(self.choices.numbers)
            self._fill(self.choices.root, everything=True)
            self._watched |= self.choices.asked
            after = self.choices.numbers
            if not any(one.tags & self._watched for one, _ in before.items() ^ after.items()):
                return

    def _fill(self, owner: Slot, everything: bool, is_new: bool = False) -> None:
        """Set what one slot holds. Go on into each of those, or without `everything` into the new ones."""
        numbers, wanted = self.choices.numbers, self._wanted(owner)
        self.choices.library.count_work(len(owner.children))
        if not is_new:
            self.choices.library.count_work(len(numbers))
            gone = {slot for slot in numbers if slot.owner is owner and slot not in wanted}
            for slot in [one for one in numbers if one in gone or not gone.isdisjoint(one.above)]:
                del numbers[slot]
        new = {slot for slot in wanted if slot not in numbers}
        numbers.update(wanted)
        for slot in wanted:
            if slot.entry.children and (everything or slot in new):
                self._fill(slot, everything, slot in new)

    def _wanted(self, holder: Slot) -> dict[Slot, int]:
        """Return how many of each entry a slot should hold."""
        choices, wanted = self.choices, dict[Slot, int]()
        least = choices.least(holder) if holder.entry.is_group and holder.entry.has_minimum else 0
        for child in holder.children:
            if child in self.picked:
                wanted[child] = self.picked[child]
            elif child in self._picked_groups:
                wanted |= self._wanted(child)
            elif not child.entries.may_be_required(child.entry) or choices.is_hidden(child):
                continue
            elif child.entry.is_group:
                wanted |= self._wanted(child)
            elif count := max(choices.least(child), 0 if least else child.entry.default_amount):
                wanted[child] = min(count, limits.MOST_CHOSEN)
        lacking = least - sum(wanted.values())
        if lacking > 0:
            for slot, most in self._fillers(holder):
                if count := min(lacking, most, self._room(slot, holder, wanted)):
                    wanted[slot] = wanted.get(slot, 0) + count
                    lacking -= count
                if not lacking:
                    break
        if holder in self._picked_groups:
            self._make_room(holder, wanted)
        return {slot: count for slot, count in wanted.items() if count}

    def _make_room(self, group: Slot, wanted: dict[Slot, int]) -> None:
        """Take entries that were not picked out of a group, until it is within its maximum."""
        most = self.choices.most(group)
        excess = 0 if most is None else sum(wanted.values()) - most
        for slot in reversed(wanted):
            if excess > 0 and slot not in self.picked:
                taken = min(excess, wanted[slot])
                wanted[slot] -= taken
                excess -= taken

    def _fillers(self, group: Slot) -> Iterator[tuple[Slot, int]]:
        """Yield what may fill a group up to its minimum, and how many of each: the default, then the cheapest."""
        offered = [slot for slot in self.entries_in(group) if slot not in self.picked]
        self.choices.library.count_work(len(offered))
        yield from ((slot, slot.entry.default_amount) for slot in offered if slot.entry.default_amount)
        yield from ((slot, limits.MOST_CHOSEN) for slot in offered if group.entry.default_id in slot.tags)

        def rank(slot: Slot) -> tuple[Decimal, bool]:
            is_default = any(inner.entry.default_id in slot.tags for inner in slot.groups)
            return self.choices.costs(slot).get(self._points, Decimal()), not is_default

        yield from ((slot, limits.MOST_CHOSEN) for slot in sorted(offered, key=rank))

    def _room(self, slot: Slot, group: Slot, wanted: Mapping[Slot, int]) -> int:
        """Return how many more of an entry its own maximum allows, and those of the groups between it and `group`."""
        room = limits.MOST_CHOSEN
        self.choices.library.count_work(len(wanted))
        for one in (slot, *slot.groups[: slot.groups.index(group)]):
            if (most := self.choices.most(one)) is not None:
                room = min(room, most - sum(count for held, count in wanted.items() if one in (held, *held.groups)))
        return max(0, room)
