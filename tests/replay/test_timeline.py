import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from landscape_ga import Born, Garb, Genitor, Run
from landscape_ga.core import Task, complete
from landscape_ga.core.events import Context
from landscape_ga.engine import count_camps
from landscape_ga.problems.displays import display_of
from landscape_ga.replay import Milestone, Timeline
from landscape_ga.replay import checkpoints as checkpoints_module
from landscape_ga.replay import history as history_module
from landscape_ga.state import ancestry, odds_of
from tests.helpers import fits

END = 10**9


@pytest.fixture(scope="module")
def hills(land):
    return land.hills


def figures_counted_afresh(run, hills):
    points = np.array([bug.genome for bug in run.bugs])
    return [
        run.steps,
        run.evaluations,
        run.best.fitness,
        run.final.fitness,
        np.mean([bug.fitness for bug in run.bugs]),
        np.sqrt(points.var(axis=0).sum()),
        np.var([bug.fitness for bug in run.bugs]),
        *count_camps(run)[:2],
        *np.bincount(hills.grid[points[:, 1], points[:, 0]], minlength=len(hills.all)),
    ]


@pytest.fixture(scope="module")
def finished(land, hills):
    timeline = Timeline(Run(land, Genitor(300), seed=1))
    complete(timeline.seeking(END))
    assert timeline.run.steps > 8000  # past several checkpoints
    return timeline


@given(st.lists(st.integers(0, 8000), min_size=1, max_size=3))
def test_any_way_to_a_moment_gives_that_very_moment(land, hills, finished, seeks):
    charts, marks = pickle.dumps(finished.series.figures()), list(finished.marks)
    for step in seeks:
        complete(finished.seeking(600 + step))

    run = Run(land, Genitor(300), seed=1)
    events = [None] + [run.step() for _ in range(seeks[-1])]
    assert finished.run.bugs == run.bugs
    assert finished.event == events[-1]
    assert np.hstack(finished.now()) == pytest.approx(figures_counted_afresh(run, hills), abs=1e-4)
    crowds = {(x, y): count for x, y, count in zip(*finished.census.occupied(), strict=True)}
    assert crowds == Counter(bug.genome for bug in run.bugs)
    everyone = run.founders + [event.child for event in events if isinstance(event, Born)]
    cells = list(dict.fromkeys(400 * bug.genome[1] + bug.genome[0] for bug in everyone))
    assert finished.history.measured_cells(run.evaluations).tolist() == cells
    assert (pickle.dumps(finished.series.figures()), finished.marks) == (charts, marks)


def test_charts_hold_the_true_figures(land, hills, finished):
    run = Run(land, Genitor(300), seed=1)
    samples = np.vstack(finished.series.figures()).T
    assert 200 <= len(samples) <= 402
    for sample in samples:
        while run.steps < sample[0]:
            run.step()
        assert sample == pytest.approx(figures_counted_afresh(run, hills), abs=1e-4)
    assert run.stopped


@pytest.mark.parametrize("seed", range(12))
def test_marks_stand_exactly_at_their_steps(land, hills, seed):
    timeline = Timeline(Run(land, Genitor(20), seed))
    complete(timeline.seeking(END))

    run, expected, owner = Run(land, Genitor(20), seed), [], None
    while not run.stopped:
        best, top = run.best.fitness, run.final.fitness
        run.step()
        held = {hills.at(bug.genome) for bug in run.bugs}
        if run.best.fitness > best:
            expected.append((run.steps, Milestone.NEW_BEST))
        if run.final.fitness < top == best:
            expected.append((run.steps, Milestone.BEST_LOST))
        if len(held) == 1 and held != owner:
            owner = held
            expected.append((run.steps, Milestone.TAKEOVER))
    assert [(mark.moment - 40, mark.milestone) for mark in timeline.marks] == expected
    assert hills.all[timeline.winner] is hills.at(run.final.genome)


def test_memory_is_bounded_and_the_past_stays_exact(land, hills, monkeypatch):
    monkeypatch.setattr(checkpoints_module, "MOST_BYTES", 100_000)
    monkeypatch.setattr(history_module, "MOST_BIRTHS", 4000)
    timeline = Timeline(Run(land, Genitor(1000), seed=1))
    complete(timeline.seeking(9001))
    then = timeline.run.bugs
    complete(timeline.seeking(END))
    assert timeline.run.steps > 40_000
    assert sum(each.size for each in timeline._checkpoints.kept) <= 101_000  # the last is foreseen
    youngest = max(timeline.run.bugs, key=lambda bug: bug.id)
    assert timeline.history.birth_of(youngest.id).point == youngest.genome
    assert timeline.history.birth_of(youngest.id - 4001) is None
    complete(timeline.seeking(9001))
    assert timeline.run.bugs == then


def test_ancestry_goes_back_three_generations(land, hills):
    timeline = Timeline(Run(land, Genitor(), seed=3))
    births = {}
    for _ in range(1201):
        timeline.advance(timeline.run.moment + 1)
        if isinstance(timeline.event, Born):
            births[timeline.event.child] = timeline.event.parents
    expected, generation = set(), [timeline.event.child]
    for depth in 1, 2, 3:
        pairs = [(bug, parent) for bug in generation for parent in births.get(bug, ())]
        expected |= {(bug.genome, parent.genome, depth) for bug, parent in pairs}
        generation = [parent for _, parent in pairs]
    assert len(expected) > 8
    assert set(ancestry(timeline.event.child, timeline.history)) == expected


@pytest.mark.parametrize("steps_before", [0, 1])
def test_the_odds_shown_are_those_that_the_engine_draws_from(land, steps_before):
    run = Run(land, Genitor(5), seed=4)
    for _ in range(steps_before):
        run.step()
    before, birth = run.bugs, run.search.birth
    standings = [odds_of(bug, run) for bug in before]
    first, either = np.zeros((2, len(before)), int)
    for _ in range(6000):
        run.search.bugs[:], run.search.birth, run.stopped = before, birth, None
        odds = Context(run.step(), run.search.bugs, display_of(land), False).odds
        first[odds.chosen[0]] += 1
        either[odds.chosen] += 1
    assert odds.heights.tolist() == [bug.fitness for bug in before]
    assert fits(first, odds.chances)
    told = [each.removal_chance if steps_before else each.parent_chance for each in standings]
    assert either / 6000 == pytest.approx(told, abs=0.02)


@pytest.mark.parametrize("encoding", ["point", "gray"])
def test_seeks_that_are_cut_short_leave_a_true_run(land, hills, monkeypatch, encoding):
    """With no time at all, each call packs or unpacks one piece. A fork shares the checkpoints."""
    monkeypatch.setattr(checkpoints_module, "PACKING_SECONDS", 0)
    run = Run(land, Genitor(2100, encoding=encoding), seed=1)
    timeline, start, past = Timeline(run.fork()), run.moment, {}
    for moment in range(start, start + 9001):
        if moment % 100 == 0:
            past[moment] = [(*bug, getattr(bug.genome, "genes", "")) for bug in run.bugs]
        run.step()

    def seek(timeline, moment):
        calls, task = 0, Task(timeline.seeking(moment))
        while not timeline.is_at(moment):
            task.run(0)
            calls += 1
        bugs = timeline.run.bugs
        assert [(*bug, getattr(bug.genome, "genes", "")) for bug in bugs] == past[moment]
        return calls

    complete(timeline.seeking(start + 1))
    seek(timeline, start)  # from a checkpoint that is partly packed
    complete(timeline.seeking(start + 9000))
    fork = timeline.fork()
    for each in timeline, fork:
        Task(each.seeking(start + 4100)).run(0)  # given up
        assert each.run.moment == start + 9000
    assert seek(timeline, start) == 5
    seek(fork, start + 4100)
    seek(timeline, start + 8100)


def test_a_checkpoint_holds_one_table_of_genes_and_its_moment_still_has_its_step(land):
    timeline, captions = Timeline(Run(land, Garb(10_000), seed=1)), {}
    for _ in range(12):
        timeline.advance(timeline.run.moment + 1)
        captions[timeline.run.moment] = timeline.event.caption(timeline.context)
    checkpoints = timeline._checkpoints.kept[1:]
    assert len(checkpoints) == 3
    for checkpoint in checkpoints:
        assert checkpoint.size < 2 * timeline.run.search.population.genes.nbytes
    for moment in reversed(captions):
        complete(timeline.seeking(moment))
        assert timeline.event.caption(timeline.context) == captions[moment]
