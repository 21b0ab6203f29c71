"""Fonts cut down to the characters of one page or site.

A subset is a modified font, which must carry the original's notices and may not use a name that its licence reserves.
Such a name may be declared anywhere, so every subset is renamed.
"""

from __future__ import annotations

import hashlib
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import uharfbuzz

from refgen import fonts
from refgen.html.font_licences import NOTICE_RECORDS, font_notices
from refgen.html.game_styles import data_address
from refgen.html.templates import css_string

# Stands in a page for styles that depend on its characters. No author's text can hold U+FDD0.
STYLE_GOES_HERE = "/*\ufdd0*/"
_FEATURES = (b"kern", b"liga", b"ccmp", b"mark", b"mkmk", b"tnum", b"lnum")
# A font's records of its family, unique, full and PostScript names, and those of a variable font's.
_NAME_RECORDS = (1, 3, 4, 6, 16, 18, 20, 21, 25)


def subset(font: fonts.Font, characters: Iterable[str], woff: bool = False) -> bytes:
    """Return a renamed font that has only these characters."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(map(ord, characters))
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update(int.from_bytes(tag, "big") for tag in _FEATURES)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.name_id_set.update(NOTICE_RECORDS)
    data, out = uharfbuzz.subset(font.face, wanted).blob.data, io.BytesIO()
    cut = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    _rename(cut, font)
    cut.flavor = "woff" if woff else None
    cut.save(out)
    return out.getvalue()


def _subset_name(family: str) -> str:
    return f"Subset-{hashlib.sha256(family.encode()).hexdigest()[:6]}"


def _rename(cut: Any, font: fonts.Font) -> None:
    family = _subset_name(font.family)
    full = f"{family}-{''.join(filter(str.isalnum, font.style.encode('ascii', 'ignore').decode()))}"
    first_word = font.family.partition(" ")[0]
    for record in cut["name"].names if "name" in cut else ():
        # From 256 on, a variable font names its instances.
        if record.nameID in _NAME_RECORDS or (record.nameID > 255 and first_word in str(record)):
            record.string = family if record.nameID in (1, 16) else full
    if "CFF " in cut:
        outlines = cut["CFF "].cff
        top = outlines.topDictIndex[0]
        outlines.fontNames, top.FullName, top.FamilyName = [full], full, family
        for at, part in enumerate(getattr(top, "FDArray", ())):
            part.FontName = f"{full}-{at}"


def css_names(families: Iterable[str], written: str) -> dict[str, str]:
    """Return the name by which CSS knows each family's subset. It stays the family's own if `written` uses that."""
    written = written.casefold()
    return {family: family if family.casefold() in written else _subset_name(family) for family in families}


def needed(
    text: str, families: Sequence[str], extra: Sequence[fonts.Font] = ()
) -> Iterator[tuple[fonts.Font, set[str]]]:
    """Each font that `text` needs, with its characters. A game's own fonts always count: its CSS may name them."""
    distinct = "".join(set(text))
    every = {*distinct, *distinct.upper(), *"0123456789-•. "} - set("\n\r\t")
    left = set(every)
    for family in families:
        styles = [font for font in (*extra, *fonts.bundled()) if font.family == family]
        if styles and (left or styles[0] in extra):
            own = {c for c in (every if styles[0] in extra else left) if ord(c) in styles[0].characters}
            left -= own
            yield from ((font, own) for font in styles if own)


def font_face(family: str, style: str, address: str, swap: bool = False) -> str:
    """Return one `@font-face` rule. With `swap`, a browser shows the text in another font while this one loads."""
    weight, slant = 700 if "Bold" in style else 400, "italic" if "Italic" in style else "normal"
    display = "font-display: swap; " if swap else ""
    return (
        f"@font-face {{ font-family: {css_string(family)}; font-weight: {weight}; font-style: {slant}; "
        f"{display}src: url({address}) }}"
    )


def with_fonts(html: str, css: str, families: Sequence[str], extra: Sequence[fonts.Font], italics: bool) -> str:
    """Give a page its style sheet, and the fonts that make it look the same on any machine."""
    found = [one for one in needed(html + css, families, extra) if italics or "Italic" not in one[0].style]
    stack = ", ".join(map(css_string, families))
    names = css_names(families, (html + css).replace(stack, ""))
    faces = [
        font_face(names[font.family], font.style, data_address("font.ttf", subset(font, characters)))
        for font, characters in found
    ]
    # Nothing in a notice may end the comment or the style element.
    notices = font_notices(font for font, _ in found).replace("*/", "* /").replace("<", "‹")
    renamed = ", ".join(map(css_string, names.values()))
    style = "\n".join([css.replace(stack, renamed), f"/*\n{notices}*/", *faces])
    return html.replace(stack, renamed).replace(STYLE_GOES_HERE, style, 1)
