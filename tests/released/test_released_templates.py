"""A game that holds copies of all the released templates, kept in templates/, still builds from them."""

import html
import re
import shutil
from pathlib import Path

import pdfs
import pytest

COPIES = Path(__file__).parent / "templates"
# No game can replace these: the front page and the live preview are always refgen's own.
NEVER_REPLACED = {"site/front.html", "site/live.js", "site/missing.html"}
ONLY_IN_PDF = {"print/back.html", "print/calibration.html", "print/calibration.css"}
THEMES = ["default", "period", "ink_saver"]
LONG_RULE = "long: {name: Long march, text: " + "Onward and onward. " * 150 + "}"
PRINTED = {
    "sheet": ["Club night", "Advance", "12 cm", "Roll off to start.", "Out of breath", "Long charges", "92%", "D3+1"],
    "rule_cards": ["Marching", "Fatigue", "Tired units move 2 cm less.", "Further by X.", "Long march", "Onward"],
    "datacards": ["Riders", "Garrison", "65 pts", "Attacks", "D3+1", "Further by 2.", "It wakes the tower.", "Cavalry"],
    "handbook": [
        "A small game that uses every section.", "Made up for the tests.", "Measure from the front rank.",
        "Field manual", "Tired riders charge 19 cm.", "The manual forgets the marsh.", "Swift (2)", "Walls and hedges.",
        "Sentries",
    ],
    "changes": ["Riders", "Long march"],
}  # fmt: skip
ON_THE_SITE = {
    "index.html": ["Club night", "Marching", "Made up for the tests."],
    "chapters/marching.html": ["Units move in turn.", "Tired units move 2 cm less."],
    "rules/advance.html": ["Measure from the front rank.", "Tired riders charge 19 cm.", "16.7%", "Field manual"],
    "rules/swift.html": ["The unit moves further by X.", "Mounted", "Riders"],
    "rules/mounted.html": ["The unit gallops.", "Swift (2)", "Hardy"],
    "units.html": ["Garrison", "Wall", "65 pts"],
    "units/riders.html": ["Riders ◆", "D3+1", "They carry the news.", "It wakes the tower."],
    "tables.html": ["Long charges", "92%"],
    "glossary.html": ["Walls and hedges."],
    "a-z.html": ["Advance", "Sentries"],
    "calculators.html": ["Move", "Charge"],
    "calculators/move.html": ["Move", "Fatigue"],
}


@pytest.fixture
def club(watchtower, revise, write_game):
    """House rules that hold the copies. With a stale translation and a long rule, they reach each of the marks."""
    revise("The unit rides.", "The unit gallops.")
    folder = write_game(
        "game: {format: 1, name: Club night, version: '2.0', languages: [en, ru], extends: ../watchtower}\n"
        f"units: {{riders: {{points: 65}}}}\nrules: {{{LONG_RULE}}}",
        "club",
    )
    shutil.copytree(COPIES, folder / "templates")
    return folder


@pytest.fixture
def build_club(refgen, club, tmp_path):
    def build(*flags):
        done = refgen("build", club, "-o", tmp_path / "out", *flags, "--format", "json")
        assert done.status == 0 and "layout" not in done.codes(), done.text
        return tmp_path / "out/club"

    return build


def text_of(page):
    markup = re.sub(r"<(script|style).*?</\1>", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def missing(phrases, text):
    return [phrase for phrase in phrases if pdfs.squeezed(phrase).casefold() not in pdfs.squeezed(text).casefold()]


def sign(path, name):
    """Make a template leave its name in a comment of whatever is made from it."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".html":
        text = re.sub(r"(?=</(?:div|h1|ul|main|body)>)", f"<!-- copy of {name} -->", text)
    else:
        text += f"\n/* copy of {name} */\n"
    path.write_text(text, encoding="utf-8")


def test_web_pages(build_club):
    out = build_club("--to", "html,site", "--second-lang", "ru")
    for document, phrases in PRINTED.items():
        assert missing(phrases, text_of(out / f"en/{document}.html")) == [], document
    for address, phrases in ON_THE_SITE.items():
        assert missing(phrases, text_of(out / "en/site" / address)) == [], address
    assert missing(["Riders ◆ Всадники"], text_of(out / "en/datacards.html")) == []
    for page in ("rule_cards.html", "handbook.html", "site/rules/mounted.html"):
        assert missing(["Конные †", "Отряд едет верхом."], text_of(out / "ru" / page)) == [], page


@pytest.mark.pdf
def test_pdfs_with_backs_and_the_calibration_page(build_club, club):
    for name in ("back", "calibration"):
        path = club / f"templates/print/{name}.html"
        path.write_text(path.read_text(encoding="utf-8").replace("</h1>", f" own {name}</h1>"), encoding="utf-8")
    with (club / "templates/print/calibration.css").open("a") as style:
        style.write('h1::after { content: " own style" }')
    out = build_club("--to", "pdf", "--lang", "en", "--backs", "duplex") / "en"
    for document, phrases in PRINTED.items():
        assert missing([*phrases, "Club night · 2.0"], pdfs.text(out / f"{document}.pdf")) == [], document
    assert missing(["Long march ◆", "2/"], pdfs.text(out / "rule_cards.pdf")) == []
    fronts, backs = pdfs.texts(out / "datacards.pdf")
    assert missing(["Riders own back", "Sentries own back", "Garrison"], backs) == [] and "own back" not in fronts
    front, back = pdfs.texts(out / "calibration.pdf")
    assert missing(["own calibration own style"], front) == missing(["own calibration", "-10", "X", "Y"], back) == []


def test_every_copy_is_used(build_club, club):
    """Those that only a PDF uses are signed in the test above."""
    names = {path.relative_to(COPIES).as_posix() for path in COPIES.glob("*/*")} - NEVER_REPLACED - ONLY_IN_PDF
    for name in names:
        sign(club / "templates" / name, name)
    used = set()
    for theme, flags in zip(THEMES, [("--to", "html,site"), *[("--to", "html", "--only", "sheet")] * 2], strict=True):
        for content in pdfs.tree(build_club("--lang", "en", "--theme", theme, *flags)).values():
            used.update(name.decode() for name in re.findall(rb"copy of (\S+)", content))
    assert len(names) > 40 and names - used == set()


def test_the_copied_scripts_still_search_preview_and_calculate(build_club, visit):
    site = build_club("--to", "site", "--lang", "en") / "en/site"
    assert visit(site / "index.html", "?q=hedges").inner_text("#results b") == "Cover"
    page = visit(site / "rules/advance.html")
    page.hover(".lead a.ref")
    assert "Walls and hedges." in page.inner_text("#preview")
    page = visit(site / "calculators/move.html", "#tired=true")
    assert page.get_attribute("#result", "data-value") == "10 cm"
    page.select_option("select[data-role=unit]", label="Sentries")
    assert page.get_attribute("#result", "data-value") == "12 cm"
    page = visit(site / "units.html", "#rule=hardy")
    assert page.locator("[data-rules]:visible b").all_inner_texts() == ["Sentries"]
