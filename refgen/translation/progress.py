"""How far each translation has come, and the lock that accepts it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from refgen.checks.translations.check import drift, lacking_headings, needs_translation
from refgen.loading.translations.lock import Lock, Record, fingerprint, lock_text
from refgen.model import Game, Text


@dataclass(frozen=True)
class Progress:
    """Of `total` texts. `doubtful` ones differ from their source; `unaccepted` ones could go stale unnoticed."""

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
    """The lock file with these languages' translations accepted as they stand, and the others' records kept."""
    records: dict[str, dict[str, Record]] = {}
    for text, code in _lockable(game):
        now = Record(fingerprint(text.source.text), fingerprint(text.wordings[code].text))
        if record := now if code in languages else _record(lock, text, code):
            records.setdefault(text.key, {})[code] = record
    return lock_text(records)


def _lockable(game: Game) -> Iterator[tuple[Text, str]]:
    """A PO entry carries its own source, and a base game has its own lock."""
    for text in (text for text in game.texts if text.source.source not in game.inherited):
        for code, quote in text.wordings.items():
            if code != text.language and quote.style != "po":
                yield text, code


def _record(lock: Lock, text: Text, code: str) -> Record | None:
    return lock.record(text.key, code, text.source.text, text.wordings[code].text)
