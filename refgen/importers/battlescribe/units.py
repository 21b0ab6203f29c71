"""Turns a tree of selections into a card, for rosters and catalogues alike."""

from __future__ import annotations

from refgen.importers.army import ImportedUnit, plain_text
from refgen.importers.battlescribe.core_rules import CoreRules
from refgen.importers.battlescribe.loadouts import loadout_of
from refgen.importers.battlescribe.models import UnitModels
from refgen.importers.battlescribe.parts import number_text
from refgen.importers.battlescribe.selections import costs_text
from refgen.importers.cleaning import folded


def unit_of(unit: UnitModels, group: str, core: CoreRules, points: str, piecemeal: bool = False) -> ImportedUnit:
    """Make a unit's card. `points` names the cost that the card shows as its points; the others go in its text.

    A unit whose options replace single weapons needs its loadout `piecemeal`.
    """
    top, costs = unit.top, unit.top.total()
    keywords: dict[str, str] = {}
    notes = [costs_text(costs, points), top.notes]
    for selection in top.walk():
        for word in selection.keywords:
            keywords.setdefault(folded(word) or word, word)
        if selection.notes and selection is not top:
            notes.append(f"{selection.name}: {selection.notes}")
    return ImportedUnit(
        plain_text(top.name),
        {line: count_text(count, unit.size) for line, count in unit.counts().items()},
        core.of_unit(unit),
        points=plain_text(number_text(costs[points]) if points in costs else ""),
        group=plain_text(group),
        keywords=[plain_text(word) for word in keywords.values()],
        text=plain_text("\n".join(filter(None, notes))),
        loadout=loadout_of(unit, piecemeal),
    )


def count_text(count: int, models: int) -> str:
    """Return a stat line's count as it prints. That a lone model has one of a thing goes without saying."""
    return str(count) if count > 1 or (count and models > 1) else ""
