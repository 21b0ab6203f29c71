"""What analysis writes while it works. Only this package sees it."""

from __future__ import annotations

from dataclasses import dataclass, field

from refgen.analysis.program import Program
from refgen.diagnostics import Suggester
from refgen.expressions.syntax import Node


@dataclass
class Draft:
    """The changeable side of a Program, or scratch space on top of a finished one. See Program for the fields."""

    program: Program
    bound: dict[Node, Node] = field(default_factory=dict)
    unsound: set[str] = field(default_factory=set)
    named: set[str] = field(default_factory=set)
    suggest: Suggester = field(default_factory=Suggester)

    def tree(self, node: Node) -> Node:
        return self.bound.get(node) or self.program.tree(node)

    def reject(self, node: Node) -> None:
        """Make an expression Broken, now that its error has been reported."""
        self.bound.pop(node, None)
