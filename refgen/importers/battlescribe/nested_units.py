"""Splits off the units that a roster keeps inside others: a squad's transport, a warband's troops, summoned things."""

from __future__ import annotations

from dataclasses import replace

from refgen.importers.battlescribe.names import likeness
from refgen.importers.battlescribe.selections import Selection


def split_units(top: Selection) -> list[Selection]:
    """Return what is left of a selection, and each unit that was in it. A mention of each stays in its place."""
    nested: list[Selection] = []
    rest = _without_units(top, nested, _is_folder(top))
    if len(nested) == 1 and not rest.has_lines and _is_wrapper(rest, nested[0]):
        return [top]
    units = [part for selection in nested for part in split_units(selection)]
    for unit in units:
        is_attached = rest.has_lines or not unit.total()
        unit.category = unit.category or (top.name if is_attached else top.category)
    if units and not rest.has_lines:
        rest.type = "upgrade"
    return [rest, *units]


def _without_units(parent: Selection, nested: list[Selection], in_folders: bool) -> Selection:
    """Copy a selection, and move the units in it to `nested`. `in_folders` says that no unit lies above."""
    children = []
    for child in parent.children:
        if child.type == "unit":
            is_apart = child.has_lines and (child.holds_models or bool(child.category) or in_folders)
        else:
            is_plain_folder = _is_folder(parent) and not (parent.abilities or parent.rules)
            is_apart = is_plain_folder and child.type == "upgrade" and child.holds_models and bool(child.lines)
        if is_apart:
            nested.append(child)
            children.append(Selection(child.name, "mention"))
        else:
            children.append(_without_units(child, nested, in_folders and _is_folder(child)))
    return replace(parent, children=children)


def _is_folder(selection: Selection) -> bool:
    return selection.type == "upgrade" and not selection.lines


def _is_wrapper(rest: Selection, unit: Selection) -> bool:
    """Return whether a selection with one unit in it, and no stats of its own, is that same unit."""
    has_upgrades = any(part.total() for part in rest.children)
    return rest.has_models or has_upgrades or unit.type != "unit" or likeness(rest.name, unit.name) > 0.25
