"""Writes imposed pages of card sides as one PDF."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

import pydyf

from refgen.html.look import PT_PER_MM, CardFormat
from refgen.printing.pdf.card_side import MARK, CardSide
from refgen.printing.pdf.fonts import added, deflated, embed_fonts
from refgen.printing.pdf.imposition import Page, Placed, Segment

_TURNS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}


class _Written(pydyf.Object):  # type: ignore[misc]
    """A PDF object whose bytes are ready made."""

    data, compressible = b"", False

    def __init__(self, data: bytes):
        super().__init__()
        self.data = data


def assemble(
    pages: Sequence[Page[CardSide]], card: CardFormat, shared: Mapping[str, bytes], title: str, language: str
) -> bytes:
    writer = _Writer(card, shared)
    writer.links["fonts"] = added(
        writer.pdf, embed_fonts(writer.pdf, (p.card_side for page in pages for p in page.cards), shared)
    )
    for page in pages:
        writer.page(page)
    pdf = writer.pdf
    pdf.info["Title"], pdf.info["Creator"] = pydyf.String(title), pydyf.String("refgen")
    pdf.catalog["Lang"] = pydyf.String(language)
    pdf.catalog["ViewerPreferences"] = "<</PrintScaling /None /DisplayDocTitle true>>"
    out = io.BytesIO()
    pdf.write(out, compress=True)
    return out.getvalue()


def _points(*millimetres: float) -> str:
    return " ".join(f"{round(one * PT_PER_MM, 3) + 0:.3f}".rstrip("0").rstrip(".") for one in millimetres)


class _Writer:
    def __init__(self, card: CardFormat, shared: Mapping[str, bytes]):
        self.card, self.shared, self.pdf = card, shared, pydyf.PDF()
        self.links: dict[str, bytes] = {}

    def page(self, page: Page[CardSide]) -> None:
        forms: dict[str, bytes] = {}
        drawing = [self.draw(placed, forms) for placed in page.cards]
        drawing += [self.outline(placed) for placed in page.cards if page.cuts and not self.card.bleed]
        drawing += [_strokes(page.cuts, ""), _strokes(page.folds, "[1.5 1.5] 0 d ")]
        alphas = sorted({name for placed in page.cards for name in placed.card_side.alphas})
        resources = {
            "Font": self.links["fonts"],
            "ExtGState": pydyf.Dictionary(
                {name: f"<</{'ca' if name[0] == 'a' else 'CA'} {name[1:]}>>" for name in alphas}
            ),
            "XObject": pydyf.Dictionary(forms),
        }
        entry: dict[str, Any] = {
            "Type": "/Page",
            "Parent": self.pdf.pages.reference,
            "MediaBox": f"[0 0 {_points(*page.size)}]",
            "Contents": added(self.pdf, deflated(b"\n".join(drawing))),
            "Resources": pydyf.Dictionary(resources),
        }
        if page.trim is not None:
            for box, inset in (("TrimBox", page.trim), ("BleedBox", page.trim - self.card.bleed)):
                entry[box] = f"[{_points(inset, inset, page.size.width - inset, page.size.height - inset)}]"
        self.pdf.add_page(pydyf.Dictionary(entry))

    def draw(self, placed: Placed[CardSide], forms: dict[str, bytes]) -> bytes:
        card_side, bleed = placed.card_side, self.card.bleed
        width, height = (side + 2 * bleed for side in self.card.size)
        # A folded card has no bleed along the fold.
        left = bleed if placed.joined < 0 else 0
        clip = _points(left, 0, width - bleed if placed.joined else width, height)
        start = (
            f"q {_TURNS[placed.turn]} {_points(placed.x, placed.y)} cm 1 0 0 1 {_points(-width / 2, -height / 2)} cm"
        )
        body = card_side.drawing
        if card_side.resources:
            name, box = f"card{len(forms)}", f"[0 0 {_points(width, height)}]"
            resources = self.linked(card_side.resources.encode("latin-1"))
            forms[name] = added(
                self.pdf, deflated(body, Type="/XObject", Subtype="/Form", BBox=box, Resources=resources)
            )
            body = f"/{name} Do".encode()
        return f"{start} {clip} re W n\n".encode() + body + b"\nQ"

    def outline(self, placed: Placed[CardSide]) -> bytes:
        """Draw a faint line along a card's cut, for cards that have no bleed."""
        width, height = reversed(self.card.size) if placed.turn % 180 else self.card.size
        return f"q 0.78 G 0.2 w {_points(placed.x - width / 2, placed.y - height / 2, width, height)} re S Q".encode()

    def linked(self, data: bytes) -> bytes:
        """Replace each digest in a PDF object with a reference, and add what it refers to."""

        def reference(found: re.Match[bytes]) -> bytes:
            digest = found[1].decode()
            if digest not in self.links:
                self.links[digest] = added(self.pdf, _Written(self.linked(self.shared[digest])))
            return self.links[digest]

        head, keyword, rest = data.partition(b"\nstream\n")
        return re.sub(MARK + rb"(\w+)" + MARK, reference, head) + keyword + rest


def _strokes(lines: list[Segment], dash: str) -> bytes:
    path = " ".join(f"{_points(x1, y1)} m {_points(x2, y2)} l" for x1, y1, x2, y2 in lines)
    return f"q 0 G 0.3 w {dash}{path} S Q".encode() if lines else b""
