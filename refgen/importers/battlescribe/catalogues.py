"""Catalogues: one card for each unit, with what it always has and a list of its options."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from refgen.importers import limits
from refgen.importers.army import Army, Line, Rule, Unit, first, words
from refgen.importers.battlescribe.library import ENTRIES, GROUPS, Library, Linked
from refgen.importers.battlescribe.options import contents, options_text
from refgen.importers.battlescribe.parts import Document, Profile, figure, is_set, language_of, main_cost
from refgen.importers.battlescribe.profiles import Sorter
from refgen.importers.battlescribe.selections import Count, Pick, model_counts, model_kind, unit_of
from refgen.importers.cleaning import folded
from refgen.importers.files.trees import Node
from refgen.importers.languages import phrase
from refgen.importers.report import Options, Summary

# A list of options with more entries than this, such as an armoury, is named on a card and not spelt out.
_LONG_LIST = 12
_LONG_OWN_LIST = 40


def read_catalogues(documents: Sequence[Document], options: Options, summary: Summary) -> Army:
    return _Catalogues(documents, options, summary).army()


class _Catalogues:
    def __init__(self, documents: Sequence[Document], options: Options, summary: Summary):
        # The armies come before what they draw on, in whatever order the files were named.
        self.documents = sorted(documents, key=lambda one: (one.root.tag != "catalogue", is_set(one.root, "library")))
        self.library, self.summary = Library(self.documents, summary), summary
        self.language, self.points = language_of(documents, options), main_cost(documents)
        infos = [Linked(node) for node in self.library.home if node.tag in ("profile", "rule")]
        self.infos = {one.target: self.library.info(one) for one in infos if not self.library.is_hidden(one, ever=True)}
        self.sorter = Sorter([one for one in self.infos.values() if isinstance(one, Profile)], self.language)
        self.used: set[Node] = set()
        self.apart: list[Linked] = []
        self.sizes: dict[Node, int] = {}

    def army(self) -> Army:
        main, library = self.documents[0], self.library
        systems = [one.name(one.root) for one in self.documents if one.root.tag != "catalogue" and one is not main]
        authors = dict.fromkeys(one.label(one.root.get("authorName")) for one in self.documents)
        armies = [one for one in self.documents if one.root.tag == "catalogue" and not is_set(one.root, "library")]
        name = systems[0] if systems and len(armies) > 1 else main.name(main.root)
        army = Army(name, ", ".join(one for one in systems if one != name), "; ".join(filter(None, authors)))
        roots = [(document, one) for document in self.documents for one in self.roots(Linked(document.root), 0)]
        for document, one in roots:
            self.add(army, one, document if len(armies) > 1 else None)
        # A library has no units of its own to choose, and a unit may also be reached only as another's option.
        for document in armies or self.documents:
            shared = document.root.within("sharedSelectionEntries", "sharedEntries")
            self.apart += [
                Linked(node) for node in shared if node.get("type") in ("unit", "model") and node not in self.used
            ]
        named = {folded(first(unit.name)) for unit in army.units}
        for one in self.apart:
            if (
                one.target not in self.used
                and folded(library.name(one)) not in named
                and not library.is_hidden(one, ever=True)
            ):
                named.add(folded(library.name(one)))
                self.add(army, one, library.home[one.target] if len(armies) > 1 else None)
        for node, info in self.infos.items():
            found = self.sorter.sort(info) if isinstance(info, Profile) else info
            if isinstance(found, Line):
                army.lines += [] if node in self.used else [found]
            elif found.name and (found.text or node not in self.used):
                army.rules.append(found)
        unused = sum(node.tag in ENTRIES and node not in self.used for node in library.home)
        self.summary.left_out["entries that are on no card (their rules and stat lines are kept)"] += unused
        return army

    def roots(self, holder: Linked, depth: int) -> Iterator[Linked]:
        for one in self.library.entries(holder):
            if one.target.tag in ENTRIES:
                yield one
            elif depth < limits.LINK_DEPTH:
                yield from self.roots(one, depth + 1)

    def add(self, army: Army, one: Linked, faction: Document | None) -> None:
        used = set(self.used) if folded(one.target.get("type")) == "upgrade" else None
        self.library.begin_unit()
        top = self.pick(one, ())
        top.count = Count()
        cost = _least_cost(top, self.points)
        if top.has_models or top.has_lines or (cost and top.category):
            army.units.append(self.unit(top, cost, faction.name(faction.root) if faction else top.category))
        elif used is not None:
            self.used = used

    def pick(self, one: Linked, above: tuple[Node, ...]) -> Pick:
        library, is_group = self.library, one.target.tag in GROUPS
        kind = "group" if is_group else folded(one.target.get("type"))
        pick = Pick(library.name(one) or phrase("unnamed", self.language), kind, Count(*library.bounds(one)))
        if above and library.is_hidden(one):
            pick.count = replace(pick.count, least=0)
        pick.costs = library.costs(one)
        pick.keywords, pick.category = library.categories(one)
        if above and self.is_named_only(one, pick, above):
            return replace(pick, type="list", keywords=[])
        self.used.add(one.target)
        for info in library.infos(one):
            self.used.add(info.target)
            read = library.info(info)
            found = self.sorter.sort(read) if isinstance(read, Profile) else read
            if isinstance(found, Line):
                pick.lines.append(found)
            elif found.name:
                pick.rules.append(found)
        entries = library.entries(one)
        pick.children = [self.pick(child, (*above, one.target)) for child in entries]
        if is_group and pick.count.least:
            default = one.target.get("defaultSelectionEntryId", "defaultEntryId")
            chosen = [
                p
                for p, e in zip(pick.children, entries, strict=True)
                if default in (n.get("id") or None for n in e.nodes)
            ]
            _fill(pick, chosen or (pick.children if len(entries) == 1 else []))
        return pick

    def is_named_only(self, one: Linked, pick: Pick, above: tuple[Node, ...]) -> bool:
        if one.target in above or len(above) >= limits.LINK_DEPTH:
            return True
        if pick.count.least:
            return False
        if pick.type == "unit" and self.library.entries(one) and self.has_own_models(above[0]):
            self.apart.append(one)
            return True
        is_list = pick.type == "group" or (pick.type == "upgrade" and not any(self.library.infos(one)))
        if not is_list:
            return False
        # Shared lists that a condition hides, such as campaign upgrades, hang on every weapon of every unit.
        longest = 1 if one.link and self.library.may_become(one, hidden=True) else _LONG_LIST
        if not one.link and not any(
            node.tag in ("entryLink", "link") and self.leads_to_group(node) for node in one.target.walk()
        ):
            longest = _LONG_OWN_LIST
        return self.size(one, 0) > longest

    def leads_to_group(self, link: Node) -> bool:
        return bool((found := self.library.follow(link)) and found.target.tag in GROUPS)

    def has_own_models(self, top: Node) -> bool:
        """False for an entry that is only a choice between units."""
        parts = self.library.entries(Linked(top))
        return any(self.library.infos(Linked(top))) or any(part.target.get("type") == "model" for part in parts)

    def size(self, one: Linked, depth: int) -> int:
        """How many upgrades an entry or group offers. Models and units count for nothing, and nor does their gear."""
        if one.target not in self.sizes:
            self.sizes[one.target] = 0
            if depth < limits.LINK_DEPTH and one.target.get("type") not in ("unit", "model"):
                parts = self.library.entries(Linked(one.target))
                inner = [
                    part
                    for part in parts
                    if not (depth and part.link and part.target.tag in GROUPS and one.target.tag in ENTRIES)
                ]
                self.sizes[one.target] = min(10**6, max(1, sum(self.size(part, depth + 1) for part in inner)))
        return self.sizes[one.target]

    def unit(self, top: Pick, cost: Decimal, group: str) -> Unit:
        kind, always = model_kind(top), _always(top)
        models = {pick: line for pick, line in model_counts(top, kind).items() if pick in always}
        counts: dict[Line, Count] = {}
        for pick, line in models.items():
            counts[line] = counts[line] + always[pick] if line in counts else always[pick]
        for pick, count in always.items():
            if pick.type == "upgrade" and pick is not top:
                counts |= {line: count for line in pick.lines if line.kind == kind and line not in counts}
        unit = unit_of(top, counts, kind, list(always))
        unit.points, unit.group = words(figure(cost) if cost else ""), words(group)
        unit.rules = list(dict.fromkeys(rule for pick in always for rule in pick.rules))
        others = {
            name: _least_cost(top, name) for name in sorted({n for pick in always for n in pick.costs} - {self.points})
        }
        parts = [contents(top, always, self.points, self.language)]
        parts += [", ".join(f"{figure(value)} {name}" for name, value in others.items() if value)]
        unit.text = words(" · ".join(filter(None, parts)))
        if listed := options_text(top, always, self.points, self.language):
            unit.rules.append(Rule(words(phrase("options", self.language)), words(listed), inline=True))
        return unit


def _fill(group: Pick, default: list[Pick]) -> None:
    """A group that needs more than its entries' own minimums takes the rest from its default entry."""
    lacking = group.count.least - sum(child.count.least for child in group.children)
    if default and lacking > 0 and (pick := default[0]).type not in ("group", "list"):
        most = min((end for end in (pick.count.most, group.count.most) if end), default=None)
        pick.count = Count(min(pick.count.least + lacking, most or group.count.least), most)
        pick.is_default = len(group.children) > 1


def _always(top: Pick) -> dict[Pick, Count]:
    """What the unit has before any choice is made, and how many of each. If that is no model, its first model too."""
    found = {top: Count()}

    def visit(parent: Pick) -> None:
        for child in parent.children:
            if child.type == "group" or (child.count.least and child.type != "list"):
                found[child] = child.count
                visit(child)

    visit(top)
    if not any(pick.type == "model" or (pick.lines and pick.type != "unit") for pick in found):
        offered = (child for pick in list(found) for child in pick.children if child.type in ("model", "unit"))
        if (model := next(offered, None)) and not (top.lines and model.count.most == 1):
            found[model] = model.count
            visit(model)
    return found


def _least_cost(pick: Pick, name: str) -> Decimal:
    """What one of these costs with the fewest models and the default or cheapest of each choice that it must make."""
    prices = [(child, _least_cost(child, name)) for child in pick.children]
    total = pick.costs.get(name, Decimal()) + sum(
        price * (1 if c.type == "group" else c.count.least) for c, price in prices
    )
    lacking = pick.count.least - sum(child.count.least for child in pick.children) if pick.type == "group" else 0
    return total + max(0, lacking) * min((price for _, price in prices), default=Decimal())
