"""Every key of every command's JSON is still there, with the same type."""

import shutil

import pytest

TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}
# The keys of these objects are phrases for people, which may be reworded.
KEYED_BY_PHRASE = (".noted", ".left_out")
# A character that no font has, a rule of the game's, an unknown rule, a row with no name, and a row of totals.
ARMY = "Name,Points,M,Rules\nLevy \U0001f9cc,10,4,Hardy\nScouts,20,5,Sly\n,5,6,\nTotal,35,,\n"


def keys_of(data, path=""):
    """Yield the path of all that `data` holds, and the path with its type unless it is null."""
    if path:
        yield path
        if data is not None:
            yield f"{path} is {TYPES[type(data)]}"
    if isinstance(data, list):
        for item in data:
            yield from keys_of(item, f"{path}[]")
    elif isinstance(data, dict):
        for key, item in data.items():
            if path in KEYED_BY_PHRASE:
                key = "*"
            yield from keys_of(item, f"{path}.{key}")


@pytest.fixture
def outputs(refgen, watchtower, revise, tmp_path):
    """Each command's JSON, from input that leaves none of its lists empty."""

    def run(*arguments):
        return refgen(*arguments, "--format", "json", cwd=tmp_path).json

    shutil.copytree(watchtower, tmp_path / "old/watchtower")
    (tmp_path / "army.csv").write_text(ARMY, encoding="utf-8")
    html = ("-o", "out", "--to", "html", "--lang", "en")
    found = {
        "ask for a value": run("ask", "watchtower", "move", "tired=true", "unit=riders", "leader=[hardy]"),
        "ask with an ignored rule": run("ask", "watchtower", "move", "tired=true", "unit=sentries"),
        "ask for outcomes": run("ask", "watchtower", "charge > 20 cm", "unit=riders"),
        "failure with a place": run("ask", "watchtower", "nothing"),
        "failure of usage": run("check", "nowhere"),
    }
    revise("road: 12 cm", "road: 14 cm")
    revise("points: 60", "points: 65")
    found["check"] = run("check", "watchtower")
    found["diff"] = run("diff", "old/watchtower", "watchtower", *html)
    revise("road: 14 cm", "road: 12 cm")
    revise("The unit rides.", "The unit gallops.")
    revise("на 2 см", "на 3 см")
    revise(", ru: Часовые", "")
    found["build"] = run("build", "watchtower", "--only", "sheet", *html)
    found["translate"] = run("translate", "watchtower", "--po", "de")
    found["import"] = run("import", "army.csv", "-o", "watchtower", "--lang", "en")
    return found


def test_json_keys(outputs, assert_kept):
    assert_kept("json_keys", [f"{case}: {key}" for case, data in outputs.items() for key in keys_of(data)])
