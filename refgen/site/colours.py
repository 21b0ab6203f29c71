"""The site's colours: each chapter's, adjusted until it is readable on a light and on a dark page."""

from __future__ import annotations

import colorsys
from typing import NamedTuple

from refgen.html.palette import COLOURS, channels_of, hex_of, palette

_DARKEST_ON_DARK, _LIGHTEST_ON_LIGHT = 0.46, 0.095  # luminances that leave a contrast of over 6 to 1


class Colour(NamedTuple):
    on_light: str
    on_dark: str


def site_palette(accent: str) -> list[Colour]:
    """Return the colours that print uses, in the same order, each made readable on a light and on a dark page."""
    return [Colour(_readable(colour, -0.01), _readable(colour, 0.01)) for colour in palette(COLOURS, accent)]


def _readable(colour: str, stride: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels_of(colour))
    while True:
        channels = colorsys.hls_to_rgb(hue, lightness, saturation)
        luminance = _luminance(channels)
        if (stride > 0 and luminance >= _DARKEST_ON_DARK) or (stride < 0 and luminance <= _LIGHTEST_ON_LIGHT):
            return hex_of(channels)
        lightness += stride


def _luminance(channels: tuple[float, float, float]) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
