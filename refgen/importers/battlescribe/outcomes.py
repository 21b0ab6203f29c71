"""Reads what a catalogue's unit has with given choices, as the tree of selections that a roster would hold."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from refgen.importers.army import ImportedRule, StatLine
from refgen.importers.battlescribe.choices import Choices
from refgen.importers.battlescribe.entries import Slot
from refgen.importers.battlescribe.library import Library, Linked
from refgen.importers.battlescribe.modifiers import Modifier
from refgen.importers.battlescribe.parts import RawProfile
from refgen.importers.battlescribe.profiles import ProfileClassifier
from refgen.importers.battlescribe.selections import Selection
from refgen.importers.files.trees import TreeNode

_STEPS_TO_READ = 5  # a selection, rule or profile takes about as long to read as this many steps of a search


class SelectionReader:
    """Turns choices into selections. `used` gathers the elements that it has read."""

    def __init__(self, library: Library, classifier: ProfileClassifier, unnamed: str):
        self.library, self.classifier, self.unnamed = library, classifier, unnamed
        self.used: set[TreeNode] = set()

    def selections(self, choices: Choices) -> dict[Slot, Selection]:
        """Return a selection for each chosen slot, joined into a tree. The unit's own comes first."""
        from_afar = _profile_modifiers(choices)
        groups = dict.fromkeys(group for slot in choices.numbers for group in slot.groups)
        found = {slot: self._selection(choices, slot, from_afar[slot]) for slot in choices.numbers}
        for slot, selection in found.items():
            if slot.owner:
                found[slot.owner].children.append(selection)
        for group in groups:
            if group.owner:
                self._add_infos(found[group.owner], choices, group, [])
        return found

    def _selection(self, choices: Choices, slot: Slot, from_afar: list[Modifier]) -> Selection:
        entry, total = slot.entry, choices.total(slot)
        self.used.add(entry.linked.target)
        selection = Selection(choices.name(slot) or self.unnamed, entry.type, total)
        selection.costs = {name: value * total for name, value in choices.costs(slot).items()}
        self._add_infos(selection, choices, slot, from_afar)
        return selection

    def _add_infos(self, selection: Selection, choices: Choices, slot: Slot, from_afar: list[Modifier]) -> None:
        self.library.count_work(_STEPS_TO_READ * (1 + len(slot.entry.infos)) + len(from_afar))
        for info, modifiers in self._shown(choices, slot):
            self.used.add(info.target)
            read = self.library.info(info, modifiers)
            if isinstance(read, RawProfile) and from_afar:
                fitting = tuple(
                    one for one in from_afar if one.affects.partition("profiles")[2] in ("", f".{read.kind}")
                )
                read = self.library.info(info, modifiers + fitting)
            found: StatLine | ImportedRule = self.classifier.classify(read) if isinstance(read, RawProfile) else read
            if isinstance(found, StatLine):
                selection.lines.append(found)
            elif isinstance(read, RawProfile):
                selection.abilities.append(found)
            elif found.name:
                selection.rules.append(found)

    def _shown(self, choices: Choices, slot: Slot) -> Iterator[tuple[Linked, tuple[Modifier, ...]]]:
        """Yield the rules and profiles of a slot that are not hidden, each with the modifiers that hold for it."""
        for path in slot.entry.infos:
            modifiers: tuple[Modifier, ...] = ()
            for one in path:
                modifiers = choices.holding(slot, self.library.modifiers(one))
                if self.library.is_hidden(one, modifiers):
                    break
            else:
                yield path[-1], modifiers


def add_keywords(choices: Choices, selections: dict[Slot, Selection]) -> None:
    """Give each selection its categories. Only a card needs them, and trying an option does not."""
    for slot, selection in selections.items():
        modifiers = choices.holding(slot, slot.entry.modifiers.get("category", ()))
        selection.keywords, selection.category = slot.entry.keywords(modifiers)


def _profile_modifiers(choices: Choices) -> dict[Slot, list[Modifier]]:
    """Return for each slot the modifiers by which chosen entries change its profiles, as a shield does its bearer's.

    Their `affects` is a path such as `self.entries.recursive.CATEGORY.profiles.TYPE`, from their `scope`.
    """
    found: dict[Slot, list[Modifier]] = defaultdict(list)
    for source in choices.numbers:
        for modifier in choices.holding(source, source.entry.profile_modifiers):
            scope = choices.scope(source, modifier.node.get("scope")) or choices.root
            steps = set(modifier.affects.partition("profiles")[0].split(".")) - {""}
            wanted = steps - {"self", "entries", "recursive", "forces"}
            choices.library.count_work(len(choices.numbers))
            for slot in choices.numbers:
                if slot is scope:
                    is_reached = "self" in steps or "entries" not in steps
                else:
                    is_reached = "entries" in steps and (
                        scope in slot.above if "recursive" in steps else scope is slot.owner
                    )
                if is_reached and wanted <= slot.tags:
                    found[slot].append(modifier)
    return found
