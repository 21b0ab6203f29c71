"""The pieces of work that a worker process does. Each depends on its fields alone, so they also key the cache."""

from __future__ import annotations

from dataclasses import dataclass, field

from refgen.diagnostics import Diagnostic
from refgen.documents import ArmyPack, Card, Handbook, Imprint, Sheet
from refgen.html.look import Look
from refgen.model.paper import Size
from refgen.printing.fit.cards import DeckStyle


@dataclass(frozen=True)
class CardsJob:
    """Lay out cards, or with `backs` a plain back for each. There is one result for each card: its packed sides."""

    style: DeckStyle
    cards: tuple[Card, ...]
    backs: bool = False


@dataclass(frozen=True)
class PdfJob:
    """Make one whole PDF. An Imprint stands for the calibration page in its language."""

    document: Sheet | Handbook | ArmyPack | Imprint
    look: Look
    paper: Size


@dataclass(frozen=True)
class ImageJob:
    """Make a PNG of each page of a PDF or, with no `dpi`, one deck sheet of them all."""

    pdf: bytes
    dpi: int | None


Job = CardsJob | PdfJob | ImageJob


@dataclass
class JobResult:
    """What a job made, with its diagnostics. `shared` holds, by digest, the fonts and images that card sides use."""

    results: list[bytes] = field(default_factory=list)
    shared: dict[str, bytes] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)
