"""The types that expressions can have."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass

from refgen.expressions import Length, Outcome, Pool, magnitude, unit_of
from refgen.expressions.syntax import Node


@dataclass(frozen=True, slots=True)
class Type:
    """The type of an expression.

    `kind` is `number`, `length`, `yes_no`, `choice`, `pool`, or `any` where only a question can tell. `fixed` is the
    outcome, if the variant alone decides it.
    """

    kind: str
    unit: str | None = None
    whole: bool = False
    choices: tuple[str, ...] = ()
    fixed: Outcome | None = None

    def sample(self, unit: str | None = None) -> Outcome:
        """Return some outcome of this type, on which an operator can be tried."""
        if self.kind == "length":
            return Length(1, self.unit or unit or "cm")
        if self.kind == "yes_no":
            return True
        if self.kind == "pool":
            return Pool()
        return "choice" if self.kind == "choice" else 1


ANY, TRUTH, NUMBER, WHOLE = Type("any"), Type("yes_no"), Type("number"), Type("number", whole=True)
POOL = Type("pool")


def type_of(outcome: Outcome) -> Type:
    if isinstance(outcome, bool):
        return Type("yes_no", fixed=outcome)
    if isinstance(outcome, Pool):
        return POOL
    if isinstance(outcome, str):
        return Type("choice", choices=(outcome,), fixed=outcome)
    whole = magnitude(outcome).denominator == 1
    return Type("length" if unit_of(outcome) else "number", unit_of(outcome), whole, fixed=outcome)


@dataclass(frozen=True)
class VariantTypes:
    """The types in one variant of the game. Keys are the ids of facts and values, and the cells of tables."""

    variant: Mapping[str, Outcome]
    known: Mapping[str | Node, Type]
    # Those that may come out otherwise in another variant.
    varying: Set[str | Node]
