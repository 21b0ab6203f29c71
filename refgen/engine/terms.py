"""Formulas that still hold dice, and how to write one so that each roll in it stands once.

A reader takes every `d6` in a formula for a die of its own. So a named roll that is read twice is gathered into
`2×d6`, or else goes by a letter: `max(N, 7−N) (N = d6)`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from refgen.expressions import Dice, Number, Outcome, arithmetic

LETTERS = "NPQRUVYZ"


@dataclass(frozen=True, slots=True)
class Term:
    """An operation that is left undone in a formula.

    `op` is an operator, a unit or a function; `X` for a parameter; `name` or `letter`, whose one part is an id or a
    letter; or `where`, whose parts are a formula and then what each of its letters equals.
    """

    op: str
    parts: tuple[Formula, ...] = ()


Formula: TypeAlias = Outcome | Dice | Term
_NAMED = "named"  # a term that only marks its second part as the roll that its first part names


def named_roll(name: str, formula: Formula) -> Formula:
    """Mark a formula as one roll wherever this name stands. `with_each_roll_once` takes the marks away."""
    return Term(_NAMED, (name, formula)) if any(isinstance(part, Dice) for part in _walk(formula)) else formula


def with_each_roll_once(formula: Formula) -> Formula:
    """Return a formula without marks, in which no roll is written twice."""
    twice = {mark.parts[0] for mark in _repeated([formula])}
    pieces = [_gathered(formula, twice) if twice else formula]
    while repeated := _repeated(pieces):
        number = len(pieces) - 1
        letter = Term("letter", (LETTERS[number % len(LETTERS)] + "′" * (number // len(LETTERS)),))
        pieces = [
            *(_replaced(piece, repeated[0], letter) for piece in pieces),
            Term("==", (letter, repeated[0].parts[1])),
        ]
    return _unmarked(pieces[0] if len(pieces) == 1 else Term("where", tuple(pieces)))


def times_over(formula: Formula, times: int) -> Formula | None:
    """Return the sum of several separate rolls of a formula as plain dice, such as `2d6+2`, if it has that form."""
    if isinstance(formula, Dice):
        return replace(formula, count=formula.count * times) if formula.keep is None else None
    if not isinstance(formula, Term):
        return None if isinstance(formula, bool | str) else arithmetic.binary("*", formula, times)
    parts = [part for part in (times_over(part, times) for part in formula.parts) if part is not None]
    is_sum = formula.op in ("+", "-", "cm", "in") and len(parts) == len(formula.parts)
    return Term(formula.op, tuple(parts)) if is_sum else None


def _walk(formula: Formula) -> Iterator[Formula]:
    yield formula
    if isinstance(formula, Term):
        for part in formula.parts:
            yield from _walk(part)


def _repeated(formulas: list[Formula]) -> list[Term]:
    """Return the named rolls that stand more than once, outermost first."""
    marks = [part for one in formulas for part in _walk(one) if isinstance(part, Term) and part.op == _NAMED]
    counts = Counter(mark.parts[0] for mark in marks)
    return [mark for mark in marks if counts[mark.parts[0]] > 1]


def _replaced(formula: Formula, mark: Term, letter: Term) -> Formula:
    if not isinstance(formula, Term):
        return formula
    if formula.op == _NAMED and formula.parts[0] == mark.parts[0]:
        return letter
    return Term(formula.op, tuple(_replaced(part, mark, letter) for part in formula.parts))


def _unmarked(formula: Formula) -> Formula:
    if not isinstance(formula, Term):
        return formula
    if formula.op == _NAMED:
        return _unmarked(formula.parts[1])
    return Term(formula.op, tuple(map(_unmarked, formula.parts)))


def _gathered(formula: Formula, twice: set[Formula]) -> Formula:
    """Return a formula in whose sums each named roll stands once, with a factor."""
    if not isinstance(formula, Term):
        return formula
    addends = list(_addends(formula, 1, twice))
    factors: dict[object, tuple[Formula, Number]] = {}
    for index, (addend, factor) in enumerate(addends):
        key = addend if _rolls_only_by_name(addend) else index
        factors[key] = addend, factor + factors.get(key, (addend, 0))[1]
    if len(factors) == len(addends):
        return Term(formula.op, tuple(_gathered(part, twice) for part in formula.parts))
    total: Formula | None = None
    for addend, factor in factors.values():
        if not factor:
            continue
        size = max(factor, -factor)
        if isinstance(addend, Dice | Term):
            scaled = _gathered(addend, twice) if size == 1 else Term("*", (size, _gathered(addend, twice)))
        else:
            scaled = arithmetic.binary("*", addend, size)
        if total is None:
            total = scaled if factor > 0 else Term("-", (scaled,))
        else:
            total = Term("+" if factor > 0 else "-", (total, scaled))
    return 0 if total is None else total


def _addends(formula: Formula, factor: Number, twice: set[Formula]) -> Iterator[tuple[Formula, Number]]:
    """Yield the terms of a sum with their factors. The rolls named in `twice` stay whole."""
    match formula:
        case Term(op="+" | "-" as op, parts=(left, right)):
            yield from _addends(left, factor, twice)
            yield from _addends(right, factor if op == "+" else -factor, twice)
        case Term(op="+" | "-" as op, parts=(only,)):
            yield from _addends(only, factor if op == "+" else -factor, twice)
        case Term(op="*", parts=(int() | Fraction() as number, other) | (other, int() | Fraction() as number)):
            yield from _addends(other, factor * number, twice)
        case Term(op="named", parts=(name, inner)) if name not in twice:
            yield from _addends(inner, factor, twice)
        case _:
            yield formula, factor


def _rolls_only_by_name(formula: Formula) -> bool:
    """Return whether a term has no dice but named ones, so that it comes to the same wherever it stands."""
    if not isinstance(formula, Term):
        return False
    if formula.op == _NAMED:
        return True
    rolled = [part for part in formula.parts if isinstance(part, Dice | Term)]
    return bool(rolled) and all(map(_rolls_only_by_name, rolled))
