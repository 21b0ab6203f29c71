"""Rearranges a formula into the shape in which a rulebook would print it."""

from __future__ import annotations

import math
from collections.abc import Iterator

from refgen.engine import Formula, Term
from refgen.expressions import Dice, Length, Number, magnitude, unit_of
from refgen.wording.dice import is_plain


def rolls_named(where: Term) -> Formula:
    """Return the formula of a `where`. If it has only one roll, that needs no number."""

    def unnumbered(formula: Formula) -> Formula:
        if not isinstance(formula, Term) or formula.op == "where":
            return formula
        return Term("roll") if formula.op == "roll" else Term(formula.op, tuple(map(unnumbered, formula.parts)))

    return unnumbered(where.parts[0]) if len(where.parts) == 2 else where.parts[0]


def is_notation(formula: Formula) -> bool:
    """Return whether a formula prints as figures and signs alone, as `2d6+1` does."""
    if isinstance(formula, Term):
        return formula.op in ("+", "-", "*", "/", "X", "cm", "in") and all(map(is_notation, formula.parts))
    return not isinstance(formula, Dice) or is_plain(formula)


def _addends(formula: Formula, sign: int) -> Iterator[tuple[int, Formula]]:
    if isinstance(formula, Term) and formula.op in ("+", "-") and len(formula.parts) == 2:
        yield from _addends(formula.parts[0], sign)
        yield from _addends(formula.parts[1], sign if formula.op == "+" else -sign)
    else:
        yield sign, formula


def tidied_sum(term: Term) -> Formula:
    """Return a sum with its fixed figures gathered into one, which follows plain dice: `2d6+1`."""
    addends = list(_addends(term, 1))
    fixed = [(sign, one) for sign, one in addends if not isinstance(one, Dice | Term | str)]
    rest: list[tuple[int, Formula]] = [(sign, one) for sign, one in addends if isinstance(one, Dice | Term | str)]
    if not fixed or not rest:
        return term
    total, unit = sum(sign * magnitude(one) for sign, one in fixed), unit_of(fixed[0][1])
    if total:
        size = max(total, -total)
        figure = (1 if total > 0 else -1, Length(size, unit) if unit else size)
        leads = total > 0 and (rest[0][0] < 0 or (addends[0] in fixed and not is_notation(term)))
        rest.insert(0 if leads else len(rest), figure)
    tidied = rest[0][1] if rest[0][0] > 0 else Term("-", (rest[0][1],))
    for sign, one in rest[1:]:
        tidied = Term("+" if sign > 0 else "-", (tidied, one))
    return tidied


def with_one_unit(term: Term) -> tuple[Formula, str] | None:
    """Return a sum of plain lengths as bare numbers and their unit, so that it prints as `2d6+6″`."""
    units = set[str | None]()

    def bare(formula: Formula) -> Formula:
        if isinstance(formula, Term) and formula.op in ("+", "-"):
            return Term(formula.op, tuple(map(bare, formula.parts)))
        if isinstance(formula, Term) and formula.op in ("cm", "in"):
            units.add(formula.op)
            return formula.parts[0]
        units.add(formula.unit if isinstance(formula, Length) else None)
        return formula.amount if isinstance(formula, Length) else formula

    amount, unit = bare(term), units.pop()
    return (amount, unit) if unit and not units and is_notation(term) else None


def least_and_most(formula: Formula) -> tuple[Number, Number | float] | None:
    """Return the ends of what a sum of dice and figures can come to; None for any other formula."""
    if isinstance(formula, Dice):
        count = formula.keep or formula.count
        return count * formula.faces[0], math.inf if formula.explodes else count * formula.faces[-1]
    if not isinstance(formula, Term):
        return None if isinstance(formula, str) else (magnitude(formula), magnitude(formula))
    ends = [found for part in formula.parts if (found := least_and_most(part))]
    if formula.op not in ("+", "cm", "in") or len(ends) < len(formula.parts):
        return None
    return sum(low for low, _ in ends), sum(high for _, high in ends)
