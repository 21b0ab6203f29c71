"""Decides how a document is printed, and which jobs that takes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from refgen.diagnostics import Place
from refgen.documents import Deck, Printable
from refgen.html.look import CardFormat, Look
from refgen.model import Game
from refgen.model.paper import Size
from refgen.pipeline.options import Options
from refgen.pipeline.output_record import Owner
from refgen.printing.fit.decks import DesignedDeck, designed
from refgen.printing.jobs import CardsJob, Job, PdfJob
from refgen.printing.pdf.imposition import Press


@dataclass(frozen=True)
class DeckPlan:
    """How a deck is printed. `reverse` is the deck in the second language, which goes on the backs."""

    deck: Deck
    card: CardFormat
    press: Press
    fronts: CardsJob
    reverse: CardsJob | None
    calibration: PdfJob | None


@dataclass(frozen=True)
class Plan:
    """How one document is printed. `place` is where the game asks for it.

    A deck has its `design`. Unless only HTML is wanted, it also has `cards`, and any other document has `pages`.
    """

    game: str
    document: Printable
    place: Place
    look: Look
    paper: Size
    pages: PdfJob | None = None
    cards: DeckPlan | None = None
    design: DesignedDeck | None = None

    @property
    def jobs(self) -> list[Job]:
        jobs: list[Job | None] = [self.pages]
        if self.cards:
            jobs += [self.cards.fronts, self.cards.reverse, self.cards.calibration]
        return [job for job in jobs if job]

    def owner(self, format_: str, document: str = "") -> Owner:
        """Return the owner of this document's files in one format, or of another document's beside it."""
        return Owner(self.game, self.document.imprint.language, document or self.document.id, format_)


def plan_document(game: Game, document: Printable, look: Look, options: Options) -> Plan:
    """Return a document's plan. The options win over its entry in the game.

    Raises a Problem if the game's theme fails.
    """
    entry = game.documents.get(document.id)
    look = replace(look, theme=options.theme or document.layout.theme or "default")
    plan = Plan(game.id, document, entry.place if entry else game.place, look, options.paper_for(document))
    design = designed(document, look, options.card_for(document)) if isinstance(document, Deck) else None
    if "pdf" not in options.formats and "png" not in options.formats:
        return replace(plan, design=design)
    if not isinstance(document, Deck):
        return replace(plan, pages=PdfJob(document, look, plan.paper))
    assert design
    return replace(plan, design=design, cards=_plan_deck(game, document, design, options))


def _plan_deck(game: Game, deck: Deck, design: DesignedDeck, options: Options) -> DeckPlan:
    look, card, press = design.style.look, design.style.format, options.press_for(deck)
    reverse = calibration = None
    if deck.reverse and press.backs != "none":
        backs = designed(deck.reverse, look, card)
        reverse = CardsJob(backs.style, backs.cards)
    if press.backs == "duplex" and press.paper and "pdf" in options.formats and "calibration" not in game.documents:
        calibration = PdfJob(deck.imprint, look, press.paper)
    return DeckPlan(deck, card, press, CardsJob(design.style, design.cards), reverse, calibration)
