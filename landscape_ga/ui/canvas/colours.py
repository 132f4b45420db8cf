"""Height as colour: black, blue, green, white, brighter all the way."""

import numpy as np

from landscape_ga.core import Array

STOPS = {0.0: (0, 0, 0), 0.33: (20, 58, 216), 0.67: (34, 184, 76), 1.0: (255, 255, 255)}
SHADES = 256

_PALETTE = np.stack(
    [
        np.interp(np.linspace(0, 1, SHADES), list(STOPS), channel)
        for channel in zip(*STOPS.values(), strict=True)
    ],
    axis=-1,
).astype(np.float32)


def shade_of(heights: Array, white: float) -> Array:
    """Indices into the palette, where `white` is the height at its top."""
    return np.rint(heights * ((SHADES - 1) / max(white, 1))).astype(np.intp)


def pixels_of(shades: Array, light: Array | None = None) -> Array:
    """Opaque 0xAARRGGBB values, each made brighter or darker by a factor."""
    colours = _PALETTE[shades]
    if light is not None:
        colours = np.minimum(colours * light[..., None], 255)
    red, green, blue = np.moveaxis(np.rint(colours).astype(np.uint32), -1, 0)
    pixels: Array = 0xFF000000 | red << 16 | green << 8 | blue
    return pixels


PALETTE = pixels_of(np.arange(SHADES))
