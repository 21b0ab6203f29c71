"""Cuts an expression down to one of its parts and the conditions on the way there."""

from __future__ import annotations

from refgen.analysis import Sum
from refgen.expressions.syntax import Binary, Call, Conditional, Literal, Member, Node, Unary

# The argument whose dice each of these functions rolls afresh.
_ROLLED_AFRESH = {"chance": 0, "mean": 0, "repeat": 1, "pool": 1, "slain": 1}


def only_if(condition: Node, tree: Node) -> Node:
    """Return an expression that evaluates `tree` where the condition holds, and is false elsewhere."""
    return Conditional(tree.span, tree, condition, Literal(tree.span, False))


def alone(part: Node) -> Node:
    """Return an expression that fails wherever a look-up or a division would, and is false otherwise."""
    if isinstance(part, Binary):  # what is divided makes no difference
        part = Binary(part.span, "/", part.right, part.right)
    return Member(part.span, part, ())


def path_to(part: Node, tree: Node) -> Node:
    """Return `alone(part)` under each `if`, `and` and `or` of the tree that decides whether the part is evaluated."""
    if tree is part:
        return alone(part)
    child = next(child for child in tree.children() if part in child.walk())
    inner = path_to(part, child)
    if isinstance(tree, Conditional) and child is not tree.test:
        return only_if(tree.test if child is tree.then else _negated(tree.test), inner)
    if isinstance(tree, Binary) and tree.op in ("and", "or") and child is tree.right:
        return only_if(tree.left if tree.op == "and" else _negated(tree.left), inner)
    if isinstance(tree, Sum):
        return Member(tree.span, Sum(tree.span, tree.role, inner), ())
    if isinstance(tree, Call) and tree.name == "count" and child is tree.arguments[1]:
        return Member(tree.span, Call(tree.span, "count", (tree.arguments[0], inner)), ())
    if isinstance(tree, Call) and _ROLLED_AFRESH.get(tree.name) == tree.arguments.index(child):
        return Member(tree.span, Call(tree.span, "mean", (inner,)), ())
    return inner


def _negated(condition: Node) -> Node:
    return Unary(condition.span, "not", condition)
