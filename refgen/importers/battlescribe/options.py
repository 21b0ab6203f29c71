"""Puts into words what a catalogue's unit is made of, and what it may take."""

from __future__ import annotations

from collections.abc import Mapping

from refgen.importers.army import bold, first
from refgen.importers.battlescribe.parts import figure
from refgen.importers.battlescribe.profiles import likeness
from refgen.importers.battlescribe.selections import Count, Pick, is_shown
from refgen.importers.languages import phrase

_LONGEST = 3_000  # characters in one line of options; past this the finer choices are not spelt out


def contents(top: Pick, always: Mapping[Pick, Count], points: str, language: str) -> str:
    """Its models, with the price of each further one, and the gear that no stat line or rule names."""
    parts = []
    for pick, count in always.items():
        price = pick.costs.get(points)
        if pick is top or pick.type == "group" or (count == Count() and (pick.type == "model" or pick.is_default)):
            continue
        if pick.type == "model" or (price and count.least != count.most):
            each = f" ({phrase('each', language, figure(price))})" if price and count.least != count.most else ""
            parts.append(f"{count} × {pick.name}{each}" if count.least else f"{pick.name}{each}")
        elif not is_shown(pick) and not pick.children:
            parts.append(pick.name if count.least == 1 else f"{count.least}× {pick.name}")
    return ", ".join(dict.fromkeys(parts))


def options_text(top: Pick, always: Mapping[Pick, Count], points: str, language: str) -> str:
    """A line for the single options, and one for each group of them."""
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


def _describe(pick: Pick, points: str, depth: int) -> str:
    """`Name +5 (the rules that it brings, its own options)`."""
    price = pick.costs.get(points)
    inner = [name for rule in pick.rules if likeness(name := first(rule.name), pick.name) < 0.5]
    inner += [text for child in pick.children if depth and (text := _inside(child, pick, points, depth - 1))]
    amount = f" {'+' if price > 0 else ''}{figure(price)}" if price else ""
    return f"{pick.name}{amount}" + (f" ({', '.join(dict.fromkeys(inner))})" if inner and depth else "")


def _inside(pick: Pick, parent: Pick, points: str, depth: int) -> str:
    """Groups, and entries that only repeat their parent's name, give way to what is in them."""
    if pick.type == "group" or (pick.name == parent.name and not pick.costs.get(points)):
        inner = [first(rule.name) for rule in pick.rules if first(rule.name) != pick.name]
        return ", ".join(filter(None, inner + [_inside(child, pick, points, depth) for child in pick.children]))
    return _describe(pick, points, depth)
