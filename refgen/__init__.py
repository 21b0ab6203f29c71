"""Checked wargame rules, printed. `load`, `check`, `ask` and `build` are the Python API; all else is private."""

# This file imports nothing, not even `typing`: the command line cannot catch Ctrl-C until it has been read.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from refgen.api.ask import Answer, ask
    from refgen.api.build import build
    from refgen.api.check import check, load
    from refgen.diagnostics import Diagnostic, RefgenError
    from refgen.expressions import Length
    from refgen.model import Game
    from refgen.pipeline.report import Report

__version__ = "0.1.0"
__all__ = ["Answer", "Diagnostic", "Game", "Length", "RefgenError", "Report", "ask", "build", "check", "load"]

# Imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "api.ask": ("Answer", "ask"),
    "api.build": ("build",),
    "api.check": ("check", "load"),
    "pipeline.report": ("Report",),
    "diagnostics": ("Diagnostic", "RefgenError"),
    "expressions": ("Length",),
    "model": ("Game",),
}


def __getattr__(name: str) -> object:
    import importlib

    for home, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"refgen.{home}"), name)
    raise AttributeError(f"module 'refgen' has no attribute {name!r}")
