"""What to say of one run: about the map before it, its progress, its contest and its end."""

from landscape_ga.captions import values
from landscape_ga.captions.maps import MapCaptions
from landscape_ga.captions.phrases import describe, percent, value_text
from landscape_ga.captions.steps import of_step
from landscape_ga.core import fill, tr
from landscape_ga.engine.catalogue import unusual
from landscape_ga.engine.moments import evaluations_at
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.replay.census import Milestone
from landscape_ga.replay.timeline import Timeline
from landscape_ga.settings import departures
from landscape_ga.state.app_state import AppState
from landscape_ga.state.genetics import has_islands
from landscape_ga.state.selection import odds_of


class RunCaptions:
    def __init__(self, bench: AppState, side: int) -> None:
        self._bench, self._side = bench, side
        self._maps = MapCaptions(bench)

    def caption(self) -> str:
        bench, playback = self._bench, self._bench.playback
        timeline = bench.timeline_on(self._side)
        if self._is_model:
            return self._maps.of_model()
        if bench.making_map or bench.edits.active or not (playback and timeline):
            return self._maps.of_map()
        if playback.seeking:
            text = tr("Replaying: evaluation {count} of {goal}…")
            goal = evaluations_at(playback.cursor)
            return fill(text, count=timeline.run.evaluations, goal=goal)

        if chosen := self._chosen(timeline):
            sentences = [chosen]
        elif playback.is_over(timeline):
            sentences = [self._end(timeline), self._winner(timeline), self._guessers()]
        elif not playback.shows_steps:
            sentences = [self._going(timeline), self._takeover(timeline) or self._contest(timeline)]
        else:
            sentences = of_step(timeline, self._rivals(timeline))
            if timeline.milestone is Milestone.TAKEOVER:
                sentences.append(self._takeover(timeline))
        return " ".join(filter(None, sentences))

    def title(self) -> str:
        """The rules in force."""
        if self._is_model:
            return tr("An infinite population")
        algorithms, timeline = self._bench.in_force(), self._bench.timeline_on(self._side)
        problem = self._bench.stage.problem
        title = describe(own := algorithms[self._side], unusual(problem, own, algorithms))
        if isinstance(problem, Objective):
            title = f"{describe(problem, departures(problem))} · {title}"
        if timeline and (change := timeline.rules_since()):
            text = tr("{rules}, from evaluation {count}")
            return fill(text, rules=title, count=change.evaluations)
        if timeline and (origin := timeline.run.origin):
            text = tr("{rules}; its past before evaluation {count} is unavailable")
            return fill(text, rules=title, count=origin.evaluations)
        return title

    def banner(self) -> str:
        """News for the back row, shown on the map."""
        playback, timeline = self._bench.playback, self._bench.timeline_on(self._side)
        if not (playback and timeline):
            return ""
        return self._winner(timeline) if playback.is_over(timeline) else self._takeover(timeline)

    @property
    def _is_model(self) -> bool:
        return self._side >= len(self._bench.scenario.algorithms)

    def _chosen(self, timeline: Timeline) -> str:
        """Until the run moves on."""
        bench, bug = self._bench, self._bench.chosen
        fresh = bench.playback and bench.chosen_at == bench.playback.cursor
        if not (bug and fresh and bench.side == self._side):
            return ""
        if not (standing := odds_of(bug, timeline.run)):
            return ""
        text = tr("Bug #{id}, at height {height}, ranks {rank} of {size} from the bottom.")
        if not bench.on_landscape:
            text = tr("Bug #{id}, at {height}, ranks {rank} of {size}, counted from the worst.")
        if standing.parent_chance is not None:
            text += " " + tr("Its chance to be one of the next parents is {parent}.")
        if standing.removal_chance is not None:
            text += " " + tr("Its chance to be removed next is {removal}.")
        return fill(
            text,
            id=bug.id,
            height=value_text(bench.stage.problem, bug.fitness),
            rank=standing.rank,
            size=standing.size,
            parent=percent(standing.parent_chance or 0),
            removal=percent(standing.removal_chance or 0),
        )

    def _going(self, timeline: Timeline) -> str:
        run = timeline.run
        if not run.problem.is_map:
            return values.going(timeline)
        if run.algorithm.baseline and run.moves:
            text = tr("The best point measured since the summit's last move is at {best}.")
        elif run.algorithm.baseline:
            text = tr("After {count} evaluations the best point measured is at {best}.")
        else:
            text = tr("After {count} evaluations the bugs stand at {mean} on average.")
        mean = round(float(timeline.now().mean))
        return fill(text, count=run.evaluations, mean=mean, best=run.best.fitness)

    def _contest(self, timeline: Timeline) -> str:
        if not (hills := self._rivals(timeline)):
            return ""
        holders = timeline.census.holders
        first, second = sorted(range(len(holders)), key=lambda hill: -holders[hill])[:2]
        return fill(
            tr("Hill {one} holds {count} and hill {other} {other_count}."),
            one=hills.all[first].letter,
            count=holders[first],
            other=hills.all[second].letter,
            other_count=holders[second],
        )

    def _takeover(self, timeline: Timeline) -> str:
        """For as long as it is true: mutation can lead bugs to other hills again."""
        hills, owner = self._rivals(timeline), timeline.census.owner
        if (
            not hills
            or owner is None
            or owner == timeline.first_owner
            or timeline.census.holders[owner] < 0.9 * timeline.run.algorithm.population
        ):
            return ""
        if hills.all[owner].height < hills.all[0].height:
            text = tr("Hill {hill} has taken over, although hill A is higher.")
        else:
            text = tr("Hill {hill} has taken over.")
        return fill(text, hill=hills.all[owner].letter)

    def _end(self, timeline: Timeline) -> str:
        run = timeline.run
        follows = run.algorithm.baseline and self._bench.scenario.has_search
        why = {
            "level": tr("All bugs are level"),
            "point": tr("All bugs share one point"),
            "target": tr("The target is reached"),
            "stall": tr("New bests have stopped coming"),
            "budget": tr("The budget is spent"),
            "optimum": tr("The optimum is found"),
            None: tr("It stops with its rival"),
        }[None if follows and run.stopped != "optimum" else run.stopped]
        if not isinstance(run.problem, Landscape):
            return values.end(run, why)
        when = tr("{why} after {count} evaluations, on {points} points.")
        if run.moves and (run.algorithm.baseline or self._bench.foggy):
            result = tr("The best point measured since the summit's last move is at {best}.")
        elif run.algorithm.baseline and self._bench.foggy:
            result = tr("It scores the best point that it measured: {best}.")
        elif run.algorithm.baseline:
            result = tr(
                "It scores the best point that it measured: {best} of the summit's {summit}."
            )
        elif self._bench.foggy:
            result = tr(
                "They reached {final}; the best ever was {best}. Lift the fog to see the summit."
            )
        elif run.problem.states:
            result = tr(
                "They stand at {final} of the summit's {summit}; "
                "the best since its last move was {best}."
            )
        elif run.final.fitness == run.problem.optimum:
            result = tr("They reached the summit, {summit}, which is also the best ever.")
        else:
            result = tr("They reached {final} of the summit's {summit}; the best ever was {best}.")
        return fill(
            f"{when} {result}",
            why=why,
            count=run.evaluations,
            points=run.problem.points,
            final=run.final.fitness,
            best=run.best.fitness,
            summit=run.problem.optimum,
        )

    def _winner(self, timeline: Timeline) -> str:
        if not (hills := self._rivals(timeline)):
            return ""
        holders, heights = timeline.census.holders, [hill.height for hill in hills.all]
        leaders = [hill for hill, count in enumerate(holders) if count == max(holders)]
        if len(leaders) > 1:
            text = tr("A tie between hills {hill}, with {count} bugs each.")
        elif max(holders) < sum(holders):
            text = tr("No hill has them all; {hill} leads.")
        elif heights[leaders[0]] < heights[0]:
            text = tr("A lower hill won: {hill}.")
        elif heights[0] == heights[1]:
            text = tr("One of the equally high hills won: {hill}.")
        else:
            text = tr("The highest hill won: {hill}.")
        letters = ", ".join(hills.all[hill].letter for hill in leaders)
        return fill(text, hill=letters, count=max(holders))

    def _guessers(self) -> str:
        heights = self._bench.stage.guesses.values()
        return fill(tr("Your best guess was {best}."), best=max(heights)) if heights else ""

    def _rivals(self, timeline: Timeline) -> Hills | None:
        """The hills, if there is a contest among them to speak of."""
        bench, algorithm = self._bench, timeline.run.algorithm
        spoken_of = bench.shows_hills and not (algorithm.baseline or has_islands(algorithm))
        return bench.stage.hills if spoken_of and len(bench.stage.hills.all) > 1 else None
