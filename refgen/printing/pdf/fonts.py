"""Embeds each font once for a whole deck, with just the glyphs that its cards use."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping
from typing import Any

import pydyf
import uharfbuzz

from refgen.printing.pdf.card_side import CardSide, FontUse

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"DSIG", b"STAT", b"vhea", b"vmtx", b"VORG")
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


def added(pdf: Any, item: Any) -> bytes:
    pdf.add_object(item)
    return bytes(item.reference)


def deflated(data: bytes, **extra: object) -> Any:
    return pydyf.Stream([zlib.compress(data, 6)], {**extra, "Filter": "/FlateDecode"})


def embed_fonts(pdf: Any, sides: Iterable[CardSide], shared: Mapping[str, bytes]) -> Any:
    """Add the fonts that these sides use to the PDF, and return its dictionary of fonts."""
    uses: dict[str, FontUse] = {}
    texts: dict[str, dict[str, str]] = {}
    for side in sides:
        for key, use in side.fonts.items():
            uses.setdefault(key, use)
            texts.setdefault(key, {}).update(zip(use.glyphs, use.texts.split("\0"), strict=False))
    return pydyf.Dictionary({key: _font(pdf, uses[key], texts[key], shared[uses[key].file]) for key in sorted(uses)})


def _font(pdf: Any, use: FontUse, texts: dict[str, str], data: bytes) -> bytes:
    face, glyphs = uharfbuzz.Face(data), sorted(map(ord, texts))
    font, scale = uharfbuzz.Font(face), 1000 / face.upem
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update(int.from_bytes(tag, "big") for tag in _UNUSED_TABLES)
    wanted.flags = uharfbuzz.SubsetFlags.RETAIN_GIDS | uharfbuzz.SubsetFlags.NO_HINTING
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", use.weight)
        font.set_variations({"wght": use.weight})
    subset, outlines_are_cff = bytes(uharfbuzz.subset(face, wanted).blob.data), data.startswith(b"OTTO")
    file = deflated(subset, Subtype="/OpenType") if outlines_are_cff else deflated(subset, Length1=len(subset))
    extents, name = font.get_font_extents("ltr"), pydyf.name(use.name.removeprefix("/"))
    ascent, descent = round(extents.ascender * scale), round(extents.descender * scale)
    widths = {glyph: round(font.get_glyph_h_advance(glyph) * scale) for glyph in glyphs}
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": pydyf.Array([0, descent, max(widths.values()), ascent]),
        "ItalicAngle": 0,
        "Ascent": ascent,
        "Descent": descent,
        "CapHeight": ascent,
        "StemV": 80,
        "FontFile3" if outlines_are_cff else "FontFile2": added(pdf, file),
    }
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType0" if outlines_are_cff else "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        "CIDToGIDMap": "/Identity",
        "W": "[" + " ".join(f"{glyph} [{width}]" for glyph, width in widths.items()) + "]",
        "FontDescriptor": added(pdf, pydyf.Dictionary(descriptor)),
    }
    whole = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([added(pdf, pydyf.Dictionary(descendant))]),
        "ToUnicode": added(pdf, deflated(_to_unicode(texts))),
    }
    return added(pdf, pydyf.Dictionary(whole))


def _to_unicode(texts: dict[str, str]) -> bytes:
    pairs = [f"<{ord(glyph):04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(texts.items()) if text]
    batches = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return _CMAP.format("\n".join("\n".join((f"{len(b)} beginbfchar", *b, "endbfchar")) for b in batches)).encode()
