"""The printed documents that a build puts beside the site."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from urllib.parse import quote

from refgen.documents.catalogue import documents_of, entries_of, is_wanted
from refgen.documents.edition import Edition
from refgen.site.data import Download


def downloads(
    edition: Edition, formats: Collection[str], only: Collection[str] | None, units: Collection[str] | None
) -> Iterator[Download]:
    kinds = [kind for kind in ("pdf", "html") if kind in formats]
    if not kinds:
        return
    for id_, title in _titles(edition, only, units):
        yield Download(title, tuple((kind, f"../{quote(id_)}.{kind}") for kind in kinds))


def _titles(edition: Edition, only: Collection[str] | None, units: Collection[str] | None) -> Iterator[tuple[str, str]]:
    """Yield the id and title of each document. One is put together only if it might turn out to be empty."""
    for id_, entry in entries_of(edition.game).items():
        doubtful = entry.kind == "changes" or (id_ in edition.game.documents and entry.kind.endswith("cards"))
        if not is_wanted(id_, only, units):
            continue
        if doubtful or units is not None:
            yield from ((document.id, document.title) for document in documents_of(edition, [id_], units))
        else:
            yield id_, edition.wording.say(entry.name) or edition.locale.say(entry.kind)
