"""Finds the cards and sheets of one language that must be printed again."""

from __future__ import annotations

from dataclasses import dataclass, fields, is_dataclass, replace

from refgen.documents import ArmyPack, Card, Deck, Sheet
from refgen.documents.catalogue import Request, documents_of, entries_of
from refgen.documents.edition import Edition
from refgen.loading.translations.lock import bare
from refgen.text import Element

_UNSAID = ("stale", "changed", "sheet")  # marks, and a datasheet, which says the same as its card's parts


@dataclass(frozen=True)
class Reprint:
    """The cards of one deck to swap.

    `deck` wants only the cards that are new or changed; `added` has the ids of the new ones.
    """

    deck: Deck
    added: frozenset[str]
    dropped: tuple[Card, ...]


def reprints(old: Edition, new: Edition) -> list[Reprint]:
    was, now = (_documents(edition, "rule_cards", "datacards") for edition in (old, new))
    found = []
    for id_, deck in (was | now).items():
        before, after = (_cards(side.get(id_)) for side in (was, now))
        cards = frozenset(key for key, card in after.items() if not says_the_same(before.get(key), card))
        dropped = tuple(card for key, card in before.items() if key not in after)
        if isinstance(deck, Deck) and (cards or dropped):
            found.append(Reprint(replace(deck, only=cards), frozenset(after.keys() - before.keys()), dropped))
    return found


def changed_sheets(old: Edition, new: Edition) -> list[Sheet | ArmyPack]:
    was, now = (_documents(edition, "sheet", "army") for edition in (old, new))

    def parts(sheet: object) -> object:
        if isinstance(sheet, ArmyPack):
            return sheet.summary, sheet.deck
        return tuple(part for block in sheet.blocks for part in block.parts) if isinstance(sheet, Sheet) else None

    sheets = {id_: sheet for id_, sheet in now.items() if isinstance(sheet, Sheet | ArmyPack)}
    return [sheet for id_, sheet in sheets.items() if not says_the_same(parts(was.get(id_)), parts(sheet))]


def _documents(edition: Edition, *kinds: str) -> dict[str, object]:
    ids = [id_ for id_, entry in entries_of(edition.game).items() if entry.kind in kinds]
    return {document.id: document for document in documents_of(edition, Request(only=ids))}


def _cards(deck: object) -> dict[str, Card]:
    return {card.id: card for card in deck.cards} if isinstance(deck, Deck) else {}


def says_the_same(old: object, new: object) -> bool:
    """Return whether two parts of documents print the same words."""
    return old == new or _words(old) == _words(new)


def _words(part: object) -> object:
    """What prints, apart from marks, from how the source was wrapped, and from which words were placeholders."""
    if isinstance(part, tuple):
        pieces: list[object] = []
        for piece in _unwrapped(part):
            pieces.append(f"{pieces.pop()}{piece}" if isinstance(piece, str) and _ends_in_text(pieces) else piece)
        return tuple(map(_words, pieces))
    if is_dataclass(part):
        return tuple(
            _words(tuple((one,) for one in value) if field.name in ("heads", "keywords") else value)
            for field in fields(part)
            for value in [getattr(part, field.name)]
            if field.compare and field.name not in _UNSAID
        )
    return bare(part) if isinstance(part, str) else part


def _ends_in_text(pieces: list[object]) -> bool:
    return bool(pieces) and isinstance(pieces[-1], str)


def _unwrapped(pieces: tuple[object, ...]) -> list[object]:
    return [
        inner
        for piece in pieces
        for inner in (piece.children if isinstance(piece, Element) and piece.tag == "value" else [piece])
    ]
