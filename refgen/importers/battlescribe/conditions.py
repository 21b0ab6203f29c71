"""Reads the conditions and repeats of modifiers, and works them out for a given state of a unit."""

from __future__ import annotations

import math
import operator
from dataclasses import dataclass
from decimal import Decimal
from typing import Protocol

from refgen.importers.battlescribe.parts import is_set, number
from refgen.importers.files.trees import TreeNode

_COMPARISONS = {
    "lessthan": operator.lt,
    "greaterthan": operator.gt,
    "equalto": operator.eq,
    "notequalto": operator.ne,
    "atleast": operator.ge,
    "atmost": operator.le,
}
# What format 1.15 calls scopes, children and fields.
_OLD_WORDS = {"direct parent": "parent", "force type": "force", "no child": "", "total selections": "selections"}


@dataclass(frozen=True)
class Query:
    """What a condition counts: the `field` of each `child` within a `scope`, at any depth if it is `deep`."""

    field: str
    scope: str
    child: str
    deep: bool


class Standpoint(Protocol):
    """A place in a unit, from which a modifier looks at what is chosen."""

    def amount(self, query: Query) -> Decimal | None:
        """Return what the query counts, or None if only an army list could say."""

    def is_instance(self, query: Query) -> bool:
        """Return whether the query's scope is the entry, type or category that `child` names."""


@dataclass(frozen=True)
class Condition:
    """A comparison. One of an unknown type, or that cannot be worked out, does not hold."""

    type: str
    value: Decimal
    query: Query

    def holds(self, standpoint: Standpoint) -> bool:
        if self.type in ("instanceof", "notinstanceof"):
            return standpoint.is_instance(self.query) == (self.type == "instanceof")
        amount = standpoint.amount(self.query) if self.type in _COMPARISONS else None
        return amount is not None and bool(_COMPARISONS[self.type](amount, self.value))


@dataclass(frozen=True)
class ConditionGroup:
    """Conditions joined by `and`, `or` or `not`."""

    type: str
    parts: tuple[Condition | ConditionGroup, ...]

    def holds(self, standpoint: Standpoint) -> bool:
        results = (part.holds(standpoint) for part in self.parts)
        if self.type == "or":
            return any(results) or not self.parts
        if self.type == "not":
            return not any(results)
        return self.type == "and" and all(results)


@dataclass(frozen=True)
class Repeat:
    """Applies a modifier `times` times for each `step` of what a query counts."""

    query: Query
    step: Decimal
    times: int
    rounds_up: bool

    def count(self, standpoint: Standpoint) -> int:
        amount = standpoint.amount(self.query)
        if amount is None or self.step <= 0:
            return 0
        steps = amount / self.step
        return max(0, self.times * (math.ceil(steps) if self.rounds_up else math.floor(steps)))


def conditions_of(node: TreeNode) -> tuple[Condition | ConditionGroup, ...]:
    """Return the conditions and groups of them that an element holds."""
    found: list[Condition | ConditionGroup] = []
    for one in node.within("conditions"):
        found.append(Condition(one.get("type").replace(" ", "").lower(), number(one.get("value")), _query(one)))
    for one in node.within("conditionGroups"):
        found.append(ConditionGroup(one.get("type").lower() or "and", conditions_of(one)))
    if node.within("localConditionGroups"):
        # These compare a unit with the others in its list, and here there are none.
        found.append(ConditionGroup("local", ()))
    return tuple(found)


def repeats_of(node: TreeNode) -> tuple[Repeat, ...]:
    """Return an element's repeats. Format 1.15 keeps one in a modifier's attributes."""
    if is_set(node, "repeat"):
        words = (_word(node.get(f"increment{key}")) for key in ("Field", "ParentId", "ChildId"))
        field, scope, child = words
        times = int(number(node.get("numRepeats"), 1))
        return (Repeat(Query(field, scope, child, True), number(node.get("incrementValue"), 1), times, False),)
    return tuple(
        Repeat(_query(one), number(one.get("value"), 1), int(number(one.get("repeats"), 1)), is_set(one, "roundUp"))
        for one in node.within("repeats")
    )


def _query(node: TreeNode) -> Query:
    field = "percent" if is_set(node, "percentValue") else _word(node.get("field"))
    deep = is_set(node, "includeChildSelections") or node.get("field") == "total selections"
    return Query(field, _word(node.get("scope", "parentId")), _word(node.get("childId")), deep)


def _word(typed: str) -> str:
    return _OLD_WORDS.get(typed, typed)
