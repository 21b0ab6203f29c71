"""The nodes that take the place of names once they are resolved. A choice becomes a Literal of its id."""

from __future__ import annotations

from dataclasses import dataclass

from refgen.expressions.syntax import Node, Span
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
class Prepared(Node):
    """An expression that was resolved after analysis, and so carries its own bound tree."""

    tree: Node
