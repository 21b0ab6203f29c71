"""A report in each of the formats that `--format` names."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from refgen.cli.github import workflow_commands
from refgen.cli.terminal import paint, print_diagnostics, print_json, print_summary

if TYPE_CHECKING:
    from refgen import Report


def print_report(report: Report, format_: str, everything: bool = False) -> None:
    if format_ == "json":
        print_json(report.as_json())
    elif format_ == "junit":
        from refgen.cli.junit import junit_xml

        print(junit_xml(report))
    elif format_ == "github":
        for line in workflow_commands(report.diagnostics):
            print(paint(line, ""))
        print_summary(report)
    else:
        print_diagnostics(report.diagnostics, sys.stdout, everything)
        print_summary(report)
