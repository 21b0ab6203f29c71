"""Reads a game's `style.css` and inlines its imports and images, so that nothing later has to fetch anything."""

from __future__ import annotations

import base64
import mimetypes
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from refgen import limits
from refgen.diagnostics import Diagnostic, Place, Problem, Source, error
from refgen.files.paths import is_inside, shown
from refgen.files.reading import read_source

_MOST_IMPORTS = 50


def game_css(folders: Sequence[Path]) -> tuple[str, list[Diagnostic]]:
    """Return the game's CSS and its problems. A base game's comes first, so that house rules can restyle it."""
    inliner = _Inliner(folders)
    sheets = [inliner.sheet(folder / "style.css") for folder in reversed(folders) if (folder / "style.css").is_file()]
    return "\n".join(sheets).replace("</", "<\\/"), inliner.problems


def confined(address: str, start: Path, folders: Sequence[Path], place: Place | None) -> Path:
    """The file that `address` names from the folder `start`. Raises a Problem unless it is one of the game's."""
    try:
        parts = urlsplit(address.replace("\\", "/"))
        path = Path(os.path.realpath(start / unquote(parts.path)))
        inside = not parts.scheme and not parts.netloc and is_inside(path, folders)
    except ValueError:
        inside = False
    if not inside:
        hint = "copy the file into the game's folder and give its path from there"
        raise Problem("outside-game", f"`{address[:200]}` lies outside the game's folder", place, hint)
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise Problem("unreadable", f"there is no file `{address[:200]}`", place, f"refgen looked for {shown(path)}")
    if path.stat().st_size > limits.IMAGE_BYTES:
        message = f"`{address}` is over the limit of {limits.IMAGE_BYTES // 10**6} MB"
        raise Problem("limit", message, place, "use a smaller file")
    return path


def data_address(name: str, data: bytes) -> str:
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


class _Inliner:
    def __init__(self, folders: Sequence[Path]):
        self.folders = folders
        self.problems: list[Diagnostic] = []
        self.seen: set[Path] = set()

    def sheet(self, path: Path) -> str:
        import tinycss2

        if path.resolve() in self.seen or len(self.seen) > _MOST_IMPORTS:
            return ""
        self.seen.add(path.resolve())
        home = next((f for f in self.folders if is_inside(path, [f])), self.folders[0])
        try:
            source = read_source(path, home, self.problems)
            return "".join(self.rule(rule, path.parent, source) for rule in tinycss2.parse_stylesheet(source.text))
        except Problem as problem:
            self.problems.append(problem.diagnostic)
        except RecursionError:
            self.problems.append(error("limit", "this style sheet is nested too deeply", Place(source), "flatten it"))
        return ""

    def rule(self, rule: Any, start: Path, source: Source) -> str:
        place = Place(source, rule.source_line, rule.source_column)
        try:
            if rule.type == "error":
                raise Problem("bad-style", f"this is not valid CSS: {rule.message}", place, "close the rule's braces")
            if rule.type == "at-rule" and rule.lower_at_keyword == "import":
                address = next(filter(None, (_address(token, bare=True) for token in rule.prelude)), "")
                return self.sheet(confined(address, start, self.folders, place))
        except Problem as problem:
            self.problems.append(problem.diagnostic)
            return ""
        for tokens in (getattr(rule, "prelude", None), getattr(rule, "content", None)):
            self.inline(tokens or [], start, source)
        return str(rule.serialize())

    def inline(self, tokens: list[Any], start: Path, source: Source) -> None:
        import tinycss2

        for index, token in enumerate(tokens):
            address = _address(token, bare=False)
            if address is None:
                self.inline(getattr(token, "content", None) or getattr(token, "arguments", []), start, source)
            elif not address.startswith(("data:", "#")):
                try:
                    path = confined(address, start, self.folders, Place(source, token.source_line, token.source_column))
                    tokens[index] = tinycss2.parse_one_component_value(
                        f'url("{data_address(path.name, path.read_bytes())}")'
                    )
                except Problem as problem:
                    self.problems.append(problem.diagnostic)


def _address(token: Any, bare: bool) -> str | None:
    if token.type == "url" or (bare and token.type == "string"):
        return str(token.value)
    if token.type == "function" and token.lower_name in ("url", "src", "image-set", "-webkit-image-set"):
        return next((str(one.value) for one in token.arguments if one.type == "string"), None)
    return None
