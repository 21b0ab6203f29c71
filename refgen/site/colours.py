"""The site's colours: each chapter's, adjusted until it is readable on a light and on a dark page."""

from __future__ import annotations

import colorsys
from typing import NamedTuple

from refgen.html.palette import channels_of, hex_of

_USUAL = "#23466e"
_OTHERS = ("#8a3324", "#2f6246", "#5d3f7d", "#7a5a12", "#1d6470", "#8a2f58", "#4a5260")
_DARKEST_ON_DARK, _LIGHTEST_ON_LIGHT = 0.46, 0.095  # luminances that leave a contrast of over 6 to 1


class Colour(NamedTuple):
    on_light: str
    on_dark: str


def palette(accent: str) -> list[Colour]:
    """The same order as in print: the accent first, and no second red beside a red one."""
    red, _, blue = channels_of(accent or _USUAL)
    colours = [accent or _USUAL, _USUAL if red > blue + 40 / 255 else _OTHERS[0], *_OTHERS[1:]]
    return [Colour(_readable(colour, -0.01), _readable(colour, 0.01)) for colour in colours]


def _readable(colour: str, stride: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels_of(colour))
    while True:
        channels = colorsys.hls_to_rgb(hue, lightness, saturation)
        if _luminance(channels) >= _DARKEST_ON_DARK if stride > 0 else _luminance(channels) <= _LIGHTEST_ON_LIGHT:
            return hex_of(channels)
        lightness += stride


def _luminance(channels: tuple[float, float, float]) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
