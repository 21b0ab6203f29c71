"""One side of one card as PDF drawing instructions, which do not depend on where or with what it was laid out."""

from __future__ import annotations

import json
import zlib
from dataclasses import dataclass, field

# A PDF object or font file that faces share is known by the digest of its content. Inside another object, a reference
# to it is that digest between these marks.
MARK = b"@@"


@dataclass(frozen=True, slots=True)
class FontUse:
    """The glyphs of one font that a side uses.

    `glyphs` holds one character for each glyph number used, and `texts` what each stands for, parted by NUL.
    """

    file: str
    name: str
    weight: int
    glyphs: str
    texts: str


@dataclass(frozen=True, slots=True)
class CardSide:
    """One side of one card, ready to be placed on paper.

    `content` is compressed. `resources` is empty unless it uses more than fonts and plain opacity (`alphas`).
    """

    content: bytes
    fonts: dict[str, FontUse]
    alphas: list[str] = field(default_factory=list)
    resources: str = ""
    objects: list[str] = field(default_factory=list)

    @property
    def needs(self) -> list[str]:
        return [*self.objects, *(use.file for use in self.fonts.values())]

    @property
    def drawing(self) -> bytes:
        return zlib.decompress(self.content)


def pack(sides: list[CardSide]) -> bytes:
    """Return a card's sides as bytes, for the cache."""
    heads = [
        [
            len(f.content),
            {k: [u.file, u.name, u.weight, u.glyphs, u.texts] for k, u in f.fonts.items()},
            f.alphas,
            f.resources,
            f.objects,
        ]
        for f in sides
    ]
    head = json.dumps(heads, ensure_ascii=False).encode("utf-8", "surrogatepass")
    return head + b"\n" + b"".join(side.content for side in sides)


def unpack(data: bytes) -> list[CardSide]:
    head, _, rest = data.partition(b"\n")
    sides, at = [], 0
    for length, uses, *others in json.loads(head.decode("utf-8", "surrogatepass")):
        fonts = {key: FontUse(*use) for key, use in uses.items()}
        sides.append(CardSide(rest[at : at + length], fonts, *others))
        at += length
    return sides
