"""Proves the checker: changes each number and true/false in a game's effects and tables, and sees if `check` objects.

    python tools/mutate.py [PATH ...] [--sample N] [--seed N] [--down] [--values]

A change is caught if it makes `check` report an error. Fails unless at least 95% are caught in every game.
"""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from refgen.analysis import Program
from refgen.analysis.guards import shortlists_of
from refgen.checks import run_example
from refgen.checks.tables.check import check_tables
from refgen.diagnostics import Place, has_errors
from refgen.expressions import Key, Length, Number, Range, exact, plain
from refgen.expressions.syntax import Literal, Node, Roll
from refgen.model import Game, Table
from refgen.pipeline.checking import check_one
from refgen.pipeline.games import games_at
from refgen.pipeline.headroom import headroom
from refgen.situations.searcher import Searcher

WANTED = Fraction(95, 100)


@dataclass(frozen=True)
class Mutant:
    """One field of one part of a loaded game, and what to put there."""

    part: Node | Key
    field: str
    changed: object
    place: Place
    description: str

    @contextmanager
    def applied(self) -> Iterator[None]:
        original = getattr(self.part, self.field)
        object.__setattr__(self.part, self.field, self.changed)
        try:
            yield
        finally:
            object.__setattr__(self.part, self.field, original)


def mutants(game: Game, step: int = 1, values: bool = False) -> Iterator[Mutant]:
    """Numbers move by `step`. With `values`, the `is` of every value is changed too."""
    trees = [tree for rule in game.rules.values() for e in rule.effects for tree in (e.when, e.operand) if tree]
    for value in game.values.values():
        if isinstance(value.body, Table):
            cells = value.body.cells()
            trees += [*value.by, *(cell for _, cell in cells)]
            for key in {id(key): key for keys, _ in cells for key in keys}.values():
                yield from _of_key(key, step)
        elif values:
            trees.append(value.body)
    for node in (node for tree in trees for node in tree.walk()):
        yield from _of_node(node, step)


def _moved(amount: Number, form: str, step: int) -> Number:
    return exact(amount + Fraction(step, 100 if form == "percent" else 1))


def _of_node(node: Node, step: int) -> Iterator[Mutant]:
    if isinstance(node, Literal) and not isinstance(old := node.value, str):
        if isinstance(old, Length):
            new: Length | Number = Length(old.amount + step, old.unit)
        else:
            new = not old if isinstance(old, bool) else _moved(old, node.form, step)
        yield Mutant(node, "value", new, node.place, f"{node.span.text} → {plain(new)}")
    elif isinstance(node, Roll):
        dice = node.dice
        options = [replace(dice, count=dice.count + step), replace(dice, sides=dice.sides + step)]
        for other in options + ([replace(dice, keep=dice.keep + step)] if dice.keep else []):
            if other.sides > 1 and 1 <= (other.count if other.keep is None else other.keep) <= other.count:
                yield Mutant(node, "dice", other, node.place, f"{node.span.text} → {other.notation()}")


def _of_key(key: Key, step: int) -> Iterator[Mutant]:
    match, place = key.match, key.quote.place
    if isinstance(match, bool):
        yield Mutant(key, "match", not match, place, f"key {key.quote.text} → {plain(not match)}")
    elif isinstance(match, Range):
        low, high = (None if end is None else _moved(end, match.form, step) for end in (match.low, match.high))
        ends = [(low, high)] if low == high else [(low, match.high), (match.low, high)]
        for start, stop in (pair for pair in ends if pair != (match.low, match.high)):
            shown = "..".join("" if end is None else str(end) for end in (start, stop))
            yield Mutant(key, "match", replace(match, low=start, high=stop), place, f"key {key.quote.text} → {shown}")


def _refreshed(program: Program) -> Program:
    """Return the program without the indexes that were made from the numbers as they stood before."""
    tables = [value.body for value in program.game.values.values() if isinstance(value.body, Table)]
    for table in tables:
        vars(table).pop("exact_rows", None)
        tables += [cell for _, cell in table.rows if isinstance(cell, Table)]
    return replace(program, shortlists=shortlists_of(program))


def is_caught(program: Program, mutant: Mutant) -> bool:
    """The analysed program shares its numbers with the game, so most changes show without analysing it again."""
    game = program.game
    with mutant.applied():
        program = _refreshed(program)
        if isinstance(mutant.part, Key) and has_errors(check_tables(Searcher(program))):
            return True
        nearest = sorted(game.examples.values(), key=lambda example: example.at.source is not mutant.place.source)
        if any(has_errors(run_example(program, example).diagnostics) for example in nearest):
            return True
        return not check_one(game)[1].ok


def prove(folder: Path, options: argparse.Namespace) -> bool:
    program, report = check_one(folder)
    if not program or not report.ok:
        print(f"{folder}: has errors as it stands; run refgen check")
        return False
    every = list(mutants(program.game, -1 if options.down else 1, options.values))
    chosen = random.Random(options.seed).sample(every, min(options.sample, len(every))) if options.sample else every
    survivors = [mutant for mutant in chosen if not is_caught(program, mutant)]
    for mutant in sorted(survivors, key=lambda one: (one.place.source.name, one.place.line, one.place.column)):
        print(f"{mutant.place}: not caught: {mutant.description}")
    caught = len(chosen) - len(survivors)
    print(f"{program.game.id}: caught {caught} of {len(chosen)} changes ({caught / (len(chosen) or 1):.1%})")
    return caught >= WANTED * len(chosen)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path("content")], help="games, or folders of games")
    parser.add_argument("--sample", type=int, help="try only this many changes in each game")
    parser.add_argument("--seed", type=int, default=1, help="which sample")
    parser.add_argument("--down", action="store_true", help="take 1 off each number instead of adding 1")
    parser.add_argument("--values", action="store_true", help="also change the numbers in each value's `is`")
    options = parser.parse_args()
    with headroom():
        results = [prove(folder, options) for path in options.paths for folder in games_at(path)]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
