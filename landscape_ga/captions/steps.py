"""A sentence for each kind of event."""

from operator import ne

from landscape_ga.captions import values
from landscape_ga.captions.phrases import percent
from landscape_ga.captions.turns import TurnCaptions
from landscape_ga.core import Coded, Turn, fill, tr
from landscape_ga.core.events import Born, Guessed, Probed, Removed, Restarted
from landscape_ga.problems.hills import Hills
from landscape_ga.replay.census import Milestone
from landscape_ga.replay.timeline import Timeline
from landscape_ga.state.selection import latest_odds


def of_step(timeline: Timeline, hills: Hills | None) -> list[str]:
    """`hills` is None if they are not to be spoken of."""
    match timeline.event:
        case Turn() as turn:
            sentences = [TurnCaptions(timeline).of(turn)]
        case _ if not timeline.run.problem.is_map:
            sentences = [values.of_step(timeline)]
        case Born() as birth:
            sentences = [_birth(birth), _mutation(birth), _mating(birth, hills)]
        case Removed() as removal:
            sentences = [_removal(removal, timeline)]
        case Probed() as probe:
            sentences = [_probe(probe)]
        case Guessed(bug):
            text = tr("Guess {count} measured height {height}.")
            sentences = [fill(text, count=bug.id, height=bug.fitness)]
        case Restarted(bug):
            text = tr("The climber starts again at a random point, at height {height}.")
            sentences = [fill(text, height=bug.fitness)]
        case None:
            sentences = [_founders(timeline)]
    if timeline.milestone is Milestone.BEST_LOST and timeline.run.moves:
        sentences.append(tr("The best since the last move is lost!"))
    elif isinstance(timeline.event, Turn):
        news = {
            Milestone.NEW_BEST: tr("There is a new best!"),
            Milestone.BEST_LOST: tr("The best ever is lost!"),
        }
        sentences += [news[each] for each in news if each is timeline.milestone]
    elif timeline.milestone is Milestone.NEW_BEST:
        sentences.append(tr("It is a new best!"))
    elif timeline.milestone is Milestone.BEST_LOST:
        sentences.append(tr("It was the best ever found!"))
    return sentences


def _founders(timeline: Timeline) -> str:
    run = timeline.run
    if run.origin:
        text = tr("The saved bugs, after {count} evaluations. The highest is at {height}.")
    elif run.evaluations == 1:
        text = tr("The search starts at a random point, at height {height}.")
    else:
        text = tr("{count} bugs were scattered at random. The highest stands at {height}.")
    return fill(text, count=run.evaluations, height=run.final.fitness)


def _birth(birth: Born) -> str:
    parents = {
        "rank": tr("Parents ranked {rank_a} and {rank_b} from the bottom, at heights {a} and {b},"),
        "roulette": tr("Parents drawn by their heights, {a} and {b},"),
        "tournament": tr(
            "Two tournament winners, ranked {rank_a} and {rank_b}, at heights {a} and {b},"
        ),
        "uniform": tr("Parents picked by pure chance, at heights {a} and {b},"),
    }[birth.rules.parents]
    child = {
        "rectangle": tr("had a child at height {height}, inside their rectangle."),
        "diagonal": tr("had a child at height {height}, on the line between them."),
        "midpoint": tr("had a child at height {height}, halfway between them."),
        "clone": tr("had a copy of the first, at height {height}."),
    }[birth.rules.recombination]
    if birth.unmutated is not None or isinstance(birth.child.genome, Coded):
        child = tr("had a child at height {height}.")
    (rank_a, rank_b), (a, b) = birth.ranks, (parent.fitness for parent in birth.parents)
    return fill(
        f"{parents} {child}", rank_a=rank_a, rank_b=rank_b, a=a, b=b, height=birth.child.fitness
    )


def _mutation(birth: Born) -> str:
    if birth.unmutated is None:
        return ""
    if isinstance(birth.unmutated, Coded):
        flips = sum(map(ne, birth.unmutated.genes, birth.child.genome.genes, strict=True))
        return fill(tr("Bits flipped: {count}."), count=flips)
    (x, y), (old_x, old_y) = birth.child.genome, birth.unmutated
    text = tr("A mutation shifted it by {dx} in x and {dy} in y.")
    return fill(text, dx=f"{x - old_x:+}", dy=f"{y - old_y:+}")


def _mating(birth: Born, hills: Hills | None) -> str:
    if not hills:
        return ""
    one, other, child = (hills.at(bug.genome).letter for bug in (*birth.parents, birth.child))
    if one == other:
        return fill(tr("A local mating, on hill {hill}."), hill=one)
    crossing = tr("A cross-hill mating, {one} with {other}: the child is on {child}.")
    return fill(crossing, one=one, other=other, child=child)


def _removal(removal: Removed, timeline: Timeline) -> str:
    victim, rival, odds = removal.bug, removal.rival, latest_odds(timeline)
    assert odds
    if rival and rival.id < victim.id:
        text = tr("The child, at {height}, lost to its nearer parent, at {rival}, and was removed.")
    elif rival:
        text = tr("The child, at {rival}, replaced its nearer parent, at {height}.")
    elif removal.rules.removal == "unique" and removal.rank > 1:
        text = tr(
            "The child, at {height}, was dropped: it is a duplicate, or no higher than the lowest."
        )
    elif removal.rules.removal in ("worst", "unique"):
        text = tr("The lowest of the {count} bugs, at height {height}, was removed.")
    elif removal.rules.removal == "uniform":
        text = tr("The bug at height {height} was removed by pure chance: {chance} for each.")
    else:
        text = tr(
            "The bug at height {height}, ranked {rank} from the bottom, was removed. "
            "Its chance was {chance}; an even share among {count} would be {even}."
        )
    return fill(
        text,
        height=victim.fitness,
        rival=rival and rival.fitness,
        rank=removal.rank,
        chance=percent(odds.chances[removal.rank - 1]),
        count=len(odds.chances),
        even=percent(1 / len(odds.chances)),
    )


def _probe(probe: Probed) -> str:
    text = tr("The climber, at {climber}, measured neighbour {number} of {count}: {height}.")
    if not probe.unseen and probe.way_up:
        text += " " + tr("It moves to the highest, at {way_up}.")
    elif not probe.unseen:
        text += " " + tr("None is higher, so it is stuck.")
    return fill(
        text,
        climber=probe.climber.fitness,
        number=len(probe.seen),
        count=len(probe.seen) + probe.unseen,
        height=probe.bug.fitness,
        way_up=probe.way_up and probe.way_up.fitness,
    )
