"""The functions of the expression language."""

from __future__ import annotations

from typing import NamedTuple

from refgen import limits


class Function(NamedTuple):
    """How a function is written, and the fewest and the most arguments that it takes."""

    usage: str
    fewest: int
    most: int


FUNCTIONS = {
    "min": Function("min(a, b)", 1, limits.EXPRESSION_TOKENS),
    "max": Function("max(a, b)", 1, limits.EXPRESSION_TOKENS),
    "round_up": Function("round_up(x)", 1, 1),
    "round_down": Function("round_down(x)", 1, 1),
    "present": Function("present(role)", 1, 1),
    "has": Function("has(role, rule)", 2, 2),
    "has_own": Function("has_own(role, rule)", 2, 2),
    "chance": Function("chance(condition)", 1, 1),
    "mean": Function("mean(x)", 1, 1),
    "repeat": Function("repeat(n, x)", 2, 2),
    "pool": Function("pool(n, die)", 2, 2),
    "count": Function("count(pool, face >= 4)", 2, 2),
    "highest": Function("highest(pool, n)", 1, 2),
    "lowest": Function("lowest(pool, n)", 1, 2),
    "slain": Function("slain(hits, damage, wounds)", 3, 3),
    "sum": Function("sum(role, x)", 2, 2),
}
