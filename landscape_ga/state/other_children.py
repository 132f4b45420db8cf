"""Other children that the couple of a beat could have had."""

from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array, CodeError, Problem, fill, percent, tr
from landscape_ga.core.events import Couple
from landscape_ga.state.close_up import CloseUp
from landscape_ga.state.experiment import Experiment
from landscape_ga.state.map_layers import MapLayers

COUNT = 200


class Brood(NamedTuple):
    """The other children. None of them counts as an evaluation."""

    values: Array  # a row each
    better: Array  # than both parents
    sentence: str


class OtherChildren:
    """Breeds them when they are asked for, and while a parent is moved."""

    def __init__(self, experiment: Experiment, close_up: CloseUp, layers: MapLayers) -> None:
        self._experiment, self._close_up, self._layers = experiment, close_up, layers
        self._failure = ""  # of own code, when it was asked for them
        self._latest: tuple[Couple, Array, Array] | None = None

    @property
    def brood(self) -> Brood | None:
        beat, view = self._close_up.beat, self._experiment.view
        if not (beat and beat.couple and (view.other_children or self._close_up.is_imagined)):
            self._latest = None
            return None
        if not (self._latest and self._latest[0] is beat.couple):
            problem = self._experiment.display_on(view.side).problem
            try:
                self._latest, self._failure = _bred(beat.couple, problem), ""
            except CodeError as error:
                nobody = np.zeros((0, problem.space.variables), int)
                self._latest, self._failure = (beat.couple, nobody, np.zeros(0, bool)), str(error)
        _, values, better = self._latest
        if self._failure:
            return Brood(values, better, self._failure)
        if self._layers.foggy:
            text = tr("{0} other children; the fog hides their heights", COUNT)
            return Brood(values, better & False, text)
        text = tr(
            "Small stars: {better} of {count} other children ({share}) would beat both parents"
        )
        share = percent(float(better.mean()))
        return Brood(values, better, fill(text, better=int(better.sum()), count=COUNT, share=share))


def _bred(couple: Couple, problem: Problem) -> tuple[Couple, Array, Array]:
    values = couple.children(COUNT)
    return couple, values, problem.fitness_of(values) > max(bug.fitness for bug in couple.parents)
