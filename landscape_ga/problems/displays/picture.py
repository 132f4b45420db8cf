"""A problem's map as a plain picture, for a notebook. It needs no Qt."""

import io

import numpy as np
from PIL import Image

from landscape_ga.core import Problem
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.displays.colours import PALETTE, shade_of

WIDTH, HEIGHT = 480, 400  # at most


def map_picture(problem: Problem) -> Image.Image | None:
    if not (display := display_of(problem)).has_map:
        return None
    land = display.map
    pixels = PALETTE[shade_of(land.heights, land.top_of_scale)]
    colours = np.stack([pixels >> 16, pixels >> 8, pixels], axis=-1).astype(np.uint8)
    scale = min(WIDTH / land.columns, HEIGHT / land.rows)
    size = max(round(scale * land.columns), 1), max(round(scale * land.rows), 1)
    return Image.fromarray(colours).resize(size, Image.Resampling.BOX)


def as_png(picture: Image.Image) -> bytes:
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def map_png(problem: Problem) -> bytes | None:
    return as_png(picture) if (picture := map_picture(problem)) else None
