"""Works an expression out as far as it can be without rolling dice or knowing a parameter, for printing."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from refgen.analysis import ParamRef, Sum, ValueRef
from refgen.engine.descriptions import counted, parameter_term, rerolled
from refgen.engine.effects import Active, Working
from refgen.engine.faults import Unfilled
from refgen.engine.holdings import Argument
from refgen.engine.odds import Odds, Result
from refgen.engine.question import Question
from refgen.engine.terms import Formula, Term, named_roll, with_each_roll_once
from refgen.expressions import Dice
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Member, Node, Roll, Stat, Unary
from refgen.model import Table, Value

_MOST_OPENED = 20


def formula(question: Question, tree: Node, argument: Argument | None = None) -> Formula:
    """Return an expression's formula, which is a plain outcome if there is just one.

    Raises what `Question.answer` does.
    """
    return with_each_roll_once(_formula(question, tree, argument, itertools.count()))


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
            return _argument(question, argument.of(tree.param)) if argument else parameter_term(question.program, tree)
        case Sum():
            return Term("sum", (tree.role,))
        case Call(name="count", arguments=(pool, counts)):
            what = counted(counts, lambda node: parts(node)[0], lambda node: _attempt(question, node, argument))
            return Term("count", (*parts(pool), what))
        case Stat():
            asked = question.asked_of(tree.role)
            stat = _formula(asked, question.program.stat_tree(question.stat(tree)), None, opened)
            return named_roll(f"{tree.role}.{tree.stat}", stat if asked is question else with_each_roll_once(stat))
        case ValueRef():
            if next(opened) >= _MOST_OPENED:
                return Term("name", (tree.id,))
            return named_roll(tree.id, _value(question, tree, opened))
        case Cell():
            spelt = result is not None and next(opened) < _MOST_OPENED
            cell = _only_cell(question, tree, tree.table, tree.keys, argument) if spelt else None
            if not cell:
                return Term("cell", (tree.table, *parts(*tree.keys)))
            return named_roll(str(id(cell)), _formula(question, cell, None, opened))
        case Conditional():
            test = parts(tree.test)[0]
            if isinstance(test, bool):
                return parts(tree.then if test else tree.otherwise)[0]
            return Term("if", (test, *parts(tree.then, tree.otherwise)))
        case Binary(op="and" | "or") if isinstance(_attempt(question, tree.left, argument), bool):
            return parts(tree.right)[0]
        case Unary() | Binary():
            return Term(tree.op, parts(*tree.children()))
        case Call(name="repeat"):
            times, each = parts(*tree.arguments)
            return Term("repeat", (times, with_each_roll_once(each)))  # each turn rolls afresh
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
    """Return the formula of a rule's parameter, or `each` of several, as someone holds it."""
    if argument.each:
        return Term("each", tuple(argument_formula(question, one) for one in argument.each.values()))
    return with_each_roll_once(_argument(question, argument))


def _argument(question: Question, argument: Argument) -> Formula:
    if not isinstance(argument.result, Odds):
        return argument.result
    if argument.node:
        total = _formula(question, argument.node, argument.outer, itertools.count())
    else:
        total, *rest = (_argument(question, part) for part in argument.parts)
        for part in rest:
            total = Term("+", (total, part))
    return named_roll(str(id(argument)), total)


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
    active = sorted((one for one in plans[0] if one.effect.operand), key=lambda one: one.effect.stage)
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
    if rerolls := [one for one in plans[0] if one.effect.reroll]:
        result = _with_rerolls(question, value, result, rerolls)
    for one, amount in zip(active, amounts, strict=True):
        if one.effect.operation != "set":
            result = Term(one.effect.operator, (result, amount))
    return result


def _with_rerolls(question: Question, value: Value, roll: Formula, rerolls: list[Active]) -> Formula:
    """Return a roll with the results that are rolled again or, if those cannot be listed, marked as re-rolled."""
    found = [rerolled(question.program, value, one.effect, one.argument) for one in rerolls]
    if not isinstance(roll, Dice) or any(what.op != "results" for what in found):
        return Term("rerolled", (roll,))
    return Term("again", (roll, *sorted({part for what in found for part in what.parts if isinstance(part, int)})))
