"""Measuring real PDFs. Lengths are in millimetres from the lower left corner."""

import ctypes
import json
import math
from dataclasses import dataclass

import pikepdf
import pypdfium2
import pypdfium2.raw as raw

MM = 72 / 25.4


@dataclass
class Char:
    char: str
    left: float
    bottom: float
    right: float
    top: float
    size: float


def texts(path):
    return [page.get_textpage().get_text_range().replace("\u00a0", " ") for page in pypdfium2.PdfDocument(path)]


def text(path):
    """All the words, with single spaces between them and hyphenated ones whole."""
    return " ".join(" ".join(texts(path)).replace("\ufffe", "").split())


def words(path):
    """What stands between spaces and line ends. A word that was broken, even with a hyphen, is two."""
    return " ".join(texts(path)).replace("\ufffe", "- ").replace("\x02", "- ").split()


def squeezed(words):
    return "".join(words.split()).replace("-", "").replace("\ufffe", "").replace("\x02", "")


def chars(path):
    """Each page's visible characters, in the order drawn."""
    pages = []
    for page in pypdfium2.PdfDocument(path):
        found, textpage = [], page.get_textpage()
        for index in range(textpage.count_chars()):
            char = chr(raw.FPDFText_GetUnicode(textpage, index))
            if not char.isspace():
                matrix = raw.FS_MATRIX()
                raw.FPDFText_GetMatrix(textpage, index, ctypes.byref(matrix))
                size = raw.FPDFText_GetFontSize(textpage, index) * math.hypot(matrix.a, matrix.b)
                found.append(Char(char, *(side / MM for side in textpage.get_charbox(index)), size))
        pages.append(found)
    return pages


def within(page, box):
    left, bottom, right, top = box
    return "".join(c.char for c in page if left <= c.left and c.right <= right and bottom <= c.bottom and c.top <= top)


def boxes(path, name="MediaBox"):
    with pikepdf.open(path) as pdf:
        return [[float(side) / MM for side in page[f"/{name}"]] for page in pdf.pages]


def operations(path):
    with pikepdf.open(path) as pdf:
        return [[(str(op), list(args)) for args, op in pikepdf.parse_content_stream(page)] for page in pdf.pages]


def cards(path):
    """For each page, the box that each card is clipped to, and the way that its top points."""
    pages = []
    for page in operations(path):
        found, stack, matrix = [], [], pikepdf.Matrix()
        for index, (op, args) in enumerate(page):
            if op == "q":
                stack.append(matrix)
            elif op == "Q":
                matrix = stack.pop()
            elif op == "cm":
                matrix = pikepdf.Matrix(*map(float, args)) @ matrix
            elif op == "re" and len(stack) == 1 and page[index + 1][0] == "W":
                x, y, width, height = map(float, args)
                box = matrix.transform(pikepdf.Rectangle(x, y, x + width, y + height))
                found.append(([side / MM for side in (box.llx, box.lly, box.urx, box.ury)], (matrix.c, matrix.d)))
        pages.append(found)
    return pages


def crop_marks(path):
    """The x of the upright marks and the y of the level ones on the first page."""
    page, xs, ys = operations(path)[0], set(), set()
    last = max(index for index, (op, args) in enumerate(page) if op == "G" and args == [0])
    for (op, start), (_, end) in zip(page[last:], page[last + 1 :], strict=False):
        if op == "m":
            (xs if start[0] == end[0] else ys).add(round(float(start[start[0] != end[0]]) / MM, 2))
    return sorted(xs), sorted(ys)


def fonts(path):
    """Each font's name, and whether its file is embedded."""
    with pikepdf.open(path) as pdf:
        found = [
            one for one in pdf.objects if isinstance(one, pikepdf.Dictionary) and one.get("/Type") == "/FontDescriptor"
        ]
        return {str(one.FontName).partition("+")[2]: "/FontFile2" in one or "/FontFile3" in one for one in found}


def tree(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def game(languages=("en",), **sections):
    """A game.yaml. JSON is YAML too."""
    header = {"format": 1, "name": "Test game", "version": "2.10", "languages": list(languages)}
    every = {"game": header | sections.pop("game", {}), **sections}
    return "".join(f"{name}: {json.dumps(section, ensure_ascii=False)}\n" for name, section in every.items())
