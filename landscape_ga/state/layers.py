"""What can be shown of the map, and from where."""

from enum import Enum, auto
from typing import NamedTuple

from landscape_ga.settings import Real


class Layer(Enum):
    SHADING = auto()
    HILLS = auto()
    BORDERS = auto()
    MEASURED = auto()
    BOX = auto()
    FOG = auto()
    RELIEF = auto()
    BASINS = auto()
    MODEL = auto()


class Angle(NamedTuple):
    """From where the relief is seen, in degrees."""

    turn: float = 20
    tilt: float = 38  # above the horizon

    def moved(self, turn: float, tilt: float) -> Angle:
        return Angle((self.turn + turn) % 360, min(max(self.tilt + tilt, TILT.low), TILT.high))


LAYERS = {layer.name.lower(): layer for layer in Layer}
TURN, TILT = Real(0, 360), Real(10, 85)
USUAL_LAYERS = frozenset({Layer.SHADING, Layer.HILLS})
ON_ANY_MAP = frozenset({Layer.SHADING, Layer.MEASURED, Layer.BOX, Layer.RELIEF})  # a function's too
BIT_CHARTS = "strings", "genes", "columns", "schema"
MAP_CHARTS = "hills", "strings", "schema"
CHARTS = "heights", "spread", "variance", "hills", "odds", *BIT_CHARTS
