"""Works out which of a unit's models carries what."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from refgen.importers.army import Carrier
from refgen.importers.battlescribe.models import UnitModels
from refgen.importers.battlescribe.selections import Selection
from refgen.importers.cleaning import folded


def loadout_of(unit: UnitModels, piecemeal: bool) -> list[Carrier]:
    """Return a carrier for each kind of model, and last a nameless one for what the unit has as a whole.

    `piecemeal` names each piece of gear by itself, and not the selections that only hold others.
    """
    top, models = unit.top, unit.models
    gear_of = _pieces if piecemeal else _gear
    common = _tally(gear_of(top, models), 1, models) if top not in models else Counter[str]()
    carriers: dict[tuple[str, frozenset[tuple[str, int]]], Carrier] = {}
    for model in models:
        gear = list(gear_of(model, models))
        shared_out = {item for item in gear if item.number % model.number == 0 and item.type != "mention"}
        common += _tally((item for item in gear if item not in shared_out), 1, models)
        each = _tally((item for item in gear if item in shared_out), model.number, models)
        key = model.name, frozenset(each.items())
        earlier = carriers.get(key, Carrier(model.name, 0, tuple(each.items())))
        carriers[key] = Carrier(model.name, earlier.count + model.number, earlier.gear)
    found = list(carriers.values())
    if len(found) == 1 and found[0].count == 1 and folded(found[0].name) in folded(top.name):
        common = Counter(dict(found.pop().gear)) + common
    if common:
        found.append(Carrier("", 1, tuple(common.items())))
    return found


def listed(selections: Iterable[Selection]) -> str:
    """Name selections in one line, each with its number and with what was chosen in it."""
    return _line(_tally(selections, 1, ()))


def _gear(holder: Selection, models: Collection[Selection]) -> Iterator[Selection]:
    return (child for child in holder.children if child not in models)


def _pieces(holder: Selection, models: Collection[Selection]) -> Iterator[Selection]:
    for item in _gear(holder, models):
        if not item.children or item.lines or item.abilities or item.rules:
            yield replace(item, children=[])
        yield from _pieces(item, models)


def _tally(items: Iterable[Selection], bearers: int, models: Collection[Selection]) -> Counter[str]:
    """Count items by their description, for one of their bearers."""
    found: Counter[str] = Counter()
    for item in items:
        if item.type == "mention":
            found[item.name] = 1
        else:
            found[_described(item, models)] += item.number // bearers
    return found


def _described(item: Selection, models: Collection[Selection]) -> str:
    """Return an item's name, and in brackets what each one holds, unless the name says that already."""
    parts = list(_gear(item, models))
    bearers = item.number if all(part.number % item.number == 0 for part in parts) else 1
    inside = _tally(parts, bearers, models)
    if all(count == 1 and name.casefold() in item.name.casefold() for name, count in inside.items()):
        return item.name
    return f"{item.name} ({_line(inside)})"


def _line(counts: Counter[str]) -> str:
    return ", ".join(name if count == 1 else f"{count}× {name}" for name, count in counts.items())
