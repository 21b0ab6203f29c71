"""Every released environment variable still has its effect."""

import io
import os
import subprocess

import pdfs
import pytest
from command_line import run_here


class Terminal(io.StringIO):
    def isatty(self):
        return True


class FaultyStream(io.StringIO):
    def write(self, text):
        raise RuntimeError("an internal error, made for the test")


def test_refgen_cache_and_refgen_cache_mb(refgen, watchtower, tmp_path, monkeypatch):
    sizes = {}
    for megabytes in ("0", "100"):
        cache = tmp_path / f"cache{megabytes}"
        monkeypatch.setenv("REFGEN_CACHE", str(cache))
        monkeypatch.setenv("REFGEN_CACHE_MB", megabytes)
        done = refgen("build", watchtower, "-o", tmp_path / "out", "--to", "html", "--lang", "en", "--only", "sheet")
        assert done.status == 0, done.text
        sizes[megabytes] = sum(map(len, pdfs.tree(cache).values()))
    assert 0 < sizes["0"] < sizes["100"]


@pytest.mark.pdf
def test_refgen_jobs(write_game, tmp_path, monkeypatch):
    """Two jobs where there seems to be one core."""
    started, start = [], subprocess.Popen.__init__

    def counted(process, command, **options):
        started.append(command)
        start(process, command, **options)

    monkeypatch.setattr(subprocess.Popen, "__init__", counted)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    monkeypatch.setenv("REFGEN_JOBS", "2")
    game = write_game(pdfs.game(rules={f"r{n}": {"name": f"Rule {n}", "text": "Text."} for n in range(12)}))
    assert run_here("build", game, "-o", tmp_path / "out", "--only", "rule_cards", "--no-cache").status == 0
    assert len([command for command in started if "python" in str(command[0]).lower()]) == 2


def test_refgen_debug(watchtower, monkeypatch):
    monkeypatch.setenv("REFGEN_DEBUG", "1")
    assert "Traceback" in run_here("check", watchtower, stdout=FaultyStream).err
    monkeypatch.delenv("REFGEN_DEBUG")
    said = run_here("check", watchtower, stdout=FaultyStream).err
    assert "[internal]" in said and "Traceback" not in said


def test_no_color(watchtower, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[" in run_here("check", watchtower, stdout=Terminal).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in run_here("check", watchtower, stdout=Terminal).out


def test_github_workspace(refgen, watchtower, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    assert " file=watchtower/game.yaml," in refgen("check", "--format", "github", cwd=watchtower).out
