"""Units whose rules do not go together."""

from __future__ import annotations

from collections.abc import Iterator

from refgen.analysis import Program
from refgen.analysis.references import rolls_dice
from refgen.diagnostics import Diagnostic, Problem
from refgen.engine import Missing, Question, Situation, Skipped, unit_situation
from refgen.engine.holdings import rolled_condition
from refgen.expressions.syntax import Call


def _questions(program: Program) -> Iterator[Question]:
    """Yield a question for each different set of rules that a unit brings, with each profile that can fill a role."""
    game, seen = program.game, set()
    for unit in program.all_units:
        for profile in (None, *(profile for profile, _ in game.profiles_of(unit) if game.role_of(profile))):
            situation: Situation = unit_situation(program, unit, profile)
            rules = tuple((role, *(held.at.text for held in actor.held)) for role, actor in situation.roles.items())
            if rules not in seen:
                seen.add(rules)
                yield Question(program, situation)


def check_units(program: Program) -> Iterator[Diagnostic]:
    for question in _questions(program):
        try:
            holdings = question.holdings
            for held in holdings.state.values():
                holdings.arguments(list(held.values()))
        except (Missing, Skipped):
            continue
        except Problem as problem:
            yield problem.diagnostic


def check_conditional_rules(program: Program) -> Iterator[Diagnostic]:
    """Find grants, cancels and shares that depend on dice, whether or not a unit has the rule yet."""
    for rule in program.game.rules.values():
        for when in (link.when for link in rule.links if link.when):
            nodes = program.tree(when).walk()
            if any(map(rolls_dice, nodes)) and not any(
                isinstance(n, Call) and n.name in ("chance", "mean") for n in nodes
            ):
                yield rolled_condition(when).diagnostic
