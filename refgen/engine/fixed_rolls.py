"""Applies `rolls`: dice whose faces, or whose total, a question already knows."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from fractions import Fraction

from refgen.diagnostics import Problem
from refgen.engine.named_rolls import NamedRolls, Work
from refgen.engine.odds import Result, chances, mix, most_throws, odds_of
from refgen.engine.situation import Rolled
from refgen.engine.trace import Throw
from refgen.expressions import magnitude
from refgen.expressions.syntax import Call, Node, Roll


class _Undecided(Exception):
    """The script needs the total of one more roll, which has these odds."""

    def __init__(self, odds: Result):
        self.odds = odds


@dataclass
class Script:
    """Hands out known dice while one value's own expression is worked out.

    If that expression has no dice itself, the script also `reaches` those of the stats, parameters and cells it reads.
    """

    rolls: NamedRolls
    rolled: Rolled
    reaches: bool
    totals: tuple[int, ...] = ()
    assigned: dict[Node, int] = field(default_factory=dict)
    # By the position of their first face, since work may be done again.
    throws: dict[int, Throw] = field(default_factory=dict)

    def roll(self, node: Roll) -> int:
        if node in self.assigned:
            return self.assigned[node]
        if self.rolled.faces is None:
            return self.total_of(odds_of(node.dice))
        dice, start = node.dice, self.rolls.faces_used
        self.throws[start] = throw = Throw(node, tuple(self._die(node) for _ in range(dice.count)))
        return sum(sorted(map(sum, throw.dice), reverse=dice.highest)[: dice.keep])

    def total_of(self, odds: Result) -> int:
        rolls = self.rolls
        if rolls.faces_used == len(self.totals):
            raise _Undecided(odds)
        rolls.faces_used += 1
        return self.totals[rolls.faces_used - 1]

    def _die(self, node: Roll) -> tuple[int, ...]:
        faces = []
        for _ in range(most_throws(node.dice)):
            face = self._next_face(node)
            if node.dice.digits and 1 <= face <= 6:  # given die by die, and not as the number that they make
                for _ in range(node.dice.digits - 1):
                    if not 1 <= (digit := self._next_face(node)) <= 6:
                        raise self.rolled.impossible(f"a d6 has no face {digit}")
                    face = face * 10 + digit
            if face not in node.dice.faces:
                raise self.rolled.impossible(f"a d{node.dice.sides} has no face {face}")
            faces.append(face)
            if face < node.dice.sides:
                break
        return tuple(faces)

    def _next_face(self, node: Roll) -> int:
        rolls, faces = self.rolls, self.rolled.faces or ()
        if rolls.faces_used == len(faces):
            raise self.rolled.impossible(f"`{node.span.text}` needs more faces than the {len(faces)} given")
        rolls.faces_used += 1
        return faces[rolls.faces_used - 1]


def script_for(rolls: NamedRolls, rolled: Rolled, trees: list[Node]) -> Script:
    """Return the script that fixes the dice in these expressions."""
    return Script(rolls, rolled, reaches=not any(isinstance(node, Roll) for tree in trees for node in tree.walk()))


def follow_script(script: Script, trees: list[Node], work: Work) -> Result:
    """Do `work`, which evaluates some of `trees` and takes their dice from the script.

    Raises a Problem if the dice cannot show what was rolled.
    """
    rolls, rolled = script.rolls, script.rolled
    nodes = [node for tree in trees for node in tree.walk()]
    dice = [node for node in nodes if isinstance(node, Roll)]
    outer, rolls.faces_used = rolls.faces_used, 0
    try:
        if rolled.faces is None:
            return _with_total(script, work)
        plain = len(trees) == 1 and not any(isinstance(node, Call) and node.name == "repeat" for node in nodes)
        by_digit = all(face <= 6 for face in rolled.faces)
        thrown = (node.dice.count * (node.dice.digits if by_digit and node.dice.digits else 1) for node in dice)
        if plain and sum(thrown) == len(rolled.faces):
            script.assigned = {node: script.roll(node) for node in dice}
        result = rolls.scope(work)
        if not rolls.faces_used:
            raise _no_dice(rolled)
        if rolls.faces_used < len(rolled.faces):
            raise rolled.impossible(f"{len(rolled.faces)} faces are given, but only {rolls.faces_used} can be rolled")
        return result
    finally:
        rolls.faces_used = outer


def _with_total(script: Script, work: Work) -> Result:
    """Try each way in which the dice can make the total; the result is as likely as those ways are."""
    rolls, total = script.rolls, script.rolled.total
    in_use = used = rolls.in_use
    ways: list[tuple[Result, Fraction]] = []
    waiting: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    while waiting:
        script.totals, chance = waiting.pop()
        rolls.in_use, rolls.faces_used = in_use, 0
        rolls.budget.spend(20)
        try:
            result = rolls.scope(work)
        except _Undecided as die:
            room = total - sum(script.totals)
            faces = ((int(magnitude(face)), p) for face, p in chances(die.odds).items())
            waiting += [((*script.totals, face), chance * p) for face, p in faces if face <= room]
            continue
        if not script.totals:
            raise _no_dice(script.rolled)
        if sum(script.totals) == total:
            ways.append((result, chance))
            used |= rolls.in_use
    if not ways:
        raise script.rolled.impossible(f"its dice cannot total {total}")
    rolls.in_use = used
    scale = math.lcm(*(chance.denominator for _, chance in ways))
    return mix(((result, int(chance * scale)) for result, chance in ways), rolls.budget)


def _no_dice(rolled: Rolled) -> Problem:
    return rolled.impossible("it rolls no dice of its own here", "name the value whose own expression holds the dice")
