"""The controls, without Qt: time passes only when a test says so."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from landscape_ga import (
    Canonical,
    Climb,
    Galco,
    Genitor,
    Hybrid,
    InputError,
    Islands,
    Landscape,
    Pmbga,
    RandomSearch,
    Run,
    algorithm_for,
    problem_named,
)
from landscape_ga.captions.runs import RunCaptions
from landscape_ga.core import complete
from landscape_ga.engine.catalogue import map_named
from landscape_ga.engine.scenario import Scenario
from landscape_ga.lessons.opening import opening
from landscape_ga.replay.census import Milestone
from landscape_ga.state.app_state import AppState
from landscape_ga.state.experiment import Mode
from landscape_ga.state.layers import Layer
from landscape_ga.state.playback import FLAT_OUT
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from tests.helpers import settle


@pytest.fixture
def bench(land):
    bench = AppState(Scenario(land, seed=3))
    scatter(bench)
    return bench


def scatter(bench, *how):
    bench.prepare(*how)
    bench.scatter()
    settle(bench)


def go(bench, *births):
    bench.playback.go(*births)
    settle(bench)


@pytest.mark.parametrize("speed", [1, 40, 5000, FLAT_OUT])
def test_the_speed_does_not_change_the_run(land, bench, speed):
    bench.pace.speed = speed
    bench.playback.step()  # Go may start between the two steps
    go(bench)
    assert bench.mode is Mode.ENDED
    assert bench.timeline.run.bugs == Run(land, Genitor(), seed=3).finish().bugs


@pytest.mark.parametrize("speed", [1, 10, 40])
def test_go_keeps_its_pace(bench, speed):
    bench.pace.speed = speed
    bench.playback.go()
    for _ in range(300):
        bench.tick(1 / 60)
    assert bench.timeline.run.evaluations == pytest.approx(100 + 5 * speed, abs=1)


@pytest.mark.parametrize("steps_before", [0, 1, 2])
@pytest.mark.parametrize("speed", [3, FLAT_OUT])
def test_exactly_so_many_more_births(bench, steps_before, speed):
    bench.pace.speed = speed
    for _ in range(steps_before):
        bench.playback.step()
    run = bench.timeline.run
    before = run.evaluations
    go(bench, 37)
    assert (run.evaluations - before, len(run.bugs)) == (37, 100)


@pytest.mark.parametrize("milestone", [Milestone.NEW_BEST, Milestone.BEST_LOST, Milestone.TAKEOVER])
def test_go_pauses_at_marks_the_first_time_and_in_replays(bench, milestone):
    scatter(bench, None, 2)
    bench.pace.speed, bench.pace.pause_at = FLAT_OUT, {milestone}
    for _ in range(2):
        bench.playback.seek(0)
        pauses = []
        while go(bench) or bench.mode is Mode.PAUSED:
            pauses.append(bench.playback.cursor)
        marks = bench.timeline.marks
        assert pauses == [mark.moment for mark in marks if mark.milestone is milestone] != []


def test_cancelling_keeps_a_usable_map_that_can_be_had_again(bench):
    bench.build_map()
    assert (bench.playback, bench.level) == (None, 1)
    while bench.level < 3:
        bench.tick(0.1)
    bench.cancel()
    land = bench.stage.landscape
    assert land.name.endswith(":3")
    assert (map_named(land.name).landscape.heights == land.heights).all()
    scatter(bench)
    assert bench.mode is Mode.PAUSED


def test_cancelling_the_search_for_twin_peaks_loses_nothing(bench):
    playback = bench.playback
    bench.find_twin_peaks()
    assert bench.mode is Mode.FINDING
    bench.cancel()
    assert (bench.playback, bench.mode) == (playback, Mode.PAUSED)


def test_the_seed_changes_only_when_the_run_would_repeat(bench):
    assert bench.timeline.run.seed == 3
    scatter(bench, 50)
    assert bench.timeline.run.seed == 3
    scatter(bench, 50)
    assert bench.timeline.run.seed != 3


def test_the_tally_counts_each_run_once(bench):
    bench.pace.speed = FLAT_OUT
    assert bench.tally() == [0, 0, 0, 0]
    for _ in range(2):
        scatter(bench, None, 3)
        go(bench)
        bench.playback.seek(0)
        go(bench)
    assert bench.tally() == [0, 1, 0, 0]

    scatter(bench, None, 2)
    bench.pace.pause_at = {Milestone.TAKEOVER}
    go(bench)
    scatter(bench)  # a rematch need not wait for the end
    assert sum(bench.tally()) == 2
    scatter(bench, 20)
    assert sum(bench.tally()) == 0


def test_choosing_a_point_again_goes_through_its_bugs(bench):
    bench.pace.speed = FLAT_OUT
    go(bench, 1000)
    bench.playback.step()
    run, point = bench.timeline.run, bench.timeline.event.child.genome
    there = [bug for bug in run.bugs if bug.genome == point]
    chosen = [bench.choose(point) or bench.chosen for _ in range(len(there) + 1)]
    assert len(there) > 2
    assert chosen == [*there[::-1], there[-1]]


def test_a_fork_shares_the_past_and_only_the_changed_side_departs(land, bench):
    bench.pace.speed = FLAT_OUT
    go(bench, 150)
    bench.fork()
    bench.set_rules(Genitor(removal="worst"), None)
    go(bench)
    left, right = (timeline.run for timeline in bench.playback.timelines)
    expected = Run(land, Genitor(), seed=3)
    for _ in range(300):
        expected.step()
    past = expected.bugs
    expected.change(Genitor(removal="worst"))
    assert (left.evaluations, right.bugs) == (1342, expected.finish().bugs)
    bench.playback.seek(500)
    settle(bench)
    assert left.bugs == right.bugs == past


@pytest.mark.parametrize("rival", [RandomSearch(), Climb()])
@pytest.mark.parametrize("speed", [300, FLAT_OUT])
def test_a_baseline_keeps_pace_and_stops_with_its_rival(land, bench, rival, speed):
    bench.race(rival)
    settle(bench)
    bench.pace.speed = speed
    left, right = (timeline.run for timeline in bench.playback.timelines)
    bench.playback.go()
    while bench.moving:
        assert left.evaluations == right.evaluations
        bench.tick(0.1)
    assert right.evaluations == 1342
    assert right.best == Run(land, rival, seed=3, budget=1342).finish().best


def test_sides_of_different_size_share_founders_as_far_as_they_can(bench):
    bench.race(Genitor(30))
    settle(bench)
    left, right = (timeline.run for timeline in bench.playback.timelines)
    assert right.founders == left.founders[:30]
    assert (left.evaluations, right.evaluations) == (100, 30)
    go(bench, 80)
    assert left.evaluations == right.evaluations == 110


def test_fog_does_not_pause_at_a_takeover_that_it_hides(bench):
    bench.pace.speed, bench.pace.pause_at = FLAT_OUT, {Milestone.TAKEOVER}
    bench.toggle_layer(Layer.FOG)
    go(bench)
    assert bench.mode is Mode.ENDED


SOME_RULES = [
    Genitor(8),
    Genitor(8, removal="crowding", patience=20),
    Genitor(8, mutation_rate=0.3, parents="roulette"),
    Genitor(5, end="point"),
    RandomSearch(),
    Climb(),
    Canonical(8, patience=5),
    Canonical(8, selection="tournament", elites=1),
    Hybrid(4),
    Islands(8, islands=2, interval=2),
    Galco(8, patience=3),
    Pmbga(8),
]


class Controls(RuleBasedStateMachine):
    """Whatever is pressed, in whatever order, the run on show is the one that its seeds name."""

    def __init__(self):
        super().__init__()
        self.bench = AppState(Scenario(Landscape.fractal(1), (Genitor(8),), seed=1, budget=400))
        scatter(self.bench)

    def playable(self):
        """This depends on the clock, so Hypothesis cannot have it as a precondition."""
        return self.bench.playback and not self.bench.making_map

    @rule(command=st.sampled_from(["build_map", "cancel", "halt"]))
    def landscape(self, command):
        getattr(self.bench, command)()

    @rule(size=st.integers(4, 12), seed=st.integers(0, 99))
    def population(self, size, seed):
        self.bench.prepare(size, seed)
        self.bench.scatter()
        settle(self.bench)

    @rule(
        rules=st.sampled_from(SOME_RULES),
        side=st.integers(0, 1),
        budget=st.sampled_from([400, 500]),
    )
    def change(self, rules, side, budget):
        self.bench.look_at(side)
        with suppress(InputError):  # if more has been spent already
            self.bench.set_rules(rules, budget)

    @rule(rival=st.sampled_from(SOME_RULES))
    def race(self, rival):
        self.bench.race(rival)

    @rule(command=st.sampled_from(["fork", "end_race"]))
    def regroup(self, command):
        getattr(self.bench, command)()

    @rule()
    def save_and_open(self):
        if not self.bench.settled:
            return
        before = SavedScenario.of(self.bench)
        with TemporaryDirectory() as folder:
            complete(writing_scenario(before, Path(folder, "saved.json")))
            self.bench.take_over(complete(opening(Path(folder, "saved.json"))))
        after = SavedScenario.of(self.bench)
        assert (after.courses, after.moment, after.look) == (
            before.courses,
            before.moment,
            before.look,
        )
        assert after.scenario.algorithms == before.scenario.algorithms

    @rule(seconds=st.sampled_from([0, 0.016, 0.25]))
    def wait(self, seconds):
        self.bench.tick(seconds)

    @rule(speed=st.sampled_from([1, 40, FLAT_OUT]), layer=st.sampled_from(Layer))
    def adjust(self, speed, layer):
        self.bench.pace.speed = speed
        self.bench.toggle_layer(layer)

    @rule()
    def step(self):
        if not self.playable():
            return
        playback = self.bench.playback
        was_there, ended = not playback.seeking, playback.ended
        before = [each.run.steps for each in playback.timelines]
        playback.step()
        if was_there and not playback.seeking:
            taken = [
                each.run.steps - steps
                for each, steps in zip(playback.timelines, before, strict=True)
            ]
            assert max(taken) == (0 if ended else 1)

    @rule(command=st.sampled_from(["back", "go", "stop"]))
    def play(self, command):
        if not self.playable():
            return
        getattr(self.bench.playback, command)()

    @rule(step=st.integers(-5, 300))
    def seek(self, step):
        if not self.playable():
            return
        self.bench.playback.seek(step)

    @invariant()
    def shows_the_true_run(self):
        playback = self.bench.playback
        for timeline in playback.timelines if playback else []:
            shown = timeline.run
            run = Run(shown.problem, shown.changes[0], shown.seed, shown.budget)
            while True:
                if run.steps in shown.changes:
                    run.change(shown.changes[run.steps])
                if run.steps == shown.steps:
                    break
                assert run.step()
            assert (shown.bugs, shown.stopped, shown.algorithm) == (
                run.bugs,
                run.stopped,
                run.algorithm,
            )
            assert sum(timeline.census.holders) == len(run.bugs)
            assert timeline.series.figures().best_ever[-1] >= run.best.fitness
            assert not (playback.going and playback.ended)
            assert not playback.ended or playback.cursor == playback.furthest


TestControls = Controls.TestCase
TestControls.settings = settings(max_examples=100, stateful_step_count=40)


def test_a_bug_from_a_dropped_future_is_let_go(bench):
    go(bench, 50)
    bench.playback.step()
    bench.choose(bench.timeline.event.child.genome)
    bench.playback.seek(220)
    settle(bench)
    assert bench.chosen.id == 151
    bench.set_rules(Genitor(removal="worst"), None)
    assert bench.chosen is None  # its id will go to another bug


def test_a_fork_lets_go_of_the_bug_of_the_baseline_that_it_replaces(bench):
    bench.race(RandomSearch())
    settle(bench)
    bench.look_at(1)
    bench.choose(bench.timeline.run.final.genome)
    assert bench.chosen
    bench.fork()
    assert bench.chosen is None


def test_a_new_budget_reaches_both_sides_when_one_starts_over(land):
    bench = AppState(Scenario(land, (Genitor(), RandomSearch()), seed=3, budget=300))
    scatter(bench)
    bench.look_at(1)
    bench.set_rules(Genitor(), None)
    settle(bench)
    assert [each.run.budget for each in bench.timelines] == [120_000, 120_000]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_climber_on_bits_gets_no_more_evaluations_than_its_rival(seed, by_hand):
    problem = problem_named("hiff")
    rules = algorithm_for(problem, "canonical", population=20)
    bench = AppState(Scenario(problem, (rules, Climb()), seed=seed, budget=1000))
    bench.scatter()
    bench.pace.speed = FLAT_OUT
    settle(bench)
    for budget in 1000, 1700:  # a larger one lets both go on
        bench.set_rules(bench.algorithm, budget)
        while not bench.playback.ended:
            bench.playback.step() if by_hand else bench.playback.go()
            settle(bench)
        search, climber = (each.run for each in bench.timelines)
        alone = Run(problem, Climb(), seed, search.evaluations).finish()
        assert (climber.evaluations, climber.best) == (alone.evaluations, alone.best)
        assert climber.evaluations <= search.evaluations == budget
        assert "It stops with its rival" in RunCaptions(bench, 1).caption()
