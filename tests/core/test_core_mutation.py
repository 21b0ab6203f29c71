import random
import shutil

import pytest
from core_support import ROOT, tool

from refgen import check
from refgen.expressions import plain
from refgen.pipeline.checking import check_one
from refgen.pipeline.games import games_at
from refgen.pipeline.headroom import headroom

mutate = tool("mutate")


@pytest.mark.parametrize("folder", games_at(ROOT / "content"), ids=lambda folder: folder.name)
def test_check_catches_a_changed_number_in_a_bundled_game(folder):
    with headroom():
        program, report = check_one(folder)
        assert report.ok
        every = list(mutate.mutants(program.game))
        chosen = random.Random(1).sample(every, min(len(every), 40))
        survivors = [f"{one.place}: {one.description}" for one in chosen if not mutate.is_caught(program, one)]
    assert len(survivors) <= len(chosen) * (1 - mutate.WANTED), survivors


def test_a_change_in_memory_is_judged_as_one_in_the_file(sample, tmp_path):
    folder = shutil.copytree(sample, tmp_path / "game")
    program, verdicts = check_one(folder)[0], set()
    for mutant in (one for one in mutate.mutants(program.game) if one.field == "value"):
        place, path = mutant.place, folder / mutant.place.source.name.rpartition("/")[2]
        lines = list(place.source.lines)
        line, start = lines[place.line - 1], place.column - 1
        lines[place.line - 1] = line[:start] + plain(mutant.changed) + line[start + place.width :]
        path.write_text("\n".join(lines), encoding="utf-8")
        verdicts.add((mutate.is_caught(program, mutant), not check(folder).ok))
        path.write_text(place.source.text, encoding="utf-8")
    assert verdicts == {(True, True), (False, False)}
