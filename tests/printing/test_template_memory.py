"""A game's template cannot fill the memory."""

import tracemalloc

import pytest

GAME = "rules: {r: {name: Rule, text: Words.}}"
GROW = "{%% set ns = namespace(s=%s) %%}{%% for _ in range(60) %%}{%% set ns.s = %s %%}{%% endfor %%}{{ ns.s }}"
HUGE = "9999999999"
MILLION = "{% set m = 'x' * 1000000 %}"


@pytest.fixture
def build_sheet(refgen, write_game, tmp_path, monkeypatch):
    monkeypatch.setattr("refgen.limits.TEMPLATE_BYTES", 4_000_000)

    def build(template):
        folder = write_game(GAME, files={"templates/print/sheet.html": f"{{# Ours. #}}\n{template}"})
        return refgen("build", folder, "-o", tmp_path / "out", "--only", "sheet", "--to", "html", "--format", "json")

    return build


@pytest.mark.pdf
@pytest.mark.parametrize(
    "template",
    [
        *(
            GROW % ("'x'", step)
            for step in (
                "ns.s ~ ns.s",
                "ns.s + ns.s",
                "[ns.s, ns.s] | join",
                "ns.s | replace('x', 'xx')",
                "'%s%s' % (ns.s, ns.s)",
                "'{0}{0}'.format(ns.s)",
                "[ns.s, ns.s]",
                "{'a': ns.s, 'b': ns.s}",
                "namespace(a=ns.s, b=ns.s)",
                "ns.s | tojson",
            )
        ),
        GROW % ("[1]", "ns.s + ns.s"),
        GROW.replace("= %s %%}{%% endfor", "%%}%s{%% endset %%}{%% endfor") % ("'x'", "{{ ns.s }}{{ ns.s }}"),
        "{% macro twice(s, n) %}{{ twice(s ~ s, n - 1) if n else s }}{% endmacro %}{{ twice('x', 60) }}",
        f"{{{{ 'x' | center({HUGE}) }}}}",
        f"{{{{ 'x'.ljust({HUGE}) }}}}",
        f"{{{{ '%{HUGE}s' % 'x' }}}}",
        f"{{{{ '%*s' | format({HUGE}, 'x') }}}}",
        f"{{{{ '{{:>{{}}}}'.format('x', {HUGE}) }}}}",
        f"{{{{ [1] | batch({HUGE}, 0) | list }}}}",
        f"{{{{ lipsum({HUGE}) }}}}",
        "{{ range(100000) | map('center', 100000) | list | length }}",
        MILLION + "{{ m | replace('x', m) }}",
        MILLION + "{{ m.join(m) }}",
        MILLION + "{{ range(100000) | join(m) }}",
        MILLION + "{{ m | replace('x', '\\n') | indent(100000, blank=true) }}",
        MILLION + "{{ ([m] * 100000) | string }}",
        MILLION + "{% for _ in range(100000) %}{{ m }}{% endfor %}",
        "{% for _ in range(100000) %}" + "x" * 5000 + "{% endfor %}",
    ],
    ids=lambda template: template[-70:],
)
def test_a_template_that_would_fill_the_memory_is_stopped(build_sheet, template):
    tracemalloc.start()
    try:
        run = build_sheet(template)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    (found,) = run.json["diagnostics"]
    assert (found["code"], found["line"]) == ("limit", 2) and "4,000,000 bytes" in found["message"]
    assert peak < 150_000_000


@pytest.mark.pdf
def test_ordinary_text_handling_is_left_alone(build_sheet, tmp_path):
    run = build_sheet(
        "{% macro boxed() %}[{{ caller() }}]{% endmacro %}{% set a, b = 'a<', 'b' %}"
        "{% call boxed() %}{{ a ~ b }} {{ '%d' % 10000000000 }} {{ '{:>3}'.format(7) }} {{ 7 % 4 }}{% endcall %}"
        "{% filter upper | replace('B', 'C') %}{{ [a, b] | map('trim') | join('-') }}{% endfilter %}"
    )
    assert run.status == 0, run.text
    assert "[a&lt;b 10000000000   7 3]A&LT;-C" in (tmp_path / "out/game/en/sheet.html").read_text(encoding="utf-8")
