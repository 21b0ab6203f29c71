"""Joins the pieces of values into lines of working, and chooses the values that get a line.

templates/site/lookup.js does the same for calculators, and a test holds the two together.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from refgen.engine.figures import Interest, Source
from refgen.text import Locale
from refgen.wording.pieces import Piece
from refgen.wording.spans import BEFORE, spans


@dataclass(frozen=True)
class Account:
    """A value's pieces. `total` is its result if that is certain.

    One that `is_anonymous` gets a line only for certain figures, and otherwise lends its grounds to its reader.
    """

    pieces: Sequence[Piece]
    total: str = ""
    is_anonymous: bool = False


@dataclass
class Joined:
    """One value's working, and the sentences that stand apart from it. It is not `shown` if it has no line."""

    source: Source
    depth: int
    shown: bool = False
    working: str = ""
    notes: list[str] = field(default_factory=list)


class Joiner:
    def __init__(self, locale: Locale, account_of: Callable[[Source], Account]):
        self.locale, self.account_of = locale, account_of
        self.rules: set[str] = set()  # those that the lines link to
        self._found: dict[Source, Joined] = {}
        self._interest: dict[Source, int] = {}
        self._absorbed: set[Source] = set()

    def lines(self, source: Source) -> list[Joined]:
        """Return this value and then all that it read, each before those that it reads in turn."""
        waiting = [(source, int(Interest.STATED), 0)]
        while waiting:
            waiting += reversed(self._visit(*waiting.pop()))
        return list(self._found.values())

    def _visit(self, source: Source, interest: int, depth: int) -> list[tuple[Source, int, int]]:
        """Work out one line, and return the sources that it reads."""
        known = self._found.get(source)
        if known and (known.shown or self._interest[source] >= interest):
            return []
        account, is_first = self.account_of(source), not self._found
        line = self._found.setdefault(source, Joined(source, depth))
        self._interest[source], line.depth = interest, depth
        is_ruled = any(piece.is_ruled for piece in account.pieces)
        has_figures = bool(account.total) and any(piece.alone for piece in account.pieces)
        lends = account.is_anonymous and not is_first and not has_figures
        if source not in self._absorbed and not lends and (interest > Interest.RULED or is_ruled):
            self._fill(line, account)
            line.shown = bool(line.working or line.notes or interest == Interest.STATED)
        most = Interest.STATED if line.shown else interest
        below = depth + 1 if line.shown else depth
        if not line.shown and not lends:
            most = Interest.WORKED if source in self._absorbed else min(interest, Interest.WORKED)
        return [(read, min(own, most), below) for piece in account.pieces for read, own in piece.reads]

    def _fill(self, line: Joined, account: Account) -> None:
        chain = [piece for piece in account.pieces if not piece.note]
        chain = [p for n, p in enumerate(chain) if p.adds_up or all(p.then != other.then for other in chain[:n])]
        notes = [piece.detail for piece in chain] if len(chain) > 1 else []
        while len(chain) > 1 and not chain[0].first:
            chain.pop(0)
        text, adds_up = "", False
        if len(chain) == 1:
            text, adds_up, notes = chain[0].alone, chain[0].is_sum, notes[:-1]
        elif chain:
            text, adds_up = chain[0].grouped if chain[1].multiplies else chain[0].first, chain[-1].adds_up
            for piece in chain[1:]:
                text = piece.then.replace(BEFORE, text)
        if adds_up and account.total:
            text = self.locale.say("equals", sum=text, result=account.total)
        apart = [piece.note for piece in account.pieces if piece.note]
        if not text and apart:
            text = apart.pop(0)
        line.working = self._resolved(text)
        notes = [self._resolved(note) for note in (*self._grounds(account), *notes, *apart)]
        line.notes = [note for note in dict.fromkeys(notes) if note and note != line.working]

    def _grounds(self, account: Account) -> list[str]:
        found: dict[str, None] = {}
        seen: set[Source] = set()
        waiting = [ground for piece in account.pieces for ground in piece.grounds][::-1]
        while waiting:
            if isinstance(ground := waiting.pop(), str):
                found[ground] = None
            elif ground[0] not in seen:
                seen.add(ground[0])
                waiting += [one for piece in self.account_of(ground[0]).pieces for one in piece.grounds][::-1]
        return list(found)

    def _resolved(self, text: str) -> str:
        """Return a text without marks, in which each value with a short working is opened out."""
        resolved = ""
        for span in spans(text):
            if isinstance(span, str):
                resolved += span
                continue
            pieces = self.account_of(span.id).pieces if span.kind in ("term", "name") else ()
            if len(pieces) == 1 and pieces[0].inline and not pieces[0].grounds:
                opened = pieces[0].inline if span.kind == "term" else pieces[0].alone
                if opened and not (span.kind == "name" and pieces[0].is_sum):
                    self._absorbed.add(span.id)
                    resolved += self._resolved(opened)
                    continue
            if span.kind == "link":
                self.rules.add(span.id)
            resolved += span.text
        return resolved
