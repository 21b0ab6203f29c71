"""Runs refgen's command line, in this process or in one of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from refgen.cli.app import run

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)

    def codes(self, severity=None):
        return [d["code"] for d in self.json["diagnostics"] if severity in (None, d["severity"])]


def run_here(*arguments, cwd=ROOT, stdout=io.StringIO):
    """Run a command in this process. `stdout` makes the stream that stands in for standard output."""
    with chdir(cwd), redirect_stdout(stdout()) as out, redirect_stderr(io.StringIO()) as err:
        status = run([str(argument) for argument in arguments])
    return Run(status, out.getvalue(), err.getvalue())


def run_apart(*arguments, cwd=ROOT, env=None):
    """Run a command in a process of its own, with `env` added to its environment."""
    environment = {**os.environ, **(env or {})}
    if env and "PYTHONPATH" in env and "PYTHONPATH" in os.environ:
        environment["PYTHONPATH"] += os.pathsep + os.environ["PYTHONPATH"]
    command = [sys.executable, "-m", "refgen", *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    return Run(done.returncode, done.stdout, done.stderr)
