"""The pieces of work that a worker process does. Each depends on its fields alone, so they also key the cache."""

from __future__ import annotations

from dataclasses import dataclass, field

from refgen.diagnostics import Diagnostic
from refgen.documents import Card, Handbook, Imprint, Sheet
from refgen.html.look import Look
from refgen.model.paper import Size
from refgen.printing.fit.cards import DeckStyle
from refgen.printing.pdf import card_side as faces


@dataclass
class Done:
    """`shared` holds, by digest, the fonts and images that card faces refer to."""

    results: list[bytes] = field(default_factory=list)
    shared: dict[str, bytes] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)


@dataclass(frozen=True)
class CardsJob:
    """Gives each card's packed faces."""

    style: DeckStyle
    cards: tuple[Card, ...]
    backs: bool = False

    def run(self, done: Done) -> None:
        from refgen.printing.weasy.card_layout import lay_backs, lay_cards

        laid = (lay_backs if self.backs else lay_cards)(self.style, self.cards, done.shared)
        done.results += map(faces.pack, laid)


@dataclass(frozen=True)
class PdfJob:
    """Gives a whole PDF. An Imprint stands for the calibration page in its language."""

    document: Sheet | Handbook | Imprint
    look: Look
    paper: Size

    def run(self, done: Done) -> None:
        from refgen.printing.fit.handbook import calibration_page, handbook_css, handbook_html
        from refgen.printing.weasy.sheet_layout import lay_sheet
        from refgen.printing.weasy.typesetter import typesetter_for

        document, look, paper = self.document, self.look, self.paper
        if isinstance(document, Sheet):
            pdf = lay_sheet(document, look, paper)
        elif isinstance(document, Handbook):
            html, css = handbook_html(document, look, paper), handbook_css(document, look, paper, paged=True)
            pdf = (
                typesetter_for(look)
                .lay_out(html, css, [card.picture for card in document.units])
                .write_pdf(pdf_tags=True)
            )
        else:
            pdf = typesetter_for(look).lay_out(*calibration_page(document, look, paper)).write_pdf()
        done.results.append(pdf)


@dataclass(frozen=True)
class ImageJob:
    """Gives a PNG of each page of a PDF or, with no `dpi`, one deck sheet of them all."""

    pdf: bytes
    dpi: int | None

    def run(self, done: Done) -> None:
        from refgen.printing.pdf.rasters import deck_image, page_images

        done.results += page_images(self.pdf, self.dpi) if self.dpi else [deck_image(self.pdf)]


Job = CardsJob | PdfJob | ImageJob
