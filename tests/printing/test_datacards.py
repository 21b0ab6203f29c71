"""Datacards: their boxes and tables, what the engine adds, the glossary, and one look for a whole deck."""

import html
import re
import shutil
from collections import Counter
from pathlib import Path

import pdfs
import pytest

CARDS = ("--only", "datacards", "--to", "pdf", "--print-shop")
RELEASED = Path(__file__).parents[1] / "released/templates/print"


def cards_in(path):
    """The words of each card of an HTML deck."""
    found = re.findall(r"<article.*?</article>", path.read_text(encoding="utf-8"), re.DOTALL)
    return [" ".join(html.unescape(re.sub(r"<[^>]*>", " ", card)).split()) for card in found]


@pytest.fixture
def deck(build):
    def run(game, *flags, document="datacards"):
        return cards_in(build(game, "--only", document, "--to", "html", *flags) / f"en/{document}.html")

    return run


def spot(page, words, nth=0):
    """The characters of some words on a page."""
    text, wanted = "".join(c.char for c in page), words.replace(" ", "")
    start = [found.start() for found in re.finditer(re.escape(wanted), text)][nth]
    return page[start : start + len(wanted)]


def middle(chars):
    return (chars[0].left + chars[-1].right) / 2


def long_text(tag, count=70):
    return " ".join(f"{tag}{n}x" for n in range(count))


def crowded(write_game, **more):
    """Two units that hold six long rules besides their own, and one that holds one of those."""
    rules = {f"r{n}": {"name": f"Common{n}", "special": True, "text": long_text(f"c{n}w")} for n in range(6)}
    rules["short"] = {"name": "Warded", "special": True, "text": "A save of 4+."}
    rules |= more.pop("rules", {})
    units = {
        id_: {"name": id_.title(), "keywords": ["Tagged"], "rules": [*rules, {"name": "Own", "text": f"Of {id_}."}]}
        for id_ in ("alpha", "beta")
    }
    units["gamma"] = {"name": "Gamma", "rules": ["r0"]}
    return write_game(pdfs.game(rules=rules, units=units, **more))


def test_a_card_gives_loadout_options_and_what_the_engine_works_out(deck, fen):
    guards, captain = deck(fen())
    for words in (
        "Charge range Save (Guard) Save (Chief) To hit 12″ 4+ 3+ 4+",
        "Chief: Maul, Bow, Bog charm 4× Guard: Bow",
        "Other sizes: 10 models 140 pts",
        "Crossbows (instead of Bow) +10 pts ; Marksman (Crossbow; instead of 1× Bow) +2 pts ; Banner (Steady) +5 pts",
        "○ Crossbow [Heavy, Piercing 2]",
        "○ Steady The unit's save is one better.",
    ):
        assert words in guards
    assert "Inv" not in guards and "Inv" in captain
    assert "Charge range To hit (Crossbow) To hit (Bow) 13″ 3+ 4+" in captain  # it has no save
    assert captain.index("Rally") < captain.index("Wading") and guards.index("Ranged") < guards.index("Melee")


def test_an_army_has_its_cards_as_chosen(deck, fen):
    first, second, captain, ten, rules = deck(fen(), "--army", "tonight")
    assert first == second and "85 pts" in first and "142 pts" in ten and "Captain" in captain
    assert "Save (Guard) Save (Chief) To hit 12″ 3+ 2+ 3+" in first and "○" not in first + ten
    assert "Chief: Maul, Crossbow, Bog charm 4× Guard: Crossbow" in first and "Bow [" not in first
    assert first.index("Steady") < first.index("Wading")
    assert "9× Guard" in ten and "9× Bow" in ten and "Options taken: 10 models, Marksman (instead of 1× Bow)" in ten
    assert rules.startswith("Army rules Oath Once a game")


def test_tracks_have_a_row_of_boxes_for_each_model(build, fen):
    def rows(game, *flags):
        page = (build(game, "--only", "datacards", "--to", "html", *flags) / "en/datacards.html").read_text("utf-8")
        return [row.count("<i") for row in re.findall(r'"(?:many-)?ticks">(.*?)</span>', page)], page.count(
            '<i class="mark0"'
        )

    assert rows(fen()) == rows(fen(), "--track", "W") == ([2, 2, 2, 2, 3, 12], 6 * 2 + 2)
    untracked = fen({"    tracks: [": "    # tracks: ["})
    assert rows(untracked) == ([], 0) and rows(untracked, "--track", "w") == ([2, 2, 2, 2, 3, 12], 0)


def test_copies_repeat_a_card_or_leave_it_out(deck, write_game):
    rules = {id_: {"name": id_, "text": "Do.", "copies": n} for id_, n in (("ambush", 3), ("rally", 1), ("spare", 0))}
    game = write_game(
        pdfs.game(rules=rules, units={id_: {"name": id_, "copies": n} for id_, n in (("a", 2), ("b", 0))})
    )
    assert [card.split()[0] for card in deck(game, document="rule_cards")] == ["ambush"] * 3 + ["rally"]
    assert [card[0] for card in deck(game)] == ["a", "a"] and [card[0] for card in deck(game, "--units", "b")] == ["b"]


@pytest.mark.parametrize(
    ("how", "in_full", "glossary"), [("auto", [0, 0, 1], 6), ("names", [0, 0, 0], 7), ("all", [6, 6, 1], 0)]
)
def test_common_rules_go_to_the_glossary(deck, write_game, how, in_full, glossary):
    game = crowded(write_game)
    cards = deck(game, "--rule-texts", how)
    assert [len(re.findall(r"c\dw0x", card)) for card in cards[:3]] == in_full
    assert all(f"Common{n}" in cards[0] for n in range(6)) and cards[0].index("Of alpha.") < cards[0].index("Common0")
    assert ("A save of 4+." in cards[0]) == (how != "names")
    assert len(re.findall(r"c\dw69x|A save", "".join(cards[3:]))) == glossary and len(cards) == 3 + bool(glossary)
    assert deck(crowded(write_game, documents={"datacards": {"kind": "datacards", "rule_texts": how}})) == cards


def test_common_says_which_rules_may_be_named(deck, write_game):
    rules = {
        "core": {"name": "Core", "special": True, "common": True, "text": long_text("k", 900)},
        "paid": {"name": "Paid", "special": True, "common": False, "text": long_text("p")},
    }
    units = {"a": {"name": "A", "rules": ["core", "paid"]}, "b": {"name": "B", "rules": ["paid"]}}
    first, second, glossary = deck(write_game(pdfs.game(rules=rules, units=units)), "--rule-texts", "names")
    assert "p69x" in first and "p69x" in second and "k0x" not in first and "k899x" in glossary and "p0x" not in glossary


def test_the_glossary_gives_a_parameter_once_and_tells_namesakes_apart(deck, write_game):
    game = write_game("""
        rules:
          ward: {name: Ward, special: true, param: {id: n, type: number}, text: "Saves on {n}."}
          hold: {name: Transport, special: true, common: true, text: Holds ten.}
          hold_2: {name: Transport, special: true, common: true, text: Holds six.}
        units:
          a: {name: Barge, rules: [ward(4), hold]}
          b: {name: Punt, rules: [ward(5), hold_2]}
    """)
    barge, _, glossary = deck(game, "--rule-texts", "names")
    assert "Ward (4), Transport" in barge
    assert "Transport (Barge) Holds ten. Transport (Punt) Holds six. Ward (X) Saves on X" in glossary


def test_a_very_short_rule_shows_its_table_or_an_example(deck, write_game):
    game = write_game("""
        facts: {ground: {name: Ground, type: choice, choices: [road, marsh], default: road}}
        values: {pace: {name: Pace, by: ground, table: {road: 12, marsh: 4}}, rest: {is: 2}}
        rules:
          march: {name: March, text: "Move up to {pace}."}
          halt: {name: Halt, text: Recover.}
        examples: {e: {rule: halt, text: "A halted unit recovers {rest}.", expect: {rest: 2}}}
    """)
    march, halt = deck(game, document="rule_cards")
    assert "road 12 marsh 4" in march and "Example A halted unit recovers 2" in halt


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--army", "tonite"], "did you mean `tonight`"),
        (["--army", "tonight", "--units", "guards"], "both choose the units"),
        (["--track", "Wounds"], "--track cannot be `Wounds`"),
        (["--rule-texts", "none"], "--rule-texts cannot be `none`"),
    ],
)
def test_wrong_flags(refused, fen, flags, words):
    (found,) = refused(fen(), *flags, status=2)
    assert words in " ".join([found["message"], *found["hints"]])


@pytest.mark.pdf
def test_main_stats_are_large_and_weapon_tables_line_up(build, fen):
    guards, _ = pdfs.chars(build(fen(), *CARDS) / "en/datacards.pdf")
    assert min(c.size for c in spot(guards, '6"44+2')) >= 14 > 9.5 >= spot(guards, "Bog charm")[0].size
    ranged, melee = spot(guards, "RangeABSSAP"), spot(guards, "AWSS")
    assert middle(ranged[5:6]) == pytest.approx(middle(melee[:1]), abs=0.1)
    assert middle(ranged[8:9]) == pytest.approx(middle(melee[3:]), abs=0.1)
    name, rules = spot(guards, "Maul"), spot(guards, "Stunning")
    assert name[0].bottom == pytest.approx(rules[0].bottom, abs=0.3) and name[-1].right < rules[0].left


@pytest.mark.pdf
def test_a_deck_keeps_to_three_sizes_and_one_card_for_each_unit(build, write_game):
    lengths = [5, 10, 20, 40, 60, 90, 120, 150, 200, 260, 330, 400]
    units = {f"u{n}": {"name": "U", "rules": [{"name": "R", "text": "Q " + "word " * n}]} for n in lengths}
    pages = pdfs.chars(build(write_game(pdfs.game(units=units)), *CARDS) / "en/datacards.pdf")
    sizes = Counter(round(spot(page, "Q")[0].size, 2) for page in pages)
    assert len(pages) == len(lengths) and 1 < len(sizes) <= 3
    assert max(sizes) / min(sizes) < 1.4 and sizes[max(sizes)] >= len(lengths) * 0.6


@pytest.mark.pdf
def test_a_card_that_the_games_css_enlarges_goes_below_the_decks_sizes_rather_than_continue(build, write_game):
    unit = {"name": "U", "rules": [{"name": "R", "text": "word " * 150}]}
    game = write_game(pdfs.game(units={"u": unit}), files={"style.css": ".entry { font-size: 2.1em }"})
    (page,) = pdfs.chars(build(game, *CARDS) / "en/datacards.pdf")
    assert 6 <= spot(page, "word")[0].size / 2.1 + 0.01 < 7


@pytest.mark.pdf
def test_crowded_units_take_one_card_each_and_no_text_is_lost(build, write_game):
    pages = pdfs.texts(build(crowded(write_game), *CARDS) / "en/datacards.pdf")
    assert [page.split()[0] for page in pages[:4]] == ["Alpha", "Beta", "Gamma", "Glossary"]
    assert "Tagged" in pages[0] and len(re.findall(r"c\dw\d+x", " ".join(pages[3:]))) == 6 * 70


@pytest.mark.pdf
def test_landscape_has_weapons_on_the_left_and_rules_on_the_right(build, fen):
    game = fen({"    group: Lords\n": "    group: Lords\n    image: captain.svg\n"})
    (game / "captain.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"/>')
    pdf = build(game, *CARDS, "--landscape") / "en/datacards.pdf"
    (_, captain), (left, bottom, right, top) = pdfs.chars(pdf), pdfs.boxes(pdf, "TrimBox")[1]
    assert (right - left, top - bottom) == pytest.approx((127, 89), abs=0.01)
    stats, weapon, rule = spot(captain, "Inv"), spot(captain, "Piercing"), spot(captain, "Rally")
    assert max(stats[-1].right, weapon[-1].right) < rule[0].left and rule[0].top > stats[0].bottom - 3


@pytest.mark.pdf
def test_a_glossary_in_just_one_language_gets_a_plain_back(build, write_game):
    rule = {"name": "R", "special": True, "common": True, "text": {"en": "Brief.", "ru": "Слово " * 900}}
    game = write_game(pdfs.game(["en", "ru"], rules={"r": rule}, units={"u": {"name": "U", "rules": ["r"]}}))
    pages = pdfs.texts(
        build(game, *CARDS, "--lang", "en", "--second-lang", "ru", "--backs", "duplex") / "en/datacards.pdf"
    )
    assert "Brief." in pages[0] and "".join(pages[1::2]).count("Слово") == 900 and len(pages) % 2 == 0


def test_a_reprint_has_the_glossary_of_its_own_cards(refgen, write_game, tmp_path):
    old = crowded(write_game).rename(tmp_path / "old")
    new = crowded(write_game)
    (new / "game.yaml").write_text((old / "game.yaml").read_text().replace("Of beta.", "Of Beta!"))
    assert refgen("diff", old, new, "-o", tmp_path / "pack", "--to", "html").status == 0
    beta, glossary = cards_in(tmp_path / "pack/game/en/datacards.html")
    assert "Of Beta!" in beta and "c5w0x" not in beta and "c5w69x" in glossary


@pytest.mark.pdf
@pytest.mark.parametrize("copies", [["card.html", "parts.html"], ["cards.css", "base.css", "parts.html"]])
def test_released_card_templates_print_all_that_is_new(build, fen, copies):
    game = fen()
    (game / "templates/print").mkdir(parents=True)
    for name in copies:
        shutil.copy(RELEASED / name, game / "templates/print")
    text = pdfs.text(build(game, *CARDS, "--rule-texts", "names") / "en/datacards.pdf")
    wanted = "Bog charm", "Charge range", "Wounds", "Damaged", "Piercing 2", "+10 pts", "Fen folk", "crosses marsh"
    assert [words for words in wanted if words not in text] == []
