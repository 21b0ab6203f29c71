"""Puts into words what a catalogue's unit is made of, and what it may take."""

from __future__ import annotations

from collections.abc import Mapping

from refgen.importers.army import bold, first_wording
from refgen.importers.battlescribe.catalogue_choices import Count, Selection, is_shown
from refgen.importers.battlescribe.parts import number_text
from refgen.importers.battlescribe.profiles import likeness
from refgen.importers.languages import phrase

_LONGEST = 3_000  # characters in one line of options; past this the finer choices are not spelt out


def contents(top: Selection, always: Mapping[Selection, Count], points: str, language: str) -> str:
    """List a unit's models, with the price of each further one, and the gear that no stat line or rule names."""
    parts = []
    for selection, count in always.items():
        price = selection.costs.get(points)
        if (
            selection is top
            or selection.type == "group"
            or (count == Count() and (selection.type == "model" or selection.is_default))
        ):
            continue
        if selection.type == "model" or (price and count.least != count.most):
            each = f" ({phrase('each', language, number_text(price))})" if price and count.least != count.most else ""
            parts.append(f"{count} × {selection.name}{each}" if count.least else f"{selection.name}{each}")
        elif not is_shown(selection) and not selection.children:
            parts.append(selection.name if count.least == 1 else f"{count.least}× {selection.name}")
    return ", ".join(dict.fromkeys(parts))


def options_text(top: Selection, always: Mapping[Selection, Count], points: str, language: str) -> str:
    """List a unit's options: a line for the single ones, and a line for each group."""
    singles: list[str] = []
    lines: list[str] = []
    for holder in always:
        offered = [child for child in holder.children if child not in always or child.is_default]
        for depth in (3, 1, 0):
            described = [_describe(child, points, 0 if child in always else depth) for child in offered]
            if sum(map(len, described)) <= _LONGEST:
                break
        if holder.type == "group" and described:
            amount = f" ({holder.count})" if holder.count.least > 1 and not holder.name[0].isdigit() else ""
            lines.append(f"{bold(holder.name.rstrip(':') + amount + ':')} {', '.join(dict.fromkeys(described))}")
        else:
            singles += described
    return "\n".join(dict.fromkeys(filter(None, [", ".join(dict.fromkeys(singles)), *lines])))


def _describe(selection: Selection, points: str, depth: int) -> str:
    """Describe one option as `Name +5 (the rules that it brings, its own options)`."""
    price = selection.costs.get(points)
    inner = [name for rule in selection.rules if likeness(name := first_wording(rule.name), selection.name) < 0.5]
    text = selection.name
    if price:
        sign = "+" if price > 0 else ""
        text += f" {sign}{number_text(price)}"
    if not depth:
        return text
    inner += filter(None, (_inside(child, selection, points, depth - 1) for child in selection.children))
    return f"{text} ({', '.join(dict.fromkeys(inner))})" if inner else text


def _inside(selection: Selection, parent: Selection, points: str, depth: int) -> str:
    """Describe a part of an option. A group, or an entry that repeats its parent's name, gives only its contents."""
    if selection.type == "group" or (selection.name == parent.name and not selection.costs.get(points)):
        inner = [first_wording(rule.name) for rule in selection.rules if first_wording(rule.name) != selection.name]
        return ", ".join(
            filter(None, inner + [_inside(child, selection, points, depth) for child in selection.children])
        )
    return _describe(selection, points, depth)
