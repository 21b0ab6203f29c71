"""The `init` command: writes a new game from the starter."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from refgen.diagnostics import usage_error
from refgen.files.paths import PathLike, shown
from refgen.files.writing import write_files
from refgen.loading.discovery import is_game, yaml_files
from refgen.resources import SCHEMAS, TEMPLATES

_VARIABLE = "vars.REFGEN_SOURCE"
_ADDRESS = re.compile(r"https://(?:[^/]*@)?(?P<rest>[\w.-]+(?::[0-9]+)?/[\w./~%+-]+)", re.ASCII)


@dataclass(frozen=True)
class Started:
    """What `init` did.

    `kept` were there already. `source` is where the workflow installs refgen from, if that is known.
    """

    written: list[Path]
    kept: list[Path]
    source: str | None


def init(path: PathLike) -> Started:
    """Write the starter game into a folder, which may exist but must hold no game. Nothing is overwritten."""
    folder, hint = Path(path), "name a new folder"
    if os.path.lexists(folder) and not folder.is_dir():
        raise usage_error(f"`{shown(folder)}` exists and is not a folder", hint, code="exists")
    if is_game(folder):
        raise usage_error(f"`{shown(folder)}` already holds a game", hint, code="exists")
    if others := yaml_files(folder, []):
        message = f"`{shown(folder)}` holds YAML files, such as {shown(others[0])}, that would be read as the game's"
        raise usage_error(message, hint, code="exists")
    source = installed_from()
    files = {folder / name: data for name, data in _files(source).items()}
    kept = [file for file in files if os.path.lexists(file)]
    written = [file for file in files if file not in kept]
    # game.yaml comes last, so that an attempt which was killed half way can simply be repeated.
    write_files(folder, {file: files[file] for file in sorted(written, key=lambda file: file.name == "game.yaml")})
    return Started(written, kept, source)


def _files(source: str | None) -> dict[str, bytes]:
    """Return the starter's files by path.

    Hidden ones are kept as `dot-…`, where neither git nor a packaging tool acts on them.
    """
    starter, found = TEMPLATES / "starter", {}
    for file in sorted((file for file in starter.rglob("*") if file.is_file()), reverse=True):
        text = file.read_text(encoding="utf-8")
        if source:
            text = text.replace(_VARIABLE, f"{_VARIABLE} || '{source}'")
        found[file.relative_to(starter).as_posix().replace("dot-", ".")] = text.encode()
    return found | {".refgen/game.schema.json": (SCHEMAS / "game.schema.json").read_bytes()}


def installed_from() -> str | None:
    """The git address and commit that pip recorded, without any password. None if a CI machine could not use it."""
    try:
        origin = json.loads(metadata.distribution("refgen").read_text("direct_url.json") or "{}")
        address, commit = _ADDRESS.fullmatch(origin["url"]), origin["vcs_info"]["commit_id"]
        inner = origin.get("subdirectory", "")
        if not address or origin["vcs_info"]["vcs"] != "git" or not re.fullmatch(r"[\w./-]+", commit + inner, re.ASCII):
            return None
    except (metadata.PackageNotFoundError, ValueError, LookupError, TypeError):
        return None
    return f"git+https://{address['rest']}@{commit}" + (f"#subdirectory={inner}" if inner else "")
