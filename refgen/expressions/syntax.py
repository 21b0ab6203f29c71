"""The syntax tree. Analysis swaps names for references and keeps the other nodes."""

from __future__ import annotations

from dataclasses import dataclass

from refgen.diagnostics import Place, Quote
from refgen.expressions.quantities import Dice, Outcome


@dataclass(slots=True, eq=False)
class Span:
    """The part of a Quote that a node was parsed from."""

    quote: Quote
    start: int
    end: int

    @property
    def place(self) -> Place:
        return self.quote.at(self.start, self.end - self.start)

    @property
    def text(self) -> str:
        return self.quote.text[self.start : self.end]


@dataclass(slots=True, eq=False)
class Node:
    """A node of an expression's tree."""

    span: Span

    @property
    def place(self) -> Place:
        return self.span.place

    def children(self) -> tuple[Node, ...]:
        return ()

    def walk(self) -> list[Node]:
        """Return this node and all below it, left to right."""
        found, waiting = [], [self]
        while waiting:
            found.append(waiting.pop())
            waiting.extend(reversed(found[-1].children()))
        return found


@dataclass(slots=True, eq=False)
class Literal(Node):
    """A number, length or truth as it was written.

    `form` is `target` for `4+` and `percent` for `25%`. `decimals` counts the written decimals of a percentage.
    """

    value: Outcome
    form: str = ""
    decimals: int = 0


@dataclass(slots=True, eq=False)
class Roll(Node):
    dice: Dice


@dataclass(slots=True, eq=False)
class Name(Node):
    id: str


@dataclass(slots=True, eq=False)
class Stat(Node):
    """A stat of a role: `attacker.strength`."""

    role: str
    stat: str


@dataclass(slots=True, eq=False)
class Unary(Node):
    """An operator with one operand. `op` is `-`, `+`, `not`, or a unit of length."""

    op: str
    operand: Node

    def children(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(slots=True, eq=False)
class Binary(Node):
    op: str
    left: Node
    right: Node

    def children(self) -> tuple[Node, ...]:
        return (self.left, self.right)


@dataclass(slots=True, eq=False)
class Member(Node):
    """A test of membership: `item in [one, other]`."""

    item: Node
    options: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return (self.item, *self.options)


@dataclass(slots=True, eq=False)
class Conditional(Node):
    """A choice between two expressions: `then if test else otherwise`."""

    then: Node
    test: Node
    otherwise: Node

    def children(self) -> tuple[Node, ...]:
        return (self.then, self.test, self.otherwise)


@dataclass(slots=True, eq=False)
class Call(Node):
    name: str
    arguments: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.arguments


@dataclass(slots=True, eq=False)
class Cell(Node):
    """A lookup in a value's table: `table[key, key]`."""

    table: str
    keys: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.keys


@dataclass(slots=True, eq=False)
class Arguments(Node):
    """Two or more arguments of a special rule: the `beast, 4` of `bane(beast, 4)`."""

    items: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.items


def argument_of(call: Call) -> Node:
    """Return what stands in the brackets of a held rule, as one node."""
    if len(call.arguments) == 1:
        return call.arguments[0]
    whole = call.span
    return Arguments(Span(whole.quote, call.arguments[0].span.start, whole.end - 1), call.arguments)


@dataclass(slots=True, eq=False)
class Broken(Node):
    """An expression whose error has been reported. Later stages pass over it, so one error gives one message."""
