"""What `check` finds once a game's own units fill the roles, and in look-ups, divisions and bounds."""

import pytest
from core_support import findings, refusal, suggested_command, verdicts

from refgen import ask

START = """
roles: {unit: {name: Unit}, leader: {name: Leader}, target: {name: Target}, weapon: {name: Weapon}}
facts:
  ch: {name: Charging, type: yes_no, default: false}
  n: {name: N, type: number, min: 1, max: 3, default: 1}
  far: {name: Far, type: number, min: 0, default: 0}
  kind: {name: Kind, type: choice, choices: [fire, ice], default: fire}
profile_types:
  model: {name: M, stats: {S: S, T: T}}
  arms: {name: A, role: weapon, stats: {S: S}}
values:
  v: {is: 0}
  t: {by: n, table: {1: 1, 2: 2, 3: 3}}
  harm: {by: kind, table: {fire: 1, ice: 2}}
"""
RIVALS = """
  a: {name: A, special: true, effects: [{changes: v, set: 1}]}
  b: {name: B, special: true, effects: [{changes: v, set: 2}]%s}
"""
ELEMENT = "e: {name: E, special: true, param: {id: x, type: choice, choices: [fire, ice]}, effects: [%s]}"
WARD = "w: {name: W, special: true, param: {id: x, type: number, min: 0, max: 3}, %s}"


def game(values="", rules="", units=(), more=""):
    listed = "".join(f"  u{n}: {{name: U, {unit}}}\n" for n, unit in enumerate(units))
    return f"{START}  {values}\nrules:\n  {rules.strip()}\nunits:\n{listed}{more}"


def stats(**figures):
    return f"profiles: [{{type: model, name: P, stats: {figures}}}]"


def proof(found):
    """What the suggested `ask` gives, once it is seen to fail as reported."""
    _, folder, expression, *words = suggested_command(found.hints)
    assert refusal(folder, expression, **dict(word.split("=") for word in words)).code == found.code
    return " ".join(words)


@pytest.mark.parametrize(
    ("on_b", "third", "units", "situation"),
    [
        ("", "grants: [{rule: b, when: ch}]", ["a, c"], "unit=u0 ch=true"),
        ("", "grants: [{rule: b, when: far == 700}]", ["a, c"], "unit=u0 far=700"),
        ("", "cancels: [{rule: b, when: not ch}]", ["a, b, c"], "unit=u0 ch=true"),
        ("", "grants: [{rule: b, role: unit, when: n > 2}]", ["a", "c"], "unit=u0 leader=u1 n=3"),
        ("", "grants: [{rule: b, when: present(target)}]", ["a, c"], "unit=u0 target=[]"),
        ("", "grants: [{rule: b, when: 'has(target, c) and not has(target, a)'}]", ["a, c", "c"], "unit=u0 target=u1"),
        (", shares: [{from: leader, to: unit}]", "", ["a", "b"], "unit=u0 leader=u1"),
        (", shares: [{from: target, to: leader}, {from: leader, to: unit, when: ch}]", "", ["a", "b"], None),
    ],
)
def test_rules_that_units_can_bring_together_conflict(write_game, on_b, third, units, situation):
    rules = RIVALS % on_b + f"  c: {{name: C, special: true, {third}}}"
    (found,) = findings(write_game(game(rules=rules, units=[f"rules: [{one}]" for one in units])))
    assert (found.severity, found.code) == ("error", "conflict")
    assert proof(found) == (situation or "unit=u0 leader=u1 ch=true")


@pytest.mark.parametrize(
    ("third", "held"),
    [
        ("grants: [{rule: a, when: ch}, {rule: b, when: not ch}]", "c"),
        ("grants: [{rule: b, when: n > 3}]", "a, c"),
        ("grants: [{rule: b, when: ch}], cancels: [{rule: a, when: ch}]", "a, c"),
        ("grants: [{rule: b, when: unit.S > 4}]", "a, c"),
    ],
)
def test_rules_that_units_only_seem_to_bring_together_give_a_note(write_game, third, held):
    rules = RIVALS % "" + f"  c: {{name: C, special: true, {third}}}"
    assert verdicts(write_game(game(rules=rules, units=[f"rules: [{held}], {stats(S=4)}"]))) == [("note", "conflict")]


def test_a_unit_that_holds_both_rules_conflicts_before_any_unit_has_the_third(write_game):
    rules = RIVALS.replace("set: 1", "set: 1, when: 'has(target, c)'") % "" + "  c: {name: C, special: true}"
    assert verdicts(write_game(game(rules=rules, units=["rules: [a, b]"]))) == [("error", "conflict")]


def test_a_conflict_that_lasts_only_until_a_cancel_is_found(write_game):
    rules = RIVALS % "" + "  c: {name: C, special: true, cancels: [b], grants: [{rule: c, when: ch and v > 0}]}"
    (found,) = findings(write_game(game(rules=rules, units=["rules: [a, b, c]"])))
    assert proof(found) == "unit=u0 ch=true"


def test_a_fact_is_tried_at_a_units_own_figure(write_game):
    rules = RIVALS % "" + "  c: {name: C, special: true, grants: [{rule: b, when: far == unit.S}]}"
    (found,) = findings(write_game(game(rules=rules, units=[f"rules: [a, c], {stats(S=37)}"])))
    assert proof(found) == "unit=u0 far=37"


@pytest.mark.parametrize(
    ("holder", "units", "situation"),
    [("unit", ["e(fire), e(ice)"], "unit=u0"), ("[unit, target]", ["e(fire)", "e(ice)"], "unit=u0 target=u1")],
)
def test_one_rule_held_with_two_choices_conflicts_with_itself(write_game, holder, units, situation):
    rules = ELEMENT % f"{{changes: v, set: 'harm[x]', holder: {holder}}}"
    (found,) = findings(write_game(game(rules=rules, units=[f"rules: [{one}]" for one in units])))
    assert found.message == "`e(fire)` sets `v` to 1, but `e(ice)` sets it to 2"
    assert proof(found) == situation


def test_the_hint_for_two_choices_can_be_followed(write_game):
    rules, unit = ELEMENT % "{changes: v, set: 'harm[x]'}", "rules: [e(fire), e(ice)%s]"
    (found,) = findings(write_game(game(rules=rules, units=[unit % ""])))
    assert "`at_least`" in found.hints[1] and "`cancels: [e(ice)]`" in found.hints[1]
    higher = write_game(game(rules=rules.replace("set:", "at_least:"), units=[unit % ""]), "higher")
    cancelling = f"{rules}\n  c: {{name: C, special: true, cancels: [e(ice)]}}"
    cancelled = write_game(game(rules=cancelling, units=[unit % ", c"]), "cancelled")
    assert verdicts(higher) == verdicts(cancelled) == []
    assert [ask(folder, "v", {"unit": "u0"}).value for folder in (higher, cancelled)] == [2, 1]


@pytest.mark.parametrize(
    ("ward", "granted", "units", "situation"),
    [
        ("effects: [{changes: v, add: x}]", "{rule: w(2), when: ch}", ["w(1), c"], "unit=u0 ch=true"),
        ("effects: [{changes: v, add: x}]", "w(n)", ["w(1), c"], "unit=u0 n=2"),
        ("effects: [{changes: v, add: x, holder: [unit, target]}]", "", ["w(1)", "w(2)"], "unit=u0 target=u1"),
        ("shares: [{from: leader, to: unit}]", "", ["w(1)", "w(2)"], "unit=u0 leader=u1"),
    ],
)
def test_two_numbers_that_do_not_stack(write_game, ward, granted, units, situation):
    rules = WARD % ward + f"\n  c: {{name: C, special: true, grants: [{granted}]}}"
    units = [f"rules: [{one}]" for one in units]
    (found,) = findings(write_game(game(rules=rules, units=units)))
    assert (found.severity, found.code, proof(found)) == ("error", "stacking", situation)
    assert verdicts(write_game(game(rules=rules.replace("name: W,", "name: W, stacks: highest,"), units=units))) == []


@pytest.mark.parametrize(
    ("values", "rules", "units", "situation"),
    [
        ("x: {is: 't[n + 1]'}", "", [], "n=3"),
        ("x: {is: 't[d4]'}", "", [], ""),
        ("x: {is: 't[n + 1] if ch else 0'}", "", [], "ch=true n=3"),
        ("x: {by: ch, table: {true: 't[n - 1]', false: 0}}", "", [], "ch=true"),
        ("x: {by: 't[n + 1]', table: {else: 0}}", "", [], "n=3"),
        ("", "r: {name: R, effects: [{changes: v, add: 't[n * 2]', when: ch}]}", [], "ch=true n=2"),
        ("", "r: {name: R, effects: [{changes: v, add: 1, when: 't[n + 1] > 2'}]}", [], "n=3"),
        ("", WARD % "effects: [{changes: v, add: 't[x]'}]", [], "unit=[w(0)]"),
        ("", "r: {name: R, special: true, grants: [{rule: r, when: 't[n + 1] > 2'}]}", [], "n=3 unit=[r]"),
        ("x: {is: 't[unit.S]'}", "", [stats(S=3), stats(S=4)], "unit=u1"),
        ("x: {is: 't[target.S]'}", "", [stats(S="{n + 1}")], "target=u0 n=3"),
        ("", "", [stats(S="{t[n + 1]}")], "unit=u0 n=3"),
        ("x: {by: unit.S, table: {1..3: 1}}", "", [stats(S="{n + 1}")], "unit=u0 n=3"),
        (
            "x: {by: v, table: {0..3: 1}}",
            WARD % "stacks: sum, effects: [{changes: v, add: x}]",
            ["rules: [w(2), w(3)]"],
            "unit=u0",
        ),
        (
            "x: {by: v, table: {0..2: 1}}",
            ELEMENT % "{changes: v, add: 'harm[x]'}",
            ["rules: [e(fire), e(ice)]"],
            "unit=u0",
        ),
        (
            "x: {by: v, table: {..0: 1, 1..: 2}}",
            WARD % "effects: [{changes: v, add: x}]",
            ["rules: [w(1/2)]"],
            "unit=u0",
        ),
        (
            "k: {is: unit.S, choices: [fire, ice]}\n  x: {by: k, table: {fire: 1, ice: 2}}",
            "",
            [stats(S="acid")],
            "unit=u0",
        ),
    ],
)
def test_a_key_that_can_leave_its_table(write_game, values, rules, units, situation):
    (found,) = findings(write_game(game(values, rules, units)))
    assert (found.severity, found.code, proof(found)) == ("error", "table-gap", situation)


MODIFIERS = "".join(f"  f{n}: {{name: F, type: yes_no, default: false}}\n" for n in range(30))
MANY = "r: {name: R, effects: [" + ", ".join(f"{{changes: v, add: 1, when: f{n}}}" for n in range(30)) + "]}"


@pytest.mark.parametrize(
    ("values", "rules", "units"),
    [
        ("x: {is: 't[n + 1] if n < 3 else 0'}", "", []),
        ("x: {is: 'n == 3 or t[n + 1] > 2'}", "", []),
        ("x: {by: n, table: {1..2: 't[n + 1]', 3: 0}}", "", []),
        ("x: {is: 't[n + 1]'}", "r: {name: R, effects: [{changes: x, set: 0, when: n == 3}]}", []),
        ("", "r: {name: R, effects: [{changes: v, add: 't[n + 1]', when: n < 3}]}", []),
        ("x: {is: 't[unit.S + unit.T]'}", "", [stats(S=1, T=2), stats(S=2, T=1)]),
        ("x: {is: 't[min(3, unit.S + v)]'}", MANY, [stats(S=1), stats(S="–")]),
        ("x: {by: v, table: {0..30: 1}}", MANY, []),
        ("x: {is: '6 / far if far > 0 else 0'}", "", []),
        ("x: {is: '6 / max(1, far - v)'}", MANY, []),
        ("x: {is: '6 / (n - 4)'}", "", []),
    ],
)
def test_a_look_up_or_division_that_is_kept_safe(write_game, values, rules, units):
    assert verdicts(write_game(game(values, rules, units).replace("facts:\n", f"facts:\n{MODIFIERS}"))) == []


def test_a_dash_in_a_table_of_numbers_is_no_gap(write_game):
    folder = write_game(game("x: {is: 't[unit.S]'}", units=[stats(S=3), stats(S="–")]))
    assert verdicts(folder) == []
    assert refusal(folder, "x", unit="u1").code == "wrong-type"


def test_a_gap_that_takes_a_whole_unit_as_the_weapon_is_a_warning(write_game):
    bow = "profiles: {bow: {type: arms, name: Bow, stats: {S: 3}}}"
    (found,) = findings(write_game(game("x: {is: 't[weapon.S]'}", units=[stats(S=5)], more=bow)))
    assert (found.severity, found.code, proof(found)) == ("warning", "table-gap", "weapon=u0")


@pytest.mark.parametrize(
    ("values", "rules", "units", "situation"),
    [
        ("x: {is: 6 / far}", "", [], ""),
        ("x: {is: 6 / (far - 250)}", "", [], "far=250"),
        ("x: {is: 12 in / (n * 1 in - 2 in)}", "", [], "n=2"),
        ("x: {is: 6 / (d6 - 1)}", "", [], ""),
        ("x: {is: 6 / target.T}", "", [stats(T=3), stats(T=0)], "target=u1"),
        ("", "r: {name: R, effects: [{changes: v, multiply: 1 / (n - 3), when: ch}]}", [], "ch=true n=3"),
        ("s: {by: far, table: {0: 0, else: 6 / far}}\n  x: {is: 's[1]'}", "", [], ""),
    ],
)
def test_a_divisor_that_can_be_zero(write_game, values, rules, units, situation):
    (found,) = findings(write_game(game(values, rules, units)))
    assert (found.severity, found.code, proof(found)) == ("warning", "division-by-zero", situation)


@pytest.mark.parametrize(
    ("floor", "ceiling", "warned"),
    [
        ("at_least: 5", "at_most: 3", True),
        ("at_least: n", "at_most: 2", True),
        ("at_least: d6", "at_most: 5", True),
        ("at_least: 3", "at_most: 3", False),
        ("at_least: n", "at_most: 3", False),
        ("at_least: 5, when: ch", "at_most: 3, when: not ch", False),
        ("at_least: 5", "at_most: 3, ignores: [low]", False),
    ],
)
def test_a_floor_above_a_ceiling(write_game, floor, ceiling, warned):
    rule = "%s: {name: R, effects: [{changes: v, %s}]}"
    folder = write_game(game(rules=f"{rule % ('low', floor)}\n  {rule % ('high', ceiling)}"))
    found = [one for one in findings(folder) if one.code != "never-applies"]
    assert [(one.severity, one.code) for one in found] == [("warning", "floor-above-ceiling")] * warned


@pytest.mark.parametrize(("units", "warned"), [(["a", "b"], False), (["a, b"], True)])
def test_the_bounds_of_special_rules_cross_only_where_units_hold_both(write_game, units, warned):
    rules = RIVALS.replace("set: 1", "at_least: 5").replace("set: 2", "at_most: 3") % ""
    folder = write_game(game(rules=rules, units=[f"rules: [{one}]" for one in units]))
    assert verdicts(folder) == [("warning", "floor-above-ceiling")] * warned


def test_a_search_of_units_that_is_cut_short_says_so(write_game, monkeypatch):
    rules = RIVALS % "" + "  c: {name: C, special: true, grants: [{rule: b, when: unit.S + target.S + leader.S == 0}]}"
    folder = write_game(game(rules=rules, units=[f"rules: [a, c], {stats(S=n)}" for n in range(1, 9)]))
    assert verdicts(folder) == [("note", "conflict")]
    monkeypatch.setattr("refgen.limits.SITUATIONS", 100)
    assert ("warning", "search-cut-short") in verdicts(folder)
