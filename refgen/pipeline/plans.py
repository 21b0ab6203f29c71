"""From documents to the files of the output folder."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from refgen.diagnostics import Place, Problem
from refgen.documents import Card, Deck, Handbook, Printable, Sheet, Title
from refgen.html.look import CardFormat, Look
from refgen.model import Game
from refgen.pipeline.cache import key_of
from refgen.pipeline.options import Options
from refgen.pipeline.scheduler import Failed, Scheduler, placed
from refgen.printing import browser_pages
from refgen.printing.fit.cards import DeckStyle
from refgen.printing.jobs import ImageJob, PdfJob
from refgen.printing.pdf.assembly import assemble
from refgen.printing.pdf.card_side import CardSide
from refgen.printing.pdf.imposition import Press, impose

# A file's path from its language's folder, its content, and its document and format.
File = tuple[str, bytes, str]
# A card's id, its front, and its back if it has one.
_Sided = tuple[str, CardSide, CardSide | None]
_CARD_DPI, _PAGE_DPI = 300, 150
_DECK_SHEET = 70


class Printer:
    """Prints one game. `start` sets the workers going; the function that it returns gives the files."""

    def __init__(self, game: Game, look: Look, options: Options, scheduler: Scheduler):
        self.game, self.look, self.options, self.scheduler = game, look, options, scheduler
        self.formats = options.formats

    def start(self, document: Printable) -> Callable[[], Iterator[File]]:
        entry = self.game.documents.get(document.id)
        place = entry.place if entry else self.game.place
        look = replace(self.look, theme=self.options.theme or document.layout.theme or "default")
        makers: list[Callable[[], Iterable[File]]] = []
        if "html" in self.formats:
            makers.append(lambda: self._html(document, look))
        if "pdf" in self.formats or "png" in self.formats:
            makers.append(
                self._deck(document, look, place) if isinstance(document, Deck) else self._pages(document, look, place)
            )

        def finish() -> Iterator[File]:
            for make in makers:
                try:
                    yield from make()
                except Problem as problem:
                    self.scheduler.problems.append(placed(problem.diagnostic, place))
                except Failed:
                    continue

        return finish

    def _html(self, document: Printable, look: Look) -> Iterator[File]:
        paper, part = self.options.paper_for(document), f"{document.id}/html"
        if isinstance(document, Deck):
            style = DeckStyle(look, document.imprint, CardFormat(self.options.card_for(document).size))
            deck, cards = key_of(style, "html"), document.cards
            ready = self.scheduler.remembered(
                [key_of(deck, card) for card in cards], lambda n: browser_pages.card_html(style, cards[n]).encode()
            )
            page = browser_pages.deck_page(document, style, paper, [one.decode() for one in ready]).encode()
        else:
            key, cards = key_of(document, look, paper, "html"), document.units if isinstance(document, Handbook) else ()
            (page,) = self.scheduler.remembered([key], lambda _: browser_pages.page(document, look, paper).encode())
        yield f"{document.id}.html", page, part
        for name, image in self.scheduler.pictures(cards).items():
            yield browser_pages.ASSETS + name, image, "assets/html"

    def _pages(self, document: Sheet | Handbook, look: Look, place: Place) -> Callable[[], Iterator[File]]:
        wait = self.scheduler.whole(PdfJob(document, look, self.options.paper_for(document)), place)

        def finish() -> Iterator[File]:
            (pdf,), id_ = wait(), document.id
            if "pdf" in self.formats:
                yield f"{id_}.pdf", pdf, f"{id_}/pdf"
            if "png" in self.formats:
                pages = self.scheduler.whole(ImageJob(pdf, _PAGE_DPI), place)()
                yield from ((f"png/{id_}/page-{n:02}.png", image, f"{id_}/png") for n, image in enumerate(pages, 1))

        return finish

    def _deck(self, deck: Deck, look: Look, place: Place) -> Callable[[], Iterator[File]]:
        card, press = self.options.card_for(deck), self.options.press_for(deck)
        sides = self._sides(deck, DeckStyle(look, deck.imprint, card), press.backs != "none", place)
        duplex = press.backs == "duplex" and press.paper
        calibration = (
            self.scheduler.whole(PdfJob(deck.imprint, look, duplex), place)
            if duplex and "pdf" in self.formats
            else None
        )

        def finish() -> Iterator[File]:
            cards = sides()
            if "pdf" in self.formats:
                yield (
                    f"{deck.id}.pdf",
                    self._imposed(deck, [(front, back) for _, front, back in cards], card, press),
                    f"{deck.id}/pdf",
                )
            if calibration and "calibration" not in self.game.documents:
                yield "calibration.pdf", calibration()[0], "calibration/pdf"
            if "png" in self.formats:
                yield from ((name, image, f"{deck.id}/png") for name, image in self._images(deck, cards, card, place))

        return finish

    def _imposed(
        self, deck: Deck, cards: list[tuple[CardSide, CardSide | None]], card: CardFormat, press: Press
    ) -> bytes:
        title = f"{deck.imprint.game} – {deck.title}"
        return assemble(impose(cards, card, press), card, self.scheduler.shared, title, deck.imprint.language)

    def _sides(self, deck: Deck, style: DeckStyle, backed: bool, place: Place) -> Callable[[], list[_Sided]]:
        """The second language goes on the backs. Where one language needs more cards, plain backs make up the other."""
        fronts = self.scheduler.cards(style, deck.cards, place)
        reverse = deck.reverse if backed else None
        others = (
            self.scheduler.cards(replace(style, imprint=reverse.imprint), reverse.cards, place) if reverse else None
        )

        def finish() -> list[_Sided]:
            pairs = list(zip(fronts(), others() if others else itertools.repeat([]), strict=False))
            uneven = [n for n, (front, back) in enumerate(pairs) if backed and len(front) != len(back)]
            names = [
                Card("", Title(deck.cards[n].title.name), (), deck.cards[n].band, colour=deck.cards[n].colour)
                for n in uneven
            ]
            plain = {
                n: each[0]
                for n, each in zip(uneven, self.scheduler.cards(style, names, place, backs=True)(), strict=True)
            }
            return [
                (card.id if max(map(len, pair)) == 1 else f"{card.id}-{part}", front or plain[n], back or plain.get(n))
                for n, (card, pair) in enumerate(zip(deck.cards, pairs, strict=True))
                for part, (front, back) in enumerate(itertools.zip_longest(*pair), 1)
            ]

        return finish

    def _images(self, deck: Deck, cards: list[_Sided], card: CardFormat, place: Place) -> Iterator[tuple[str, bytes]]:
        """Each card at its cut size, and deck sheets for Tabletop Simulator."""
        from refgen.printing.pdf.rasters import deck_grid

        waits = []
        for number, start in enumerate(range(0, len(cards), _DECK_SHEET), 1):
            batch = cards[start : start + _DECK_SHEET]
            for suffix, faces in (("", [one[1] for one in batch]), ("-back", [one[2] for one in batch if one[2]])):
                if faces:
                    pdf = self._imposed(deck, [(face, None) for face in faces], card, Press(None, marks=False))
                    names = [
                        f"png/{deck.id}/{n:03}-{one[0][:60]}{suffix}.png" for n, one in enumerate(batch, start + 1)
                    ]
                    sheet = "png/{}-deck-{}-{}x{}{}.png".format(deck.id, number, *deck_grid(len(faces)), suffix)
                    waits += [
                        (names, self.scheduler.whole(ImageJob(pdf, _CARD_DPI), place)),
                        ([sheet], self.scheduler.whole(ImageJob(pdf, None), place)),
                    ]
        while waits:
            names, wait = waits.pop(0)
            yield from zip(names, wait(), strict=True)
