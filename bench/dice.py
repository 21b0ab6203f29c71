"""Times two large dice questions beside the same questions written directly in icepool.

    .venv/bin/python bench/dice.py [--repeats 5]

Each answer is worked out in a new process, and the two must agree exactly. A time is the median of the repeats, from
when the libraries are imported and the game is loaded. `refgen ask` is the wall time of the whole command.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

import icepool

GAME = Path(__file__).parent / "dice_game"


def symbol_dice() -> Any:
    """Eight red and eight black dice, four blanks re-rolled, two hits cancelled, against six defence dice."""
    blank, hit, crit, both = (icepool.vectorize(*marks) for marks in ((0, 0), (1, 0), (0, 1), (1, 1)))
    red, black = icepool.Die({blank: 1, hit: 5, crit: 1, both: 1}), icepool.Die({blank: 4, hit: 3, crit: 1})

    def thrown(die: Any, rerolls: int) -> Any:
        """The hits and criticals of eight dice, and the re-rolls that are left."""

        def with_blanks(blanks: int) -> Any:
            again = min(blanks, rerolls)
            groups = [n @ one for n, one in ((8 - blanks, die.reroll([blank], depth="inf")), (again, die)) if n]
            return sum(groups, icepool.Die([blank])).map(lambda marks: (marks, rerolls - again), star=False)

        return (8 @ die.map(lambda face: int(not any(face)), star=False)).map(with_blanks)

    blacks = {left: thrown(black, left).marginals[0] for left in range(5)}
    attack = thrown(red, 4).map(lambda marks, left: blacks[left] + marks, star=True)
    through = attack.map(lambda hits, crits: crits + max(0, hits - 2), star=True)
    return (through - 6 @ icepool.Die([0, 0, 0, 1, 1, 1])).clip(0, None)


def sixty_attacks() -> Any:
    """Hits on 3+ re-rolling 1s, wounds on 4+ re-rolling failures, saves on 5+, and d3 damage on models of 3 wounds."""
    d6 = icepool.d6
    through = (d6.reroll([1], depth=1) >= 3) & (d6.reroll([1, 2, 3], depth=1) >= 4) & (d6 < 5)

    def after_an_attack(lost: int, damage: int) -> int:
        return lost + min(damage, 3 - lost % 3)

    return icepool.map(after_an_attack, 0, through.if_else(icepool.d3, 0), repeat=60) // 3


QUESTIONS: dict[str, tuple[str, Callable[[], Any]]] = {
    "wounds": ("16 symbol dice, 4 re-rolls, 6 defence dice", symbol_dice),
    "kills": ("60 attacks with re-rolls, then `slain`", sixty_attacks),
}


def odds_from_refgen(question: str) -> Callable[[], dict[Any, Fraction]]:
    from refgen import ask, load

    game = load(GAME)
    return lambda: ask(game, question).outcomes


def odds_from_icepool(question: str) -> Callable[[], dict[Any, Fraction]]:
    def odds() -> dict[Any, Fraction]:
        die = QUESTIONS[question][1]()
        return {outcome: Fraction(weight, die.denominator()) for outcome, weight in die.items() if weight}

    return odds


def answer_once(question: str, way: str) -> None:
    work = (odds_from_refgen if way == "refgen" else odds_from_icepool)(question)
    start = time.perf_counter()
    odds = work()
    print(json.dumps([time.perf_counter() - start, {str(outcome): str(chance) for outcome, chance in odds.items()}]))


def run(*arguments: object) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True, text=True)
    return time.perf_counter() - start, done.stdout


def time_dice(repeats: int) -> None:
    print("\n| question | icepool, s | refgen, s | × icepool | `refgen ask`, s |\n|---|---|---|---|---|")
    for question, (name, _) in QUESTIONS.items():
        seconds, answers = [], []
        for way in ("icepool", "refgen"):
            results = [json.loads(run(__file__, "--once", question, way)[1]) for _ in range(repeats)]
            seconds.append(statistics.median(taken for taken, _ in results))
            answers.append(results[0][1])
        if answers[0] != answers[1]:
            sys.exit(f"refgen and icepool disagree on `{question}`")
        whole = statistics.median(run("-m", "refgen", "ask", GAME, question)[0] for _ in range(repeats))
        print(f"| {name} | {seconds[0]:.3f} | {seconds[1]:.3f} | {seconds[1] / seconds[0]:.2f} | {whole:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--once", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.once:
        answer_once(*options.once)
    else:
        time_dice(options.repeats)


if __name__ == "__main__":
    main()
