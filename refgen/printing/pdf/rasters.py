"""PDF pages as PNG images, and cards as Tabletop Simulator deck sheets."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from typing import Any

import pypdfium2
from PIL import Image

_DECK_COLUMNS = 10
_DECK_PIXELS = 4096
_PAGE_PIXELS = 5000


def page_images(pdf: bytes, dpi: int) -> list[bytes]:
    return [_png(image, dpi) for image in _rendered(pdf, dpi)]


def deck_grid(count: int) -> tuple[int, int]:
    """The columns and rows for this many cards. Tabletop Simulator takes no fewer than two of each."""
    columns = max(2, min(_DECK_COLUMNS, count))
    return columns, max(2, math.ceil(count / columns))


def deck_image(pdf: bytes) -> bytes:
    """Every page of `pdf` in one grid."""
    document = pypdfium2.PdfDocument(pdf)
    (columns, rows), (width, height) = deck_grid(len(document)), document[0].get_size()
    scale = min(_DECK_PIXELS / columns / width, _DECK_PIXELS / rows / height, 300 / 72)
    cell = int(width * scale), int(height * scale)
    sheet = Image.new("RGB", (cell[0] * columns, cell[1] * rows), "white")
    for n, image in enumerate(_rendered(pdf, scale * 72)):
        sheet.paste(image.crop((0, 0, *cell)), (n % columns * cell[0], n // columns * cell[1]))
    return _png(sheet, round(scale * 72))


def _rendered(pdf: bytes, dpi: float) -> Iterator[Any]:
    for page in pypdfium2.PdfDocument(pdf):
        yield page.render(scale=min(dpi / 72, _PAGE_PIXELS / max(page.get_size()))).to_pil()


def _png(image: Any, dpi: int) -> bytes:
    out = io.BytesIO()
    image.save(out, "PNG", dpi=(dpi, dpi), compress_level=4)
    return out.getvalue()
