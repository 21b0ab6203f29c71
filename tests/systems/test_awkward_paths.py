"""Folders and files whose names mean something in a URL or in XML, or are not UTF-8."""

import io
import json
import os
import re
from pathlib import PureWindowsPath
from urllib.parse import quote, urljoin

import pdfs
import pypdfium2
import pytest
from PIL import Image

from refgen import fonts
from refgen.html.game_styles import address_from

NOT_UTF_8 = os.fsdecode("Иван".encode("cp1251"))
NAMES = pytest.mark.parametrize("name", ["Game #2", "C: 50%41 R&D? [Иван]", NOT_UTF_8], ids=["hash", "signs", "bytes"])
GAME = "rules: {aim: {name: Aim, text: %s}}\nunits: {u: {name: Unit, image: art/unit.png}}\n"
CARD = '{%% extends "refgen/print/card.html" %%}{%% block content %%}{{ super() }}%s{%% endblock %%}'
GARAMOND = fonts.regular("Noto Sans").path.parent.parent / "EB Garamond/EBGaramond-Bold.ttf"
RED, LIME, BLUE, MAGENTA = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)


def png(colour):
    out = io.BytesIO()
    Image.new("RGB", (30, 20), colour).save(out, "PNG")
    return out.getvalue()


def colours(pdf):
    image = pypdfium2.PdfDocument(pdf.read_bytes())[0].render(scale=1).to_pil().convert("RGB")
    return {colour for _, colour in image.getcolors(10**6)}


@pytest.mark.pdf
@NAMES
def test_a_game_prints_whatever_its_folders_are_called(refgen_process, write_game, tmp_path, name):
    files = {
        "art/unit.png": png(RED),
        "art/x.png": png(LIME),
        "art/y.png": png(BLUE),
        "art/z.png": png(MAGENTA),
        f"fonts/{name}.ttf": GARAMOND.read_bytes(),
        f"{name}.yaml": "values: {reach: {is: 3}}",
        "style.css": "h1 { font-family: 'EB Garamond'; background: url(art/y.png) }",
        "templates/print/card.html": CARD % '<img src="art/x.png"><img src="{{ asset("art/z.png") }}">',
    }
    game, home = write_game(GAME % "One", f"{name}/{name}", files), tmp_path / name
    environment = {"TMPDIR": str(home), "REFGEN_CACHE": str(home / "cache")}
    flags = ("-o", home / "out", "--only", "datacards", "--to", "pdf,html,site", "--format", "json")
    done = refgen_process("build", game, *flags, env=environment)
    assert done.status == 0 and "\\ud" not in done.out, done.text
    pdf = home / "out" / name / "en/datacards.pdf"
    assert {RED, LIME, BLUE, MAGENTA} <= colours(pdf) and (home / "cache/cache.sqlite").exists()
    (tmp_path / "plain.pdf").write_bytes(pdf.read_bytes())
    assert any("Garamond" in font for font in pdfs.fonts(tmp_path / "plain.pdf"))
    links = re.findall(r'href="([^"]+/en/[^"]+)"', (home / "out/index.html").read_text(encoding="utf-8"))
    assert len(links) == 3 and all(link.startswith(f"{quote(os.fsencode(name))}/en/") for link in links)


def test_every_command_takes_names_that_are_not_utf_8(refgen, tmp_path):
    (tmp_path / f"{NOT_UTF_8}.csv").write_text("Name,M,WS\nSpear,4,3\n")
    game, out = NOT_UTF_8, f"{NOT_UTF_8} out"
    for command in (
        ("init", game),
        ("build", game, "-o", out, "--to", "html"),
        ("import", f"{NOT_UTF_8}.csv", "-o", game, "--format", "json"),
        ("build", game, "-o", out, "--to", "html", "--format", "json"),
        *(("check", game, "--format", format_) for format_ in ("text", "json", "github", "junit")),
        ("translate", game, "--po", "de", "--accept"),
        ("diff", game, game, "-o", f"{game} pack", "--to", "html"),
    ):
        done = refgen(*command, cwd=tmp_path)
        assert done.status == 0 and done.text.encode(), done.text
    assert f"{game}/en/sheet.html" in json.loads((tmp_path / out / ".refgen.json").read_bytes())["files"]
    done = refgen("ask", game, "1", f"unit={NOT_UTF_8}", cwd=tmp_path)
    assert done.status == 2 and "not in UTF-8" in done.text


@pytest.mark.parametrize("folder", [NOT_UTF_8, "Game #2"], ids=["folder", "file"])
def test_serve_follows_names_that_are_not_utf_8(write_game, serve, folder):
    game = write_game(GAME % "One", folder, {"art/unit.png": png(RED)})
    served, page = serve(game), f"/{quote(os.fsencode(folder))}/en/sheet.html"
    for words in ("Second", "Third"):
        (game / f"{NOT_UTF_8}.yaml").write_text(f"rules: {{more: {{name: More, text: {words}}}}}")
        while words.encode() not in served.get(page)[1]:
            assert "error" not in served.until("Built in")


@pytest.mark.pdf
@pytest.mark.parametrize("file", ["a #1.png", "why?.png", "50%41.png", "Щит.png"])
def test_an_image_may_be_named_as_it_is_or_as_a_url(refgen, write_game, tmp_path, file):
    for number, name in enumerate((file, quote(file))):
        card = CARD % f'<img src="b/{name}"><img src="{{{{ asset("c/{name}") }}}}">'
        files = {"art/unit.png": png("white"), f"a/{file}": png(RED), f"b/{file}": png(LIME), f"c/{file}": png(BLUE)}
        files |= {"style.css": f'h1 {{ background: url("a/{name}") }}', "templates/print/card.html": card}
        game = write_game(GAME % "One", f"game{number}", files)
        done = refgen("build", game, "-o", tmp_path / "out", "--only", "datacards", "--strict")
        assert done.status == 0, done.text
        assert {RED, LIME, BLUE} <= colours(tmp_path / "out" / game.name / "en/datacards.pdf")
        html = (tmp_path / "out" / game.name / "en/datacards.html").read_text(encoding="utf-8")
        assert html.count("data:image/png") == 3


@pytest.mark.parametrize("folder", [r"C:\Games\Game #2", r"d:\Иван\50%41", r"\\club\share\Game #2"])
def test_on_windows_an_address_is_taken_from_the_games_folder(folder):
    base = PureWindowsPath(folder).as_uri()
    for address in ("art/x.png", "../base/a%20b.png", "art/x.svg#part"):
        assert address_from(base, urljoin(f"{base}/", address)) == address
    assert address_from(base, "file:///E:/x.png").startswith(("../../", "file:"))
    assert address_from(base, "file://other/share/x.png") == "file://other/share/x.png"
