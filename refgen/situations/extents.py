"""The least and the most that an expression can come to, worked out without a search.

An extent may be wider than the truth, never narrower. It spares the search of a key such as
`max(2, min(6, skill + modifiers))`, whose modifiers combine in more ways than could be tried.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from refgen.analysis import FactRef, ParamRef, ValueRef
from refgen.engine.odds import most_throws
from refgen.expressions import Number, magnitude
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Literal, Node, Roll, Stat, Unary
from refgen.model import Effect, Fact, Param, Value
from refgen.situations.candidates import ends_of
from refgen.situations.supply import Supply


class Extent(NamedTuple):
    """A range of amounts, with None for an open end. With `whole`, it holds only whole numbers."""

    low: Number | None = None
    high: Number | None = None
    whole: bool = False

    def holds(self, amount: Number) -> bool:
        return (self.low is None or self.low <= amount) and (self.high is None or amount <= self.high)


def _ends(pick: Callable[[list[Number]], Number], ends: Iterable[Number | None], open_wins: bool) -> Number | None:
    """Return the `min` or `max` of some ends. An open end is either the answer, or is passed over."""
    every = list(ends)
    known = [end for end in every if end is not None]
    if not known or (open_wins and len(known) < len(every)):
        return None
    return pick(known)


def _either(extents: Iterable[Extent]) -> Extent:
    every = list(extents)
    if not every:
        return Extent()
    lows, highs, wholes = zip(*every, strict=True)
    return Extent(_ends(min, lows, open_wins=True), _ends(max, highs, open_wins=True), all(wholes))


def _negated(one: Extent) -> Extent:
    return Extent(None if one.high is None else -one.high, None if one.low is None else -one.low, one.whole)


def _combined(op: str, one: Extent, other: Extent) -> Extent:
    whole = one.whole and other.whole
    lows, highs = (one.low, other.low), (one.high, other.high)
    if op == "-":
        return _combined("+", one, _negated(other))
    if op == "+":
        low, high = (None if a is None or b is None else a + b for a, b in (lows, highs))
        return Extent(low, high, whole)
    if op == "min":
        return Extent(_ends(min, lows, open_wins=True), _ends(min, highs, open_wins=False), whole)
    if op == "max":
        return Extent(_ends(max, lows, open_wins=False), _ends(max, highs, open_wins=True), whole)
    if op != "*":
        return Extent()
    corners = [a * b for a, b in itertools.product(one[:2], other[:2]) if a is not None and b is not None]
    is_huge = any(corner.numerator.bit_length() + corner.denominator.bit_length() > 1000 for corner in corners)
    return Extent(min(corners), max(corners), whole) if len(corners) == 4 and not is_huge else Extent(whole=whole)


class Extents:
    """Works out the extents of one game's expressions. Stats are those of its profiles."""

    def __init__(self, supply: Supply):
        self.supply, self.program, self.game = supply, supply.program, supply.game
        self._known: dict[object, Extent] = {}

    def of(self, node: Node) -> Extent:
        """Return the extent of a bound expression."""
        match node:
            case Literal() if not isinstance(node.value, bool | str):
                return Extent(amount := magnitude(node.value), amount, amount.denominator == 1)
            case Roll():
                count = node.dice.keep or node.dice.count
                return Extent(count * node.dice.faces[0], count * node.dice.faces[-1] * most_throws(node.dice), True)
            case FactRef():
                return self._declared(self.game.facts[node.id])
            case ValueRef() | Cell() | Stat() | ParamRef():
                return self._named(node)
            case Conditional():
                return _either(map(self.of, (node.then, node.otherwise)))
            case Unary(op="-"):
                return _negated(self.of(node.operand))
            case Unary(op="+" | "cm" | "in"):
                return self.of(node.operand)
            case Binary():
                return _combined(node.op, self.of(node.left), self.of(node.right))
            case Call(name="min" | "max"):
                found, *others = map(self.of, node.arguments)
                for other in others:
                    found = _combined(node.name, found, other)
                return found
            case Call(name="slain"):
                return Extent(0, self.of(node.arguments[0]).high, True)
            case Call(name="round_up" | "round_down"):
                rounded = math.ceil if node.name == "round_up" else math.floor
                low, high, _ = self.of(node.arguments[0])
                return Extent(None if low is None else rounded(low), None if high is None else rounded(high), True)
        return Extent()

    def _declared(self, entry: Fact | Param) -> Extent:
        if entry.type in ("yes_no", "choice", "rule"):
            return Extent()
        low, high = ends_of(entry)
        return Extent(0 if low is None and entry.type == "length" else low, high, entry.type != "length")

    def _named(self, node: ValueRef | Cell | Stat | ParamRef) -> Extent:
        match node:
            case ValueRef():
                name: object = node.id
            case Cell():
                name = "cells", node.table
            case Stat():
                name = "stat", node.role, node.stat
            case ParamRef():
                name = node.param
        if name not in self._known:
            self._known[name] = Extent()  # what something that reads itself finds
            self._known[name] = self._work_out(node)
        return self._known[name]

    def _work_out(self, node: ValueRef | Cell | Stat | ParamRef) -> Extent:
        if isinstance(node, Stat):
            return _either(map(self.of, self.supply.behind(node)))
        if isinstance(node, ParamRef):
            found = _either([self._declared(node.param), *map(self.of, self.supply.behind(node))])
            return Extent(whole=found.whole) if self.supply.adds_up(node.param) else found
        value = self.game.values[node.id if isinstance(node, ValueRef) else node.table]
        if value.id in self.program.unsound:
            return Extent()
        found = _either(self.of(self.program.tree(expression)) for expression in value.expressions)
        effects = self.program.effects.get(value.id, ()) if isinstance(node, ValueRef) else ()
        for effect in sorted((effect for effect in effects if effect.operand), key=lambda effect: effect.stage):
            found = self._after(found, effect, value)
        return found

    def _after(self, before: Extent, effect: Effect, value: Value) -> Extent:
        assert effect.operand
        amount, rule = self.of(self.program.tree(effect.operand)), self.program.rule_of[effect]
        after = _combined(effect.operator, before, amount) if effect.operator else amount
        if effect.operator in ("+", "*") and self.supply.may_repeat(effect):
            return Extent(whole=after.whole)
        is_certain = not (rule.special or effect.when or (value.id, rule.id) in self.program.ignoring_effects)
        return after if is_certain and effect.operator else _either([before, after])
