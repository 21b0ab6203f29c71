"""The colours of chapters and groups, and colour arithmetic for themes."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable, Sequence

# For chapters and groups, in print and on the site.
COLOURS = ("#23466e", "#8a3324", "#2f6246", "#5d3f7d", "#7a5a12", "#1d6470", "#8a2f58", "#4a5260")


def tint(colour: str, amount: float) -> str:
    """Return a colour mixed with white: 0 is white, 1 the colour itself."""
    return hex_of(1 - (1 - channel) * amount for channel in channels_of(colour))


def palette(colours: Sequence[str], accent: str) -> list[str]:
    """Return the colours led by the accent, in place of the one most like it. A pale accent is darkened."""
    if not accent:
        return list(colours)
    brightness = colorsys.rgb_to_yiq(*channels_of(accent))[0]
    first = hex_of(channel * min(1, 0.36 / (brightness or 1)) for channel in channels_of(accent))
    hues = {colour: colorsys.rgb_to_hsv(*channels_of(colour))[0] for colour in (*colours, first)}
    nearest = min(colours, key=lambda colour: abs((hues[colour] - hues[first] + 0.5) % 1 - 0.5))
    return [first, *(colour for colour in colours if colour != nearest)]


def channels_of(colour: str) -> list[float]:
    digits = colour.lstrip("#")
    return [byte / 255 for byte in bytes.fromhex("".join(d * 2 for d in digits) if len(digits) == 3 else digits)]


def hex_of(channels: Iterable[float]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
