"""Diagnostics as the workflow commands with which GitHub Actions marks the lines of a pull request."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from refgen.diagnostics import Diagnostic

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


def workflow_commands(diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    for severity, command in _COMMANDS.items():
        for diagnostic in (one for one in diagnostics if one.severity == severity):
            fields: dict[str, object] = {}
            text = f"{diagnostic.message} [{diagnostic.code}]"
            if place := diagnostic.place:
                fields = {"file": _in_repository(place.source.name), "line": place.line, "col": place.column}
                # GitHub marks only ten lines of each severity in a step, and its log shows the text alone.
                text = f"{fields['file']}:{place.line}:{place.column}: {text}"
                fields["endColumn"] = place.column + place.width - 1
            fields["title"] = diagnostic.code
            properties = ",".join(f"{name}={_escape(str(value), ':,')}" for name, value in fields.items())
            message = "\n".join([text, *(f"hint: {hint}" for hint in diagnostic.all_hints)])
            yield f"::{command} {properties}::{_escape(message)}"


def _in_repository(name: str) -> str:
    """Return a path from the repository's root, by which GitHub knows a file wherever the step runs."""
    root, path = os.environ.get("GITHUB_WORKSPACE"), Path(name).resolve()
    if root and path.is_relative_to(Path(root).resolve()):
        return path.relative_to(Path(root).resolve()).as_posix()
    return name


def _escape(text: str, also: str = "") -> str:
    text = re.sub(f"[%\r\n{also}]", lambda found: f"%{ord(found[0]):02X}", text)
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)
