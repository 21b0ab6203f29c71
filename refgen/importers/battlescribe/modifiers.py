"""Applies the modifiers that always hold. The others depend on an army list, which a catalogue does not have."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from refgen.importers import limits
from refgen.importers.battlescribe.parts import is_set, number, number_text
from refgen.importers.files.trees import TreeNode

_ON_TEXT = ("set", "append", "prepend", "replace", "increment", "decrement", "multiply")
_ON_CATEGORIES = ("add", "remove", "set-primary", "unset-primary")


@dataclass(frozen=True)
class Modifier:
    """A change to one field of an element, such as its name or a cost."""

    type: str
    field: str
    value: str
    conditional: bool
    node: TreeNode


def modifiers_of(node: TreeNode, conditional: bool = False) -> Iterator[Modifier]:
    """Yield an element's modifiers, through any groups of them."""
    for one in node.within("modifiers"):
        kind, field, value = one.get("type"), one.get("field"), one.get("value")
        if kind in ("hide", "show"):
            kind, field, value = "set", "hidden", str(kind == "hide").lower()
        yield Modifier(kind, field, value, conditional or _has_conditions(one), one)
    for group in node.within("modifierGroups"):
        yield from modifiers_of(group, conditional or _has_conditions(group))


def _has_conditions(node: TreeNode) -> bool:
    return bool(node.within("conditions", "conditionGroups", "localConditionGroups", "repeats")) or is_set(
        node, "repeat"
    )


def is_applied(modifier: Modifier) -> bool:
    """Return whether a modifier is of a known kind, has no condition, and changes its own element."""
    known = modifier.type in (_ON_CATEGORIES if modifier.field == "category" else _ON_TEXT)
    elsewhere = modifier.node.get("affects") or modifier.node.get("scope") not in ("", "self")
    return known and not modifier.conditional and not elsewhere


def changed(text: str, field: str, modifiers: Iterable[Modifier]) -> str:
    """Return a field's text after the modifiers that change that field."""
    for modifier in modifiers:
        if field and modifier.field == field and len(text) <= limits.TEXT_CHARACTERS:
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

    def compute(found: re.Match[str]) -> str:
        old, by = number(found[0]), number(modifier.value)
        return number_text({"increment": old + by, "decrement": old - by}.get(modifier.type, old * by))

    return re.sub(r"(?<![\w.])-?\d+(?:\.\d+)?(?![dD\d])", compute, text, count=1)
