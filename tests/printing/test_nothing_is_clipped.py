import json
import random
import re
import shutil
from collections import Counter
from pathlib import Path

import pdfs
import pytest

from refgen.text import escape

RELEASED_TEMPLATES = Path(__file__).parents[1] / "released/templates"
LETTERS = {
    "en": "abcdeghjkmnopqrsuvwxyzWM",
    "ru": "абвгдежзиклмнопрстуфхцшщыэюяЖШ",
    "ja": "移動射撃突撃判定隊列士気あいうえおかきくけこカキクケコ",
}


def words(chance, language, count):
    lengths = [chance.choice([2, 3, 5, 8, 12] * 8 + [70]) for _ in range(count)]
    return " ".join("".join(chance.choices(LETTERS[language], k=length)) for length in lengths)


def random_unit(chance, language, stats):
    def some(most):
        return words(chance, chance.choice([language, language, *LETTERS]), chance.randint(1, most))

    def lines(most):
        figures = ["4+", "12", "2D6+1"] * chance.choice([1, 20])
        return [
            {
                "type": chance.choice(["line", "gear", "more"]),
                "name": some(4),
                "stats": {stat: chance.choice([*figures, some(2), some(9)]) for stat in stats},
            }
            for _ in range(chance.randint(0, most))
        ]

    def rules(most):
        return [{"name": some(3), "text": some(chance.choice([8, 40, 220]))} for _ in range(chance.randint(0, most))]

    return {
        "name": some(chance.choice([2, 12])),
        "group": some(3),
        "keywords": [some(2) for _ in range(chance.randint(0, 5))],
        "profiles": lines(4),
        "rules": rules(4),
        "loadout": [{"name": some(2), "gear": [some(3), some(1)]} for _ in range(chance.choice([0, 2]))],
        "options": {"o": {"name": some(3), "group": some(2), "profiles": lines(1), "rules": rules(1)}},
        "tracks": [{"name": some(2), "boxes": chance.choice([1, 3, 40]), "rows": 2, "marks": {"1": some(1)}}],
    }


def strings(node):
    if isinstance(node, str | int):
        return [node] if isinstance(node, str) else []
    values = [value for key, value in node.items() if key != "type"] if isinstance(node, dict) else node
    return [text for value in values for text in strings(value)]


def random_army(write_game, seed, language):
    """Give a game's folder, and its units."""
    chance = random.Random(seed)
    stats = {f"s{n}": words(chance, language, 1)[:9] for n in range([4, 9, 14, 22, 6][seed - 1])}
    units = {f"u{n}": random_unit(chance, language, stats) for n in range(7)}
    types = {kind: {"name": "Line", "stats": stats} for kind in ("line", "gear", "more")}
    army = {"name": "Army", "units": [{"use": id_, "options": ["o"]} for id_ in units]}
    return write_game(pdfs.game([language], profile_types=types, units=units, armies={"a": army})), units


def in_order(text, printed):
    """Whether a text is there whole or, where it runs on beside another column, in a few long pieces."""
    text = pdfs.squeezed(text).casefold()
    pieces = [text[start : start + 12] for start in range(0, len(text), 12)]
    return text in printed or (len(pieces) > 3 and sum(piece not in printed for piece in pieces) <= 2)


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("seed", "language", "card", "theme"),
    [
        (1, "en", "poker", "default"),
        (2, "ru", "45x68mm", "period"),
        (3, "ja", "tarot", "default"),
        (4, "ru", "105x74mm", "ink_saver"),
        (5, "en", "127x89mm", "default"),
    ],
)
def test_every_word_is_visible_inside_its_card(build, write_game, seed, language, card, theme):
    folder, units = random_army(write_game, seed, language)
    arguments = ["--only", "datacards", "--to", "pdf", "--card", card, "--theme", theme, "--print-shop", "--strict"]
    pdf = build(folder, *arguments) / language / "datacards.pdf"
    body = ""
    for page, (left, bottom, right, top) in zip(pdfs.chars(pdf), pdfs.boxes(pdf, "TrimBox"), strict=True):
        assert pdfs.within(page, (left + 2, bottom + 2, right - 2, top - 1.5)) == "".join(c.char for c in page)
        assert min(c.size for c in page) >= 5.99
        footer = pdfs.within(page, (left, bottom, right, bottom + 6))
        assert re.fullmatch(r"Testgame·2\.10(\d+/\d+)?", footer)
        is_further_card = re.search(r"2\.10(?!1/)\d", footer)
        body += pdfs.within(page, (left, bottom + 6, right, top - (7.5 if is_further_card else 0)))
    body = pdfs.squeezed(body).casefold()
    for text in strings(list(units.values())):
        assert pdfs.squeezed(text).casefold() in body


@pytest.mark.pdf
@pytest.mark.parametrize(("seed", "language", "paper"), [(1, "ja", "a4"), (2, "ru", "a6"), (5, "en", "a5")])
def test_every_word_of_an_army_pack_is_on_its_pages(build, write_game, seed, language, paper):
    folder, units = random_army(write_game, seed, language)
    pdf = build(folder, "--only", "army", "--to", "pdf", "--paper", paper, "--strict") / language / "army.pdf"
    body = ""
    for page, (_, _, width, height) in zip(pdfs.chars(pdf), pdfs.boxes(pdf), strict=True):
        assert pdfs.within(page, (5, 3, width - 5, height - 5)) == "".join(c.char for c in page)
        assert min(c.size for c in page) >= 5.99
        body += pdfs.within(page, (0, 7.5, width, height))
    body = pdfs.squeezed(body).casefold()
    assert [text for text in strings(list(units.values())) if not in_order(text, body)] == []


class RandomText:
    """Tables and lists. `whole` gathers the words and numbers in them, none of which may be broken."""

    def __init__(self, chance, language):
        self.chance, self.language, self.whole = chance, language, []

    def figure(self, shapes=("{}", "+{}", "{}+", "2d6+{}", "{}*10", "{}.5", "10–{}", "4+/{}+")):
        self.whole.append(self.chance.choice(shapes).format(self.chance.randint(1, 10 ** self.chance.randint(1, 5))))
        return self.whole[-1]

    def words(self, most):
        letters, count = LETTERS[self.language], self.chance.randint(1, most)
        found = ["".join(self.chance.choices(letters, k=self.chance.choice([2, 4, 6, 9, 15]))) for _ in range(count)]
        # Japanese may wrap between any two characters.
        self.whole += "".join(found) if self.language == "ja" else found
        return " ".join(found)

    def cell(self, kind):
        if kind == "figure":
            return self.figure()
        if kind == "name":
            return f"**{self.words(1)}**"
        return ("" if self.language == "ja" else " ").join([self.words(kind), self.figure(), self.words(2)])

    def table(self):
        count = self.chance.choice([1, 2, 2, 3, 6, 13])
        kinds = self.chance.choices(["figure"] * count + ["name", 3, 30 if count < 4 else 3], k=count)
        heads = [self.chance.choice([self.figure, lambda: self.words(2)])() for _ in kinds]
        rows = [[self.cell(kind) for kind in kinds] for _ in range(self.chance.randint(0, 4))]
        return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * count, *rows))

    def list(self):
        shapes = self.chance.choice([["{}."], ["0{})"], ["1-{}.", "{}+."]])
        self.whole += (markers := [self.chance.choice(shapes).format(self.chance.randint(2, 999)) for _ in range(3)])
        items = (" ".join(self.figure(["{}", "2d6*{}", "{}+*", "10–{}"]) for _ in range(8)) for _ in markers)
        return "\n".join(map("{} {}".format, markers, items))

    def text(self):
        nested = "- " + self.figure(["{}"]) + "\n\n  " + self.table().replace("\n", "\n  ")
        return "\n\n".join(self.chance.sample([self.table(), self.list(), nested], 3))


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("seed", "language", "card", "paper", "theme", "is_released"),
    [
        (15, "en", "poker", "100x100mm", "default", False),
        (2, "ru", "45x68mm", "a6", "period", False),
        (3, "ja", "bridge", "a5", "ink_saver", False),
        (4, "ru", "poker", "a5", "default", True),
    ],
)
def test_tables_and_lists_in_texts_keep_every_word_and_number_whole(
    build, write_game, seed, language, card, paper, theme, is_released
):
    author = RandomText(random.Random(seed), language)
    rules = {f"r{n}": {"name": "R", "text": author.text()} for n in range(4)}
    folder = write_game(pdfs.game([language], rules=rules))
    if is_released:
        shutil.copytree(RELEASED_TEMPLATES, folder / "templates")
    flags = ["--to", "pdf", "--card", card, "--paper", paper, "--theme", theme, "--print-shop"]
    out = build(folder, *flags) / language
    for document in ("rule_cards", "sheet", "handbook"):
        pdf, printed = out / f"{document}.pdf", Counter()
        for page, (left, bottom, right, top) in zip(pdfs.chars(pdf), pdfs.boxes(pdf, "TrimBox"), strict=True):
            assert len(pdfs.within(page, (left + 2, bottom + 1, right - 2, top - 1))) == len(page), document
            assert min(c.size for c in page) >= 5.99
        for word in pdfs.words(pdf):
            printed.update(re.findall(f"[{LETTERS['ja']}]|[^{LETTERS['ja']}]+", word))
        assert Counter(author.whole) - printed == Counter(), document


@pytest.mark.pdf
def test_a_long_rule_continues_on_numbered_cards(build, write_game):
    text = " ".join(f"word{n}" for n in range(1500))
    folder = write_game(pdfs.game(rules={"long": {"name": "Long rule", "text": text}}))
    pages = pdfs.texts(build(folder, "--only", "rule_cards", "--print-shop") / "en/rule_cards.pdf")
    assert len(pages) > 3
    for number, page in enumerate(pages, 1):
        assert f"{number}/{len(pages)}" in page and "Long rule" in page
    assert re.findall(r"word\d+", " ".join(pages)) == text.split()


@pytest.mark.pdf
def test_type_shrinks_before_a_card_continues_and_grows_where_there_is_room(build, write_game):
    rules = {f"r{n}": {"name": "Rule", "text": "many zebras " * n} for n in (2, 25, 70)}
    pages = pdfs.chars(
        build(write_game(pdfs.game(rules=rules)), "--only", "rule_cards", "--print-shop") / "en/rule_cards.pdf"
    )
    sizes = [next(c.size for c in page if c.char == "z") for page in pages]
    assert len(sizes) == 3 and sizes[0] > 13 and sizes[0] > sizes[1] > sizes[2] >= 6


@pytest.mark.pdf
def test_markdown_that_is_wide_or_deep_stays_inside(build, write_game):
    table = "|" + "head|" * 14 + "\n|" + "-|" * 14 + "\n|" + "abcdefghijkl|" * 14
    nested = "\n".join("  " * depth + f"- level{depth}" for depth in range(9))
    text = f"{table}\n\n{nested}\n\n```\n{'x' * 200}\n```\n\n7. seventh\n8. eighth"
    pdf = (
        build(write_game(pdfs.game(rules={"r": {"name": "R", "text": text}})), "--only", "rule_cards", "--print-shop")
        / "en/rule_cards.pdf"
    )
    for page, (left, bottom, right, top) in zip(pdfs.chars(pdf), pdfs.boxes(pdf, "TrimBox"), strict=True):
        assert len(pdfs.within(page, (left + 2, bottom, right - 2, top))) == len(page)
    assert pdfs.text(pdf).count("x") == 200 and "level8" in pdfs.text(pdf) and "8." in pdfs.text(pdf)


def sheet_game(words_per_rule, **sheet):
    rules = {
        f"r{n}": {"name": f"Rule {n}", "chapter": "big" if n else "small", "text": "lorem ipsum " * words_per_rule}
        for n in range(30)
    }
    blocks = [{"chapter": "small"}, {"chapter": "big"}]
    return pdfs.game(
        chapters={"small": {"name": "Small"}, "big": {"name": "Big"}},
        rules=rules,
        documents={"sheet": {"kind": "sheet", "blocks": blocks, **sheet}},
    )


@pytest.mark.pdf
@pytest.mark.parametrize("length", [12, 38])
def test_a_sheet_fills_its_page_and_keeps_to_it(build, write_game, length):
    pdf = build(write_game(sheet_game(length, pages=1)), "--only", "sheet", "--to", "pdf") / "en/sheet.pdf"
    (page,) = pdfs.chars(pdf)
    assert pdfs.text(pdf).count("ipsum") == 30 * length
    assert min(c.bottom for c in page if c.char == "u" and c.bottom > 13) < 55
    assert min(c.size for c in page) >= 5.99


@pytest.mark.pdf
def test_a_sheet_over_its_limit_says_by_how_much(refused, write_game):
    (found,) = refused(write_game(sheet_game(70, pages=1)), "--only", "sheet")
    assert found["code"] == "too-long" and found["line"] == 4
    assert re.search(
        r"takes 1\.\d\d pages even at 6 pt, 0\.\d\d over.*`chapter: big` \(1\.\d+ pages\)", found["message"]
    )


@pytest.mark.pdf
def test_a_very_wide_grid_is_split_and_loses_no_cell(build, write_game):
    grid = {"name": "Wide", "rows": {"a": [1, 2]}, "columns": {"b": list(range(60))}, "cell": "a * 1000000 + b"}
    facts = {name: {"name": name, "type": "number"} for name in "ab"}
    folder = write_game(pdfs.game(facts=facts, documents={"sheet": {"kind": "sheet", "blocks": [{"grid": grid}]}}))
    pdf = build(folder, "--only", "sheet", "--paper", "a5") / "en/sheet.pdf"
    assert {str(a * 10**6 + b) for a in (1, 2) for b in range(60)} <= set(pdfs.text(pdf).split())
    assert all(8 < c.left < c.right < 140 for page in pdfs.chars(pdf) for c in page)


def test_a_character_that_no_font_has_is_an_error_at_its_place(refused, write_game):
    (found,) = refused(write_game("rules:\n  r: {name: Rule, text: 日本 ก}\n"))
    assert (found["code"], found["line"], found["column"]) == ("missing-glyph", 3, 28)


@pytest.mark.pdf
def test_symbols_and_hostile_names_print_as_they_are(build, write_game):
    name, text = "</style><img src=x> & co", "⬤ ✦ ➤ ⚁ ✓ 한 {not} [[this]] *star*"
    folder = write_game(
        pdfs.game(game={"name": escape('"; } \\ </style>')}, rules={"r": {"name": name, "text": escape(text)}})
    )
    out = build(folder, "--to", "pdf,html", "--strict") / "en"
    for document in ("sheet", "rule_cards", "handbook"):
        printed = pdfs.squeezed(pdfs.text(out / f"{document}.pdf"))
        assert all(pdfs.squeezed(one) in printed for one in (name, text, '"; } \\ </style>'))
        page = (out / f"{document}.html").read_text(encoding="utf-8")
        assert "<img" not in page and page.count("</style>") == 1
        assert all(pdfs.fonts(out / f"{document}.pdf").values())


@pytest.mark.pdf
@pytest.mark.parametrize(("seed", "language"), [(5, "en"), (6, "ru"), (7, "ja")])
def test_a_sheet_of_many_blocks_and_pages_loses_nothing(build, write_game, seed, language):
    chance, blocks, values, marks = random.Random(seed), [], {}, []

    def marked(most):
        marks.append(f"Q{len(marks)}Z")
        return f"{words(chance, language, chance.randint(0, most))} {marks[-1]}"

    for n in range(30):
        kind = chance.choice(["text", "text", "heading", "table", "break"])
        if kind == "table":
            rows = {str(row): row for row in range(chance.choice([2, 12, 50]))}
            values[f"v{n}"] = {"by": "f", "table": rows | {"else": 0}, "words": {row: marked(1) for row in rows}}
        content = {"table": f"v{n}", "break": "column"}.get(kind) or marked(3 if kind == "heading" else 90)
        blocks.append({kind: content, "wide": chance.random() < 0.15})
    sheet = {"kind": "sheet", "blocks": blocks}
    folder = write_game(
        pdfs.game([language], facts={"f": {"name": "F", "type": "number"}}, values=values, documents={"sheet": sheet})
    )
    pages = pdfs.chars(build(folder, "--only", "sheet", "--to", "pdf") / language / "sheet.pdf")
    printed = pdfs.squeezed("".join(pdfs.within(page, (8.5, 12.5, 201.5, 289)) for page in pages))
    assert [mark for mark in marks if mark not in printed] == []


@pytest.mark.pdf
def test_columns_end_level_above_a_wide_block(build, write_game):
    blocks = [{"text": f"Line {n} qq"} for n in range(24)] + [{"heading": "Zzz", "wide": True}]
    sheet = {"kind": "sheet", "columns": 3, "blocks": blocks}
    pdf = build(write_game(f"documents: {json.dumps({'sheet': sheet})}"), "--only", "sheet", "--to", "pdf")
    (page,) = pdfs.chars(pdf / "en/sheet.pdf")
    lines = [len({c.bottom for c in page if c.char == "q" and c.left // 70 == column}) for column in range(3)]
    assert sum(lines) == 24 and max(lines) <= 9
    assert min(c.bottom for c in page if c.char == "q") > max(c.top for c in page if c.char == "Z")
