"""Brings a PO file up to date without losing anything that a translator wrote."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import polib

from refgen.loading.translations.catalogues import Catalogue
from refgen.loading.translations.lock import bare
from refgen.loading.translations.po import PoEntry
from refgen.translation.messages import Message


@dataclass(frozen=True)
class Update:
    """The new text of a PO file, and how many entries of each kind it has."""

    text: str
    translated: int
    fuzzy: int
    empty: int
    obsolete: int


def updated(old: Sequence[PoEntry], messages: Sequence[Message], language: str, project: str) -> Update:
    """Return a PO file that asks for `messages`, with the translations and comments of the `old` entries."""
    header = next((entry for entry in old if entry.is_header), None)
    worked = [entry for entry in old if not entry.is_header and _holds_work(entry)]
    matches = _match(sorted(worked, key=lambda entry: (entry.obsolete, not entry.wording, entry.fuzzy)), messages)
    po = polib.POFile()
    po.header = "\n".join(header.comments) if header else "Edit this in Poedit or Weblate, or in any text editor."
    po.metadata = _metadata(header, language, project)
    for message in messages:
        if message.wanted or message in matches:
            po.append(_entry(message, matches.get(message)))
    used, taken = set(matches.values()), {(entry.msgctxt or "", entry.msgid) for entry in po}
    for entry in (entry for entry in worked if entry not in used):
        po.append(_obsolete(entry, taken))
    counts = po.translated_entries(), po.fuzzy_entries(), po.untranslated_entries(), po.obsolete_entries()
    return Update(str(po), *map(len, counts))


def _holds_work(entry: PoEntry) -> bool:
    """Return whether a translator has written anything in the entry."""
    return any(entry.comments) or any(quote.text for word, quote in entry.strings.items() if word.startswith("msgstr"))


def _match(entries: list[PoEntry], messages: Sequence[Message]) -> dict[Message, PoEntry]:
    """Pair each message with its old entry.

    That is an entry for the same source if there is one, then the one left under its key, then one whose id is gone.
    """
    entries = [entry for entry in entries if "msgstr" in entry.strings]
    catalogue, matches = Catalogue(entries), dict[Message, PoEntry]()
    for message in messages:
        if found := catalogue.made_for(message.key, message.source):
            matches[message] = min(found, key=lambda entry: (entry.obsolete, not entry.wording))
    used, keys = set(matches.values()), {message.key for message in messages}
    orphans = {
        (entry.context.rpartition(".")[2], bare(entry.source)): entry
        for entry in reversed(entries)
        if entry not in used and entry.context not in keys and not entry.obsolete
    }
    for message in (message for message in messages if message not in matches):
        own = next((entry for entry in catalogue.under(message.key) if entry not in used), None)
        if entry := own or orphans.get((message.key.rpartition(".")[2], bare(message.source))):
            matches[message] = entry
    return matches


def _entry(message: Message, old: PoEntry | None) -> polib.POEntry:
    entry = polib.POEntry(msgctxt=message.key, msgid=message.source, comment="\n".join(message.notes))
    entry.occurrences = [message.place] if message.place else []
    if old:
        entry.tcomment, entry.flags = "\n".join(old.comments), [flag for flag in old.flags if flag != "fuzzy"]
        # msgfmt wants a text and its source to begin and end alike, and no source ends in a line break.
        entry.msgstr = old.wording.text.strip("\n") if old.wording else ""
        if entry.msgstr and (old.fuzzy or bare(old.source) != bare(message.source)):
            entry.flags.insert(0, "fuzzy")
            made_for = old.previous["msgid"].text if old.fuzzy and "msgid" in old.previous else old.source
            entry.previous_msgid = made_for if bare(made_for) != bare(message.source) else None
    return entry


def _obsolete(old: PoEntry, taken: set[tuple[str, str]]) -> polib.POEntry:
    context = old.context
    while (context, old.source) in taken:  # gettext refuses a repeat, even an obsolete one
        context += "~"
    taken.add((context, old.source))
    entry = polib.POEntry(msgctxt=context or None, msgid=old.source, obsolete=True)
    entry.tcomment, entry.flags = "\n".join(old.comments), list(old.flags)
    for word, quote in old.strings.items():
        if word.startswith("msgstr["):
            entry.msgstr_plural[int(word[7:-1])] = quote.text
        elif word in ("msgstr", "msgid_plural"):
            setattr(entry, word, quote.text)
    if "msgid" in old.previous:
        entry.previous_msgid = old.previous["msgid"].text
    return entry


def _metadata(header: PoEntry | None, language: str, project: str) -> dict[str, str]:
    """No clock is read, so that an update which changes nothing leaves the file as it was."""
    lines = header.wording.text.split("\n") if header and header.wording else []
    known = {name.strip(): value.strip() for name, colon, value in (line.partition(":") for line in lines) if colon}
    start = {"Project-Id-Version": project, "PO-Revision-Date": "", "Last-Translator": "", "Language-Team": ""}
    fixed = {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
    return start | known | {"Language": known.get("Language") or language.replace("-", "_")} | fixed
