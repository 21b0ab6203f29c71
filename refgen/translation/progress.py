"""Measures how far each translation has come, and makes the lock file that accepts it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from refgen.checks.translations.check import drift, lacking_headings, needs_translation
from refgen.loading.translations.lock import Lock, Record, fingerprint, lock_text
from refgen.model import Game, Text


@dataclass(frozen=True)
class Progress:
    """The state of one language's translation, out of `total` texts.

    `doubtful` texts differ from their source; `unaccepted` ones could go stale unnoticed.
    """

    language: str
    total: int
    missing: tuple[Text, ...]
    stale: tuple[Text, ...]
    doubtful: tuple[Text, ...]
    unaccepted: int
    headings_missing: int

    @property
    def done(self) -> int:
        return self.total - len(self.missing) - len(self.stale)

    @property
    def percent(self) -> int:
        return self.done * 100 // self.total if self.total else 100


def progress(game: Game, language: str, lock: Lock) -> Progress:
    """Count what is missing, stale and doubtful in one language."""
    texts = [text for text in game.texts if needs_translation(text) or language in text.stale]
    return Progress(
        language=language,
        total=len(texts),
        missing=tuple(text for text in texts if language not in text.wordings),
        stale=tuple(text for text in texts if language in text.stale),
        doubtful=tuple(text for text in game.texts if any(drift(text, [language]))),
        unaccepted=sum(_record(lock, text, code) is None for text, code in _lockable(game) if code == language),
        headings_missing=sum(key not in game.headings.get(language, ()) for key in lacking_headings(language)),
    )


def accepted(game: Game, languages: Collection[str], lock: Lock) -> str:
    """Return a lock file that accepts these languages' translations as they stand, and keeps the others' records."""
    records: dict[str, dict[str, Record]] = {}
    for text, code in _lockable(game):
        now = Record(fingerprint(text.source.text), fingerprint(text.wordings[code].text))
        record = now if code in languages else _record(lock, text, code)
        if record:
            records.setdefault(text.key, {})[code] = record
    return lock_text(records)


def _lockable(game: Game) -> Iterator[tuple[Text, str]]:
    """Yield each text and language that the game's lock covers.

    PO entries are left out, since they carry their own source, and so are inherited texts, which have their own lock.
    """
    for text in (text for text in game.texts if text.source.source not in game.inherited):
        for code, quote in text.wordings.items():
            if code != text.language and quote.style != "po":
                yield text, code


def _record(lock: Lock, text: Text, code: str) -> Record | None:
    return lock.record(text.key, code, text.source.text, text.wordings[code].text)
