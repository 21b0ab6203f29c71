"""Marks links and slots within the text of a working, so that it can pass through a language's frames as a string.

The marks are Unicode noncharacters, which are set aside for such use.
"""

from __future__ import annotations

import re
from typing import NamedTuple

_OPEN, _MIDDLE, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"
_MARKED = re.compile(f"{_OPEN}(\\w+):([^{_MIDDLE}]*){_MIDDLE}([^{_CLOSE}]*){_CLOSE}")


class Span(NamedTuple):
    """Some `text` that stands for more.

    A `link` leads to a rule. `before` stands for all the working up to here. A `term` or a `name` is a value's figure
    or name, which gives way to that value's own working if that is short. A `fact` is a fact's figure.
    """

    kind: str
    id: str
    text: str


def marked(kind: str, id_: str, text: str) -> str:
    return f"{_OPEN}{kind}:{id_}{_MIDDLE}{text}{_CLOSE}"


BEFORE = marked("before", "", "")
FIGURE = "\ufdd3"  # in a calculator, where the figure of a span's fact or value goes


def spans(text: str) -> list[str | Span]:
    found: list[str | Span] = []
    pieces = _MARKED.split(text)
    for start in range(0, len(pieces), 4):
        if pieces[start]:
            found.append(pieces[start])
        if marks := pieces[start + 1 : start + 4]:
            found.append(Span(*marks))
    return found


def unmarked(text: str) -> str:
    return _MARKED.sub(r"\3", text)
