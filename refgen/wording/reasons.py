"""Words the parts of a reason. `ask`, the handbook and the calculators all use these."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from refgen.engine import Formula, Term
from refgen.expressions import Key
from refgen.expressions.syntax import Literal, Node
from refgen.model import Table, Value
from refgen.wording.phrases import phrase
from refgen.wording.results import Style
from refgen.wording.texts import Wording


class RowRead(NamedTuple):
    """One level of a table: what it is looked up `by`, and the `row`. A row that `is_named` is clear by itself."""

    by: str
    row: str
    is_named: bool


def rows_read(wording: Wording, value: Value, keys: Sequence[Key]) -> list[RowRead]:
    """Word the rows of a value's table that these keys select, outermost first."""
    found, table = [], value.body
    for by, key in zip(map(wording.program.tree, value.by), keys, strict=False):
        assert isinstance(table, Table)
        style = wording.style_of(by)
        is_named = isinstance(key.match, str) and bool(style.choices)
        found.append(RowRead(phrase(wording, by), wording.results.key(key, table, style), is_named))
        table = next(cell for other, cell in table.rows if other is key)
    return found


def starting_expression(wording: Wording, branch: Node, style: Style) -> list[str]:
    """Word the expression that a value starts from. A plain number needs no words."""
    return [] if isinstance(branch, Literal) else [phrase(wording, branch, style=style)]


def on_some_rolls(wording: Wording, cause: str) -> str:
    """Mark a cause whose condition depends on dice."""
    return wording.locale.say("bracketed", text=cause, aside=wording.locale.say("on_some_rolls"))


def formula_words(wording: Wording, formula: Formula | None, style: Style) -> str:
    """Word a result, or the dice that give it. A formula that only names or tests something gives no words."""
    if formula is None or (isinstance(formula, Term) and formula.op in ("name", "if", "and", "or", "not")):
        return ""
    return wording.results.formula(formula, style)
