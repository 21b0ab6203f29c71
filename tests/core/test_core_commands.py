"""`check` and `ask` on the command line and in Python."""

from fractions import Fraction

import pytest

import refgen as api


def test_the_sample_passes_strictly(refgen, sample):
    run = refgen("check", sample, "--strict", "--format", "json")
    assert (run.status, run.json["examples"]) == (0, {"passed": 9, "failed": 0, "disputed": 1})
    assert set(run.json["diagnostics"][0]) == {"severity", "code", "message", "file", "line", "column", "hints"}


def test_warnings_fail_only_when_strict(refgen, write_game):
    folder = write_game("values: {spare: {is: 1}}")
    assert (refgen("check", cwd=folder).status, refgen("check", "--strict", cwd=folder).status) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["aim", "weapon=crossbow", "moved=true", "target=[scattered]"], {"value": "-3"}),
        (["charge", "--roll", "dash=2,5,6"], {"value": "23 cm"}),
        (["nerve", "losses=5", "--lang", "ja"], {"value": "6"}),
        (["-hit_roll < -4"], {"outcomes": {"false": "2/3", "true": "1/3"}}),
    ],
)
def test_ask_as_json(refgen, sample, arguments, expected):
    run = refgen("ask", sample, *arguments, "--format", "json")
    assert run.status == 0
    assert {key: run.json[key] for key in run.json.keys() & {"value", "outcomes"}} == expected


def test_ask_gives_reasons_in_the_readers_language(refgen, sample):
    out = refgen("ask", sample, "aim", "weapon=bow", "moved=yes", "target=[river_folk]", "--lang", "ru").out
    assert out.splitlines()[:2] == ["−2", "  −1 (На ходу) − 1 (Рассыпной строй) = −2"]


def test_ask_draws_a_distribution(refgen, sample):
    bars = [line.count("█") for line in refgen("ask", sample, "2d6").out.splitlines() if "█" in line]
    assert len(bars) == 11
    assert bars == bars[::-1] and bars[0] < bars[5]


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        (["hits"], 1, "missing-role"),
        (["aim", "moved"], 2, "usage"),
        (["aim", "--lang", "de"], 2, "usage"),
        (["aim", "--bogus"], 2, "usage"),
    ],
)
def test_ask_fails_in_json_too(refgen, sample, arguments, status, code):
    run = refgen("ask", sample, *arguments, "--format", "json")
    assert (run.status, run.codes()) == (status, [code])


def test_a_path_with_no_game_is_wrong_usage(refgen, tmp_path):
    run = refgen("check", tmp_path, "--format", "json")
    assert (run.status, run.codes()) == (2, ["no-game"])


@pytest.mark.parametrize("arguments", [["check"], ["ask", "3d6kh2"]])
def test_weasyprint_is_never_imported(refgen_process, sample, arguments):
    run = refgen_process(arguments[0], sample, *arguments[1:], env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert run.status == 0
    assert "refgen.engine" in run.err
    assert "weasyprint" not in run.err


def test_the_python_api_gives_typed_results(sample):
    game = api.load(sample)
    assert isinstance(game, api.Game) and game.version == "1.10"
    assert api.ask(game, "walk", {"scale": "large", "in_water": True}).value == api.Length(3, "in")
    assert api.ask(game, "chance(hits)", {"unit": {"stats": {"Sk": 4}}}).value == Fraction(1, 2)
    assert api.ask(game, "charge", rolls={"dash": [1, 2, 3]}).value == api.Length(16, "cm")
    assert api.ask(game, "d2").outcomes == {1: Fraction(1, 2), 2: Fraction(1, 2)}
    report = api.check(game, strict=True)
    assert isinstance(report, api.Report) and (report.ok, report.passed) == (True, 9)


def test_the_python_api_raises_every_error_at_once(write_game):
    folder = write_game("values: {a: {is: x}, b: {is: y}}")
    with pytest.raises(api.RefgenError) as raised:
        api.load(folder)
    assert [type(found) for found in raised.value.diagnostics] == [api.Diagnostic] * 2
    assert not api.check(folder).ok
