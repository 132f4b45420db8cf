"""A duel that a teacher sets up: two hills, and how many founders start on each."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from landscape_ga.core import Array, Point, Random
from landscape_ga.problems.hills import Hill, Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.pyramids import COLUMNS, ROWS, fractal
from landscape_ga.settings import Real, Settings, Whole, assignments, departures, setting

SUMMITS = (100, 150), (299, 149)  # half a turn about the map's middle swaps them
HEIGHT, WIDTH = Whole(20, 1000), Whole(20, 400)
BUMPS = 18  # the most that rough ground rises between the hills: less than any hill


@dataclass(frozen=True)
class DuelSettings(Settings):
    """With these defaults, neither side has any advantage."""

    name, title = "duel", "Duel"

    height_a: int = setting(
        200, HEIGHT, "Height of A", "At its summit.", examples="160, 180, 200, 220"
    )
    height_b: int = setting(
        200, HEIGHT, "Height of B", "At its summit.", examples="180, 200, 220, 240"
    )
    width_a: int = setting(
        180, WIDTH, "Width of A", "Across its foot.", examples="100, 140, 180, 220"
    )
    width_b: int = setting(
        180, WIDTH, "Width of B", "Across its foot.", examples="100, 140, 180, 220"
    )
    roughness: float = setting(
        0.3, Real(0, 1), "Roughness", "At 0, the hills are smooth cones.", examples="0, 0.3, 0.6, 1"
    )
    founders_a: float = setting(
        0.5,
        Real(0, 1),
        "Founders on A",
        "The share of the founders that start on A. The rest start on B.",
        examples="0.3, 0.4, 0.5, 0.6, 0.7, 0.8",
    )


class Duel(Landscape):
    """A is left and B right, whatever their heights. Its name holds its settings."""

    def __init__(self, settings: DuelSettings) -> None:
        self.settings = settings
        heights = settings.height_a, settings.height_b
        self._radii = settings.width_a / 2, settings.width_b / 2
        a, b = map(_hill, SUMMITS, heights, self._radii, [settings.roughness] * 2, strict=True)
        ground = np.maximum(np.maximum(a, b), BUMPS * settings.roughness * _bumps())
        super().__init__(np.floor(ground), name_of_duel(settings), built_in=True)
        is_b = np.where(a == b, np.arange(COLUMNS) >= COLUMNS / 2, b > a)
        hills = list(map(Hill, "AB", SUMMITS, heights, heights, strict=True))
        self.hills = Hills(hills, is_b.astype(np.uint8))

    def starting_points(self, count: int, random: Random) -> Iterator[Point]:
        """Each in its side's camp, and in random order, since the younger bug wins a tie."""
        assert self.camps
        for_a = round(self.settings.founders_a * count)
        for to_come in range(count, 0, -1):
            side = 0 if random() * to_come < for_a else 1
            for_a -= side == 0
            yield _within(*SUMMITS[side], min(self._radii[side], self.camps.radius) - 1, random)


def name_of_duel(settings: DuelSettings, without: Container[str] = ()) -> str:
    unusual = {key: value for key, value in departures(settings).items() if key not in without}
    return f"{settings.name}:{','.join(assignments(unusual))}".removesuffix(":")


def _within(x: int, y: int, radius: float, random: Random) -> Point:
    """Any point of the disc. Sines would differ from machine to machine."""
    while True:
        right, down = (round((2 * random() - 1) * radius) for _ in range(2))
        if right**2 + down**2 <= radius**2:
            return x + right, y + down


def _hill(summit: Point, height: int, radius: float, roughness: float) -> Array:
    """A cone. Roughness makes its slope steeper or gentler, so the summit stays where it is."""
    ys, xs = np.ogrid[:ROWS, :COLUMNS]
    down = np.sqrt((xs - summit[0]) ** 2 + (ys - summit[1]) ** 2) / radius
    return height * np.maximum(1 - down * (1 + roughness * (1.6 * _bumps() - 0.8)), 0)


@cache
def _bumps() -> Array:
    """From 0 to 1: the small levels of a fractal, the same for both hills."""
    large, whole = fractal(1, levels=3), fractal(1)
    both = (whole - large) + (whole - large)[::-1, ::-1]
    low, high = np.percentile(both, [1, 99], method="lower")
    return np.clip((both - low) / (high - low), 0, 1)
