"""Every released id, site address, output file and route of `serve` is still there."""

import http.client
import re
from contextlib import closing

import pdfs
import pytest
from command_line import ROOT

import refgen as api

BUNDLED = ["general_darmee", "savage_skirmish", "warhammer_8th"]
SECTIONS = [
    "chapters", "terms", "roles", "facts", "values", "rules", "examples", "profile_types", "profiles", "units",
    "documents",
]  # fmt: skip
# The names of assets, and how many pages a document has.
MAY_CHANGE = re.compile(r"/assets/|/page-(?!01)")


def ids_of(game):
    """Yield every id that a question, a house rule or a translation can name."""
    yield from (f"languages.{code}" for code in game.languages)
    for section in SECTIONS:
        for id_, entry in getattr(game, section).items():
            yield f"{section}.{id_}"
            for key in ("choices", "stats"):
                yield from (f"{section}.{id_}.{key}.{inner}" for inner in getattr(entry, key, ()))
    for id_, rule in game.rules.items():
        if rule.param:
            yield f"rules.{id_}.param.{rule.param.id}"
            yield from (f"rules.{id_}.param.choices.{choice}" for choice in rule.param.choices)


@pytest.mark.parametrize("game", BUNDLED)
def test_ids_of_a_bundled_game(assert_kept, game):
    assert_kept(f"ids/{game}", list(ids_of(api.load(ROOT / "content" / game))))


@pytest.mark.parametrize("game", BUNDLED)
def test_site_addresses_of_a_bundled_game(built, assert_kept, game):
    for language in ("en", "ru", "ja"):
        site = built / game / language / "site"
        assert_kept(f"addresses/{game}", [path.relative_to(site).as_posix() for path in site.rglob("*.html")])


@pytest.mark.pdf
def test_output_layout(refgen, watchtower, tmp_path, assert_kept):
    formats = ("--to", "pdf,html,site,png", "--backs", "duplex", "--paper", "a5", "--card", "a7")
    done = refgen("build", watchtower, "--lang", "en", *formats, cwd=tmp_path)
    assert done.status == 0, done.text
    club = tmp_path / "club"
    club.mkdir()
    (club / "game.yaml").write_text(
        "game: {format: 1, name: Club, languages: [en], extends: ../watchtower}\nunits: {riders: {points: 70}}"
    )
    assert refgen("build", club, "--only", "changes", cwd=tmp_path).status == 0
    assert refgen("diff", watchtower, club, "-o", "pack", "--lang", "en", cwd=tmp_path).status == 0
    files = [f"{out}/{name}" for out in ("output", "pack") for name in pdfs.tree(tmp_path / out)]
    assert_kept("output_files", [name for name in files if not MAY_CHANGE.search(name)])


@pytest.mark.pdf
def test_routes_of_serve(serve, watchtower, pins):
    port = serve(watchtower).port
    assert pins("serve_routes")
    for line in pins("serve_routes"):
        method, path, status, kind = line.split()
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request(method, path)
            response = connection.getresponse()
            assert (response.status, response.headers.get_content_type()) == (int(status), kind), line
