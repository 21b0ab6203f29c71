"""A roster: one card for each unit, as it was chosen."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from refgen.importers import limits
from refgen.importers.army import Army, Line, Rule, Unit, first, words
from refgen.importers.battlescribe.parts import Document, figure, is_set, keyword, language_of, main_cost, number
from refgen.importers.battlescribe.profiles import Sorter, likeness
from refgen.importers.battlescribe.selections import Count, Pick, is_shown, model_counts, model_kind, unit_of
from refgen.importers.cleaning import folded
from refgen.importers.files.trees import Node
from refgen.importers.languages import phrase
from refgen.importers.report import Options, Summary, over_limit, whole


def read_roster(document: Document, options: Options, summary: Summary) -> Army:
    return _Roster(document, options, summary).army()


class _Roster:
    def __init__(self, document: Document, options: Options, summary: Summary):
        self.document, self.summary = document, summary
        self.language = language_of([document], options)
        nodes = list(document.root.walk())
        if sum(node.tag in ("force", "selection", "profile", "rule") for node in nodes) > limits.ROSTER_PARTS:
            raise over_limit("this roster", limits.ROSTER_PARTS, "selections, profiles and rules", whole(document.file))
        self.books = {node.get("id"): document.name(node) for node in nodes if node.tag == "publication"}
        self.profiles = {node: document.profile(node, {}) for node in nodes if node.tag == "profile"}
        self.sorter = Sorter(self.profiles.values(), self.language)
        self.points = main_cost([document])

    def army(self) -> Army:
        document, root = self.document, self.document.root
        about = [document.label(root.get("gameSystemName"))]
        about += [", ".join(f"{figure(value)} {name}" for name, value in document.costs(root).items() if value)]
        notes = document.prose(root, "customNotes")
        army = Army(document.name(root), "\n".join(filter(None, [" · ".join(filter(None, about)), notes])))
        holders = list(self.holders(root, ""))
        several = len({faction for _, faction in holders if faction}) > 1
        for holder, faction in holders:
            own = self.pick(holder, deep=False)
            picks = [self.pick(node) for node in holder.within("selections")]
            for pick in [own, *(part for top in picks for part in _split(top))]:
                if pick is not own and holder.tag == "category":
                    pick.category = pick.category or keyword(own.name)
                if pick.has_lines or pick.has_models or _total(pick).get(self.points):
                    army.units.append(self.unit(pick, faction if several else pick.category or faction))
                elif rules := [rule for part in pick.walk() for rule in part.rules]:
                    army.rules += [replace(rule, chapter=words(faction)) for rule in rules]
                elif pick is not own:
                    self.summary.left_out["list settings with no stats, rules or points"] += 1
        return army

    def holders(self, node: Node, faction: str) -> Iterator[tuple[Node, str]]:
        """Forces within forces and, up to format 2.00, the categories that hold their selections."""
        faction = self.document.label(node.get("catalogueName")) or faction
        yield node, faction
        for child in node.within("categories", "forces"):
            yield from self.holders(child, faction)

    def pick(self, node: Node, deep: bool = True) -> Pick:
        document, amount = self.document, max(0, int(number(node.get("number"), 1)))
        name = document.name(node) or phrase("unnamed", self.language)
        custom = document.label(node.get("customName"))
        pick = Pick(f"{custom} ({name})" if custom and custom != name else name, "", Count(amount, amount))
        for part in node.within("profiles", "rules"):
            found = self.sorter.sort(self.profiles[part]) if part in self.profiles else document.rule(part, self.books)
            if isinstance(found, Line):
                pick.lines.append(found)
            elif is_set(part, "hidden") or not found.name:
                self.summary.left_out["hidden or nameless rules"] += 1
            else:
                pick.rules.append(found)
        if deep:
            categories = [(keyword(document.name(one)), one) for one in node.within("categories")]
            pick.keywords = [word for word, _ in categories if word]
            pick.category = next((word for word, one in categories if is_set(one, "primary")), "")
            pick.type, pick.costs = folded(node.get("type")), document.costs(node)
            pick.children = [self.pick(child) for child in node.within("selections")]
            pick.notes = document.prose(node, "customNotes")
        return pick

    def unit(self, top: Pick, group: str) -> Unit:
        kind = model_kind(top)
        models = model_counts(top, kind)
        counts: dict[Line, Count] = defaultdict(lambda: Count(0, 0))
        for pick, line in models.items():
            counts[line] += pick.count
        of_models = set(counts)
        for pick in top.walk():
            for line in dict.fromkeys(pick.lines):
                is_gear = pick is not top and pick.type not in ("unit", "model")
                if line not in of_models and (is_gear or (pick.count != Count() and line.kind != kind)):
                    counts[line] += pick.count
        unit, costs = unit_of(top, dict(counts), kind, list(top.walk())), _total(top)
        unit.group, unit.rules, unit.is_chosen = words(group), _rules(top), True
        unit.points = words(figure(points) if (points := costs.pop(self.points, None)) else "")
        others = ", ".join(f"{figure(value)} {name}" for name, value in sorted(costs.items()) if value)
        notes = [pick.notes for pick in top.walk()]
        unit.text = words("\n".join(filter(None, [" · ".join(filter(None, [_contents(top, models), others])), *notes])))
        return unit


def _total(top: Pick) -> dict[str, Decimal]:
    """A selection's cost already covers its number, but not the selections in it."""
    total: dict[str, Decimal] = defaultdict(Decimal)
    for name, value in (cost for pick in top.walk() for cost in pick.costs.items()):
        total[name] += value
    return dict(total)


def _rules(top: Pick) -> list[Rule]:
    return list(dict.fromkeys(rule for pick in top.walk() for rule in pick.rules))


def _contents(top: Pick, models: dict[Pick, Line]) -> str:
    """The models and upgrades that the card would not otherwise name."""
    bodies: Counter[str] = Counter()
    gear: Counter[str] = Counter()
    for pick in top.walk():
        if pick.type == "model" and (pick is not top or pick.count != Count()):
            bodies[pick.name] += pick.count.least
        elif pick is not top and pick.type != "unit" and not pick.children and not is_shown(pick):
            gear[pick.name] += pick.count.least
    told = {pick.name for pick, line in models.items() if likeness(first(line.name), pick.name) > 0.8}
    if told.issuperset(bodies) or (len(bodies) == 1 and (models or bodies[top.name] == 1)):
        bodies.clear()
    parts = [f"{count}× {name}" for name, count in sorted(bodies.items())]
    return ", ".join(parts + [name if count == 1 else f"{count}× {name}" for name, count in sorted(gear.items())])


def _split(top: Pick) -> list[Pick]:
    """The units in a selection: a transport bought with a squad, or the troops of a warband, get cards of their own."""
    nested: list[Pick] = []

    def visit(parent: Pick) -> None:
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
                kept += [] if emptied and not any(child.costs.values()) else [child]
        parent.children = kept

    whole = _copy(top)
    visit(top)
    if not nested:
        return [top]
    if len(nested) == 1 and not top.has_lines:
        top.children = whole.children
        return [top]
    rest = [part for pick in nested for part in _split(pick)]
    for pick in rest:
        pick.category = pick.category or (top.name if top.has_lines else top.category)
    if not (top.children or top.lines or top.rules or any(top.costs.values())):
        return rest
    return [top, *rest]


def _copy(pick: Pick) -> Pick:
    return replace(pick, children=[_copy(child) for child in pick.children])
