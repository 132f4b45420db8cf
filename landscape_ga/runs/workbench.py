"""The lab as the window shows it: through its layers, and perhaps in fog."""

from enum import Enum, auto

from landscape_ga.core import Point
from landscape_ga.runs.census import Milestone
from landscape_ga.runs.lab import Lab, Mode


class Layer(Enum):
    SHADING = auto()
    HILLS = auto()
    BORDERS = auto()
    MEASURED = auto()
    BOX = auto()
    FOG = auto()


class Workbench(Lab):
    layers = frozenset({Layer.SHADING, Layer.HILLS})

    def find_twin_peaks(self) -> None:
        self.layers |= {Layer.HILLS}
        super().find_twin_peaks()

    @property
    def foggy(self) -> bool:
        return Layer.FOG in self.layers

    @property
    def knows_hills(self) -> bool:
        """Hills would give away what the fog hides, and a growing map has none to speak of."""
        return not self.foggy and self.mode is not Mode.BUILDING

    @property
    def shows_hills(self) -> bool:
        return self.knows_hills and Layer.HILLS in self.layers

    def toggle_layer(self, layer: Layer) -> None:
        self.layers ^= {layer}
        if self.foggy:
            self.pace.pause_at.discard(Milestone.TAKEOVER)

    def highest_known(self) -> float:
        """The summit's height or, in fog, the greatest measured so far."""
        if not self.foggy:
            return self.stage.landscape.optimum
        bests = (each.run.best.fitness for each in self.timelines)
        return max([0, *self.stage.guesses.values(), *bests])

    def known_height(self, point: Point, side: int) -> int | None:
        """None where the fog hides it."""
        timeline = self.timeline_on(side)
        measured = timeline and timeline.history.was_measured(point, timeline.run.evaluations)
        if self.foggy and not measured and point not in self.stage.guesses:
            return None
        return self.stage.height_at(point)

    def guess(self, point: Point) -> None:
        if self.foggy and self.mode is Mode.EMPTY:
            self.stage.guess(point)
