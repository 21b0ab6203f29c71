"""The amounts at which a number or length can change the outcome of a comparison or the row of a table.

Each side of a comparison is reduced to the straight lines, `slope * input + offset`, that it can follow. Where two
lines cross lies a threshold, and trying each side of every threshold tries everything. An input that meets another
one, or is rounded or rolled with, has no such list: it is `tangled`.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from refgen.analysis import FaceRef, FactRef, Has, ParamRef, Program, Sum, ValueRef
from refgen.engine.inputs import FactInput, StatInput
from refgen.engine.odds import most_throws
from refgen.expressions import Number, Range, exact, magnitude
from refgen.expressions.parser import COMPARISONS
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Literal, Member, Node, Roll, Stat, Unary
from refgen.model import Param, Table
from refgen.situations.supply import Supply

_MOST_LINES = 300
_MOST_CROSSINGS = 5_000
Variable = FactInput | StatInput | Param


class Linear(NamedTuple):
    """A straight line, `slope * input + offset`. With no input it is a constant."""

    input: Variable | None
    slope: Number
    offset: Number


Lines = frozenset[Linear] | None  # None if they are not straight, or too many
KnownLines = dict[str | Node | Variable, Lines]  # of values, cells and what units supply; shared between searches


def variable_of(node: FactRef | Stat | ParamRef) -> Variable:
    if isinstance(node, FactRef):
        return FactInput(node.id)
    return StatInput(node.role, node.stat) if isinstance(node, Stat) else node.param


def ends_in(table: Table, depth: int) -> set[Number]:
    """The ends of the ranges at one level of a table."""
    keys = (keys[depth].match for keys, _ in table.cells() if depth < len(keys))
    return {end for key in keys if isinstance(key, Range) for end in (key.low, key.high) if end is not None}


def _constants(amounts: Iterable[Number]) -> frozenset[Linear]:
    return frozenset(Linear(None, 0, amount) for amount in amounts)


class Thresholds:
    """The thresholds in some expressions. `nodes` hold all that they may read.

    `linked` inputs are compared with each other as they are. With a `supply`, the only inputs are facts: stats and
    parameters are whatever the game's units bring.
    """

    def __init__(self, program: Program, nodes: list[Node], known: KnownLines, supply: Supply | None = None):
        self.program, self.game, self.supply = program, program.game, supply
        self.exact: dict[Variable, set[Number]] = defaultdict(set)
        self.linked: set[Variable] = set()
        self.tangled: list[Node] = []
        self._values = known
        for node in nodes:
            if isinstance(node, Binary | Member) and getattr(node, "op", "==") in COMPARISONS:
                first, *others = node.children()
                for other in others:
                    self._cross(self.lines(first), self.lines(other), first, other)
            elif isinstance(node, Has) and node.argument:
                for param, wanted in self.game.rules[node.rule].arguments(node.argument, defaults=False).items():
                    held = ParamRef(node.span, param)
                    self._cross(self.lines(held), self.lines(wanted), held, wanted)
            elif isinstance(node, Cell):
                self.look_up(node.table, node.keys)
        for id_ in dict.fromkeys(node.id for node in nodes if isinstance(node, ValueRef)):
            self.look_up(id_, [program.tree(by) for by in self.game.values[id_].by])

    def look_up(self, value: str, by: Iterable[Node]) -> None:
        """Add the thresholds at which the rows of a value's table change."""
        table = self.game.values[value].body
        for depth, node in enumerate(by):
            if isinstance(table, Table) and (ends := ends_in(table, depth)):
                self._cross(self.lines(node), _constants(ends), node)

    def _cross(self, ones: Lines, others: Lines, *nodes: Node) -> None:
        if ones is None or others is None or len(ones) * len(others) > max(_MOST_CROSSINGS, len(others)):
            self.tangled += nodes
            return
        for one, other in itertools.product(ones, others):
            if one.input and other.input and one.input != other.input:
                if any((line.slope, line.offset) != (1, 0) for line in (one, other)):
                    self.tangled += nodes
                    return
                self.linked |= {one.input, other.input}
            elif (read := one.input or other.input) and one.slope != other.slope:
                self.exact[read].add(exact(Fraction(other.offset - one.offset) / (one.slope - other.slope)))

    def lines(self, node: Node) -> Lines:
        """Return the lines that an expression can follow; none at all if it is not a number."""
        match node:
            case Literal() if not isinstance(node.value, bool | str):
                return _constants([magnitude(node.value)])
            case Roll():
                dice = node.dice
                least = (dice.keep or dice.count) * min(1, dice.faces[0])
                most = (dice.keep or dice.count) * dice.faces[-1] * most_throws(dice)
                return _constants(range(least, most + 1)) if most - least < _MOST_LINES else None
            case Stat() | ParamRef() if self.supply:
                return self._supplied(self.supply, node)
            case FactRef() | ParamRef():
                kind = self.game.facts[node.id].type if isinstance(node, FactRef) else node.param.type
                return (
                    frozenset()
                    if kind in ("yes_no", "choice", "rule")
                    else frozenset({Linear(variable_of(node), 1, 0)})
                )
            case Stat():
                return frozenset({Linear(variable_of(node), 1, 0)})
            case ValueRef() | Cell():
                return self._value(node)
            case Conditional():
                return _either(map(self.lines, (node.then, node.otherwise)))
            case Unary(op="-"):
                return _combined("*", self.lines(node.operand), _constants([-1]))
            case Unary(op="+" | "cm" | "in"):
                return self.lines(node.operand)
            case Binary(op="+" | "-" | "*" | "/"):
                return _combined(node.op, self.lines(node.left), self.lines(node.right))
            case Call(name="min" | "max"):
                return _either(map(self.lines, node.arguments))
            case Call(name="round_up" | "round_down"):
                inner = self.lines(node.arguments[0])
                rounded = math.ceil if node.name == "round_up" else math.floor
                if inner is None or any(line.input for line in inner):
                    return None
                return _constants(rounded(line.offset) for line in inner)
            case Call() | Sum() | FaceRef():
                return None
        return frozenset()

    def _supplied(self, supply: Supply, node: Stat | ParamRef) -> Lines:
        """Return the lines of all that units bring to a stat or parameter."""
        name = variable_of(node)
        if name not in self._values:
            self._values[name] = None  # what a sum comes to, and what a stat that reads itself finds
            if isinstance(node, Stat) or not supply.adds_up(node.param):
                self._values[name] = _either([self.lines(tree) for tree in supply.behind(node)])
        return self._values[name]

    def _value(self, node: ValueRef | Cell) -> Lines:
        """Return the lines of a value with any of its effects applied, or of a table's cells."""
        name = node.id if isinstance(node, ValueRef) else node
        if name in self._values:
            return self._values[name]
        self._values[name] = None  # what a value that reads itself finds
        value = self.game.values[node.id if isinstance(node, ValueRef) else node.table]
        found = _either([self.lines(self.program.tree(expression)) for expression in value.expressions])
        effects = self.program.effects.get(value.id, []) if isinstance(node, ValueRef) else []
        operands = [(effect, effect.operand) for effect in effects if effect.operand]
        for effect, operand in sorted(operands, key=lambda pair: pair[0].stage):
            amount = self.lines(self.program.tree(operand))
            if effect.operator in ("", "min", "max"):  # the result is the value so far, or the amount
                found = _either([found, amount])
            elif self.supply and self.supply.may_repeat(effect):
                found = None
            else:
                found = _either([found, _combined(effect.operator, found, amount)])
        self._values[name] = found
        return found


def _either(options: Iterable[Lines]) -> Lines:
    found: set[Linear] = set()
    for lines in options:
        if lines is None:
            return None
        found |= lines
    return frozenset(found) if len(found) <= _MOST_LINES else None


def _combined(op: str, ones: Lines, others: Lines) -> Lines:
    if ones is None or others is None or len(ones) * len(others) > _MOST_CROSSINGS:
        return None
    found = set()
    for one, other in itertools.product(ones, others):
        if op in "+-" and (not one.input or not other.input or one.input == other.input):
            sign = 1 if op == "+" else -1
            found.add(
                Linear(one.input or other.input, one.slope + sign * other.slope, one.offset + sign * other.offset)
            )
        elif op == "*" and not (one.input and other.input):
            line, factor = (one, other.offset) if one.input else (other, one.offset)
            found.add(Linear(line.input, line.slope * factor, line.offset * factor))
        elif op == "/" and not other.input:
            if other.offset:
                found.add(Linear(one.input, Fraction(one.slope, 1) / other.offset, Fraction(one.offset) / other.offset))
        else:
            return None
    huge = any(
        n.numerator.bit_length() + n.denominator.bit_length() > 1000
        for line in found
        for n in (line.slope, line.offset)
    )
    return None if huge else _either([frozenset(found)])
