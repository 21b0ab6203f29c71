"""A question that remembers what each part of an expression came to, so that the working can be shown."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from refgen.diagnostics import Problem
from refgen.engine.holdings import Argument
from refgen.engine.named_rolls import Work
from refgen.engine.odds import Odds, Result
from refgen.engine.question import Question
from refgen.engine.situation import Rolled
from refgen.engine.trace import Step
from refgen.expressions import Outcome
from refgen.expressions.syntax import Literal, Node, Roll


class Record:
    """The results of the nodes that have been evaluated. `totals` holds dice of which only the total is given."""

    def __init__(self) -> None:
        self.results: dict[tuple[Node, Argument | None], Result] = {}
        self.varied: set[tuple[Node, Argument | None]] = set()
        self.totals: dict[Node, int] = {}

    def outcome(self, node: Node, argument: Argument | None) -> Outcome | None:
        """Return a node's one outcome; None if it depends on dice or was not evaluated."""
        if isinstance(node, Literal):
            return node.value
        result = self.results.get((node, argument))
        return None if isinstance(result, Odds) or (node, argument) in self.varied else result


class Recording(Question):
    """A question that keeps a `record` while there is one."""

    record: Record | None = None
    _dice_seen: set[Node] | None = None

    def evaluate(self, node: Node, argument: Argument | None) -> Result:
        record = self.record
        if record is None or isinstance(node, Literal):
            return super().evaluate(node, argument)
        if isinstance(node, Roll):
            if node in record.totals:
                record.results[node, argument] = record.totals[node]
                return record.totals[node]
            if self._dice_seen is not None and self.script:
                self._dice_seen.add(node)
        result = super().evaluate(node, argument)
        known = record.results.setdefault((node, argument), result)
        if known is not result and not isinstance(known, Odds) and known != result:
            record.varied.add((node, argument))
        return result

    def aside(self, node: Node, argument: Argument | None) -> Result:
        record, self.record = self.record, None
        try:
            return super().aside(node, argument)
        finally:
            self.record = record

    def summarised(self, node: Node) -> Hashable | None:
        """Return what stands for a condition that is explained elsewhere; None to explain it in place."""
        return None

    def knows_exactly(self, fact: str) -> bool:
        """Return whether a fact's amount is the reader's own, and not a sample of a range."""
        return True

    def with_fixed_dice(self, rolled: Rolled, trees: list[Node], work: Work, step: Step) -> Result:
        """Fix dice as a Question does, which tries every way to a total. The record keeps only the one that fits."""
        record = self.record
        if record is None or rolled.faces is not None:
            return super().with_fixed_dice(rolled, trees, work, step)
        seen: set[Node] = set()
        outer, self._dice_seen, self.record = self._dice_seen, seen, Record()
        try:
            result = super().with_fixed_dice(rolled, trees, work, step)
            if len(seen) == 1:
                tried, self.record = self.record, Record()
                self.record.totals[seen.pop()] = rolled.total
                if not self._comes_to(result, work, step):
                    self.record = tried
            record.results |= self.record.results
            record.varied |= self.record.varied
            record.totals |= self.record.totals
        finally:
            self._dice_seen, self.record = outer, record
        return result

    def _comes_to(self, result: Result, work: Work, step: Step) -> bool:
        """Do some work again, and return whether it gives the same result."""
        rows, step.rows = step.rows, []
        with suppress(Problem), self.rolls.afresh(forget=True):
            if self.rolls.scope(work) == result:
                return True
        step.rows = rows
        return False
