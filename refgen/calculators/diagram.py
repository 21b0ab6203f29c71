"""Builds one step's diagram by trying situations, varying only what the engine actually read."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Protocol, cast

from refgen import limits
from refgen.calculators.controls import Controls
from refgen.calculators.data import WORK_PER_SITUATION, Branch, Diagram, Leaf, Solved, TooLarge
from refgen.diagnostics import Problem
from refgen.engine import Argument, Missing, Question, Result, Skipped
from refgen.engine.faults import Input
from refgen.engine.holdings import Holdings
from refgen.expressions import Outcome
from refgen.expressions.syntax import Node

_WIDE = 8  # inputs with more options than this are taken to combine freely, so that a hopeless step ends at once


class Context(Protocol):
    """What the steps of one value have in common."""

    controls: Controls
    offered: frozenset[Input]

    def settled(self, node: Node) -> tuple[Solved | None, bool]:
        """The steps of a part of an expression, if it has its own, and whether their outcome can stand for it."""

    def spend(self, situations: int) -> None: ...


class _NoOutcome(Exception):
    """An earlier step has no answer in any situation."""


class Trial:
    """One situation. Whatever is read of it and is not in `chosen` takes its first option, and is noted in `read`."""

    def __init__(self, context: Context, chosen: dict[Branch, int]):
        self.context, self.controls, self.offered, self.chosen = context, context.controls, context.offered, chosen
        self.read: dict[Branch, None] = {}
        self.values: dict[Solved, None] = {}
        self._touched: set[Input] = set()

    @cached_property
    def question(self) -> Question:
        options = ((what, self.controls[what], n) for what, n in self.chosen.items() if not isinstance(what, Diagram))
        settings = {what: c.options[n] for what, c, n in options if n != c.start}
        return _Watched(self, {what: option for what, option in settings.items() if option is not None})

    def outcome(self, step: Diagram) -> object:
        if step not in self.chosen:
            self.read[step] = None
        if not step.outcomes:
            raise _NoOutcome
        return step.outcomes[self.chosen.get(step, 0)]

    def touch(self, what: Input) -> None:
        controls = self.controls
        if what in self._touched:
            return
        self._touched.add(what)
        if what[0] == "effects":
            self.touch_all(controls.holders.of_effects(controls.program.effects[what[1]]))
        elif what[0] == "guards":
            self.touch_all(("fact", id_) for id_ in controls.program.shortlists[what[1]].guarded)
        elif what[0] == "fact":
            if what[1] not in controls.facts:
                self._note(what)
        elif what[0] == "rule":
            for spot in controls.holders.kin(what):
                if (spot is what or spot in self.offered) and self._present(spot[1]) and spot in self.offered:
                    self._note(spot)
        elif self._present(what[1]) and what[0] == "stat":
            self._note(what)

    def touch_all(self, inputs: Iterable[Input]) -> None:
        for what in inputs:
            self.touch(what)

    def _present(self, role: str) -> bool:
        if role not in self.controls.holders.optional:
            return True
        self._note(("role", role))
        return bool(self.chosen.get(("role", role)))

    def _note(self, what: Input) -> None:
        if what not in self.chosen:
            self.read[what] = None


class _Watched(Question):
    """Tells its trial what it reads, and takes from it the outcome of whatever has steps of its own."""

    def __init__(self, trial: Trial, settings: dict[Input, Outcome]):
        super().__init__(trial.controls.program, trial.controls.situation(settings))
        self.trial = trial
        self._depth = 0
        self._deciding = frozenset(pair for pair in settings.items() if trial.controls.holders.may_decide(pair[0]))

    def consult(self, what: Input) -> None:
        self.consulted[what] = None
        self.trial.touch(what)

    @property
    def holdings(self) -> Holdings:
        """Settled once for all the trials that hold the same rules."""
        if self._holdings is None:
            known = self.trial.controls.holdings
            if self._deciding not in known:
                self.consulted = {}
                known[self._deciding] = super().holdings, list(self.consulted)
            self._holdings, read = known[self._deciding]
            self._holdings.question = self
            self.trial.touch_all(read)
        return self._holdings

    def evaluate(self, node: Node, argument: Argument | None) -> Result:
        # While holdings are still changing, a value may come out otherwise than it does in the end.
        early = self._holdings is not None and not self._holdings.settled
        solved, stands = (None, False) if early else self.trial.context.settled(node)
        if not solved:
            return super().evaluate(node, argument)
        if not self._depth:
            self.trial.values[solved] = None
        if stands:
            result = cast(Result, self.trial.outcome(solved.answer))
            return self.rolls.read(solved.value, lambda: result) if solved.rolled else result
        self._depth += 1
        try:
            return super().evaluate(node, argument)
        finally:
            self._depth -= 1


def diagram(context: Context, probe: Callable[[Trial], Leaf], most: int = limits.CALCULATOR_SITUATIONS) -> Diagram:
    """Raises TooLarge as soon as it is clear that there are over `most` situations."""
    nodes: dict[tuple[Branch, tuple[int, ...]], int] = {}
    leaves: dict[Leaf, int] = {}
    promised = 1

    def span(what: Branch) -> tuple[int, int]:
        if isinstance(what, Diagram):
            return 0, len(what.outcomes)
        return context.controls[what].start, len(context.controls[what].options)

    def grow(chosen: dict[Branch, int]) -> int:
        nonlocal promised
        trial = Trial(context, chosen)
        lead = ~leaves.setdefault(_leaf(probe, trial), len(leaves))
        work = limits.ODDS_WORK - trial.question.budget.left if "question" in vars(trial) else 0
        context.spend(1 + 4 * work // WORK_PER_SITUATION)
        read = [(what, *span(what)) for what in trial.read]
        promised += work // WORK_PER_SITUATION + sum(max(0, count - 1) for _, _, count in read)
        if max(promised, math.prod(count for _, _, count in read if count > _WIDE)) > most:
            raise TooLarge("step")
        while read:
            what, first, count = read.pop()
            before = chosen | {earlier: start for earlier, start, _ in read}
            leads = tuple(lead if n == first else grow(before | {what: n}) for n in range(count))
            # A branch on a step stays even if it changes nothing, for that step may have no answer.
            if isinstance(what, Diagram) or len(set(leads)) > 1:
                lead = nodes.setdefault((what, leads), len(nodes))
        return lead

    root = grow({})
    outcomes = dict.fromkeys(leaf.outcome for leaf in leaves if not (leaf.needs or leaf.fault))
    return Diagram(root, list(nodes), list(leaves), list(outcomes))


def _leaf(probe: Callable[[Trial], Leaf], trial: Trial) -> Leaf:
    try:
        return probe(trial)
    except Missing as missing:
        return Leaf(needs=missing.needs)
    except Problem as problem:
        return Leaf(fault=problem.diagnostic.code)
    except (Skipped, _NoOutcome):
        return Leaf(fault="skipped")
