"""Estimates the memory that a value in a template takes, and that a call or filter is about to take."""

from __future__ import annotations

import dataclasses
import math
import re
from collections.abc import Collection, Mapping, Sequence

from jinja2.utils import Namespace

# Methods and filters whose result grows with a number that they are given.
_PADDING = frozenset({"center", "ljust", "rjust", "zfill", "batch", "slice", "round", "to_bytes", "lipsum"})
# Those that put an argument in once for each part of their subject.
_INSERTING = frozenset({"replace", "join", "indent", "expandtabs", "wordwrap", "translate", "tojson", "urlize"})
_FORMATTING = frozenset({"format", "format_map", "%"})
GROWING = _PADDING | _INSERTING | _FORMATTING

_ITEM = 8  # bytes for each item of a list


def own_size(value: object) -> int:
    """Return the bytes that a text or a list takes, without what the list holds."""
    if isinstance(value, str):
        return len(value) if value.isascii() else 4 * len(value)
    if isinstance(value, bytes):
        return len(value)
    if isinstance(value, int):
        return value.bit_length() // 3
    return _ITEM * len(value) if isinstance(value, list | tuple | dict | set | frozenset) else 0


def full_size(value: object, known: dict[int, int] | None = None) -> int:
    """Return the bytes that a value would take if it were written out. What it holds twice counts twice."""
    if isinstance(value, str | int | float | None):
        return own_size(value)
    known = {} if known is None else known
    if id(value) not in known:
        known[id(value)] = 0  # what a value that holds itself finds
        known[id(value)] = own_size(value) + sum(_ITEM + full_size(part, known) for part in _parts(value))
    return known[id(value)]


def _parts(value: object) -> Collection[object]:
    if isinstance(value, Namespace):
        return list(object.__getattribute__(value, "__dict__")["_Namespace__attrs"].values())
    if isinstance(value, Mapping):
        return [*value.keys(), *value.values()]
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value) if field.repr]
    return value if isinstance(value, list | tuple | set | frozenset) else ()


def size_after(name: str, subject: object, arguments: Sequence[object]) -> int:
    """Return the most bytes that one of the `GROWING` methods or filters can add to its subject."""
    if name in _FORMATTING:
        return _formatted_size(str(subject), arguments)
    numbers = [abs(one) for one in arguments if isinstance(one, int)]
    if name in _PADDING:
        return _ITEM * _ITEM * math.prod(filter(None, numbers))
    text = subject if isinstance(subject, str) else None
    if name == "join" and isinstance(subject, str | bytes) and arguments and isinstance(arguments[0], Collection):
        return own_size(subject) * len(arguments[0]) + full_size(arguments[0])  # the subject goes between the items
    if name == "replace" and text is not None and arguments and isinstance(arguments[0], str):
        return text.count(arguments[0]) * max(map(full_size, arguments))
    places = len(subject) if isinstance(subject, Collection) and name != "tojson" else full_size(subject)
    return full_size(subject) + places * max([1, *numbers, *map(full_size, arguments)])


def _formatted_size(pattern: str, arguments: Sequence[object]) -> int:
    """Return the most that a format string can come to: each field at its widest, with the largest argument."""
    fields = re.findall(r"%[^a-zA-Z%]*|\{[^}]*", pattern)
    widths = [int(digits[:18]) for field in fields for digits in re.findall("[0-9]+", field)]
    given = [part for one in arguments for part in (one, *_parts(one))]
    if any("*" in field or "{" in field[1:] for field in fields):  # a width is among the arguments
        texts = (str(one).lstrip("-") for one in given if isinstance(one, int | str))
        widths += [len(fields) * int(text[:18]) for text in texts if text.isdecimal()]
    return sum(widths) + len(fields) * max(map(full_size, given), default=0)
