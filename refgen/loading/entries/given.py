"""Reads `given`, from an example or from a command line's NAME=VALUE."""

from __future__ import annotations

import re
from collections.abc import Mapping

from refgen.diagnostics import Diagnostic, Problem, Quote, Source
from refgen.files.reading import composed
from refgen.loading.entries.reader import GameContext, Reader
from refgen.loading.schema import validate
from refgen.loading.yaml.nodes import Map, Seq, YamlNode, is_blank
from refgen.loading.yaml.reader import read_yaml
from refgen.model import Game, Given, Loadout


def given(read: Reader, entry: Map, key: str) -> Given:
    """Read the `given` of an example or a grid."""
    pairs = [(read.reference(at) or at, node) for at, node in entry.map("given")]
    return tuple((at, setting(read, node, f"{key}.given.{at.text}")) for at, node in pairs)


def setting(read: Reader, node: YamlNode, key: str) -> Quote | Loadout:
    """Read what one name is set to: a single value, or a role's rules and stats."""
    if isinstance(node, Quote):
        return node
    listed = node.items if isinstance(node, Seq) else node.each("rules")
    rules = tuple(filter(None, map(read.held, listed)))
    if isinstance(node, Seq):
        return Loadout(rules)
    stats = read.stats(node.map("stats"), f"{key}.stats")
    return Loadout(rules, stats, read.reference(node.get("use")), read.references(node, "options"))


def read_given(game: Game, settings: Mapping[str, str], problems: list[Diagnostic]) -> Given:
    """Read a command line's settings. Each value is written as it would be in an example's `given`."""
    context, found = GameContext(game.languages), []
    for name, typed in settings.items():
        name, typed = composed(name.strip()), composed(typed.strip())
        source = Source("(command line)", f"{name}={typed}")
        at, node = Quote(name, source), Quote(typed, source, 1, len(name) + 2)
        parsed: YamlNode = node
        if typed.startswith(("[", "{")):
            spaced = re.sub(r"(?<=\w):(?=[^\s])", ": ", typed)  # spaces are awkward in a shell
            try:
                parsed = next(iter(read_yaml(Source("(command line)", spaced), problems)), node)
            except Problem as problem:
                problems.append(problem.diagnostic)
                continue
        if not is_blank(parsed):
            problems += validate("loadout", at, parsed)
        read = Reader(context)
        found.append((read.reference(at) or at, setting(read, parsed, f"given.{name}")))
        problems += read.problems
    return tuple(found)
