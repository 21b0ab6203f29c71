"""`refgen translate`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

import typer

from refgen.api.arguments import listed
from refgen.api.translate import Translated, translate
from refgen.cli.options import Force, GamePath
from refgen.cli.terminal import paint, plural, print_json
from refgen.files.paths import shown
from refgen.loading.translations.catalogues import po_path
from refgen.model import Text
from refgen.translation.progress import Progress

_LISTED = 15


def command(
    game: GamePath,
    po: Annotated[str, typer.Option("--po", metavar="LANG", help="Write or update LANG.po for a translator.")] = "",
    accept: Annotated[
        bool, typer.Option("--accept", help="Record that the translations in the YAML match their sources.")
    ] = False,
    lang: Annotated[str, typer.Option("--lang", metavar="L,...", help="Show and accept only these languages.")] = "",
    everything: Annotated[bool, typer.Option("--all", help="List everything that is left to do.")] = False,
    force: Force = False,
    format_: Annotated[Literal["text", "json"], typer.Option("--format", help="How to report.")] = "text",
) -> int:
    """Show what is left to translate; write PO files and the lock."""
    done = translate(game, listed(po) or (), accept, listed(lang) or (), force=force)
    if format_ == "json":
        files = [*(path for path, _ in done.catalogues.values()), *filter(None, [done.lock])]
        print_json({"languages": {one.language: _as_json(one) for one in done.progress}, "files": [*map(shown, files)]})
        return 0
    for one in done.progress:
        is_source = one.language == done.game.languages[0]
        head, *rest = _progress_lines(one, is_source, None if everything else _LISTED)
        print(
            paint(head, "good" if one.done == one.total else "warning"), *(paint(line, "") for line in rest), sep="\n"
        )
    for line in _closing_lines(done):
        print(paint(line, ""))
    return 0


def _left(one: Progress) -> dict[str, tuple[Text, ...]]:
    return {"stale": one.stale, "doubtful": one.doubtful, "missing": one.missing}


def _as_json(one: Progress) -> dict[str, object]:
    counts = {name: getattr(one, name) for name in ("total", "done", "percent", "unaccepted", "headings_missing")}
    return counts | {state: [text.key for text in texts] for state, texts in _left(one).items()}


def _progress_lines(one: Progress, is_source: bool, most: int | None) -> Iterator[str]:
    left = "".join(f", {len(texts)} {state}" for state, texts in _left(one).items() if texts)
    if is_source:
        left += ", the source language"
    yield f"{one.language}: {one.percent}% ({one.done} of {plural(one.total, 'text')}){left}"
    for state, texts in _left(one).items():
        for text in texts[:most]:
            place = text.wordings.get(one.language, text.source).place
            yield f"  {state:8}  {text.key}  {place.source.name}:{place.line}"
        if most and texts[most:]:
            yield f"  … and {len(texts) - most} more {state}; --all lists them"
    if one.headings_missing:
        yield f"  {one.headings_missing} of refgen's own headings print in English; --po {one.language} asks for them"


def _closing_lines(done: Translated) -> Iterator[str]:
    for language, (path, update) in done.catalogues.items():
        counts = f"{update.empty} to translate, {update.fuzzy} fuzzy, {update.translated} translated"
        yield f"Wrote {shown(path)}: {counts}, {update.obsolete} obsolete."
        if path not in (po_path(done.game.folder, code) for code in done.game.languages):
            yield f"To print it, add `{language}` to `languages` in game.yaml."
        elif any(text.wordings[language].style != "po" for text in done.game.texts if language in text.wordings):
            yield f"Texts that have their `{language}` wording in the YAML are edited there, and are not in this file."
    if done.lock:
        yield from (f"Accepted as still right: the `{language}` text of `{key}`." for key, language in done.accepted)
        yield f"Wrote {shown(done.lock)}. Commit it with the game."
        if any(one.stale for one in done.progress):
            yield "What is still stale is cleared in its PO file, or accepted in the base game."
    elif count := sum(one.unaccepted for one in done.progress):
        yield f"{plural(count, 'translation')} not accepted yet; after --accept, a change of source marks them stale."
    if any(one.doubtful for one in done.progress):
        yield "`refgen check` says what is doubtful about each."
