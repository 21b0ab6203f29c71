"""Chooses what a search tries for each fact, stat and parameter: every choice, and numbers at their thresholds."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable
from fractions import Fraction

from refgen.analysis import FactRef, ParamRef, Program, ValueRef
from refgen.analysis.graph import reachable
from refgen.engine.inputs import FactInput, StatInput
from refgen.expressions import Length, Number, Outcome, Range, exact, magnitude, unit_of
from refgen.expressions.syntax import Cell, Literal, Node, Stat
from refgen.model import Fact, Param, Table, Value
from refgen.situations.supply import Supply
from refgen.situations.thresholds import KnownLines, Thresholds, Variable, variable_of

_COMBINATIONS = 3_000  # tangled numbers are all tried if together they combine in no more ways than this
_DERIVED_FROM = 10


class Candidates:
    """The outcomes worth trying for the expressions `trees` and all that they read.

    With `table`, the rows of that value's table count too. With a `supply`, only facts are varied.
    """

    def __init__(
        self,
        program: Program,
        trees: list[Node],
        known: KnownLines,
        table: Value | None = None,
        supply: Supply | None = None,
    ):
        self.program, self.game = program, program.game
        behind = supply.behind if supply else None
        self.nodes = reachable(program, trees, behind)
        self.thresholds = Thresholds(program, self.nodes, known, supply)
        if table:
            self.thresholds.look_up(table.id, map(program.tree, table.by))
        self.units = list(dict.fromkeys(filter(None, map(unit_of, self._written(self.nodes, table)))))
        tangled = reachable(program, list(dict.fromkeys(self.thresholds.tangled)), behind)
        self._marks = sorted({magnitude(amount) for amount in self._written(tangled, table)}, key=_simplest)
        inputs = [node for node in tangled if isinstance(node, FactRef | Stat | ParamRef)]
        if supply:
            inputs = [node for node in inputs if isinstance(node, FactRef)]
        self._tangled = {variable_of(node) for node in inputs if self.thresholds.lines(node)}
        self.approximate: set[str] = set()
        self._known: dict[Fact | Param, list[Outcome]] = {}

    def _written(self, nodes: list[Node], table: Value | None) -> list[Outcome]:
        """The numbers and lengths in these nodes, and in the keys of the tables that they read."""
        ids = dict.fromkeys(
            n.id if isinstance(n, ValueRef) else n.table for n in nodes if isinstance(n, ValueRef | Cell)
        )
        bodies = [value.body for value in (*map(self.game.values.__getitem__, ids), table) if value]
        keys = [key.match for body in bodies if isinstance(body, Table) for path, _ in body.cells() for key in path]
        found = [n.value for n in nodes if isinstance(n, Literal) and not isinstance(n.value, bool | str)]
        ranges = [key for key in keys if isinstance(key, Range)]
        return [*found, *(one.outcome(end) for one in ranges for end in (one.low, one.high) if end is not None)]

    def of(self, entry: Fact | Param) -> list[Outcome]:
        if entry not in self._known:
            self._known[entry] = self._options(entry)
        return self._known[entry]

    def changes_of(self, fact: Fact) -> list[Outcome]:
        """Return what to try for a fact beside its default."""
        default = self.program.tree(fact.default) if fact.default else None
        return [option for option in self.of(fact) if not (isinstance(default, Literal) and default.value == option)]

    def _options(self, entry: Fact | Param) -> list[Outcome]:
        if isinstance(entry, Param) and not entry.is_number:
            return list(self.program.choices_of(entry))
        if entry.type in ("yes_no", "choice"):
            return list(entry.choices) or [False, True]
        low, high = ends_of(entry)
        what = FactInput(entry.id) if isinstance(entry, Fact) else entry
        if entry.type == "length":
            own = [unit_of(n.value) for n in (entry.default, entry.min, entry.max) if isinstance(n, Literal)]
            units = self.units or list(filter(None, own))[:1] or ["cm"]
            amounts = self._near(what, entry.id, low or 0, high, whole=False)
            return [Length(amount, unit) for unit in units for amount in amounts]
        if what in self._tangled and low is not None and high is not None:
            combinations = math.prod(_span(one) or 12 for one in self._entries(self._tangled))
            if combinations <= _COMBINATIONS:
                every: list[Number] = sorted(range(math.ceil(low), math.floor(high) + 1), key=_simplest)
                return [*every]
        return list(self._near(what, entry.id, low, high, whole=True))

    def _entries(self, variables: Iterable[Variable]) -> list[Fact | Param]:
        """Return the facts and parameters among these variables."""
        return [
            self.game.facts[v.id] if isinstance(v, FactInput) else v for v in variables if not isinstance(v, StatInput)
        ]

    def of_stat(self, stat: StatInput) -> list[str]:
        """Numbers at the stat's thresholds and the words that it is compared with, as they would be typed."""
        amounts = self._near(stat, f"{stat.role}.{stat.id}", 0, None, whole=True)
        words = [n.value for n in self.nodes if isinstance(n, Literal) and isinstance(n.value, str)]
        return [*(f"{amount}{unit}" for unit in ("", *self.units) for amount in amounts), *words]

    def _near(self, what: Variable, name: str, low: Number | None, high: Number | None, whole: bool) -> list[Number]:
        """Return the amounts at and beside a variable's thresholds, simplest first."""

        def around(marks: Iterable[Number], reach: int = 1) -> list[Number]:
            points = {n for m in marks for k in range(1, reach + 1) for n in (math.ceil(m) - k, m, math.floor(m) + k)}
            if not whole:
                for _ in range(min(reach, 3)):
                    pairs = itertools.pairwise(sorted(points))
                    points |= {Fraction(a + b) / 2 for a, b in pairs if b - a < 1 or reach > 1}
            inside = (p for p in points if (low is None or p >= low) and (high is None or p <= high))
            return sorted((exact(p) for p in inside if not whole or p.denominator == 1), key=_simplest)

        exact_ones, linked = self.thresholds.exact, self.thresholds.linked
        marks = {0, *exact_ones[what], *(end for end in (low, high) if end is not None)}
        if what in linked:
            marks |= {end for one in self._entries(linked) for end in ends_of(one) if end is not None}
            marks |= {mark for one in linked for mark in exact_ones[one]}
        found = around(marks, len(linked) if what in linked else 1)
        if not whole:  # between two neighbouring whole marks there are further lengths
            found = sorted(
                {*found, *(exact(Fraction(a + b) / 2) for a, b in itertools.pairwise(sorted(marks)))}, key=_simplest
            )
            found = [p for p in found if (low is None or p >= low) and (high is None or p <= high)]
        if what not in self._tangled:
            return found
        self.approximate.add(name)
        pairs = list(itertools.permutations(self._marks[:_DERIVED_FROM], 2))
        derived = [n for a, b in pairs for n in (a + b, a - b, a * b, Fraction(a) / (b or 1))]
        likely = dict.fromkeys([*found, *around(self._marks), *around(range(2, 12)), *around(derived)])
        return sorted(
            itertools.islice(likely, max(len(found), 6, int(_COMBINATIONS ** (1 / len(self._tangled))))), key=_simplest
        )


def _simplest(amount: Number) -> tuple[bool, bool, Number]:
    return amount < 0, amount.denominator != 1, max(amount, -amount)


def ends_of(entry: Fact | Param) -> tuple[Number | None, Number | None]:
    """Return the `min` and `max` of a fact or parameter as numbers."""
    low, high = (
        magnitude(end.value) if isinstance(end, Literal) and not isinstance(end.value, str) else None
        for end in (entry.min, entry.max)
    )
    return low, high


def _span(entry: Fact | Param) -> int | None:
    low, high = ends_of(entry)
    return int(high - low) + 1 if entry.type != "length" and low is not None and high is not None else None


def lowest_whole(end: Number | None, included: bool) -> int | None:
    """Return the first whole number of a range with this lower end, or None if it has no end."""
    if end is None:
        return None
    return math.ceil(end) if included else math.floor(end) + 1


def highest_whole(end: Number | None, included: bool) -> int | None:
    """Return the last whole number of a range with this upper end, or None if it has no end."""
    if end is None:
        return None
    return math.floor(end) if included else math.ceil(end) - 1
