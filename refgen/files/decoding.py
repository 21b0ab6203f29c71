"""Turns a file's bytes into text, for games, templates and imports alike. charset-normalizer finds the encoding."""

from __future__ import annotations

import codecs
import math
from dataclasses import dataclass

from charset_normalizer import CharsetMatch, from_bytes

from refgen.diagnostics import Place, Source, split_lines

# Python's name for each, and the one that messages use.
_LEGACY = {
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp932": "Shift-JIS",
    "euc_jp": "EUC-JP",
    "koi8_r": "KOI8-R",
    "cp866": "CP866",
}
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Files that are said to be in these encodings are in Microsoft's supersets of them.
_SUPERSETS = {"shift_jis": "cp932", "iso8859-1": "cp1252"}
# The library scores each reading's "chaos", which is 0 for clean text. From this score on, a reading is no text.
_MOST_CHAOS = 0.2


@dataclass(frozen=True)
class Decoded:
    """A file's text, and the name of the encoding that it was read in.

    `encoding` is empty if it cannot be told; `text` is then only fit to be shown in a message.
    `alternatives` names the legacy encodings that give another plausible text, the likeliest first.
    """

    text: str
    encoding: str
    alternatives: tuple[str, ...] = ()

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("UTF")


def decode(data: bytes) -> Decoded:
    """Return the text in `data`, without a byte order mark. Valid UTF-8 is read as UTF-8, however odd its text."""
    # Almost any bytes are valid UTF-16, so it is a candidate only with a byte order mark or a zero byte.
    is_wide = b"\0" in data
    matches = from_bytes(
        data,
        # With `ascii` on this list, the library would stop at a Japanese reading of `Orc’s` and try no other.
        cp_isolation=["utf_8", *_WIDE] if is_wide else ["utf_8", "utf_16", *_LEGACY],
        threshold=math.inf,  # list every encoding in which the bytes are valid
        preemptive_behaviour=False,  # editors change a file's encoding and leave its `charset=` as it was
    )
    readings = list(matches)
    if not is_wide:
        readings = [one for one in readings if one.encoding not in _LEGACY] or readings
    if readings and readings[0].encoding not in _LEGACY:
        return Decoded(str(readings[0]), _name(readings[0].encoding))
    plausible = [one for one in readings if one.chaos < _MOST_CHAOS]
    names = tuple(_name(one.encoding) for one in plausible)
    as_utf8 = data.decode("utf-8-sig", "replace")
    # The library takes UTF-8 with one damaged byte for a legacy encoding. We refuse it rather than misread it.
    is_damaged = as_utf8.count("\ufffd") * 3 <= sum(not char.isascii() for char in as_utf8)
    if not plausible or is_damaged:
        return Decoded(as_utf8, "")
    best, *others = plausible
    if all(_is_likelier(best, other) for other in others):
        return Decoded(str(best), names[0], names[1:])
    return Decoded(str(best), "", names)


def _is_likelier(one: CharsetMatch, other: CharsetMatch) -> bool:
    """Return whether the library ranks `one` first by its scores. Within these margins it only breaks a tie."""
    return other.chaos - one.chaos >= 0.005 or one.coherence - other.coherence > 0.02


def decode_as(data: bytes, encoding: str) -> Decoded:
    """Return the text in the encoding that the user named. Raises UnicodeError."""
    codec = _codec(encoding)
    return Decoded(data.decode(codec), _name(codec))


def is_encoding(name: str) -> bool:
    """Return whether `name` is an encoding of text files, unlike `zip` or `idna`."""
    try:
        return _codec(name) not in ("idna", "punycode") and isinstance(b"a,b\n".decode(name, "ignore"), str)
    except (LookupError, ValueError):
        return False


def first_invalid_place(source: Source, data: bytes, encoding: str = "utf-8") -> Place:
    """Return the place of the first byte that is not valid in the encoding."""
    codec = _codec(encoding)
    try:
        data.decode(codec)
    except UnicodeError as fault:
        data = data[: getattr(fault, "start", 0)]
    return place_after(source, data.decode(codec, "replace").replace("\ufeff", ""))


def place_after(source: Source, before: str) -> Place:
    """Return the place that follows `before`, the text with which the source begins."""
    lines = split_lines(before)
    return Place(source, len(lines), len(lines[-1]) + 1)


def _codec(encoding: str) -> str:
    name = codecs.lookup(encoding).name
    return _SUPERSETS.get(name, name)


def _name(codec: str) -> str:
    return _LEGACY.get(codec.replace("-", "_"), codec.upper().replace("_", "-"))
