"""Whatever its links, limits and conditions, a catalogue gives a game that passes `check`."""

import random

import pytest
from army_files import (
    Result,
    catalogue,
    condition,
    cost,
    entry,
    group,
    limit,
    link,
    modifier,
    profile,
    repeat,
    rule,
    shared,
)

import refgen

IDS = [f"e{n}" for n in range(8)]
SCOPES = ["parent", "parent", "parent", "self", "root-entry", "force", "unit", "ancestor", "e0"]


def random_modifier(chance):
    kind = chance.choice(["atLeast", "lessThan", "equalTo", "instanceOf"])
    child = chance.choice([*IDS, "any", "model"])
    when = chance.choice([condition(kind, chance.randint(0, 3), child, chance.choice(SCOPES)), repeat(child), ""])
    if chance.random() < 0.3:
        return modifier("set", "hidden", chance.choice(["true", "false"]), when)
    operation = chance.choice(["set", "increment", "decrement", "multiply", "divide"])
    return modifier(operation, chance.choice(["min", "max", "pts", "name"]), chance.choice([0, 1, 2, 30_000]), when)


def random_entry(chance, id_):
    parts = [link(target, kind="entryLink") for target in chance.sample(IDS, chance.randint(0, 3))]
    parts += [limit(end, chance.choice([-1, 0, 1, 1, 2, 9]), chance.choice(SCOPES)) for end in ("min", "max")]
    parts += [random_modifier(chance) for _ in range(chance.randint(0, 2))]
    if chance.random() < 0.3:
        return group(id_, *parts, defaultSelectionEntryId=chance.choice(IDS))
    infos = [profile(id_, "Model", M=4, T=3, W=1), profile(id_, "Weapon", R=6, S=3), rule(id_, "Does a thing.")]
    parts += chance.sample(infos, chance.randint(0, 2))
    kind = chance.choice(["unit", "model", "upgrade", "upgrade"])
    return entry(id_, kind, cost(chance.choice([0, 1, 2.5, -3])), *parts, collective=chance.random() < 0.3)


@pytest.mark.parametrize("seed", range(30))
def test_a_random_catalogue_passes_check(tmp_path, seed):
    chance = random.Random(seed)
    top = entry("Host", "unit", *(link(target, kind="entryLink") for target in chance.sample(IDS, 3)))
    result = Result(catalogue(top, *(shared(random_entry(chance, id_)) for id_ in IDS)))
    assert result.codes == []
    assert refgen.check(result.write(tmp_path / "game")).diagnostics == []
