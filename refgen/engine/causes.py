"""What made a value come out as it did: its own expression, and the effects that changed it. No language.

`ask` and the handbook take all of a value's causes from one question. Calculators take each from a step of its own.
"""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from refgen.analysis import Program, ValueRef
from refgen.analysis.graph import row_for
from refgen.diagnostics import Problem
from refgen.engine.descriptions import face_term, faces_term, rerolled
from refgen.engine.effects import Working
from refgen.engine.faults import Skipped
from refgen.engine.figures import Figures, Interest, Source, throw_term
from refgen.engine.formulas import argument_formula, formula
from refgen.engine.odds import Budget, Odds, Result, combine, weights_of
from refgen.engine.recording import Record, Recording
from refgen.engine.terms import Formula, Term
from refgen.engine.trace import Reason, Step
from refgen.engine.traits import rolls_dice
from refgen.expressions import Dice, Key, Pool
from refgen.expressions.arithmetic import Fault
from refgen.expressions.syntax import Node, Roll
from refgen.model import Effect, Table, Value


class Cause(NamedTuple):
    """One effect on a value: the index of `effect` in its `rule`, which is held with `argument`.

    With no rule it is the value's own expression. `figures`, `grounds` and `reads` are as `Figures` gives them.
    """

    rule: str = ""
    effect: int = 0
    argument: Formula | None = None
    amount: Formula | None = None
    ignored_by: str = ""
    sometimes: bool = False
    figures: Formula | None = None
    grounds: tuple[Term | Source, ...] = ()
    reads: tuple[tuple[Source, int], ...] = ()


def work_out(question: Recording, value: Value) -> tuple[Result, Step]:
    """Work a value out with a new record, even if the question has done so before."""
    question.record = Record()
    question.steps.pop(value.id, None)
    working = Working(question, value)
    return question.run(working.result, ValueRef.of(value)), working.step


def expression_cause(question: Recording, tree: Node) -> Cause:
    """Explain an expression that the question has just evaluated."""
    found = Figures(question)
    return _gathered(Cause(figures=found.explain(tree)), found)


def own_cause(question: Recording, step: Step) -> Cause:
    """Explain a value's own expression or table, which the question has just evaluated."""
    value, found = step.value, Figures(question, throws=step.throws)
    figures = None
    if not isinstance(value.body, Table):
        figures = found.explain(question.program.tree(value.body))
    elif keys := _row_read(question, value) or (step.rows[0] if len(step.rows) == 1 else ()):
        figures = found.table(value, keys)
    else:
        for node in (*value.by, *value.expressions):
            found.follow(question.program.tree(node), Interest.WORKED)
    if any(throw.again and not throw.replaced for throw in step.throws) and isinstance(figures, Term):
        figures = figures.parts[0] if figures.op == "rolled" else figures  # the re-roll gives both throws
    base = step.bases[0] if len(step.bases) == 1 and not isinstance(step.bases[0], Odds) else None
    return _gathered(Cause(amount=base, figures=_with_total(question, value, figures, base)), found)


def effect_cause(question: Recording, step: Step, reason: Reason) -> Cause:
    """Explain an effect that the question has just applied, or found to be ignored."""
    effect, argument, tree = reason.effect, reason.argument, question.program.tree
    held = argument_formula(question, argument) if argument else None
    cause = Cause(reason.rule.id, reason.rule.effects.index(effect), held)
    if effect.reroll:
        cause = cause._replace(figures=_reroll_figures(question, step, reason))
    if reason.ignored_by:
        return cause._replace(amount=_formula(question, reason), ignored_by=reason.ignored_by.id)
    amount = None if isinstance(reason.amount, Odds) else reason.amount
    found, figures = Figures(question, argument, step.throws), cause.figures
    if effect.reroll:
        amount = amount if effect.up_to else None
    if effect.up_to:
        found.follow(tree(effect.up_to), Interest.RULED)
    if effect.operand:
        figures = found.explain(tree(effect.operand))
    if effect.operation == "set":
        figures = _with_total(question, step.value, figures, amount)
    if effect.when:
        found.follow(tree(effect.when), Interest.WORKED)
    return _gathered(cause._replace(amount=amount, sometimes=step.sometimes(reason), figures=figures), found)


def value_causes(question: Recording, value: Value) -> tuple[Result, list[Cause]]:
    """Work a value out, and return its result with the causes that made a difference."""
    result, step = work_out(question, value)
    own = [own_cause(question, step)] if step.bases else []
    applied = applied_causes(question, step, result)
    ignored = [effect_cause(question, step, reason) for reason in step.reasons.values() if reason.ignored_by]
    amount = set_amount(step)
    if may_be_own(question.program, value, amount) and value.id not in question.situation.rolls:
        with suppress(Problem, Skipped):
            unset, cause = work_out_own(question, value)
            if unset == amount:
                own, applied = [cause], [one for one in applied if effect_of(question.program, one).operation != "set"]
    return result, [*own, *applied, *(one for one in ignored if would_change(question.program, value, one, result))]


def work_out_own(question: Recording, value: Value) -> tuple[Result, Cause]:
    """Work out and explain a value's own expression or table, as if no rule changed it."""
    question.record = Record()
    question.steps.pop(value.id, None)
    working = Working(question, value)
    result = question.run(lambda: working.base([]), ValueRef.of(value))
    working.step.bases.append(result)
    return result, own_cause(question, working.step)


def set_amount(step: Step) -> Result | None:
    """Return what a value was set to, if it was on every roll."""
    sets = (one for one in step.reasons.values() if one.effect.operation == "set" and not one.ignored_by)
    return next((one.amount for one in sets if not step.sometimes(one)), None)


def may_be_own(program: Program, value: Value, amount: Result | None) -> bool:
    """Return whether it is worth testing if a value's own expression gives the amount that it is set to."""
    trees = [program.tree(node) for node in value.expressions]
    if any(effect.reroll for effect in program.effects.get(value.id, ())):
        return False
    if isinstance(amount, Odds | Pool):
        return any(isinstance(node, Roll) for tree in trees for node in tree.walk())
    return amount is not None and not all(rolls_dice(program, tree) for tree in trees)


def effect_of(program: Program, cause: Cause) -> Effect:
    return program.game.rules[cause.rule].effects[cause.effect]


def applied_causes(question: Recording, step: Step, result: Result) -> list[Cause]:
    """Return each `set` of a value that the question has just worked out, and the later effects that changed it."""
    reasons = sorted((one for one in step.reasons.values() if not one.ignored_by), key=lambda one: one.effect.stage)
    so_far = [*step.bases, set_amount(step)][0] if step.passes == 1 else None
    kept = []
    for reason in reasons:
        changed = True
        if reason.effect.reroll:  # its amount says whether, or how many, dice may be rolled again
            is_rolled = step.value.id in question.situation.rolls
            changed = reason.amount not in (False, 0) and (not is_rolled or any(one.again for one in step.throws))
        elif reason.effect.operator:
            after = _applied(reason.effect, so_far, reason.amount)
            changed = _may_have_changed(reason.effect, reason.amount, result) if after is None else after != so_far
            so_far = after
        if changed:
            kept.append(effect_cause(question, step, reason))
    return kept


def would_change(program: Program, value: Value, ignored: Cause, result: Result) -> bool:
    """Return whether an ignored effect would have changed a result.

    Where one `set` only takes the place of another, the one that applied says it all.
    """
    effect, amount = effect_of(program, ignored), ignored.amount
    if effect.operation == "set":
        ignoring = program.ignoring_effects[value.id, ignored.rule]
        replaced = any(one.operation == "set" and program.rule_of[one].id == ignored.ignored_by for one in ignoring)
        return amount != result and not replaced
    return bool(effect.reroll) or isinstance(amount, Dice | Term) or _applied(effect, result, amount) != result


def _row_read(question: Recording, value: Value) -> tuple[Key, ...]:
    """Return the keys of the cell that a value's table was read at; nothing if dice decide that."""
    assert question.record
    body, keys = value.body, list[Key]()
    while isinstance(body, Table):
        outcome = question.record.outcome(question.program.tree(value.by[len(keys)]), None)
        if outcome is None or (index := row_for(body.rows, outcome)) is None:
            return ()
        key, body = body.rows[index]
        keys.append(key)
    return tuple(keys)


def _reroll_figures(question: Recording, step: Step, reason: Reason) -> Term:
    """Return what a re-roll rolls again or, where the dice are given, the faces `before_after` it."""
    if again := [throw for throw in step.throws if throw.again and not reason.ignored_by]:
        replaced = tuple(face_term(face) for throw in again for face in throw.replaced)
        firsts = (throw_term(throw) for throw in step.throws if not throw.again)
        before = (Term("faces", replaced),) if replaced else tuple(firsts)
        return Term("before_after", (Term("shown", before), Term("shown", tuple(map(throw_term, again)))))
    found = rerolled(question.program, step.value, reason.effect, reason.argument)
    pools = [one for base in step.bases for one in weights_of(base) if isinstance(one, Pool)]
    handfuls = [] if found.op == "results" or reason.ignored_by else [one for pool in pools for one in pool.handfuls]
    faces = {face for one in handfuls for face in (one.limited if reason.effect.up_to else one.again)}
    return faces_term(faces) if faces else found


def _gathered(cause: Cause, found: Figures) -> Cause:
    return cause._replace(grounds=tuple(dict.fromkeys(found.grounds)), reads=tuple(dict.fromkeys(found.reads)))


def _with_total(question: Recording, value: Value, figures: Formula | None, base: Formula | None) -> Formula | None:
    """Return the figures or, if only the total of several rolls is given, that total."""
    rolled = question.situation.rolls.get(value.id)
    if rolled and rolled.faces is None and base is not None and question.record and not question.record.totals:
        return Term("rolled", (base, Term("total", ("", rolled.total))))
    return figures


def _formula(question: Recording, reason: Reason) -> Formula | None:
    if reason.effect.operand:
        with suppress(Problem, Skipped):
            return formula(question, question.program.tree(reason.effect.operand), reason.argument)
    return None


def _applied(effect: Effect, result: Result | None, amount: Result | None) -> Result | None:
    """Return a result after an effect; None if that cannot be told."""
    if result is not None and amount is not None and effect.operator:
        with suppress(Fault):
            return combine(effect.operator, result, amount, Budget())
    return None


def _may_have_changed(effect: Effect, amount: Result | None, result: Result) -> bool:
    """Judge an effect by the final result, where dice keep the steps before it from being known."""
    if amount is None or isinstance(amount, Odds):
        return True
    if effect.operator in ("min", "max"):
        return amount in weights_of(result)
    return _applied(effect, result, amount) != result
