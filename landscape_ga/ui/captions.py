"""The sentence under the map: what has just happened, with the real numbers."""

from PySide6.QtCore import QObject

from landscape_ga.core import Born, Removed
from landscape_ga.problems.pyramids import LEVELS, pyramids_of
from landscape_ga.runs.census import Milestone
from landscape_ga.runs.playback import Playback
from landscape_ga.runs.workbench import Mode, Workbench
from landscape_ga.ui.text import fill, percent


class Captions(QObject):
    def __init__(self, bench: Workbench, parent: QObject) -> None:
        super().__init__(parent)
        self._bench = bench

    def now(self) -> str:
        bench, playback = self._bench, self._bench.playback
        if bench.mode is Mode.BUILDING:
            count, height = pyramids_of(bench.level)
            text = self.tr("Level {level} of {levels} adds {count} pyramids of height {height}.")
            return fill(text, level=bench.level, levels=LEVELS, count=count, height=height)
        if bench.mode is Mode.FINDING:
            return self.tr("Trying new maps with quick runs, until two hills really compete…")
        if not playback:
            return self._fog() if bench.foggy else self._map()
        if playback.seeking:
            text = self.tr("Replaying: step {step} of {goal}…")
            return fill(text, step=playback.run.steps, goal=playback.cursor)

        event = playback.timeline.event
        if playback.ended:
            sentences = [self._end(playback), self._winner(playback), self._guessers()]
        elif event is None:
            sentences = [self._founders(playback)]
        elif not playback.shows_steps:
            sentences = [self._going(playback), self._contest(playback)]
        elif isinstance(event, Born):
            sentences = [self._birth(event), self._milestone(playback)]
        else:
            sentences = [self._removal(event, playback), self._milestone(playback)]
        return " ".join(filter(None, sentences))

    def _map(self) -> str:
        landscape = self._bench.stage.landscape
        text = self.tr(
            "A map of {points} points, with its summit at height {summit}. "
            "Can blind bugs find it by breeding?"
        )
        return fill(text, points=landscape.points, summit=landscape.optimum)

    def _fog(self) -> str:
        heights = list(self._bench.stage.guesses.values())
        if not heights:
            return self.tr(
                "This is all that the algorithm knows. Click anywhere to measure a point."
            )
        text = self.tr("Guess {count} measured height {height}. Your best so far is {best}.")
        return fill(text, count=len(heights), height=heights[-1], best=max(heights))

    def _founders(self, playback: Playback) -> str:
        run = playback.run
        text = self.tr("{count} bugs were scattered at random. The highest stands at {height}.")
        return fill(text, count=run.evaluations, height=run.final.fitness)

    def _going(self, playback: Playback) -> str:
        run = playback.run
        return fill(
            self.tr("After {count} evaluations the bugs stand at {mean} on average."),
            count=run.evaluations,
            mean=round(float(playback.timeline.now().mean)),
        )

    def _birth(self, event: Born) -> str:
        mother, father = event.parents
        text = fill(
            self.tr(
                "Parents ranked {rank_a} and {rank_b} from the bottom, at heights {height_a} and "
                "{height_b}, had a child at height {height}, inside their rectangle."
            ),
            rank_a=event.ranks[0],
            rank_b=event.ranks[1],
            height_a=mother.fitness,
            height_b=father.fitness,
            height=event.child.fitness,
        )
        if not self._has_rivals():
            return text
        hills = self._bench.stage.hills
        one, other, child = (hills.at(bug.genome).letter for bug in (mother, father, event.child))
        if one == other:
            return f"{text} {fill(self.tr('A local mating, on hill {hill}.'), hill=one)}"
        crossing = self.tr("A cross-hill mating, {one} with {other}: the child is on {child}.")
        return f"{text} {fill(crossing, one=one, other=other, child=child)}"

    def _removal(self, event: Removed, playback: Playback) -> str:
        odds = playback.odds()
        assert odds
        return fill(
            self.tr(
                "The bug at height {height}, ranked {rank} from the bottom, was removed. "
                "Its chance was {chance}; an even share among {count} would be {even}."
            ),
            height=event.bug.fitness,
            rank=event.rank,
            chance=percent(odds.chances[event.rank - 1]),
            count=len(odds.chances),
            even=percent(1 / len(odds.chances)),
        )

    def _milestone(self, playback: Playback) -> str:
        match playback.timeline.milestone:
            case Milestone.NEW_BEST:
                return self.tr("It is a new best!")
            case Milestone.BEST_LOST:
                return self.tr("It was the best ever found!")
            case Milestone.TAKEOVER:
                return self._contest(playback)
        return ""

    def _contest(self, playback: Playback) -> str:
        if not self._has_rivals():
            return ""
        census, hills = playback.timeline.census, self._bench.stage.hills.all
        if census.owner is None:
            first, second = sorted(range(len(hills)), key=lambda hill: -census.holders[hill])[:2]
            return fill(
                self.tr("Hill {one} holds {count} and hill {other} {other_count}."),
                one=hills[first].letter,
                count=census.holders[first],
                other=hills[second].letter,
                other_count=census.holders[second],
            )
        if hills[census.owner].height < hills[0].height:
            text = self.tr("Hill {hill} has taken over, although hill A is higher.")
        else:
            text = self.tr("Hill {hill} has taken over.")
        return fill(text, hill=hills[census.owner].letter)

    def _end(self, playback: Playback) -> str:
        run = playback.run
        if run.stopped == "level":
            why = self.tr("All bugs are level after {count} evaluations, on {points} points.")
        else:
            why = self.tr("The budget is spent after {count} evaluations, on {points} points.")
        if self._bench.foggy:
            result = self.tr(
                "They reached {final}; the best ever was {best}. Lift the fog to see the summit."
            )
        elif run.final.fitness == run.problem.optimum:
            result = self.tr("They reached the summit, {summit}, which is also the best ever.")
        else:
            result = self.tr(
                "They reached {final} of the summit's {summit}; the best ever was {best}."
            )
        return fill(
            f"{why} {result}",
            count=run.evaluations,
            points=run.problem.points,
            final=run.final.fitness,
            best=run.best.fitness,
            summit=run.problem.optimum,
        )

    def _winner(self, playback: Playback) -> str:
        if not self._has_rivals():
            return ""
        census, hills = playback.timeline.census, self._bench.stage.hills.all
        winner = hills[census.leader]
        if census.holders[census.leader] < len(playback.run.search.bugs):
            text = self.tr("No hill has them all; {hill} leads.")
        elif winner.height < hills[0].height:
            text = self.tr("A lower hill won: {hill}.")
        else:
            text = self.tr("The highest hill won: {hill}.")
        return fill(text, hill=winner.letter)

    def _guessers(self) -> str:
        heights = self._bench.stage.guesses.values()
        return fill(self.tr("Your best guess was {best}."), best=max(heights)) if heights else ""

    def _has_rivals(self) -> bool:
        return self._bench.shows_hills and len(self._bench.stage.hills.all) > 1
