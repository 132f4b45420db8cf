"""Plain maps that each make one point. Saved files name them, so their heights never change."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.core import Array, InputError, tr_noop
from landscape_ga.problems.duel import Duel, DuelSettings
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.pyramids import COLUMNS, ROWS
from landscape_ga.settings import Choice, check_known

YS, XS = np.ogrid[:ROWS, :COLUMNS]
PLAIN = 20  # a little above 0, so that there is something to dig into
STATIONS = (90, 90), (200, 60), (310, 110), (290, 220)


def _distance(x: int, y: int) -> Array:
    return np.sqrt((XS - x) ** 2 + (YS - y) ** 2)


def cone(x: int = 260, y: int = 110) -> Array:
    """Every slope leads to the summit. It is off centre, since blending favours the middle."""
    return np.maximum(250 - 0.75 * _distance(x, y), 0)


def needle() -> Array:
    """Nothing points to the summit."""
    return np.maximum(250 - 60 * _distance(290, 80), PLAIN)


def trap() -> Array:
    """The broad slope leads away from a narrow summit."""
    return np.maximum(200 - 0.55 * _distance(90, 190), 250 - 20 * _distance(360, 45))


def crest() -> Array:
    """A sharp diagonal ridge: a step along x alone, or y alone, falls off it."""
    across, along = np.abs(XS - YS - 50), np.abs(XS + YS - 570)
    return (250 - 0.3 * along) / (1 + across / 14)


def flat() -> Array:
    """A plain to build on."""
    return np.full((ROWS, COLUMNS), PLAIN)


def moving() -> Array:
    """A cone whose summit goes from station to station."""
    return cone(*STATIONS[0])


class Preset(NamedTuple):
    """A map's formula, its title in the menu, and its first caption."""

    heights: Callable[[], Array]
    title: str
    introduction: str


PRESETS = {
    "cone": Preset(
        cone, tr_noop("Cone"), tr_noop("A cone: every slope leads to the summit. No map is easier.")
    ),
    "needle": Preset(
        needle,
        tr_noop("Needle"),
        tr_noop("A needle on a level plain: nothing points the way to it."),
    ),
    "trap": Preset(
        trap, tr_noop("Trap"), tr_noop("A trap: the broad slope leads away from the narrow summit.")
    ),
    "crest": Preset(
        crest,
        tr_noop("Crest"),
        tr_noop("A crest: a step along x alone, or along y alone, falls off it."),
    ),
    "moving": Preset(
        moving,
        tr_noop("Moving summit"),
        tr_noop("A cone whose summit moves now and then. Who can follow it?"),
    ),
    "flat": Preset(
        flat, tr_noop("Flat"), tr_noop("A plain to build on: choose Landscape → Edit terrain.")
    ),
}


def preset(name: str, **settings: Any) -> Landscape:
    """Only the duel has settings."""
    name = Choice.among([*PRESETS, DuelSettings.name]).check("preset", name)
    if name == DuelSettings.name:
        check_known(DuelSettings(), settings)
        return Duel(DuelSettings(**settings))
    if settings:
        raise InputError(f"the preset {name} has no settings")
    landscape = Landscape(np.floor(PRESETS[name].heights()), name, built_in=True)
    if name == "moving":
        landscape.states = [Landscape(np.floor(cone(*station)), name) for station in STATIONS]
    return landscape
