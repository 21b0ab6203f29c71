"""The script that `serve` adds to each page, to reload it and to show errors. No built file holds any of this."""

from __future__ import annotations

from collections.abc import Sequence

from refgen.diagnostics import Diagnostic
from refgen.resources import TEMPLATES
from refgen.site.scripts import as_json

EVENTS = "/.refgen/events"
_MOST_ERRORS = 50


def state(version: str, errors: Sequence[Diagnostic], own: bool = False) -> str:
    """Return the state of the build as JSON. `own` errors belong to this page alone, and stay until the next build."""
    shown = [_error(one) for one in errors[:_MOST_ERRORS]]
    return str(as_json({"version": version, "errors": shown, "count": len(errors), "own": own, "events": EVENTS}))


def _error(diagnostic: Diagnostic) -> dict[str, object]:
    found: dict[str, object] = {"code": diagnostic.code, "message": diagnostic.message, "hints": diagnostic.all_hints}
    if place := diagnostic.place:
        line, start = place.source.line(place.line), place.column - 1
        end = start + max(1, place.width)
        found |= {"place": str(place), "line": [line[:start][-120:], line[start:end][:120], line[end:][:120]]}
    return found


def with_live_script(page: bytes, version: str, errors: Sequence[Diagnostic], own: bool = False) -> bytes:
    script = (TEMPLATES / "site" / "live.js").read_text(encoding="utf-8")
    added = f'<script type="application/json" id="refgen-live">{state(version, errors, own)}</script>'
    before, end, after = page.rpartition(b"</body>") if b"</body>" in page else (page, b"", b"")
    return before + f"{added}<script>{script}</script>".encode("utf-8", "replace") + end + after


def stand_in() -> bytes:
    """Return the page that is shown in place of one that has not been built."""
    return (TEMPLATES / "site" / "missing.html").read_bytes()
