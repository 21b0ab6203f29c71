"""Collects a document's layout jobs into its PDF, and plans the PNG images that are made from it."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from refgen.diagnostics import Diagnostic, Problem, has_errors
from refgen.documents import Card, Title
from refgen.pipeline.output import OutputFile, file_of
from refgen.pipeline.output_record import Owner
from refgen.pipeline.plans import DeckPlan, Plan
from refgen.pipeline.scheduler import Scheduler
from refgen.printing.jobs import CardsJob, ImageJob, PdfJob
from refgen.printing.pdf.assembly import assemble
from refgen.printing.pdf.card_side import CardSide
from refgen.printing.pdf.imposition import Press, impose

_CARD_DPI, _PAGE_DPI = 300, 150
_CARDS_ON_DECK_SHEET = 70


class ImagePlan(NamedTuple):
    """A job that makes PNG images, and their names. With no names, they are numbered as pages."""

    job: ImageJob
    owner: Owner
    names: list[str] | None = None


@dataclass
class Printed:
    """A document's PDF files, the images still to be made of it, and the diagnostics."""

    files: list[OutputFile] = field(default_factory=list)
    images: list[ImagePlan] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)


class _PaperCard(NamedTuple):
    """One piece of cardboard. A card that is continued takes several, whose ids are numbered."""

    id: str
    front: CardSide
    back: CardSide | None


def pdf_files(plan: Plan, formats: Collection[str], scheduler: Scheduler) -> Printed:
    """Wait for a plan's jobs, and return what they come to."""
    if plan.pages:
        return _print_pages(plan, plan.pages, formats, scheduler)
    if plan.cards:
        return _print_deck(plan, plan.cards, formats, scheduler)
    return Printed()


def image_files(plan: ImagePlan, scheduler: Scheduler) -> tuple[list[OutputFile], list[Diagnostic]]:
    """Wait for some images, and return them as files."""
    images, problems = scheduler.files(plan.job)
    names = plan.names or [f"{plan.owner.document}/page-{n:02}.png" for n in range(1, len(images) + 1)]
    return [file_of(plan.owner, f"png/{name}", image) for name, image in zip(names, images, strict=False)], problems


def _print_pages(plan: Plan, job: PdfJob, formats: Collection[str], scheduler: Scheduler) -> Printed:
    pdfs, problems = scheduler.files(job)
    printed = Printed(problems=problems)
    for pdf in pdfs:
        if "pdf" in formats:
            printed.files.append(file_of(plan.owner("pdf"), f"{plan.document.id}.pdf", pdf))
        if "png" in formats:
            printed.images.append(ImagePlan(ImageJob(pdf, _PAGE_DPI), plan.owner("png")))
    return printed


def _print_deck(plan: Plan, deck: DeckPlan, formats: Collection[str], scheduler: Scheduler) -> Printed:
    cards, problems = _paper_cards(deck, scheduler)
    printed = Printed(problems=problems)
    if has_errors(problems):
        return printed
    if "pdf" in formats:
        try:
            pdf = _imposed(deck, [(card.front, card.back) for card in cards], deck.press, scheduler.shared)
        except Problem as problem:
            return Printed(problems=[*problems, problem.diagnostic])
        printed.files.append(file_of(plan.owner("pdf"), f"{plan.document.id}.pdf", pdf))
    if deck.calibration:
        pdfs, problems = scheduler.files(deck.calibration)
        printed.files += [file_of(plan.owner("pdf", "calibration"), "calibration.pdf", pdf) for pdf in pdfs]
        printed.problems += problems
    if "png" in formats:
        printed.images += _deck_images(deck, cards, plan.owner("png"), scheduler.shared)
    return printed


def _paper_cards(plan: DeckPlan, scheduler: Scheduler) -> tuple[list[_PaperCard], list[Diagnostic]]:
    """Pair each front with its back. Where one language takes more sides, plain backs make up the other."""
    cards = plan.fronts.cards
    fronts, problems = scheduler.card_sides(plan.fronts)
    backs: list[list[CardSide]] = [[] for _ in cards]
    if plan.reverse:
        backs, more = scheduler.card_sides(plan.reverse)
        problems += more
    if has_errors(problems):
        return [], problems
    if plan.reverse and len(backs) != len(fronts):  # only one language has a glossary
        cards += plan.reverse.cards[len(cards) :]
        fronts, backs = [*fronts, []][: len(cards)], [*backs, []][: len(cards)]

    uneven = []
    if plan.press.backs != "none":
        uneven = [n for n in range(len(cards)) if len(fronts[n]) != len(backs[n])]
    names = tuple(Card("", Title(cards[n].title.name), (), cards[n].band, colour=cards[n].colour) for n in uneven)
    laid, more = scheduler.card_sides(CardsJob(plan.fronts.style, names, backs=True))
    problems += more
    if has_errors(problems):
        return [], problems
    plain = {n: sides[0] for n, sides in zip(uneven, laid, strict=True)}

    found = []
    for n, card in enumerate(cards):
        pairs = list(itertools.zip_longest(fronts[n], backs[n]))
        for number, (front, back) in enumerate(pairs, 1):
            id_ = (card.id or "glossary") + (f"-{number}" if len(pairs) > 1 else "")
            found.append(_PaperCard(id_, front or plain[n], back or plain.get(n)))
    return found, problems


def _imposed(
    plan: DeckPlan, cards: list[tuple[CardSide, CardSide | None]], press: Press, shared: Mapping[str, bytes]
) -> bytes:
    imprint = plan.deck.imprint
    title = f"{imprint.game} – {plan.deck.title}"
    return assemble(impose(cards, plan.card, press), plan.card, shared, title, imprint.language)


def _deck_images(
    plan: DeckPlan, cards: list[_PaperCard], owner: Owner, shared: Mapping[str, bytes]
) -> Iterator[ImagePlan]:
    """Plan an image of each card at its cut size, and deck sheets for Tabletop Simulator."""
    from refgen.printing.pdf.rasters import deck_grid

    for number, start in enumerate(range(0, len(cards), _CARDS_ON_DECK_SHEET), 1):
        batch = cards[start : start + _CARDS_ON_DECK_SHEET]
        fronts, backs = [card.front for card in batch], [card.back for card in batch if card.back]
        for suffix, sides in (("", fronts), ("-back", backs)):
            if not sides:
                continue
            pdf = _imposed(plan, [(side, None) for side in sides], Press(None, marks=False), shared)
            names = [f"{owner.document}/{n:03}-{card.id[:60]}{suffix}.png" for n, card in enumerate(batch, start + 1)]
            columns, rows = deck_grid(len(sides))
            yield ImagePlan(ImageJob(pdf, _CARD_DPI), owner, names)
            yield ImagePlan(
                ImageJob(pdf, None), owner, [f"{owner.document}-deck-{number}-{columns}x{rows}{suffix}.png"]
            )
