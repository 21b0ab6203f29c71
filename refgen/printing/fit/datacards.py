"""Chooses a datacard's type size from the few that its deck has."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cached_property

from refgen.documents import Card, Datasheet
from refgen.html.look import PT_PER_MM, SMALLEST_TYPE
from refgen.html.templates import templates_for
from refgen.printing.fit.cards import CardFitter, DeckStyle, LaidCard
from refgen.printing.fit.datasheets import DatasheetFitter, LaidPicture, LaidSheet, run_together

_LARGE = 12.2  # the main stats on a poker card
_LEAST_PICTURE, _MOST_PICTURE = 0.17, 0.4  # of a card's height; in two columns, half as much again
READABLE = 7.0  # the least size before a card gives up the texts of common rules, and that of a glossary
SMALL = (READABLE + SMALLEST_TYPE) / 2


def fitter_for(card: Card, style: DeckStyle) -> CardFitter:
    return DatacardFitter(card, card.sheet, style) if card.sheet else CardFitter(card, style)


class DatacardFitter(CardFitter):
    """Predicts how tall one datacard is at each type size."""

    def __init__(self, card: Card, sheet: Datasheet, style: DeckStyle):
        super().__init__(card, style)
        self.in_halves = style.format.size.width > style.format.size.height
        self.body_room = self.room * 1.01 - self._head_height  # predictions run about 2% over
        self._large = round(_LARGE * style.format.scale)
        self.body = DatasheetFitter(sheet, style.imprint, self.metrics, style.width, self.body_room, self._large)
        self._sheets: dict[float, LaidSheet] = {}

    @cached_property
    def _tight_body(self) -> DatasheetFitter:
        """The datasheet as it is set in small type: with lines closer, boxes lower, and its loadout run together."""
        style, large, sheet = self.style, round(self._large * 0.85), run_together(self.body.sheet)
        return DatasheetFitter(sheet, style.imprint, self.metrics.tight, style.width, self.body_room, large)

    @cached_property
    def _keywords_height(self) -> float:
        size, keywords = self.style.keyword_size, self.metrics.span(" · ".join(self.card.keywords), True)
        lines = keywords.lines(self.style.width / size)
        return lines * size * self.metrics.leading + 0.6 * PT_PER_MM if self.card.keywords else 0

    def fits(self, size: float) -> bool:
        """Whether it should go on one card, with no word broken that the smallest type would keep whole."""
        word = self.body.longest_word + 0.3
        return self._sheet(size).height <= self.body_room and not word * SMALLEST_TYPE <= self.style.width < word * size

    def first_size(self) -> float | None:
        smallest = self.style.sizes[-1]
        could_fit = self._sheet(smallest).height <= self.body_room * 1.15
        return next((size for size in self.style.sizes if self.fits(size)), smallest if could_fit else None)

    def smaller(self, size: float, attempt: int) -> float | None:
        """Return the deck's next size. If the prediction was wrong even at its last, any smaller one saves a card."""
        return next((one for one in (*self.style.sizes, SMALL, SMALLEST_TYPE) if one < size), None)

    def continued(self) -> LaidCard:
        """Return the card in one column, which reads on from card to card. A glossary stays in readable type."""
        sizes = self.style.sizes
        if not self.card.id:
            sizes = tuple(size for size in sizes if size >= READABLE)
        size = next(size for size in sizes if self._continued_cards(size) <= self._continued_cards(sizes[-1]))
        return self._laid_card(size, self._body(size).in_one_column(size, self._picture(0)))

    def cards_at(self, size: float) -> int:
        """Return how many cards it should take."""
        return 1 if self.fits(size) else self._continued_cards(size)

    def _continued_cards(self, size: float) -> int:
        return 1 + self.further_cards(self._body(size).in_one_column(size, self._picture(0)).height + self._head_height)

    def least_cards(self, size: float) -> int:
        """Return how many cards it takes at the least, however the prediction errs."""
        return math.ceil((self._sheet(size).height * 0.88 + self._head_height) / self.room)

    def height_at(self, size: float) -> float:
        return self._sheet(size).height

    def lay(self, size: float) -> tuple[LaidCard, float]:
        sheet = self._sheet(size)
        if self.card.picture and size == self.first_size():  # the picture takes the room that is left
            sheet = self._arranged(size, self._picture(max(0, self.body_room * 0.94 - sheet.height + sheet.spare)))
        return self._laid_card(size, sheet), sheet.height + self._head_height

    def _laid_card(self, size: float, sheet: LaidSheet) -> LaidCard:
        # A game's own card template may print the card's plain parts instead.
        laid = super().lay(size)[0] if templates_for(self.style.look).has_own else self.frame(size)
        return replace(laid, sheet=sheet, is_tight=size < READABLE)

    def _body(self, size: float) -> DatasheetFitter:
        return self._tight_body if size < READABLE else self.body

    def _sheet(self, size: float) -> LaidSheet:
        if size not in self._sheets:
            self._sheets[size] = self._arranged(size, self._picture(0))
        return self._sheets[size]

    def _picture(self, more: float) -> LaidPicture | None:
        """Return the unit's picture, `more` points taller than it must be."""
        picture, share = self.card.picture, self.room * (1.5 if self.in_halves else 1)
        if not picture:
            return None
        whole = self.body.picture_width(self.in_halves) / picture.aspect
        return LaidPicture(picture, round(min(whole, share * _LEAST_PICTURE + more, share * _MOST_PICTURE), 1))

    def _arranged(self, size: float, picture: LaidPicture | None) -> LaidSheet:
        """Return the datasheet in the card's own layout, which gives way only to save a card."""
        body, is_last = self._body(size), size == SMALLEST_TYPE
        if not self.in_halves:
            return body.in_one_column(size, picture)
        halves = body.in_two_columns(size, picture, self.body_room, is_crowded=is_last)
        if is_last and halves.height > self.body_room:
            return min(halves, body.in_one_column(size, picture), key=lambda sheet: sheet.height)
        return halves
