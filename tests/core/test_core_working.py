"""The working of an answer gives the figures, and only the causes that changed the result."""

import re
from pathlib import Path

import pytest

from refgen import ask
from refgen.checks import run_example
from refgen.documents.edition import Edition
from refgen.documents.grids import grid_table
from refgen.documents.handbook import worked
from refgen.documents.modifiers import modifier_table
from refgen.documents.tables import value_table
from refgen.engine import Question
from refgen.pipeline.checking import sound_program
from refgen.text import NBSP, flatten, walk
from refgen.wording import explain

CONTENT = Path(__file__).resolve().parents[2] / "content"
WARHAMMER, DARMEE = CONTENT / "warhammer_8th", CONTENT / "general_darmee"
GAME = """
facts:
  wet: {name: Wet, type: yes_no, default: false}
  aim: {name: Aim, type: number, default: 0}
  n: {name: Dice, type: number, min: 1, max: 5, default: 1}
values:
  move: {name: Move, is: 6 + aim}
  steady: {name: Steady, is: true}
  roll: {name: Roll, is: d6}
  hits: {name: Hits, is: roll + aim >= 4}
  first: {is: d6}
  average: {name: Wounds, is: "mean(repeat(n, d6 >= 5)) / 2"}
  exact: {name: Exact, show: decimal, is: 1/2}
  odds: {name: Odds, show: percent, is: chance(d4 + d4 >= 4)}
  injury:
    name: Injury
    choices: [dead, lame, fine]
    by: d66
    table: {11..16: dead, 21..26: lame, else: fine}
    words: {dead: "**Dead.** Strike him off.", lame: "He is slow, as in [[mud]].", fine: He recovers.}
rules:
  mud: {name: Mud, effects: [{changes: move, multiply: 1/2, when: wet}, {changes: move, add: 0}]}
  cap: {name: Speed limit, effects: [{changes: move, at_most: 8}]}
  drill: {name: Drill, special: true, effects: [{changes: steady, set: true}, {changes: move, set: 6}]}
  own: {name: Steady, special: true, effects: [{changes: steady, set: false}]}
  boots: {name: Boots, special: true, effects: [{changes: move, ignores: [mud]}]}
documents:
  sheet:
    kind: sheet
    blocks:
      - grid: {rows: {n: [1, 3]}, columns: ["mean(repeat(n, d6 >= 5 and d6 >= 3))", average, "chance(2d6 >= 7)"]}
"""


@pytest.fixture
def game(write_game):
    return write_game(GAME)


@pytest.fixture
def printed(refgen):
    def lines(*arguments):
        done = refgen("ask", *arguments, "--lang", "en")
        assert done.status == 0, done.text
        return [line.strip() for line in done.out.splitlines()]

    return lines


def test_a_charge_gives_its_figures_and_its_dice(printed):
    lines = printed(WARHAMMER, "charge_range", "unit=[swiftstride]", "unit.M=8", "--roll", "charge_roll=2,5,6")
    assert lines == ["19″", "M 8 + 11 (best two of 2, 5, 6: Swiftstride) = 19″"]


def test_a_rule_s_amount_joins_the_sum(printed):
    lines = printed(WARHAMMER, "models_shooting", "unit=[volley_fire]", "models=20", "frontage=5")
    assert lines[:2] == ["15", "10 in front + 5 for Volley Fire = 15"]


def test_who_takes_part_is_no_reason(printed):
    assert printed(WARHAMMER, "unit_rides_mount", "unit=[]", "mount=[]") == ["Yes"]


def test_a_ban_that_is_lifted_names_what_lifts_it(printed):
    lines = printed(DARMEE, "may_about_face", "retiring=true", "state=unformed")
    assert lines[0] == "Yes: Turning to Retire allows it"


def test_a_rule_that_only_ignores_is_named_in_the_row_that_it_ignores():
    program = sound_program(WARHAMMER)
    table = modifier_table(Edition(program, "en"), program.game.values["shooting_modifier"])
    rows = [f"{row.head.name} {row.cells[0].text}" for row in table.rows]
    assert [row for row in rows if "Quick to Fire" in row] == ["Moved (unless Quick to Fire) −1"]


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("3d6kh2 in", "the best two of 3d6″"),
        ("2d6kl1", "the worst of 2d6"),
        ("max(d8!, d6!)", "the higher of d8 and d6, both exploding"),
        ("d6 if first == 1 else first", "d6 (re-roll 1s)"),
        ("first if first > 2 else d6", "d6 (re-roll 1s and 2s)"),
        ("(d6 if first == 1 else first) + first", "2–12"),
        ("6 in + 2d6 in", "2d6+6″"),
        ("1 + 2d6 + 2 - 2", "2d6+1"),
        ("max(d6 - 2, 1)", "d6−2, at least 1"),
        ("max(d6, 0)", "d6"),
        ("2 if d6 > 3 else 0", "0–2"),
    ],
)
def test_dice_are_put_in_words(game, expression, words):
    assert ask(game, expression).text == words


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("move", ["6"]),
        ("move aim=1", ["7", "6 + 1 (Aim) = 7"]),
        ("move aim=-2 wet=true", ["2", "(6 − 2 (Aim)) × ½ for Mud = 2"]),
        ("move aim=4", ["8", "6 + 4 (Aim), at most 8 (Speed limit)"]),
        ("move unit=[drill]", ["6"]),
        ("move unit=[drill] aim=1", ["6: Drill"]),
        ("move unit=[boots]", ["6"]),
        ("move unit=[boots] wet=true", ["6: Boots cancels “Mud” (×½)"]),
        ("steady unit=[drill]", ["Yes"]),
        ("steady unit=[own]", ["No"]),
        ("hits aim=1 --roll roll=2", ["No", "2 (Roll) + 1 (Aim) = 3 is less than 4"]),
        ("injury --roll injury=22", ["He is slow, as in Mud.", "rolled 22"]),
        ("chance(hits) aim=1", ["66.7% (2/3)", "Hits: 66.7%", "d6 + 1 (Aim), needing 4 or more"]),
        ("injury --roll injury=3,5", ["He recovers.", "rolled 35"]),
    ],
)
def test_only_what_changed_the_result_is_given(printed, game, arguments, lines):
    assert printed(game, *arguments.split()) == lines


def test_averages_have_two_decimals_under_a_heading_in_words(game):
    program = sound_program(game)
    table = grid_table(Edition(program, "en"), program.game.documents["sheet"].blocks[0].grid)
    assert table.heads == ("Average: successes (5+, then 3+)", "Wounds", "Chance: 7+ on 2d6")
    assert [[cell.text for cell in row.cells[:2]] for row in table.rows] == [["0.22", "0.17"], ["0.67", "0.50"]]
    assert ask(game, "exact").text == "0.50"


def test_a_chance_shown_as_a_percentage_is_whole(game):
    assert list(ask(game, "odds").labels.values()) == ["81%"]


def test_a_table_of_results_has_running_text_and_chances(game):
    program = sound_program(game)
    rows = value_table(Edition(program, "en"), program.game.values["injury"]).rows
    assert [(row.head.name, flatten(row.cells[0].body), row.cells[1].text) for row in rows] == [
        ("11–16", "Dead. Strike him off.", "16.7%"),
        ("21–26", "He is slow, as in Mud.", "16.7%"),
        ("otherwise", "He recovers.", "66.7%"),
    ]
    assert {"strong", "ref"} <= {getattr(piece, "tag", "") for row in rows for piece in walk(row.cells[0].body)}


NEVER = {
    "dice shorthand": r"d\d+(!|k[hl])|\b(max|min|repeat|round_up|round_down)\(",
    "a condition's formula": r"[≤≥≠]|[<>=]=| [<>] |\b(and|or) not\b|\botherwise\b.*\bif\b|\bif\b.*\botherwise\b|かつ",
    "a zero term": r"[+−] 0(?![.,]?\d)|(?<![\d.,])0(″| ?cm| см)?( ?[(（][^()（）]*[)）])? [+−] ",
    "two signs": r"[+−] [+−]",
    "a mark or an empty frame": r"[\ufdd0-\ufdd3{}]|\(\)|（）",
}


@pytest.mark.parametrize("language", ["en", "ru", "ja"])
@pytest.mark.parametrize("folder", sorted(CONTENT.iterdir()), ids=lambda folder: folder.name)
def test_no_bundled_example_shows_what_a_player_cannot_read(folder, language):
    program = sound_program(folder)
    edition, faults, count = Edition(program, language), [], 0
    for example in program.game.examples.values():
        for head, why in worked(edition, example).steps:
            count += bool(why)
            text = f"{head} | {why}".replace(NBSP, " ")
            faults += [(fault, text) for fault, pattern in NEVER.items() if re.search(pattern, text)]
        result = run_example(program, example)
        for one in result.expectations:
            for line in explain(edition.wording, Question(program, result.situation), one.question).trace:
                if line.name.casefold() in (text.casefold() for text in (line.working, *line.notes)):
                    faults.append(("its own cause", line.name))
    assert faults[:5] == []
    assert count > 100
