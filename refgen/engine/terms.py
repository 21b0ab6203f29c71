"""Formulas that still hold dice, and how to write one so that each roll in it stands once.

A reader takes every `d6` in a formula for a die of its own. So a named roll that is read twice is gathered into
`2×d6`, recognised as a re-roll, or else numbered and said to be rolled once.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from refgen.expressions import Dice, Number, Outcome, arithmetic
from refgen.expressions.parser import COMPARISONS


@dataclass(frozen=True, slots=True)
class Term:
    """An operation that is left undone in a formula.

    `op` is an operator, a unit or a function, or one of these:

    | op | parts |
    |---|---|
    | `X` | A parameter: its index, unless it is the first |
    | `each` | The arguments of a rule with several parameters |
    | `name` | A value's id |
    | `where` | A formula, and then the dice of each `roll` in it, whose one part is its number from 1 |
    | `again` | Dice, and the results that are rolled again |
    | `rerolled` | A formula with a re-roll that cannot be put so simply |
    """

    op: str
    parts: tuple[Formula, ...] = ()


Formula: TypeAlias = Outcome | Dice | Term
_TESTS = ("if", "and", "or", "not", "among", *COMPARISONS)
_NOT_DICE = ("name", "cell", "sum", "count", "highest", "lowest", "slain")
_NAMED = "named"  # a term that only marks its second part as the roll that its first part names


def named_roll(name: str, formula: Formula) -> Formula:
    """Mark a formula as one roll wherever this name stands. `with_each_roll_once` takes the marks away."""
    return Term(_NAMED, (name, formula)) if any(isinstance(part, Dice) for part in _walk(formula)) else formula


def with_each_roll_once(formula: Formula) -> Formula:
    """Return a formula without marks, in which no roll is written twice."""
    first_rolls: set[Formula] = set()
    simpler = _with_rerolls(formula, first_rolls)
    if first_rolls.isdisjoint(_walk(simpler)):  # or the first roll counts for more than the re-roll
        formula = simpler
    twice = {mark.parts[0] for mark in _repeated([formula])}
    pieces = [_gathered(formula, twice) if twice else formula]
    while repeated := _repeated(pieces):
        roll = Term("roll", (len(pieces),))
        pieces = [*(_replaced(piece, repeated[0], roll) for piece in pieces), repeated[0].parts[1]]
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


def has_condition(formula: Formula) -> bool:
    """Return whether a formula tests something, and so cannot be read as an amount."""
    return any(isinstance(part, Term) and part.op in _TESTS for part in _walk(formula))


def is_opaque(formula: Formula) -> bool:
    """Return whether a formula leaves something to its name or reads a pool, and so is not plain dice."""
    return any(isinstance(part, Term) and part.op in _NOT_DICE for part in _walk(formula))


def _with_rerolls(formula: Formula, first_rolls: set[Formula]) -> Formula:
    """Return a formula in which `d6 if first == 1 else first` has become one die that is rolled `again`.

    The rolls that have gone from it are added to `first_rolls`.
    """
    if not isinstance(formula, Term):
        return formula
    formula = Term(formula.op, tuple(_with_rerolls(part, first_rolls) for part in formula.parts))
    if formula.op != "if":
        return formula
    test, *branches = formula.parts
    for wanted, (second, first) in ((True, branches), (False, branches[::-1])):
        dice = _unmarked(first)
        is_pair = isinstance(first, Term) and first.op == _NAMED and first != second and _unmarked(second) == dice
        if is_pair and isinstance(dice, Dice) and dice.keep is None and not dice.explodes:
            results = {result: _worked(test, first, result) for result in results_of(dice)}
            again = [result for result, holds in results.items() if holds is wanted]
            if again and None not in results.values():
                first_rolls.add(first)
                return Term("again", (dice, *again))
    return formula


def results_of(dice: Dice) -> Sequence[int]:
    """Return the totals of dice that all count and do not explode, lowest first."""
    return (
        sorted(set(dice.faces))
        if dice.count == 1
        else range(dice.count * dice.faces[0], dice.count * dice.faces[-1] + 1)
    )


def _worked(formula: Formula, roll: Formula, result: int) -> Outcome | None:
    """Return what a formula comes to when a roll has this result; None if it holds anything else that is open."""
    if formula == roll:
        return result
    if not isinstance(formula, Term):
        return None if isinstance(formula, Dice) else formula
    if formula.op == _NAMED:
        return _worked(formula.parts[1], roll, result)
    parts = [one for part in formula.parts if (one := _worked(part, roll, result)) is not None]
    if len(parts) < len(formula.parts):
        return None
    if formula.op in ("and", "or"):
        return all(parts) if formula.op == "and" else any(parts)
    if formula.op == "among":
        return parts[0] in parts[1:]
    if formula.op in ("not", "-", "+") and len(parts) == 1:
        return arithmetic.unary(formula.op, parts[0])
    is_operator = formula.op in (*COMPARISONS, "+", "-", "*", "min", "max") and len(parts) == 2
    return arithmetic.binary(formula.op, *parts) if is_operator else None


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


def _replaced(formula: Formula, mark: Term, roll: Term) -> Formula:
    if not isinstance(formula, Term):
        return formula
    if formula.op == _NAMED and formula.parts[0] == mark.parts[0]:
        return roll
    return Term(formula.op, tuple(_replaced(part, mark, roll) for part in formula.parts))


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
