"""Options and armies: what a unit becomes, what excludes what, and what the checks find."""

import itertools
import json
import random
import shlex

import pytest


def problems(refgen, game):
    found = refgen("check", game, "--format", "json").json["diagnostics"]
    return [one for one in found if one["severity"] != "note"]


def ask(refgen, game, question, *given):
    done = refgen("ask", game, question, *given, "--format", "json")
    return done.json.get("value") or done.codes("error")


def test_the_sample_is_clean(refgen, fen):
    assert problems(refgen, fen()) == []


@pytest.mark.parametrize(
    ("options", "question", "answer"),
    [
        ("", "weapon.count", "5"),
        ("crossbows", "weapon.S", "5"),
        ("banner", "save", "3"),
        ("ten", "unit.count", "10"),
        ("ten, crossbows, banner", "unit.points", "155"),
        ("marksman", "weapon.S", ["ambiguous-role"]),
        ("crossbows, marksman", "save", ["excluded-option"]),
        ("banner, banner", "save", ["excluded-option"]),
        ("baner", "save", ["unknown-name"]),
    ],
)
def test_a_role_takes_options(refgen, fen, options, question, answer):
    assert ask(refgen, fen(), question, f"unit={{use: guards, options: [{options}]}}") == answer


def test_a_named_weapon_has_the_count_that_its_unit_gives_it(refgen, fen):
    unit = "unit={use: guards, options: [marksman, ten]}"
    assert [ask(refgen, fen(), "weapon.count", unit, f"weapon={one}") for one in ("bow", "crossbow")] == ["9", "1"]
    assert ask(refgen, fen(), "weapon.count", "weapon=bow") == "1"
    assert ask(refgen, fen(), "save", "unit={use: bow, options: [banner]}") == ["bad-value"]


def test_a_stat_called_count_or_points_wins(refgen, write_game):
    game = write_game("""
        profile_types: {m: {name: M, stats: {count: Count, points: Points}}}
        units: {u: {name: U, points: 70, profiles: [{type: m, name: M, count: 5, stats: {count: 2, points: 3}}]}}
    """)
    assert ask(refgen, game, "unit.count * 10 + unit.points", "unit=u") == "23"


@pytest.mark.parametrize(
    ("changes", "code", "line", "words"),
    [
        ({"limit: 500": "limit: 416"}, "over-limit", "limit: 416", "costs 417 points, 1 over"),
        ({"points: 90": "points: 9 a model"}, "over-limit", "limit: 500", "`9 a model` is not a number"),
        ({"limit: 500": "limit: lots"}, "bad-value", "limit: lots", "cannot be `lots`"),
        ({"[marksman, ten]": "[marksman, crossbows]"}, "excluded-option", "marksman, crossbows", "both replace `bow`"),
        ({"[marksman, ten]": "[marksmen]"}, "unknown-name", "marksmen", "has no option `marksmen`"),
        ({"      - captain\n": "      - captian\n"}, "unknown-name", "captian", "no unit `captian`"),
        ({"replaces: [bow]": "replaces: [sling]"}, "unknown-name", "sling", "no profile or special rule `sling`"),
        ({"{use: maul}": "{use: mace}"}, "unknown-name", "mace", "no profile or special rule `mace`"),
        ({"copies: 2": "copies: -1"}, "bad-value", "copies: -1", "cannot be `-1`"),
        ({"[charge_range,": "[charge_range, charge,"}, "unknown-name", "charge,", "no value `charge`"),
        ({", default: false": ""}, "missing-fact", "values: [charge", "cannot know `moved`"),
        ({"boxes: unit.W": "boxes: d6"}, "wrong-type", "boxes: d6", "whole numbers"),
        ({"boxes: unit.W": "boxes: unit.W * 100"}, "limit", "boxes: unit.W", "over the limit of 400 boxes"),
        ({"boxes: unit.W": "boxes: unit.Rng"}, "never-printed", "unit.Rng", "no unit anything to print"),
    ],
)
def test_a_mistake_is_reported_where_it_was_made(refgen, fen, changes, code, line, words):
    game = fen(changes)
    first, *others = problems(refgen, game)
    assert {one["code"] for one in (first, *others)} == {code} and words in first["message"] and first["hints"]
    assert line in (game / "game.yaml").read_text(encoding="utf-8").splitlines()[first["line"] - 1]


def test_an_army_at_its_limit_is_clean(refgen, fen):
    assert problems(refgen, fen({"limit: 500": "limit: 417"})) == []


@pytest.mark.parametrize(("held", "options"), [("[a]", ["y"]), ("[]", ["x", "y"])])
def test_a_conflict_that_only_options_bring_is_an_error_that_ask_shows(refgen, write_game, held, options):
    game = write_game(f"""
        values: {{v: {{is: 1}}}}
        rules:
          a: {{name: A, special: true, effects: [{{changes: v, set: 2}}]}}
          b: {{name: B, special: true, effects: [{{changes: v, set: 3}}]}}
        units:
          u: {{name: U, rules: {held}, options: {{x: {{name: X, rules: [a]}}, y: {{name: Y, rules: [b]}}}}}}
    """)
    (found,) = problems(refgen, game)
    command = shlex.split(next(hint for hint in found["hints"] if "refgen ask" in hint).partition("refgen ask")[2])
    assert (found["severity"], found["code"]) == ("error", "conflict")
    assert command[2].rstrip("`") == f"unit={{use: u, options: [{', '.join(options)}]}}"
    assert ask(refgen, game, "v", command[2].rstrip("`")) == ["conflict"]


def test_options_that_exclude_each_other_bring_no_conflict(refgen, write_game):
    game = write_game("""
        values: {v: {is: 1}}
        rules:
          plain: {name: Plain, special: true}
          a: {name: A, special: true, effects: [{changes: v, set: 2}]}
          b: {name: B, special: true, effects: [{changes: v, set: 3}]}
        units:
          u:
            name: U
            rules: [plain]
            options: {x: {name: X, replaces: [plain], rules: [a]}, y: {name: Y, replaces: [plain], rules: [b]}}
    """)
    assert problems(refgen, game) == []
    assert ask(refgen, game, "has(unit, plain)", "unit={use: u, options: [x]}") == "false"


@pytest.mark.parametrize("seed", range(6))
def test_swaps_keep_the_number_of_weapons_in_any_order(refgen, write_game, seed):
    chance = random.Random(seed)
    carried, taken = chance.randint(2, 6), [chance.randint(1, 3) for _ in range(3)]
    options = {
        f"o{n}": {
            "name": "O",
            "points": count,
            "replaces": [{"use": "bow", "count": count}],
            "profiles": [{"use": "gun", "count": count}],
        }
        for n, count in enumerate(taken)
    }
    unit = {"name": "U", "points": 100, "profiles": [{"use": "bow", "count": carried}], "options": options}
    game = write_game(f"""
        roles: {{unit: {{name: Unit}}, weapon: {{name: Weapon}}}}
        profile_types: {{w: {{name: W, role: weapon, stats: {{S: S}}}}}}
        profiles: {{bow: {{type: w, name: Bow, stats: {{S: 3}}}}, gun: {{type: w, name: Gun, stats: {{S: 4}}}}}}
        units: {json.dumps({"u": unit})}
    """)
    for chosen in chance.sample([*itertools.permutations(range(3), 2), *itertools.permutations(range(3))], 4):
        given, swapped = (
            f"unit={{use: u, options: [{', '.join(f'o{n}' for n in chosen)}]}}",
            sum(taken[n] for n in chosen),
        )
        answer = ask(refgen, game, "weapon.count * 1000 + unit.points", given, "weapon=gun")
        assert set(answer) == {"excluded-option"} if swapped > carried else answer == str(swapped * 1001 + 100)


def test_house_rules_change_an_army_and_drop_what_they_remove(refgen, fen, write_game, tmp_path):
    fen()
    club = write_game(
        """
        game: {format: 1, name: Club, languages: [en], extends: ../fen}
        units: {captain: remove}
        armies: {tonight: {limit: 326}}
        """,
        "club",
    )
    (found,) = problems(refgen, club)
    assert "costs 327 points" in found["message"]
    assert refgen("build", club, "-o", tmp_path / "out", "--to", "html", "--only", "changes").status == 0
    assert "of 326" in (tmp_path / "out/club/en/changes.html").read_text(encoding="utf-8")


def test_diff_names_what_changed_in_options_and_armies(refgen, fen):
    new = fen({"name: Banner, points: 5": "name: Banner, points: 6", "copies: 2": "copies: 3"}, "new")
    done = refgen("diff", fen(), new)
    assert "options.banner.points: 5 → 6" in done.out and "units.1.copies: 2 → 3" in done.out
    assert refgen("diff", fen(), new, "--format", "json").json["cards"]["datacards"] == {"guards": ["en"]}
    assert refgen("diff", fen(), fen({"[crossbows, banner]": "[banner, crossbows]"}, "same")).out.startswith("Nothing")


def test_every_new_text_is_offered_to_translators(refgen, fen):
    game = fen({"languages: [en]": "languages: [en, de]"})
    assert refgen("translate", game, "--po", "de").status == 0
    po = (game / "de.po").read_text(encoding="utf-8")
    texts = "Bog charm", "Crossbows", "Night raiders", "Keep to the causeway.", "Oath", "Wounds", "Damaged"
    assert [text for text in texts if f'msgid "{text}"' not in po] == []
