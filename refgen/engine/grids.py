"""The situation of one cell of a grid."""

from __future__ import annotations

from refgen.analysis import Program
from refgen.diagnostics import Diagnostic, Quote, Suggester
from refgen.engine.given import situation_of
from refgen.engine.situation import Situation
from refgen.model import Axis, Grid, Loadout

Setting = Quote | Loadout


def cell_situation(
    program: Program, grid: Grid, row: Setting, column: Setting | None, suggest: Suggester | None = None
) -> tuple[Situation, list[Diagnostic]]:
    """Return the situation of one cell, and what is wrong with it.

    The axes win over the grid's `given`. Where both name one role, it holds the rules of both.
    """
    given = {at.text: (at, setting) for at, setting in grid.given}
    axes = [(grid.rows, row)]
    if isinstance(grid.columns, Axis) and column:
        axes.append((grid.columns, column))
    for axis, setting in axes:
        if axis.name.text in given and axis.name.text in program.game.roles:
            one, other = (s if isinstance(s, Loadout) else Loadout(use=s) for s in (given[axis.name.text][1], setting))
            stats = {**one.stats, **other.stats}
            setting = Loadout(one.rules + other.rules, stats, other.use or one.use, one.options + other.options)
        given[axis.name.text] = axis.name, setting
    return situation_of(program, tuple(given.values()), suggest=suggest)
