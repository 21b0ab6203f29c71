"""The numbers and lengths that a calculator offers for a fact."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cached_property

from refgen import limits
from refgen.analysis import FactRef, Program
from refgen.analysis.graph import expressions_of
from refgen.calculators.data import Band
from refgen.engine.inputs import FactInput
from refgen.expressions import Number, exact, unit_of
from refgen.expressions.parser import COMPARISONS
from refgen.expressions.syntax import Binary, Cell, Literal, Member, Node
from refgen.model import Fact
from refgen.situations.candidates import ends_of, highest_whole, lowest_whole
from refgen.situations.thresholds import Thresholds

_OPEN_NUMBERS = 20  # how far a number with no `max` is offered
_OPEN_LENGTHS = {"cm": 60, "in": 24}
_EACH = 24
_ROUND = (25, 30, 35, 40, 45, 50, 60, 75, 100, 150, 200)


class Amounts:
    def __init__(self, program: Program):
        self.program, self.game = program, program.game

    @cached_property
    def _marks(self) -> dict[str, set[Number]]:
        """The thresholds of each fact that is only ever compared with fixed amounts, or looked up in tables."""
        program, game = self.program, self.game
        trees = [tree for id_ in (*game.facts, *game.values) for tree in expressions_of(program, id_)]
        for rule in game.rules.values():
            grants = (*rule.grants, *rule.cancels)
            written = [*(g.when for g in grants), *(g.held.argument for g in grants), *(s.when for s in rule.shares)]
            trees += [program.tree(node) for node in written if node]
        nodes = [node for tree in dict.fromkeys(trees) for node in tree.walk()]
        thresholds = Thresholds(program, nodes, {})
        tested: set[Node] = set()
        for value in game.values.values():
            thresholds.look_up(value.id, keys := [program.tree(by) for by in value.by])
            tested.update(keys)
        for node in nodes:
            if isinstance(node, Cell):
                tested.update(node.keys)
            elif isinstance(node, Member) or (isinstance(node, Binary) and node.op in COMPARISONS):
                lines = {side: thresholds.lines(side) for side in node.children()}
                loose = [side for side, own in lines.items() if own is None or any(line.input for line in own)]
                if len(loose) == 1:
                    tested.update(loose)
        uses: dict[str, list[bool]] = defaultdict(list)
        for node in nodes:
            if isinstance(node, FactRef):
                uses[node.id].append(node in tested and node not in thresholds.tangled)
        return {id_: thresholds.exact[FactInput(id_)] for id_, each in uses.items() if all(each)}

    def unit(self, fact: Fact, variant: int) -> str:
        """Return a length fact's unit. Where variants differ in units, it is the one that this variant uses most."""
        ends = (fact.default, fact.min, fact.max)
        own = [unit_of(end.value) for end in ends if isinstance(end, Literal)]
        used = Counter(kind.unit for kind in self.program.types[variant].known.values() if kind.unit)
        usual = [unit for unit, _ in used.most_common(1)]
        written = (unit_of(n.value) for n in self.program.bound.values() for n in n.walk() if isinstance(n, Literal))
        first = [*usual, *own] if self.program.variant_facts and len(set(self._variant_units)) > 1 else [*own, *usual]
        return next(filter(None, first), None) or next(filter(None, written), "cm")

    @cached_property
    def _variant_units(self) -> list[frozenset[tuple[object, str]]]:
        return [frozenset((id_, k.unit) for id_, k in types.known.items() if k.unit) for types in self.program.types]

    def bands(self, fact: Fact) -> list[Band] | None:
        """Return ranges that cover all that the fact can be, or None if its exact amount matters."""
        marks, (low, high) = self._marks.get(fact.id), ends_of(fact)
        if marks is None or len(marks) * 2 + 3 > limits.CALCULATOR_OPTIONS or (fact.min and low is None):
            return None
        if fact.type == "length":
            low = low or 0
        inside = (m for m in marks if (low is None or m >= low) and (high is None or m <= high))
        points = sorted({*inside, *(end for end in (low, high) if end is not None)}) or [0]
        found = [] if low is not None else [Band(None, points[0], has_high=False)]
        for point, after in zip(points, [*points[1:], None], strict=True):
            found.append(Band(point, point))
            if point != high:
                found.append(Band(point, after, False, False))
        if fact.type == "length":
            return found
        whole = [Band(lowest_whole(b.low, b.has_low), highest_whole(b.high, b.has_high)) for b in found]
        return [b for b in whole if b.low is None or b.high is None or b.low <= b.high]

    def series(self, fact: Fact, unit: str) -> list[Number]:
        """Whole amounts from `min` to `max`: each of the first few, and then round ones, ever further apart."""
        low, high = ends_of(fact)
        reach = _OPEN_LENGTHS[unit] if unit else _OPEN_NUMBERS
        if low is None:
            low = 0 if high is None or high > 0 else high - reach
        first = math.ceil(low)
        last = math.floor(high) if high is not None else first + reach
        if last - first <= _EACH + 6:
            return list(range(first, last + 1))
        near = min(max(first, -_EACH // 2 if first < 0 else 0), last - _EACH)
        rounds = [sign * amount * 10**power for sign in (1, -1) for amount in _ROUND for power in (0, 1)]
        return sorted({first, last, *range(near, near + _EACH + 1), *(n for n in rounds if first < n < last)})


def sample(band: Band) -> Number:
    """Return an amount that lies in a band."""
    if band.low is None or band.high is None:
        return band.low + 1 if band.low is not None else (band.high or 0) - 1
    return band.low if band.has_low else exact(Fraction(band.low + band.high) / 2)


def holds(band: Band, amount: Number) -> bool:
    over = band.low is None or amount > band.low or (band.has_low and amount == band.low)
    return over and (band.high is None or amount < band.high or (band.has_high and amount == band.high))
