"""The results that an expression can have: truths, numbers, lengths, choices and text. Also dice."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

Number: TypeAlias = int | Fraction


@dataclass(frozen=True, slots=True)
class Length:
    amount: Number
    unit: str


class Words(str):
    """A stat that is text and not a choice's id."""

    __slots__ = ()


Outcome: TypeAlias = bool | int | Fraction | Length | str


@dataclass(frozen=True, slots=True)
class Dice:
    """A roll such as `3d6kh2`. `keep` is how many dice count, from the `highest` or from the lowest.

    One of a game's own dice has its id in `die`, and its sides in `numbers`.
    """

    count: int
    sides: int
    keep: int | None = None
    highest: bool = True
    explodes: bool = False
    die: str = ""
    numbers: tuple[int, ...] = ()

    @property
    def digits(self) -> int:
        """How many six-sided dice give the digits of a `d66` or a `d666`; 0 for any other die."""
        return 0 if self.die else {66: 2, 666: 3}.get(self.sides, 0)

    @property
    def faces(self) -> Sequence[int]:
        """The number on each side of one of these dice, lowest first."""
        if not self.digits:
            return self.numbers or range(1, self.sides + 1)
        return [int("".join(digits)) for digits in itertools.product("123456", repeat=self.digits)]

    def notation(self, letter: str = "d") -> str:
        """Return the roll as it is written, with `letter` for the `d`."""
        if self.die:
            return self.die if self.count == 1 else f"repeat({self.count}, {self.die})"
        count = "" if self.count == 1 else self.count
        text = f"{count}{letter}{self.sides}"
        if self.explodes:
            text += "!"
        if self.keep is not None:
            end = "h" if self.highest else "l"
            text += f"k{end}{self.keep}"
        return text


def exact(number: Number) -> Number:
    """Return a whole number as an int, and any other as it is."""
    return number.numerator if number.denominator == 1 else number


def unit_of(outcome: Outcome) -> str | None:
    """Return the unit of a length; None for anything else."""
    return outcome.unit if isinstance(outcome, Length) else None


def magnitude(outcome: Outcome) -> Number:
    """Return the number in a number, a length or a truth."""
    if isinstance(outcome, str):
        raise TypeError(outcome)
    return outcome.amount if isinstance(outcome, Length) else +outcome


def plain(outcome: Outcome) -> str:
    """Format an outcome for JSON and messages. It reads back as an expression: `7/12`, `true`, `25 cm`, `heavy`."""
    if isinstance(outcome, bool):
        return "true" if outcome else "false"
    if isinstance(outcome, Length):
        return f"{outcome.amount} {outcome.unit}"
    return str(outcome)
