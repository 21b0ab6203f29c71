"""Describes the search for a situation in which two effects on one value apply together."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from refgen.analysis import Program, ValueRef
from refgen.engine import Question, Result
from refgen.engine.effects import Active, Working
from refgen.expressions.syntax import Binary, Literal
from refgen.model import Effect, Value
from refgen.situations.search import Goal, T
from refgen.situations.settings import conditions_of, held_for, ignorers_of, rule_inputs

Pair = tuple[Effect, Effect]


def pair_goal(program: Program, value: Value, pair: Pair, probe: Callable[[Question], T | None]) -> Goal[T]:
    """Return the goal for a probe that compares the amounts of two effects."""
    ignorers = ignorers_of(program, value.id, pair)
    one, other = (program.tree(node) for effect in pair if (node := effect.operand or effect.reroll))
    trees = [*conditions_of(program, [*pair, *ignorers]), Binary(one.span, "==", one, other)]
    for limit in (program.tree(effect.up_to) for effect in pair if effect.up_to):
        trees += [Binary(limit.span, ">", limit, Literal(limit.span, 0)), ValueRef.of(value)]
    held = held_for(program, dict.fromkeys(pair))
    return Goal(probe, trees, held, rule_inputs(program, ignorers), at=one, any_stat=True)


def compare_pair(
    question: Question, value: Value, pair: Pair, compare: Callable[[Working, list[Active]], Result]
) -> Result:
    """Call `compare` with those of the two effects that apply, if the first does.

    The second condition is thus read only where the first holds, which keeps the search small.
    """
    working, at = Working(question, value), ValueRef.of(value)
    if not question.run(partial(working.decide, bool, pair[:1]), at):
        return False
    return question.run(partial(working.decide, partial(compare, working), pair), at)


def needs_two_rules(program: Program, pair: Pair) -> bool:
    """Return whether the effects belong to two special rules, which someone must bring together."""
    one, other = (program.rule_of[effect] for effect in pair)
    return one.special and other.special and one is not other
