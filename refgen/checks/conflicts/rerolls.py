"""Chooses which pairs of limited re-rolls on a pool are worth searching for a conflict."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterator

from refgen.analysis import ParamRef, Program
from refgen.checks.conflicts.goals import Pair, needs_two_rules
from refgen.model import Effect, Value
from refgen.situations.settings import rule_inputs
from refgen.situations.supply import Supply, can_meet


def reroll_pairs(supply: Supply, value: Value, meet: bool) -> Iterator[Pair]:
    """Yield the pairs whose conditions may differ: those that may `meet` in the game's units, or else the others."""
    program = supply.program
    conditions = {effect: _condition(program, effect) for effect in program.effects.get(value.id, ()) if effect.up_to}
    for pair in itertools.combinations(conditions, 2):
        if conditions[pair[0]] != conditions[pair[1]]:
            ones, others = (supply.sources(rule_inputs(program, [effect])) for effect in pair)
            if meet == (not needs_two_rules(program, pair) or can_meet(ones, others)):
                yield pair
    if meet:
        yield from ((one, one) for one, condition in conditions.items() if condition is one and supply.may_repeat(one))


def _condition(program: Program, effect: Effect) -> Hashable:
    """Return a key that two effects share only if they always take the same faces."""
    assert effect.reroll
    tree = program.tree(effect.reroll)
    return effect if any(isinstance(node, ParamRef) for node in tree.walk()) else tree.span.text
