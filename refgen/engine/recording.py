"""A question that remembers what each part of an expression came to, so that the working can be shown."""

from __future__ import annotations

from collections.abc import Hashable

from refgen.engine.evaluator import Frame
from refgen.engine.holdings import Argument
from refgen.engine.named_rolls import Work
from refgen.engine.odds import Odds, Result
from refgen.engine.question import Question
from refgen.expressions import Outcome
from refgen.expressions.syntax import Literal, Node, Roll


class Record:
    """The results of the nodes that have been evaluated. `totals` holds dice of which only the total is given."""

    def __init__(self) -> None:
        self.results: dict[tuple[Node, Argument | None], Result] = {}
        self.varied: set[tuple[Node, Argument | None]] = set()
        self.totals: dict[Node, int] = {}

    def note(self, node: Node, argument: Argument | None, result: Result) -> None:
        known = self.results.setdefault((node, argument), result)
        if known is not result and not isinstance(known, Odds) and known != result:
            self.varied.add((node, argument))

    def outcome(self, node: Node, argument: Argument | None) -> Outcome | None:
        """Return a node's one outcome; None if it depends on dice or was not evaluated."""
        if isinstance(node, Literal):
            return node.value
        result = self.results.get((node, argument))
        return None if isinstance(result, Odds) or (node, argument) in self.varied else result


class Recording(Question):
    """A question that keeps a `record` while there is one."""

    record: Record | None = None

    def evaluate(self, node: Node, argument: Argument | None) -> Result:
        record, frame = self.record, self.frame
        result = super().evaluate(node, argument)
        if record is not None and not isinstance(node, Literal) and not frame.before:
            if frame.again and frame.script:  # the second roll stands
                record.results[node, argument] = result
            record.note(node, argument, result)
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

    def within(self, frame: Frame, work: Work) -> Result:
        """Do some work in a frame. Each way to a given total is tried in turn, and only those that fit are recorded."""
        record, script = self.record, frame.script
        if record is None or script is None or script.rolled.faces is not None or script is self.frame.script:
            return super().within(frame, work)
        self.record = tried = Record()
        try:
            result = super().within(frame, work)
        finally:
            self.record = record
        if sum(script.totals) == script.rolled.total:
            record.varied |= tried.varied
            for (node, argument), one in tried.results.items():
                record.note(node, argument, one)
                if isinstance(node, Roll) and script.totals == (one,):
                    record.totals[node] = script.rolled.total
        return result
