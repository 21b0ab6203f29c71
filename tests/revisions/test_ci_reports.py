import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import yaml

ROOT = Path(__file__).resolve().parents[2]
WRONG = ("expect: {charge: 20 cm}", "expect: {charge: 21 cm}")


def test_github_annotates_the_line_from_the_repository_s_root(refgen_process, copy_of_sample, tmp_path):
    game = copy_of_sample("raid, 100%", movement=WRONG)
    run = refgen_process("check", "--format", "github", cwd=game, env={"GITHUB_WORKSPACE": str(tmp_path)})
    first, *rest = run.out.splitlines()
    assert run.status == 1
    assert first.startswith(
        "::error file=raid%2C 100%25/movement.yaml,line=58,col=22,endColumn=26,title=example-failed::"
        "raid, 100%25/movement.yaml:58:22: "
    )
    assert "%0Ahint: " in first and rest[0].startswith("::notice file=")


def test_junit_has_a_test_for_each_example(refgen, copy_of_sample):
    run = refgen("check", copy_of_sample(movement=WRONG), "--format", "junit")
    [suite] = root = ElementTree.fromstring(run.out)
    assert (run.status, root.get("tests"), root.get("failures"), suite.get("name")) == (1, "10", "1", "ford_raid")
    [failed] = suite.findall("testcase[failure]")
    assert failed.get("name") == "charge_on_dry_land" and "but it is 20 cm" in failed[0].get("message")
    assert "erratum" in suite.findtext("testcase[@name='first_printing_misprint']/system-out")


def test_junit_fails_whenever_the_check_does(refgen, copy_of_sample, write_game):
    untranslated = copy_of_sample(game=(", ja: 動揺}", "}"))
    for game, options, failures in (
        (untranslated, [], 0),
        (untranslated, ["--strict"], 1),
        (write_game("<a>: {}"), [], 1),
    ):
        run = refgen("check", game, "--format", "junit", *options)
        assert run.status == len(ElementTree.fromstring(run.out).findall(".//failure")) == failures


def test_the_pre_commit_hook_checks_the_game_at_the_root(refgen, copy_of_sample):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert all(re.search(hook["files"], name) for name in ("a/game.yaml", "de.po", "translations.lock"))
    assert hook["pass_filenames"] is False
    assert refgen(*shlex.split(hook["entry"])[1:], cwd=copy_of_sample(movement=WRONG)).status == 1
