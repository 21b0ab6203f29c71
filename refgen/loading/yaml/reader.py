"""Reads one YAML file. A slip that has an evident cure is reported and mended in memory, so that reading goes on."""

from __future__ import annotations

import itertools
import re

import yaml

from refgen.diagnostics import Diagnostic, Place, Problem, Source, error
from refgen.loading.yaml.composer import ODD_SPACES, Composer, too_deep
from refgen.loading.yaml.nodes import YamlNode
from refgen.loading.yaml.repairs import cure_misread, cures, indent_of

_ODD_INDENT = re.compile(rf" *([{ODD_SPACES}])[ {ODD_SPACES}]*(?=-\s|#|[^\s:]+:(\s|$)|$)")
_SPACE_NAMES = {"\t": "a tab", "\u3000": "an ideographic (full-width) space", "\u00a0": "a no-break space"}
_REREAD_CHARACTERS = 20_000_000
_CURES = {
    "mapping values": "line this key up with its neighbours; if the colon is part of a text, put quotes round it all",
    "expected key": "line this up with the keys above it, and check that their quotes and brackets are closed",
    "expected '-'": "line this up with the other items of its list, and begin it with `- `",
    "expected ','": "close the bracket, and put quotes round any text inside it that holds a comma, colon or bracket",
    "expected ':'": "write `key: value`, with a space after the colon; indent the further lines of a long text",
    "end of stream": "close the quotation mark",
    "tab character": "indent with spaces, not tabs",
    "escape": "inside double quotes `\\` starts an escape; use single quotes",
}


def read_yaml(source: Source, problems: list[Diagnostic]) -> list[YamlNode]:
    """The file's documents. Raises a Problem if it cannot be read to its end."""
    for _ in range(min(200, _REREAD_CHARACTERS // (len(source.text) + 1) + 2)):
        composer, fault = _compose(source)
        lines = list(source.lines)
        if not fault and not composer.misread:
            break
        suspects = [at.line for at, _ in composer.misread] + (_lines_of(fault) if fault else [])
        if any((found := _ODD_INDENT.match(source.line(n))) and found.end() for n in suspects):
            problems.append(_mend_indentation(source, lines))
        elif not fault:
            for at, inside_braces in {at.line: (at, inside) for at, inside in reversed(composer.misread)}.values():
                cure = cure_misread(source, at.line, inside_braces)
                if not cure:
                    hint = "put quotes round text that starts with {, [, * or !, or that holds a comma inside braces"
                    raise Problem("needs-quotes", "YAML cannot read this as it stands", at.place, hint)
                lines[at.line - 1] = cure.line
                problems.append(cure.diagnostic)
        else:
            problems.append(_mend_syntax(source, lines, fault))
        source = Source(source.name, "\n".join(lines))
    else:
        hint = "mend the problems above and check again"
        raise Problem("yaml-syntax", "there are too many slips in this file to read on", Place(source), hint)
    problems += composer.problems
    return composer.documents


def _compose(source: Source) -> tuple[Composer, yaml.MarkedYAMLError | None]:
    composer = Composer(source)
    try:
        composer.run()
    except yaml.MarkedYAMLError as fault:
        if "nesting depth" in (fault.problem or ""):  # libyaml reads ahead, and can meet its own limit before ours
            raise too_deep(Place(source, _lines_of(fault)[0])) from None
        return composer, fault
    except (yaml.YAMLError, UnicodeError) as fault:
        message = f"this is not valid YAML: {str(fault).splitlines()[0]}"
        raise Problem("yaml-syntax", message, Place(source), "save the file again as plain text in UTF-8") from None
    return composer, None


def _lines_of(fault: yaml.MarkedYAMLError) -> list[int]:
    """The line where reading stopped, then others that may be to blame."""
    stop = fault.problem_mark.line + 1 if fault.problem_mark else 1
    opened = fault.context_mark.line + 1 if fault.context_mark else stop
    return list(dict.fromkeys((stop, opened, max(stop - 1, 1))))


def _mend_indentation(source: Source, lines: list[str]) -> Diagnostic:
    odd = [(n, found) for n, line in enumerate(lines) if (found := _ODD_INDENT.match(line))]

    def widened(width: int) -> list[str]:
        mended = list(lines)
        for n, found in odd:
            indent = re.sub("[^ ]", " ", re.sub("[\t\u3000]", " " * width, found[0]))
            mended[n] = indent + lines[n][found.end() :]
        return mended

    def misfits(trial: list[str]) -> tuple[bool, int]:
        """How wide a tab was meant to be shows in whether the file then reads, and lines up."""
        strays = sum(indent_of(trial[n]) != indent_of(trial[n - 1]) for n, _ in odd if ": " in trial[n - 1])
        return bool(_compose(Source(source.name, "\n".join(trial)))[1]), strays

    best = min(map(widened, (2, 4, 8)), key=misfits)
    lines[:] = best
    n, found = next(((n, found) for n, found in odd if lines[n].strip()), odd[0])
    cause = _SPACE_NAMES.get(found[1], "an unusual space")
    others = f" ({len(odd)} lines of this file are)" if len(odd) > 1 else ""
    place = Place(source, n + 1, found.start(1) + 1)
    hint = f"YAML is indented with ordinary spaces only: replace {cause} with spaces wherever it begins a line"
    return error("indentation", f"this line is indented with {cause}{others}", place, hint)


def _mend_syntax(source: Source, lines: list[str], fault: yaml.MarkedYAMLError) -> Diagnostic:
    suspects = _lines_of(fault)
    for number, mended, diagnostic in itertools.islice(cures(source, suspects), 12):
        trial = [*lines[: number - 1], mended, *lines[number:]]
        _, still = _compose(Source(source.name, "\n".join(trial)))
        if still is None or min(_lines_of(still)[:2]) > number or _lines_of(still)[0] > suspects[0]:
            lines[:] = trial
            return diagnostic
    cause = fault.problem or "it cannot be read"
    unclosed = any(sign in cause for sign in ("end of stream", "expected ','", "expected ':'"))
    mark = (fault.context_mark if unclosed else None) or fault.problem_mark
    place = Place(source, min(mark.line + 1, len(lines)), mark.column + 1) if mark else Place(source)
    hint = next((cure for sign, cure in _CURES.items() if sign in cause), "if this is text, put quotes round it")
    if re.match("<{7}|={7}|>{7}", source.line(place.line)) or re.search("(?m)^<{7} ", source.text):
        hint = "the file holds git's conflict markers (<<<<<<<): keep one side and delete the markers"
    if source.text.lstrip().startswith("```"):
        place, hint = Place(source), "delete the lines of backticks (```), which belong to Markdown"
    raise Problem("yaml-syntax", f"this is not valid YAML: {cause}", place, hint)
