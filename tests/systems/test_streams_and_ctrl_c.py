"""Closed streams, and Ctrl-C at awkward moments."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import ROOT

GAME = "values: {aim: {is: 3}}\nrules: {one: {name: One, text: Two}}\n"
MODULE = [sys.executable, "-m", "refgen"]
SCRIPT = [str(Path(sys.executable).with_name("refgen"))]
# Each with its exit status, and a file that it writes.
COMMANDS = [
    ("--help", 0, ""),
    ("--version", 0, ""),
    ("nonsense", 2, ""),
    ("check game", 0, ""),
    ("check game --format junit", 0, ""),
    ("check bad --format github", 1, ""),
    ("check absent --format json", 2, ""),
    ("ask game aim", 0, ""),
    ("build game --to html --only sheet", 0, "output/index.html"),
    ("diff game game --format json", 0, ""),
    ("translate game --po de", 0, "game/de.po"),
    ("import army.csv -o army", 0, "army/game.yaml"),
    ("init new", 0, "new/game.yaml"),
]


def run(command, cwd, env=None, **streams):
    return subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}, text=True, **streams)


def closed(*numbers):
    return {"preexec_fn": lambda: [os.close(number) for number in numbers]}


@pytest.mark.parametrize("how", ["closed", "no reader"])
@pytest.mark.parametrize(("command", "status", "file"), COMMANDS)
def test_a_command_does_its_work_without_standard_output(write_game, tmp_path, how, command, status, file):
    write_game(GAME)
    write_game("values: {aim: {is: nowhere}}", "bad")
    (tmp_path / "army.csv").write_text("Name,M,WS\nSpear,4,3\n")
    reader, writer = os.pipe()
    os.close(reader)
    streams = closed(1) if how == "closed" else {"stdout": writer}
    done = run([*MODULE, *command.split()], tmp_path, stderr=subprocess.PIPE, **streams)
    os.close(writer)
    assert done.returncode == status and (tmp_path / file).exists()
    assert done.stderr.startswith("error[usage]") if command == "nonsense" else not done.stderr


def test_a_failure_keeps_its_status_without_standard_error(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    for streams in (closed(2), {"stderr": writer}):
        done = run([*MODULE, "check", "absent"], tmp_path, stdout=subprocess.PIPE, **streams)
        assert (done.returncode, done.stdout) == (2, "")
    os.close(writer)


@pytest.mark.pdf
@pytest.mark.parametrize("command", ["doctor", "build game --only sheet"])
def test_pdfs_are_made_with_all_three_streams_closed(write_game, tmp_path, command):
    write_game(GAME)
    assert run([*MODULE, *command.split()], tmp_path, **closed(0, 1, 2)).returncode == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no full device")
@pytest.mark.parametrize("command", ["check game", "check game --format json", "check absent --format json"])
def test_output_to_a_full_disk_is_a_failure_that_is_told(write_game, tmp_path, command):
    write_game(GAME)
    with Path("/dev/full").open("w") as full:
        done = run([*MODULE, *command.split()], tmp_path, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2 and done.stderr.startswith("error[") and "Exception" not in done.stderr


PRESS = """
import os, signal, sys
def press(*_, **__):
    os.kill(os.getpid(), signal.SIGINT)
    for _ in range(99):
        pass
"""
ON_IMPORT = """
class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            sys.meta_path.remove(self)
            {action}
sys.meta_path.insert(0, Finder())
"""
DISGUISED = """
def disguised():
    try:
        press()
    except KeyboardInterrupt:
        raise ImportError("initialization failed") from None
class Doomed:
    __del__ = press
"""


@pytest.mark.parametrize("start", [MODULE, SCRIPT], ids=["module", "script"])
@pytest.mark.parametrize(
    ("module", "action"),
    [
        ("refgen.cli.interrupts", "press()"),
        ("typer", "press()"),
        ("yaml", "press()"),
        ("typer", "disguised()"),
        ("yaml", "disguised()"),
        ("typer", "Doomed(); __import__('time').sleep(0.5)"),
    ],
)
def test_ctrl_c_during_an_import_is_quiet(write_game, at_start, tmp_path, start, module, action):
    environment = at_start(PRESS + DISGUISED + ON_IMPORT.format(module=module, action=action))
    done = run([*start, "check", write_game(GAME)], tmp_path, environment, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


def test_nothing_is_imported_before_ctrl_c_is_caught():
    code = "import sys; old = set(sys.modules); import refgen.cli; print(*sorted(set(sys.modules) - old))"
    assert run([sys.executable, "-S", "-c", code], ROOT, capture_output=True).stdout == "refgen refgen.cli\n"


def test_ctrl_c_after_the_work_changes_nothing(at_start, tmp_path):
    done = run(
        [*MODULE, "--version"], tmp_path, at_start(f"{PRESS}import atexit\natexit.register(press)"), capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "moment",
    [
        ON_IMPORT.format(module="hashlib", action="press()"),
        "import subprocess\nsubprocess.run = press",
        "if sys.argv[0] == '-m': press()",
    ],
    ids=["imports", "set-up", "second start"],
)
def test_ctrl_c_in_the_run_script_is_quiet(at_start, tmp_path, moment):
    """On a copy of the script, whose set-up is done only for the second start of Python."""
    (tmp_path / "run").write_bytes((ROOT / "run").read_bytes())
    (tmp_path / "requirements.txt").touch()
    if "argv" in moment:
        (tmp_path / ".venv/bin").mkdir(parents=True)
        (tmp_path / ".venv/bin/python").write_text(f'#!/bin/sh\n[ "$2" = pip ] || exec "{sys.executable}" "$@"\n')
        (tmp_path / ".venv/bin/python").chmod(0o755)
    done = run([sys.executable, "run", "--version"], tmp_path, at_start(PRESS + moment), capture_output=True)
    assert (done.returncode, done.stdout) == (130, "") and "Traceback" not in done.stderr
