"""Each file in bad_games/ is a whole game. Under each mistake, `# ^ code at column N` says what must be found."""

import re
from pathlib import Path

import pytest
from core_support import findings
from rich.cells import cell_len

FILES = sorted((Path(__file__).parent / "bad_games").glob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_bad_game(write_game, path):
    text = path.read_text(encoding="utf-8")
    marks = (re.fullmatch(r"# \^ (\S+) at column (\d+)", line) for line in text.splitlines())
    expected = [(mark[1], above, int(mark[2])) for above, mark in enumerate(marks) if mark]
    found = findings(write_game(text))
    assert expected
    assert [(one.code, one.line, one.column) for one in found] == expected
    assert all(one.hints for one in found)


def test_carets_stand_under_the_spot_after_wide_characters(write_game, refgen):
    run = refgen("check", write_game("values: {walk: {is: 1}}\nrules:\n  r: {name: R, text: '水中では{wolk}になる'}"))
    line, carets = next(
        (a, b) for a, b in zip(run.out.splitlines(), run.out.splitlines()[1:], strict=False) if "^" in b
    )
    assert carets.index("^") == cell_len(line[: line.index("wolk")])
    assert carets.count("^") == 4
    assert "did you mean `walk`?" in run.out
    assert run.status == 1


def test_the_nearest_name_is_found_among_thousands(write_game):
    values = "".join(f"  value_{n}: {{is: 1}}\n" for n in range(2_000))
    (found,) = findings(write_game(f"values:\n{values}  total: {{is: valeu_1789}}"))
    assert found.hints == ("did you mean `value_1789`?",)


def test_an_id_defined_in_two_files_shows_both(write_game):
    (found,) = findings(write_game("terms: {a: {name: A}}", files={"more/b.yml": "terms: {a: {name: B}}"}))
    assert (found.code, Path(found.file).name) == ("duplicate-id", "b.yml")
    assert found.related[0].place.source.name.endswith("game.yaml")


@pytest.mark.parametrize(
    ("kind", "table", "hint"),
    [
        ("boolean", "{else: 1}", "did you mean `yes_no`?"),
        ("length", "{..12 in: 1, 12 in+: 2}", "write the range as `12 in..`"),
        ("number", "{..4: 1, 5 or more: 2}", "write the range as `5..`"),
        ("number", "{..4: 1, 5+: 2}", "`5+` is one number; for that or more, write `5..`"),
    ],
)
def test_what_other_tools_and_rulebooks_write_gets_our_form_as_a_hint(write_game, kind, table, hint):
    game = write_game(f"facts: {{f: {{name: F, type: {kind}}}}}\nvalues: {{v: {{name: V, by: f, table: {table}}}}}")
    assert hint in findings(game)[0].hints


@pytest.mark.parametrize(
    ("effect", "hint"),
    [
        ("when: f и f", "for `и`, write `and`"),
        ("when: v > 1 или f", "for `или`, write `or`"),
        ("when: не f", "for `не`, write `not`"),
        ("when: if f", "write just the condition"),
        ("condition: f", "did you mean `when`?"),
    ],
)
def test_a_condition_in_other_words_gets_ours_as_a_hint(write_game, effect, hint):
    known = "facts: {f: {name: F, type: yes_no}}\nvalues: {v: {is: 1}}\n"
    (found,) = findings(write_game(f"{known}rules: {{r: {{name: R, effects: [{{changes: v, add: 1, {effect}}}]}}}}"))
    assert hint in found.hints[0]


def test_no_coverage_is_claimed_where_errors_kept_the_examples_from_running(write_game, refgen):
    game = write_game("values: {v: {is: 1}}\nrules: {r: {name: R, effects: [{changes: v, add: nothing}]}}")
    assert "coverage 0%" not in refgen("check", game).out
