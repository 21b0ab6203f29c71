"""`refgen import`."""

from __future__ import annotations

import sys
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from refgen.cli.options import pairs
from refgen.cli.terminal import paint, print_diagnostics, print_json
from refgen.files.paths import shown

if TYPE_CHECKING:
    from refgen.api.import_files import ImportReport

_COLUMN = (
    "What a table's column holds: name, unit, points, group, keywords, rules, text, short, source, count, reading, id, "
    "stat or skip. Add a language as in name_ru. May be repeated."
)
_LISTED = 12  # links and stand-ins that the text report spells out


def command(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Rosters, catalogues or spreadsheets.", readable=False)
    ],
    out: Annotated[Path, typer.Option("-o", "--out", metavar="DIR", help="A new game's folder, or a game to add to.")],
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="The army's name. Default: what the file calls it.")
    ] = "",
    lang: Annotated[str, typer.Option("--lang", metavar="L", help="The language of the text. Default: a guess.")] = "",
    column: Annotated[list[str] | None, typer.Option("--column", metavar="HEADING=WHAT", help=_COLUMN)] = None,
    holds: Annotated[Literal["units", "rules"] | None, typer.Option("--as", help="What a table's rows are.")] = None,
    header_row: Annotated[
        int | None,
        typer.Option("--header-row", metavar="N", min=0, help="The row with a table's headings; 0 for none."),
    ] = None,
    sheet: Annotated[str, typer.Option("--sheet", metavar="NAME", help="Read only this sheet of a workbook.")] = "",
    separator: Annotated[
        str, typer.Option("--separator", metavar="CHAR", help="What divides a text file's cells.")
    ] = "",
    encoding: Annotated[
        str, typer.Option("--encoding", metavar="NAME", help="A text file's encoding, such as shift-jis.")
    ] = "",
    force: Annotated[bool, typer.Option("--force", help="Replace files that are in the way.")] = False,
    format_: Annotated[Literal["text", "json"], typer.Option("--format", help="How to report.")] = "text",
) -> int:
    """Turn army lists, catalogues and spreadsheets into a game."""
    from refgen.api.import_files import import_files
    from refgen.importers import ImportOptions

    options = ImportOptions(
        name=name,
        language=lang,
        columns=pairs(column or (), "HEADING=WHAT"),
        holds=holds or "",
        header_row=header_row,
        encoding=encoding,
        separator=separator,
        sheet=sheet,
    )
    report = import_files(files, out, options, force=force)
    if format_ == "json":
        print_json(_as_json(report))
    else:
        print_diagnostics(report.summary.diagnostics, sys.stdout, everything=True)
        _print_summary(report)
    return 0


def _as_json(report: ImportReport) -> dict[str, object]:
    summary = report.summary
    return {
        "diagnostics": [diagnostic.as_json() for diagnostic in summary.diagnostics],
        "examples": {"passed": 0, "failed": 0, "disputed": 0},
        "files": [shown(path) for path in report.files],
        "read": [asdict(reading) for reading in summary.readings],
        "imported": summary.imported,
        "noted": +summary.changes,
        "left_out": +summary.left_out,
        "linked": summary.linked,
        "stand_ins": summary.stand_ins,
        "without_stats": summary.without_stats,
    }


def _print_summary(report: ImportReport) -> None:
    from refgen.importers.report import counted

    summary, folder = report.summary, shown(report.folder)
    for reading in summary.readings:
        print(paint(f"Read {reading.file}: {reading.kind} ({', '.join(reading.details)})", ""))
        for role in dict.fromkeys(role for _, role in reading.columns):
            _print_wrapped(f"  {role}: " + ", ".join(heading for heading, one in reading.columns if one == role))
    if any(reading.columns for reading in summary.readings):
        print(paint("  To read a column otherwise: --column HEADING=name, =unit, =stat, =skip, … (see --help)", "dim"))
    for title, counts in (("Left out", +summary.left_out), ("Also", +summary.changes)):
        if counts:
            print(f"{title}:")
            for what, count in counts.most_common():
                print(" " * (7 - len(str(count))) + counted(count, what))
    if summary.without_stats:
        _print_wrapped(f"No stat line was found for: {'; '.join(summary.without_stats)}")
    if summary.linked:
        links = [f"{name} → {target}" for name, target in summary.linked.items()]
        rest = f"; and {len(links) - _LISTED} more (--format json lists them)" if len(links) > _LISTED else ""
        _print_wrapped(f"Linked to the game's own rules, whose text prints: {'; '.join(links[:_LISTED])}{rest}")
    if summary.stand_ins:
        swaps = (f"{char} (U+{ord(char):04X}) → {text or 'nothing'}" for char, text in summary.stand_ins.items())
        _print_wrapped(f"Characters that no font has, and their stand-ins: {', '.join(swaps)}")
    amounts = ", ".join(counted(count, what) for what, count in summary.imported.items())
    written = ", ".join(path.name for path in report.files) or "nothing new"
    print(paint(f"Imported {amounts} into {folder}: {written}", "good"))
    quoted = folder if all(char.isalnum() or char in "_-./" for char in folder) else f'"{folder}"'
    only = ""
    if summary.armies:
        only = f" --army {summary.armies[0]} --only datacards,army"
    elif summary.imported["units"]:
        only = " --only datacards"
    print(paint(f"To print: refgen build {quoted}{only}", ""))


def _print_wrapped(text: str) -> None:
    print(paint(textwrap.fill(text, 110, subsequent_indent="    ", break_on_hyphens=False), ""))
