"""The web handbook and the front page, as files of the output folder."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from refgen.calculators.plans import refusals
from refgen.diagnostics import Problem
from refgen.documents.edition import Edition
from refgen.fonts import Font
from refgen.html.look import Look
from refgen.html.templates import templates_for
from refgen.pipeline.cache import key_of
from refgen.pipeline.calculators import plans_for
from refgen.pipeline.options import Options
from refgen.pipeline.output import Output
from refgen.pipeline.plans import File
from refgen.pipeline.scheduler import Scheduler, placed
from refgen.site import charts
from refgen.site.addresses import address_of_link
from refgen.site.data import Download
from refgen.site.downloads import downloads
from refgen.site.fonts import fitted
from refgen.site.front_page import Listing, front_page
from refgen.site.pages import site_of
from refgen.site.presets import presets
from refgen.site.scripts import offline_script
from refgen.site.search import records
from refgen.site.writer import Setting, SiteWriter
from refgen.text import Locale


def site_files(edition: Edition, look: Look, options: Options, scheduler: Scheduler) -> Iterable[File]:
    try:
        files = _site(edition, replace(look, theme=options.theme or look.theme), options, scheduler)
    except Problem as problem:
        scheduler.problems.append(placed(problem.diagnostic, edition.game.place))
        return []
    return [(f"site/{name}", data, "site/site") for name, data in files.items()]


def _site(edition: Edition, look: Look, options: Options, scheduler: Scheduler) -> dict[str, bytes]:
    game, templates = edition.game, templates_for(look)
    plans = plans_for(edition.program, scheduler)
    scheduler.problems += refusals(game, plans)
    site = site_of(edition, plans)
    setting = Setting(
        [(code, Locale(code).name) for code in game.languages if code in (options.lang or game.languages)],
        list(downloads(edition, options.formats, options.only, options.units)),
        edition.locale.say,
        partial(charts.percent, edition.wording),
        partial(address_of_link, game),
    )

    def font(font: Font, characters: str, room: int) -> bytes:
        key = key_of("site font", font, look.stamp, characters, room)
        return scheduler.remembered([key], lambda _: fitted(font, characters, room))[0]

    files = SiteWriter(site, setting, templates).files(list(records(edition, site)), presets(edition), font)
    files |= {f"assets/{name}": image for name, image in scheduler.pictures(unit.card for unit in site.units).items()}
    return files | {"offline.js": offline_script(templates, files).encode()}


def add_front_page(output: Output) -> list[Path]:
    """It lists all that the folder holds, from this build and from earlier ones."""
    found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in sorted(output.record["files"]):
        game, language, rest = (*name.split("/", 2), "", "")[:3]
        listed = rest == "site/index.html" or ("/" not in rest and rest.endswith((".pdf", ".html")))
        if listed and (output.folder / name).is_file():
            found[game][language].append(rest)
    games = [list(_listings(game, languages, output.record["titles"])) for game, languages in found.items()]
    codes = [listing.language for listings in games for listing in listings]
    language = "en" if "en" in codes or not codes else codes[0]
    title = next(e.title for e in games[0] if e.language == language) if len(games) == 1 else ""
    page = front_page(games, language, title or Locale(language).say("site_all_games"))
    output.add("index.html", page.encode(), "front")
    return output.commit()


def _listings(game: str, languages: Mapping[str, list[str]], titles: Mapping[str, str]) -> Iterator[Listing]:
    usual = ("sheet", "rule_cards", "datacards", "handbook")
    for language, names in languages.items():
        home, documents = f"{game}/{language}", defaultdict[str, list[tuple[str, str]]](list)
        for name in (name for name in reversed(names) if "/" not in name):
            id_, _, kind = name.rpartition(".")
            documents[id_].append((kind, quote(f"{home}/{name}", errors="surrogateescape")))
        order = sorted(documents, key=lambda id_: (usual.index(id_) if id_ in usual else len(usual), id_))
        locale = Locale(language)
        known = {"calibration": locale.say("calibration")}
        yield Listing(
            language,
            titles.get(f"languages/{language}/name", language),
            titles.get(home, game),
            quote(f"{home}/site/index.html", errors="surrogateescape") if "site/index.html" in names else "",
            titles.get(f"languages/{language}/read", locale.say("site_read")),
            [Download(titles.get(f"{home}/{id_}", known.get(id_, id_)), tuple(documents[id_])) for id_ in order],
        )
