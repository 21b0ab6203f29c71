"""Reads facts back from a finished PDF."""

from __future__ import annotations

import ctypes

import pypdfium2


def font_names(pdf: bytes) -> set[str]:
    """Return the names of the fonts in which a PDF's text is set, without the tags of their subsets."""
    names, name = set(), ctypes.create_string_buffer(256)
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            for index in range(text.count_chars()):
                if pypdfium2.raw.FPDFText_GetFontInfo(text, index, name, len(name), None):
                    names.add(name.value.decode(errors="replace").rpartition("+")[2])
    return names
