"""Writes the output folder's front page, which lists what this build and earlier ones put there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from urllib.parse import quote

from refgen.documents import Printable
from refgen.documents.edition import Edition
from refgen.pipeline.output import Output, OutputFile
from refgen.pipeline.output_record import Owner
from refgen.site.data import Download
from refgen.site.front_page import Listing, front_page
from refgen.text import Locale

_USUAL_ORDER = ("sheet", "rule_cards", "datacards", "army", "handbook")


def titles_of(editions: Iterable[Edition], documents: Iterable[Printable], game: str) -> dict[str, str]:
    """Return the words that the front page needs of one game, to be kept in the output folder's record."""
    titles = {f"{game}/{document.imprint.language}/{document.id}": document.title for document in documents}
    for edition in editions:
        titles[f"{game}/{edition.language}"] = edition.imprint.footer
        titles[f"languages/{edition.language}/name"] = edition.locale.name
        titles[f"languages/{edition.language}/read"] = edition.locale.say("site_read")
    return titles


def add_front_page(output: Output) -> None:
    """Add `index.html` to the commit, made from the output folder's record."""
    found: dict[str, dict[str, dict[Owner, str]]] = defaultdict(lambda: defaultdict(dict))
    for path, (_, owner) in sorted(output.written.items()):
        name = "site/index.html" if owner.format == "site" else f"{owner.document}.{owner.format}"
        if path == f"{owner.game}/{owner.language}/{name}" and output.will_have(path):
            found[owner.game][owner.language][owner] = quote(path, errors="surrogateescape")
    games = [
        [_listing(game, language, addresses, output.titles) for language, addresses in languages.items()]
        for game, languages in found.items()
    ]
    codes = [listing.language for listings in games for listing in listings]
    language = "en" if "en" in codes or not codes else codes[0]
    title = next(one.title for one in games[0] if one.language == language) if len(games) == 1 else ""
    page = front_page(games, language, title or Locale(language).say("site_all_games"))
    output.stage([OutputFile("index.html", page.encode(), Owner("front"))])
    output.accept()


def _listing(game: str, language: str, addresses: Mapping[Owner, str], titles: Mapping[str, str]) -> Listing:
    site, documents = "", defaultdict[str, list[tuple[str, str]]](list)
    for owner, address in reversed(list(addresses.items())):  # PDF before HTML
        if owner.format == "site":
            site = address
        else:
            documents[owner.document].append((owner.format, address))
    order = [id_ for id_ in _USUAL_ORDER if id_ in documents] + sorted(documents.keys() - set(_USUAL_ORDER))
    locale, home = Locale(language), f"{game}/{language}"
    known = {"calibration": locale.say("calibration")}
    return Listing(
        language=language,
        language_name=titles.get(f"languages/{language}/name", language),
        title=titles.get(home, game),
        site=site,
        site_name=titles.get(f"languages/{language}/read", locale.say("site_read")),
        downloads=[Download(titles.get(f"{home}/{id_}", known.get(id_, id_)), tuple(documents[id_])) for id_ in order],
    )
