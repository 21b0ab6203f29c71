"""If `check` is clean, `ask` does not fail: seeded random games, with every situation of their units tried."""

import json
import os
import re
from dataclasses import replace

import pytest
from core_support import suggested_command
from random_games import ASKED, Maker, as_yaml, every_given

from refgen import RefgenError, ask, check
from refgen.analysis import prepare
from refgen.diagnostics import Problem, Quote
from refgen.engine import Question, situation_of
from refgen.expressions import parse
from refgen.loading import read_given
from refgen.pipeline.checking import sound_program

PROMISED = ("conflict", "stacking", "table-gap")
SEEDS = range(*map(int, os.environ.get("REFGEN_SEEDS", "30").split(",")))


def fault_of(found):
    """What tells one fault from another, whichever numbers or situation showed it."""
    if found.code == "stacking":
        return found.code, re.match("`(.*?)`", found.message)[1]
    if found.code == "conflict":
        return found.code, frozenset([found.place, *(other.place for other in found.related)])
    if re.match(r" *u[0-9]:", found.place.source.line(found.line)):  # units that word it alike share one report
        return found.code, re.match("in `(.*?)`", found.message)[1]
    return found.code, found.place


def faults_met(program, game):
    """Each fault that some question meets, with one situation in which it does."""
    asked = [text for text in ASKED if text.partition(".")[0] in (*game["values"], *game["roles"])]
    asked += [f"has({role}, {id_}(1))" for id_, rule in game["rules"].items() for role in game["roles"]
              if '"dice"' in json.dumps(rule.get("param"))]  # fmt: skip
    trees = {text: prepare(program, parse(Quote.of(text)))[0] for text in asked}
    met, facts_of = {}, {}
    for roles, every_facts in every_given(game):
        cast = situation_of(program, read_given(program.game, roles, []))[0]
        for facts in every_facts:
            if str(facts) not in facts_of:
                facts_of[str(facts)] = situation_of(program, read_given(program.game, facts, []))[0].facts
            question = Question(program, replace(cast, facts=facts_of[str(facts)]))
            for text, tree in trees.items():
                try:
                    question.answer(tree)
                except Problem as problem:
                    if problem.diagnostic.code in PROMISED:
                        met.setdefault(fault_of(problem.diagnostic), (text, roles, facts, problem.diagnostic.message))
    return met


@pytest.mark.parametrize("seed", SEEDS)
def test_check_reports_just_what_units_can_meet(write_game, seed):
    game = Maker(seed).game()
    program = sound_program(write_game(as_yaml(game)))
    diagnostics = check(program.game).diagnostics
    reported = [one for one in diagnostics if one.code in PROMISED and one.severity != "note"]
    cut_short = [one for one in diagnostics if one.code == "search-cut-short" and one.severity == "warning"]
    assert not cut_short, "these games are too small for that"
    met = faults_met(program, game)
    missed = {fault: how for fault, how in met.items() if fault not in map(fault_of, reported)}
    assert not missed, as_yaml(game)

    # Nor is anything reported that cannot happen: the command in each hint fails.
    for found in reported:
        if any("refgen ask" in hint for hint in found.hints):
            _, _, expression, *words = suggested_command(found.hints)
            with pytest.raises(RefgenError):
                ask(program.game, expression, dict(word.split("=", 1) for word in words))
