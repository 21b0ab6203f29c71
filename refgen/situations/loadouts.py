"""The situations in which a role may list any special rule, whether or not a unit does yet."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from refgen.analysis import Has
from refgen.engine import Question
from refgen.engine.holdings import Holdings
from refgen.engine.inputs import FactInput, Input, RuleInput, StatInput
from refgen.expressions import Outcome, magnitude, plain
from refgen.model import Param
from refgen.situations.index import Index
from refgen.situations.search import Goal, held_starts
from refgen.situations.settings import Settings


class Loadouts:
    """A search space in which rules and stats are set one by one. The goal's own rules are listed from the start.

    A `rough` one follows only the grants and shares that `has_own` tells apart. It has fewer inputs, and leaves out
    no combination of held rules, but it may find one that cannot stand.
    """

    def __init__(self, index: Index, goal: Goal[Any], rough: bool = False):
        self.index, self.program, self.goal, self.rough = index, index.program, goal, rough
        self.candidates = index.candidates(goal.trees, goal.table, supplied=False)
        self._tested_as_own = {node.rule for node in self.candidates.nodes if isinstance(node, Has) and node.own}
        self._holdings: Callable[[Question], Holdings] = Holdings
        if rough:
            targets = (RuleInput(role, rule) for rule in self._tested_as_own for role in index.game.roles)
            links = {inlet.link for target in targets for inlet in index.inlets.get(target, ()) if not inlet.cancels}
            self._holdings = partial(Holdings, links=links)

    def starts(self) -> Iterable[Settings]:
        return held_starts(self, self.goal)

    def question(self, settings: Settings) -> Question:
        return Question(self.program, self.index.maker.situation(settings), holdings=self._holdings)

    def inputs(self, read: Input) -> Iterator[Input]:
        yield read
        if isinstance(read, RuleInput):
            inlets = self.index.inlets.get(read, ())
            if not self.rough:
                yield from (inlet.source for inlet in inlets if inlet.cancels and inlet.source.role == read.role)
            if read.id in self._tested_as_own:
                near = (inlet for inlet in inlets if inlet.source.role == read.role or inlet.source.id == read.id)
                yield from (inlet.source for inlet in near if not inlet.cancels)

    def options(self, what: Input, settings: Settings) -> Sequence[Outcome]:
        if isinstance(what, RuleInput):
            return self._arguments(what.id)
        if isinstance(what, StatInput):
            typed = list(self.index.typed_stats.get(what, ()))
            if self.goal.any_stat:
                typed += self.candidates.of_stat(what)
            return list(dict.fromkeys(typed))
        filled = {other.role for other in settings if not isinstance(other, FactInput)}
        return [] if isinstance(what, FactInput) or what.role in filled else [True]

    def _arguments(self, rule: str) -> list[Outcome]:
        each = [self._options_of(param) for param in self.program.game.rules[rule].params]
        if len(each) < 2:
            return each[0] if each else [True]
        return [", ".join(map(plain, together)) for together in itertools.product(*each)]

    def _options_of(self, param: Param) -> list[Outcome]:
        options = self.candidates.of(param)
        if not param.is_number or param.min is not None:
            return list(options)
        return sorted(options, key=lambda option: magnitude(option) < 1)  # nobody would write `warded(0)`
