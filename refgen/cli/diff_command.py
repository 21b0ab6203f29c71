"""`refgen diff`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from refgen.api.diff import Difference, diff
from refgen.cli.options import Force, pairs
from refgen.cli.terminal import paint, plural, print_diagnostics, print_json
from refgen.diff.details import Detail
from refgen.files.paths import shown

_AS_BUILT = "As for `build`, so that the new cards match the old."
_COLOURS = {"added": "good", "removed": "error", "changed": "warning"}
_DECKS = {"datacards": "Units whose cards change", "rule_cards": "Rules whose cards change"}


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The old version's folder, or a git revision of NEW.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The game's folder.", readable=False)],
    out: Annotated[
        Path | None,
        typer.Option("-o", "--out", metavar="OUT", help="Write an errata sheet and the changed cards here."),
    ] = None,
    lang: Annotated[str, typer.Option(metavar="L,...", help="Only these languages' cards and errata.")] = "",
    to: Annotated[str, typer.Option(metavar="FORMAT,...", help="Of pdf, html and png. Default: pdf,html.")] = "",
    set_: Annotated[list[str] | None, typer.Option("--set", metavar="FACT=CHOICE", help=_AS_BUILT)] = None,
    paper: Annotated[str | None, typer.Option(metavar="SIZE", help=_AS_BUILT)] = None,
    card: Annotated[str | None, typer.Option(metavar="SIZE", help=_AS_BUILT)] = None,
    backs: Annotated[str | None, typer.Option(metavar="HOW", help=_AS_BUILT)] = None,
    theme: Annotated[str | None, typer.Option(metavar="NAME", help=_AS_BUILT)] = None,
    force: Force = False,
    format_: Annotated[Literal["text", "json"], typer.Option("--format", help="How to report.")] = "text",
) -> int:
    """List what changed; print errata and the changed cards."""
    variants = pairs(set_ or (), "FACT=CHOICE")
    found = diff(
        old,
        new,
        out,
        lang=lang,
        to=to,
        variants=variants,
        paper=paper,
        card=card,
        backs=backs,
        theme=theme,
        force=force,
    )
    if format_ == "json":
        print_json(_as_json(found))
    else:
        print_diagnostics(found.diagnostics, sys.stdout)
        for line, colour in _lines(found):
            print(paint(line, colour))
    return 0


def _as_json(found: Difference) -> dict[str, object]:
    """Return the JSON report. An entry of `changes` has only its three keys, so the details stand apart."""
    return {
        "changes": [{"section": one.section, "id": one.id, "change": one.change} for one in found.changes],
        "details": [{"section": c.section, "id": c.id, **asdict(one)} for c in found.changes for one in c.details],
        "moved_examples": [asdict(one) for one in found.moved],
        "cards": {kind: found.cards(kind) for kind in _DECKS},
        "diagnostics": [diagnostic.as_json() for diagnostic in found.diagnostics],
        "files": [shown(path) for path in found.files],
    }


def _lines(found: Difference) -> Iterator[tuple[str, str]]:
    if len(set(found.versions)) > 1:
        yield f"Version {' → '.join(version or '(none)' for version in found.versions)}\n", "bold"
    for change in found.changes:
        yield f"{change.change} {change.section}.{change.id}", _COLOURS[change.change]
        yield from ((_detail(detail), "") for detail in change.details)
    if found.moved:
        yield "\nExamples whose answers moved", "bold"
    for one in found.moved:
        yield f"  {one.id}: {one.question}: {one.old} → {one.new}{' (it now fails)' if one.fails else ''}", ""
    for kind, heading in _DECKS.items():
        if cards := found.cards(kind):
            yield f"\n{heading}", "bold"
        for id_, languages in cards.items():
            yield f"  {id_}" + (f" (in {', '.join(languages)})" if len(languages) < len(found.decks) else ""), ""
    count = sum(len(found.cards(kind)) for kind in _DECKS)
    summary = f"{plural(len(found.changes), 'change')}, {plural(count, 'card')} to print."
    yield f"\n{summary}" if found.changes or count else "Nothing has changed in meaning.", "good"
    yield from ((f"Wrote {shown(path)}", "") for path in found.files)


def _detail(detail: Detail) -> str:
    old, new = detail.old or "(none)", detail.new or "(none)"
    if len(old) + len(new) > 70:
        return f"  {detail.path}:\n    was: {old}\n    now: {new}"
    return f"  {detail.path}: {old} → {new}"
