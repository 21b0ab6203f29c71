"""Works an expression out as far as it can be without rolling dice or knowing a parameter, for printing."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from refgen.analysis import ParamRef, ValueRef
from refgen.engine.effects import Active, Working
from refgen.engine.faults import Unfilled
from refgen.engine.holdings import Argument
from refgen.engine.odds import Odds, Result
from refgen.engine.question import Question
from refgen.expressions import Dice, Outcome
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Member, Node, Roll, Stat, Unary
from refgen.model import Table

_MOST_OPENED = 20


@dataclass(frozen=True, slots=True)
class Term:
    """An operation that is left undone in a formula.

    `op` is an operator, a unit or a function; `X` for a parameter; or `name`, whose one part is an id.
    """

    op: str
    parts: tuple[Formula, ...] = ()


Formula: TypeAlias = Outcome | Dice | Term


def formula(question: Question, tree: Node, argument: Argument | None = None) -> Formula:
    """Return an expression's formula, which is a plain outcome if there is just one.

    Raises what `Question.answer` does.
    """
    return _formula(question, tree, argument, itertools.count())


def _formula(question: Question, tree: Node, argument: Argument | None, opened: Iterator[int]) -> Formula:
    """Return a formula. `opened` counts the values and cells spelt out; past a readable number, they go by name."""
    result = _attempt(question, tree, argument)
    if result is not None and not isinstance(result, Odds):
        return result

    def parts(*nodes: Node) -> tuple[Formula, ...]:
        return tuple(_formula(question, node, argument, opened) for node in nodes)

    match tree:
        case Roll():
            return tree.dice
        case ParamRef():
            return argument_formula(question, argument) if argument else Term("X")
        case Stat():
            return _formula(question.asked_of(tree.role), question.program.stat_tree(question.stat(tree)), None, opened)
        case ValueRef():
            return _value(question, tree, opened) if next(opened) < _MOST_OPENED else Term("name", (tree.id,))
        case Cell():
            spelt = result is not None and next(opened) < _MOST_OPENED
            cell = _only_cell(question, tree, tree.table, tree.keys, argument) if spelt else None
            return _formula(question, cell, None, opened) if cell else Term("cell", (tree.table, *parts(*tree.keys)))
        case Conditional():
            test = parts(tree.test)[0]
            if isinstance(test, bool):
                return parts(tree.then if test else tree.otherwise)[0]
            return Term("if", (test, *parts(tree.then, tree.otherwise)))
        case Binary(op="and" | "or") if isinstance(_attempt(question, tree.left, argument), bool):
            return parts(tree.right)[0]
        case Unary() | Binary():
            return Term(tree.op, parts(*tree.children()))
        case Call():
            return Term(tree.name, parts(*tree.arguments))
        case Member():
            return Term("among", parts(*tree.children()))
    return tree.span.text


def _attempt(question: Question, tree: Node, argument: Argument | None) -> Result | None:
    try:
        return question.answer(tree, argument)
    except Unfilled:
        return None


def argument_formula(question: Question, argument: Argument) -> Formula:
    """Return the formula of a rule's parameter as someone holds it."""
    if not isinstance(argument.result, Odds):
        return argument.result
    if argument.node:
        return formula(question, argument.node, argument.outer)
    total, *rest = (argument_formula(question, part) for part in argument.parts)
    for part in rest:
        total = Term("+", (total, part))
    return total


def _only_cell(
    question: Question, at: Node, table: str, by: tuple[Node, ...], argument: Argument | None
) -> Node | None:
    cells: set[Node] = set()
    working = Working(question, question.game.values[table])
    question.run(lambda: working.look_up(by, argument, lambda _, cell: cells.add(cell) or 0), at)  # type: ignore[func-returns-value]
    return question.program.tree(cells.pop()) if len(cells) == 1 else None


def _value(question: Question, node: ValueRef, opened: Iterator[int]) -> Formula:
    value, program = question.game.values[node.id], question.program
    plans: list[list[Active]] = []
    question.run(lambda: Working(question, value).decide(lambda active: plans.append(active) or 0), node)  # type: ignore[func-returns-value]
    if len({tuple(one.effect for one in plan) for plan in plans}) > 1 or value.id in question.situation.rolls:
        return Term("name", (value.id,))
    active = sorted(plans[0], key=lambda one: one.effect.stage)
    amounts = [
        _formula(question, program.tree(one.effect.operand), one.argument, opened)
        for one in active
        if one.effect.operand
    ]
    if active and active[0].effect.operation == "set":
        result = amounts[0]
    elif not isinstance(value.body, Table):
        result = _formula(question, program.tree(value.body), None, opened)
    elif cell := _only_cell(question, node, value.id, tuple(map(program.tree, value.by)), None):
        result = _formula(question, cell, None, opened)
    else:
        return Term("name", (value.id,))
    for one, amount in zip(active, amounts, strict=True):
        if one.effect.operation != "set":
            result = Term(one.effect.operator, (result, amount))
    return result
