"""The options of an import, and the summary that it gives the user."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from refgen.diagnostics import Diagnostic, Place, Problem, Source

# The summary counts under plural phrases, which are also its JSON keys. These words differ for a count of one.
_SINGULAR = {"armies": "army", "entries": "entry", "have": "has", "are": "is", "lack": "lacks"}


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
    `armies` has the ids of the new armies, and `without_stats` the names of the units that have no stat line.
    """

    readings: list[FileReport] = field(default_factory=list)
    imported: dict[str, int] = field(default_factory=dict)
    changes: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    linked: dict[str, str] = field(default_factory=dict)
    stand_ins: dict[str, str] = field(default_factory=dict)
    armies: list[str] = field(default_factory=list)
    without_stats: list[str] = field(default_factory=list)
    missing: dict[str, Diagnostic] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def counted(count: int, phrase: str) -> str:
    """Return a count with one of the summary's plural phrases, which is made singular for a count of one.

    What is counted is the phrase's first word that ends in one s. A verb may follow it after `that`.
    """
    words = phrase.split(" ")
    noun = next((n for n, word in enumerate(words) if word.endswith("s") and not word.endswith("ss")), None)
    if count == 1 and noun is not None:
        words[noun] = _SINGULAR.get(words[noun], words[noun].removesuffix("s"))
        if words[noun + 1 : noun + 2] == ["that"]:
            words[noun + 2] = _SINGULAR.get(words[noun + 2], words[noun + 2])
        words = ["(its" if word == "(their" else word for word in words]
    return f"{count} {' '.join(words)}"


def whole_file(name: str) -> Place:
    """Return the place of a file as a whole."""
    return Place(Source(name))


def over_limit(what: str, limit: int, unit: str, place: Place | None, *hints: str) -> Problem:
    """Return the error for input that is over one of the import's limits."""
    amount = f"{limit // 10**6} MB" if unit == "bytes" else f"{limit:,} {unit}"
    return Problem("limit", f"{what} is over the limit of {amount}", place, *(hints or ["import it in smaller parts"]))
