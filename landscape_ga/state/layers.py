"""The layers of the map. Each is named in a scenario and in `--layers`, and has a menu entry."""

from enum import Enum

from landscape_ga.core import tr_noop


class Layer(Enum):
    """Something that can be shown of the map. `ui/canvas/overlays.py` paints those on top."""

    SHADING = tr_noop("Hill shading"), "1", False, True
    HILLS = tr_noop("Hill letters and colours"), "2", True, True
    BORDERS = tr_noop("Hill borders"), "3", True, True
    MEASURED = tr_noop("Every point measured"), "4", False, True
    BOX = tr_noop("Bounding box"), "5"
    FOG = tr_noop("Fog"), "F 6", True
    RELIEF = tr_noop("Relief, in 3-D"), "7"
    BASINS = tr_noop("Basins of attraction"), "8", True, True
    MODEL = tr_noop("Infinite population"), "9", True, True

    def __init__(
        self, title: str, keys: str = "", terrain: bool = False, fog: bool = False
    ) -> None:
        self.title, self.keys = title, keys
        self.needs_terrain = terrain  # or else a function's map will do
        self.hidden_by_fog = fog


LAYERS = {layer.name.lower(): layer for layer in Layer}
USUAL_LAYERS = frozenset({Layer.SHADING, Layer.HILLS})
