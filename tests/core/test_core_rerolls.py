"""The effect `reroll`, on single rolls and on pools."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest
from core_support import answer, findings, refusal, suggested_command, verdicts

from refgen import ask

SHOOTING = """
roles: {unit: {name: Unit}, weapon: {name: Weapon}}
facts: {aim: {name: Aim, type: number, default: 0}}
profile_types: {gun: {name: Gun, role: weapon, stats: {D: D}}}
profiles: {cannon: {type: gun, name: Cannon, stats: {D: D6}}}
values:
  hit_die: {is: d6}
  hits: {is: hit_die + aim >= 4}
  duel: {is: hit_die > d6}
  damage: {is: weapon.D}
  charge: {is: 2d6}
  theirs: {is: d6}
  wins: {is: hit_die > theirs}
rules:
  keen: {name: K, special: true, effects: [{changes: hit_die, reroll: not hits}]}
  ones: {name: O, special: true, effects: [{changes: hit_die, reroll: hit_die == 1}]}
  blessed: {name: B, special: true, effects: [{changes: hit_die, add: 1}]}
  giant: {name: G, special: true, effects: [{changes: hit_die, set: d8}]}
  cursed: {name: C, special: true, effects: [{changes: hit_die, ignores: [keen]}]}
  duellist: {name: D, special: true, effects: [{changes: hit_die, reroll: not duel}]}
  shrewd: {name: S, special: true, effects: [{changes: damage, reroll: damage < mean(damage)}]}
  brutal: {name: B, special: true, effects: [{changes: [damage, charge], reroll: true}]}
  stubborn:
    name: S
    special: true
    effects: [{changes: hit_die, reroll: not wins}, {changes: theirs, reroll: wins}]
"""
VOLLEY = """
symbols: {hit: {name: Hit}, crit: {name: Critical}}
dice:
  red: {name: Red, faces: [hit, hit, [hit, crit], []]}
  white: {name: White, faces: [[], crit, [], hit]}
facts: {n: {name: Re-rolls, type: number, min: 0, max: 3, default: 1}}
values:
  attack: {is: "pool(2, red) + pool(1, white)"}
  hits: {is: "count(attack, hit)"}
  dice: {is: "pool(3, d6)"}
  sixes: {is: "count(dice, face == 6)"}
  reds: {is: "pool(1, red)"}
  both: {is: "reds + pool(1, white)"}
rules:
  lock: {name: L, special: true, effects: [{changes: [attack, both], reroll: hit == 0, up_to: n}]}
  aim: {name: A, special: true, effects: [{changes: attack, reroll: hit < 1, up_to: 1}]}
  blanks: {name: B, special: true, effects: [{changes: attack, reroll: hit + crit == 0}]}
  low: {name: L, special: true, effects: [{changes: dice, reroll: face < 4, up_to: n}]}
  ones: {name: O, special: true, effects: [{changes: dice, reroll: face == 1}]}
  desperate: {name: D, special: true, effects: [{changes: dice, reroll: sixes == 0}]}
"""


@pytest.mark.parametrize(
    ("question", "rules", "expected"),
    [
        ("chance(hits)", "keen", "3/4"),
        ("chance(hits)", "ones", "7/12"),
        ("chance(hits)", "keen, ones", "3/4"),  # no die is rolled a third time
        ("chance(hits)", "keen, cursed", "1/2"),
        ("chance(hits)", "keen, blessed", "8/9"),  # the condition sees the +1
        ("chance(hits)", "ones, blessed", "2/3"),  # and so never sees a 1
        ("chance(hits)", "keen, giant", "55/64"),
        ("chance(duel)", "duellist", "125/216"),  # against the same d6 both times
        ("mean(damage)", "shrewd", "17/4"),
        ("chance(wins)", "stubborn", "5/12"),  # each decides on the first rolls
    ],
)
def test_odds_of_a_reroll(write_game, question, rules, expected):
    assert answer(write_game(SHOOTING), question, unit=f"[{rules}]", weapon="cannon") == expected


def test_fixed_faces_are_the_first_roll_and_then_the_second(write_game):
    game = write_game(SHOOTING)
    assert answer(game, "hit_die", {"hit_die": [2, 1]}, unit="[keen]") == "1"
    assert answer(game, "hit_die", {"hit_die": [3, 5]}, unit="[keen]", aim=0) == "5"
    assert answer(game, "hit_die", {"hit_die": [3]}, unit="[keen]", aim=1) == "3"
    assert answer(game, "hit_die", {"hit_die": 2}, unit="[keen]") == "2"
    assert answer(game, "damage", {"damage": [1, 6]}, unit="[brutal]", weapon="cannon") == "6"
    assert answer(game, "charge", {"charge": [1, 2, 3, 4]}, unit="[brutal]") == "7"
    assert "then those of its re-rolls" in refusal(game, "hits", {"hit_die": [2]}, unit="[keen]").hints[0]
    assert "only 1 can be rolled" in refusal(game, "hits", {"hit_die": [5, 6]}, unit="[keen]").message


@pytest.mark.parametrize(
    ("question", "rolls", "rules", "expected"),
    [
        ("count(dice, face)", [3, 1, 2, 6], "low", "11"),  # the lowest goes first
        ("count(dice, face)", [3, 1, 2, 1, 6], "low, ones", "10"),  # the new 1 stays, so the limit takes the 2
        ("count(dice, face)", [3, 1, 2, 4, 4, 5], "desperate", "13"),
        ("count(dice, face)", [6, 1, 2], "desperate", "9"),
        ("count(attack, crit)", ["hit", "-", "crit", "crit+hit"], "lock", "2"),  # the earlier pool goes first
        ("hits", ["-", "-", "-", "hit", "hit"], "lock, aim", "2"),  # alike limits add up
    ],
)
def test_fixed_faces_of_a_pool(write_game, question, rolls, rules, expected):
    pool = "dice" if "dice" in question else "attack"
    assert answer(write_game(VOLLEY), question, {pool: rolls}, unit=f"[{rules}]") == expected


def test_every_list_of_faces_together_gives_the_odds(write_game):
    game, given = write_game(VOLLEY.replace("pool(3, d6)", "pool(2, d4)")), {"unit": "[low, ones]"}
    totals = Counter()
    for first in itertools.product(range(1, 5), repeat=2):
        again = first.count(1) + any(face in (2, 3) for face in first)
        for second in itertools.product(range(1, 5), repeat=again):
            total = ask(game, "count(dice, face)", given, rolls={"dice": [*first, *second]}).value
            totals[total] += Fraction(1, 4 ** (2 + again))
    assert totals == ask(game, "count(dice, face)", given).outcomes


def test_a_pool_that_is_part_of_a_rerolled_one_shows_its_first_roll(write_game):
    game = write_game(VOLLEY)
    assert answer(game, "chance(count(reds, hit) == 0 and count(both, hit) == 2)", unit="[lock]") == "3/64"
    assert answer(game, "count(both, hit)", {"reds": ["-"], "both": ["-", "hit"]}, unit="[lock]") == "1"


def test_limits_with_different_conditions_conflict(write_game, refgen):
    greedy = "  greedy: {name: G, special: true, effects: [{changes: attack, reroll: crit == 0, up_to: 1}]}\n"
    assert verdicts(write_game(VOLLEY)) == []
    assert set(verdicts(write_game(VOLLEY + greedy))) == {("note", "conflict")}
    game = write_game(VOLLEY + greedy + "units: {u: {name: U, rules: [greedy, lock]}}\n")
    (found,) = [one for one in findings(game) if one.severity == "error"]
    assert "error[conflict]" in refgen(*suggested_command(found.hints)).text


@pytest.mark.parametrize(
    ("effect", "code", "words"),
    [
        ("changes: hits, reroll: not hits", "no-dice", "write `changes: hit_die`"),
        ("changes: hit_die, reroll: 1", "wrong-type", "true or false"),
        ("changes: hit_die, reroll: face == 1", "unknown-name", "must be the pool"),
        ("changes: hit_die, reroll: not hits, up_to: 2", "wrong-type", "as a whole"),
        ("changes: hit_die, add: 1, up_to: 2", "bad-value", "at_most"),
        ("changes: hit_die, reroll: wounds == 0", "cycle", "rolled only once the re-roll of `hit_die` is decided"),
        ("changes: hit_die, reroll: true, when: not hits", "cycle", "depends on itself"),
        ("changes: hit_die, reroll: 'luck[hit_die] > 1'", "table-gap", "no row for 6"),
    ],
)
def test_a_mistaken_reroll_gets_one_message(write_game, effect, code, words):
    game = write_game(f"""
        values:
          hit_die: {{is: d6}}
          hits: {{is: hit_die >= 4}}
          wounds: {{is: "repeat(hit_die, d6 >= 4)"}}
          luck: {{by: d3, table: {{1..5: 1}}}}
        rules: {{keen: {{name: Keen, effects: [{{{effect}}}]}}}}
    """)
    (found,) = findings(game)
    assert found.code == code and words in " ".join([found.message, *found.hints])
