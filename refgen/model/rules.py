"""Rules, their effects, and the examples that test them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from refgen.diagnostics import Quote
from refgen.expressions.syntax import Node
from refgen.model.entries import Choices, GameEntry, Named, StatValue, Text
from refgen.model.operations import OPERATIONS

_STAGES = {name: n for n, name in enumerate(OPERATIONS)}


@dataclass(frozen=True, eq=False)
class Held:
    """A special rule as a unit holds it, with its argument if it has one: `warded` or `warded(2)`."""

    at: Quote
    rule: str
    argument: Node | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect:
    """One change that a rule makes to values. `operation` is one of OPERATIONS, or empty if it only ignores."""

    at: Quote
    changes: tuple[Quote, ...]
    operation: str = ""
    operand: Node | None = None
    when: Node | None = None
    label: Text | None = None
    holders: tuple[Quote, ...] = ()
    ignores: tuple[Quote, ...] = ()

    @property
    def operator(self) -> str:
        """The operator that applies the effect's amount to the value; empty for `set`."""
        return OPERATIONS[self.operation].operator

    @property
    def stage(self) -> int:
        """The effect's place in the order of operations."""
        return _STAGES[self.operation]


@dataclass(frozen=True, eq=False, kw_only=True)
class Param(GameEntry):
    """The parameter of a special rule."""

    type: str
    choices: Choices
    min: Node | None = None
    max: Node | None = None
    default: Node | None = None
    show: str = ""


@dataclass(frozen=True, eq=False)
class Grant:
    """An entry of `grants` or `cancels`."""

    held: Held
    role: Quote | None = None
    when: Node | None = None


@dataclass(frozen=True, eq=False)
class Share:
    """An entry of `shares`: the role `taker` gains the rule when the role `giver` holds it."""

    giver: Quote
    taker: Quote
    when: Node | None = None


# Something that one special rule does to who holds another, or itself.
Link: TypeAlias = Grant | Share


@dataclass(frozen=True, eq=False, kw_only=True)
class Rule(Named):
    """A rule's text and effects. A `special` one applies only to the units that hold it."""

    text: Text | None = None
    short: Text | None = None
    chapter: Quote | None = None
    source: Text | None = None
    ruling: Text | None = None
    effects: tuple[Effect, ...] = ()
    special: bool = False
    param: Param | None = None
    stacks: str = ""
    grants: tuple[Grant, ...] = ()
    cancels: tuple[Grant, ...] = ()
    shares: tuple[Share, ...] = ()
    common: bool | None = None
    copies: int = 1

    @property
    def likeness(self) -> str:
        """Its id, as rules that are written in place are told apart by their words."""
        return self.id

    @property
    def links(self) -> tuple[Link, ...]:
        return (*self.grants, *self.cancels, *self.shares)


@dataclass(frozen=True, eq=False)
class Loadout:
    """A role given by its rules and stats, perhaps on top of a unit or profile (`use`) and its `options`."""

    rules: tuple[Held, ...] = ()
    stats: Mapping[str, StatValue] = field(default_factory=dict)
    use: Quote | None = None
    options: tuple[Quote, ...] = ()


# Each fact, role, `role.stat` or value that a question sets, as written.
Given: TypeAlias = tuple[tuple[Quote, Quote | Loadout], ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Example(GameEntry):
    """A worked example, which `check` runs. `expect` pairs each question with its answer."""

    expect: tuple[tuple[Node, Node], ...]
    given: Given = ()
    rolls: tuple[tuple[Quote, Quote | tuple[Quote, ...]], ...] = ()
    rule: Quote | None = None
    text: Text | None = None
    disputed: Text | None = None
