"""Random games with pools, symbol dice and re-rolls, against an evaluator that throws every die in every way.

An expression is a tuple of its kind and its parts. Each die is known by the place where it is written, so that the
same world of faces can be played through again with the re-rolls left out.
"""

import json
import operator
import random
from collections import Counter
from fractions import Fraction

import pytest

from refgen import RefgenError, ask, load

DICE = {
    "d2": [(1,), (2,)],
    "d3": [(1,), (2,), (3,)],
    "odd": [(-1,), (2,), (2,)],
    "red": [(0, "hit"), (0,), (0, "crit", "hit")],
    "mixed": [(2, "hit"), (1, "crit"), (1,)],
}
NUMBERED = ["d2", "d3", "odd"]
SIGNS = {"+": operator.add, "-": operator.sub, ">=": operator.ge, "==": operator.eq}
MOST_WORLDS = 1500


class Maker:
    def __init__(self, seed):
        self.rng, self.numbers, self.pools = random.Random(seed), [], []

    def size(self):
        kind = self.rng.choice(["number"] * 4 + ["die", "test"])
        if kind == "test" and self.numbers:
            return "if", (">=", ("name", self.rng.choice(self.numbers)), ("number", 2)), ("number", 2), ("number", 0)
        return ("die", "d2") if kind == "die" else ("number", self.rng.choice([1, 2, 2]))

    def handful(self):
        return "pool", self.size(), self.rng.choice(list(DICE))

    def pool(self):
        rng = self.rng
        if not self.pools or rng.random() < 0.1:
            return self.handful()
        named = "name", rng.choice(self.pools)
        return ("join", named, self.handful()) if rng.random() < 0.1 else named

    def of_a_die(self, names, own_dice=False):
        rng = self.rng
        shown = rng.choice([("face",), ("face",), ("symbol", "hit"), ("symbol", "crit")])
        others = [("number", rng.randint(0, 2))] * 4 + [("name", name) for name in names] + [("die", "d2")] * own_dice
        return rng.choice([">=", "=="]), shown, rng.choice(others)

    def number(self, depth=1):
        rng = self.rng
        kinds = ["name", "die", "count", "count", "highest", "lowest"] + ["+", "-", "slain", "repeat", "if"] * depth
        kind = rng.choice(kinds)
        if kind == "name" and self.numbers:
            return "name", rng.choice(self.numbers)
        if kind in ("name", "die"):
            return "die", rng.choice(NUMBERED)
        if kind == "count":
            each = rng.choice([self.of_a_die(self.numbers, own_dice=True), ("face",), ("symbol", "hit")])
            return kind, self.pool(), each
        if kind in ("highest", "lowest"):
            return kind, self.pool(), ("number", rng.choice([1, 1, 2, 3]))
        if kind == "slain":
            return kind, self.size(), ("die", "d3"), ("number", rng.randint(1, 3))
        if kind == "repeat":
            return kind, self.size(), self.number(0)
        if kind == "if":
            return kind, self.truth(), self.number(0), self.number(0)
        return kind, self.number(0), self.number(0)

    def truth(self):
        return self.rng.choice([">=", "=="]), self.number(0), ("number", self.rng.randint(1, 2))

    def game(self):
        """Each value's expression, what is added to it, and its re-rolls as (condition, limit)."""
        rng, values = self.rng, {}
        for name in rng.choice(["pqxy", "xpy", "pxqy", "xyz", "pqrx", "px"]):
            if name in "pqr":
                parts = [("name", one) for one in self.pools if name == "r" or rng.random() < 0.3] or [self.handful()]
                body = ("join", *parts[:2], *([self.handful()] if rng.random() < 0.3 else []))
                if name == "r" and "p" in str(values["q"][0][1:]).replace("pool", ""):
                    body = "join", ("name", "q")
                values[name] = body, None, []
                self.pools.append(name)
            else:
                body = rng.choice([self.number(), ("+", ("die", rng.choice(NUMBERED)), self.number(0))])
                values[name] = body, rng.choice([None, None, ("number", 1), ("die", "d2")]), []
                self.numbers.append(name)
        for name, (body, _, rerolls) in values.items():
            limited = self.of_a_die(self.numbers)
            for _ in range(rng.choice([0, 1, 1, 2])):
                if name in self.pools and rng.random() < 0.6:
                    rerolls.append((limited, rng.choice([("number", 1), ("number", 1), ("die", "d2")])))
                elif name in self.pools:
                    rerolls.append((self.of_a_die(self.numbers), None))
                elif body[0] == "die" or (body[0] == "+" and body[1][0] == "die"):
                    rerolls.append(
                        ((rng.choice([">=", "=="]), ("name", rng.choice(self.numbers)), ("number", 2)), None)
                    )
        return values


def written(tree):
    kind, *parts = tree
    if kind in ("name", "number", "die", "symbol", "face"):
        return str(parts[0]) if parts else kind
    parts = [part if isinstance(part, str) else written(part) for part in parts]
    if kind == "if":
        return f"({parts[1]} if {parts[0]} else {parts[2]})"
    if kind == "join" or kind in SIGNS:
        return f"({f' {kind} '.replace('join', '+').join(parts)})"
    return f"{kind}({', '.join(parts)})"


def as_yaml(values):
    own = {id_: [list(face[1:] if not face[0] else face) for face in DICE[id_]] for id_ in ("odd", "red", "mixed")}
    lines = ["symbols: {hit: {name: Hit}, crit: {name: Crit}}", "dice:"]
    lines += [f"  {id_}: {{name: D, faces: {json.dumps(faces)}}}" for id_, faces in own.items()]
    lines += ["values:", *(f"  {name}: {{is: '{written(body)}'}}" for name, (body, _, _) in values.items()), "rules:"]
    for name, (_, extra, rerolls) in values.items():
        effects = [f"add: '{written(extra)}'"] if extra else []
        effects += [f"reroll: '{written(one)}'" + (f", up_to: {written(n)}" if n else "") for one, n in rerolls]
        lines += [f"  {name}{n}: {{name: R, effects: [{{changes: {name}, {e}}}]}}" for n, e in enumerate(effects)]
    return "\n".join(lines)


class Unrolled(Exception):
    """The world does not say yet what this die shows."""


def reads(values, name, found):
    """Every value that this one reads, through its re-rolls too."""
    waiting = [values[name]]
    while waiting:
        if isinstance(tree := waiting.pop(), tuple | list) and tree:
            waiting += tree
            if tree[0] == "name" and tree[1] not in found:
                found.add(tree[1])
                reads(values, tree[1], found)
    return found


class World:
    """Plays a game through with known faces. `at` names a die: the path to it, and the turn of each loop on the way."""

    def __init__(self, values):
        self.values, self.faces, self.known = values, {}, {}
        below = {name: reads(values, name, set()) for name in values}
        self.loops = {name: {other for other in below[name] if name in below[other]} for name in values}

    def throw(self, die, at):
        if at not in self.faces:
            raise Unrolled(at, die)
        return DICE[die][self.faces[at]]

    def value(self, name, epoch, before):
        if (key := (name, epoch, name in before)) not in self.known:
            self.known[key] = self.worked_out(name, epoch, before)
        return self.known[key]

    def worked_out(self, name, epoch, before):
        (body, extra, rerolls), loop = self.values[name], self.loops[name]
        before, at = before if name in before else set(), (epoch, name)
        result = self.of(body, at, epoch, before)
        if name in before:
            rerolls = []
        if isinstance(result, list):
            return self.rerolled(result, rerolls, at, epoch, loop)
        if any(self.of(condition, (*at, "if", n), epoch, loop) for n, (condition, _) in enumerate(rerolls)):
            result = self.of(body, (*at, "again"), epoch, before)
        return result + (self.of(extra, (*at, "add"), epoch, before) if extra else 0)

    def rerolled(self, dice, rerolls, at, epoch, loop):
        """A die is [its kind, its face, where it is written, whether it has been re-rolled]."""
        dice, left = [list(die) for die in dice], 0
        first = [die[1] for die in dice]

        def again(n):
            dice[n][1], dice[n][3] = self.throw(dice[n][0], (*dice[n][2], "again")), True

        def meets(n, condition):
            return not dice[n][3] and self.of(condition, at, epoch, loop, first[n])

        for condition in (condition for condition, limit in rerolls if not limit):
            for n in (n for n in range(len(dice)) if meets(n, condition)):
                again(n)
        limited = [(condition, limit) for condition, limit in rerolls if limit]
        left = sum(self.of(limit, (*at, "limit", n), epoch, set()) for n, (_, limit) in enumerate(limited))
        groups = [die[2][:-1] for die in dice]
        turn = [(groups.index(groups[n]), face[0], DICE[dice[n][0]].index(face), n) for n, face in enumerate(first)]
        for *_, n in sorted(turn) if limited else ():
            if left and meets(n, limited[0][0]):
                again(n)
                left -= 1
        return dice

    def of(self, tree, at, epoch, before, face=None):
        kind, *parts = tree

        def part(n, turn=(), face=face, epoch=epoch):
            return self.of(parts[n], (*at, n, *turn), epoch, before, face)

        match kind:
            case "number":
                return parts[0]
            case "face":
                return face[0]
            case "symbol":
                return face.count(parts[0])
            case "die":
                return self.throw(parts[0], at)[0]
            case "name":
                return self.value(parts[0], epoch, before)
            case "if":
                return part(1) if part(0) else part(2)
            case "pool":
                return [[parts[1], self.throw(parts[1], (*at, ~n)), (*at, ~n), False] for n in range(part(0))]
            case "join":
                return [die for n in range(len(parts)) for die in part(n)]
            case "count":
                return sum(part(1, [n], die[1]) for n, die in enumerate(part(0)))
            case "highest" | "lowest":
                return [*sorted((die[1][0] for die in part(0)), reverse=kind == "highest"), 0, 0, 0][part(1) - 1]
            case "repeat":
                return sum(part(1, [n], epoch=(*at, n)) for n in range(part(0)))
            case "slain":
                models, wounds = 0, part(2)
                for n in range(part(0)):
                    if (wounds := wounds - part(1, [n])) <= 0:
                        models, wounds = models + 1, part(2)
                return models
        return SIGNS[kind](part(0), part(1))


def naive_odds(values, question):
    """Return each outcome's chance, or None if the dice can fall in too many ways to list."""
    odds, waiting = Counter(), [({}, Fraction(1))]
    world = World(values)
    for _ in range(MOST_WORLDS):
        if not waiting:
            return odds
        faces, chance = waiting.pop()
        world.faces, world.known = faces, {}
        try:
            odds[world.of(question, ("question",), (), set())] += chance
        except Unrolled as unrolled:
            at, die = unrolled.args
            waiting += [({**faces, at: n}, chance / len(DICE[die])) for n in range(len(DICE[die]))]
    return None


def compare(write_game, seed):
    """Return how many questions were compared."""
    maker, compared = Maker(seed), 0
    values = maker.game()
    folder = write_game(as_yaml(values))
    for _ in range(3):
        question = maker.number(0)
        for _ in range(maker.rng.randint(1, 3)):
            question = maker.rng.choice("+-"), question, maker.number(0)
        try:
            found = ask(load(folder), written(question)).outcomes
        except RefgenError as refusal:
            assert all(any(why in one.message for why in REFUSALS) for one in refusal.diagnostics), as_yaml(values)
            continue
        if expected := naive_odds(values, question):
            assert found == expected, f"{as_yaml(values)}\n{written(question)}"
            compared += 1
    return compared


REFUSALS = ("rolled only once the re-roll", "a limited re-roll already", "after two different re-rolls")


@pytest.mark.parametrize("first", range(0, 120, 10))
def test_random_pools_and_rerolls(write_game, first):
    assert sum(compare(write_game, seed) for seed in range(first, first + 10)) >= 12
