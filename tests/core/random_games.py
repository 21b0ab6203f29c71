"""Small random games whose units get rules through grants, cancels and shares, and every situation of such a game."""

import itertools
import json
import random

FACTS = {
    "wet": {"name": "W", "type": "yes_no", "default": False},
    "dark": {"name": "D", "type": "yes_no"},
    "n": {"name": "N", "type": "number", "min": 0, "max": 3, "default": 1},
}
OUTCOMES = {"wet": ["false", "true"], "dark": ["false", "true"], "n": ["0", "1", "2", "3"]}
ROLES = ["unit", "leader", "weapon"]
ELEMENTS = ["fire", "ice", "acid"]
ASKED = ["v", "w", "graded", "hits", "unit.S", "leader.S"]


class Maker:
    """Writes one game. Each seed leans on a few features, so that many games are sound and the rest fail subtly."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.roles = ROLES[: rng.choice([1, 2, 2, 3])]
        self.kinds = {f"r{n}": rng.choice(["plain", "plain", "plain", "number", "choice"]) for n in range(5)}
        self.uses = {name: rng.random() < 0.5 for name in ("sets", "cells", "stats", "values", "formulas", "ignores")}
        self.uses |= {"pairs": seed % 3 == 1, "rerolls": seed % 4 == 2}
        self.uses["sets"] |= not self.uses["cells"]

    def maybe(self, chance):
        return self.rng.random() < chance

    def held(self, outer="plain", rule=None):
        rng = self.rng
        rule = rule or rng.choice(list(self.kinds))
        kind = self.kinds[rule]
        if kind == "plain":
            return rule
        second = rng.choice(["", ", r0", ", r1"]) if kind == "number" and self.uses["pairs"] else ""
        if kind == outer and self.maybe(0.4):
            return f"{rule}(x{second})"
        if kind == "choice":
            return f"{rule}({rng.choice(ELEMENTS)})"
        first = rng.choice(["n", "d2", "ladder[n]"] if self.uses["formulas"] and self.maybe(0.3) else "112")
        return f"{rule}({first}{second})"

    def condition(self, kind="plain", reads=(), depth=1):
        rng, role = self.rng, self.rng.choice(self.roles)
        if depth and self.maybe(0.35):
            one, other = (self.condition(kind, reads, depth - 1) for _ in range(2))
            return f"({one} {rng.choice(['and', 'and', 'or'])} {other})"
        rule = rng.choice(list(self.kinds))
        options = ["wet", "dark", f"n {rng.choice(['>', '==', '<'])} {rng.randint(1, 2)}", f"present({role})"]
        options += [f"has({role}, {rule})", f"has({role}, {rule})", f"has_own({role}, {rule})"]
        options.append(f"has({role}, {self.held(rule=rule)})")
        options += {"number": ["x > 1", "x == n"], "choice": ["x == fire"]}.get(kind, [])
        if kind == "number" and self.uses["pairs"]:
            options += [f"has({role}, y)"] * 3
        if self.uses["stats"]:
            options += [f"{role}.S > 2", f"{role}.S == n"]
        if self.uses["values"]:
            options += [f"{value} > 1" for value in reads]
        if self.uses["cells"] and self.maybe(0.2):
            options = [f"{self.cell(kind)} > 1"]
        return ("not " if self.maybe(0.3) else "") + rng.choice(options)

    def cell(self, kind, reads=()):
        keys = ["n", "n", "n + 1", "n + d2", *reads, *reads]
        keys += ["x", "x + n"] if kind == "number" else []
        keys += [f"{self.rng.choice(self.roles)}.S"] if self.uses["stats"] else []
        cell = f"ladder[{self.rng.choice(keys)}]"
        return f"({cell} if {self.condition(kind, depth=0)} else 1)" if self.maybe(0.3) else cell

    def amount(self, kind, reads):
        if kind == "choice" and self.maybe(0.6):
            return "harm[x]"
        if kind == "number" and self.maybe(0.6):
            return "x"
        return self.cell(kind, reads) if self.uses["cells"] and self.maybe(0.3) else self.rng.choice("1122n")

    def effect(self, kind, special):
        rng, value = self.rng, self.rng.choice("vvw")
        reads = ["w"] if value == "v" else []
        operation = "set" if self.uses["sets"] and self.maybe(0.8 if special else 0.2) else "add"
        effect = {"changes": value, operation: self.amount(kind, reads)}
        if self.uses["rerolls"] and self.maybe(0.6):
            condition = rng.choice(["face == 1", "face < 2", "face < n", *["face < x"] * (kind == "number")])
            effect = {"changes": "dice", "reroll": condition, "up_to": rng.choice("11n")}
        if self.maybe(0.5 if special else 1):
            effect["when"] = self.condition(kind, reads)
        if special and self.maybe(0.3):
            effect["holder"] = rng.sample(self.roles, rng.randint(1, len(self.roles)))
        if self.uses["ignores"] and self.maybe(0.5):
            effect["ignores"] = [rng.choice(list(self.kinds))]
        return effect

    def link(self, kind, entry):
        return {**entry, "when": self.condition(kind, ["w"])} if self.maybe(0.7) else entry

    def rule(self, kind):
        rng, rule = self.rng, {"name": "R", "special": True}
        if kind == "number":
            rule["param"] = {"id": "x", "type": "dice", "min": 0, "max": 3}
            if self.uses["pairs"]:
                rule["param"] = [rule["param"], {"id": "y", "type": "rule", "default": "r0"}]
            if self.maybe(0.7):
                rule["stacks"] = rng.choice(["highest", "lowest", "sum", "sum"])
        elif kind == "choice":
            rule["param"] = {"id": "x", "type": "choice", "choices": ELEMENTS}
        rule["effects"] = [self.effect(kind, special=True) for _ in range(rng.choice([0, 1, 1, 1]))]
        for key, chance in (("grants", 0.45), ("grants", 0.15), ("cancels", 0.25)):
            if self.maybe(chance):
                entry = {"rule": self.held(kind)} | ({"role": rng.choice(self.roles)} if self.maybe(0.25) else {})
                rule.setdefault(key, []).append(self.link(kind, entry))
        if len(self.roles) > 1 and self.maybe(0.3):
            giver, taker = rng.sample(self.roles, 2)
            rule["shares"] = [self.link(kind, {"from": giver, "to": taker})]
        return rule

    def profile(self, kind):
        stats = ["1", "2", "3", "3", "5", "–"]
        if self.uses["formulas"] and kind == "model":
            stats += ["{n + 1}", "d3", "{ladder[n + 1]}", "{2 if wet else 3}"]
        return {"type": kind, "name": "P", "stats": {"S": self.rng.choice(stats)}}

    def unit(self):
        unit = {"name": "U", "rules": [self.held() for _ in range(self.rng.choice([1, 1, 2]))]}
        unit["profiles"] = [self.profile("model")]
        if "weapon" in self.roles:
            for id_ in ["bow", "axe"][: self.rng.choice([0, 1, 2])]:
                unit["profiles"].append({**self.profile("arms"), "id": id_, "rules": [self.held()]})
        return unit

    def game(self):
        rng = self.rng
        rules = {id_: self.rule(kind) for id_, kind in self.kinds.items()}
        if self.maybe(0.3):
            rules["general"] = {"name": "G", "effects": [self.effect("plain", special=False)]}
        rows = rng.choice([4, 5, 7])
        return {
            "roles": {role: {"name": "R"} for role in self.roles},
            "facts": FACTS,
            "values": {
                "v": {"is": self.cell("plain", ["w"]) if self.uses["cells"] and self.maybe(0.4) else 0},
                "w": {"is": 0},
                "dice": {"is": "pool(2, d3)"},
                "hits": {"is": "count(dice, face > 1)"},
                "ladder": {"by": "n", "table": {str(row): min(row, 3) for row in range(rows)}},
                "harm": {"by": "element", "table": {"fire": 1, "ice": 2, "acid": 2}},
                "element": {"is": "fire", "choices": ELEMENTS},
                "graded": {"by": "w", "table": {f"0..{rng.choice([4, 6, 40, 40])}": 1}},
            },
            "rules": rules,
            "profile_types": {"model": {"name": "M", "stats": {"S": "S"}}}
            | ({"arms": {"name": "A", "role": "weapon", "stats": {"S": "S"}}} if "weapon" in self.roles else {}),
            "units": {f"u{n}": self.unit() for n in range(rng.choice([2, 3]))},
        }


def as_yaml(game):
    """One entry to a line, and one effect to a line, so that a failing seed can be read."""
    return "".join(
        f"{section}:\n" + "".join(f"  {id_}: {json.dumps(entry)}\n" for id_, entry in entries.items())
        for section, entries in game.items()
    )


def every_given(game):
    """Each `given` that puts the game's units and profiles, or nobody, into the roles, with every set of facts."""
    first, *others = game["roles"]
    for lead in [None, *game["units"]]:
        carried = [one["id"] for one in game["units"][lead]["profiles"] if "id" in one] if lead else []
        options = [[None, *game["units"], *(carried if role == "weapon" else [])] for role in others]
        for cast in itertools.product([lead], *options):
            roles = {role: name for role, name in zip((first, *others), cast, strict=True) if name}
            yield roles, [dict(zip(OUTCOMES, one, strict=True)) for one in itertools.product(*OUTCOMES.values())]
