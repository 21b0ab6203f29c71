"""Fixtures for the tests of what is released. A pin is one line of a file in pins/."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


@pytest.fixture(scope="session")
def pins():
    """Read the lines of a file in pins/, without its comments."""

    def read(name):
        lines = (HERE / "pins" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith("#")]

    return read


@pytest.fixture(scope="session")
def assert_kept(pins, pytestconfig):
    """Assert that every line of a file in pins/ is among `today`. With --record-pins, first add today's to the file."""

    def check(name, today):
        if pytestconfig.getoption("record_pins"):
            path = HERE / "pins" / f"{name}.txt"
            heading = [line for line in path.read_text(encoding="utf-8").splitlines() if line.startswith("#")]
            path.write_text("\n".join([*heading, *sorted({*pins(name), *today}), ""]), encoding="utf-8")
        released = set(pins(name))
        gone = sorted(released - set(today))
        assert released
        assert not gone, "released, and now gone:\n" + "\n".join(gone)

    return check


@pytest.fixture
def watchtower(tmp_path):
    """A copy of the game that the release saved, with its PO file and its lock."""
    return shutil.copytree(HERE / "watchtower", tmp_path / "watchtower")


@pytest.fixture
def revise(watchtower):
    """Replace a piece of that copy's game.yaml."""

    def replace(old, new):
        text = (watchtower / "game.yaml").read_text(encoding="utf-8")
        assert old in text
        (watchtower / "game.yaml").write_text(text.replace(old, new), encoding="utf-8")

    return replace
