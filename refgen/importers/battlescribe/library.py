"""Joins catalogues and game systems, so that a link in one can lead into another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from refgen.diagnostics import warning
from refgen.importers import limits
from refgen.importers.army import ImportedRule, first_wording, plain_text
from refgen.importers.battlescribe.modifiers import Modifier, changed, is_applied, modifiers_of
from refgen.importers.battlescribe.parts import DataFile, RawProfile, cell_id, is_set, keyword, number
from refgen.importers.files.trees import TreeNode
from refgen.importers.report import Summary, over_limit, whole_file

ENTRIES = ("selectionEntry", "entry")
GROUPS = ("selectionEntryGroup", "entryGroup")
_LINKS = ("entryLink", "infoLink", "link")
_INFO = ("profile", "rule", "infoGroup")
_ENTRY_LISTS = ("selectionEntries", "entries", "selectionEntryGroups", "entryGroups", "entryLinks", "links")
_INFO_LISTS = ("profiles", "rules", "infoGroups", "infoLinks", "links")
_OLD_LIMITS = {"minSelections": 0, "minInForce": 0, "minInRoster": 0, "minPoints": 0}
_OLD_LIMITS |= {"maxSelections": -1, "maxInForce": -1, "maxInRoster": -1, "maxPoints": -1}


@dataclass(frozen=True)
class Linked:
    """An element, and the link that led to it. What the link holds adds to it or overrides it."""

    target: TreeNode
    link: TreeNode | None = None

    @property
    def nodes(self) -> tuple[TreeNode, ...]:
        return (self.target, self.link) if self.link else (self.target,)


class Library:
    """All the catalogues of one import. `home` gives each element the file that holds it."""

    def __init__(self, documents: Sequence[DataFile], summary: Summary):
        self.documents, self.summary = documents, summary
        self.home = {node: document for document in documents for node in document.root.walk()}
        if sum(node.tag in _INFO for node in self.home) > limits.CATALOGUE_PARTS:
            raise over_limit("this import", limits.CATALOGUE_PARTS, "profiles and rules", whole_file(documents[0].file))
        self._by_id: dict[str, TreeNode] = {}
        self._in_file: dict[tuple[TreeNode, str], TreeNode] = {}
        for node, document in self.home.items():
            if (id_ := node.get("id")) and not node.get("targetId"):
                self._by_id.setdefault(id_, node)
                self._in_file.setdefault((document.root, id_), node)
        types = ("profileType", "characteristicType", "characteristic", "costType")
        self.names = {id_: self.home[node].name(node) for id_, node in self._by_id.items() if node.tag in types}
        self.books = {id_: self.home[n].name(n) for id_, n in self._by_id.items() if n.tag == "publication"}
        self._steps = self._steps_before = 0
        self._read: dict[Linked, RawProfile | ImportedRule] = {}
        self._modifiers: dict[TreeNode, list[Modifier]] = {}
        self._report()

    def begin_unit(self) -> None:
        """Start counting steps towards the limit for one unit."""
        self._steps_before = self._steps

    def follow(self, node: TreeNode) -> Linked | None:
        """Return an element, or what it leads to if it is a link; None for a dead link."""
        self._steps += 1
        if self._steps - self._steps_before > limits.UNIT_STEPS:
            hint = "look for entries that link to one another many times over"
            raise over_limit(
                "following one unit's links", limits.UNIT_STEPS, "steps", whole_file(self.home[node].file), hint
            )
        if self._steps > limits.LINK_STEPS:
            raise over_limit("following these links", limits.LINK_STEPS, "steps", whole_file(self.home[node].file))
        if node.tag not in _LINKS:
            return Linked(node)
        target = self._target(node, node.get("targetId"))
        return Linked(target, node) if target else None

    def _target(self, node: TreeNode, id_: str) -> TreeNode | None:
        """Find the element with an id. The file's own comes first, since catalogues often copy each other's ids."""
        return self._in_file.get((self.home[node].root, id_)) or self._by_id.get(id_)

    def entries(self, holder: Linked) -> list[Linked]:
        """Return the entries and groups in an element, without those that are always hidden."""
        found = (self.follow(child) for node in holder.nodes for child in node.within(*_ENTRY_LISTS))
        return [
            one for one in found if one and one.target.tag in ENTRIES + GROUPS and not self.is_hidden(one, ever=True)
        ]

    def infos(self, holder: Linked, above: tuple[TreeNode, ...] = ()) -> Iterator[Linked]:
        """Yield an element's rules and profiles, through any groups of them."""
        for one in [self.follow(child) for node in holder.nodes for child in node.within(*_INFO_LISTS)]:
            if one and one.target.tag in _INFO and not self.is_hidden(one):
                if one.target.tag != "infoGroup":
                    yield one
                elif one.target not in above and len(above) < limits.LINK_DEPTH:
                    yield from self.infos(one, (*above, one.target))

    def modifiers(self, one: Linked) -> list[Modifier]:
        """Return the modifiers that always apply to an element and to its link."""
        for node in one.nodes:
            if node not in self._modifiers:
                self._modifiers[node] = [modifier for modifier in modifiers_of(node) if is_applied(modifier)]
        return [modifier for node in one.nodes for modifier in self._modifiers[node]]

    def is_hidden(self, one: Linked, ever: bool = False) -> bool:
        """Return whether an element is hidden. With `ever`, one that some condition would show is not."""
        hidden = "true" if any(is_set(node, "hidden") for node in one.nodes) else "false"
        if changed(hidden, "hidden", self.modifiers(one)) != "true":
            return False
        return not (ever and self.may_become(one, hidden=False))

    @staticmethod
    def may_become(one: Linked, hidden: bool) -> bool:
        """Return whether any modifier, conditional or not, hides the element or, without `hidden`, shows it."""
        every = (modifier for node in one.nodes for modifier in modifiers_of(node))
        return any(modifier.field == "hidden" and (modifier.value == "true") == hidden for modifier in every)

    def name(self, one: Linked) -> str:
        typed = one.target.get("name") or one.nodes[-1].get("name")
        return self.home[one.target].label(changed(typed, "name", self.modifiers(one)))

    def info(self, one: Linked) -> RawProfile | ImportedRule:
        """Read a profile or a rule, with its modifiers applied."""
        if not self.modifiers(one):
            one = Linked(one.target)
        if one not in self._read:
            document, modifiers, name = self.home[one.target], self.modifiers(one), self.name(one)
            if one.target.tag == "profile":
                profile = document.profile(one.target, self.names)
                pairs = zip(profile.cells, one.target.within("characteristics"), strict=False)
                cells = [
                    (heading, self._changed(value, cell_id(cell), modifiers, document))
                    for (heading, value), cell in pairs
                ]
                self._read[one] = replace(profile, name=name, cells=tuple(cells))
            else:
                rule = document.rule(one.target, self.books)
                text = self._changed(first_wording(rule.text), "description", modifiers, document)
                self._read[one] = replace(rule, name=plain_text(name), text=plain_text(text))
        return self._read[one]

    @staticmethod
    def _changed(text: str, field: str, modifiers: list[Modifier], document: DataFile) -> str:
        new = changed(text, field, modifiers)
        return text if new == text else document.text(new)

    def costs(self, one: Linked) -> dict[str, Decimal]:
        found: dict[str, Decimal] = {}
        ids = {"pts": "points"}
        for node in one.nodes:
            document = self.home[node]
            ids |= {document.name(cost): cost.get("typeId", "costTypeId") for cost in node.within("costs")}
            found |= {name: value for name, value in document.costs(node).items() if value}
        modifiers = self.modifiers(one)
        return {name: number(changed(str(found.get(name, 0)), id_, modifiers)) for name, id_ in ids.items()}

    def bounds(self, one: Linked) -> tuple[int, int | None]:
        """Return the least and the most that its parent may have of an entry or group."""
        ends: dict[str, list[int]] = {"min": [0], "max": []}
        for node in one.nodes:
            typed = [(end, f"{end}Selections", node.get(f"{end}Selections")) for end in ends]
            for limit in node.within("constraints"):
                if (limit.get("field"), limit.get("scope")) == ("selections", "parent") and not is_set(
                    limit, "percentValue"
                ):
                    typed.append((limit.get("type"), limit.get("id"), limit.get("value")))
            for end, id_, value in typed:
                if value and end in ends and (amount := int(number(changed(value, id_, self.modifiers(one))))) >= 0:
                    ends[end].append(amount)
        least, most = max(ends["min"]), min(ends["max"], default=None)
        # A maximum below the minimum is one that some condition raises.
        return least, None if most is not None and most < least else most

    def categories(self, one: Linked) -> tuple[list[str], str]:
        """Return an entry's categories, and the primary one."""
        found: dict[str, bool] = {}
        names = {}
        for node in one.nodes:
            found |= {node.get("categoryId", "categoryEntryId"): True}
            for link in node.within("categoryLinks"):
                found[link.get("targetId")] = is_set(link, "primary")
                names[link.get("targetId")] = re.sub("^New CategoryLink$", "", link.get("name"))
        for modifier in (modifier for modifier in self.modifiers(one) if modifier.field == "category"):
            if modifier.type == "remove":
                found.pop(modifier.value, None)
            else:
                found[modifier.value] = modifier.type == "set-primary"
        named: dict[str, bool] = {}
        for id_, primary in found.items():
            target = self._target(one.target, id_)
            name = self.home[one.target].category(target.get("name") if target else names.get(id_, ""), id_)
            if keyword(name) and not (target and is_set(target, "hidden")):
                named[name] = primary
        return list(named), next((name for name in reversed(named) if named[name]), "")

    def _report(self) -> None:
        """Count in the summary what the import leaves out, and note each file that is needed but was not given."""
        left_out, given = self.summary.left_out, {document.root.get("id") for document in self.documents}
        for node, document in self.home.items():
            if node.tag in _LINKS and not self._target(node, node.get("targetId")):
                left_out["dead links"] += 1
            elif node.tag in (*ENTRIES, *GROUPS, *_INFO, *_LINKS) and is_set(node, "hidden"):
                left_out["hidden entries"] += int(self.is_hidden(Linked(node), ever=node.tag != "infoLink"))
            left_out["list-building limits"] += _count_limits(node)
            if node.tag != "modifierGroup":
                for modifier in modifiers_of(node):
                    if not is_applied(modifier):
                        left_out["conditional modifiers" if modifier.conditional else "modifiers of unknown kinds"] += 1
            if node is document.root:
                wanted, name, what = node.get("gameSystemId"), node.get("gameSystemName"), "game system (.gst)"
            elif node.tag == "catalogueLink":
                wanted, name, what = node.get("targetId"), node.get("name"), "catalogue (.cat)"
            else:
                continue
            if wanted and wanted not in given:
                name = document.label(name)
                label = f"`{name}`" if name else f"with the id `{document.label(wanted)[:60]}`"
                message = f"this needs the {what} {label}, which was not given; what it holds is left out"
                found = warning("missing-file", message, whole_file(document.file), "add that file to the command")
                self.summary.missing.setdefault(wanted, found)


def _count_limits(node: TreeNode) -> int:
    """Count the list-building limits that an element sets: as a constraint or, in old formats, in attributes."""
    count = sum(number(node.get(key), usual) != usual for key, usual in _OLD_LIMITS.items() if key in node.attributes)
    return count + 1 if node.tag == "constraint" else count
