"""Stand-ins for what Windows does, and for a machine that fails half way."""

import os
import textwrap
from pathlib import Path

import pytest


@pytest.fixture
def held_open(monkeypatch):
    """A set of ends of paths. As on Windows while a viewer has them open, such files cannot be replaced or removed."""
    names = set()

    def refusing(change):
        def refuse(*paths, **options):
            for path in map(Path, paths):
                if any(map(path.match, names)) and path.exists():
                    raise PermissionError(13, "Access is denied", str(path))
            return change(*paths, **options)

        return refuse

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    return names


@pytest.fixture
def at_start(tmp_path):
    """Give the environment with which each new Python, a worker too, first runs this code."""

    def environment(code):
        (tmp_path / ".start").mkdir(exist_ok=True)
        (tmp_path / ".start/sitecustomize.py").write_text(textwrap.dedent(code), encoding="utf-8")
        return {"PYTHONPATH": str(tmp_path / ".start"), "PYTHONDONTWRITEBYTECODE": "1"}

    return environment
