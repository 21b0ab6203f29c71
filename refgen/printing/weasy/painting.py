"""Paints one laid-out page on its own, as a card side. This leans on WeasyPrint's private PDF and font classes."""

from __future__ import annotations

import hashlib
import re
import zlib
from typing import Any

import pydyf
from weasyprint.pdf import _use_references
from weasyprint.pdf.stream import Stream

from refgen.printing.pdf.card_side import MARK, CardSide, FontUse
from refgen.printing.weasy.typesetter import Typesetter

_POINTS_PER_PIXEL = 0.75
_REFERENCE = re.compile(rb"(?<![\d.])(\d+) 0 R\b")


def paint(typesetter: Typesetter, page: Any, shared: dict[str, bytes]) -> CardSide:
    """Return a page as a card side. The font files and PDF objects that it needs are added to `shared`."""
    fonts = typesetter.painted_fonts
    for font in fonts.values():
        font.to_unicode, font.widths, font.missing = {}, {}, {}
    images: dict[str, Any] = {}
    resources = pydyf.Dictionary(
        {name: pydyf.Dictionary() for name in ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")}
    )
    stream = Stream(fonts, (0, 0, page.width, page.height), resources, images, None, {}, None, compress=False)
    stream.transform(d=-1, f=page.height * _POINTS_PER_PIXEL)
    page.paint(stream, _POINTS_PER_PIXEL)
    content = zlib.compress(b"\n".join(map(pydyf._to_bytes, stream.stream)), 3)
    uses = {
        font.hash: _use(font, shared) for font in sorted(fonts.values(), key=lambda font: font.hash) if font.to_unicode
    }
    states = list(resources["ExtGState"])
    if not any(resources[name] for name in ("XObject", "Pattern", "Shading")) and all(s[0] in "aA" for s in states):
        return CardSide(content, uses, states)
    scratch, objects = pydyf.PDF(), dict[int, str]()
    resources["Font"] = MARK + b"fonts" + MARK
    _use_references(scratch, resources, images, {})
    return CardSide(
        content, uses, [], _relink(resources.data, scratch, objects, shared).decode("latin-1"), list(objects.values())
    )


def _use(font: Any, shared: dict[str, bytes]) -> FontUse:
    if not hasattr(font, "digest"):
        font.digest = hashlib.sha256(font.file_content).hexdigest()
    shared[font.digest] = font.file_content
    texts = "\0".join(font.to_unicode.values()).replace("\u00a0", " ")
    return FontUse(
        font.digest, font.name.decode("ascii", "ignore"), font.weight, "".join(map(chr, font.to_unicode)), texts
    )


def _relink(data: bytes, scratch: Any, objects: dict[int, str], shared: dict[str, bytes]) -> bytes:
    """Swap each reference in an object's dictionary for the digest of what it points at."""

    def digest(found: re.Match[bytes]) -> bytes:
        number = int(found[1])
        if number not in objects:
            target = scratch.objects[number]
            target.compress = getattr(target, "compress", False) or "Filter" not in getattr(target, "extra", ())
            body = _relink(target.data, scratch, objects, shared)
            objects[number] = hashlib.sha256(body).hexdigest()
            shared[objects[number]] = body
        return MARK + objects[number].encode() + MARK

    head, keyword, rest = data.partition(b"\nstream\n")
    return _REFERENCE.sub(digest, head) + keyword + rest
