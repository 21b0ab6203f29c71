"""The shapes of a calculator before it is put into a language. They name the game's entries by id alone."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from refgen.engine import Formula
from refgen.engine.inputs import Input
from refgen.expressions import Number, Outcome

WORK_PER_SITUATION = 2_500  # a situation with more arithmetic on dice than this counts as several


class TooLarge(Exception):
    """A calculator is over a limit. The argument says which: `step`, `game`, `controls` or `options`."""


class Band(NamedTuple):
    """Amounts that the rules cannot tell apart. An end is None where there is no limit."""

    low: Number | None
    high: Number | None
    has_low: bool = True
    has_high: bool = True


@dataclass(frozen=True)
class Control:
    """Something that the reader sets. At `start`, the question is not given it; an option of None is only that.

    A fact's options are outcomes. A stat's and a parameter's are as typed. A plain rule's and a role's is True.
    """

    input: Input
    options: tuple[Outcome | None, ...]
    start: int = 0
    bands: tuple[Band | None, ...] = ()


class Cause(NamedTuple):
    """One effect that applied: the index of `effect` in its `rule`, which is held with `argument`."""

    rule: str
    effect: int
    argument: Formula | None
    amount: Formula | None
    ignored_by: str = ""
    sometimes: bool = False


class Leaf(NamedTuple):
    """One way in which a diagram comes out. With `needs` or a `fault`, it has no answer.

    `path` holds the rows of the value's table, or the branches of its `if`s, that led to its `base`.
    """

    outcome: object = None
    path: tuple[int, ...] | None = None
    base: Outcome | None = None
    causes: tuple[Cause, ...] = ()
    reads: tuple[Solved, ...] = ()
    needs: Input | None = None
    fault: str = ""


@dataclass(eq=False)
class Diagram:
    """A decision diagram. A node is what it branches on and where each option or outcome leads.

    `root` and those leads are a node's index, or `~n` for leaf n.
    """

    root: int = 0
    nodes: list[tuple[Branch, tuple[int, ...]]] = field(default_factory=list)
    leaves: list[Leaf] = field(default_factory=list)
    outcomes: list[object] = field(default_factory=list)


Branch: TypeAlias = Input | Diagram


@dataclass(eq=False)
class Solved:
    """The diagrams of one value or, with no id, of a condition.

    `answer` gives the result, and `parts` the reasons. One that is `rolled` may have a diagram that gives its
    `notation`, such as `2d6+1`.
    """

    value: str
    answer: Diagram
    parts: list[Diagram]
    rolled: bool = False
    notation: Diagram | None = None

    @property
    def steps(self) -> list[Diagram]:
        steps = [self.answer, *self.parts]
        if self.notation:
            steps.append(self.notation)
        return steps


@dataclass(frozen=True)
class Version:
    """A calculator in one variant of the game."""

    solved: Solved
    controls: tuple[Control, ...]


@dataclass
class Plans:
    """A game's calculators. Each value has a version for each variant, or else the limit that `refused` it."""

    versions: dict[str, list[Version]] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)
