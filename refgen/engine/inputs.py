"""The things that a question can read of its situation.

They are tuples because searches hash them by the million. `kind` keeps two with the same ids from being equal.
"""

from __future__ import annotations

from typing import NamedTuple, TypeAlias


class FactInput(NamedTuple):
    id: str
    kind: str = "fact"


class RoleInput(NamedTuple):
    """Whether anyone fills a role."""

    role: str
    kind: str = "role"


class StatInput(NamedTuple):
    role: str
    id: str
    kind: str = "stat"


class RuleInput(NamedTuple):
    """Whether a role holds a special rule, and with what parameter."""

    role: str
    id: str
    kind: str = "rule"


class SpecialEffects(NamedTuple):
    """Stands for every special rule that changes a value."""

    value: str
    kind: str = "special effects"


class ShortlistFacts(NamedTuple):
    """Stands for every fact by which a value's shortlist is sorted."""

    value: str
    kind: str = "shortlist facts"


# One thing that a situation decides.
Input: TypeAlias = FactInput | RoleInput | StatInput | RuleInput
# What a question records having read: one input, or a group of them.
Read: TypeAlias = Input | SpecialEffects | ShortlistFacts
