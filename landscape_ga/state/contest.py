"""The contest view: the two camps, and how births within and between them have fared."""

from typing import NamedTuple

from landscape_ga.engine import has_been_won
from landscape_ga.problems.camps import Camps, Side
from landscape_ga.replay import Timeline
from landscape_ga.state.experiment import Experiment
from landscape_ga.state.map_layers import MapLayers

MOST_BIRTHS = 50_000  # the latest, that are looked at


class Fate(NamedTuple):
    """Of one kind of birth."""

    births: int
    mean_height: float  # of the children
    outside: int  # that were born in neither camp


class Contest:
    """Whether there is a contest on show, and its figures."""

    def __init__(self, experiment: Experiment, layers: MapLayers) -> None:
        self._experiment, self._layers = experiment, layers

    @property
    def is_possible(self) -> bool:
        return self._layers.knows_hills and self._experiment.display.camps is not None

    @property
    def camps(self) -> Camps | None:
        """None unless the contest view is on."""
        experiment = self._experiment
        return experiment.display.camps if experiment.view.contest and self.is_possible else None

    def score(self, side: int) -> list[int] | None:
        """The bugs in A, in B and in neither, while the view is on. A baseline has no score."""
        timeline = self._experiment.timeline_on(side) if self.camps else None
        return timeline.census.camps if timeline and timeline.run.search.has_population else None

    @property
    def can_vote(self) -> bool:
        """Not while the run goes, nor once it has shown who wins."""
        playback, timeline = self._experiment.playback, self._experiment.timeline
        if not (playback and timeline):
            return True
        is_won = has_been_won(timeline.run.algorithm, timeline.census.camps)
        return not (playback.going or timeline.complete or is_won)

    def fates(self, timeline: Timeline) -> tuple[Fate, Fate]:
        """Of the local births, and of those between the camps. Grey parents count for neither."""
        assert self.camps
        cells = timeline.history.matings(timeline.run.evaluations, MOST_BIRTHS)
        child, one, other = self.camps.grid.ravel()[cells].T
        heights = timeline.ground.heights.ravel()[cells[:, 0]]
        counted = (one != Side.NEITHER) & (other != Side.NEITHER)
        local, between = (
            Fate(
                int(kind.sum()),
                heights[kind].sum() / max(kind.sum(), 1),
                int((child[kind] == Side.NEITHER).sum()),
            )
            for kind in (counted & (one == other), counted & (one != other))
        )
        return local, between
