"""Beats and lineages are made from steps that lie ahead, and with many bugs those take a while."""

from landscape_ga.algorithms.operators.crossover import Crossed
from landscape_ga.replay.lookahead import Lookahead
from landscape_ga.state.experiment import Experiment

QUICK = 100_000  # bits in a population, up to which they are simply taken when asked for


class Prefetcher:
    """Takes those steps beforehand, one in each tick."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._has_worked = False  # in the latest tick, which then has no time for more

    @property
    def busy(self) -> bool:
        return self._has_worked or self._wanted() is not None

    def tick(self) -> None:
        ahead = self._wanted()
        self._has_worked = ahead is not None
        if ahead:
            ahead()

    def _wanted(self) -> Lookahead | None:
        experiment, view = self._experiment, self._experiment.view
        if not (experiment.playback and experiment.playback.shows_steps and experiment.settled):
            return None
        space = experiment.problem.space
        for side, timeline in enumerate(experiment.timelines):
            is_large = timeline.run.size * space.variables * space.bits > QUICK
            has_crossed = timeline.event and isinstance(timeline.event.parts[0], Crossed)
            looks_ahead = has_crossed or (view.close_up and side == view.side)
            if is_large and looks_ahead and (ahead := timeline.ahead.first_unknown()):
                return ahead
        return None
