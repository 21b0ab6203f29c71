"""A game's own dice, and the symbols on them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from refgen.diagnostics import Quote
from refgen.expressions import Dice, Face, Handful
from refgen.model.entries import Named


@dataclass(frozen=True, eq=False, kw_only=True)
class Symbol(Named):
    image: Quote | None = None
    image_path: Path | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Die(Named):
    """One of the game's own dice. Each of its `faces` is in the form that `Face.of` reads.

    `mentions` are the symbols on them, each where it was typed.
    """

    faces: tuple[Quote, ...]
    mentions: tuple[Quote, ...] = ()

    @cached_property
    def handful(self) -> Handful:
        """One such die in a pool."""
        sides = Counter(Face.of(face.text) for face in self.faces)
        return Handful(self.id, tuple(sorted(sides.items(), key=lambda side: side[0].number)))

    @cached_property
    def roll(self) -> Dice | None:
        """A roll of it, if it has only numbers."""
        if self.mentions or not self.faces:
            return None
        numbers = tuple(sorted(Face.of(face.text).number for face in self.faces))
        return Dice(1, len(numbers), die=self.id, numbers=numbers)
