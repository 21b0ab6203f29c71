"""Reads the small parts that entries are made of. Tolerant: the schema has already reported a wrong shape."""

from __future__ import annotations

import re
from collections.abc import Sequence

from refgen.diagnostics import Diagnostic, Problem, Quote, error, suggest
from refgen.expressions import TRUTHS, Key, id_fault, normalise, parse, parse_key, parse_literal
from refgen.expressions.syntax import Broken, Call, Name, Node, Span
from refgen.loading.house_rules import passing_names, unlinked
from refgen.loading.layers import Layer
from refgen.loading.translations.catalogues import Translations
from refgen.loading.yaml.nodes import Map, Seq, YamlNode, is_blank
from refgen.model import Choices, Held, StatValue, Text
from refgen.text import Placeholder, Rich, parse_text
from refgen.text.parser import Mode


def languages_of(layer: Layer) -> list[str]:
    return list(dict.fromkeys(item.text for item in layer.settings.each("languages") if isinstance(item, Quote)))


class Reader:
    def __init__(
        self,
        languages: Sequence[str],
        chain: Sequence[Layer],
        problems: list[Diagnostic],
        translations: Translations | None = None,
    ):
        self.languages = languages
        self.problems = problems
        self.texts: list[Text] = []
        self.layers = {source: layer for layer in chain for source in layer.sources}
        self._languages = {layer: languages_of(layer) or languages for layer in chain}
        self._chain, self._translations = chain, translations
        self._passing = passing_names(chain) if len(chain) > 2 else {}
        self._names: dict[Map, Text] = {}

    def report(self, code: str, message: str, at: Quote, *hints: str) -> None:
        self.problems.append(error(code, message, at.place, *hints))

    def new_id(self, at: Quote) -> str:
        id_ = normalise(at.text)
        if fault := id_fault(id_):
            guess = "".join(c if c.isalnum() else "_" for c in id_[:60])
            guess = next((g for g in (guess, f"{guess}_", f"n{guess}") if not id_fault(g)), "my_id")
            self.report("bad-id", f"`{at.text[:60]}` cannot be an id: {fault}", at, f"rename it, say to `{guess}`")
        return id_

    def reference(self, node: YamlNode | None) -> Quote | None:
        if not isinstance(node, Quote):
            return None
        return Quote(normalise(node.text), node.source, node.line, node.column, node.style)

    def references(self, entry: Map, key: str) -> tuple[Quote, ...]:
        return tuple(filter(None, map(self.reference, entry.each(key))))

    def word(self, entry: Map, key: str) -> str:
        found = entry.scalar(key)
        return found.text if found else ""

    def flag(self, entry: Map, key: str) -> bool:
        word = self.word(entry, key).lower()
        return word == "true" or TRUTHS.get(word, False)

    def expression(self, node: YamlNode) -> Node:
        if not isinstance(node, Quote):
            return Broken(Span(node.at, 0, 0))
        try:
            return parse(node)
        except Problem as problem:
            self.problems.append(problem.diagnostic)
            return Broken(Span(node, 0, len(node.text)))

    def optional(self, entry: Map, key: str) -> Node | None:
        node = entry.get(key)
        return self.expression(node) if node else None

    def key(self, at: Quote) -> Key | None:
        try:
            return parse_key(at)
        except Problem as problem:
            self.problems.append(problem.diagnostic)
            return None

    def held(self, node: YamlNode | None) -> Held | None:
        if not isinstance(node, Quote):
            return None
        hint = "write a special rule's id, such as `warded` or `warded(2)`; for a rule in words, `{name: …, text: …}`"
        try:
            tree = parse(node)
        except Problem as problem:
            found = problem.diagnostic
            self.problems.append(error(found.code, found.message, found.place, *found.hints, hint))
            return None
        if isinstance(tree, Name):
            return Held(node, tree.id)
        if isinstance(tree, Call) and len(tree.arguments) == 1:
            return Held(node, tree.name, tree.arguments[0])
        self.report("bad-value", f"`{node.text}` does not name a rule", node, hint)
        return None

    def text(self, node: YamlNode | None, key: str, mode: Mode = "block", optional: bool = False) -> Text | None:
        """`key` is the text's path in the game, by which PO files and the lock file know it."""
        if node is None or isinstance(node, Seq):
            return None
        given = self._given(node)
        return self._text(key, given, mode, optional) if given else None

    def _text(self, key: str, given: dict[str, Quote], mode: Mode, optional: bool, tree: Rich = ()) -> Text:
        """`given` begins with the wording that the others were translated from. `tree` stands in for its tree."""
        first, original = next(iter(given.items()))
        language = next((code for code in (first, *self.languages) if code in given and code in self.languages), first)
        wordings = {code: quote for code, quote in given.items() if code == language or code in self.languages}
        stale, home = set(), self.layers.get(original.source)
        if self._translations and home:
            for code, quote in wordings.items():
                if code != first and self._translations.is_stale(home, key, code, original.text, quote.text):
                    stale.add(code)
            sources = dict.fromkeys((wordings[language].text, original.text))
            for code in (code for code in self._translations.languages if code not in wordings):
                found, is_stale = self._translations.find(key, code, sources, home, self._chain[-1])
                if found and found.text.strip():
                    wordings[code] = found
                    stale |= {code} if is_stale else set()
        trees = {language: tree} if tree else {}
        for code in (code for code in wordings if code not in trees):
            trees[code], problems = parse_text(wordings[code], mode)
            self.problems += problems
            if self._passing:
                trees[code] = unlinked(trees[code], self._passing, code)
        text = Text(key, language, wordings, trees, optional, frozenset(stale))
        self.texts.append(text)
        return text

    def _listed(self, at: Quote) -> Sequence[str]:
        """The languages of the game in which `at` was written."""
        layer = self.layers.get(at.source)
        return self._languages[layer] if layer else self.languages

    def _given(self, node: Quote | Map) -> dict[str, Quote]:
        """The wordings in the YAML, in the order of their game's languages."""
        if isinstance(node, Quote):
            return {self._listed(node)[0]: node} if node.text.strip() else {}
        listed = self._listed(node.at)
        for code, _ in node:
            if code.text not in listed:
                more = "to print another language, add it to `languages` in game.yaml"
                if not re.fullmatch(r"[A-Za-z]{2,3}([-_]\w+)*", code.text):
                    more = "if this is all one text, put quotes round it: it holds `: `"
                message = f"`{code.text}` is not one of the game's languages"
                self.report("unknown-language", message, code, suggest(code.text, listed, "languages"), more)
        given = {code.text: quote for code, quote in node if isinstance(quote, Quote) and quote.text.strip()}
        return {code: given[code] for code in (*listed, *given) if code in given}

    def name(self, entry: Map, key: str, at: Quote) -> Text:
        name = self.text(entry.get("name"), f"{key}.name", "inline") or self.named_after(at, f"{key}.name")
        self._names[entry] = name
        return name

    def named_after(self, at: Quote, key: str) -> Text:
        """A PO file may translate the id of a choice or a stat; that of a nameless value is seldom printed."""
        language, tree = self._listed(at)[0], (at.text.replace("_", " "),)
        if at.text.strip() and (".choices." in key or ".stats." in key):
            return self._text(key, {language: at}, "inline", True, tree)
        return Text(key, language, {language: at}, {language: tree}, optional=True)

    def reading(self, entry: Map) -> dict[str, str]:
        """Of the name that was last read from `entry`."""
        node, name = entry.get("reading"), self._names.get(entry)
        given = self._given(node) if isinstance(node, Quote | Map) else {}
        readings = {code: quote.text for code, quote in given.items() if code in self.languages}
        if self._translations and name and (home := self.layers.get(name.source.source)):
            key = name.key.removesuffix("name") + "reading"
            for code in (code for code in self._translations.languages if code not in readings):
                found, is_stale = self._translations.find(key, code, [name.source.text], home, self._chain[-1])
                readings |= {code: found.text} if found and not is_stale else {}
        return readings

    def choices(self, entry: Map, key: str) -> Choices:
        node, found = entry.get("choices"), dict[str, Text]()
        pairs = list(node) if isinstance(node, Map) else [(at, None) for at in entry.each("choices")]
        for at, name in pairs:
            if isinstance(at, Quote):
                if (id_ := self.new_id(at)) in found:
                    self.report("duplicate-id", f"`{id_}` is listed twice", at, "delete one")
                path = f"{key}.choices.{id_}"
                found[id_] = self.text(name, path, "inline") or self.named_after(at, path)
        return found

    def stats(self, stats: Map, key: str) -> dict[str, StatValue]:
        found = {}
        for at, node in stats:
            if not is_blank(node) and (stat := self.stat(at, node, f"{key}.{at.text}")):
                found[normalise(at.text)] = stat
        return found

    def stat(self, at: Quote, node: YamlNode, key: str) -> StatValue | None:
        if isinstance(node, Quote) and (literal := parse_literal(node)):
            language = self.languages[0]
            return StatValue(at, Text(key, language, {language: node}, {language: (node.text,)}, True), literal)
        text = self.text(node, key, "stat", optional=True)
        if not text:
            return None
        first, *rest = text.tree(text.language) or ("",)
        formula = first.expression if isinstance(first, Placeholder) and not rest else None
        return StatValue(at, text, formula or (parse_literal(text.source) if isinstance(node, Map) else None))
