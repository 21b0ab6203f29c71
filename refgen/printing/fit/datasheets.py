"""Lays out what a datacard or an army pack says of one unit, in one column or two."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from refgen.documents import Datasheet, Entry, Imprint, Part, Picture, PrintedTrack, Title
from refgen.documents.glossary import plain_table, rule_parts
from refgen.printing.fit.boxes import BoxRow, is_unbroken, stat_boxes, track_height, value_boxes
from refgen.printing.fit.gear_tables import GearFitter, GearTable
from refgen.printing.fit.metrics import Metrics
from refgen.printing.fit.parts import Laid, Measured
from refgen.text import Element

GUTTER = 8.0  # points between two columns; print/datacard.css has the same
_LEFT = 0.54  # of the width, for stats and weapons
_NARROWEST_HALVES = 200  # points
_PICTURE_GAP = 4


@dataclass(frozen=True, slots=True)
class LaidTrack:
    """A track, and for each of its lines whether one model's boxes fit on one line."""

    track: PrintedTrack
    unbroken: tuple[bool, ...]


@dataclass(frozen=True, slots=True)
class LaidPicture:
    picture: Picture
    height: float


Block = Laid | BoxRow | GearTable | LaidTrack | LaidPicture


@dataclass(frozen=True, slots=True)
class LaidSheet:
    """A datasheet's blocks in one column or two. `left` is the share of the first of two, in percent.

    `height` is in points. `spare` is how much shorter the first column is than the whole.
    """

    columns: tuple[tuple[Block, ...], ...]
    height: float
    leading: float
    spare: float = 0
    left: float = 100


class _Piece(NamedTuple):
    blocks: Sequence[Block]
    height: float


def _height(pieces: Sequence[_Piece]) -> float:
    return sum(piece.height for piece in pieces)


def _blocks(pieces: Sequence[_Piece]) -> tuple[Block, ...]:
    return tuple(block for piece in pieces for block in piece.blocks)


class DatasheetFitter:
    """Measures one datasheet, so that it can be tried at any size.

    `width` and `page_height` are in points, and `large` is the type size of its main stats.
    """

    def __init__(
        self, sheet: Datasheet, imprint: Imprint, metrics: Metrics, width: float, page_height: float, large: float
    ):
        self.sheet, self.metrics, self.width, self.page_height, self.large = sheet, metrics, width, page_height, large
        self._gear = GearFitter(sheet.tables, metrics)
        self._loadout = [self._measured(entry) for entry in sheet.loadout]
        self._rules = [self._measured(part) for part in rule_parts(sheet, imprint)]

    def _measured(self, part: Part) -> Measured:
        return Measured(part, self.metrics, self.page_height)

    @cached_property
    def longest_word(self) -> float:
        """The width of the longest word of its running text, in ems."""
        texts = (*self._loadout, *self._rules)
        return max((span.word + indent for part in texts for span, indent in part.paragraphs), default=0)

    def lay(self, size: float, room: float | None, picture: LaidPicture | None = None) -> LaidSheet:
        """Return the datasheet in one column or, with the `room` that they should keep to, in two."""
        sheet, pictured = self.sheet, [_Piece([picture], picture.height + _PICTURE_GAP)] if picture else []
        left, right = (self.width - GUTTER) * _LEFT, (self.width - GUTTER) * (1 - _LEFT)
        has_figures = sheet.models or sheet.values or sheet.tracks or sheet.tables or picture
        if room is None or self.width < _NARROWEST_HALVES or not has_figures or self.longest_word * size > right:
            texts = [self._text(part, self.width, size) for part in (*self._loadout, *self._rules)]
            pieces = [*pictured, *self._figures(self.width, size), *self._tables(self.width, size), *texts]
            return LaidSheet((_blocks(pieces),), _height(pieces), self.metrics.leading)
        first = [*self._figures(left, size), *self._tables(left, size)]
        loadout = [self._text(part, left, size) for part in self._loadout]
        second = [self._text(part, right, size) for part in self._rules]

        def height(one: list[_Piece], other: list[_Piece]) -> float:
            return max(_height([*one, *pictured]), _height(other))

        # What does not fit its own column goes to the other: the last rules, or else the loadout and the last tables.
        best = [*first, *loadout], second
        if height(*best) > room and _height(second) > _height([*best[0], *pictured]):
            moved = [self._text(part, left, size) for part in self._rules]
            ways = [([*first, *loadout, *moved[n:]], second[:n]) for n in range(len(second), 0, -1)]
            best = next((way for way in ways if height(*way) <= room), None) or min(ways, key=lambda w: height(*w))
        elif height(*best) > room:
            moved = [*self._tables(right, size), *(self._text(part, right, size) for part in self._loadout)]
            ways = [(best[0][: len(best[0]) - n], [*moved[len(moved) - n :], *second]) for n in range(len(moved) + 1)]
            best = next((way for way in ways if height(*way) <= room), None) or min(ways, key=lambda w: height(*w))
        columns = _blocks([*best[0], *pictured]), _blocks(best[1])
        share = round((left + GUTTER / 2) * 100 / self.width, 2)
        spare = height(*best) - _height([*best[0], *pictured])
        return LaidSheet(columns, height(*best), self.metrics.leading, spare, share)

    def picture_width(self, in_halves: bool) -> float:
        return (self.width - GUTTER) * _LEFT if in_halves and self.width >= _NARROWEST_HALVES else self.width

    def _text(self, part: Measured, width: float, size: float) -> _Piece:
        return _Piece(*part.lay(width, size))

    def _figures(self, width: float, size: float) -> list[_Piece]:
        """Return the main stat lines, the values and the tracks. What fits no boxes prints plainly."""
        sheet, metrics, pieces = self.sheet, self.metrics, list[_Piece]()
        if sheet.models:
            if rows := stat_boxes(sheet.models, metrics, width, size, self.large):
                pieces += [_Piece([row], row.height) for row in rows]
            else:
                pieces.append(self._text(self._measured(plain_table(sheet.models)), width, size))
        if rows := value_boxes(sheet.values, metrics, width, size, self.large):
            pieces += [_Piece([row], row.height) for row in rows]
        else:
            entries = (Entry("", Title(name), (Element("p", (text,)),)) for name, text in sheet.values)
            pieces += [self._text(self._measured(entry), width, size) for entry in entries]
        for track in sheet.tracks:
            laid = LaidTrack(track, tuple(is_unbroken(len(line.marks), width) for line in track.lines))
            pieces.append(_Piece([laid], track_height(track, metrics, width, size)))
        return pieces

    def _tables(self, width: float, size: float) -> list[_Piece]:
        pairs = zip(self.sheet.tables, self._gear.fit(width, size, self.page_height), strict=True)
        return [
            _Piece([fitted], fitted.height) if fitted else self._text(self._measured(plain_table(table)), width, size)
            for table, fitted in pairs
        ]
