"""Reads a roster: one card for each unit, as it was chosen."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from refgen.importers import limits
from refgen.importers.army import Army, ImportedRule, ImportedUnit, StatLine, first_wording, plain_text
from refgen.importers.battlescribe.parts import DataFile, is_set, keyword, language_of, main_cost, number, number_text
from refgen.importers.battlescribe.profiles import ProfileClassifier, likeness
from refgen.importers.battlescribe.selections import Count, Selection, is_shown, model_kind, model_lines, unit_of
from refgen.importers.cleaning import folded
from refgen.importers.files.trees import TreeNode
from refgen.importers.languages import phrase
from refgen.importers.report import ImportOptions, Summary, over_limit, whole_file


def read_roster(document: DataFile, options: ImportOptions, summary: Summary) -> Army:
    return _Roster(document, options, summary).army()


class _Roster:
    def __init__(self, document: DataFile, options: ImportOptions, summary: Summary):
        self.document, self.summary = document, summary
        self.language = language_of([document], options)
        nodes = list(document.root.walk())
        if sum(node.tag in ("force", "selection", "profile", "rule") for node in nodes) > limits.ROSTER_PARTS:
            raise over_limit(
                "this roster", limits.ROSTER_PARTS, "selections, profiles and rules", whole_file(document.file)
            )
        self.books = {node.get("id"): document.name(node) for node in nodes if node.tag == "publication"}
        self.profiles = {node: document.profile(node, {}) for node in nodes if node.tag == "profile"}
        self.classifier = ProfileClassifier(self.profiles.values(), self.language)
        self.points = main_cost([document])

    def army(self) -> Army:
        document, root = self.document, self.document.root
        about = [document.label(root.get("gameSystemName"))]
        about += [", ".join(f"{number_text(value)} {name}" for name, value in document.costs(root).items() if value)]
        notes = document.prose(root, "customNotes")
        army = Army(document.name(root), "\n".join(filter(None, [" · ".join(filter(None, about)), notes])))
        holders = list(self.holders(root, ""))
        several = len({faction for _, faction in holders if faction}) > 1
        for holder, faction in holders:
            own = self.selection(holder, deep=False)
            selections = [self.selection(node) for node in holder.within("selections")]
            for selection in [own, *(part for top in selections for part in _split(top))]:
                if selection is not own and holder.tag == "category":
                    selection.category = selection.category or keyword(own.name)
                if selection.has_lines or selection.has_models or _total(selection).get(self.points):
                    army.units.append(self.unit(selection, faction if several else selection.category or faction))
                elif rules := [rule for part in selection.walk() for rule in part.rules]:
                    army.rules += [replace(rule, chapter=plain_text(faction)) for rule in rules]
                elif selection is not own:
                    self.summary.left_out["list settings with no stats, rules or points"] += 1
        return army

    def holders(self, node: TreeNode, faction: str) -> Iterator[tuple[TreeNode, str]]:
        """Yield each element that holds selections, with its faction: forces and, up to format 2.00, categories."""
        faction = self.document.label(node.get("catalogueName")) or faction
        yield node, faction
        for child in node.within("categories", "forces"):
            yield from self.holders(child, faction)

    def selection(self, node: TreeNode, deep: bool = True) -> Selection:
        document, amount = self.document, max(0, int(number(node.get("number"), 1)))
        name = document.name(node) or phrase("unnamed", self.language)
        custom = document.label(node.get("customName"))
        selection = Selection(f"{custom} ({name})" if custom and custom != name else name, "", Count(amount, amount))
        for part in node.within("profiles", "rules"):
            found = (
                self.classifier.classify(self.profiles[part])
                if part in self.profiles
                else document.rule(part, self.books)
            )
            if isinstance(found, StatLine):
                selection.lines.append(found)
            elif is_set(part, "hidden") or not found.name:
                self.summary.left_out["hidden or nameless rules"] += 1
            else:
                selection.rules.append(found)
        if deep:
            categories = [(keyword(document.name(one)), one) for one in node.within("categories")]
            selection.keywords = [word for word, _ in categories if word]
            selection.category = next((word for word, one in categories if is_set(one, "primary")), "")
            selection.type, selection.costs = folded(node.get("type")), document.costs(node)
            selection.children = [self.selection(child) for child in node.within("selections")]
            selection.notes = document.prose(node, "customNotes")
        return selection

    def unit(self, top: Selection, group: str) -> ImportedUnit:
        kind = model_kind(top)
        models = model_lines(top, kind)
        counts: dict[StatLine, Count] = defaultdict(lambda: Count(0, 0))
        for selection, line in models.items():
            counts[line] += selection.count
        of_models = set(counts)
        for selection in top.walk():
            for line in dict.fromkeys(selection.lines):
                is_gear = selection is not top and selection.type not in ("unit", "model")
                if line not in of_models and (is_gear or (selection.count != Count() and line.kind != kind)):
                    counts[line] += selection.count
        unit, costs = unit_of(top, dict(counts), kind, list(top.walk())), _total(top)
        unit.group, unit.rules, unit.is_chosen = plain_text(group), _rules(top), True
        unit.points = plain_text(number_text(points) if (points := costs.pop(self.points, None)) else "")
        others = ", ".join(f"{number_text(value)} {name}" for name, value in sorted(costs.items()) if value)
        notes = [selection.notes for selection in top.walk()]
        unit.text = plain_text(
            "\n".join(filter(None, [" · ".join(filter(None, [_contents(top, models), others])), *notes]))
        )
        return unit


def _total(top: Selection) -> dict[str, Decimal]:
    """Add up the costs of a selection and of those in it. Each cost already covers its selection's number."""
    total: dict[str, Decimal] = defaultdict(Decimal)
    for name, value in (cost for selection in top.walk() for cost in selection.costs.items()):
        total[name] += value
    return dict(total)


def _rules(top: Selection) -> list[ImportedRule]:
    return list(dict.fromkeys(rule for selection in top.walk() for rule in selection.rules))


def _contents(top: Selection, models: dict[Selection, StatLine]) -> str:
    """List the models and upgrades that the card would not otherwise name."""
    bodies: Counter[str] = Counter()
    gear: Counter[str] = Counter()
    for selection in top.walk():
        if selection.type == "model" and (selection is not top or selection.count != Count()):
            bodies[selection.name] += selection.count.least
        elif selection is not top and selection.type != "unit" and not selection.children and not is_shown(selection):
            gear[selection.name] += selection.count.least
    told = {
        selection.name for selection, line in models.items() if likeness(first_wording(line.name), selection.name) > 0.8
    }
    if told.issuperset(bodies) or (len(bodies) == 1 and (models or bodies[top.name] == 1)):
        bodies.clear()
    parts = [f"{count}× {name}" for name, count in sorted(bodies.items())]
    return ", ".join(parts + [name if count == 1 else f"{count}× {name}" for name, count in sorted(gear.items())])


def _split(top: Selection) -> list[Selection]:
    """Split a selection into units: a transport bought with a squad, or a warband's troops, get their own cards."""
    nested: list[Selection] = []

    def visit(parent: Selection) -> None:
        is_folder = parent.type == "upgrade" and not (parent.lines or parent.rules)
        kept = []
        for child in parent.children:
            has_models = any(one.type == "model" for one in child.children)
            if child.type == "unit":
                apart = child.has_lines and (has_models or bool(child.category))
            else:
                apart = is_folder and child.type == "upgrade" and has_models and bool(child.lines)
            if apart:
                nested.append(child)
            else:
                before = len(nested)
                visit(child)
                emptied = len(nested) > before and not (child.children or child.lines or child.rules)
                if not emptied or any(child.costs.values()):
                    kept.append(child)
        parent.children = kept

    unsplit = _copy(top)
    visit(top)
    if not nested:
        return [top]
    if len(nested) == 1 and not top.has_lines:
        top.children = unsplit.children
        return [top]
    rest = [part for selection in nested for part in _split(selection)]
    for selection in rest:
        if not selection.category:
            selection.category = top.name if top.has_lines else top.category
    if not (top.children or top.lines or top.rules or any(top.costs.values())):
        return rest
    return [top, *rest]


def _copy(selection: Selection) -> Selection:
    return replace(selection, children=[_copy(child) for child in selection.children])
