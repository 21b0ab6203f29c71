"""Every released command, flag, choice and diagnostic code is still there."""

import re
import shlex

from command_line import ROOT

OPTION = re.compile(r"^  (-[\w-]+(?:, -[\w-]+)*)(?: (\S+))?", re.MULTILINE)


def flags_in(help_text):
    """Yield each flag in a command's help, with `VALUE` if it takes one, and once more with each choice listed."""
    for names, value in OPTION.findall(help_text.partition("\nOptions:\n")[2]):
        for name in names.split(", "):
            if not value:
                yield name
                continue
            yield f"{name} VALUE"
            if "|" in value:
                yield from (f"{name} {choice}" for choice in re.findall(r"\w+", value))


def test_commands_and_flags(refgen, assert_kept):
    overview = refgen("--help").out
    today = [f"refgen {flag}" for flag in flags_in(overview)]
    for command in re.findall(r"^  (\w+)", overview.partition("\nCommands:\n")[2], re.MULTILINE):
        today.append(f"refgen {command}")
        today += [f"refgen {command} {flag}" for flag in flags_in(refgen(command, "--help").out)]
    assert_kept("flags", today)


def test_command_lines_end_with_the_same_status(refgen, pins, watchtower, write_game, tmp_path):
    write_game("values: {spare: {is: 1}}", "warns")
    write_game("values: {a: {is: nothing}}", "broken")
    (tmp_path / "army.csv").write_text("Name,Extra\nLevy,4\nScouts,5\n")
    (tmp_path / "guns.csv").write_text("Name,Extra,M\nLevy,Levy,4\nBow,Levy,5\n")
    assert pins("command_lines")
    for line in pins("command_lines"):
        status, _, *arguments = shlex.split(line)
        done = refgen(*arguments, cwd=tmp_path)
        assert done.status == int(status), f"{line}\n{done.text}"


def test_diagnostic_codes(assert_kept):
    """The table in the docs stands for the source: core/test_core_codes.py holds the two equal."""
    table = (ROOT / "docs/diagnostics.md").read_text(encoding="utf-8")
    assert_kept("diagnostic_codes", re.findall(r"(?m)^\| `([a-z-]+)` \| (?:error|warning|note)", table))
