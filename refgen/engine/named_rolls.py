"""Makes a named roll come out the same wherever one question uses it.

Results are combined as if independent, which is quick. That is wrong only if a named roll is read twice, so each
read marks it as in use, and a second read raises Entangled. The innermost piece of work that began before the first
read catches that, and runs again once for each outcome of the roll.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from refgen.engine.odds import Budget, Odds, Result, mix
from refgen.expressions import Outcome

Work = Callable[[], Result]
_Memo = dict[Hashable, tuple[Result, frozenset[Hashable]]]


class Entangled(Exception):
    """A named roll has been read twice, so what read it must be done again for each of its outcomes."""

    def __init__(self, name: Hashable):
        self.name = name


class NamedRolls:
    def __init__(self, budget: Budget):
        self.budget = budget
        self.in_use: frozenset[Hashable] = frozenset()
        # How many of the faces that `rolls` gives have been used. It is saved and restored along with `in_use`.
        self.faces_used = 0
        self._pinned: dict[Hashable, Outcome] = {}
        self._works: dict[Hashable, Work] = {}
        self._order: dict[Hashable, int] = {}
        self._always: _Memo = {}
        self._while_pinned: _Memo = {}
        self._pin_reads = 0

    def read(self, name: Hashable, work: Work) -> Result:
        """Return the result of a named roll, doing `work` the first time. Raises Entangled if it is in use."""
        if name in self._pinned:
            self._pin_reads += 1
            return self._pinned[name]
        known = self._while_pinned.get(name)
        if known:
            self._pin_reads += 1
        if not known and (known := self._always.get(name)) and not known[1].isdisjoint(self._pinned):
            known = None
        if known:
            result, used = known
            if clash := used & self.in_use:
                raise Entangled(self.latest(clash))
        else:
            before, pin_reads = self.in_use, self._pin_reads
            result = self.scope(work)
            used = (self.in_use - before) | {name} if isinstance(result, Odds) else frozenset()
            self.in_use = before
            self._works[name] = work
            self._order.setdefault(name, len(self._order))
            memo = self._always if pin_reads == self._pin_reads else self._while_pinned
            memo[name] = result, used
            if name in before:
                raise Entangled(name)
        self.in_use |= used
        return result

    def latest(self, names: frozenset[Hashable]) -> Hashable:
        """Return whichever of several rolls was worked out last, which the others feed into."""
        return max(names, key=self._order.__getitem__)

    def scope(self, work: Work) -> Result:
        """Do some work. If it reads a roll twice, do it again once for each outcome of that roll."""
        in_use, faces_used, split_on = self.in_use, self.faces_used, None
        while True:
            try:
                return work() if split_on is None else self._split(split_on, work)
            except Entangled as entangled:
                if entangled.name in in_use:
                    raise
                self.in_use, self.faces_used, split_on = in_use, faces_used, entangled.name

    def _split(self, name: Hashable, work: Work) -> Result:
        def pinned_to(outcome: Outcome) -> Result:
            outer = self._pinned, self._while_pinned
            self._pinned, self._while_pinned = {**self._pinned, name: outcome}, {}
            try:
                return self.scope(work)
            finally:
                self._pinned, self._while_pinned = outer

        return self.branch(self.read(name, self._works[name]), pinned_to)

    def branch(self, result: Result, then: Callable[[Outcome], Result]) -> Result:
        """Go on with each outcome. Only one of them happens, so what one branch uses is free for the next."""
        if not isinstance(result, Odds):
            return then(result)
        in_use, faces_used = self.in_use, self.faces_used
        parts, used, most_faces = [], in_use, faces_used
        for outcome, weight in result.weights.items():
            self.budget.spend(10)
            self.in_use, self.faces_used = in_use, faces_used
            parts.append((then(outcome), weight))
            used, most_faces = used | self.in_use, max(most_faces, self.faces_used)
        self.in_use, self.faces_used = used, most_faces
        return mix(parts, self.budget)

    @contextmanager
    def afresh(self, forget: bool = False) -> Iterator[None]:
        """Make every roll inside a new one. With `forget`, nothing worked out inside is remembered either."""
        outer = self.in_use, self._pinned, self._while_pinned, self._always, self._pin_reads
        self.in_use, self._pinned, self._while_pinned = frozenset(), {}, {}
        if forget:
            self._always = {}
        try:
            yield
        finally:
            self.in_use, self._pinned, self._while_pinned, self._always, self._pin_reads = outer
