"""How a run stands while it goes, and how it has ended: in heights, or in values."""

from landscape_ga.core import fill, number, tr, tr_noop
from landscape_ga.engine import Run
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay import Timeline

STOP_REASONS = {
    "level": tr_noop("All bugs are level"),
    "point": tr_noop("All bugs share one point"),
    "target": tr_noop("The target is reached"),
    "stall": tr_noop("New bests have stopped coming"),
    "budget": tr_noop("The budget is spent"),
    "optimum": tr_noop("The optimum is found"),
    "returned": tr_noop("The search has returned"),
    "recording": tr_noop("The recording ends"),
    "error": tr_noop("The code has failed"),
}


def going(timeline: Timeline) -> str:
    run = timeline.run
    if not timeline.display.terrain:
        text = tr("After {count} evaluations the best is at {best}.")
        return f"{fill(text, count=run.evaluations, best=number(run.final_value))} {_kinds(run)}"
    if not run.search.has_population and run.moves:
        text = tr("The best point measured since the summit's last move is at {best}.")
    elif not run.search.has_population:
        text = tr("After {count} evaluations the best point measured is at {best}.")
    else:
        text = tr("After {count} evaluations the bugs stand at {mean} on average.")
    mean = round(float(timeline.now().mean))
    return fill(text, count=run.evaluations, mean=mean, best=run.best.fitness)


def ended(timeline: Timeline, has_search: bool, foggy: bool) -> str:
    """In a race that `has_search`, a baseline goes only as far as that."""
    run = timeline.run
    why = tr(STOP_REASONS.get(str(run.stopped), tr_noop("It has stopped")))
    if run.algorithm.baseline and has_search and run.stopped not in ("optimum", "error"):
        why = tr("It stops with its rival")
    terrain = timeline.display.terrain
    return _end_on_map(run, why, terrain, foggy) if terrain else _end_in_values(run, why)


def _end_on_map(run: Run, why: str, land: Landscape, foggy: bool) -> str:
    when = tr("{why} after {count} evaluations, on {points} points.")
    is_lone = not run.search.has_population
    if run.moves and (is_lone or foggy):
        result = tr("The best point measured since the summit's last move is at {best}.")
    elif is_lone and foggy:
        result = tr("It scores the best point that it measured: {best}.")
    elif is_lone:
        result = tr("It scores the best point that it measured: {best} of the summit's {summit}.")
    elif foggy:
        result = tr(
            "They reached {final}; the best ever was {best}. Lift the fog to see the summit."
        )
    elif land.states:
        result = tr(
            "They stand at {final} of the summit's {summit}; "
            "the best since its last move was {best}."
        )
    elif run.final.fitness == land.optimum:
        result = tr("They reached the summit, {summit}, which is also the best ever.")
    else:
        result = tr("They reached {final} of the summit's {summit}; the best ever was {best}.")
    return fill(
        f"{when} {result}",
        why=why,
        count=run.evaluations,
        points=land.points,
        final=run.final.fitness,
        best=run.best.fitness,
        summit=land.optimum,
    )


def _end_in_values(run: Run, why: str) -> str:
    if run.problem.states:
        result = tr("The best is at {final}, where the target would give {optimum}.")
    elif run.beats_optimum:
        why = tr("It stops")
        result = tr(
            "The best, {best}, beats the function's optimum={optimum}: correct that, "
            "or leave it out."
        )
    elif run.stopped == "optimum" or run.problem.optimum is None:
        result = tr("The best is at {best}.")
    elif run.problem.ends_at_goal:
        result = tr("The best ever was {best}, short of the optimum, {optimum}.")
    elif run.found_at:
        result = tr("Its error, {best}, is as low as that of the planted match, or lower.")
    else:
        result = tr("Its best match has an error of {best}; the planted one has {optimum}.")
    return fill(
        " ".join([tr("{why} after {count} evaluations."), result, _kinds(run)]),
        why=why,
        count=run.evaluations,
        final=number(run.final_value),
        best=number(run.best_value),
        optimum=number(run.problem.optimum or 0),
    )


def _kinds(run: Run) -> str:
    text = tr("Full evaluations: {full}; incremental: {incremental}.") * bool(run.incremental)
    return fill(text, full=run.evaluations - run.incremental, incremental=run.incremental)
