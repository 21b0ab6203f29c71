"""The nodes that take the place of names once they are resolved. A choice becomes a Literal of its id."""

from __future__ import annotations

from dataclasses import dataclass

from refgen.expressions.syntax import Node, Roll, Span
from refgen.model import Param, Value


@dataclass(slots=True, eq=False)
class FactRef(Node):
    id: str


@dataclass(slots=True, eq=False)
class ValueRef(Node):
    id: str

    @staticmethod
    def of(value: Value) -> ValueRef:
        return ValueRef(Span(value.at, 0, len(value.at.text)), value.id)


@dataclass(slots=True, eq=False)
class ParamRef(Node):
    param: Param


@dataclass(slots=True, eq=False)
class Present(Node):
    role: str


@dataclass(slots=True, eq=False)
class Has(Node):
    role: str
    rule: str
    argument: Node | None
    own: bool

    def children(self) -> tuple[Node, ...]:
        return (self.argument,) if self.argument else ()


@dataclass(slots=True, eq=False)
class HasNamed(Node):
    """`has(role, x)`, where the parameter `x` names a rule. `possible` tests each rule that the game names so."""

    role: str
    rule: ParamRef
    own: bool
    possible: tuple[Has, ...]

    def children(self) -> tuple[Node, ...]:
        return (self.rule, *self.possible)


@dataclass(slots=True, eq=False)
class Sum(Node):
    """`sum(role, each)`."""

    role: str
    each: Node

    def children(self) -> tuple[Node, ...]:
        return (self.each,)


@dataclass(slots=True, eq=False)
class DieRef(Node):
    """A die with symbols, which is a pool of one. A die with only numbers becomes a Roll."""

    id: str


@dataclass(slots=True, eq=False)
class FaceRef(Node):
    """What one die of a pool shows: how many of a `symbol` or, with none, its number."""

    symbol: str = ""


def rolls_dice(node: Node) -> bool:
    return isinstance(node, Roll | DieRef)


@dataclass(slots=True, eq=False)
class Prepared(Node):
    """An expression that was resolved after analysis, and so carries its own bound tree."""

    tree: Node
