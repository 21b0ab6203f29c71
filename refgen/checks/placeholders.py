"""Placeholders that cannot be worked out where they print."""

from __future__ import annotations

from refgen.analysis import Program
from refgen.checks.examples import ExampleResult
from refgen.diagnostics import Diagnostic
from refgen.engine import Question, unit_situation
from refgen.model import Text
from refgen.text import Link, Placeholder, walk
from refgen.wording import Wording


def check_placeholders(program: Program, examples: list[ExampleResult]) -> list[Diagnostic]:
    game, problems = program.game, list[Diagnostic]()
    results = {result.example.id: result for result in examples}
    texts = [text for text in game.texts if _is_filled(text)]
    stats = {stat.text for profile in program.all_profiles for stat in profile.stats.values()}.intersection(texts)
    if not texts:
        return []
    for language in game.languages:
        wording = Wording(program, language)
        for text in (text for text in texts if language in text.trees or language == game.languages[0]):
            section, id_ = text.owner
            if section == "examples":
                if id_ in results and results[id_].status in ("passed", "disputed"):
                    wording.fill(text, [Question(program, results[id_].situation)])
            elif text not in stats:
                wording.fill(text, wording.unit_text_questions(game.units[id_]) if section == "units" else None)
        if stats:
            for unit in game.units.values():
                for profile, _ in (line for holder in unit.with_options for line in game.profiles_of(holder)):
                    for stat in (stat for stat in profile.stats.values() if stat.text in stats):
                        wording.fill(stat.text, wording.questions(unit_situation(program, unit, profile)))
        problems += wording.problems
    return problems


def _is_filled(text: Text) -> bool:
    marked = any("{" in quote.text or "[[" in quote.text for quote in text.wordings.values())
    return marked and any(isinstance(piece, Placeholder | Link) for tree in text.trees.values() for piece in walk(tree))
