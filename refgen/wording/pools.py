"""A game's own dice, pools and re-rolls in words: `3 × Attack die`, `re-roll up to 2 blanks`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from refgen.engine import Formula, Term
from refgen.expressions import Face, Pool
from refgen.model import Game, Text
from refgen.text import Locale
from refgen.wording.dice import faces_words, listed

_SHOWING = {">=": "faces_from", "<=": "faces_to", ">": "range_over", "<": "site_range_under", "==": "face_plural"}
POOL_FUNCTIONS = ("pool", "count", "highest", "lowest", "slain", "sum")


class PoolWords:
    """Words faces and pools in one language. `say` gives a text's words in it."""

    def __init__(self, game: Game, locale: Locale, say: Callable[[Text], str]):
        self.game, self.locale, self.say = game, locale, say

    def die(self, die: str, count: object = 1) -> str:
        """Word some dice of one kind, which is one of the game's ids or a roll such as `d6`."""
        name = self.say(self.game.dice[die].name) if die in self.game.dice else die
        return name if count == 1 else f"{count} × {name}"

    def face(self, face: Face, die: str = "") -> str:
        """Word one face. A 0 is a blank, except on a `die` that has only numbers."""
        order = list(self.game.symbols).index
        names = [self.say(self.game.symbols[symbol].name) for symbol in sorted(face.symbols, key=order)]
        has_symbols = bool(self.game.dice[die].mentions) if die in self.game.dice else not die and self.game.symbols
        if face.number or not (names or has_symbols):
            names.insert(0, self.locale.number(face.number))
        return " + ".join(names) or self.locale.say("blank")

    def faces(self, faces: Term) -> list[str]:
        return [self.face(_face_of(part)) for part in faces.parts if isinstance(part, Term)]

    def pool(self, pool: Pool) -> str:
        """Word the faces of a pool that has been rolled, or else its dice."""
        if pool.handfuls and all(one.shown is not None and not one.rerolls for one in pool.handfuls):
            shown = (self.face(one.shown, one.die) for one in pool.handfuls for _ in range(one.size) if one.shown)
            return self.locale.join(list(shown))
        text = " + ".join(self.die(die, size) for die, size in pool.sizes.items()) or self.locale.say("no_dice")
        return self.locale.say("with_rerolls", dice=text) if any(one.rerolls for one in pool.handfuls) else text

    def function(self, name: str, parts: Sequence[str]) -> str:
        """Word a call of `pool`, `highest`, `lowest`, `slain` or `sum` from its worded parts."""
        say = self.locale.say
        if name == "pool":
            return parts[1] if parts[0] == "1" else f"{parts[0]} × {parts[1]}"
        if name == "slain":
            return say("slain", hits=parts[0], damage=parts[1], wounds=parts[2])
        if name == "sum":
            return say("sum_over", role=parts[0], amount=parts[1]) if parts[1:] else say("sum_total", role=parts[0])
        is_end = len(parts) == 1 or parts[1] == "1"
        return say(f"{name}_die" if is_end else f"{name}_nth", pool=parts[0], place=parts[-1])

    def count(self, what: Term, pool: str, amount: Callable[[Formula], str]) -> str:
        return self.locale.say(f"count_{what.op}", what=self.what(what, amount) if what.parts else "", pool=pool)

    def what(self, what: Term, amount: Callable[[Formula], str]) -> str:
        """Word one of the terms of `engine.descriptions`."""
        locale, parts = self.locale, what.parts
        if what.op == "results" and isinstance(every := parts[-1], Term):
            return faces_words(locale, *([n for n in one if isinstance(n, int)] for one in (parts, every.parts)))
        if what.op == "faces":
            faces = [_face_of(part) for part in parts if isinstance(part, Term)]
            return listed(locale, [self._many(face) for face in faces])
        if what.op == "showing":
            figure = amount(parts[1])
            key = _SHOWING.get(str(parts[0]), "faces_but")
            return locale.say(key, face=figure, low=figure, high=figure)
        if what.op == "symbols":
            return listed(locale, [self.say(self.game.symbols[str(id_)].name) for id_ in parts])
        return locale.say(what.op)

    def reroll(self, what: Term, most: Formula | None, amount: Callable[[Formula], str]) -> str:
        """Word a re-roll. `most` is its limit: a figure, or an empty text where that depends on the situation."""
        locale, text = self.locale, self.locale.say("reroll", what=self.what(what, amount))
        if most is None:
            return text
        count = amount(most)
        if what.parts == (Term("face", (0,)),) and count and self.game.symbols:
            forms = locale.say("reroll_blanks", count=count).split("|")
            return locale.plural(most if isinstance(most, int) else None, forms)
        limit = locale.say("reroll_limit", count=count) if count else locale.say("reroll_limited")
        return locale.say("bracketed", text=text, aside=limit)

    def _many(self, face: Face) -> str:
        if face.symbols:
            return self.locale.say("symbol_plural", face=self.face(face))
        if not face.number and self.game.symbols:
            return self.locale.say("blanks")
        return self.locale.say("face_plural", face=self.locale.number(face.number))


def _face_of(term: Term) -> Face:
    number, *symbols = term.parts
    assert isinstance(number, int)
    return Face(number, tuple(map(str, symbols)))
