"""Fits a datacard's boxes to a width: the large ones for stats and values, and the small ones to tick."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from refgen.documents import PrintedTable, PrintedTrack, Title
from refgen.documents.data import TrackLine
from refgen.html.look import SMALLEST_TYPE
from refgen.printing.fit.metrics import Metrics
from refgen.printing.fit.tables import evened

# print/datacard.css has the same.
_LEADING = 1.15
_EDGES = 2.6  # points across a box that hold no type
_AIR = 0.5  # ems more beside a long figure
_TICK, _TICK_GAP = 9.4, 7.0  # points across a box to tick, and between two models' rows
_SHRINK = 0.62  # the least that figures shrink to before their row is split
_FURTHER_LINES = 0.75  # the size of the figures of a unit's further models
_MOST_VALUES = 5  # in a row
_LABEL_LINES = 2.2  # that a value's name should keep to


@dataclass(frozen=True, slots=True)
class BoxRow:
    """One row of large boxes. Sizes and `height` are in points, `widths` in percent.

    `name` and `words` print above it, and `notes` below. A further model's row has no `heads` of its own.
    """

    heads: tuple[str, ...]
    cells: tuple[str, ...]
    widths: tuple[float, ...]
    size: float
    head_size: float
    height: float
    name: Title | None = None
    words: tuple[tuple[str, str], ...] = ()
    notes: tuple[tuple[str, str], ...] = ()
    is_worked_out: bool = False


@dataclass(frozen=True, slots=True)
class _Span:
    """The columns that share a row, with their widths and type sizes in points."""

    columns: tuple[int, ...]
    widths: tuple[float, ...]
    size: float
    head_size: float


def stat_boxes(table: PrintedTable, metrics: Metrics, width: float, size: float, large: float) -> list[BoxRow] | None:
    """Return the rows of a unit's main stat lines, with figures up to `large`. None if a word would not fit a box."""
    columns = [n for n, head in enumerate(table.heads) if head]
    cells = [[cell.text for cell in row.cells] for row in table.rows]
    spans = _spans(table.heads, cells, columns, metrics, width, large)
    if not spans:
        return None
    rows = []
    for n, row in enumerate(table.rows):
        own = []
        for span in spans:
            figures = max(size, min(span.size, large * _FURTHER_LINES)) if n else span.size
            heads = table.heads if not n or len(spans) > 1 else ()
            own.append(_row(heads, cells[n], replace(span, size=min(figures, span.size)), metrics, size))
        name = row.head if table.named_rows else None
        above = [f"{row.head.marked} {row.head.second}"] if name else []
        above += [f"{head} {text}" for head, text in row.aside]
        own[0] = replace(
            own[0], name=name, words=row.aside, height=own[0].height + _height(above, metrics, width, size)
        )
        below = sum(
            _height([head, line], metrics, width, size) for head, text in row.notes for line in text.split("\n")
        )
        own[-1] = replace(own[-1], notes=row.notes, height=own[-1].height + below)
        rows += own
    return rows


def value_boxes(
    values: Sequence[tuple[str, str]], metrics: Metrics, width: float, size: float, large: float
) -> list[BoxRow] | None:
    """Return the rows of the values that the engine worked out. None if a word would not fit a box."""
    heads, cells = [name for name, _ in values], [text for _, text in values]
    count = math.ceil(len(values) / _MOST_VALUES)
    rows = []
    for n in range(count):
        columns = range(math.ceil(len(values) * n / count), math.ceil(len(values) * (n + 1) / count))
        spans = _spans(heads, [cells], list(columns), metrics, width, large * _FURTHER_LINES, least=size)
        if not spans:
            return None
        rows += [replace(_row(heads, cells, span, metrics, size), is_worked_out=True) for span in spans]
    return rows


def track_height(track: PrintedTrack, metrics: Metrics, width: float, size: float) -> float:
    """Return the height of a track. One model's boxes stay on one line if they can."""
    pieces = [metrics.width(track.title.name, True) * size + _TICK_GAP]
    for line in track.lines:
        label, row = _label_width(line, metrics, size), len(line.marks) * _TICK + (_TICK_GAP if line.marks[1:] else 2.5)
        if is_unbroken(line, metrics, width, size):
            pieces += [label + row, *[row] * (line.rows - 1)]
        else:
            pieces += [label, *[*[_TICK] * len(line.marks), _TICK_GAP] * line.rows]
    pieces += [_TICK + metrics.width(f" {numbers} {text}") * size + _TICK_GAP for _, numbers, text in track.marks]
    lines, used = 1, 0.0
    for piece in pieces:
        if used and used + piece > width:
            lines, used = lines + 1, 0
        lines, used = lines + int(piece // width), used + piece % width
    return lines * max(_TICK + 2.4, size * metrics.leading) + metrics.gap * size


def is_unbroken(line: TrackLine, metrics: Metrics, width: float, size: float) -> bool:
    """Return whether one model's boxes fit on one line, with their label."""
    return _label_width(line, metrics, size) + len(line.marks) * _TICK + _TICK_GAP <= width


def _label_width(line: TrackLine, metrics: Metrics, size: float) -> float:
    return metrics.width(f"{line.label} ") * size if line.label else 0


def _height(words: Sequence[str], metrics: Metrics, width: float, size: float) -> float:
    return (
        metrics.span("  ".join(words), True).lines(width / size) * size * metrics.leading + 0.1 * size if words else 0
    )


def _row(heads: Sequence[str], cells: Sequence[str], span: _Span, metrics: Metrics, size: float) -> BoxRow:
    def height(texts: tuple[str, ...], at: float) -> float:
        rooms = ((one - _EDGES + 0.6) / at for one in span.widths)
        return (
            max(metrics.span(text, True).lines(room) for text, room in zip(texts, rooms, strict=True)) * at * _LEADING
        )

    labels = tuple(heads[n] for n in span.columns) if heads else ()
    figures = tuple(cells[n] for n in span.columns)
    tall = (
        height(figures, span.size) + 3.6 + metrics.gap * size + (height(labels, span.head_size) + 2.4 if labels else 0)
    )
    percents = tuple(round(one * 100 / sum(span.widths), 2) for one in span.widths)
    return BoxRow(labels, figures, percents, span.size, span.head_size, tall)


def _spans(
    heads: Sequence[str],
    rows: list[list[str]],
    columns: list[int],
    metrics: Metrics,
    width: float,
    large: float,
    least: float = 0,
) -> list[_Span] | None:
    """Put columns in one row with the largest type that fits, or else halve them."""
    if not columns:
        return None
    labels = [metrics.span(heads[n], True) for n in columns]
    label_widths = [max(label.word, label.width / _LABEL_LINES) for label in labels]
    texts = [[metrics.span(row[n], True) for row in rows] for n in columns]
    whole = [max(text.width + (_AIR if text.width > 2 else 0) for text in column) for column in texts]
    least = least or max(SMALLEST_TYPE, large * _SHRINK)
    for size in (large - step / 2 for step in range(max(0, int((large - least) * 2)) + 1)):
        for head_size in dict.fromkeys([max(SMALLEST_TYPE, min(7.0, round(large * 0.6, 1))), SMALLEST_TYPE]):
            needs = [max(a * head_size, b * size) + _EDGES for a, b in zip(label_widths, whole, strict=True)]
            if sum(needs) <= width:
                return [_Span(tuple(columns), tuple(evened(needs, width, False)), round(size, 2), head_size)]
    if len(columns) == 1:
        fits = max(labels[0].word * SMALLEST_TYPE, *(text.word * least for text in texts[0])) + _EDGES <= width
        return [_Span(tuple(columns), (width,), round(least, 2), SMALLEST_TYPE)] if fits else None
    middle = (len(columns) + 1) // 2
    one, other = (
        _spans(heads, rows, half, metrics, width, large, least) for half in (columns[:middle], columns[middle:])
    )
    if not one or not other:
        return None
    return [replace(span, size=min(each.size for each in (*one, *other))) for span in (*one, *other)]
