"""Lays out what a datacard or an army pack says of one unit, in one column or two."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from refgen.documents import Datasheet, Entry, Imprint, Part, Picture, PrintedTrack, Title
from refgen.documents.glossary import plain_table, rule_parts
from refgen.printing.fit.boxes import BoxRow, is_unbroken, stat_boxes, track_height, value_boxes
from refgen.printing.fit.gear_tables import GearFitter, GearTable
from refgen.printing.fit.metrics import Metrics
from refgen.printing.fit.parts import Laid, Measured
from refgen.text import Element, as_inline

GUTTER = 8.0  # points between two columns; print/datacard.css has the same
_LEFT = 0.54  # of the width, for stats and weapons
_NARROWEST_HALVES = 200  # points
_PICTURE_GAP = 4
_WORTH_MOVING = 3  # ems; where there is no room to keep to, nothing changes column to save less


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

    `height` is in points. `spare` is how much shorter the column with the picture is than the whole.
    """

    columns: tuple[tuple[Block, ...], ...]
    height: float
    spare: float = 0
    left: float = 100


class _Piece(NamedTuple):
    blocks: Sequence[Block]
    height: float


def _height(pieces: Sequence[_Piece]) -> float:
    return sum(piece.height for piece in pieces)


def _blocks(pieces: Sequence[_Piece]) -> tuple[Block, ...]:
    return tuple(block for piece in pieces for block in piece.blocks)


def run_together(sheet: Datasheet) -> Datasheet:
    """Return a datasheet whose loadout is one paragraph."""
    if len(sheet.loadout) < 2:
        return sheet
    words = list(as_inline(sheet.loadout[0].body)[0])
    for entry in sheet.loadout[1:]:
        words += [" · ", Element("strong", (entry.title.name,)), " ", *as_inline(entry.body)[0]]
    return replace(sheet, loadout=(replace(sheet.loadout[0], body=(Element("p", tuple(words)),)),))


def _pictured(picture: LaidPicture | None) -> list[_Piece]:
    return [_Piece([picture], picture.height + _PICTURE_GAP)] if picture else []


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

    def in_one_column(self, size: float, picture: LaidPicture | None) -> LaidSheet:
        texts = [self._text(part, self.width, size) for part in self._rules]
        pieces = [*_pictured(picture), *self._figures(self.width, size), *self._movable(self.width, size), *texts]
        return LaidSheet((_blocks(pieces),), _height(pieces))

    def in_two_columns(self, size: float, picture: LaidPicture | None, room: float, is_crowded: bool) -> LaidSheet:
        """Return the datasheet with stats and weapons on the left and rules on the right, unless it is too narrow.

        Columns that would be taller than `room` are evened out: the loadout, tracks and picture go right, or the rules
        begin on the left. Weapons go right only if it `is_crowded`.
        """
        sheet, left, right = self.sheet, (self.width - GUTTER) * _LEFT, (self.width - GUTTER) * (1 - _LEFT)
        has_figures = sheet.models or sheet.values or sheet.tracks or sheet.tables or picture
        if self.width < _NARROWEST_HALVES or not has_figures or self.longest_word * size > right:
            return self.in_one_column(size, picture)
        figures, pictured, on_left = self._figures(left, size), _pictured(picture), self._movable(left, size)
        rules = [self._text(part, right, size) for part in self._rules]
        first = [*figures, *on_left]
        ways = [([*first, *pictured], rules)]
        if _height(rules) > max(room, _height(ways[0][0])):
            moved = [self._text(part, left, size) for part in self._rules]
            ways += [([*first, *pictured, *moved[:n]], rules[n:]) for n in range(1, len(rules))]
        elif _height(ways[0][0]) > room:
            on_right, last = self._movable(right, size), len(on_left) - 1
            order = [last, 0, *(range(last - 1, 0, -1) if is_crowded else ())]
            for going in (order[:n] for n in range(len(order) + 1)):
                first = [*figures, *(piece for n, piece in enumerate(on_left) if n not in going)]
                second = [*(on_right[n] for n in sorted(going)), *rules]
                ways += [([*first, *pictured], second), (first, [*second, *pictured])]
        heights = [max(map(_height, way)) for way in ways]
        enough = max(room, min(heights) + _WORTH_MOVING * size if not room else min(heights))
        height, best = next(pair for pair in zip(heights, ways, strict=True) if pair[0] <= enough)
        with_picture = next((column for column in best if pictured and pictured[0] in column), best[0])
        share = round((left + GUTTER / 2) * 100 / self.width, 2)
        return LaidSheet(tuple(map(_blocks, best)), height, height - _height(with_picture), share)

    def picture_width(self, in_halves: bool) -> float:
        return (self.width - GUTTER) * _LEFT if in_halves and self.width >= _NARROWEST_HALVES else self.width

    def _text(self, part: Measured, width: float, size: float) -> _Piece:
        return _Piece(*part.lay(width, size))

    def _figures(self, width: float, size: float) -> list[_Piece]:
        """Return the main stat lines and the values. What fits no boxes prints plainly."""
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
        return pieces

    def _movable(self, width: float, size: float) -> list[_Piece]:
        """Return what may change column: the tracks as one piece, each table, and the loadout as one piece."""
        tracks = []
        for track in self.sheet.tracks:
            laid = LaidTrack(track, tuple(is_unbroken(line, self.metrics, width, size) for line in track.lines))
            tracks.append(_Piece([laid], track_height(track, self.metrics, width, size)))
        loadout = [self._text(part, width, size) for part in self._loadout]
        first, last = (_Piece(_blocks(pieces), _height(pieces)) for pieces in (tracks, loadout))
        return [first, *self._tables(width, size), last]

    def _tables(self, width: float, size: float) -> list[_Piece]:
        pairs = zip(self.sheet.tables, self._gear.fit(width, size, self.page_height), strict=True)
        return [
            _Piece([fitted], fitted.height) if fitted else self._text(self._measured(plain_table(table)), width, size)
            for table, fitted in pairs
        ]
