"""The army pack: its summary, its datasheets and its paper."""

import re

import pdfs
import pytest

SECOND_ARMY = {"armies:\n": "armies:\n  patrol: {name: Patrol, units: [captain]}\n"}


def written(folder):
    return sorted(path.stem for path in folder.glob("en/*.html"))


def test_which_builds_have_a_pack(build, refused, fen):
    assert "army" in written(build(fen(), "--to", "html", out="one"))
    game = fen(SECOND_ARMY)
    assert "army" not in written(build(game, "--to", "html", out="two"))
    out = build(game, "--to", "html", "--army", "patrol", out="patrol")
    assert written(out) == ["army", "datacards"] and "Guards" not in (out / "en/army.html").read_text(encoding="utf-8")
    (found,) = refused(game, "--only", "army", status=2)
    assert "`patrol`" in found["hints"][0]


def test_a_document_may_name_its_army(build, fen):
    game = fen(SECOND_ARMY | {"documents:\n": "documents:\n  list: {kind: army, army: patrol, values: [save]}\n"})
    page = (build(game, "--to", "html", "--only", "list") / "en/list.html").read_text(encoding="utf-8")
    assert "Patrol" in page and "Wounds" in page and "Charge range" not in page


@pytest.mark.pdf
def test_the_summary_comes_first_and_adds_up(build, fen):
    text = pdfs.text(build(fen(), "--only", "army", "--to", "pdf") / "en/army.pdf")
    wanted = [
        "Detachment Night raiders · Field kitchen 15 pts",
        "2× Guards · Core Chief: Maul, Crossbow, Bog charm · 4× Guard: Crossbow",
        "170 pts",
        "Captain · Lords Crossbow, Bow 90 pts",
        "142 pts",
        "Total 417 pts of 500",
        "Keep to the causeway.",
        "Wounds (2)",
        "Once a game, remove",
        "Once a game you may swear",
        "Glossary",
    ]
    places = [text.find(words) for words in wanted]
    assert -1 not in places and places == sorted(places) and text.count("crosses marsh") == 1


@pytest.mark.pdf
def test_no_datasheet_is_split_and_the_pack_takes_no_more_paper_than_the_deck(build, write_game):
    def unit(n):
        text = f"Begin{n}x " + "word " * (40 + n * 37 % 260) + f"End{n}x"
        return {"name": f"Unit {n}", "points": n, "rules": [{"name": "Own", "text": text}], "profiles": ["line"]}

    units = {f"u{n}": unit(n) for n in range(1, 17)}
    sections = {
        "profile_types": {"m": {"name": "M", "stats": {"M": "M"}}},
        "profiles": {"line": {"type": "m", "name": "Line", "stats": {"M": 4}}},
    }
    game = write_game(pdfs.game(units=units, armies={"a": {"name": "A", "units": list(units)}}, **sections))
    out = build(game, "--army", "a", "--to", "pdf") / "en"
    pages = pdfs.texts(out / "army.pdf")
    assert 1 < len(pages) <= len(pdfs.texts(out / "datacards.pdf"))
    assert [re.findall(r"Begin(\d+)x", page) for page in pages] == [re.findall(r"End(\d+)x", page) for page in pages]
    assert "Total 136 pts" in " ".join(pages[0].split())


def test_a_price_in_words_makes_the_total_a_least(build, fen):
    game = fen({"points: 90": "points: 9 a model", "    limit: 500\n": ""})
    page = (build(game, "--only", "army", "--to", "html") / "en/army.html").read_text(encoding="utf-8")
    assert "at least 327\u00a0pts" in page and "9 a model" in page


def test_an_army_is_on_the_site_and_on_a_phone(build, fen, visit):
    out = build(fen(), "--to", "site,html") / "en"
    page = visit(out / "site/index.html", "?q=causeway")
    assert page.inner_text("#results b") == "Tonight's army"
    page = visit(out / "site/units.html")
    page.click("text=Tonight's army")
    page.click("text=2× Guards")
    assert "Marksman" in page.inner_text("main") and "Bog charm" in page.inner_text("main")
    page = visit(out / "army.html")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
