"""Faces, and pools of dice that are kept apart. A pool says which dice are rolled, and not what they show."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from typing import NamedTuple

BLANK = "-"
WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")


class Face(NamedTuple):
    """One side of a die. `symbols` are ids in alphabetical order; a side with no number counts as 0."""

    number: int = 0
    symbols: tuple[str, ...] = ()

    @staticmethod
    def of(typed: str) -> Face:
        """Read a face that is written as `4`, `hit`, `hit+crit` or `-`."""
        parts = [part.strip() for part in typed.split("+")]
        symbols = (part for part in parts if part not in ("", BLANK) and not WHOLE_NUMBER.fullmatch(part))
        return Face(sum(int(part) for part in parts if WHOLE_NUMBER.fullmatch(part)), tuple(sorted(symbols)))

    def __str__(self) -> str:
        return "+".join([str(self.number), *self.symbols] if self.number or not self.symbols else self.symbols)


class Limit(NamedTuple):
    """How many dice a limited re-roll may take. Handfuls share it if they have the same `name`."""

    name: Hashable
    dice: int


class Handful(NamedTuple):
    """Some dice of one kind within a pool.

    `die` is the id of one of the game's dice, or a roll as it is written. `faces` are its different faces with their
    weights, in the order in which a limited re-roll takes them.
    """

    die: str
    faces: tuple[tuple[Face, int], ...]
    size: int = 1
    # The named roll that these dice belong to. Without one, they are rolled wherever they are read.
    owner: Hashable = None
    # If `rolls` fixes them: what each shows, what it was thrown together with, and whether that was its second roll.
    shown: Face | None = None
    thrown_by: Hashable = None
    spent: bool = False
    # The faces that are always rolled again, and those that are while `limit` lasts.
    again: frozenset[Face] = frozenset()
    limited: frozenset[Face] = frozenset()
    limit: Limit | None = None

    @property
    def rerolls(self) -> bool:
        return bool(self.again or self.limit)

    @property
    def first_faces(self) -> tuple[tuple[Face, int], ...]:
        """The faces that the first roll can show, with their weights."""
        return self.faces if self.shown is None else ((self.shown, 1),)

    @property
    def possible(self) -> list[Face]:
        """The faces that it can show at any time."""
        return [face for face, _ in (self.faces if self.rerolls else self.first_faces)]


class Pool(str):
    """The outcome of `pool(3, d6)`. Like a choice it is no number, and its text is how it could be written."""

    handfuls: tuple[Handful, ...]

    def __new__(cls, handfuls: Iterable[Handful] = ()) -> Pool:
        kept = tuple(handful for handful in handfuls if handful.size)
        pool = super().__new__(cls, " + ".join(f"pool({n}, {die})" for die, n in _sizes(kept).items()) or "pool(0, d6)")
        pool.handfuls = kept
        return pool

    @property
    def sizes(self) -> dict[str, int]:
        """How many dice of each kind it has, by `Handful.die`."""
        return _sizes(self.handfuls)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pool) and self.handfuls == other.handfuls

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.handfuls)

    def __reduce__(self) -> tuple[type[Pool], tuple[tuple[Handful, ...]]]:
        return Pool, (self.handfuls,)


def _sizes(handfuls: Iterable[Handful]) -> dict[str, int]:
    found: dict[str, int] = {}
    for handful in handfuls:
        found[handful.die] = found.get(handful.die, 0) + handful.size
    return found
