"""Chooses a card's type size, and gives its HTML."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property

from refgen.documents import Card, Entry, Imprint, Prose
from refgen.html.look import PT_PER_MM, SMALLEST_TYPE, CardFormat, Look
from refgen.html.templates import templates_for
from refgen.printing.fit.footers import shortened_footer
from refgen.printing.fit.metrics import Metrics, metrics_for
from refgen.printing.fit.parts import Laid, Measured, largest, legend

STEP = 0.25
RUNNING_HEAD = 7.5  # millimetres kept for the name on a further card
_SMALL = 6.5  # the type of bands and keywords on a poker card
_TITLE = 15.0  # and of its name
_STAT_LINE = 10.0  # the first stat line aims at this however small the text is
_MOST_WHEN_CONTINUED = 8.5


@dataclass(frozen=True)
class DeckStyle:
    """What all the cards of a deck share."""

    look: Look
    imprint: Imprint
    format: CardFormat

    def css(self, paged: bool, continued: bool = False, **more: object) -> str:
        """Return the deck's CSS. `paged` is for one card to a PDF page; otherwise cards flow in a browser."""
        context = {"format": self.format, "head": RUNNING_HEAD, "small": self.small, "paged": paged}
        context |= {
            "continued": continued,
            "footer": self.footer,
            "foot": self.foot,
            "footer_width": round(self.width - 21, 1),
            **more,
        }
        return templates_for(self.look).style("cards", self.imprint.language, **context)

    @cached_property
    def footer(self) -> str:
        """The game's name and version, in at most three lines."""
        return shortened_footer(self.imprint, self._metrics, 2.4 * self._footer_room)

    @cached_property
    def foot(self) -> float:
        """The millimetres kept for the footer."""
        return round(3.7 + 2.5 * self._metrics.span(self.footer).lines(self._footer_room - 0.5), 1)

    @property
    def _footer_room(self) -> float:
        """The width left for the footer beside the "2/3" of a continued card, in ems."""
        return self.width / SMALLEST_TYPE - 3.5

    @property
    def _metrics(self) -> Metrics:
        return metrics_for(templates_for(self.look), self.imprint.language)

    @property
    def small(self) -> float:
        return round(max(SMALLEST_TYPE, _SMALL * self.format.scale**0.6), 1)

    @property
    def width(self) -> float:
        """The width of a card's text, in points."""
        return (self.format.size.width - 2 * self.format.padding) * PT_PER_MM


@dataclass(frozen=True, slots=True)
class LaidCard:
    """What the card template is given. Sizes are in points. `drop` lowers a short text towards the middle."""

    card: Card
    parts: tuple[Laid, ...]
    size: float
    title_size: float
    title_leading: float
    picture_height: float
    drop: float
    legend: str
    running_head: str


class CardFitter:
    """Predicts how tall one card is at each type size."""

    def __init__(self, card: Card, style: DeckStyle):
        self.card, self.style = card, style
        self.metrics = metrics_for(templates_for(style.look), style.imprint.language)
        self.legend = legend(style.imprint, card.parts, card.title)
        self.room = (style.format.size.height - style.foot) * PT_PER_MM
        self.parts = [Measured(part, self.metrics, self.room - self._head_height) for part in card.parts]
        self.is_prose = all(isinstance(part, Prose) for part in card.parts) and not card.picture
        self._laid: dict[float, tuple[LaidCard, float]] = {}

    @cached_property
    def title_size(self) -> float:
        """The name's type size: the largest that keeps it on one line, or else one that breaks no word."""
        text = self.card.title.name
        if self.legend:
            text += "  "  # room for a mark
        name, full = self.metrics.span(text, True), _TITLE * self.style.format.scale
        one_line = self.style.width / (name.width + 0.2)
        size = (
            one_line
            if one_line >= full * 0.8
            else min(full * 0.8, self.style.width / (name.word + 0.2), one_line * 2.6)
        )
        return max(8.0, math.floor(min(size, full) * 2) / 2)

    @cached_property
    def _title_lines(self) -> int:
        return self.metrics.span(self.card.title.name, True).lines(self.style.width / self.title_size)

    @property
    def title_leading(self) -> float:
        """The name's line height. It is the same for all one-line names, so that a deck's bands are equally deep."""
        size = _TITLE * self.style.format.scale if self._title_lines == 1 else self.title_size
        return round(size * (self.metrics.leading - 0.08), 2)

    def lay(self, size: float) -> tuple[LaidCard, float]:
        """The card at this size, and its height."""
        if size not in self._laid:
            card, width, laid = self.card, self.style.width, list[Laid]()
            picture = min(width / card.picture.aspect, self.room * min(0.3, size / 30)) if card.picture else 0
            height = self._head_height + picture + (4 if picture else 0)
            main = next((part for part in self.parts if part.fitter), None)
            parts = []  # for a game's template that prints the card's own parts
            for part in self.parts:
                pieces, tall = part.lay(width, size, max(1.4, _STAT_LINE / size) if part is main else 1.1)
                laid += pieces
                parts.append(pieces[0] if isinstance(pieces[0], Entry | Prose) else part.part)
                height += tall
            drop = round(max(0, self.room - height - 3 * size) * 0.38, 1) if self.is_prose else 0
            head = self.metrics.shortened(card.title.name, width / 8 - 1, bold=True)
            self._laid[size] = (
                LaidCard(
                    replace(card, parts=tuple(parts)),
                    tuple(laid),
                    size,
                    self.title_size,
                    self.title_leading,
                    round(picture, 1),
                    drop,
                    self.legend,
                    head,
                ),
                height,
            )
        return self._laid[size]

    @cached_property
    def _head_height(self) -> float:
        card, metrics, small, width = self.card, self.metrics, self.style.small, self.style.width
        height = (self.style.format.padding - 0.6 + 1.8 + 2.2) * PT_PER_MM
        height += self.title_leading * self._title_lines
        lines = [
            f"{card.band.upper()} {card.points}".strip(),
            card.title.second,
            " · ".join(card.keywords).upper(),
            self.legend,
        ]
        return height + sum(
            metrics.span(line, True).lines(width / small / 1.05) * small * metrics.leading + 2 for line in lines if line
        )

    def first_size(self) -> float | None:
        """The size that should just fit one card; None if even the smallest clearly will not."""
        word = max((span.word + indent for part in self.parts for span, indent in part.paragraphs), default=0)
        most = (14.5 if self.is_prose else 11) * self.style.format.scale
        most = min(most, max(9, self.style.width / (word + 0.5)))
        tabled = [part for part in self.parts if part.text_tables]
        if tabled and most > 9:  # a text should not dwarf its table
            most = largest(9, most, STEP, lambda size: all(part.fits(self.style.width, size) for part in tabled))
        size = largest(SMALLEST_TYPE, most, STEP, lambda size: self.lay(size)[1] <= self.room * 0.985)
        return None if self.lay(size)[1] > self.room * 1.15 else size

    def continued_size(self) -> float:
        """Return the largest type size that takes no more cards than the smallest would."""
        further = (self.room - RUNNING_HEAD * PT_PER_MM) * 0.95
        cards = max(1, math.ceil((self.lay(SMALLEST_TYPE)[1] - self.room * 0.95) / further))
        return largest(
            SMALLEST_TYPE,
            _MOST_WHEN_CONTINUED,
            STEP,
            lambda size: self.lay(size)[1] <= self.room * 0.9 + cards * further * 0.95,
        )


def cards_html(style: DeckStyle, cards: list[LaidCard], backs: bool = False, **page: object) -> str:
    """Return a deck's HTML. With no `page` context, that is the bare pages for WeasyPrint."""
    context = {"css": "", "title": "", "paged": True, "continued": False, "assets": "refgen:", **page}
    return templates_for(style.look).render(
        "print/cards.html", cards=cards, imprint=style.imprint, backs=backs, **context
    )
