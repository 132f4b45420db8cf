"""Changing an experiment's rules, on the side being looked at."""

from dataclasses import replace

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import InputError, fill, tr
from landscape_ga.engine import algorithm_named, can_take_over, check_code, fitted, sized_for
from landscape_ga.state.experiment import Experiment
from landscape_ga.state.races import restart_side


def set_rules(experiment: Experiment, algorithm: Algorithm, budget: int | None) -> None:
    """The run goes on from this moment; another algorithm or size begins it again."""
    if not experiment.settled:
        return
    before, view, playback = experiment.scenario, experiment.view, experiment.playback
    algorithm = fitted(before.problem, sized_for(before.founders, algorithm))
    _check_budget(experiment, algorithm, budget)
    # A new budget ends both sides' futures, and with them any change that lay ahead.
    new_budget = budget != before.budget
    algorithms = experiment.in_force() if new_budget else list(before.algorithms)
    algorithms[view.side] = algorithm
    scenario = replace(before, algorithms=tuple(algorithms), budget=budget)
    old_speed, new_speed = (
        experiment.display.usual_speed(each.usual_speed)
        for each in (experiment.algorithm, algorithm)
    )
    if old_speed != new_speed and view.speed == old_speed:  # not the user's own
        view.speed = new_speed
    is_recorded = not (algorithm.is_sized or algorithm.baseline)  # up to its budget
    if not playback:
        experiment.scenario = scenario
    elif not can_take_over(algorithm, experiment.algorithm) or (new_budget and is_recorded):
        restart_side(experiment, scenario, view.side)
    elif scenario != before or algorithm != experiment.in_force()[view.side]:
        check_code(before.problem, algorithm)
        experiment.scenario = scenario
        for side, timeline in enumerate(playback.timelines):
            if side == view.side or new_budget or algorithms[side].baseline:
                timeline.change(algorithms[side], scenario.budget_of(side))
        if view.chosen and view.chosen.id > playback.timelines[view.side].run.evaluations:
            view.chosen = None  # it will never be born, and another bug will get its id
        playback.cursor = min(playback.cursor, playback.end)
        playback.going &= not playback.ended


def set_algorithm(experiment: Experiment, name: str) -> None:
    """Switch to another algorithm, with its usual settings."""
    if name != experiment.algorithm.name:
        set_rules(experiment, algorithm_named(experiment.problem, name), experiment.scenario.budget)


def _check_budget(experiment: Experiment, algorithm: Algorithm, budget: int | None) -> None:
    """A budget must cover the founders, and what has been spent already."""
    scenario = experiment.scenario
    spent = (each.run.evaluations for each in experiment.timelines if budget != scenario.budget)
    needed = max(algorithm.population, scenario.size or 0, *spent)
    if budget and budget < needed:
        rule = tr("That needs a budget of at least {needed} evaluations, not {budget}.")
        raise InputError(fill(rule, needed=needed, budget=budget))
