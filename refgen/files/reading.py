"""Reads one of a game's text files."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from refgen import limits
from refgen.diagnostics import Diagnostic, Place, Problem, Source, error, split_lines
from refgen.files.paths import is_inside, shown

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = {
    "cp1251": "Windows-1251",
    "cp932": "Shift-JIS",
    "cp1252": "Windows-1252",
    "euc_jp": "EUC-JP",
    "koi8_r": "KOI8-R",
}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufffe\uffff]")
# NFC would swap these kanji, which names use on purpose, for other forms.
_KEPT_FORMS = re.compile("([\uf900-\ufaff\U0002f800-\U0002fa1f]+)")


def read_source(path: Path, folder: Path, problems: list[Diagnostic]) -> Source:
    """Read a text file of the game in `folder`. Raises a Problem if nothing can be read."""
    name = shown(path)
    try:
        if not is_inside(path, [folder]):
            raise outside_game(path)
        if path.exists() and not path.is_file():
            raise OSError(0, "it is not an ordinary file", str(path))
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as fault:
        raise unreadable(fault) from None
    if len(data) > limits.FILE_BYTES:
        message = f"this file is over the limit of {limits.FILE_BYTES // 10**6} MB"
        raise Problem("limit", message, Place(Source(name)), "split it: a game can have any number of files")
    text = composed(_decode(data, name, problems).replace("\ufeff", "").rstrip("\x1a"))
    source = Source(name, _UNPRINTABLE.sub("\ufffd", text))
    if found := _UNPRINTABLE.search(text):
        message = f"the file holds an invisible control character, U+{ord(found[0]):04X}"
        hint = "delete it; if this is not a text file, save it again as plain text in UTF-8"
        problems.append(error("encoding", message, place_after(source, text[: found.start()]), hint))
    return source


def composed(text: str) -> str:
    if unicodedata.is_normalized("NFC", text):
        return text
    return "".join(
        part if n % 2 else unicodedata.normalize("NFC", part) for n, part in enumerate(_KEPT_FORMS.split(text))
    )


def place_after(source: Source, before: str) -> Place:
    lines = split_lines(before)
    return Place(source, len(lines), len(lines[-1]) + 1)


def _decode(data: bytes, name: str, problems: list[Diagnostic]) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:200].count(0) > len(data[:200]) // 8:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as fault:
        before = data[: fault.start].decode(encoding, "replace").replace("\ufeff", "")
    legacy = _legacy_encoding(data) if encoding == "utf-8" else None
    text = data.decode(legacy or encoding, "replace")
    if legacy:
        message = f"the file is not in UTF-8; it seems to be in {_LEGACY[legacy]}"
        hint = f"open it as {_LEGACY[legacy]} and save it with the encoding UTF-8"
    else:
        message = f"the file is not valid {encoding.upper()} from here on"
        hint = "retype this spot, or restore the file if it was cut short, and save it with the encoding UTF-8"
    problems.append(error("encoding", message, place_after(Source(name, text), before), hint))
    return text


def _legacy_encoding(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    lenient = data.decode("utf-8", "replace")
    if lenient.count("\ufffd") * 2 < sum(not c.isascii() for c in lenient):
        return None  # UTF-8 with a damaged spot
    words = b" ".join(re.findall(rb"[\x80-\xff][^\r\n,}]*", data[:200_000]))
    # A word or two can pass for anything, so the rarer encodings need more evidence.
    best = from_bytes(words, cp_isolation=list(_LEGACY)[: 3 if len(words) < 24 else None]).best()
    return best.encoding if best and best.encoding in _LEGACY else None


def outside_game(path: Path) -> Problem:
    message = "this is a symbolic link to something outside the game's folder"
    return Problem("outside-game", message, Place(Source(shown(path))), "copy it into the game, or use `extends`")


def unreadable(fault: OSError) -> Problem:
    place = Place(Source(shown(Path(fault.filename or "?"))))
    return Problem(
        "unreadable", f"this cannot be read: {fault.strerror}", place, "check that it exists and that you may read it"
    )
