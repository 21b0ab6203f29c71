"""Characters that no font has."""

from __future__ import annotations

import html
import unicodedata
from collections.abc import Iterator

from refgen import fonts
from refgen.diagnostics import Diagnostic, error
from refgen.model import Game


def check_glyphs(game: Game) -> Iterator[Diagnostic]:
    quotes = [quote for text in game.texts for quote in text.wordings.values()]
    printed = {quote: html.unescape(quote.text) if "&" in quote.text else quote.text for quote in quotes}
    counts = [use.count for unit in game.units.values() for holder in unit.with_options for use in holder.profiles]
    counts += [bearer.count for unit in game.units.values() for bearer in unit.loadout]
    others = game.version + "".join(counts)
    lacking = fonts.lacking({*others, *"".join(printed.values())})
    if not lacking:
        return
    lacking = fonts.lacking(lacking, fonts.game_fonts(game.folders))
    for quote, text in (*printed.items(), (game.at, others)):
        if found := [char for char in dict.fromkeys(text) if char in lacking]:
            name = unicodedata.name(found[0], "unnamed").lower()
            more = f", nor {' '.join(found[1:10])}" if found[1:] else ""
            message = f"no font has the character {found[0]} (U+{ord(found[0]):04X}, {name}){more}"
            hint = "replace it, or put a .ttf or .otf font that has it into a `fonts` folder in the game"
            yield error("missing-glyph", message, quote.at(max(0, quote.text.find(found[0]))), hint)
