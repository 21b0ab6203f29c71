"""Fonts cut down to the characters of one page or site."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import uharfbuzz

from refgen import fonts
from refgen.html.game_styles import data_address
from refgen.html.templates import css_string

# Stands in a page for styles that depend on its characters. No author's text can hold U+FDD0.
STYLE_GOES_HERE = "/*\ufdd0*/"
_FEATURES = (b"kern", b"liga", b"ccmp", b"mark", b"mkmk", b"tnum", b"lnum")


def subset(font: fonts.Font, characters: Iterable[str]) -> bytes:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(map(ord, characters))
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update(int.from_bytes(tag, "big") for tag in _FEATURES)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(font.face, wanted).blob.data)


def needed(
    text: str, families: Sequence[str], extra: Sequence[fonts.Font] = ()
) -> Iterator[tuple[fonts.Font, set[str]]]:
    """Each font that `text` needs, with its characters. A game's own fonts always count: its CSS may name them."""
    every = {*text, *text.upper(), *"0123456789-•. "} - set("\n\r\t")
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


def embedded_fonts(html: str, families: Sequence[str], extra: Sequence[fonts.Font], italics: bool) -> str:
    """Return `@font-face` rules that make a page look the same on any machine."""
    return "\n".join(
        font_face(font.family, font.style, data_address("font.ttf", subset(font, characters)))
        for font, characters in needed(html, families, extra)
        if italics or "Italic" not in font.style
    )
