"""Puts a game together from its layers."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from refgen.diagnostics import Diagnostic, Problem, Quote, Related, error, has_errors
from refgen.files.reading import composed
from refgen.loading.entries import documents, units
from refgen.loading.entries import rules as entries
from refgen.loading.entries.reader import Reader, languages_of
from refgen.loading.house_rules import as_house_rules
from refgen.loading.layers import Entries, Layer, merge, read_chain
from refgen.loading.schema import validate
from refgen.loading.translations.catalogues import Translations
from refgen.loading.yaml.nodes import Map, YamlNode, is_blank
from refgen.model import Game, GameEntry, Role, Text
from refgen.text import supplied_headings

_BUILDERS: dict[str, Callable[[Reader, Quote, Map, str], GameEntry]] = {
    "chapters": entries.chapter,
    "terms": entries.term,
    "roles": entries.role,
    "facts": entries.fact,
    "values": entries.value,
    "rules": entries.rule,
    "examples": entries.example,
    "profile_types": units.profile_type,
    "profiles": units.profile,
    "units": units.unit,
    "documents": documents.document,
}
_NAMESPACES = (("roles", "facts", "values"), ("terms", "rules"))


def load_game(folder: Path) -> tuple[Game | None, list[Diagnostic]]:
    """The game, as far as it could be read, and every problem met. None if there is nothing to go on with."""
    problems: list[Diagnostic] = []
    try:
        chain = read_chain(folder, problems)
    except Problem as problem:
        return None, [*problems, problem.diagnostic]
    for layer in chain:
        if layer.header:
            problems += validate("game", layer.header[0], _entry_node(*layer.header))
    top, languages = chain[-1], _languages(chain[-1])
    if not top.header or not languages:
        if not has_errors(problems) and top.header:
            problems.append(error("bad-value", "no language is listed", top.header[0].place, "write `languages: [en]`"))
        return None, problems
    translations = Translations(chain, languages, problems)
    game = _assemble(chain, top.header[0], languages, translations, problems)
    if len(chain) > 1 and (header := chain[0].header):
        # The base is read in this game's languages too, so that what it lost or had instead can be printed.
        both = list(dict.fromkeys((*_languages(chain[0]), *languages)))
        game = as_house_rules(game, _assemble(chain[:1], header[0], both, translations, []), chain, problems)
    return game, problems


def _languages(layer: Layer) -> list[str]:
    return [code for code in languages_of(layer) if re.fullmatch(r"[\w-]{2,40}", code, re.ASCII)]


def _entry_node(at: Quote, node: YamlNode) -> YamlNode:
    return Map(at) if is_blank(node) else node


def _assemble(
    chain: list[Layer], start: Quote, languages: list[str], translations: Translations, problems: list[Diagnostic]
) -> Game:
    top, read = chain[-1], Reader(languages, chain, problems, translations)
    settings = Map(top.settings.at, {key: pair for layer in chain for key, pair in layer.settings.pairs.items()})
    header = {
        "name": read.name(settings, "game", start),
        "about": read.text(settings.get("about"), "game.about"),
        "credit": read.text(settings.get("credit"), "game.credit"),
    }
    merged, damaged = merge(chain, problems), set()
    sections: dict[str, Any] = {section: {} for section in _BUILDERS}
    for section, build in _BUILDERS.items():
        for id_, (at, node) in merged[section].items():
            known, node = len(problems), _entry_node(at, node)
            read.new_id(at)
            problems += validate(section.removesuffix("s"), at, node)
            entry = build(read, at, node if isinstance(node, Map) else Map(at), f"{section}.{id_}")
            if not isinstance(node, Map):
                del problems[known + 1 :]
            if any(found.code not in ("bad-text", "unknown-language") for found in problems[known:]):
                damaged.add((section, id_))
            sections[section][id_] = entry
    problems += _clashes(merged)
    sections["roles"] = sections["roles"] or {"unit": _default_role(start, translations)}
    return Game(
        id=composed(top.folder.resolve().name),
        at=start,
        languages=tuple(languages),
        version=read.word(top.settings, "version"),
        accent=read.word(settings, "accent"),
        **header,  # type: ignore[arg-type]
        **sections,
        texts=tuple(read.texts),
        headings=translations.headings,
        folders=tuple(layer.folder for layer in reversed(chain)),
        damaged=frozenset(damaged),
        unread=frozenset(name for layer in chain for name in layer.unread),
    )


def _default_role(at: Quote, translations: Translations) -> Role:
    own = {code: words["default_role"] for code, words in translations.headings.items() if "default_role" in words}
    names = supplied_headings()["default_role"] | own
    wordings = {code: Quote.of(name) for code, name in names.items()}
    trees = {code: (name,) for code, name in names.items()}
    return Role(id="unit", at=at, name=Text("roles.unit.name", "en", wordings, trees, optional=True))


def _clashes(merged: dict[str, Entries]) -> list[Diagnostic]:
    found = []
    for sections in _NAMESPACES:
        seen: dict[str, tuple[str, Quote]] = {}
        for section in sections:
            for id_, (at, _) in merged[section].items():
                other, first = seen.setdefault(id_, (section, at))
                if other != section:
                    message = f"`{id_}` is defined twice, in `{other}` and in `{section}`"
                    hint = f"rename one: {', '.join(sections)} share their ids"
                    found.append(
                        error("duplicate-id", message, at.place, hint, related=[Related(first.place, "also here")])
                    )
    return found
