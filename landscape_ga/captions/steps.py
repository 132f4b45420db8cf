"""The caption of a step: its own sentence, and what is special about it."""

from landscape_ga.core import fill, tr
from landscape_ga.core.events import Beat
from landscape_ga.engine import Run
from landscape_ga.problems.duel import Duel
from landscape_ga.problems.hills import Hills
from landscape_ga.replay import Milestone, Timeline


def of_step(timeline: Timeline, hills: Hills | None, beat: Beat | None = None) -> list[str]:
    """`hills` is None if they are not to be spoken of. `beat` is the close-up's, if that is on."""
    if not (context := timeline.context):
        return [_founders(timeline)]
    event, milestone = context.event, timeline.milestone
    sentences = [beat.caption if beat else event.caption(context)]
    if timeline.run.is_clipped and event.roles().newcomers:
        text = tr("It lay outside, and was moved to the edge. So far: {0}.")
        sentences.append(fill(text, timeline.run.clipped))
    if hills and not beat:
        sentences.append(event.hills_caption(lambda bug: hills.at(bug.genome).letter))
    if milestone is Milestone.NEW_BEST and beat and not event.subject:
        sentences.append(
            tr("There is a new best, {at}.", at=timeline.display.at(timeline.run.best.fitness))
        )
    elif milestone is Milestone.NEW_BEST:
        sentences.append(tr("It is a new best!") if event.subject else tr("There is a new best!"))
    elif milestone is Milestone.BEST_LOST and timeline.run.moves:
        sentences.append(tr("The best since the last move is lost!"))
    elif milestone is Milestone.BEST_LOST and event.subject:
        sentences.append(tr("It was the best ever found!"))
    elif milestone is Milestone.BEST_LOST:
        sentences.append(tr("The best ever is lost!"))
    return sentences


def clipped(run: Run) -> str:
    text = tr("Points that lay outside, and were moved to the edge: {0}.")
    return fill(text, run.clipped) if run.clipped else ""


def _founders(timeline: Timeline) -> str:
    run, display = timeline.run, timeline.display
    if run.origin:
        text = display.pick(
            tr("The saved bugs, after {count} evaluations. The highest is at {height}."),
            tr("The saved bugs, after {count} evaluations. The best is at {height}."),
        )
    elif (run.start or isinstance(run.problem, Duel)) and run.algorithm.is_sized:
        text = tr("The {count} founders are in place. The highest stands at {height}.")
    elif not (run.algorithm.is_sized or run.algorithm.baseline):
        text = tr("The search has measured its first point, {at}.")
        if run.evaluations > 1:
            text = tr("The search has measured its first {count} points. The best is {at}.")
    elif run.evaluations == 1:
        text = tr("The search starts at a random point, {at}.")
    else:
        text = display.pick(
            tr("{count} bugs were scattered at random. The highest stands at {height}."),
            tr("The {count} founders are measured. The best is at {height}."),
        )
    best = run.final.fitness
    return fill(text, count=run.evaluations, height=display.value(best), at=display.at(best))
