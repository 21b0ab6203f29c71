"""Reads catalogues: one card for each unit, with what it always has and a list of its options."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from refgen.importers import limits
from refgen.importers.army import Army, ImportedRule, ImportedUnit, StatLine, first_wording, plain_text
from refgen.importers.battlescribe.catalogue_choices import Count, Selection, model_kind, model_lines, unit_of
from refgen.importers.battlescribe.descriptions import contents, options_text
from refgen.importers.battlescribe.library import ENTRIES, GROUPS, Library, Linked
from refgen.importers.battlescribe.parts import DataFile, RawProfile, is_set, language_of, main_cost, number_text
from refgen.importers.battlescribe.profiles import ProfileClassifier
from refgen.importers.cleaning import folded
from refgen.importers.files.trees import TreeNode
from refgen.importers.languages import phrase
from refgen.importers.report import ImportOptions, Summary

# A list of options with more entries than this, such as an armoury, is named on a card and not spelt out.
_LONG_LIST = 12
_LONG_OWN_LIST = 40


def read_catalogues(documents: Sequence[DataFile], options: ImportOptions, summary: Summary) -> Army:
    """Read catalogues and game systems as one army, following the links between them."""
    return _Catalogues(documents, options, summary).army()


class _Catalogues:
    def __init__(self, documents: Sequence[DataFile], options: ImportOptions, summary: Summary):
        # The armies come before what they draw on, in whatever order the files were named.
        self.documents = sorted(documents, key=lambda one: (one.root.tag != "catalogue", is_set(one.root, "library")))
        self.library, self.summary = Library(self.documents, summary), summary
        self.language, self.points = language_of(documents, options), main_cost(documents)
        infos = [Linked(node) for node in self.library.home if node.tag in ("profile", "rule")]
        self.infos = {one.target: self.library.info(one) for one in infos if not self.library.is_hidden(one, ever=True)}
        self.classifier = ProfileClassifier(
            [one for one in self.infos.values() if isinstance(one, RawProfile)], self.language
        )
        self.used: set[TreeNode] = set()
        self.apart: list[Linked] = []
        self.sizes: dict[TreeNode, int] = {}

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
        named = {folded(first_wording(unit.name)) for unit in army.units}
        for one in self.apart:
            if (
                one.target not in self.used
                and folded(library.name(one)) not in named
                and not library.is_hidden(one, ever=True)
            ):
                named.add(folded(library.name(one)))
                self.add(army, one, library.home[one.target] if len(armies) > 1 else None)
        for node, info in self.infos.items():
            found = self.classifier.classify(info) if isinstance(info, RawProfile) else info
            if isinstance(found, StatLine):
                if node not in self.used:
                    army.lines.append(found)
            elif found.name and (found.text or node not in self.used):
                army.rules.append(found)
        unused = sum(node.tag in ENTRIES and node not in self.used for node in library.home)
        self.summary.left_out["entries that are on no card (their rules and stat lines are kept)"] += unused
        return army

    def roots(self, holder: Linked, depth: int) -> Iterator[Linked]:
        """Yield the entries that a catalogue offers at its top level, through any groups."""
        for one in self.library.entries(holder):
            if one.target.tag in ENTRIES:
                yield one
            elif depth < limits.LINK_DEPTH:
                yield from self.roots(one, depth + 1)

    def add(self, army: Army, one: Linked, faction: DataFile | None) -> None:
        """Add an entry's card to the army, if the entry is a unit."""
        used = set(self.used) if folded(one.target.get("type")) == "upgrade" else None
        self.library.begin_unit()
        top = self.selection(one, ())
        top.count = Count()
        cost = _least_cost(top, self.points)
        if top.has_models or top.has_lines or (cost and top.category):
            army.units.append(self.unit(top, cost, faction.name(faction.root) if faction else top.category))
        elif used is not None:
            self.used = used

    def selection(self, one: Linked, above: tuple[TreeNode, ...]) -> Selection:
        """Return an entry with all that it may hold. `above` are the entries that lead to it."""
        library, is_group = self.library, one.target.tag in GROUPS
        kind = "group" if is_group else folded(one.target.get("type"))
        selection = Selection(library.name(one) or phrase("unnamed", self.language), kind, Count(*library.bounds(one)))
        if above and library.is_hidden(one):
            selection.count = replace(selection.count, least=0)
        selection.costs = library.costs(one)
        selection.keywords, selection.category = library.categories(one)
        if above and self.is_named_only(one, selection, above):
            return replace(selection, type="list", keywords=[])
        self.used.add(one.target)
        for info in library.infos(one):
            self.used.add(info.target)
            read = library.info(info)
            found = self.classifier.classify(read) if isinstance(read, RawProfile) else read
            if isinstance(found, StatLine):
                selection.lines.append(found)
            elif found.name:
                selection.rules.append(found)
        entries = library.entries(one)
        selection.children = [self.selection(child, (*above, one.target)) for child in entries]
        if is_group and selection.count.least:
            default = one.target.get("defaultSelectionEntryId", "defaultEntryId")
            chosen = [
                p
                for p, e in zip(selection.children, entries, strict=True)
                if default in (n.get("id") or None for n in e.nodes)
            ]
            if not chosen and len(entries) == 1:
                chosen = selection.children
            _choose_default(selection, chosen)
        return selection

    def is_named_only(self, one: Linked, selection: Selection, above: tuple[TreeNode, ...]) -> bool:
        """Return whether a card only names this entry: it holds itself, is a unit of its own, or is a long list."""
        if one.target in above or len(above) >= limits.LINK_DEPTH:
            return True
        if selection.count.least:
            return False
        if selection.type == "unit" and self.library.entries(one) and self.has_own_models(above[0]):
            self.apart.append(one)
            return True
        is_list = selection.type == "group" or (selection.type == "upgrade" and not any(self.library.infos(one)))
        if not is_list:
            return False
        # Shared lists that a condition hides, such as campaign upgrades, hang on every weapon of every unit.
        longest = 1 if one.link and self.library.may_become(one, hidden=True) else _LONG_LIST
        if not one.link and not any(
            node.tag in ("entryLink", "link") and self.leads_to_group(node) for node in one.target.walk()
        ):
            longest = _LONG_OWN_LIST
        return self.size(one, 0) > longest

    def leads_to_group(self, link: TreeNode) -> bool:
        return bool((found := self.library.follow(link)) and found.target.tag in GROUPS)

    def has_own_models(self, top: TreeNode) -> bool:
        """Return whether an entry is a unit itself, and not only a choice between units."""
        parts = self.library.entries(Linked(top))
        return any(self.library.infos(Linked(top))) or any(part.target.get("type") == "model" for part in parts)

    def size(self, one: Linked, depth: int) -> int:
        """Count the upgrades that an entry or group offers. Models, units and their gear do not count."""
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

    def unit(self, top: Selection, cost: Decimal, group: str) -> ImportedUnit:
        kind, always = model_kind(top), _base_selections(top)
        models = {selection: line for selection, line in model_lines(top, kind).items() if selection in always}
        counts: dict[StatLine, Count] = {}
        for selection, line in models.items():
            counts[line] = counts[line] + always[selection] if line in counts else always[selection]
        for selection, count in always.items():
            if selection.type == "upgrade" and selection is not top:
                counts |= {line: count for line in selection.lines if line.kind == kind and line not in counts}
        unit = unit_of(top, counts, kind, list(always))
        unit.points, unit.group = plain_text(number_text(cost) if cost else ""), plain_text(group)
        unit.rules = list(dict.fromkeys(rule for selection in always for rule in selection.rules))
        others = {
            name: _least_cost(top, name)
            for name in sorted({n for selection in always for n in selection.costs} - {self.points})
        }
        parts = [contents(top, always, self.points, self.language)]
        parts += [", ".join(f"{number_text(value)} {name}" for name, value in others.items() if value)]
        unit.text = plain_text(" · ".join(filter(None, parts)))
        if listed := options_text(top, always, self.points, self.language):
            unit.rules.append(
                ImportedRule(plain_text(phrase("options", self.language)), plain_text(listed), inline=True)
            )
        return unit


def _choose_default(group: Selection, default: list[Selection]) -> None:
    """Choose a group's default entry as often as the group needs beyond its entries' own minimums."""
    lacking = group.count.least - sum(child.count.least for child in group.children)
    if default and lacking > 0 and (selection := default[0]).type not in ("group", "list"):
        most = min((end for end in (selection.count.most, group.count.most) if end), default=None)
        selection.count = Count(min(selection.count.least + lacking, most or group.count.least), most)
        selection.is_default = len(group.children) > 1


def _base_selections(top: Selection) -> dict[Selection, Count]:
    """Return what the unit has before any choice is made, and how many of each.

    If that includes no model, its first model is added.
    """
    found = {top: Count()}

    def visit(parent: Selection) -> None:
        for child in parent.children:
            if child.type == "group" or (child.count.least and child.type != "list"):
                found[child] = child.count
                visit(child)

    visit(top)
    if not any(selection.type == "model" or (selection.lines and selection.type != "unit") for selection in found):
        offered = (
            child for selection in list(found) for child in selection.children if child.type in ("model", "unit")
        )
        if (model := next(offered, None)) and not (top.lines and model.count.most == 1):
            found[model] = model.count
            visit(model)
    return found


def _least_cost(selection: Selection, name: str) -> Decimal:
    """Return an entry's cost with the fewest models, and the default or cheapest of each choice that it must make."""
    prices = [(child, _least_cost(child, name)) for child in selection.children]
    total = selection.costs.get(name, Decimal())
    for child, price in prices:
        times = 1 if child.type == "group" else child.count.least
        total += price * times
    if selection.type == "group":
        lacking = selection.count.least - sum(child.count.least for child in selection.children)
        total += max(0, lacking) * min((price for _, price in prices), default=Decimal())
    return total
