"""A game's own dice, pools, `slain` and `sum`."""

import itertools
import random
from fractions import Fraction

import pytest
from core_support import ROOT, answer, findings, refusal, verdicts

from refgen import ask, load

DICE = """
symbols: {hit: {name: Hit}, crit: {name: Critical}}
dice:
  red: {name: Attack die, faces: [[hit, crit], hit, hit, crit, [], []]}
  average: {name: Average die, faces: [2, 3, 3, 4, 4, 5]}
  fudge: {name: Fudge die, faces: [-1, -1, [], 0, +1, 1]}
facts: {elite: {name: Elite, type: yes_no, default: false}}
values:
  attack: {is: "pool(2, red)"}
  attacker: {is: "pool(3, d6)"}
  defender: {is: "pool(2, d6)"}
  losses: {is: "repeat(1, highest(attacker) <= highest(defender))"}
  first_won: {is: highest(attacker) > highest(defender)}
  second_won: {is: "highest(attacker, 2) > highest(defender, 2)"}
  ability: {is: "pool(4, d6)"}
  move: {is: (average + average) in}
  fate: {is: "repeat(4, fudge)"}
  skill_die: {is: d8 if elite else d6}
  sixes: {is: "count(pool(d3, d6), face == 6)"}
  kills: {is: "slain(3, d3, 2)"}
"""
ARMY = """
roles: {unit: {name: Unit}, weapon: {name: Weapon}, target: {name: Target}}
symbols: {hit: {name: Hit}}
dice: {red: {name: Red, faces: [hit, []]}}
profile_types:
  model: {name: Model, stats: {W: W}}
  gun: {name: Gun, role: weapon, stats: {A: A, Dice: Dice}}
values:
  shots: {is: weapon.A}
  volley: {is: "sum(weapon, repeat(weapon.count, shots))"}
  attack: {is: "sum(weapon, pool(weapon.count, weapon.Dice))"}
rules:
  rapid: {name: Rapid, special: true, effects: [{changes: shots, add: 1, holder: weapon}]}
  aim: {name: Aim, special: true, effects: [{changes: attack, reroll: hit == 0, up_to: 1}]}
units:
  squad:
    name: Squad
    points: 50
    profiles:
      - {type: model, name: Trooper, count: 4, stats: {W: 1}}
      - {type: model, name: Sergeant, stats: {W: 2}}
      - {type: gun, id: rifle, name: Rifle, count: 4, rules: [rapid], stats: {A: 1, Dice: "{red}"}}
      - {type: gun, id: flamer, name: Flamer, stats: {A: D6, Dice: "{pool(2, red)}"}}
  medic: {name: Medic, profiles: [{type: model, name: Medic, stats: {W: 1}}]}
"""


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        # Three dice against two in Risk: 2890, 2611 and 2275 in 7776.
        ("chance(first_won and second_won) * 7776", "2890"),
        ("chance(first_won != second_won) * 7776", "2611"),
        ("chance(not first_won and not second_won) * 7776", "2275"),
        # 4d6 without the lowest, and four Fudge dice.
        ("mean(count(ability, face) - lowest(ability))", "15869/1296"),
        ("chance(fate == 0)", "19/81"),
        ("mean(move)", "7 in"),
        ("chance(count(attack, hit) == 2 and count(attack, crit) == 2)", "1/36"),
        ("chance(count(attack, hit + crit) == 0)", "1/9"),
        ("count(attack, hit) - count(attack, hit)", "0"),
        ("chance(count(pool(1, red), hit) == count(pool(1, red), hit))", "1/2"),
        ("mean(count(red, hit))", "1/2"),
        ("mean(count(attack + pool(1, red), hit))", "3/2"),
        ("mean(count(pool(3, skill_die), face >= 5))", "1"),
        ("mean(count(attacker, face >= 4 and d6 >= 3))", "1"),
        ("mean(count(attacker, (face in)))", "21/2 in"),
        ("chance(highest(attacker) == lowest(attacker))", "1/36"),
        ("highest(attacker, 4) + highest(pool(0, d6))", "0"),
        ("mean(highest(pool(100, d2)))", f"{2**101 - 1}/{2**100}"),
        ("slain(5, 2, 3)", "2"),
        ("slain(3, 6, 1)", "3"),
        ("mean(slain(2, d6 >= 4, 2))", "1/4"),
    ],
)
def test_odds(write_game, question, expected):
    assert answer(write_game(DICE), question) == expected


@pytest.mark.parametrize(
    ("question", "rolls", "expected"),
    [
        ("count(attack, hit + crit)", {"attack": ["hit+crit", "crit"]}, "3"),
        ("second_won", {"attacker": [2, 6, 5], "defender": [4, 6]}, "true"),
        ("move", {"move": [2, 5]}, "7 in"),
        ("fate", {"fate": [-1, -1, 0, 1]}, "-1"),
        ("fate", {"fate": -2}, "-2"),
        ("sixes", {"sixes": [2, 6, 6]}, "2"),
        ("kills", {"kills": [1, 3, 1]}, "1"),
    ],
)
def test_fixed_faces(write_game, question, rolls, expected):
    assert answer(write_game(DICE), question, rolls) == expected


def test_an_example_lists_faces_as_the_die_does(write_game):
    example = "examples:\n  e: {rolls: {attack: [[crit, hit], []]}, expect: {'count(attack, hit)': %d}}\n"
    assert verdicts(write_game(DICE + example % 1)) == []
    assert verdicts(write_game(DICE + example % 2)) == [("error", "example-failed")]


@pytest.mark.parametrize(
    ("question", "rolls", "code", "words"),
    [
        ("attack + 1", None, "wrong-type", "pool(3, d6)"),
        ("attack > 1", None, "wrong-type", "`count`"),
        ("count(3d6, face >= 4)", None, "wrong-type", "pool(3, d6)"),
        ("count(attack, hits)", None, "unknown-name", "`hit`"),
        ("hit + 1", None, "unknown-name", "count(pool, hit)"),
        ("count(attack + attack, hit)", None, "wrong-type", "twice"),
        ("count(pool(1/2, d6), face)", None, "wrong-type", "whole number of dice"),
        ("highest(attacker, 0)", None, "wrong-type", "from 1 up"),
        ("slain(2, 1, 0)", None, "wrong-type", "wounds from 1 up"),
        ("count(pool(501, d6), face)", None, "limit", "500 dice"),
        ("highest(pool(500, d1000), 200)", None, "limit", "steps"),
        ("count(attack, hit)", {"attack": ["hit", "hti"]}, "impossible-roll", "`hit`"),
        ("count(attack, hit)", {"attack": ["hit", "hit+hit"]}, "impossible-roll", "`red` has no face"),
        ("count(attack, hit)", {"attack": 2}, "impossible-roll", "no total"),
        ("move", {"move": [2, 6]}, "impossible-roll", "`average` has no face 6"),
    ],
)
def test_refusals(write_game, question, rolls, code, words):
    found = refusal(write_game(DICE), question, rolls)
    assert found.code == code and words in " ".join([found.message, *found.hints])


@pytest.mark.parametrize(
    ("more", "code", "words"),
    [
        ("dice: {red: {name: R, faces: [hit, blank]}}", "unknown-name", "a blank face is `[]`"),
        ("dice: {red: {name: R, faces: [hit, –]}}", "bad-value", "`[]` for a blank"),
        ("dice: {red: {name: R, faces: [[1, 2]]}}", "bad-value", "two numbers"),
        ("dice: {red: {name: R}}", "missing-key", "`faces`"),
        (
            "dice: {red: {name: R, faces: []}}\nvalues: {v: {is: d6}}\nexamples: {e: {rolls: {v: 2}, expect: {v: 2}}}",
            "bad-value",
            "is empty",
        ),
        ("dice: {hit: {name: R, faces: [1]}}", "duplicate-id", "defined twice"),
        ("values: {v: {by: 'pool(2, d6)', table: {else: 1}}}", "wrong-type", "by a pool"),
        ("values: {v: {by: 'count(pool(3, d6), face > 4)', table: {0..2: 1}}}", "table-gap", "no row for 3"),
        (
            "values: {t: {by: d2, table: {1..5: 1}}, v: {is: 'count(pool(2, d6), t[face])'}}",
            "table-gap",
            "no row for 6",
        ),
    ],
)
def test_check_finds(write_game, more, code, words):
    (found,) = findings(write_game("symbols: {hit: {name: Hit}}\n" + more))
    assert found.code == code and words in " ".join([found.message, *found.hints])


@pytest.mark.parametrize(
    ("value", "printed", "expected"),
    [
        ("is: d66, words: {11..16: Dead, 21..66: Fine}", True, []),
        ("is: d66, words: {11..16: Dead, 22..66: Fine}", True, [("error", "table-gap")]),
        ("is: d66, words: {11..16: Dead, 22..66: Fine}", False, [("warning", "table-gap")]),
        ("is: d6 + n, words: {1..3: Dead, 4..7: Fine}", True, [("error", "table-gap")]),
        ("is: d6 + n, words: {..3: Dead, 4..: Fine}", True, []),
        ("is: d6, words: {1: Fumble, 6: Critical}", False, []),
    ],
)
def test_totals_that_a_table_of_results_leaves_out(write_game, value, printed, expected):
    game = f"facts: {{n: {{name: N, type: number, min: 0, max: 2, default: 0}}}}\nvalues: {{injury: {{{value}}}}}\n"
    sheet = "documents: {sheet: {kind: sheet, blocks: [{table: injury}]}}"
    assert verdicts(write_game(game + sheet * printed)) == expected


def test_no_id_is_reserved(write_game):
    game = write_game("values: {count: {is: 2}, pool: {is: 3}, face: {is: 4}, sum: {is: count + pool + face}}")
    assert answer(game, "sum") == "9"
    assert answer(game, "count(pool(count, d1), face + pool)") == "8"


def test_sum_takes_each_profile_with_its_own_count_and_rules(write_game):
    game = write_game(ARMY)
    assert verdicts(game) == []
    assert answer(game, "mean(volley)", unit="squad") == "23/2"
    assert answer(game, "mean(volley) / unit.points", unit="squad", weapon="flamer") == "23/100"
    assert answer(game, "sum(unit, unit.W * unit.count)", unit="squad") == "6"
    assert answer(game, "volley", unit="medic") == "0"
    assert answer(game, "chance(count(attack, hit) == 6)", unit="{use: squad, rules: [aim]}") == "1/16"
    assert answer(game, "count(attack, hit)", unit="medic") == "0"
    assert refusal(game, "volley").code == "missing-role"


def test_a_table_is_searched_with_what_a_whole_unit_sums_to(write_game):
    graded = "  graded: {by: volley, table: {0..%d: 1}}\nrules:"
    assert verdicts(write_game(ARMY.replace("rules:\n  rapid", graded % 14 + "\n  rapid"))) == []
    (found,) = findings(write_game(ARMY.replace("rules:\n  rapid", graded % 13 + "\n  rapid")))
    assert found.code == "table-gap" and "unit=squad" in found.hints[0]


@pytest.mark.parametrize("seed", range(20))
def test_sum_is_the_sum_of_its_profiles(write_game, seed):
    rng = random.Random(seed)
    guns = [(rng.randint(1, 2), rng.choice(["1", "2", "d2", "d3"]), rng.random() < 0.5) for _ in range(3)]
    lines = [f"{{type: gun, name: G, count: {n}, rules: {['rapid'][:more]}, stats: {{A: {a}}}}}" for n, a, more in guns]
    game = write_game(f"{ARMY}  mob: {{name: Mob, profiles: [{', '.join(lines)}]}}\n")
    rolls = [range(1, int(a[1]) + 1) if "d" in a else [int(a)] for n, a, _ in guns for _ in range(n)]
    totals = [sum(throw) + sum(n for n, _, more in guns if more) for throw in itertools.product(*rolls)]
    assert ask(game, "volley", {"unit": "mob"}).outcomes == {n: Fraction(totals.count(n), len(totals)) for n in totals}


@pytest.mark.parametrize(
    ("name", "question", "casts"),
    [
        ("attack_sequence", "total_damage", {"unit": ["ballistus", "warriors"], "weapon": "profiles", "firing": [2]}),
        ("symbol_dice", "wounds", {"unit": ["stormtroopers", "at_rt"], "aims": [0, 1], "cover": [1]}),
    ],
)
def test_the_new_forms_give_the_same_odds_from_half_the_values(shared, name, question, casts):
    old, new = load(shared / "cases/dice" / name), load(ROOT / "tests/games" / name)
    assert len(new.values) <= (len(old.values) + 1) / 2
    casts = {"target": old.units, **{key: old.profiles if one == "profiles" else one for key, one in casts.items()}}
    for cast in itertools.product(*casts.values()):
        given = dict(zip(casts, cast, strict=True))
        assert ask(new, question, given).outcomes == ask(old, question, given).outcomes, given
