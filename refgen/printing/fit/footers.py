"""Shortens the line at the foot of a card or page to the room that there is."""

from __future__ import annotations

from dataclasses import dataclass

from refgen.documents import Imprint
from refgen.html.look import PT_PER_MM
from refgen.printing.fit.metrics import Metrics

_CLEAR = 3.2  # millimetres of a margin that a footer leaves free, above and below together
_MOST_LINES_OF_NOTES = 4


def shortened_footer(imprint: Imprint, metrics: Metrics, room: float) -> str:
    """Return the game's name and version in `room` ems. The name gives way first, down to a third of the room."""
    version = imprint.footer[len(imprint.game) :]
    version = metrics.shortened(version, max(room * 2 / 3, room - metrics.width(imprint.game)))
    return metrics.shortened(imprint.game, room - metrics.width(version)) + version


@dataclass(frozen=True)
class PageFoot:
    """What the foot of a sheet's or handbook's page says, and the millimetres that it takes."""

    footer: str
    notes: str
    height: float


def page_foot(imprint: Imprint, notes: str, metrics: Metrics, width: float, margin: float, size: float) -> PageFoot:
    """Fit a footer and its notes, in type of `size` points, to a page's text `width` and bottom `margin` in mm.

    The notes explain marks in the rules, so the margin grows to hold them.
    """
    room = width * PT_PER_MM / size - 4  # beside the page's number
    line = size * 1.45 / PT_PER_MM
    notes = metrics.shortened(notes, _MOST_LINES_OF_NOTES * room * 0.8)

    def lines_of(footer: str) -> int:
        return metrics.span(" · ".join(filter(None, (footer, notes)))).lines(room)

    least = shortened_footer(imprint, metrics, room)
    lines = max(lines_of(least), int((margin - _CLEAR) / line))
    longer = (shortened_footer(imprint, metrics, room * halves / 2) for halves in range(2 * lines, 2, -1))
    footer = next((one for one in longer if lines_of(one) <= lines), least)
    return PageFoot(footer, notes, max(margin, round(lines * line + _CLEAR, 1)))
