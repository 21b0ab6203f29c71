"""Finds a text file's encoding."""

from __future__ import annotations

import codecs
import re

from refgen.diagnostics import Problem, Source, warning
from refgen.files.reading import place_after
from refgen.importers.report import Summary, whole

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNS = "«»“”„‘’–—…•°×½¼¾№§£€±·™®©\u00a0"
_RUSSIAN = rf"[{_SIGNS}]|(?<![^\W\d])(?:[А-ЯЁ]?[а-яё]+(?:[А-ЯЁ][а-яё]*)?|[А-ЯЁ]+)(?![^\W\d])"
_JAPANESE = "[\u3000-\u30ff\uff01-\uff5e×−″А-яЁё]|(?<![A-Za-z]{2})[\u4e00-\u9fff](?![a-z])|[\uff66-\uff9f]{3,}"
# What text in each encoding looks like when it is read rightly. A statistical detector needs more than a short list
# of unit names to go on. Of equally good readings the first wins.
_LEGACY = {
    "cp1251": ("Windows-1251", _RUSSIAN),
    "cp1252": ("Windows-1252", rf"[{_SIGNS}]|(?<=[A-Za-z])[À-ÿŒœŠš]{{1,2}}(?![À-ÿ])|(?<![À-ÿ])[À-ÿ](?=[A-Za-z])"),
    "cp932": ("Shift-JIS", _JAPANESE),
    "euc_jp": ("EUC-JP", _JAPANESE),
    "koi8_r": ("KOI8-R", _RUSSIAN),
    "cp866": ("CP866", _RUSSIAN),
}
_OVERRIDE = "name the encoding, as in --encoding shift-jis, or save the file as UTF-8"


def decode(name: str, data: bytes, chosen: str, summary: Summary) -> tuple[str, str]:
    """The text, and the name of its encoding. `chosen` is the user's word on it, if any."""
    encoding = chosen or _marked(data) or _wide(data) or _declared(data) or _guessed(name, data, summary)
    encoding = {"shift_jis": "cp932", "iso8859-1": "cp1252"}.get(codecs.lookup(encoding).name, encoding)
    label = _LEGACY[encoding][0] if encoding in _LEGACY else encoding.upper()
    try:
        return data.decode(encoding).lstrip("\ufeff").rstrip("\x1a"), label
    except UnicodeError as fault:
        before = data[: getattr(fault, "start", 0)].decode(encoding, "replace")
        place = place_after(Source(name, before), before)
        hints = "if the file was cut short or damaged, export it again", _OVERRIDE
        raise Problem("encoding", f"the file is not valid {label} from here on", place, *hints) from None


def is_encoding(name: str) -> bool:
    try:
        return codecs.lookup(name).name not in ("idna", "punycode") and isinstance(b"a,b\n".decode(name, "ignore"), str)
    except (LookupError, ValueError):
        return False


def _marked(data: bytes) -> str:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "")


def _wide(data: bytes) -> str:
    """UTF-16 without a mark shows in the zero bytes of its separators and line ends."""
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if len(data) % 2 or max(even, odd) < max(2, len(data[:4000]) // 40) or min(even, odd) * 3 > max(even, odd):
        return ""
    return "utf-16-be" if even > odd else "utf-16-le"


def _declared(data: bytes) -> str:
    """Editors save XML in a new encoding and leave its declaration, so this counts only if UTF-8 does not fit."""
    if not _is_utf8(data):
        found = re.match(rb"\s*<\?xml[^>]{0,80}encoding=[\"']([\w-]{1,30})", data)
        declared = found[1].decode().lower() if found else ""
        return declared if not declared.startswith("utf") and is_encoding(declared) else ""
    return "utf-8"


def _is_utf8(data: bytes) -> bool:
    """True also of UTF-8 with a damaged spot, which is then reported as such."""
    lenient = data.decode("utf-8", "ignore")
    kept = len(lenient.encode())
    return kept == len(data) or (len(data) - kept) * 3 < kept - len(lenient)


def _guessed(name: str, data: bytes, summary: Summary) -> str:
    sample = b"\n".join([line[:2000] for line in data[:2_000_000].splitlines() if not line.isascii()][:200])
    scores = {encoding: _score(sample, encoding) for encoding in _LEGACY}
    best = max(scores, key=lambda encoding: scores[encoding])
    if scores[best] < 0.4:
        raise Problem(
            "encoding", "the file is not UTF-8, nor text in any encoding that refgen can tell", whole(name), _OVERRIDE
        )
    shown = sample.decode(best, "replace")
    rivals = [e for e in scores if scores[e] > scores[best] - 0.1 and sample.decode(e, "replace") != shown]
    if rivals or scores[best] < 0.8:
        rival = f"; it could also be {_LEGACY[rivals[0]][0]}" if rivals else ", which fits it poorly"
        message = f"the file was read as {_LEGACY[best][0]}{rival}"
        summary.diagnostics.append(warning("ambiguous", message, whole(name), f"if letters look wrong, {_OVERRIDE}"))
    return best


def _score(sample: bytes, encoding: str) -> float:
    """The share of the characters beyond ASCII that stand where such characters do."""
    text = sample.decode(encoding, "replace")
    good = "".join(re.findall(_LEGACY[encoding][1], text))
    score = len(good) / max(1, sum(not char.isascii() for char in text))
    if encoding in ("cp932", "euc_jp"):
        # Russian read as Japanese comes out as rare kanji and half-width kana.
        rare = sum(char > "\uff65" or char.encode("euc_jp", "ignore") >= b"\xd0" for char in good)
        return score * (1 - 0.5 * rare / max(1, len(good))) - 0.3 * ("\ufffd" in text)
    # One Russian encoding read as another comes out in capitals.
    return score * (1 - 0.15 * sum(map(str.isupper, good)) / max(1, len(good)) * (encoding != "cp1252"))
