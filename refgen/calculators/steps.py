"""Splits a value into steps: one for each effect, one for its own expression, and one each time two are combined.

That keeps ten modifiers to ten small tables, where one table would need a thousand rows. A value whose effects involve
dice is one step, because they may share a roll.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

from refgen.analysis import ValueRef
from refgen.calculators.data import Cause, Diagram, Leaf, Solved, TooLarge
from refgen.calculators.diagram import Attempt, Context, diagram
from refgen.diagnostics import Problem
from refgen.engine import Formula, Odds, Question, Reason, Result, formula
from refgen.engine.effects import Active, Working
from refgen.engine.formulas import argument_formula
from refgen.engine.odds import Budget, combine
from refgen.expressions import Outcome
from refgen.expressions.arithmetic import Fault
from refgen.expressions.syntax import Conditional, Node
from refgen.model import Effect, Table, Value
from refgen.situations.settings import rule_inputs

_MOST_NOTATIONS = 150  # situations; dice with more ways to be written go by their chart alone


class _Rolled(Exception):
    """An effect turned out to involve dice."""


def condition_steps(context: Context, node: Node) -> Solved:
    step = diagram(context, lambda attempt: Leaf(attempt.question.answer(node), reads=tuple(attempt.values)))
    return Solved("", step, [step])


def value_steps(context: Context, id_: str) -> Solved:
    value = context.controls.game.values[id_]
    effects = [effect for effect in context.controls.program.effects.get(id_, ()) if effect.operation]
    try:
        solved = _in_steps(value, effects, partial(diagram, context))
    except _Rolled:
        whole = diagram(context, partial(_whole, value))
        solved = Solved(id_, whole, [whole])
    for effect in effects:
        if (id_, context.controls.program.rule_of[effect].id) in context.controls.program.ignoring_effects:
            with suppress(TooLarge):
                solved.parts.append(diagram(context, partial(_ignored, value, effect)))
    odds = [outcome for outcome in solved.answer.outcomes if isinstance(outcome, Odds)]
    solved = replace(solved, rolled=bool(odds))
    if 0 < len(odds) <= _MOST_NOTATIONS and value.titled and not isinstance(next(iter(odds[0].weights)), bool | str):
        with suppress(TooLarge):
            tree = ValueRef.of(value)
            solved.notation = diagram(context, lambda attempt: Leaf(formula(attempt.question, tree)), _MOST_NOTATIONS)
    return solved


def _in_steps(value: Value, effects: list[Effect], step_of: Callable[[Callable[[Attempt], Leaf]], Diagram]) -> Solved:
    effects = sorted(effects, key=lambda effect: effect.stage)
    steps = {effect: step_of(partial(_effect, value, effect)) for effect in effects}
    fixed: Diagram | None = None
    for effect in (effect for effect in effects if effect.operation == "set"):
        fixed = step_of(partial(_agreed, fixed, steps[effect])) if fixed else steps[effect]
    answer = base = step_of(partial(_base, value, fixed))
    for effect in (effect for effect in effects if effect.operation != "set"):
        answer = step_of(partial(_applied, answer, effect.operator, steps[effect]))
    return Solved(value.id, answer, [base, *steps.values()])


def _is_in_force(value: Value, effect: Effect, attempt: Attempt) -> bool:
    """Return whether an effect's rule is held or general. It notes the rules read, as the engine does not here."""
    program = attempt.controls.program
    rule, held = program.rule_of[effect], rule_inputs(program, [effect])
    attempt.touch_all(held)
    if held and not any(attempt.question.holdings.of(one.role, rule) for one in held):
        return False
    attempt.touch_all(rule_inputs(program, program.ignoring_effects.get((value.id, rule.id), ())))
    return True


def _ignored(value: Value, effect: Effect, attempt: Attempt) -> Leaf:
    """Return the causes if an effect would have applied but is ignored.

    This is a step apart, so that the answer never waits for what it reads.
    """
    question, working = attempt.question, Working(attempt.question, value)
    question.tracing = True
    if _is_in_force(value, effect, attempt):
        question.run(lambda: working.decide(lambda _: 0, only=[effect]), ValueRef.of(value))
    return Leaf(causes=tuple(_cause(question, reason) for reason in working.step.reasons.values()))


def _effect(value: Value, effect: Effect, attempt: Attempt) -> Leaf:
    """Return the amounts that an effect applies: none, or one for each choice that its rule is held with."""
    if not _is_in_force(value, effect, attempt):
        return Leaf(())
    question, found = attempt.question, list[Reason]()
    working, passes = Working(question, value), 0

    def note(active: list[Active]) -> Result:
        nonlocal passes
        passes += 1
        found.extend(Reason(one.rule, one.effect, one.argument, working.operand(one)) for one in active)
        return 0

    question.run(lambda: working.decide(note, only=[effect]), ValueRef.of(value))
    if passes > 1 or any(isinstance(reason.amount, Odds) for reason in found):
        raise _Rolled
    causes = tuple(_cause(question, reason) for reason in found)
    return Leaf(tuple(reason.amount for reason in found), causes=causes, reads=tuple(attempt.values) if causes else ())


def _agreed(earlier: Diagram, effect: Diagram, attempt: Attempt) -> Leaf:
    """Return the one amount that two `set` steps give, or a conflict."""
    amounts = (cast(tuple[Outcome, ...], attempt.outcome(step)) for step in (earlier, effect))
    distinct = tuple(dict.fromkeys(amount for each in amounts for amount in each))
    return Leaf(distinct) if len(distinct) < 2 else Leaf(fault="conflict")


def _base(value: Value, fixed: Diagram | None, attempt: Attempt) -> Leaf:
    amounts = cast(tuple[Outcome, ...], attempt.outcome(fixed)) if fixed else ()
    if amounts:
        return Leaf(amounts[0]) if len(set(amounts)) == 1 else Leaf(fault="conflict")
    working = Working(attempt.question, value)
    result = attempt.question.run(lambda: working.base([]), ValueRef.of(value))
    base = None if isinstance(result, Odds) else result
    return Leaf(result, path=_path(attempt.question, value), base=base, reads=tuple(attempt.values))


def _applied(earlier: Diagram, sign: str, effect: Diagram, attempt: Attempt) -> Leaf:
    result = cast(Result, attempt.outcome(earlier))
    try:
        for amount in cast(tuple[Outcome, ...], attempt.outcome(effect)):
            result = combine(sign, result, amount, Budget())
    except Fault:
        return Leaf(fault="wrong-type")
    return Leaf(result)


def _whole(value: Value, attempt: Attempt) -> Leaf:
    """Work a value out in one step."""
    question = attempt.question
    result, step = question.answer(ValueRef.of(value)), question.steps[value.id]
    reasons = [(reason, step.sometimes(reason)) for reason in step.reasons.values()]
    bases, reads = list(step.bases), tuple(attempt.values)
    return Leaf(
        result,
        path=_path(question, value) if bases else None,
        base=bases[0] if len(bases) == 1 and not isinstance(bases[0], Odds) else None,
        causes=tuple(_cause(question, reason, sometimes) for reason, sometimes in reasons),
        reads=reads,
    )


def _path(question: Question, value: Value) -> tuple[int, ...] | None:
    """Return the rows of the value's table, or the branches of its `if`s, that the question took."""
    path, body = list[int](), value.body
    if isinstance(body, Table):
        rows = question.steps[value.id].rows
        if len(rows) != 1:
            return None
        for key in rows[0]:
            assert isinstance(body, Table)
            path.append([other is key for other, _ in body.rows].index(True))
            body = body.rows[path[-1]][1]
        return tuple(path) or None
    tree, left = question.program.tree(body), question.budget.left
    while isinstance(tree, Conditional) and isinstance(test := question.answer(tree.test), bool):
        path.append(int(test))
        tree = tree.then if test else tree.otherwise
    question.budget.left = left
    return tuple(path)


def _cause(question: Question, reason: Reason, sometimes: bool = False) -> Cause:
    effect, argument = reason.effect, reason.argument
    amount: Formula | None = None if isinstance(reason.amount, Odds) else reason.amount
    if amount is None and effect.operand and not reason.ignored_by:
        with suppress(Problem):
            amount = formula(question, question.program.tree(effect.operand), argument)
    held = argument_formula(question, argument) if argument else None
    ignorer = reason.ignored_by.id if reason.ignored_by else ""
    return Cause(reason.rule.id, reason.rule.effects.index(effect), held, amount, ignorer, sometimes)
