"""Answers questions about a game in a situation, exactly and with reasons. No I/O."""

from refgen.engine.faults import Conflict, Missing, Skipped, TableGap
from refgen.engine.formulas import formula
from refgen.engine.given import situation_of
from refgen.engine.grids import cell_situation
from refgen.engine.holdings import Argument, Holding
from refgen.engine.odds import Odds, Result, chances, mean_of
from refgen.engine.question import Question
from refgen.engine.situation import Actor, Situation, unit_situation
from refgen.engine.terms import Formula, Term
from refgen.engine.trace import Reason, Step

__all__ = [
    "Actor", "Argument", "Conflict", "Formula", "Holding", "Missing", "Odds", "Question", "Reason", "Result",
    "Situation", "Skipped", "Step", "TableGap", "Term", "cell_situation", "chances", "formula", "mean_of",
    "situation_of", "unit_situation",
]  # fmt: skip
