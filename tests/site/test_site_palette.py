"""A chapter has the same colour in print and on the site."""

import colorsys
import re

import pytest


def hue(colour):
    return colorsys.rgb_to_hsv(*bytes.fromhex(colour))[0]


@pytest.mark.parametrize("accent", ["", "#3d4a26", "#6b1d1d", "#ffd700"])
def test_each_chapter_has_one_hue_in_print_and_on_the_site(refgen, write_game, tmp_path, accent):
    setting = f", accent: '{accent}'" if accent else ""
    game = write_game(f"game: {{format: 1, name: G, languages: [en]{setting}}}\nrules: {{a: {{name: A, text: B}}}}")
    run = refgen("build", game, "-o", tmp_path / "out", "--only", "sheet", "--to", "html,site")
    assert run.status == 0, run.text
    home = tmp_path / "out" / "game" / "en"
    printed = re.findall(r"\.c\d\.band \{ background: #(\w{6})", (home / "sheet.html").read_text(encoding="utf-8"))
    shown = re.findall(r"\.c\d \{ --solid: #(\w{6})", (home / "site/assets/site.css").read_text(encoding="utf-8"))
    assert len(printed) == 8
    assert [hue(colour) for colour in shown] == pytest.approx([hue(colour) for colour in printed], abs=0.01)
