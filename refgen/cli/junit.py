"""A report as JUnit XML, which CI systems show as a list of tests."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from refgen.diagnostics import Diagnostic, Place, has_errors

if TYPE_CHECKING:
    from refgen import Report

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SKIPS = {"skipped": "other errors are in its way", "outdated": "the house rules have overtaken it"}


def junit_xml(report: Report) -> str:
    """Return XML with a suite for each game and a test for each example. Whatever else fails is a failed test too."""
    root = Element("testsuites", name="refgen")
    suites = {game: SubElement(root, "testsuite", name=game) for game in report.coverage}
    for result in report.examples:
        case = _case(suites[result.game], result.example.id, result.example.place)
        if result.status == "failed":
            _fail(case, result.diagnostics)
        elif result.status in _SKIPS:
            SubElement(case, "skipped", message=_SKIPS[result.status])
        if result.diagnostics and result.status != "failed":
            SubElement(case, "system-out").text = _describe(result.diagnostics)
    told = {str(one) for result in report.examples if result.status == "failed" for one in result.diagnostics}
    if others := [one for one in report.diagnostics if str(one) not in told and has_errors([one], report.strict)]:
        suite = SubElement(root, "testsuite", name="checks")
        for one in others:
            _fail(_case(suite, f"{one.code} at {one.place}" if one.place else one.code, one.place), [one])
    for group in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            group.set(total, str(len(list(group.iter(tag)))))
    for suite in root:
        suite.set("skipped", str(len(list(suite.iter("skipped")))))
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))


def _case(suite: Element, name: str, place: Place | None) -> Element:
    where = {"file": place.source.name, "line": str(place.line)} if place else {}
    return SubElement(suite, "testcase", {"classname": suite.attrib["name"], "name": name, **where})


def _fail(case: Element, diagnostics: Sequence[Diagnostic]) -> None:
    SubElement(case, "failure", message=diagnostics[0].message, type=diagnostics[0].code).text = _describe(diagnostics)


def _describe(diagnostics: Sequence[Diagnostic]) -> str:
    return "\n".join(line for one in diagnostics for line in (str(one), *(f"  hint: {h}" for h in one.all_hints)))
