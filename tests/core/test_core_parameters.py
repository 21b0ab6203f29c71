"""Rules with several parameters, rules as parameters, and tags."""

import re

import pytest
from core_support import answer, findings, refusal, suggested_command, verdicts

BANE = """
roles: {unit: {name: Unit}, target: {name: Target}}
values: {bonus: {is: 0}}
rules:
  beast: {name: Beast, special: true, tag: true}
  flyer: {name: Flyer, special: true, tag: true}
  dragon: {name: Dragon, special: true, grants: [beast, flyer]}
  bane:
    name: Bane
    special: true
    param: [{id: prey, type: rule}, {id: x, type: dice, min: 1, max: 6, default: 1}]
    stacks: highest
    effects: [{changes: bonus, add: x, when: "has(target, prey)"}]
  hunter: {name: Hunter, special: true, param: {id: of, type: rule}, grants: [bane(of, 2), beast]}
  kind: {name: Kind, special: true, cancels: [bane(beast)]}
"""


@pytest.mark.parametrize(
    ("question", "unit", "target", "expected"),
    [
        ("bonus", "bane(beast, 4)", "beast", "4"),
        ("bonus", "bane(beast,4)", "flyer", "0"),
        ("bonus", "bane(beast)", "dragon", "1"),
        ("bonus", "bane(beast, 4), bane(flyer, 2)", "dragon", "6"),
        ("bonus", "bane(beast, 2), bane(flyer, 2)", "dragon", "4"),
        ("bonus", "bane(beast, 4), bane(beast, 2)", "dragon", "4"),
        ("mean(bonus)", "bane(beast, d6), hunter(beast)", "dragon", "7/2"),
        ("bonus", "hunter(flyer)", "dragon", "2"),
        ("bonus", "bane(beast, 4), bane(flyer, 2), kind", "dragon", "2"),
        ("has(unit, bane(beast))", "bane(beast, 4)", "", "true"),
        ("has(unit, bane(beast, 3))", "bane(beast, 4), bane(flyer, 3)", "", "false"),
    ],
)
def test_answers(write_game, question, unit, target, expected):
    assert answer(write_game(BANE), question, unit=f"[{unit}]", target=f"[{target}]") == expected


def test_numbers_stack_for_each_choice_apart(write_game):
    given = {"unit": "[bane(beast, 2), bane(flyer, 1), bane(beast, 2)]", "target": "[dragon]"}
    assert answer(write_game(BANE.replace("highest", "sum")), "bonus", **given) == "5"
    game = write_game(BANE.replace("    stacks: highest\n", ""))
    assert answer(game, "bonus", **given) == "3"
    assert refusal(game, "bonus", unit="[bane(beast, 2), bane(beast, 3)]", target="[]").code == "stacking"


@pytest.mark.parametrize(
    ("held", "code", "column", "words"),
    [
        ("bane(beats, 4)", "unknown-name", 6, "`beast`"),
        ("bane(beast, 7)", "bad-parameter", 13, "at most 6"),
        ("bane(4, beast)", "bad-parameter", 6, "bane(prey, x)"),
        ("bane(beast, 4, 1)", "bad-parameter", 6, "takes only its prey, x"),
        ("bane", "bad-parameter", 1, "needs its prey"),
    ],
)
def test_a_wrong_argument_is_shown_where_it_was_typed(write_game, held, code, column, words):
    start = "units: {u: {name: U, rules: [beast, "
    found = findings(write_game(f"{BANE}{start}{held}]}}}}"))[0]
    assert (found.code, found.column) == (code, len(start) + column)
    assert words in " ".join([found.message, *found.hints])


def test_the_search_finds_a_conflict_between_two_choices(write_game, refgen):
    game = BANE.replace("add: x", "set: x") + "units:\n  slayer: {name: S, rules: [bane(beast, 4), bane(flyer, 2)]}\n"
    assert ("error", "conflict") not in verdicts(write_game(game.replace("grants: [beast, flyer]", "grants: [beast]")))
    (found,) = findings(write_game(game + "  wyrm: {name: W, rules: [dragon]}\n"))
    assert "`bane(beast, 4)` sets `bonus` to 4, but `bane(flyer, 2)` sets it to 2" in found.message
    assert "error[conflict]" in refgen(*suggested_command(found.hints)).text


def test_a_tag_needs_no_text_and_prints_none(write_game):
    assert verdicts(write_game(BANE)) == []
    assert verdicts(write_game(BANE.replace("name: Beast,", "name: Beast, text: Furry.,"))) == [
        ("warning", "never-printed")
    ]


def test_a_tag_prints_among_the_keywords_and_nowhere_else(write_game, refgen, tmp_path):
    game = write_game(BANE + "units: {wyrm: {name: Wyrm, keywords: [Scaly, beast], rules: [dragon, bane(flyer, 2)]}}")
    assert refgen("build", game, "-o", tmp_path / "out", "--to", "html,site").status == 0
    pages = {path.name: path.read_text(encoding="utf-8") for path in (tmp_path / "out/game/en").glob("*.html")}
    card = re.sub(r"<[^>]*>", "", pages["datacards.html"].partition("<body")[2])
    assert "Scaly · beast · Flyer" in card and "Bane (Flyer, 2)" in card
    assert "rule-dragon" in pages["handbook.html"] and "rule-flyer" not in pages["handbook.html"]
    assert {path.stem for path in (tmp_path / "out/game/en/site/rules").iterdir()} == {
        "dragon",
        "bane",
        "hunter",
        "kind",
    }


def test_a_tag_with_a_bad_id_is_not_tried_as_an_argument(write_game):
    game = write_game(BANE.replace("  flyer:", "  fly?: {name: F, tag: true, special: true}\n  flyer:"))
    assert verdicts(game) == [("error", "bad-id")]
