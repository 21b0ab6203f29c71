"""Past a limit, refgen refuses and names it."""

import cProfile
import re

import pytest
from core_support import ROOT, answer, findings, refusal, tool

from refgen import check, limits

scale = tool("scale")


def chain(length, line):
    return "".join(line.replace("@", str(n + 1)).replace("<", str(n)) + "\n" for n in range(length))


GAMES = {
    "YAML_DEPTH": "terms: " + "[" * 30_000,
    "YAML_ALIAS_NODES": "a0: &a0 [x]\n" + chain(12, "a@: &a@ [*a<, *a<, *a<, *a<, *a<, *a<]"),
    "TEXT_CHARACTERS": "terms: {a: {name: A, text: " + "word " * 21_000 + "}}",
    "VALUE_DEPTH": "values:\n  v0: {is: 1}\n" + chain(3_000, "  v@: {is: v< + 1}"),
    "VARIANTS": "facts:\n" + chain(7, "  f@: {name: F, type: yes_no, variant: true}"),
    "GRID_CELLS": "facts: {a: {name: A, type: number}, b: {name: B, type: number}}\n"
    f"documents: {{s: {{kind: sheet, blocks: [grid: {{cell: a + b, rows: {{a: {[*range(50)]}}}, "
    f"columns: {{b: {[*range(50)]}}}}}]}}}}",
    "GRANT_ROUNDS": "rules: {r: {name: R, special: true, param: {id: n, type: number}, stacks: highest, "
    "grants: [r(n + 1)]}}\nunits: {u: {name: U, rules: [r(1)]}}",
}
EXPRESSIONS = [
    ("EXPRESSION_DEPTH", "(" * 500 + "1" + ")" * 500),
    ("EXPRESSION_DEPTH", "-" * 500 + "1"),
    ("EXPRESSION_DEPTH", "+".join("1" * 500)),
    ("EXPRESSION_TOKENS", "max(" + "1," * 5_000 + "1)"),
    ("NUMBER_DIGITS", "9" * 5_000),
    ("RESULT_DIGITS", "*".join(["9" * 99] * 50)),
    ("RESULT_DIGITS", "repeat(1000, repeat(1000, d6 > 3))"),
    ("DICE_IN_ROLL", "1000d6"),
    ("DICE_FACES", "d100000000"),
    ("KEPT_DICE_FACES", "40d100kh20"),
    ("REPEATS", "repeat(1000000, d6)"),
    ("ODDS_WORK", "d2000 * d2000"),
]


@pytest.mark.parametrize("limit", GAMES)
def test_a_game_past_a_limit(write_game, limit):
    (found,) = findings(write_game(GAMES[limit]))
    assert f"limit of {getattr(limits, limit)}" in found.message


@pytest.mark.parametrize(("limit", "expression"), EXPRESSIONS, ids=[limit for limit, _ in EXPRESSIONS])
def test_an_expression_past_a_limit(write_game, limit, expression):
    found = refusal(write_game(""), expression)
    assert found.code == "limit"
    assert f" {getattr(limits, limit)} " in found.message


def test_large_files(write_game, monkeypatch):
    (found,) = findings(write_game("", files={"big.yaml": b"#" * (limits.FILE_BYTES + 1)}))
    assert "limit of 16 MB" in found.message
    monkeypatch.setattr(limits, "YAML_NODES", 1_000)
    (found,) = findings(write_game(f"terms: {[*range(2_000)]}", name="many"))
    assert "limit of 1000 items" in found.message


def test_large_images(write_game):
    from PIL import Image

    folder = write_game("units: {u: {name: U, image: u.png}}")
    Image.new("1", (7_000, 7_000)).save(folder / "u.png")
    (found,) = findings(folder)
    assert "40 megapixels" in found.message


def test_an_alias_to_itself_is_no_loop(write_game):
    assert {found.severity for found in findings(write_game("terms: &a [*a]"))} == {"error"}


def test_a_text_with_thousands_of_errors_places_each(write_game):
    found = findings(write_game("terms: {a: {name: A, text: '" + "{a}" * 10_000 + "'}}"))
    assert [one.column for one in found] == list(range(30, 30_030, 3))


def test_just_inside_the_limits(write_game):
    folder = write_game("values:\n  v0: {is: 0}\n" + chain(limits.VALUE_DEPTH - 1, "  v@: {name: V, is: v< + 1}"))
    assert answer(folder, f"v{limits.VALUE_DEPTH - 1}") == str(limits.VALUE_DEPTH - 1)
    assert answer(folder, "+".join("1" * 100)) == "100"


def test_the_docs_give_every_limit_with_its_figure():
    rows = re.findall(
        r"(?m)^\|.*\| ([\d,]+)[^|]*\| `([A-Z_]+)` \|$", (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    )
    stated = {name: int(figure.replace(",", "")) for figure, name in rows}
    assert stated == {name: figure for name, figure in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize("shape", [shape for shape in scale.SHAPES if shape != "misspelt"])
def test_the_work_of_check_grows_in_step_with_the_game(tmp_path, shape):
    calls = []
    for rules in (40, 120, 360):
        folder = scale.write_game(tmp_path / str(rules), scale.SHAPES[shape], rules)
        with cProfile.Profile() as profile:
            report = check(folder)
        calls.append(sum(function.callcount for function in profile.getstats()))
        assert (report.ok, report.passed) == (True, rules)
    assert calls[2] < 3.3 * calls[1]
