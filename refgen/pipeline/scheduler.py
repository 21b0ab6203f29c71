"""Gets work done: from the cache where it can, and otherwise by the workers, many pieces at once."""

from __future__ import annotations

import itertools
import json
import math
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from refgen.diagnostics import Diagnostic, Place, Source, has_errors
from refgen.documents import Card
from refgen.files.paths import shown
from refgen.html.pictures import picture_data
from refgen.pipeline.cache import Cache, key_of
from refgen.pipeline.workers import Workers, core_count
from refgen.printing.fit.cards import DeckStyle
from refgen.printing.jobs import CardsJob, Done, ImageJob, PdfJob
from refgen.printing.pdf import card_side as faces
from refgen.printing.pdf.card_side import CardSide

# Called with the pieces of work done and the pieces known of, as they change.
Progress = Callable[[int, int], None]
_CHUNK = 16


class Failed(Exception):
    """A piece of work could not be done; the shop's `problems` say why."""


class Scheduler:
    """Each method starts the work and returns a function that waits for it. Work that raised a warning is not kept,
    so that the warning comes again."""

    def __init__(self, cache: Cache, workers: Workers, progress: Progress | None = None):
        self.cache, self.workers, self.progress = cache, workers, progress
        self.problems: list[Diagnostic] = []
        self.shared = workers.shared
        self._kept: set[str] = set()
        self._started = self._finished = 0

    def whole(self, job: PdfJob | ImageJob, place: Place) -> Callable[[], list[bytes]]:
        key = key_of(job.pdf, job.dpi) if isinstance(job, ImageJob) else key_of(job)
        if cached := self.cache.get(key):
            return lambda: _split(cached)
        future = self._submit(job)

        def wait() -> list[bytes]:
            done = self._wait(future, place)
            self.cache.put_many({} if done.problems else {key: _joined(done.results)})
            return done.results

        return wait

    def cards(
        self, style: DeckStyle, cards: Sequence[Card], place: Place, backs: bool = False
    ) -> Callable[[], list[list[CardSide]]]:
        deck = key_of(style, backs)
        keys = [key_of(deck, card) for card in cards]
        found = {key: faces.unpack(data) for key, data in self.cache.get_many(keys).items()}
        needs = {digest for each in found.values() for face in each for digest in face.needs}
        stored = self.cache.get_many(needs - self._kept)
        self._kept.update(stored)
        self.shared.update(stored)
        if lost := needs - self.shared.keys():
            found = {key: each for key, each in found.items() if all(lost.isdisjoint(face.needs) for face in each)}
        missing = list({key: card for key, card in zip(keys, cards, strict=True) if key not in found}.items())
        size = max(4, min(_CHUNK, math.ceil(len(missing) / core_count() / 4)))
        chunks = [dict(missing[start : start + size]) for start in range(0, len(missing), size)]
        futures = [self._submit(CardsJob(style, tuple(chunk.values()), backs)) for chunk in chunks]

        def wait() -> list[list[CardSide]]:
            for chunk in chunks:
                done = self._wait(futures.pop(0), place)
                packed = dict(zip(chunk, done.results, strict=True))
                found.update({key: faces.unpack(data) for key, data in packed.items()})
                fresh = {digest for key in chunk for face in found[key] for digest in face.needs} - self._kept
                self._kept |= fresh
                self.cache.put_many(
                    {digest: self.shared[digest] for digest in fresh} | ({} if done.problems else packed)
                )
            return [found[key] for key in keys]

        return wait

    def remembered(self, keys: Sequence[str], make: Callable[[int], bytes]) -> list[bytes]:
        """Work done in this process: `make` is given the index of each key that the cache lacks."""
        found = self.cache.get_many(keys)
        made = {key: make(index) for index, key in enumerate(keys) if key not in found}
        self.cache.put_many(made)
        return [found[key] if key in found else made[key] for key in keys]

    def pictures(self, cards: Iterable[Card]) -> dict[str, bytes]:
        """The image files that these cards show, by name."""
        pictures = list(dict.fromkeys(card.picture for card in cards if card.picture))
        images = self.remembered([key_of(picture) for picture in pictures], lambda n: picture_data(pictures[n]))
        return {picture.name: image for picture, image in zip(pictures, images, strict=True)}

    def _submit(self, job: CardsJob | PdfJob | ImageJob) -> Future[Done]:
        self._started += 1
        return self.workers.submit(job)

    def _wait(self, future: Future[Done], place: Place) -> Done:
        """Problems without a place of their own are given `place`."""
        if self.progress:
            self.progress(self._finished, self._started)
        done = future.result()
        self._finished += 1
        self.problems += [placed(problem, place) for problem in done.problems]
        if has_errors(done.problems):
            raise Failed
        return done


def placed(problem: Diagnostic, otherwise: Place) -> Diagnostic:
    if not problem.place:
        return replace(problem, place=otherwise)
    source = Source(shown(Path(problem.place.source.name)), problem.place.source.text)
    return replace(problem, place=replace(problem.place, source=source))


def _joined(results: list[bytes]) -> bytes:
    return json.dumps([len(one) for one in results]).encode() + b"\n" + b"".join(results)


def _split(data: bytes) -> list[bytes]:
    head, _, rest = data.partition(b"\n")
    ends = list(itertools.accumulate(json.loads(head)))
    return [rest[start:end] for start, end in zip([0, *ends], ends, strict=False)]
