"""Every name, parameter and attribute of the Python API is still there."""

import inspect
from collections.abc import Mapping, Sequence, Set
from fractions import Fraction
from pathlib import Path

import pytest

import refgen

# The first that fits names a value's type, so a list may become a tuple.
TYPES = (bool, int, str, Fraction, Path, Mapping, Sequence, Set)


def parameters_of(name):
    """Yield how each parameter can be passed, its default, and which ones a call must give."""
    parameters = inspect.signature(getattr(refgen, name)).parameters.values()
    for position, parameter in enumerate(parameters, 1):
        if parameter.kind != parameter.KEYWORD_ONLY:
            yield f"{name}() takes {parameter.name} in position {position}"
        if parameter.kind != parameter.POSITIONAL_ONLY:
            yield f"{name}() takes {parameter.name} by keyword"
        if parameter.default is not parameter.empty:
            yield f"{name}() has the default {parameter.name}={parameter.default!r}"
    required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]
    yield f"{name}() requires {', '.join(required) or 'nothing'}"


def attributes_of(label, thing):
    """Yield each public attribute, and once more with its type if that is Python's or one that refgen exports."""
    exported = [getattr(refgen, name) for name in refgen.__all__]
    types = [*filter(inspect.isclass, exported), *TYPES]
    for name in dir(thing):
        if name.startswith("_"):
            continue
        value = getattr(thing, name)
        yield f"{label}.{name}"
        if callable(value):
            yield f"{label}.{name} is callable"
        elif fitting := [one for one in types if isinstance(value, one)]:
            yield f"{label}.{name} is {fitting[0].__name__}"


def results(folder, out):
    """What `check`, `build` and `ask` return and raise, and the objects within that."""
    report = refgen.check(folder)
    answer = refgen.ask(folder, "move", {"unit": "sentries", "tired": True})
    with pytest.raises(refgen.RefgenError) as raised:
        refgen.ask(folder, "nothing")
    (folder / "twice.yaml").write_text("chapters: {marching: {name: Again}}")
    (duplicate,) = [found for found in refgen.check(folder).diagnostics if found.code == "duplicate-id"]
    (folder / "twice.yaml").unlink()
    return {
        "check()": report,
        "check().coverage[]": report.coverage["watchtower"],
        "check().examples[]": report.examples[0],
        "check().examples[].expectations[]": report.examples[0].expectations[0],
        "check().diagnostics[]": duplicate,
        "check().diagnostics[].place": duplicate.place,
        "check().diagnostics[].place.source": duplicate.place.source,
        "check().diagnostics[].related[]": duplicate.related[0],
        "build()": refgen.build(folder, out, lang="en", only="sheet", to="html"),
        "ask()": answer,
        "ask().value": answer.value,
        "ask().trace[]": answer.trace[0],
        "ask().trace[].causes[]": answer.trace[0].causes[0],
        "RefgenError": raised.value,
    }


def entries(game):
    """What `load` returns, an entry of each section, and the objects within those."""
    rules, riders, sheet = game.rules, game.units["riders"], game.documents["sheet"]
    return {
        "load()": game,
        "load().name": game.name,
        "load().name.source": game.name.source,
        "load().chapters[]": game.chapters["marching"],
        "load().terms[]": game.terms["Cover"],
        "load().roles[]": game.roles["unit"],
        "load().facts[]": game.facts["ground"],
        "load().values[]": game.values["move"],
        "load().values[].body": game.values["move"].body,
        "load().rules[]": rules["swift"],
        "load().rules[].param": rules["swift"].param,
        "load().rules[].effects[]": rules["swift"].effects[0],
        "load().rules[].shares[]": rules["hardy"].shares[0],
        "load().rules[].grants[]": rules["mounted"].grants[0],
        "load().rules[].grants[].held": rules["mounted"].grants[0].held,
        "load().examples[]": game.examples["tired_riders"],
        "load().examples[].given[][1]": game.examples["hardy_leader"].given[0][1],
        "load().profile_types[]": game.profile_types["model"],
        "load().profiles[]": game.profiles["rider"],
        "load().profiles[].stats[]": game.profiles["rider"].stats["A"],
        "load().units[]": riders,
        "load().units[].profiles[]": riders.profiles[0],
        "load().units[].rules[0]": riders.rules[0],
        "load().units[].rules[1]": riders.rules[1],
        "load().documents[]": sheet,
        "load().documents[].blocks[]": sheet.blocks[4],
        "load().documents[].blocks[].grid": sheet.blocks[4].grid,
        "load().documents[].blocks[].grid.rows": sheet.blocks[4].grid.rows,
    }


def test_names_and_parameters(assert_kept):
    today = [f"refgen.{name}" for name in [*refgen.__all__, "__version__"] if hasattr(refgen, name)]
    for name in ("load", "check", "ask", "build", "Length", "RefgenError"):
        today += parameters_of(name)
    assert_kept("python_names", today)


def test_attributes(watchtower, tmp_path, assert_kept):
    today = []
    for label, thing in (results(watchtower, tmp_path / "out") | entries(refgen.load(watchtower))).items():
        today += attributes_of(label, thing)
        today += [f"{label} is {name}" for name in refgen.__all__ if type(thing) is getattr(refgen, name)]
    assert_kept("python_attributes", today)
