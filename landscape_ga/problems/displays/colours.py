"""Height as colour: black, blue, green, white, brighter all the way."""

from functools import cache

import numpy as np

from landscape_ga.core import Array

STOPS = {0.0: (0, 0, 0), 0.33: (20, 58, 216), 0.67: (34, 184, 76), 1.0: (255, 255, 255)}
SHADES = 256
TONES = 32  # darker ones of each shade, and as many brighter
HEAT_STOPS = {0.0: (0, 0, 0), 0.3: (90, 20, 110), 0.65: (230, 90, 40), 1.0: (255, 250, 170)}


def _ramp(stops: dict[float, tuple[int, int, int]]) -> Array:
    shares, channels = np.linspace(0, 1, SHADES), zip(*stops.values(), strict=True)
    return np.stack([np.interp(shares, list(stops), each) for each in channels], axis=-1)


def _packed(colours: Array) -> Array:
    red, green, blue = np.moveaxis(np.rint(colours).astype(np.uint32), -1, 0)
    return 0xFF000000 | red << 16 | green << 8 | blue


def ramp_of(stops: dict[float, tuple[int, int, int]]) -> Array:
    """A pixel for each shade."""
    return _packed(_ramp(stops))


def shade_of(heights: Array, white: float) -> Array:
    """Indices into the palette, where `white` is the height at its top."""
    return np.rint(heights * ((SHADES - 1) / max(white, 1))).astype(np.intp)


def pixels_of(shades: Array, light: Array, shading: float) -> Array:
    """Opaque 0xAARRGGBB values. `light`, from -1 to 1, darkens or brightens them by `shading`."""
    tones = (light * TONES + (TONES + 0.5)).astype(np.intp)
    return _tones(shading).take(tones * SHADES + shades)


@cache
def _tones(shading: float) -> Array:
    """[tone, shade]"""
    factors = 1 + shading * np.linspace(-1, 1, 2 * TONES + 1)
    return _packed(np.minimum(_ramp(STOPS) * factors[:, None, None], 255))


PALETTE = _tones(0.0)[TONES]
HEAT = ramp_of(HEAT_STOPS)
