"""The expression language: from a string to a syntax tree, with exact numbers, lengths and dice."""

from refgen.expressions.keys import Key, Range, parse_key
from refgen.expressions.parser import parse, parse_literal
from refgen.expressions.pools import Face, Handful, Pool
from refgen.expressions.quantities import Dice, Length, Number, Outcome, Words, exact, magnitude, plain, unit_of
from refgen.expressions.tokens import TRUTHS, id_fault, normalise

__all__ = [
    "TRUTHS", "Dice", "Face", "Handful", "Key", "Length", "Number", "Outcome", "Pool", "Range", "Words", "exact",
    "id_fault", "magnitude", "normalise", "parse", "parse_key", "parse_literal", "plain", "unit_of",
]  # fmt: skip
