"""Finds imported rules among those of the game that they join."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from refgen.analysis import Program
from refgen.diagnostics import Diagnostic, Problem, Quote, has_errors
from refgen.engine import Missing, Question, Skipped, situation_of
from refgen.expressions import normalise, parse, parse_literal
from refgen.expressions.syntax import Call, argument_of
from refgen.importers.army import ImportedRule, first_wording, unmarked
from refgen.importers.cleaning import folded
from refgen.importers.duplicates import is_placeholder
from refgen.model import Held, Loadout, Named, Param, Rule, Text
from refgen.text import flatten

_ASIDE = re.compile(r"(.+?)\s*[(\[]([^()\[\]]*)[)\]]")
_FIGURE = re.compile(r"(.+?)[\s:]*([-+]?(?:\d*[dDдДкК])?\d+(?:[-+]\d+)?\+?)")
_UNSTATED = re.compile(r"[(\[] ?[*?] ?[)\]]$")
_EDITORIAL = re.compile(r"faq\w*|errata\w*|(?:p|pg|page|стр) ?\d+|[a-z]{2,4} \d{2,3}|")


@dataclass(frozen=True)
class Match:
    """One of the game's rules or terms that an imported rule stands for.

    `held` is how a unit holds the rule, if it can. `aside` is what the imported name says beyond that. A rule whose
    parameter the import does not give, as in `Ward (*)`, cannot be held; it is then the `pattern` of a rule that only
    prints.
    """

    id: str
    held: str = ""
    aside: str = ""
    pattern: Rule | None = None


def wordings(text: Text | None) -> list[str]:
    """Return the plain words of a text in each of its languages."""
    return [flatten(tree) for tree in text.trees.values()] if text else []


class TargetGame:
    """The existing game that an import adds to.

    `imported` names its files that earlier imports wrote, and `replaced` those that this import will replace.
    """

    def __init__(self, program: Program, imported: Collection[str] = (), replaced: Collection[str] = ()):
        self.program, self.game = program, program.game
        self._imported, self._replaced = imported, replaced
        self._by_name: dict[str, list[Named]] = defaultdict(list)
        self._fits: dict[frozenset[str], bool] = {}
        special = sorted(self.entries("rules").values(), key=lambda rule: not getattr(rule, "special", False))
        for entry in (*special, *self.entries("terms").values()):
            for name in dict.fromkeys(map(folded, (*wordings(entry.name), entry.id))):
                if name:
                    self._by_name[name].append(entry)

    def entries(self, section: str) -> dict[str, Named]:
        """Return a section's entries, without those in files that this import will replace."""
        every: dict[str, Named] = getattr(self.game, section)
        return {id_: entry for id_, entry in every.items() if entry.at.source.name not in self._replaced}

    def match(self, rule: ImportedRule) -> Match | None:
        """Find the game's rule or term with this rule's name, trying it again without each trailing `(…)` or number."""
        for _, typed in rule.name:
            name, asides = normalise(typed), list[str]()
            while True:
                if not _UNSTATED.search(name):
                    for entry in self._by_name.get(folded(name), ()):
                        if self._stands_for(entry, rule, not asides) and (found := self._match(entry, asides, rule)):
                            return found
                if len(name) >= 200:
                    break
                split = _ASIDE.fullmatch(name) or _FIGURE.fullmatch(name)
                if not split or len(asides) > 2:
                    break
                name, asides = split[1], [split[2].strip(), *asides]
        return None

    def _stands_for(self, entry: Named, rule: ImportedRule, exact: bool) -> bool:
        """Return whether the game's entry can print in place of its imported namesake.

        An author's rule can. One from an earlier import can only if both say the same.
        """
        texts = wordings(getattr(entry, "text", None)) + wordings(getattr(entry, "short", None))
        if entry.at.source.name in self._imported:
            same = folded(unmarked(first_wording(rule.text))) in map(folded, texts)
            return exact and (same or is_placeholder(rule.text))
        return bool(texts) or is_placeholder(rule.text)

    def _match(self, entry: Named, asides: list[str], rule: ImportedRule) -> Match | None:
        asides = [aside for aside in asides if not _EDITORIAL.fullmatch(folded(aside)) or aside in ("*", "?")]
        if isinstance(entry, Rule) and entry.special:
            if entry.param:
                for aside in asides:
                    arguments = self._arguments(entry, aside)
                    if arguments and self.fits([held := f"{entry.id}({arguments})"]):
                        return Match(entry.id, held, ", ".join(other for other in asides if other != aside))
            if not (entry.param and asides) and self.fits([entry.id]):
                return Match(entry.id, entry.id, ", ".join(asides))
            if entry.param and unfilled(entry, entry.name) and unfilled(entry, entry.short or entry.text):
                return Match(entry.id, "", ", ".join(asides), entry)
        return Match(entry.id, "", ", ".join(asides)) if is_placeholder(rule.text) else None

    def _arguments(self, rule: Rule, aside: str) -> str:
        """Return what an imported name has in its brackets as the rule's arguments; nothing if it does not fit."""
        typed = aside.split(",") if len(rule.params) > 1 else [aside]
        found = [self._argument(param, one.strip()) for param, one in zip(rule.params, typed, strict=False)]
        return ", ".join(found) if all(found) and len(found) == len(typed) else ""

    def _argument(self, param: Param, typed: str) -> str:
        choices = self.program.special_rules if param.type == "rule" else param.choices
        for id_, name in choices.items():
            if folded(typed) in map(folded, (id_, *wordings(name))):
                return id_
        return typed.strip("+") if not choices and parse_literal(Quote.of(typed)) else ""

    def fits(self, held: Iterable[str]) -> bool:
        """Return whether one unit can hold all these rules: each argument is valid, and no two conflict."""
        key = frozenset(held)
        if key not in self._fits:
            problems: list[Diagnostic] = []
            try:
                rules = tuple(map(_held, sorted(key)))
                given = ((Quote.of(self.game.first_role), Loadout(rules)),)
                situation, problems = situation_of(self.program, given)
                if not has_errors(problems):
                    holdings = Question(self.program, situation).holdings
                    for one in holdings.state.values():
                        holdings.arguments(list(one.values()))
            except (Missing, Skipped):
                pass
            except Problem as problem:
                problems.append(problem.diagnostic)
            self._fits[key] = not has_errors(problems)
        return self._fits[key]


def unfilled(rule: Rule, text: Text | None) -> dict[str, str]:
    """Return a rule's text with X for its parameter, by language; nothing if it computes with the parameter."""
    if not text:
        return {}
    name = f"(?:{'|'.join(re.escape(param.id) for param in rule.params) or '(?!)'})"
    typed = {code: re.sub(rf"\{{\s*{name}\s*\}}", "X", one.text.strip()) for code, one in text.wordings.items()}
    typed = {
        code: re.sub(rf"\{{\s*{name}\s*\|(?:[^{{}}]*\|)?([^{{}}|]*)\}}", r"X \1", one) for code, one in typed.items()
    }
    return {} if any(re.search(rf"\{{[^{{}}]*\b{name}\b", one) for one in typed.values()) else typed


def _held(typed: str) -> Held:
    quote = Quote.of(typed)
    tree = parse(quote)
    return Held(quote, tree.name, argument_of(tree)) if isinstance(tree, Call) else Held(quote, typed)
