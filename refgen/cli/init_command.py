"""`refgen init`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from refgen.api.init import init
from refgen.cli.terminal import paint
from refgen.files.paths import shown


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The new game's folder.", readable=False)],
) -> int:
    """Start a game from a small, commented one."""
    started = init(folder)
    name = shown(folder) if all(c.isalnum() or c in "_-./:" for c in shown(folder)) else f'"{shown(folder)}"'
    lines = [
        *(f"Wrote {shown(file)}" for file in started.written),
        *(f"Left {shown(file)} as it was" for file in started.kept),
        "",
        f"Edit {shown(folder / 'game.yaml')}, then:",
        f"  refgen check {name}",
        f"  refgen build {name}",
    ]
    if not started.source:
        lines += ["", "To publish from GitHub, set the variable REFGEN_SOURCE there; the workflow file says how."]
    print(paint("\n".join(lines), ""))
    return 0
