"""Every block, variable, field and filter that docs/templates.md promises is there."""

import re

import pdfs
import pytest
from command_line import ROOT

PAGE = (ROOT / "docs/templates.md").read_text(encoding="utf-8")
ONLY_IN_PDF = ("print/back.html", "print/calibration.html")


def rows_under(heading):
    """The rows of a section's table. Each cell is given as the list of its code spans, less those in brackets."""
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = [re.split(r"(?<!\\)\|", line)[1:-1] for line in section.splitlines() if line.startswith("| ")][1:]
    assert rows
    return [[re.findall(r"`(.*?)`", re.sub(r" \([^)]*\)", "", cell)) for cell in row] for row in rows]


def reading(expressions):
    """Jinja that prints nothing, and fails if one of the expressions is undefined."""
    return "".join(f"{{% set _ = ({one}) | string %}}\n" for one in expressions)


def probe(name, blocks, variables):
    """A template that reads the variables, and adds a comment to each block of the one that it replaces."""
    if name.endswith(".css"):
        return reading(variables) + f'{{% include "refgen/{name}" %}} /* probe {name} */'
    template = reading(["imprint", *variables]) + f'{{% extends "refgen/{name}" %}}\n'
    for block in blocks:
        template += f"{{% block {block} %}}{{{{ super() }}}}<!-- probe {name}:{block} -->{{% endblock %}}\n"
    return template


@pytest.fixture
def build_with(refgen, watchtower, tmp_path):
    """Build the saved game with these templates, and give the folder of its English documents."""

    def build(templates, *flags):
        for name, text in templates.items():
            (watchtower / "templates" / name).parent.mkdir(parents=True, exist_ok=True)
            (watchtower / "templates" / name).write_text(text, encoding="utf-8")
        done = refgen("build", watchtower, "-o", tmp_path / "out", "--lang", "en", *flags)
        assert done.status == 0, done.text
        return tmp_path / "out/watchtower/en"

    return build


def probes_in(folder):
    return {name.decode() for content in pdfs.tree(folder).values() for name in re.findall(rb"probe (\S+)", content)}


def test_blocks_and_variables_of_web_pages(build_with):
    templates, expected = {}, set()
    for (name,), _, blocks, variables in rows_under("Files, blocks and variables"):
        if name not in ONLY_IN_PDF:
            templates[name] = probe(name, blocks, variables)
            expected.update([f"{name}:{block}" for block in blocks] or [name])
    # Every document and page fills these two blocks, so the frames' own show only where a page asks for them.
    for name, block in (("print/cards.html", "body"), ("site/glossary.html", "content")):
        both = "{{ super() }}{{ super.super() }}"
        templates[name] = f'{{% extends "refgen/{name}" %}}{{% block {block} %}}{both}{{% endblock %}}'
    assert probes_in(build_with(templates, "--to", "html,site")) == expected


@pytest.mark.pdf
def test_blocks_and_variables_of_backs_and_the_calibration_page(build_with):
    templates = {}
    for (name,), _, blocks, variables in rows_under("Files, blocks and variables"):
        if name in ONLY_IN_PDF:
            templates[name] = reading(["imprint", *variables]) + "Probe"
            for block in blocks:
                templates[name] = probe(name, [block], variables).replace("<!-- probe", "Probe <!--")
    out = build_with(templates, "--to", "pdf", "--only", "datacards", "--backs", "duplex")
    assert pdfs.text(out / "datacards.pdf").count("Probe") == 2 and "Probe" in pdfs.text(out / "calibration.pdf")


def test_fields_filters_and_tests(build_with, watchtower):
    (watchtower / "art").mkdir()
    (watchtower / "art/seal.png").write_bytes(b"")
    fields = [f"{example}.{field}" for _, (example,), names in rows_under("Fields") for field in names]
    uses = [use.replace("\\|", "|") for (use,), _ in rows_under("Filters, tests and functions")]
    kinds = '{% for kind in ("Entry", "Prose", "Table") if page.card.parts | select("kind", kind) | list %}'
    templates = {
        "site/term.html": reading(one for one in fields + uses if "page.card" not in one) + "probe term",
        "site/unit.html": reading(one for one in fields if "page.card" in one)
        + kinds
        + "probe {{ kind }} {% endfor %}",
    }
    assert probes_in(build_with(templates, "--to", "site")) == {"term", "Entry", "Prose", "Table"}
