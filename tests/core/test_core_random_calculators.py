"""The decision diagrams of random games with pools and re-rolls give what the engine gives."""

import itertools
import re

import pytest
from test_core_random_pools import Maker, as_yaml

from refgen import RefgenError, ask
from refgen.calculators.data import Diagram
from refgen.calculators.plans import plan_calculators
from refgen.engine import chances
from refgen.pipeline.checking import sound_program


def walked(diagram, chosen):
    """The leaf at which these options arrive."""
    at = diagram.root
    while at >= 0:
        branch, leads = diagram.nodes[at]
        if not isinstance(branch, Diagram):
            at = leads[chosen[branch]]
        elif (earlier := walked(branch, chosen)).fault:
            return earlier
        else:
            at = leads[branch.outcomes.index(earlier.outcome)]
    return diagram.leaves[~at]


def compare(write_game, seed):
    maker = Maker(seed)
    values = maker.game()
    values["total"] = ("+", *(("name", name) for name in (maker.numbers[0], maker.numbers[-1]))), None, []
    text = re.sub(r"(?m)^(  [xyz]|  total): \{", r"\1: {name: V, ", as_yaml(values))
    text = text.replace("{name: R,", "{name: R, special: true,")
    try:
        program = sound_program(write_game(text))
    except RefgenError:
        return 0
    compared = 0
    for id_, (version,) in plan_calculators(program).versions.items():
        rules = [control.input for control in version.controls]
        for held in itertools.islice(itertools.product((1, 0), repeat=len(rules)), 4):
            leaf = walked(version.solved.answer, dict(zip(rules, held, strict=True)))
            given = {"unit": [rule.id for rule in itertools.compress(rules, held)]}
            if leaf.fault:
                with pytest.raises(RefgenError):
                    ask(program.game, id_, given)
            else:
                assert chances(leaf.outcome) == ask(program.game, id_, given).outcomes, (id_, given, text)
                compared += 1
    return compared


@pytest.mark.parametrize("first", [0, 15, 45, 65])
def test_diagrams_agree_with_the_engine(write_game, first):
    assert sum(compare(write_game, seed) for seed in range(first, first + 5)) > 5
