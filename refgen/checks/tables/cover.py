"""Shows without a search that a table has a row for all that a key can come to."""

from __future__ import annotations

from refgen.analysis import Program, ValueRef
from refgen.analysis.graph import row_for
from refgen.analysis.type_checker import TypeChecker
from refgen.checks.tables.holes import holes_in, ranges_of
from refgen.diagnostics import Problem
from refgen.expressions.syntax import Cell, Conditional, Node, Stat
from refgen.model import Table
from refgen.situations.extents import Extents


def is_covered(checker: TypeChecker, extents: Extents, key: Node, table: Table) -> bool:
    """Return whether the first level of a table plainly has a row for every outcome of a bound expression."""
    if any(row.match is None for row, _ in table.rows):
        return True
    if ranges := ranges_of(table):
        return not holes_in(ranges, *extents.of(key))
    try:
        kind = checker.infer(key)
    except Problem:  # in a branch that is there for another variant
        return False
    if kind.kind == "yes_no":
        return all(row_for(table.rows, truth) is not None for truth in (True, False))
    # A stat that is taken for a choice may be any word.
    return (
        bool(kind.choices)
        and set(kind.choices) <= table.exact_rows.keys()
        and not _may_be_stat(checker.program, key, set())
    )


def _may_be_stat(program: Program, node: Node, seen: set[str]) -> bool:
    """Return whether an expression can come to a stat as it stands."""
    if isinstance(node, Conditional):
        return _may_be_stat(program, node.then, seen) or _may_be_stat(program, node.otherwise, seen)
    if not isinstance(node, ValueRef | Cell):
        return isinstance(node, Stat)
    id_ = node.id if isinstance(node, ValueRef) else node.table
    if id_ in seen:
        return False
    seen.add(id_)
    amounts = [effect.operand for effect in program.effects.get(id_, ()) if effect.operand]
    results = map(program.tree, (*program.game.values[id_].expressions, *amounts))
    return any(_may_be_stat(program, result, seen) for result in results)
