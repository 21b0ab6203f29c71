"""Re-rolls, pools, a game's own dice, several parameters and tags, as a player reads them."""

from pathlib import Path

import pytest

from refgen import ask
from refgen.documents.edition import Edition
from refgen.documents.handbook import handbook
from refgen.documents.modifiers import modifier_table
from refgen.documents.tables import die_table
from refgen.pipeline.checking import sound_program
from refgen.text import flatten, walk

GAME = Path(__file__).resolve().parents[1] / "games/odd_dice"


@pytest.fixture(scope="module")
def edition():
    return Edition(sound_program(GAME), "en")


@pytest.mark.parametrize(
    ("expression", "unit", "rolls", "text", "sentences"),
    [
        ("hit_die", ["sharp"], {}, "d6 (re-roll 1s)", ["re-roll 1s (Sharp)"]),
        ("hit_die", ["keen"], {}, "d6 with re-rolls", ["re-roll failures (Keen)"]),
        ("hit_die", ["keen"], {"hit_die": [1, 5]}, "5", ["1, re-rolled to 5: Keen"]),
        ("hit_die", ["keen"], {"hit_die": [5]}, "5", ["rolled 5"]),
        ("hit_die", ["sharp", "dull"], {}, "d6", ["Dull cancels “Sharp” (re-roll 1s)"]),
        (
            "attack",
            ["lock"],
            {},
            "3 × Attack die with re-rolls",
            ["3 (Guns) × Attack die", "re-roll up to 2 blanks (Lock)"],
        ),
        (
            "attack",
            ["lock"],
            {"attack": ["hit", ["hit", "crit"], [], "crit"]},
            "Hit, Hit + Critical, Critical",
            ["rolled Hit, Hit + Critical, blank", "blank, re-rolled to Critical: Lock"],
        ),
        ("dash", [], {"dash": 3}, "5″", ["3 (Average die) + 2 = 5″"]),
        ("best", [], {"best": [2, 6, 4]}, "4", ["die 2 from the top of 2, 6, 4"]),
        (
            "count(sixes, face >= 4) + highest(sixes)",
            [],
            {"sixes": [2, 6, 4]},
            "8",
            ["2 (dice showing 4 or more among Sixes) + 6 (the highest of Sixes) = 8"],
        ),
        ("count(sixes, face >= 4)", [], {}, "0–3", ["dice showing 4 or more among Sixes"]),
        ("need", ["hunter"], {}, "3+", ["Bane (Beast, 3+)"]),
    ],
)
def test_the_working_of_each_form(expression, unit, rolls, text, sentences):
    answer = ask(GAME, expression, {"unit": unit, "target": ["beast"]}, rolls=rolls)
    assert (answer.text, [answer.working, *answer.notes]) == (text, sentences)


@pytest.mark.parametrize("typed", ["hit,hit+crit,-", "[hit,[hit,crit],[]]", "[hit], [crit, hit], []"])
def test_faces_with_symbols_can_be_typed(refgen, typed):
    assert refgen("ask", GAME, "attack", "--roll", f"attack={typed}").out == "Hit, Hit + Critical, blank\n"


def test_a_table_of_modifiers_words_re_rolls(edition):
    rows = [row for id_ in ("hit_die", "attack") for row in modifier_table(edition, edition.game.values[id_]).rows]
    assert [(row.head.name, row.cells[0].text) for row in rows] == [
        ("Keen", "re-roll failures"),
        ("Sharp (unless Dull)", "re-roll 1s"),
        ("Lucky (X)", "re-roll X or less"),
        ("Lock", "re-roll up to 2 blanks"),
    ]


def test_a_die_s_table_has_its_faces_and_their_chances(edition):
    assert [(row.head.name, row.cells[0].text) for row in die_table(edition, edition.game.dice["red"]).rows] == [
        ("Hit", "33.3%"),
        ("Hit + Critical", "16.7%"),
        ("Critical", "16.7%"),
        ("Blank", "33.3%"),
    ]


def test_a_tag_has_no_entry_and_a_link_to_it_is_its_name(edition):
    entries = {rule.entry.id: rule.entry for chapter in handbook(edition).chapters for rule in chapter.rules}
    assert "beast" not in entries and entries["bane"].title.name == "Bane (X, Y+)"
    assert flatten(entries["all"].body) == "Against a Beast, roll 3 × Attack die + 2 × d6."
    assert flatten(entries["hunter"].body) == "Grants: Bane (Beast, 3+), Beast"
    links = [piece for entry in entries.values() for piece in walk(entry.body) if getattr(piece, "tag", "") == "ref"]
    assert [link.detail for link in links] == ["bane"]
