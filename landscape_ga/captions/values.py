"""What to say where bugs have values, and no heights: on the papers' problems."""

from landscape_ga.captions.phrases import value_text
from landscape_ga.core import fill, number, tr
from landscape_ga.core.events import Born, Guessed, Removed, Restarted
from landscape_ga.engine.run import Run
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.replay.timeline import Timeline


def of_problem(problem: Objective) -> str:
    aim = (
        tr("The highest value is {value}.")
        if problem.sign > 0
        else tr("The lowest value is {value}.")
    )
    if not problem.ends_at_goal:
        aim = tr("The planted match has an error of {value}.")
    return f"{tr(str(problem.__doc__))} {fill(aim, value=number(problem.optimum or 0))}"


def of_step(timeline: Timeline) -> str:
    """Of one bug, or of the founders."""
    run, event = timeline.run, timeline.event
    bugs = [run.final]
    match event:
        case Born():
            text = tr("Parents at {0} and {1} had a child at {2}.")
            bugs = [*event.parents, event.child]
        case Removed(bug, rank):
            text, bugs = _removal(event, rank), [bug]
        case Guessed(bug):
            text, bugs = tr("A random guess measured {0}."), [bug]
        case Restarted(bug):
            text, bugs = tr("The climber starts again at random, at {0}."), [bug]
        case _ if run.origin:
            text = tr("The saved bugs, after {count} evaluations. The best is at {0}.")
        case _ if run.evaluations == 1:
            text = tr("The search starts at random, at {0}.")
        case _:
            text = tr("The {count} founders are measured. The best is at {0}.")
    values = (value_text(run.problem, bug.fitness) for bug in bugs)
    return text.format(*values, count=number(run.evaluations))


def _removal(removal: Removed, rank: int) -> str:
    if rank == 1:
        return tr("The worst bug, at {0}, was removed.")
    if removal.rules.removal == "unique":
        return tr("The child, at {0}, was dropped: it is a duplicate, or no better than the worst.")
    if removal.rival:
        return tr("The worse of the child and its nearer parent, at {0}, was removed.")
    return tr("The bug at {0} was removed by chance.")


def going(timeline: Timeline) -> str:
    run = timeline.run
    text = tr("After {count} evaluations the best is at {best}.")
    return f"{fill(text, count=run.evaluations, best=number(run.final_value))} {_kinds(run)}"


def end(run: Run, why: str) -> str:
    if run.problem.states:
        result = tr("The best is at {final}, where the target would give {optimum}.")
    elif run.stopped == "optimum":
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
