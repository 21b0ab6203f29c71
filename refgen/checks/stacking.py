"""Finds a rule that units can come to hold with two different numbers, although it does not say how they stack."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from refgen.analysis import ParamRef
from refgen.diagnostics import Diagnostic, Problem
from refgen.engine import Question
from refgen.engine.inputs import RuleInput
from refgen.expressions.syntax import Binary, Node, Span
from refgen.model import Rule
from refgen.situations.search import Goal, unfinished
from refgen.situations.searcher import Searcher


def check_stacking(searcher: Searcher) -> Iterator[Diagnostic]:
    program, game = searcher.program, searcher.game
    for rule in game.rules.values():
        if not rule.param or rule.param.type == "choice" or rule.stacks or ("rules", rule.id) in game.damaged:
            continue
        # An effect with several holders takes the rule from all of them at once.
        for roles in dict.fromkeys([*((role,) for role in game.roles), *map(program.holders, rule.effects)]):
            if searcher.index.supply.may_double(rule, roles) and (found := list(_search(searcher, rule, roles))):
                yield from found
                if found[0].severity == "error":
                    break


def _search(searcher: Searcher, rule: Rule, roles: tuple[str, ...]) -> Iterator[Diagnostic]:
    program = searcher.program
    assert rule.param
    # Two arguments that are worked out from facts differ on one side of this comparison at least.
    argument = ParamRef(Span(rule.at, 0, len(rule.at.text)), rule.param)
    trees: list[Node] = [Binary(argument.span, "==", argument, argument)]
    held = [[RuleInput(role, rule.id) for role in roles]]
    search = searcher.find_in_units(Goal(partial(_probe, rule, roles), trees, held))
    if not search.found:
        yield from unfinished(search, f"whether `{rule.id}` is ever held with two numbers", rule.place)
        return
    effects = (effect for effect in rule.effects if set(roles) <= set(program.holders(effect)))
    values = [at.text for effect in effects for at in effect.changes if at.text in searcher.game.values]
    lowest = rule.param.min.span.text if rule.param.min else "1"
    yield searcher.with_proof(search.found, search, [*values, f"has({roles[0]}, {rule.id}({lowest}))"])


def _probe(rule: Rule, roles: tuple[str, ...], question: Question) -> Diagnostic | None:
    holdings = question.holdings
    held = [holding for role in roles for holding in holdings.of(role, rule)]
    try:
        if held:
            holdings.arguments(held)
    except Problem as problem:
        return problem.diagnostic
    return None
