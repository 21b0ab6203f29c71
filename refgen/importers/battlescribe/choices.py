"""What is chosen in a catalogue's unit, and what its conditions and constraints come to with those choices.

The unit is taken to stand alone, in a list where nothing else is chosen.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from refgen.importers import limits
from refgen.importers.battlescribe.conditions import Query
from refgen.importers.battlescribe.entries import Constraint, Slot
from refgen.importers.battlescribe.modifiers import Modifier, changed, in_force
from refgen.importers.battlescribe.parts import number

_WHOLE_LIST = ("force", "roster", "primary-catalogue", "primary-category")
_NOTHING = Decimal()
_TYPES = ("any", "unit", "model", "upgrade", "model-or-unit")


class Choices:
    """One state of a unit. `numbers` says how many of each chosen slot there are in one of its owner.

    `list_ids` are the ids of the catalogue and force that the unit stands in. `asked` gathers what conditions count.
    """

    def __init__(self, root: Slot, list_ids: frozenset[str]):
        self.root, self.list_ids, self.library = root, list_ids, root.entries.library
        self.numbers: dict[Slot, int] = {root: 1}
        self.asked: set[str] = set()

    def copy(self) -> Choices:
        other = Choices(self.root, self.list_ids)
        other.numbers = dict(self.numbers)
        return other

    def total(self, slot: Slot, within: Slot | None = None) -> int:
        """Return how many of a slot there are in the unit, or in one of the slot `within`."""
        total = self.numbers.get(slot, 0)
        for above in slot.above:
            if above is within:
                break
            total *= self.numbers.get(above, 1)
        return min(total, limits.MOST_CHOSEN)

    def in_group(self, group: Slot) -> int:
        """Return how many selections are made in a group."""
        self.library.count_work(len(self.numbers))
        return sum(count for slot, count in self.numbers.items() if group in slot.groups)

    def holding(self, slot: Slot, modifiers: Sequence[Modifier]) -> tuple[Modifier, ...]:
        """Return those of the modifiers that hold, as seen from a slot."""
        if not modifiers:
            return ()
        self.library.count_work(sum(1 + len(modifier.conditions) for modifier in modifiers))
        return in_force(modifiers, _SeenFrom(self, slot))

    def field(self, slot: Slot, field: str, typed: str) -> str:
        """Return a field of a slot's entry after its modifiers."""
        modifiers = slot.entry.modifiers.get(field)
        return changed(typed, field, self.holding(slot, modifiers)) if modifiers else typed

    def name(self, slot: Slot) -> str:
        return self.library.name(slot.entry.linked, self.holding(slot, slot.entry.modifiers.get("name", ())))

    def is_hidden(self, slot: Slot) -> bool:
        return self.field(slot, "hidden", "true" if slot.entry.is_hidden else "false") == "true"

    def has_error(self) -> bool:
        """Return whether the catalogue calls these choices an error, as it may a squad with mixed weapons."""
        slots = {one for slot in self.numbers for one in (slot, *slot.groups)}
        return any(self.holding(slot, slot.entry.modifiers.get("error", ())) for slot in slots)

    def costs(self, slot: Slot) -> dict[str, Decimal]:
        """Return the costs of one of a slot, by name."""
        found = {}
        for id_, typed in slot.entry.costs.items():
            value = number(self.field(slot, id_, str(typed))) if id_ in slot.entry.modifiers else typed
            if value and (name := self.library.cost_names.get(id_)):
                found[name] = value
        return found

    def price(self, cost: str) -> Decimal:
        """Return what the whole unit comes to in one of the costs."""
        self.library.count_work(len(self.numbers))
        return sum((self.costs(slot).get(cost, _NOTHING) * self.total(slot) for slot in self.numbers), Decimal())

    def least(self, slot: Slot) -> int:
        """Return how many of a slot its owner must have. What the list as a whole must have is no unit's duty."""
        least = 0
        for constraint, value in self._constraints(slot, "min"):
            scope = self.scope(slot, constraint.scope)
            if constraint.scope == "parent" or scope is slot.owner or (scope is slot and slot.entry.is_group):
                least = max(least, value)
            elif scope and slot.owner and scope in slot.above:
                self.library.count_work(len(self.numbers))
                others = (one for one in self.numbers if one.tags & slot.entry.ids and slot not in (one, *one.groups))
                lacking = value - sum(self.total(one, scope) for one in others if scope in one.above)
                least = max(least, lacking // max(1, self.total(slot.owner, scope)))
        return min(least, limits.MOST_CHOSEN)

    def most(self, slot: Slot) -> int | None:
        """Return how many of a slot its owner may have, or None if there is no limit."""
        found = self._constraints(slot, "max")
        return min((value for one, value in found if one.scope != "self" or slot.entry.is_group), default=None)

    def most_in_unit(self, slot: Slot) -> int | None:
        """Return how many of a slot all its owners may have between them, or None if each may have its own."""
        found = []
        for one in (slot, *slot.groups):
            for constraint, value in self._constraints(one, "max"):
                if constraint.scope != "parent" and self.scope(one, constraint.scope) not in (one, one.owner):
                    found.append(value)
        return min(found, default=None)

    def room(self, slot: Slot) -> int | None:
        """Return how many more of a slot can be added with nothing given up, or None if there is no limit."""
        rooms = []
        for one in (slot, *slot.groups):
            if (most := self.most(one)) is not None:
                rooms.append(most - (self.in_group(one) if one.entry.is_group else self.numbers.get(one, 0)))
        return max(0, min(rooms)) if rooms else None

    def _constraints(self, slot: Slot, end: str) -> Iterator[tuple[Constraint, int]]:
        self.library.count_work(len(slot.entry.constraints))
        for constraint in slot.entry.constraints:
            if constraint.type == end:
                value = int(number(self.field(slot, constraint.id, constraint.value)))
                if value >= 0:
                    yield constraint, value

    def scope(self, slot: Slot, word: str) -> Slot | None:
        """Return the slot that a scope's word or id means, as seen from another. None if it is outside the unit."""
        if word in ("self", ""):
            return slot
        if word == "parent":
            return slot.owner
        if word == "root-entry":
            return self.root
        if word in _WHOLE_LIST:
            return None
        self.asked.add(word)
        self.library.count_work(len(self.numbers))
        return next((one for one in (slot, *slot.above, *self.numbers) if word in one.entry.tags), None)


@dataclass(slots=True)
class _SeenFrom:
    """Answers the queries of one slot's modifiers."""

    choices: Choices
    slot: Slot

    def amount(self, query: Query) -> Decimal | None:
        choices = self.choices
        choices.library.count_work(len(choices.numbers))
        if query.field == "forces":
            return Decimal(query.child == "any" or query.child in choices.list_ids)
        if query.field != "selections" and query.field not in choices.library.cost_names:
            return None
        choices.asked.add(query.child or "any")
        scope = choices.scope(self.slot, "root-entry" if query.scope == "ancestor" else query.scope)
        if not scope and query.scope not in (*_WHOLE_LIST, "parent"):
            return Decimal()
        counted = {slot for slot in choices.numbers if self._is_counted(slot, scope, query)}
        if query.field == "selections":
            return Decimal(sum(choices.total(slot, scope) for slot in counted))
        # Costs are taken as typed here, since a cost's own modifiers may ask for it.
        inside = [slot for slot in choices.numbers if slot in counted or not counted.isdisjoint(slot.above)]
        return sum(
            (slot.entry.costs.get(query.field, _NOTHING) * choices.total(slot, scope) for slot in inside), Decimal()
        )

    @staticmethod
    def _is_counted(slot: Slot, scope: Slot | None, query: Query) -> bool:
        if not query.child:
            return slot is scope or (scope in slot.groups if scope else not slot.above)
        if query.child not in slot.tags:
            return False
        if slot is scope:
            return query.child in slot.entry.ids
        if query.child in _TYPES and not query.deep:
            return slot.owner is scope or scope in slot.groups
        return scope is None or scope in slot.above

    def is_instance(self, query: Query) -> bool:
        choices, slot = self.choices, self.slot
        choices.library.count_work(len(slot.above) + 1)
        if query.scope == "ancestor":
            return any(query.child in one.entry.tags for one in slot.above)
        if query.scope == "primary-category":
            return query.child in choices.root.tags
        scope = choices.scope(slot, query.scope)
        return query.child in (scope.tags if scope else choices.list_ids)
