import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import refgen as package
from refgen import system

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.pdf
def test_a_wheel_starts_and_builds_a_game_far_from_the_checkout(refgen_process, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(tmp_path / f"refgen-{package.__version__}-py3-none-any.whl") as wheel:
        wheel.extractall(tmp_path / "installed")
    work, environment = tmp_path / "work", {"PYTHONPATH": str(tmp_path / "installed")}
    work.mkdir()
    where = [sys.executable, "-c", "from refgen.resources import TEMPLATES; print(TEMPLATES)"]
    assert "installed" in subprocess.run(where, cwd=work, env=environment, capture_output=True, text=True).stdout
    assert refgen_process("init", "mine", cwd=work, env=environment).status == 0
    done = refgen_process("build", "mine", "--strict", cwd=work, env=environment)
    assert done.status == 0, done.text
    assert all(
        (work / "output" / name).exists() for name in ("index.html", "mine/en/sheet.pdf", "mine/en/site/index.html")
    )


@pytest.mark.parametrize(
    ("platform", "words"), [("linux", "sudo "), ("darwin", "brew install pango"), ("win32", "MSYS2")]
)
def test_each_system_is_told_how_to_get_pango(platform, words):
    assert words in system.install_advice(platform) and "pango" in system.install_advice(platform)


def test_the_code_knows_no_game():
    names = re.compile(r"warhammer|savage.?(worlds|skirmish)|d.?arm[eé]e|ford.raid", re.IGNORECASE)
    files = [
        path
        for home in ("refgen", "templates")
        for path in (ROOT / home).rglob("*.*")
        if "__pycache__" not in path.parts
    ]
    assert len(files) > 100
    assert not [path for path in files if names.search(path.read_text(encoding="utf-8", errors="ignore"))]


def test_the_bundled_games_are_sound_and_fully_tested():
    report = package.check(ROOT / "content", strict=True)
    assert report.ok and report.passed >= 250
    assert all(one.effects_reached == one.effects for one in report.coverage.values())
    assert all((ROOT / "content" / game / "translations.lock").exists() for game in report.coverage)
