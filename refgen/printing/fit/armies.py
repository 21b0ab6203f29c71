"""The army pack's HTML, and the type sizes at which to try it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from refgen.documents import ArmyPack, Card, Datasheet, Deck, Part, Prose
from refgen.html.look import PT_PER_MM, SMALLEST_TYPE, CardFormat, Look
from refgen.html.templates import templates_for
from refgen.model.paper import CARDS, Size
from refgen.printing.fit.datasheets import DatasheetFitter, LaidPicture, LaidSheet
from refgen.printing.fit.decks import designed, least_cards
from refgen.printing.fit.footers import page_foot
from refgen.printing.fit.metrics import metrics_for
from refgen.printing.fit.parts import Laid, Measured, footnotes

SIZES = (8.0, 7.5, 7.0, 6.5, SMALLEST_TYPE)
_MARGIN, _GUTTER, _DECK_MARGIN = 10.0, 4.0, 5.0  # millimetres
_COLUMN = 62  # millimetres that a column of the glossary should have
_LARGE = 13.0  # the main stats
_PICTURE = 64.0  # points
_HEAD = 6.0  # ems for a datasheet's name and keywords


@dataclass(frozen=True, slots=True)
class LaidUnit:
    """One datasheet of a pack. It `is_long` if even the smallest type does not keep it to a page."""

    card: Card
    sheet: LaidSheet
    size: float
    is_long: bool


class ArmyFitter:
    def __init__(self, pack: ArmyPack, look: Look, paper: Size):
        self.pack, self.look, self.paper, self.templates = pack, look, paper, templates_for(look)
        self.metrics = metrics_for(self.templates, pack.imprint.language)
        self.margin = min(_MARGIN, min(paper) / 14)
        parts = [*pack.summary.rules, *pack.glossary, *(part for card in pack.units for part in card.parts)]
        notes = footnotes(pack.imprint, parts, pack.summary.title, *(card.title for card in pack.units))
        self.foot = page_foot(pack.imprint, notes, self.metrics, paper.width - 2 * self.margin, self.margin, 6.5)
        self.width = (paper.width - 2 * self.margin) * PT_PER_MM
        self.height = (paper.height - self.margin - self.foot.height) * PT_PER_MM
        self.columns = max(1, int((paper.width - 2 * self.margin + _GUTTER) // _COLUMN))

    @cached_property
    def most_pages(self) -> int:
        """The sheets of this paper that the army's datacards would take, in their usual size."""
        pack, card = self.pack, CARDS["jumbo"]
        deck = Deck("", "", pack.imprint, "datacards", pack.deck, rule_texts="auto")
        room = [side - 2 * _DECK_MARGIN for side in self.paper]
        on_a_sheet = max((room[0] // one) * (room[1] // other) for one, other in (card, card[::-1]))
        return math.ceil(least_cards(designed(deck, self.look, CardFormat(card))) / max(1, on_a_sheet))

    @cached_property
    def _fitters(self) -> list[DatasheetFitter]:
        sheets = (card.sheet or Datasheet() for card in self.pack.units)
        return [
            DatasheetFitter(one, self.pack.imprint, self.metrics, self.width, self.height, _LARGE) for one in sheets
        ]

    def css(self, paged: bool) -> str:
        context = {"paper": self.paper, "margin": round(self.margin, 1), "gutter": _GUTTER, "paged": paged}
        context |= {"foot": round(self.foot.height, 1), "footer": self.foot.footer, "notes": self.foot.notes}
        return self.templates.style("army", self.pack.imprint.language, "datacard", **context)

    def html(self, size: float, css: str = "", assets: str = "refgen:") -> str:
        pack, column = self.pack, (self.width + _GUTTER * PT_PER_MM) / self.columns - _GUTTER * PT_PER_MM
        return self.templates.render(
            "print/army.html",
            pack=pack,
            imprint=pack.imprint,
            title=f"{pack.imprint.game} – {pack.summary.title.name}",
            css=css,
            assets=assets,
            size=size,
            columns=self.columns,
            notes=self._laid([Prose(pack.summary.notes)] if pack.summary.notes else [], self.width, size),
            rules=self._laid([*pack.summary.rules], column, size),
            glossary=self._laid([*pack.glossary], column, size),
            units=[self._unit(card, fitter, size) for card, fitter in zip(pack.units, self._fitters, strict=True)],
        )

    def _laid(self, parts: list[Part], width: float, size: float) -> list[Laid]:
        return [laid for part in parts for laid in Measured(part, self.metrics, self.height).lay(width, size)[0]]

    def _unit(self, card: Card, fitter: DatasheetFitter, size: float) -> LaidUnit:
        """Lay out a datasheet at its natural height, in smaller type if it would be taller than a page."""
        picture = None
        if card.picture:
            picture = LaidPicture(
                card.picture, round(min(_PICTURE, fitter.picture_width(True) / card.picture.aspect), 1)
            )
        for own in [one for one in SIZES if one <= size]:
            sheet = fitter.in_two_columns(own, picture, 0, is_crowded=own < size)
            if sheet.height + _HEAD * own <= self.height * 0.95:
                break
        return LaidUnit(card, sheet, own, sheet.height + _HEAD * own > self.height)
