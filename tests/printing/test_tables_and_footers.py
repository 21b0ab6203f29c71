"""Tables keep their rows, figures and units together, and footers keep to the page."""

import re

import pdfs
import pytest

LONG_NAME = "Muskets and Tomahawks of the Northern Frontier: skirmish rules for the French and Indian War, club edition"
WIDE = "| 2d6 |" + "".join(f" {n} |" for n in range(2, 13)) + "\n" + "|---" * 12 + "|\n| Flee |" + " +1000 |" * 11
MAIN = {"name": "Main", "stats": {"M": "M"}}


def numbered(count):
    return " ".join(f"q{n}z" for n in range(count))


@pytest.mark.pdf
def test_a_table_is_fitted_in_every_kind_of_text(build, write_game):
    sections = {
        "game": {"about": WIDE, "credit": WIDE},
        "chapters": {"c": {"name": "C", "text": WIDE}},
        "terms": {"t": {"name": "T", "text": WIDE}},
        "rules": {"r": {"name": "R", "chapter": "c", "text": WIDE, "ruling": WIDE}},
        "examples": {"e": {"rule": "r", "text": WIDE, "expect": {"1 + 1": 2}}},
        "units": {"u": {"name": "U", "text": WIDE, "rules": [{"name": "Own", "text": WIDE}]}},
    }
    out = build(write_game(pdfs.game(**sections)), "--to", "pdf", "--paper", "a6", "--card", "poker") / "en"
    for document, tables in (("handbook", 9), ("datacards", 2), ("rule_cards", 2), ("sheet", 1)):
        printed = pdfs.words(out / f"{document}.pdf")
        assert printed.count("+1000") == 11 * tables, document
        assert printed.count("Flee") == printed.count("2d6") >= tables


@pytest.mark.pdf
@pytest.mark.parametrize("length", [150, 400])
def test_a_tall_row_begins_on_the_first_card_under_its_headings(build, write_game, length):
    table = f"| Roll | Result |\n|---|---|\n| 1 | {numbered(length)} |\n| 2 | {numbered(length)} |"
    profile = {"type": "m", "name": "Model", "stats": {"Roll": 1, "Result": numbered(2 * length)}}
    sections = {
        "rules": {"r": {"name": "R", "text": table}},
        "profile_types": {"m": {"name": "M", "stats": {"Roll": "Roll", "Result": "Result"}}, "main": MAIN},
        "units": {"u": {"name": "U", "profiles": [{"type": "main", "name": "U", "stats": {"M": 4}}, profile]}},
    }
    flags = ["--only", "rule_cards,datacards", "--to", "pdf", "--card", "poker", "--print-shop"]
    out = build(write_game(pdfs.game(**sections)), *flags) / "en"
    for document in ("rule_cards", "datacards"):
        cards = pdfs.texts(out / f"{document}.pdf")
        assert len(cards) > 1 and all("Roll" in card for card in cards)
        assert "q50z" in cards[0] and len(re.findall(r"q\d+z", " ".join(cards))) == 2 * length


@pytest.mark.pdf
def test_words_too_long_to_stand_side_by_side_go_one_under_the_other(build, write_game):
    name, word = "Широкомасштабномногомощный", "Противокавалерийскоружейный"
    profiles = [{"type": kind, "name": name, "stats": {"s": word}} for kind in "mn"]
    sections = {
        "rules": {"r": {"name": "R", "text": f"| a | b |\n|-|-|\n| {name} | {word} |"}},
        "facts": {"f": {"name": "F", "type": "choice", "choices": {"a": name, "b": "B"}}},
        "values": {"v": {"name": "V", "by": "f", "table": {"a": 1, "b": 2}, "words": {"1": word}}},
        "profile_types": {kind: {"name": "M", "stats": {"s": "S"}} for kind in "mn"},
        "units": {"u": {"name": "U", "profiles": profiles}},
    }
    flags = ["--to", "pdf", "--card", "50x70mm", "--paper", "70x90mm", "--print-shop"]
    out = build(write_game(pdfs.game(["ru"], **sections)), *flags) / "ru"
    for document, count in (("rule_cards", 1), ("datacards", 2), ("sheet", 4)):
        printed = [one.strip("[]") for one in pdfs.words(out / f"{document}.pdf")]
        assert (printed.count(name), printed.count(word)) == (count, count), document


@pytest.mark.pdf
@pytest.mark.parametrize(("lines", "columns"), [(7, 2), (3, 1)])
def test_the_stat_lines_of_a_unit_stay_on_one_page_of_a_sheet(build, write_game, lines, columns):
    def unit(n):
        profiles = [{"type": "m", "name": f"U{n}X{line}", "stats": {"M": 4}} for line in range(lines)]
        return {"name": "Unit", "profiles": profiles, "rules": [{"name": "Own"}]}

    units = {f"u{n}": unit(n) for n in range(23)}
    sheet = {"kind": "sheet", "columns": columns, "blocks": [{"units": list(units)}]}
    types = {"m": {"name": "Model", "stats": {"M": "M"}}}
    folder = write_game(pdfs.game(profile_types=types, units=units, documents={"sheet": sheet}))
    pages = pdfs.texts(build(folder, "--only", "sheet", "--to", "pdf", "--paper", "a5") / "en/sheet.pdf")
    assert len(pages) > 1
    for n in range(23):
        assert [page.count(f"U{n}X") for page in pages if f"U{n}X" in page] == [lines]


@pytest.mark.pdf
@pytest.mark.parametrize(("paper", "repeats"), [("70x70mm", 1), ("a6", 3), ("a4", 12)])
def test_long_footers_and_running_heads_are_shortened_to_the_page(build, write_game, paper, repeats):
    scale = {"name": "Figure scale", "type": "choice", "choices": ["small", "large"], "variant": True}
    sections = {
        "game": {"name": " ".join([LONG_NAME] * repeats), "version": "2.1 with the errata of March"},
        "facts": {"scale": scale},
        "chapters": {"c": {"name": " ".join([LONG_NAME] * 3)}},
        "rules": {"r": {"name": "R", "chapter": "c", "text": "Hello."}},
    }
    out = build(write_game(pdfs.game(**sections)), "--to", "pdf", "--paper", paper, "--only", "handbook,sheet") / "en"
    for document in ("handbook", "sheet"):
        pdf = out / f"{document}.pdf"
        for page, (_, _, right, top) in zip(pdfs.chars(pdf), pdfs.boxes(pdf), strict=True):
            assert len(pdfs.within(page, (2, 1.5, right - 2, top - 1))) == len(page), document
        assert re.search(r"Muskets and[\w ,:]*… · 2\.1 with[\w …]* · Figure scale: small \[large\]", pdfs.text(pdf))


def test_the_site_shows_a_list_s_own_numbers_and_finds_them(build, write_game, visit):
    text = "Gain 2d6*10 gold, or 3d6*10 in a town.\n\n1. Miss\n3-5. Graze\n66. Kill"
    site = build(write_game(pdfs.game(rules={"r": {"name": "R", "text": text}})), "--to", "site") / "en/site"
    page = visit(site / "rules/r.html")
    markers = page.locator(".lead li").evaluate_all("all => all.map(li => getComputedStyle(li).listStyleType)")
    assert markers == ['"1. "', '"3-5. "', '"66. "']
    found = visit(site / "index.html", "?q=graze").inner_text("#results li")
    assert "3d6*10" in found and "3-5. Graze 66. Kill" in found


@pytest.mark.pdf
def test_a_japanese_word_in_a_table_stays_on_one_line(build, write_game):
    heads = ["武器", "近距離", "中距離", "遠距離", "最大射程", "ダメージ", "リロード"]
    table = f"|{'|'.join(heads)}|\n{'|-' * 7}|\n|火縄銃|12|24|48|100|2d6+1|10–12|"
    game = pdfs.game(game={"languages": ["ja"]}, rules={"r": {"name": "射撃", "text": table}})
    out = build(write_game(game), "--only", "rule_cards", "--to", "pdf", "--card", "poker")
    assert set(heads) <= set(pdfs.texts(out / "ja/rule_cards.pdf")[0].split())
