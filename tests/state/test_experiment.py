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
from landscape_ga.engine import Scenario, map_named
from landscape_ga.lessons.reading import opening
from landscape_ga.replay import Milestone
from landscape_ga.state import (
    FLAT_OUT,
    AppState,
    Layer,
    Mode,
    end_race,
    fork,
    set_rules,
    start_race,
)
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from tests.helpers import settle


@pytest.fixture
def state(land):
    state = AppState(Scenario(land, seed=3))
    scatter(state)
    return state


def scatter(state, *how):
    state.experiment.prepare(*how)
    state.experiment.scatter()
    settle(state)


def go(state, *births):
    state.experiment.playback.go(*births)
    settle(state)


@pytest.mark.parametrize("speed", [1, 40, 5000, FLAT_OUT])
def test_the_speed_does_not_change_the_run(land, state, speed):
    state.view.speed = speed
    state.experiment.playback.step()  # Go may start between the two steps
    go(state)
    assert state.experiment.mode is Mode.ENDED
    assert state.experiment.timeline.run.bugs == Run(land, Genitor(), seed=3).finish().bugs


@pytest.mark.parametrize("speed", [1, 10, 40])
def test_go_keeps_its_pace(state, speed):
    state.view.speed = speed
    state.experiment.playback.go()
    for _ in range(300):
        state.tick(1 / 60)
    assert state.experiment.timeline.run.evaluations == pytest.approx(100 + 5 * speed, abs=1)


@pytest.mark.parametrize("steps_before", [0, 1, 2])
@pytest.mark.parametrize("speed", [3, FLAT_OUT])
def test_exactly_so_many_more_births(state, steps_before, speed):
    state.view.speed = speed
    for _ in range(steps_before):
        state.experiment.playback.step()
    run = state.experiment.timeline.run
    before = run.evaluations
    go(state, 37)
    assert (run.evaluations - before, len(run.bugs)) == (37, 100)


@pytest.mark.parametrize("milestone", [Milestone.NEW_BEST, Milestone.BEST_LOST, Milestone.TAKEOVER])
def test_go_pauses_at_marks_the_first_time_and_in_replays(state, milestone):
    scatter(state, None, 2)
    state.view.speed, state.view.pause_at = FLAT_OUT, {milestone}
    for _ in range(2):
        state.experiment.playback.seek(0)
        pauses = []
        while go(state) or state.experiment.mode is Mode.PAUSED:
            pauses.append(state.experiment.playback.cursor)
        marks = state.experiment.timeline.marks
        assert pauses == [mark.moment for mark in marks if mark.milestone is milestone] != []


def test_cancelling_keeps_a_usable_map_that_can_be_had_again(state):
    state.maps.build_map()
    assert (state.experiment.playback, state.maps.level) == (None, 1)
    while state.maps.level < 3:
        state.tick(0.1)
    state.experiment.cancel()
    land = state.experiment.display.map
    assert land.name.endswith(":3")
    assert (map_named(land.name).landscape.heights == land.heights).all()
    scatter(state)
    assert state.experiment.mode is Mode.PAUSED


def test_the_seed_changes_only_when_the_run_would_repeat(state):
    assert state.experiment.timeline.run.seed == 3
    scatter(state, 50)
    assert state.experiment.timeline.run.seed == 3
    scatter(state, 50)
    assert state.experiment.timeline.run.seed != 3


def test_the_tally_counts_each_run_once(state):
    state.view.speed = FLAT_OUT
    assert state.experiment.wins() == {}
    for _ in range(2):
        scatter(state, None, 3)
        go(state)
        state.experiment.playback.seek(0)
        go(state)
    assert state.experiment.wins() == {"B": 1}

    scatter(state, None, 2)
    state.view.pause_at = {Milestone.TAKEOVER}
    go(state)
    scatter(state)  # a rematch need not wait for the end
    assert state.experiment.wins().total() == 2
    scatter(state, 20)
    assert state.experiment.wins().total() == 0


def test_choosing_a_point_again_goes_through_its_bugs(state):
    state.view.speed = FLAT_OUT
    go(state, 1000)
    state.experiment.playback.step()
    run, point = state.experiment.timeline.run, state.experiment.timeline.event.child.genome
    there = [bug for bug in run.bugs if bug.genome == point]
    chosen = [state.selection.choose_at(point) or state.view.chosen for _ in range(len(there) + 1)]
    assert len(there) > 2
    assert chosen == [*there[::-1], there[-1]]


def test_a_fork_shares_the_past_and_only_the_changed_side_departs(land, state):
    state.view.speed = FLAT_OUT
    go(state, 150)
    fork(state.experiment)
    set_rules(state.experiment, Genitor(removal="worst"), None)
    go(state)
    left, right = (timeline.run for timeline in state.experiment.playback.timelines)
    expected = Run(land, Genitor(), seed=3)
    for _ in range(300):
        expected.step()
    past = expected.bugs
    expected.change(Genitor(removal="worst"))
    assert (left.evaluations, right.bugs) == (1342, expected.finish().bugs)
    state.experiment.playback.seek(500)
    settle(state)
    assert left.bugs == right.bugs == past


@pytest.mark.parametrize("rival", [RandomSearch(), Climb()])
@pytest.mark.parametrize("speed", [300, FLAT_OUT])
def test_a_baseline_keeps_pace_and_stops_with_its_rival(land, state, rival, speed):
    start_race(state.experiment, rival)
    settle(state)
    state.view.speed = speed
    left, right = (timeline.run for timeline in state.experiment.playback.timelines)
    state.experiment.playback.go()
    while state.moving:
        assert left.evaluations == right.evaluations
        state.tick(0.1)
    assert right.evaluations == 1342
    assert right.best == Run(land, rival, seed=3, budget=1342).finish().best


def test_sides_of_different_size_share_founders_as_far_as_they_can(state):
    start_race(state.experiment, Genitor(30))
    settle(state)
    left, right = (timeline.run for timeline in state.experiment.playback.timelines)
    assert right.founders == left.founders[:30]
    assert (left.evaluations, right.evaluations) == (100, 30)
    go(state, 80)
    assert left.evaluations == right.evaluations == 110


def test_fog_does_not_pause_at_a_takeover_that_it_hides(state):
    state.view.speed, state.view.pause_at = FLAT_OUT, {Milestone.TAKEOVER}
    state.layers.toggle(Layer.FOG)
    go(state)
    assert state.experiment.mode is Mode.ENDED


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
        self.state = AppState(Scenario(Landscape.fractal(1), (Genitor(8),), seed=1, budget=400))
        scatter(self.state)

    def playable(self):
        """This depends on the clock, so Hypothesis cannot have it as a precondition."""
        return self.state.experiment.playback and not self.state.experiment.making_map

    @rule(command=st.sampled_from(["build_map", "cancel", "halt"]))
    def landscape(self, command):
        getattr(self.state.maps if command == "build_map" else self.state.experiment, command)()

    @rule(size=st.integers(4, 12), seed=st.integers(0, 99))
    def population(self, size, seed):
        self.state.experiment.prepare(size, seed)
        self.state.experiment.scatter()
        settle(self.state)

    @rule(
        rules=st.sampled_from(SOME_RULES),
        side=st.integers(0, 1),
        budget=st.sampled_from([400, 500]),
    )
    def change(self, rules, side, budget):
        self.state.selection.look_at(side)
        with suppress(InputError):  # if more has been spent already
            set_rules(self.state.experiment, rules, budget)

    @rule(rival=st.sampled_from(SOME_RULES))
    def race(self, rival):
        start_race(self.state.experiment, rival)

    @rule(command=st.sampled_from([fork, end_race]))
    def regroup(self, command):
        command(self.state.experiment)

    @rule()
    def save_and_open(self):
        if not self.state.experiment.settled:
            return
        before = SavedScenario.of(self.state)
        with TemporaryDirectory() as folder:
            complete(writing_scenario(before, Path(folder, "saved.json")))
            self.state.take_over(complete(opening(Path(folder, "saved.json"))))
        after = SavedScenario.of(self.state)
        assert (after.runs, after.moment, after.view) == (
            before.runs,
            before.moment,
            before.view,
        )
        assert after.scenario.algorithms == before.scenario.algorithms

    @rule(seconds=st.sampled_from([0, 0.016, 0.25]))
    def wait(self, seconds):
        self.state.tick(seconds)

    @rule(speed=st.sampled_from([1, 40, FLAT_OUT]), layer=st.sampled_from(Layer))
    def adjust(self, speed, layer):
        self.state.view.speed = speed
        self.state.layers.toggle(layer)

    @rule()
    def step(self):
        if not self.playable():
            return
        playback = self.state.experiment.playback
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
        getattr(self.state.experiment.playback, command)()

    @rule(step=st.integers(-5, 300))
    def seek(self, step):
        if not self.playable():
            return
        self.state.experiment.playback.seek(step)

    @invariant()
    def shows_the_true_run(self):
        playback = self.state.experiment.playback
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


def test_a_bug_from_a_dropped_future_is_let_go(state):
    go(state, 50)
    state.experiment.playback.step()
    state.selection.choose_at(state.experiment.timeline.event.child.genome)
    state.experiment.playback.seek(220)
    settle(state)
    assert state.view.chosen.id == 151
    set_rules(state.experiment, Genitor(removal="worst"), None)
    assert state.view.chosen is None  # its id will go to another bug


def test_a_fork_lets_go_of_the_bug_of_the_baseline_that_it_replaces(state):
    start_race(state.experiment, RandomSearch())
    settle(state)
    state.selection.look_at(1)
    state.selection.choose_at(state.experiment.timeline.run.final.genome)
    assert state.view.chosen
    fork(state.experiment)
    assert state.view.chosen is None


def test_a_new_budget_reaches_both_sides_when_one_starts_over(land):
    state = AppState(Scenario(land, (Genitor(), RandomSearch()), seed=3, budget=300))
    scatter(state)
    state.selection.look_at(1)
    set_rules(state.experiment, Genitor(), None)
    settle(state)
    assert [each.run.budget for each in state.experiment.timelines] == [120_000, 120_000]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_climber_on_bits_gets_no_more_evaluations_than_its_rival(seed, by_hand):
    problem = problem_named("hiff")
    rules = algorithm_for(problem, "canonical", population=20)
    state = AppState(Scenario(problem, (rules, Climb()), seed=seed, budget=1000))
    state.experiment.scatter()
    state.view.speed = FLAT_OUT
    settle(state)
    for budget in 1000, 1700:  # a larger one lets both go on
        set_rules(state.experiment, state.experiment.algorithm, budget)
        while not state.experiment.playback.ended:
            state.experiment.playback.step() if by_hand else state.experiment.playback.go()
            settle(state)
        search, climber = (each.run for each in state.experiment.timelines)
        alone = Run(problem, Climb(), seed, search.evaluations).finish()
        assert (climber.evaluations, climber.best) == (alone.evaluations, alone.best)
        assert climber.evaluations <= search.evaluations == budget
        assert "It stops with its rival" in RunCaptions(state, 1).caption()
