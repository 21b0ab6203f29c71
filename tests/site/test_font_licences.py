"""A font's subset carries the original's notices, and none of its names."""

import base64
import io
import re

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

GAME = """\
game: {format: 1, name: Fen, languages: [en, ja]}
rules:
  fog: {name: {en: Fog, ja: 霧}, text: {en: Nobody *sees* far., ja: 遠くは見えない。}}
"""
RESERVED = re.compile("Source|Gentium|SIL|Bogmark")
LICENCE_END = "OTHER DEALINGS IN THE FONT SOFTWARE."


@pytest.fixture
def build(refgen, tmp_path):
    def run(*flags, **files):
        for name, data in {"game.yaml": GAME, **files}.items():
            path = tmp_path / "fen" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        done = refgen("build", tmp_path / "fen", "-o", tmp_path / "out", "--to", "html,site", *flags)
        assert done.status == 0, done.text
        return tmp_path / "out"

    return run


def own_font():
    """An OpenType font with PostScript outlines, whose letter F is a square two ems wide."""
    pen = T2CharStringPen(2000, None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (2000, 700), (2000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = [".notdef", "F"]
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap({ord("F"): "F"})
    builder.setupCFF("Bogmark-Regular", {"FullName": "Bogmark"}, {name: pen.getCharString() for name in glyphs}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (2000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    names = {"familyName": "Bogmark", "styleName": "Regular", "psName": "Bogmark-Regular", "fullName": "Bogmark"}
    builder.setupNameTable({**names, "copyright": "Copyright the fen */ </style> foundry"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(data := io.BytesIO())
    return data.getvalue()


def embedded(page):
    addresses = re.findall(r"url\(data:font/[\w-]+;base64,([^)]+)\)", page.read_text(encoding="utf-8"))
    return [TTFont(io.BytesIO(base64.b64decode(address))) for address in addresses]


def names_of(font):
    return " ".join(str(record) for record in font["name"].names if record.nameID not in (0, 7, 13, 14))


@pytest.mark.parametrize(("theme", "holder"), [("default", "Adobe"), ("period", "SIL International")])
def test_subsets_have_their_notices_and_no_reserved_name(build, theme, holder):
    out = build("--theme", theme)
    pages, sites = [out / "index.html", *out.glob("fen/*/*.html")], list(out.glob("fen/*/site/assets"))
    copies = [(page, page, embedded(page)) for page in pages]
    copies += [(site / "licences.txt", site / "site.css", list(map(TTFont, site.glob("*.woff")))) for site in sites]
    assert len(sites) == 2 and len(pages) > 2
    for notices, styles, subsets in copies:
        text = notices.read_text(encoding="utf-8")
        assert subsets and text.count(LICENCE_END) == 1
        assert not RESERVED.search(re.sub(r"/\*.*?\*/|url\(.*?\)", "", styles.read_text("utf-8"), flags=re.DOTALL))
        for font in subsets:
            assert not RESERVED.search(names_of(font))
            assert "Open Font License" in font["name"].getDebugName(13)
            assert font["name"].getDebugName(0) in text
    assert holder in (out / "fen/en/site/assets/licences.txt").read_text(encoding="utf-8")


def test_a_game_s_own_font_is_renamed_and_keeps_its_licence_file(build):
    licence = 'Copyright the fen foundry, with Reserved Font Name "Bogmark".'
    out = build(**{"fonts/Bogmark.otf": own_font(), "fonts/OFL.txt": licence, "fonts/notes.txt": "Private"})
    page, assets = out / "fen/en/handbook.html", out / "fen/en/site/assets"
    for notices, subsets in ((page, embedded(page)), (assets / "licences.txt", map(TTFont, assets.glob("*.woff")))):
        text = notices.read_text(encoding="utf-8")
        assert licence in text and "Private" not in text
        (own,) = (font for font in subsets if "CFF " in font)
        assert "Bogmark" not in names_of(own) and b"Bogmark" not in own.reader["CFF "]
    assert "fen */" not in page.read_text(encoding="utf-8") and "</style> foundry" not in page.read_text("utf-8")


@pytest.mark.parametrize("page", ["handbook.html", "site/index.html"])
def test_a_game_s_css_still_finds_the_families_that_it_names(build, visit, page):
    css = '.own { font-family: bogmark !important } .ours { font-family: "Source Sans 3", monospace !important }'
    out = build("--lang", "en", **{"fonts/Bogmark.otf": own_font(), "style.css": css, "templates/site/custom.css": css})
    widths = visit((out / "fen/en" / page).as_uri()).evaluate("""async () => {
        const spans = ["own", "ours", ""].map(name => Object.assign(document.createElement("span"), {
            className: name, textContent: "F", style: "font-size: 100px; position: absolute" }));
        document.body.append(...spans);
        document.body.offsetWidth;
        await document.fonts.ready;
        return spans.map(span => span.offsetWidth);
    }""")
    assert widths == [200, 49, 49]
