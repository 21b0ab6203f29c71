"""The printed documents that a build puts beside the site."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from urllib.parse import quote

from refgen.documents.catalogue import Request, army_for, documents_of, entries_of
from refgen.documents.edition import Edition
from refgen.site.data import Download


def downloads(edition: Edition, formats: Collection[str], request: Request) -> Iterator[Download]:
    kinds = [kind for kind in ("pdf", "html") if kind in formats]
    if not kinds:
        return
    for id_, title in _titles(edition, request):
        yield Download(title, tuple((kind, f"../{quote(id_)}.{kind}") for kind in kinds))


def _titles(edition: Edition, request: Request) -> Iterator[tuple[str, str]]:
    """Yield the id and title of each document. One is put together only if it might turn out to be empty."""
    game = edition.game
    has_blanks = 0 in [*(rule.copies for rule in game.rules.values()), *(unit.copies for unit in game.units.values())]
    for id_, entry in entries_of(game).items():
        doubtful = entry.kind == "changes" or ((has_blanks or id_ in game.documents) and entry.kind.endswith("cards"))
        if not request.wants(id_) or (entry.kind == "army" and not army_for(game, entry, request)):
            continue
        if doubtful or request.units is not None or request.army:
            yield from ((one.id, one.title) for one in documents_of(edition, replace(request, only=[id_])))
        else:
            yield id_, edition.wording.say(entry.name) or edition.locale.say(entry.kind)
