"""What a catalogue says of each entry, and the tree of all that one unit may hold."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from refgen.importers import limits
from refgen.importers.battlescribe.library import GROUPS, Library, Linked
from refgen.importers.battlescribe.modifiers import Modifier, in_force
from refgen.importers.battlescribe.parts import is_set, keyword, number
from refgen.importers.cleaning import folded
from refgen.importers.files.trees import TreeNode


@dataclass(frozen=True)
class Constraint:
    """A `min` or `max` on how many of an entry its `scope` may have. Modifiers name it by its `id`."""

    type: str
    id: str
    value: str
    scope: str


class Entry:
    """An entry or group together with the link that led to it, before any condition is worked out.

    `type` is `unit`, `model`, `upgrade` or `group`. `costs` has an amount for each id of a cost type.
    """

    def __init__(self, linked: Linked, entries: Entries):
        self.linked, self._entries, self._library = linked, entries, entries.library
        typed = folded(linked.target.get("type"))
        self.is_group = linked.target.tag in GROUPS
        self.type = typed if typed in ("unit", "model") else "upgrade"
        if self.is_group:
            self.type = "group"
        self.ids = frozenset(filter(None, (node.get("id") for node in linked.nodes)))
        self.is_hidden = any(is_set(node, "hidden") for node in linked.nodes)
        self.is_collective = any(is_set(node, "collective") for node in linked.nodes)
        self.default_id = self._setting("defaultSelectionEntryId", "defaultEntryId")
        self.default_amount = max(0, int(number(self._setting("defaultAmount"))))
        self.modifiers: dict[str, list[Modifier]] = defaultdict(list)
        self.profile_modifiers: list[Modifier] = []
        for modifier in self._library.modifiers(linked):
            if modifier.affects:
                self.profile_modifiers.append(modifier)
            else:
                self.modifiers[modifier.field].append(modifier)
        self.constraints = [one for node in linked.nodes for one in _constraints(node)]
        self.has_minimum = bool(self.default_amount) or any(
            one.type == "min" and (number(one.value) > 0 or one.id in self.modifiers) for one in self.constraints
        )

    def _setting(self, *keys: str) -> str:
        """Return an attribute of the link, or else of its target."""
        return self.linked.nodes[-1].get(*keys) or self.linked.target.get(*keys)

    @cached_property
    def children(self) -> list[Entry]:
        return [self._entries.of(one) for one in self._library.entries(self.linked)]

    @cached_property
    def infos(self) -> list[tuple[Linked, ...]]:
        """Its rules and profiles, each after the groups that it lies in."""
        return list(self._library.infos(self.linked))

    @cached_property
    def costs(self) -> dict[str, Decimal]:
        found = {id_: Decimal() for id_ in self.modifiers if id_ in self._library.cost_names}
        for node in self.linked.nodes:
            found |= self._library.costs(node)
        return found

    @cached_property
    def tags(self) -> frozenset[str]:
        """All that a condition can know it by: its ids, its type and its categories."""
        categories = self._categories(in_force(self.modifiers.get("category", ()), None))
        words = {self.type} if self.is_group else {self.type, "any"}
        if self.type in ("model", "unit"):
            words.add("model-or-unit")
        return self.ids.union(categories, words) - {""}

    def keywords(self, modifiers: Iterable[Modifier]) -> tuple[list[str], str]:
        """Return the names of its categories after these modifiers, and the primary one."""
        links = (link for node in self.linked.nodes for link in node.within("categoryLinks"))
        names = {link.get("targetId"): re.sub("^New CategoryLink$", "", link.get("name")) for link in links}
        named: dict[str, bool] = {}
        for id_, is_primary in self._categories(modifiers).items():
            target = self._library.target(self.linked.target, id_)
            typed = target.get("name") if target else names.get(id_, "")
            name = self._library.home[self.linked.target].category(typed, id_)
            if keyword(name) and not (target and is_set(target, "hidden")):
                named[name] = is_primary
        return list(named), next((name for name in reversed(named) if named[name]), "")

    def _categories(self, modifiers: Iterable[Modifier]) -> dict[str, bool]:
        """Return the ids of its categories, each with whether it is the primary one."""
        found: dict[str, bool] = {}
        for node in self.linked.nodes:
            if old := node.get("categoryId", "categoryEntryId"):
                found[old] = True
            found |= {link.get("targetId"): is_set(link, "primary") for link in node.within("categoryLinks")}
        for modifier in modifiers:
            if modifier.type == "remove":
                found.pop(modifier.value, None)
            elif modifier.type == "set-primary":
                found = dict.fromkeys(found, False) | {modifier.value: True}
            elif modifier.type == "add":
                found.setdefault(modifier.value, False)
            elif modifier.value in found:
                found[modifier.value] = False
        return found


def _constraints(node: TreeNode) -> Iterator[Constraint]:
    for end in ("min", "max"):
        if value := node.get(f"{end}Selections"):
            yield Constraint(end, f"{end}Selections", value, "parent")
    for one in node.within("constraints"):
        if one.get("field") == "selections" and one.get("type") in ("min", "max") and not is_set(one, "percentValue"):
            yield Constraint(one.get("type"), one.get("id"), one.get("value") or "-1", one.get("scope"))


class Entries:
    """Reads each entry of a library once."""

    def __init__(self, library: Library):
        self.library = library
        self._read: dict[Linked, Entry] = {}
        self._requires: dict[Entry, bool] = {}

    def of(self, linked: Linked) -> Entry:
        if linked not in self._read:
            self._read[linked] = Entry(linked, self)
        return self._read[linked]

    def may_be_required(self, entry: Entry, depth: int = 0) -> bool:
        """Return whether an entry, or any in a group, has a minimum. Most armouries have none, and are passed over."""
        if entry.has_minimum or not entry.is_group or depth >= limits.LINK_DEPTH:
            return entry.has_minimum
        if entry not in self._requires:
            self._requires[entry] = False  # for a group that holds itself
            self._requires[entry] = any(self.may_be_required(child, depth + 1) for child in entry.children)
        return self._requires[entry]


class Slot:
    """An entry at one place in a unit. A shared weapon has a slot under each model that may take it.

    `above` are the slots that lead to it, the nearest first. Its `owner` is the first of them that is no group, and
    `groups` are those before that.
    """

    def __init__(self, entry: Entry, parent: Slot | None, entries: Entries):
        self.entry, self.entries = entry, entries
        self.above: tuple[Slot, ...] = (parent, *parent.above) if parent else ()
        self.owner: Slot | None = parent
        self.groups: tuple[Slot, ...] = ()
        if parent and parent.entry.is_group:
            self.owner, self.groups = parent.owner, (parent, *parent.groups)

    @cached_property
    def children(self) -> list[Slot]:
        """The slots in this one, but for any that would hold itself or lie too deep."""
        if len(self.above) >= limits.LINK_DEPTH:
            return []
        self.entries.library.count_steps(self.entry.linked.target, len(self.entry.children))
        path = {slot.entry.linked.target for slot in (self, *self.above)}
        return [Slot(child, self, self.entries) for child in self.entry.children if child.linked.target not in path]

    @cached_property
    def tags(self) -> frozenset[str]:
        """Its entry's tags, and the ids of its groups: a condition that counts a group counts what is chosen in it."""
        return self.entry.tags.union(*(group.entry.ids for group in self.groups))
