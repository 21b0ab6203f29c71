"""Tells a `*` or `_` that marks emphasis from one that is a times sign, a footnote's star or a blank to fill in.

In doubt it is a sign, since a star too many is seen and a star too few is not.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from markdown_it.rules_inline import StateInline, emphasis

from refgen.text.characters import CJK, CLOSE, OPEN

_REACH = 200  # how many characters on each side of a run decide what it is
_CJK = re.compile(f"[{CJK}]")
# Hiragana stand between Japanese words much as spaces do between others.
_LETTER = r"[^\W\d_\u3041-\u309f]"
_ENDS_OPERAND = re.compile(rf"(?:{_LETTER}|[\d{CLOSE})\]）%％″°]|[\w{CLOSE})][+＋\"”»]|[\d{CLOSE}]['’])\Z")
_ENDS_FIGURE = re.compile(rf"[\d{CLOSE})）]\Z")
_ENDS_TARGET = re.compile(rf"[\d{CLOSE}][+＋]\Z")
_STARTS_NUMBER = re.compile(rf"[-+−]?[\d{OPEN}]")
_STARTS_OPERAND = re.compile(rf"(?![{CJK}])\w|[\d(\[{OPEN}]|[-−]\d")
_STARTS_NOTHING = re.compile(r"[)\]»”’,;:/\\!?、。，）」』】]|\.(?!\.\.|\d)")
_ESCAPED = re.compile(r"\\[\\*_]")  # these count as any other sign
_PARTICLE = re.compile("[をはがのにへ]")
_WORD = re.compile(f"{_LETTER}+")


@dataclass(frozen=True, slots=True)
class _Run:
    """A run of `*` or `_`.

    `before` and `after` reach to the runs on either side. `behind` and `beyond` are the characters past those runs: a
    space at the end of the text, and nothing if there is no such run.
    """

    marks: str
    behind: str
    before: str
    after: str
    beyond: str

    @staticmethod
    def at(text: str, start: int, end: int) -> _Run:
        mark = text[start]
        earlier, found, before = _ESCAPED.sub("†", text[max(0, start - _REACH) : start]).rpartition(mark)
        behind = (earlier.rstrip(mark)[-1:] or " ") if found else ""
        after, found, later = _ESCAPED.sub("†", text[end : end + _REACH]).partition(mark)
        beyond = (later.lstrip(mark)[:1] or " ") if found else ""
        return _Run(text[start:end], behind, before, after, beyond)

    def may_open(self) -> bool:
        left, right = self.before[-1:].strip(), self.after[:1]
        if _STARTS_NOTHING.match(self.after) and (left or not any(map(str.isalnum, self.after))):
            return False  # (*), 4+*, and __/__
        if left == right and left in "\"'" and self.marks == "*":
            return False  # "*"
        if not _ENDS_OPERAND.search(self.before[-2:]):
            return not (self.marks == "*" and self._is_times_after_a_gap())
        if self.marks[0] == "_":
            return False
        if self.marks == "*":
            return self._opens_end_of_word()
        if _ENDS_TARGET.search(self.before):
            return right.isalnum() and not _PARTICLE.match(right) and not _ENDS_TARGET.search(self.after)  # 5+**
        if _STARTS_NUMBER.match(self.after) and (_ENDS_FIGURE.match(left) or not _CJK.match(left)):
            return not (self.beyond.isdigit() or self.beyond == OPEN or " " in self.after)  # d**6**, but not 2**3
        return True

    def _is_times_after_a_gap(self) -> bool:
        """Whether this is the star of `2d6 *10 or…`, `*2 on a 4+*` or `重さ*係数、長さ*係数`."""
        if _STARTS_NUMBER.match(self.after) and " " in self.after:
            return bool(_ENDS_FIGURE.search(self.before.rstrip(" ")) or _ENDS_TARGET.search(self.after))
        is_inside = self.before[-1:].isalpha() and _WORD.match(self.beyond)
        return bool(is_inside and re.search("[、。]", self.after))

    def _opens_end_of_word(self) -> bool:
        """Whether this is the star of `re*roll*`, and not that of `S*2`, `a*b*c`, `W*H*` or `突撃*は`."""
        if _PARTICLE.match(self.after) or self.after.isupper() or not self.after.isalpha():
            return False
        if _WORD.match(self.after) and not _WORD.fullmatch(self.after):
            return False  # several Japanese words
        return self.before[-1].isalpha() and _is_edge(self.beyond)

    def may_close(self) -> bool:
        if self.marks == "*" and _STARTS_OPERAND.match(self.after):
            if self.after[0].isdigit() or self.after[0] == OPEN or not _is_edge(self.behind):
                return False
            # *re*roll and *4*-6, but not *roll S*T dice*
            return bool(_WORD.fullmatch(self.before)) or (self.after[0] in "-−" and self.before.isdigit())
        return not (" " in self.before and self.before[-1:].isdigit() and self.after[:1].isdigit())  # **roll 2**3**


def _is_edge(char: str) -> bool:
    """Return whether a word can begin or end at this character."""
    return bool(char) and not (_WORD.match(char) or char.isdigit() or char in (OPEN, CLOSE))


def tokenize_emphasis(state: StateInline, silent: bool) -> bool:
    """Tokenise a run of `*` or `_` as CommonMark does, and then correct whether it may open and close emphasis."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    run, first = _Run.at(state.src, start, state.pos), state.delimiters[known]
    opens, closes = first.open, first.close
    left, right = run.before[-1:] or " ", run.after[:1] or " "
    if run.marks[0] == "*" and _CJK.search(left + right):  # CommonMark wants a space beside `**「`; Japanese has none
        opens, closes = not right.isspace(), not left.isspace()
    opens, closes = opens and run.may_open(), closes and run.may_close()
    for delimiter in state.delimiters[known:]:
        delimiter.open, delimiter.close = opens, closes
    return True
