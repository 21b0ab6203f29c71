"""Run the tests in a fresh environment that has each library at the lowest version that pyproject.toml allows.

Arguments go to pytest. What those libraries need in turn is at its newest, as a user would get it.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def lowest_requirements() -> list[str]:
    """Return every requirement, with `>=` turned into `==`. So each lower bound must name a real release."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    if unbounded := [one for one in project["dependencies"] if not re.search(">=|==", one)]:
        sys.exit(f"Give these a lower bound in pyproject.toml: {', '.join(unbounded)}")
    return [one.replace(">=", "==") for one in (*project["dependencies"], *project["optional-dependencies"]["dev"])]


def main(arguments: list[str]) -> int:
    requirements = lowest_requirements()
    with tempfile.TemporaryDirectory(prefix="refgen-lowest-") as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        print("Installing", *(one for one in requirements if "==" in one), flush=True)
        install = [python, "-m", "pip", "install", "--quiet", "--editable", ROOT, *requirements]
        if status := subprocess.run(install).returncode:
            return status
        return subprocess.run([python, "-m", "pytest", "-n", "auto", *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
