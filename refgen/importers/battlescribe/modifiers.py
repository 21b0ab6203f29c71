"""Reads modifiers, finds those that hold, and applies them to a field's text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from refgen.importers import limits
from refgen.importers.battlescribe.conditions import (
    Condition,
    ConditionGroup,
    Repeat,
    Standpoint,
    conditions_of,
    repeats_of,
)
from refgen.importers.battlescribe.parts import number, number_text
from refgen.importers.files.trees import TreeNode

_ON_NUMBERS = ("increment", "decrement", "multiply", "divide", "floor", "ceil")
_ON_TEXT = ("set", "append", "prepend", "replace", *_ON_NUMBERS)
_ON_CATEGORIES = ("add", "remove", "set-primary", "unset-primary")
_FIGURE = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?![dD\d])")


@dataclass(frozen=True)
class Modifier:
    """A change to one field of an element, such as its name or a cost. It applies if all its `conditions` hold."""

    type: str
    field: str
    value: str
    node: TreeNode
    conditions: tuple[Condition | ConditionGroup, ...]
    repeats: tuple[Repeat, ...]

    def __hash__(self) -> int:
        return hash((self.node, self.value))

    @property
    def is_conditional(self) -> bool:
        return bool(self.conditions or self.repeats)

    @property
    def affects(self) -> str:
        """New Recruit's path to the other elements that this changes; empty if it changes its own."""
        return self.node.get("affects")

    @property
    def is_known(self) -> bool:
        """Whether the import can apply it. Of changes to other elements, it knows only those to profiles."""
        if self.field == "error":
            return True
        if self.type not in (_ON_CATEGORIES if self.field == "category" else _ON_TEXT):
            return False
        if self.affects:
            return "profiles" in self.affects.split(".")
        return self.node.get("scope") in ("", "self") or self.field == "hidden"


def modifiers_of(
    node: TreeNode, conditions: tuple[Condition | ConditionGroup, ...] = (), repeats: tuple[Repeat, ...] = ()
) -> Iterator[Modifier]:
    """Yield an element's modifiers, each with the conditions of the groups that it is in."""
    for one in node.within("modifiers"):
        kind, changes, value = one.get("type"), one.get("field"), one.get("value")
        if kind in ("hide", "show"):
            kind, changes, value = "set", "hidden", str(kind == "hide").lower()
        yield Modifier(kind, changes, value, one, conditions + conditions_of(one), repeats_of(one) or repeats)
    for group in node.within("modifierGroups"):
        yield from modifiers_of(group, conditions + conditions_of(group), repeats_of(group) or repeats)


def in_force(modifiers: Iterable[Modifier], standpoint: Standpoint | None) -> tuple[Modifier, ...]:
    """Return the modifiers that hold, with their repeats multiplied in. With no standpoint, those that always do."""
    found = []
    for modifier in modifiers:
        if not modifier.is_conditional:
            found.append(modifier)
        elif standpoint and all(condition.holds(standpoint) for condition in modifier.conditions):
            times = sum(repeat.count(standpoint) for repeat in modifier.repeats) if modifier.repeats else 1
            if times > 1 and modifier.type in ("increment", "decrement"):
                found.append(replace(modifier, value=number_text(number(modifier.value) * times)))
            elif times:
                found.append(modifier)
    return tuple(found)


def changed(text: str, changes: str, modifiers: Iterable[Modifier]) -> str:
    """Return a field's text after the modifiers that change that field."""
    for modifier in modifiers:
        if changes and modifier.field == changes and len(text) <= limits.TEXT_CHARACTERS:
            text = _apply(text, modifier)
    return text


def _apply(text: str, modifier: Modifier) -> str:
    joint = modifier.node.attributes.get("join", " ") if text else ""
    if modifier.type == "set":
        return modifier.value
    if modifier.type == "append":
        return text + joint + modifier.value
    if modifier.type == "prepend":
        return modifier.value + joint + text
    if modifier.type == "replace":
        if old := modifier.node.get("arg"):
            return text.replace(old, modifier.value, 20)
        return text or modifier.value
    by = number(modifier.value)
    return _FIGURE.sub(lambda found: number_text(_computed(modifier.type, number(found[0]), by)), text, count=1)


def _computed(operation: str, old: Decimal, by: Decimal) -> Decimal:
    if operation == "divide":
        return round(old / by, 3) if by else old
    results = {"increment": old + by, "decrement": old - by, "floor": max(old, by), "ceil": min(old, by)}
    return results.get(operation, old * by)
