"""What is said of one run: its step, its progress, its contest and its end."""

from landscape_ga.captions import contest
from landscape_ga.captions.maps import MapCaptions
from landscape_ga.captions.phrases import describe
from landscape_ga.captions.results import ended, going
from landscape_ga.captions.steps import clipped, of_step
from landscape_ga.core import fill, percent, tr
from landscape_ga.engine import evaluations_at, unusual
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.replay import Milestone, Timeline
from landscape_ga.settings import departures
from landscape_ga.state import AppState, odds_of

CUT_SHORT = "error", "recording"


class RunCaptions:
    """The texts around one side's map: caption, title and banner."""

    def __init__(self, state: AppState, side: int) -> None:
        self._side = side
        self._experiment, self._view = state.experiment, state.view
        self._layers, self._editor = state.layers, state.editor
        self._selection, self._close_up = state.selection, state.close_up
        self._contest_view = state.contest
        self._of_maps = MapCaptions(state)

    def caption(self) -> str:
        playback = self._experiment.playback
        timeline = self._experiment.timeline_on(self._side)
        if self._is_model:
            return self._of_maps.of_model()
        if self._experiment.making_map or self._editor.active or not (playback and timeline):
            return self._of_maps.of_map()
        if playback.seeking:
            text = tr("Replaying: evaluation {count} of {goal}…")
            goal = evaluations_at(playback.cursor)
            return fill(text, count=timeline.run.evaluations, goal=goal)

        beat = self._close_up.beat if self._side == self._view.side else None
        if chosen := self._chosen(timeline):
            sentences = [chosen]
        elif beat and (playback.lead or self._close_up.is_imagined):
            sentences = [beat.caption]
        elif (score := self._contest_view.score(self._side)) and not (
            beat and not playback.is_over(timeline)
        ):
            sentences = self._of_contest(timeline, score)
        elif playback.is_over(timeline):
            end = ended(timeline, self._experiment.scenario.has_search, self._layers.foggy)
            sentences = [end, self._winner(timeline), self._guessers(), clipped(timeline.run)]
        elif not playback.shows_steps:
            sentences = [going(timeline), self._takeover(timeline) or self._contest(timeline)]
        else:
            sentences = of_step(timeline, self._rivals(timeline), beat)
            if timeline.milestone is Milestone.TAKEOVER:
                sentences.append(self._takeover(timeline))
        return " ".join(filter(None, sentences))

    def _of_contest(self, timeline: Timeline, score: list[int]) -> list[str]:
        playback, camps, event = self._experiment.playback, self._contest_view.camps, timeline.event
        assert playback
        if playback.is_over(timeline):
            past = timeline.series.figures()
            first = [int(past.camp_a[0]), int(past.camp_b[0])]
            return [contest.ending(score, first, timeline.ground, self._view)]
        if not (playback.shows_steps and playback.by_hand and event):
            return [contest.standing(score, timeline.run.algorithm, playback.going)]
        parents = event.roles().parents
        kind = contest.kind_of_birth(parents, camps) if camps and len(parents) == 2 else ""
        return [kind, *of_step(timeline, None)]

    def title(self) -> str:
        """The rules in force."""
        if self._is_model:
            return tr("An infinite population")
        algorithms = self._experiment.in_force()
        timeline = self._experiment.timeline_on(self._side)
        problem = self._experiment.problem
        title = describe(own := algorithms[self._side], unusual(problem, own, algorithms))
        if isinstance(problem, Objective):
            title = f"{describe(problem, departures(problem))} · {title}"
        if timeline and timeline.run.is_absent:
            title = tr("{rules} (a recording)", rules=title)
        if timeline and (change := timeline.rules_since()):
            return tr("{rules}, from evaluation {count}", rules=title, count=change.evaluations)
        if timeline and (origin := timeline.run.origin):
            text = tr("{rules}; its past before evaluation {count} is unavailable")
            return fill(text, rules=title, count=origin.evaluations)
        return title

    def banner(self) -> str:
        """News for the back row, shown on the map."""
        playback = self._experiment.playback
        timeline = self._experiment.timeline_on(self._side)
        if not (playback and timeline) or playback.lead:
            return ""
        if score := self._contest_view.score(self._side):
            news = contest.news(score, timeline.run.algorithm)
            return contest.verdict(score) if playback.is_over(timeline) else news
        return self._winner(timeline) if playback.is_over(timeline) else self._takeover(timeline)

    @property
    def _is_model(self) -> bool:
        return self._side >= len(self._experiment.scenario.algorithms)

    def _chosen(self, timeline: Timeline) -> str:
        """The caption of the chosen bug. It is shown until the run moves on."""
        bug = self._view.chosen
        if not (bug and self._selection.is_fresh and self._view.side == self._side):
            return ""
        if not (standing := odds_of(bug, timeline.run)):
            return ""
        text = timeline.display.pick(
            tr("Bug #{id}, at height {height}, has rank {rank}; the best has {size}."),
            tr("Bug #{id}, at {height}, has rank {rank}; the best has {size}."),
        )
        if standing.parent_chance is not None:
            text += " " + tr("Its chance to be one of the next parents is {parent}.")
        if standing.removal_chance is not None:
            text += " " + tr("Its chance to be removed next is {removal}.")
        return fill(
            text,
            id=bug.id,
            height=timeline.display.value(bug.fitness),
            rank=standing.rank,
            size=standing.size,
            parent=percent(standing.parent_chance or 0),
            removal=percent(standing.removal_chance or 0),
        )

    def _contest(self, timeline: Timeline) -> str:
        if not (hills := self._rivals(timeline)):
            return ""
        holders = timeline.census.holders
        first, second = sorted(range(len(holders)), key=lambda hill: -holders[hill])[:2]
        return tr(
            "Hill {one} holds {count} and hill {other} {other_count}.",
            one=hills.all[first].letter,
            count=holders[first],
            other=hills.all[second].letter,
            other_count=holders[second],
        )

    def _takeover(self, timeline: Timeline) -> str:
        """Say which hill has taken over, while it is true: mutants can leave it again."""
        hills, owner = self._rivals(timeline), timeline.census.owner
        if not hills or owner is None or owner == timeline.first_owner:
            return ""
        if timeline.census.holders[owner] < 0.9 * timeline.run.size:
            return ""
        if hills.all[owner].height < hills.highest.height:
            text = tr("Hill {hill} has taken over, although hill {top} is higher.")
        else:
            text = tr("Hill {hill} has taken over.")
        return fill(text, hill=hills.all[owner].letter, top=hills.highest.letter)

    def _winner(self, timeline: Timeline) -> str:
        if not (hills := self._rivals(timeline)) or timeline.run.stopped in CUT_SHORT:
            return ""
        holders, heights = timeline.census.holders, [hill.height for hill in hills.all]
        leaders = [hill for hill, count in enumerate(holders) if count == max(holders)]
        if len(leaders) > 1:
            text = tr("A tie between hills {hill}: each holds {count}.")
        elif max(holders) < sum(holders):
            text = tr("No hill has them all; {hill} leads.")
        elif heights[leaders[0]] < hills.highest.height:
            text = tr("A lower hill won: {hill}.")
        elif heights[0] == heights[1]:
            text = tr("One of the equally high hills won: {hill}.")
        else:
            text = tr("The highest hill won: {hill}.")
        letters = ", ".join(hills.all[hill].letter for hill in leaders)
        return fill(text, hill=letters, count=max(holders))

    def _guessers(self) -> str:
        heights = self._layers.guesses.values()
        return tr("Your best guess was {best}.", best=max(heights)) if heights else ""

    def _rivals(self, timeline: Timeline) -> Hills | None:
        """The hills, if there is a contest among them to speak of."""
        has_rivals = timeline.run.search.has_population and not timeline.run.algorithm.each_island
        spoken_of = self._layers.shows_hills and has_rivals
        hills = self._experiment.display.hills if spoken_of else None
        return hills if hills and len(hills.all) > 1 else None
