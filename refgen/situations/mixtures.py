"""The situations in which each role holds any mixture of what the game's units can bring to it.

No grant, cancel or share is followed: each rule is simply held or not. That takes in every situation that real units
can be in, also while their holdings settle, and is far quicker to go through. So what no mixture shows is ruled out,
and only the rest needs a search of real casts.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from refgen.analysis import Has, Present, Sum
from refgen.engine import Actor, Question, Situation
from refgen.engine.holdings import Holdings
from refgen.engine.inputs import FactInput, Input, RuleInput, StatInput
from refgen.expressions import Outcome
from refgen.expressions.syntax import Stat
from refgen.model import Held
from refgen.situations.index import Index, rules_read
from refgen.situations.search import Goal, held_starts
from refgen.situations.settings import Settings


class Mixtures:
    """A search space whose settings for a rule or a stat are positions in a list of what units bring."""

    def __init__(self, index: Index, goal: Goal[Any]):
        self.index, self.program, self.supply, self.goal = index, index.program, index.supply, goal
        self.candidates = index.candidates(goal.trees, goal.table, supplied=True)
        nodes = self.candidates.nodes
        self._rules = dict.fromkeys([*itertools.chain(*goal.held), *goal.tested, *rules_read(self.program, nodes)])
        self._stats = dict.fromkeys(StatInput(node.role, node.stat) for node in nodes if isinstance(node, Stat))
        self._tested_as_own = {RuleInput(node.role, node.rule) for node in nodes if isinstance(node, Has) and node.own}
        self._tested_roles = {node.role for node in nodes if isinstance(node, Present)}
        self._sums = any(isinstance(node, Sum) for node in nodes)
        self._ways: dict[RuleInput, list[tuple[Held, bool]]] = {}

    @property
    def needs_units(self) -> bool:
        """Whether the goal reads any rule or stat."""
        return bool(self._rules or self._stats or self._sums)

    @property
    def is_complete(self) -> bool:
        """Whether mixtures take in all real situations. They hold a rule once, and nothing that is computed."""
        if self._sums:  # a role holds only one mixture, where a unit has several profiles for it
            return False
        stats = (stat for what in self._stats for stat in self.supply.stats.get(what, ()))
        return not any(map(self.supply.is_computed, stats)) and all(map(self._is_single, self._rules))

    def _is_single(self, what: RuleInput) -> bool:
        rule, supply = self.program.game.rules[what.id], self.supply
        if not rule.param:
            return True
        if any(way.computed for way in supply.ways_to(what)):
            return False
        shared = {roles for roles in map(self.program.holders, rule.effects) if len(roles) > 1}
        if any(supply.may_double(rule, roles) for roles in shared):
            return False
        one_counts = rule.stacks in ("highest", "lowest") and rule.stacks_as_one
        return (one_counts and what not in self._tested_as_own) or not supply.may_double(rule, [what.role])

    def starts(self) -> Iterable[Settings]:
        return held_starts(self, self.goal)

    def question(self, settings: Settings) -> Question:
        facts: dict[str, Outcome] = {}
        granted: list[tuple[str, Held]] = []
        roles: dict[str, Actor] = {}
        for what, option in settings.items():
            if isinstance(what, FactInput):
                facts[what.id] = option
                continue
            assert isinstance(option, int)
            actor = roles.get(what.role, Actor())
            if isinstance(what, RuleInput):
                held, is_own = self._ways[what][option]
                if is_own:
                    roles[what.role] = replace(actor, held=(*actor.held, held))
                else:
                    granted.append((what.role, held))
            elif isinstance(what, StatInput):
                roles[what.role] = replace(actor, stats={**actor.stats, what.id: self.supply.stats[what][option]})
            else:
                roles[what.role] = actor
        return Question(self.program, Situation(facts, roles), holdings=partial(Holdings, links=(), granted=granted))

    def inputs(self, read: Input) -> Iterable[Input]:
        return [read]

    def options(self, what: Input, settings: Settings) -> Sequence[Outcome]:
        if isinstance(what, RuleInput):
            return range(len(self._ways_to_hold(what)))
        if isinstance(what, StatInput):
            return range(len(self.supply.stats.get(what, ())))
        return [True]

    def _ways_to_hold(self, what: RuleInput) -> list[tuple[Held, bool]]:
        """Return each argument with which a role can hold a rule, and whether as its own.

        A granted rule differs for `has_own`, and for `present`: the first role gains rules even while it is empty.
        """
        if what not in self._ways:
            helds = [Held(way.origin.at, what.id, way.argument) for way in self.supply.ways_to(what)]
            differs = what in self._tested_as_own or what.role in self._tested_roles
            kinds = (True, False) if differs and what in self.index.inlets else (True,)
            self._ways[what] = list(itertools.product(helds, kinds))
        return self._ways[what]
