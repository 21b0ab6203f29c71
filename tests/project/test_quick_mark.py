"""A test that is marked `quick`, as these are, cannot lay out a page or start a browser."""

import subprocess

import pytest

GAME = "rules: {a: {name: A, text: Words.}}"


def test_laying_out_in_this_process_fails(refgen, write_game, tmp_path):
    with pytest.raises(pytest.fail.Exception, match="mark it with"):
        refgen("build", write_game(GAME), "-o", tmp_path / "out", "--only", "sheet", "--to", "pdf")


def test_laying_out_in_another_process_fails(refgen_process, write_game, tmp_path):
    with pytest.raises(AssertionError, match="mark it with"):
        refgen_process("build", write_game(GAME), "-o", tmp_path / "out", "--only", "sheet", "--to", "pdf")


def test_starting_a_browser_fails():
    with pytest.raises(pytest.fail.Exception, match="starts a browser"):
        subprocess.run(["chromium", "--version"])
