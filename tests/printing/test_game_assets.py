import http.server
import io
import threading

import pdfs
import pypdfium2
import pytest
from PIL import Image

from refgen import fonts

CARDS = ("--only", "datacards", "--to", "pdf,html")


def png(colour="red", size=(300, 200)):
    out = io.BytesIO()
    Image.new("RGBA", size, colour).save(out, "PNG")
    return out.getvalue()


def army(image=None, **more):
    return pdfs.game(
        units={f"u{n}": {"name": f"Unit {n}", **({"image": image} if image else {})} for n in range(3)}, **more
    )


def colours(pdf):
    return {
        colour for _, colour in pypdfium2.PdfDocument(pdf)[0].render(scale=1).to_pil().convert("RGB").getcolors(10**6)
    }


@pytest.mark.pdf
def test_a_picture_prints_and_is_stored_once(build, write_game):
    folder = write_game(army("art/a b.png"), files={"art/a b.png": png()})
    out = build(folder, "--to", "pdf,html", "--strict") / "en"
    assert (255, 0, 0) in colours(out / "datacards.pdf")
    assert (out / "datacards.pdf").read_bytes().count(b"/DeviceRGB") == 1
    (asset,) = out.glob("assets/*.png")
    assert f'src="assets/{asset.name}"' in (out / "datacards.html").read_text(encoding="utf-8")
    (folder / "art/a b.png").write_bytes(png("blue"))
    assert (0, 0, 255) in colours(build(folder, "--to", "pdf,html") / "en/datacards.pdf")
    assert not asset.exists()


@pytest.mark.pdf
def test_an_svg_with_gradients_and_opacity_prints(build, write_game):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20">
        <linearGradient id="g"><stop stop-color="#0f0"/>
        <stop offset=".5" stop-color="#0f0"/><stop offset="1" stop-color="#00f" stop-opacity=".2"/></linearGradient>
        <rect width="30" height="20" fill="url(#g)"/><g opacity=".5"><text y="10" font-size="5">Flag</text></g></svg>"""
    pdf = build(write_game(army("a.svg"), files={"a.svg": svg}), *CARDS, "--strict") / "en/datacards.pdf"
    assert (0, 255, 0) in colours(pdf) and pdfs.text(pdf).count("Flag") == 3


@pytest.mark.pdf
def test_accent_css_fonts_and_templates_are_the_games_to_change(build, write_game):
    card = """{% extends "refgen/print/card.html" %}
        {% block content %}{{ super() }}<p>Motto</p><img src="{{ asset("logo.png") }}">{% endblock %}"""
    files = {
        "style.css": "@import 'more/type.css'; .card p { color: #ff00ff; font-size: 30pt }",
        "more/type.css": "h1 { font-family: 'EB Garamond' } .kicker, h1 { background: url(../logo.png) }",
        "logo.png": png("lime", (20, 20)),
        "fonts/own.ttf": (
            fonts.regular("Noto Sans").path.parent.parent / "EB Garamond/EBGaramond-Bold.ttf"
        ).read_bytes(),
        "templates/print/card.html": card,
    }
    folder = write_game(army(game={"accent": "#004080"}), files=files)
    out = build(folder, *CARDS, "--strict") / "en"
    assert {(0, 64, 128), (255, 0, 255), (0, 255, 0)} <= colours(out / "datacards.pdf")
    assert "Motto" in pdfs.text(out / "datacards.pdf") and any(
        "Garamond" in font for font in pdfs.fonts(out / "datacards.pdf")
    )
    assert "EB Garamond" in (out / "datacards.html").read_text(encoding="utf-8")
    (folder / "templates/print/card.html").write_text(card.replace("Motto", "Creed"))
    assert "Creed" in pdfs.text(build(folder, *CARDS) / "en/datacards.pdf")


@pytest.mark.pdf
def test_a_weasyprint_warning_surfaces_every_time(refgen, write_game, tmp_path):
    folder = write_game(army(), files={"style.css": "h1 { colour: red }"})
    for strict in ((), (), ("--strict",)):
        done = refgen("build", folder, "-o", tmp_path / "out", *CARDS, "--format", "json", *strict)
        assert done.codes("warning") == ["layout"] and done.status == len(strict)


@pytest.mark.pdf
@pytest.mark.parametrize(
    "template",
    [
        "{{ laid.__class__.__mro__ }}",
        "{{ nothing }}",
        "{% if %}",
        "{% include '../../secret.txt' %}",
        "{{ 'x' * 10**10 }}",
        "{{ asset('../secret.txt') }}",
    ],
)
def test_a_template_is_sandboxed_and_its_faults_have_a_place(refused, write_game, tmp_path, template):
    (tmp_path / "secret.txt").write_text("secret")
    (found,) = refused(write_game(army(), files={"templates/print/card.html": f"\n{template}"}), *CARDS)
    assert found["file"].endswith("templates/print/card.html") and found["line"] == 2


@pytest.mark.pdf
@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}x{% endfor %}{% endfor %}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    ],
)
def test_a_template_that_would_never_end_is_stopped(refused, write_game, template):
    (found,) = refused(write_game(army(), files={"templates/print/card.html": f"\n{template}"}), *CARDS)
    assert (found["code"], found["line"]) == ("limit", 2) and "200,000" in found["message"]


def test_loops_in_a_game_s_template_work_as_usual(refgen, write_game, tmp_path):
    template = "{% for x in 'abc' if x != 'b' %}{{ x }}{{ loop.index }}/{{ loop.length }};{% endfor %}"
    game = write_game(army(), files={"templates/print/card.html": template})
    assert refgen("build", game, "-o", tmp_path / "out", "--only", "datacards", "--to", "html").status == 0
    assert "a1/2;c2/2;" in (tmp_path / "out/game/en/datacards.html").read_text(encoding="utf-8")


@pytest.fixture
def listener():
    """A server of our own, which must never be asked for anything."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/a.png"
        server.shutdown()
    assert not asked


@pytest.mark.pdf
@pytest.mark.parametrize("address", ["../outside.png", "%2e%2e/outside.png", "ABSOLUTE", "link.png", "SERVER"])
@pytest.mark.parametrize("way", ["image", "css", "import", "template", "svg"])
def test_nothing_outside_the_game_is_read(refused, write_game, tmp_path, listener, way, address):
    (tmp_path / "outside.png").write_bytes(png())
    address = {"ABSOLUTE": (tmp_path / "outside.png").as_uri(), "SERVER": listener}.get(address, address)
    files = {
        "css": {"style.css": f"h1 {{ background: url({address}) }}"},
        "import": {"style.css": f"@import '{address}';"},
        "template": {"templates/print/card.html": f'<img src="{address}">'},
        "svg": {"a.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{address}"/></svg>'},
    }
    folder = write_game(army({"image": address, "svg": "a.svg"}.get(way)), files=files.get(way))
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    assert {found["code"] for found in refused(folder, *CARDS)} & {"outside-game", "bad-image"}
