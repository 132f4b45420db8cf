"""Line drawings, and broken copies of them among clutter. A segment is [[x, y], [x, y]]."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from landscape_ga.core import Array

FIELD = 256  # the side of the square that a scene lies in
POLYLINES = {
    "pole": [[(0, 0), (0, 100)], [(-25, 90), (25, 90)], [(-20, 70), (20, 70)]],
    "rectangle": [[(0, 0), (100, 0), (100, 60), (0, 60), (0, 0)]],
    "deer": [
        [(0, 0), (15, 40), (75, 40), (90, 0)],
        [(15, 40), (28, 0)],
        [(75, 40), (62, 0)],
        [(75, 40), (90, 70), (110, 60)],
        [(90, 70), (78, 95)],
        [(15, 40), (0, 55)],
    ],
    "tree": [
        [(0, 0), (0, 40), (0, 75), (-15, 105)],
        [(0, 75), (20, 100)],
        [(0, 40), (-30, 60), (-55, 65)],
        [(-30, 60), (-38, 88)],
        [(0, 40), (35, 55), (60, 50)],
        [(35, 55), (48, 82)],
        [(0, 0), (-20, -12)],
        [(0, 0), (25, -10)],
    ],
}


class Scene(NamedTuple):
    """Data lines, and the matches that were planted in them."""

    data: Array  # its segments, around the middle of the field
    planted: Array  # [instance, model segment, data segment]: which is a piece of which


def model_named(name: str) -> Array:
    """Its segments, centred."""
    segments = np.array([pair for line in POLYLINES[name] for pair in pairwise(line)], float)
    return segments - (segments.min(axis=(0, 1)) + segments.max(axis=(0, 1))) / 2


def turned(points: Array, cos: float, sin: float) -> Array:
    x, y = points[..., 0], points[..., 1]
    return np.stack([cos * x - sin * y, sin * x + cos * y], axis=-1)


def scene_of(model: Array, instances: int, clutter: int, seed: int) -> Scene:
    random = RandomState(seed)
    copies = [_broken_copy(model, random) for _ in range(instances)]
    data = [piece for copy in copies for _, piece in copy]
    planted = np.zeros((instances, len(model), len(data) + clutter), bool)
    origins = [(instance, segment) for instance, copy in enumerate(copies) for segment, _ in copy]
    for piece, (instance, segment) in enumerate(origins):
        planted[instance, segment, piece] = True
    for _ in range(clutter):
        angle, half = random.uniform(0, np.pi), random.uniform(10, 60) / 2
        stroke = np.outer([-half, half], [np.cos(angle), np.sin(angle)])
        data.append(stroke + random.uniform(-FIELD / 2, FIELD / 2, 2))
    order = random.permutation(len(data))  # so that a bit's place gives nothing away
    return Scene(np.array(data)[order], planted[:, :, order])


def _broken_copy(model: Array, random: RandomState) -> list[tuple[int, Array]]:
    """Pieces, each with its model segment. Enough of those survive to fix a pose."""
    angle, scale = random.uniform(0, 2 * np.pi), random.uniform(0.75, 1.25)
    placed = scale * turned(model, np.cos(angle), np.sin(angle))
    placed += random.uniform(-FIELD / 4, FIELD / 4, 2)
    while len(survivors := np.flatnonzero(random.random_sample(len(model)) >= 0.1)) < 2:
        pass
    pieces = []
    for segment in survivors.tolist():
        start, end = placed[segment]
        cuts = [0, random.uniform(0.3, 0.7), 1] if random.random_sample() < 0.4 else [0, 1]
        for low, high in pairwise(cuts):
            trims = (high - low) * random.uniform(0, 0.1, 2)
            piece = start + np.outer([low + trims[0], high - trims[1]], end - start)
            pieces.append((segment, piece + random.normal(0, 0.5, (2, 2))))
    return pieces
