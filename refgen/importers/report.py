"""The options of an import, and the summary that it gives the user."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from refgen.diagnostics import Diagnostic, Place, Problem, Source


@dataclass(frozen=True)
class ImportOptions:
    """What the user says of the files. Whatever is left empty is guessed.

    `columns` maps a table's headings to what they hold, and `holds` is `units` or `rules`.
    """

    name: str = ""
    language: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    holds: str = ""
    header_row: int | None = None
    encoding: str = ""
    separator: str = ""
    sheet: str = ""


@dataclass
class FileReport:
    """How one file, or one table in it, was read. `columns` pairs each heading with what it was taken for."""

    file: str
    kind: str
    details: list[str] = field(default_factory=list)
    columns: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class Summary:
    """What an import read, changed and left out.

    The counters are keyed by a phrase for people. `missing` has a warning for each id of a file that a catalogue needs.
    """

    readings: list[FileReport] = field(default_factory=list)
    imported: dict[str, int] = field(default_factory=dict)
    changes: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    linked: dict[str, str] = field(default_factory=dict)
    stand_ins: dict[str, str] = field(default_factory=dict)
    missing: dict[str, Diagnostic] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def whole_file(name: str) -> Place:
    """Return the place of a file as a whole."""
    return Place(Source(name))


def over_limit(what: str, limit: int, unit: str, place: Place | None, *hints: str) -> Problem:
    """Return the error for input that is over one of the import's limits."""
    amount = f"{limit // 10**6} MB" if unit == "bytes" else f"{limit:,} {unit}"
    return Problem("limit", f"{what} is over the limit of {amount}", place, *(hints or ["import it in smaller parts"]))
