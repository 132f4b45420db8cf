"""Giving an experiment a second side, and taking it away again."""

from dataclasses import replace

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.rivals import RIVALS
from landscape_ga.engine import LEFT, RIGHT, Scenario
from landscape_ga.replay import Timeline
from landscape_ga.state.experiment import Experiment
from landscape_ga.state.playback import Playback


def is_ready_made(algorithm: Algorithm) -> bool:
    return algorithm.baseline or algorithm in RIVALS


def can_race(experiment: Experiment) -> bool:
    """A search on the right is never pushed aside; a ready-made rival has nothing to lose."""
    rivals = experiment.scenario.algorithms[RIGHT:]
    return experiment.settled and all(map(is_ready_made, rivals))


def start_race(experiment: Experiment, rival: Algorithm) -> None:
    """Race a rival from the start, against the rules on the left."""
    if can_race(experiment):
        algorithms = experiment.scenario.algorithms[LEFT], rival
        restart_side(experiment, replace(experiment.scenario, algorithms=algorithms), RIGHT)


def can_fork(experiment: Experiment) -> bool:
    left = experiment.timeline_on(LEFT)
    return can_race(experiment) and left is not None and left.run.algorithm.is_sized


def fork(experiment: Experiment) -> None:
    """The present moment twice, with the right one ready to have a rule changed."""
    if can_fork(experiment):
        left = experiment.timelines[LEFT]
        algorithms = experiment.scenario.algorithms[LEFT], left.run.algorithm
        _regroup(experiment, [left, left.fork()], algorithms)
        experiment.view.side, experiment.view.chosen = RIGHT, None


def end_race(experiment: Experiment) -> None:
    """The side being looked at stays."""
    if experiment.settled and experiment.racing:
        kept, algorithm = experiment.timeline, experiment.algorithm
        _regroup(experiment, [kept] if kept else [], (algorithm,))
        experiment.view.side = LEFT
        if kept and algorithm.baseline:  # it needs a budget of its own again
            kept.change(algorithm, max(experiment.scenario.budget_of(LEFT), kept.run.evaluations))


def restart_side(experiment: Experiment, scenario: Scenario, side: int) -> None:
    """The other side keeps its past, if it is what its rules would give from the start."""
    other = experiment.timeline_on(1 - side)
    if other and (other.run.algorithm.baseline or other.run.changed_midway):
        other = None
    if other and other.run.budget != scenario.budget_of(1 - side):
        other = None
    experiment.begin(scenario, (None, other) if side == LEFT else (other, None))


def _regroup(
    experiment: Experiment, timelines: list[Timeline], algorithms: tuple[Algorithm, ...]
) -> None:
    experiment.tally.note(experiment.timelines)
    experiment.scenario = replace(experiment.scenario, algorithms=algorithms)
    if timelines:
        lead = experiment.playback.lead if experiment.playback else 0
        experiment.playback = Playback(timelines, experiment.view)
        experiment.playback.lead = lead
        experiment.playback.cursor = timelines[LEFT].run.moment
