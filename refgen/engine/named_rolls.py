"""Makes a named roll come out the same wherever one question uses it.

Results are combined as if independent, which is quick. That is wrong only if a named roll is read twice, so each
read marks it as in use, and a second read raises Entangled. The innermost piece of work that began before the first
read catches that, and runs again once for each outcome of the roll.

What is read from a named pool is treated alike. A second reading of the same dice raises Entangled, and then has the
odds that go with each outcome of the first.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from refgen.engine.odds import Budget, Odds, Result, mix
from refgen.engine.tallies import Reading, Tallies
from refgen.expressions import Outcome

Work = Callable[[], Result]
_Memo = dict[Hashable, tuple[Result, frozenset[Hashable]]]


class Entangled(Exception):
    """A named roll has been read twice, so what read it must be done again for each of its outcomes."""

    def __init__(self, name: Hashable):
        self.name = name


class _Look(NamedTuple):
    """A reading of named dice that is in use. It can be asked only once the rolls that it `needs` have come out."""

    reading: Reading
    needs: tuple[Hashable, ...]


class Mark(NamedTuple):
    """A moment in the working, from which to tell what has been read since."""

    in_use: frozenset[Hashable]
    pin_reads: int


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
        self.tallies = Tallies(budget)
        self._has_looked = False

    def read(self, name: Hashable, work: Work) -> Result:
        """Return the result of a named roll, doing `work` the first time. Raises Entangled if it is in use."""
        if name in self._pinned:
            self._pin_reads += 1
            return self._pinned[name]
        known = self._while_pinned.get(name)
        if known:
            self._pin_reads += 1
        if not known and (known := self._always.get(name)) and self._clash(known[1], self._pinned):
            known = None
        if known:
            result, used = known
            if clash := self._clash(used, self.in_use):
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

    def look(self, reading: Reading, since: Mark) -> Result:
        """Return the outcome of a reading of named dice. `since` is before its pool and its scores were evaluated."""
        needs = [*self._pinned] if since.pin_reads != self._pin_reads else []
        if used := self.in_use - since.in_use:
            needs.append(self.latest(used))
        return self._look(_Look(reading, tuple(needs)))

    def _look(self, look: _Look) -> Result:
        self._has_looked = True
        if (pinned := self._pinned_as(look)) is not None:
            self._pin_reads += 1
            return self._pinned[pinned]
        if clash := self._clash([look], self.in_use):
            raise Entangled(self.latest(clash))
        linked: set[Hashable] = set()
        while more := self._clash([look, *linked], self._pinned) - linked:
            linked |= more
            self._pin_reads += 1
        seen = {one.reading: self._pinned[one] for one in self._pinned if isinstance(one, _Look) and one in linked}
        result = self.tallies.given(look.reading, seen)
        if isinstance(result, Odds):
            self._order.setdefault(look, -len(self._order) - 1)  # before any value, which may be made from it
            self.in_use |= {look}
        return result

    def _pinned_as(self, name: Hashable) -> Hashable:
        """Return the name under which a roll or a look is pinned, or None."""
        if not isinstance(name, _Look):
            return name if name in self._pinned else None
        return next((one for one in self._pinned if isinstance(one, _Look) and one.reading == name.reading), None)

    def _clash(self, names: Collection[Hashable], others: Collection[Hashable]) -> frozenset[Hashable]:
        """Return those of `others` that are among `names`, or that look at the same dice as one of them."""
        found = frozenset(names).intersection(others)
        if not self._has_looked:
            return found
        owners = {owner for name in names if isinstance(name, _Look) for owner in name.reading.owners}
        return found.union(one for one in others if isinstance(one, _Look) and owners & one.reading.owners)

    def mark(self) -> Mark:
        return Mark(self.in_use, self._pin_reads)

    def certain(self, work: Work) -> Result:
        """Do work whose result is used several times. Raises Entangled if it reads a roll that has not come out."""
        in_use = self.in_use
        result = work()
        used, self.in_use = self.in_use - in_use, in_use
        if used:
            raise Entangled(self.latest(used))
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
        while isinstance(name, _Look) and (unmet := [one for one in name.needs if self._pinned_as(one) is None]):
            name = unmet[0]

        def pinned_to(outcome: Outcome) -> Result:
            outer = self._pinned, self._while_pinned
            self._pinned, self._while_pinned = {**self._pinned, name: outcome}, {}
            if isinstance(name, _Look):
                self.in_use -= {name}  # the same dice may now be read again
            try:
                return self.scope(work)
            finally:
                self._pinned, self._while_pinned = outer

        result = self._look(name) if isinstance(name, _Look) else self.read(name, self._works[name])
        return self.branch(result, pinned_to)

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
