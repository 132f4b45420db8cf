"""Which layers apply just now, and what they show or hide."""

from landscape_ga.core import Point, Work
from landscape_ga.replay import Milestone
from landscape_ga.state.experiment import Experiment, Mode
from landscape_ga.state.infinite_population import InfinitePopulation
from landscape_ga.state.layers import Layer
from landscape_ga.state.terrain_editor import TerrainEditor
from landscape_ga.theory.infinite import is_modelled
from landscape_ga.theory.strings import can_list


class MapLayers:
    """Sets the layers that the view asks for against what the experiment can offer."""

    def __init__(self, experiment: Experiment, editor: TerrainEditor) -> None:
        self._experiment, self._view, self._editor = experiment, experiment.view, editor
        self.last_model: InfinitePopulation | None = None  # it serves all runs under its rules

    def offers(self, layer: Layer) -> bool:
        experiment = self._experiment
        if not (experiment.display.terrain if layer.needs_terrain else experiment.display.has_map):
            return False
        if layer.hidden_by_fog and self.foggy:
            return False
        if layer is Layer.BASINS:
            return any(map(can_list, map(experiment.bits, range(len(experiment.in_force())))))
        if layer is Layer.MODEL:
            changed = any(each.run.changed_midway for each in experiment.timelines)
            is_plain = not (experiment.racing or changed)
            return is_plain and is_modelled(experiment.algorithm, experiment.problem)
        return True

    def shows(self, layer: Layer) -> bool:
        return layer in self._view.layers and self.offers(layer)

    def toggle(self, layer: Layer) -> None:
        self._view.layers ^= {layer}
        if self.foggy:
            self._view.pause_at -= {Milestone.TAKEOVER}
            self._editor.active = False

    # Fog

    @property
    def foggy(self) -> bool:
        return self.shows(Layer.FOG)

    @property
    def knows_hills(self) -> bool:
        """Hills would give away what the fog hides, and a growing map has none to speak of."""
        return self.offers(Layer.HILLS) and self._experiment.mode is not Mode.BUILDING

    @property
    def shows_hills(self) -> bool:
        return self.knows_hills and self.shows(Layer.HILLS)

    @property
    def guesses(self) -> dict[Point, int]:
        """The points that were guessed in the fog, each with its height."""
        heights = self._experiment.display.map.heights
        return {(x, y): heights.item(y, x) for x, y in self._view.guesses}

    def guess(self, point: Point) -> None:
        if self.foggy and self._experiment.mode is Mode.EMPTY:
            self._view.guesses = *(each for each in self._view.guesses if each != point), point

    def highest_known(self) -> float:
        """The summit's height or, in fog, the greatest measured so far."""
        if not self.foggy:
            return self._experiment.display.map.top_of_scale
        bests = (each.run.best.fitness for each in self._experiment.timelines)
        return max([0, *self.guesses.values(), *bests])

    def known_height(self, point: Point, side: int) -> int | None:
        """None where the fog hides it."""
        timeline = self._experiment.timeline_on(side)
        measured = timeline and timeline.history.was_measured(point, timeline.run.evaluations)
        if self.foggy and not measured and point not in self._view.guesses:
            return None
        return self._experiment.display_on(side).map.height_at(point)

    # The infinite population

    @property
    def model(self) -> InfinitePopulation | None:
        """The infinite population, while it is on show."""
        algorithm, landscape = self._experiment.algorithm, self._experiment.display.map
        if not self.shows(Layer.MODEL) or self._experiment.making_map:
            return None
        if not (self.last_model and self.last_model.is_for(algorithm, landscape)):
            self.last_model = InfinitePopulation(algorithm, landscape)
        return self.last_model

    @property
    def generation(self) -> int:
        """The generation that the model should stand at. The founders are generation 0."""
        timeline = self._experiment.timeline
        return timeline.run.evaluations // timeline.run.algorithm.population - 1 if timeline else 0

    def modelling(self) -> Work[None]:
        """Until the model has caught up with the run."""
        if model := self.model:
            yield from model.reaching(self.generation)

    @property
    def panes(self) -> int:
        return 2 if self._experiment.racing or self.model else 1
