"""What the parts of the engine need of a Question."""

from __future__ import annotations

from collections.abc import Callable, Set
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from refgen.analysis import Program
from refgen.engine.fixed_rolls import Script
from refgen.engine.holdings import Argument, Holdings
from refgen.engine.inputs import Read
from refgen.engine.named_rolls import NamedRolls, Work
from refgen.engine.odds import Budget, Result
from refgen.engine.situation import Situation
from refgen.engine.trace import Step
from refgen.expressions import Face, Outcome
from refgen.expressions.syntax import Node
from refgen.model import Effect


class Frame(NamedTuple):
    """How the expression at hand comes by its dice."""

    # Gives the faces that `rolls` fixes.
    script: Script | None = None
    # Whether this is a value's second roll.
    again: bool = False
    # Whether those two go for the stats, parameters and cells that it reads, as it has no dice itself.
    reaches: bool = False
    # Within a re-roll's condition: the values and cells to read as they are before any re-roll.
    before: Set[str | Node] = frozenset()
    # Within an effect: the value that it is changing.
    changing: str = ""
    # Within `count`, or the re-roll of a pool: what the die shows.
    face: Face | None = None

    @property
    def unfixed(self) -> Frame:
        """The same for dice that are rolled afresh, which no `rolls` of this value can fix."""
        return self._replace(script=None, again=False, reaches=False)


class Evaluator(Protocol):
    program: Program
    situation: Situation
    tracing: bool
    budget: Budget
    rolls: NamedRolls
    frame: Frame
    steps: dict[str, Step]
    reached: set[Effect | Node]

    @property
    def holdings(self) -> Holdings: ...

    def consult(self, what: Read) -> None: ...

    def evaluate(self, node: Node, argument: Argument | None) -> Result: ...

    def condition(self, node: Node, argument: Argument | None) -> Result: ...

    def apply(self, change: Callable[[Outcome], Outcome], result: Result) -> Result: ...

    def within(self, frame: Frame, work: Work) -> Result: ...

    def recast(self, situation: Situation) -> AbstractContextManager[None]: ...
