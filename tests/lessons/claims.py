"""For each lesson, a function that works out the numbers in each slide's text from its run."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from landscape_ga import Run, run_trials
from landscape_ga.core import Batch, complete
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.problems.hills import _climb
from landscape_ga.problems.pyramids import LEVELS, pyramids_of
from landscape_ga.replay import Milestone
from landscape_ga.state import Layer, lineage_of, schema_figures


class Seen:
    """One slide's state, in the words of the claims below."""

    def __init__(self, lesson, index):
        self.slide, self.state = lesson.slides[index], complete(preparing_slide(lesson, index))
        self.land, self.timeline = self.state.experiment.display.map, self.state.experiment.timeline
        self.summit, self.hills = self.land.optimum, self.state.experiment.display.hills
        if self.timeline:
            self.run, self.event = self.timeline.run, self.timeline.event
            self.rival = self.state.experiment.timelines[-1].run
            self.heights = [bug.fitness for bug in self.run.bugs]
            self.top, self.spent = self.heights[-1], self.run.evaluations
            self.now, self.holders = self.timeline.now(), self.timeline.census.holders

    @property
    def camps(self):
        return self.timeline.census.camps

    @property
    def coming(self):
        """The step that the close-up is leading up to."""
        return self.timeline.ahead()

    @property
    def shown(self):
        """Those of the family that the beat has revealed."""
        return [each.role.name for each in self.state.close_up.beat.members]

    @property
    def odds(self):
        return 100 * self.timeline.context.odds.chances

    @property
    def share_measured(self):
        return 100 * self.timeline.history.distinct_points(self.spent) / self.land.points

    @property
    def genes(self):
        return Batch.of(self.run.bugs).genes

    @property
    def places(self):
        return (
            self.state.experiment.bits(0)
            .values(lineage_of(self.timeline.context, None).stations)
            .tolist()
        )

    @property
    def schema(self):
        return schema_figures(self.state.view.schema, self.state.experiment.bits(0), self.timeline)

    @property
    def against_model(self):
        outlook = self.state.layers.model.at(self.state.layers.generation)
        return [
            self.now.mean,
            outlook.mean,
            100 * self.state.layers.model.mismatch(outlook, self.timeline.census),
        ]

    @property
    def trials(self):
        return summaries_of(self.slide.trials)


@cache
def summaries_of(plan):
    algorithms = list(dict.fromkeys(each.algorithm for each in plan.configurations))
    return run_trials(plan.problem, algorithms, plan.trials, plan.seed, plan.budget).summaries()


def landscape(
    first, pyramids, second, fourth, whole, side, foot, top, fog, lifted, founders, end, trail, _
):
    yield []
    yield [*pyramids_of(pyramids.land.recipe[1])]
    yield [*pyramids_of(second.land.recipe[1])]
    yield [fourth.land.recipe[1], LEVELS]
    yield [*pyramids_of(whole.land.recipe[1]), whole.summit]
    assert first.land.name == side.land.name == top.land.name == whole.land.name
    yield []
    assert foot.hills.at(foot.event.climber.genome).height == foot.summit
    yield [foot.event.climber.fitness]
    assert (top.event.unseen, top.event.way_up) == (0, None)
    yield [top.event.climber.fitness, top.summit, len(_climb(top.land.heights)[0]) // 1000 * 1000]
    assert (fog.state.layers.foggy, fog.timeline, lifted.state.layers.foggy) == (True, None, False)
    yield []
    yield [lifted.summit, len(lifted.land.summits), lifted.land.points]
    assert founders.state.layers.foggy
    yield [len(founders.heights), founders.top]
    assert end.run.stopped
    assert end.run.best.fitness < end.summit
    yield [end.top, end.spent]
    yield [trail.summit - trail.top, np.ceil(trail.share_measured)]
    yield []


def one_step(
    start, ranked, drawn, x, y, unmeasured, born, waiting, removal, later, again, late_removal, _
):
    yield [len(start.heights)]
    birth, chances = ranked.coming.event, 100 * ranked.coming.odds.chances
    assert ranked.shown == []
    yield [chances[-1], chances[0]]
    assert set(birth.parents) != set(drawn.run.bugs[-2:])
    yield [parent.fitness for parent in birth.parents]
    assert x.state.close_up.beat.members[-1].known == 1
    yield [*sorted(parent.genome[0] for parent in birth.parents), birth.child.genome[0]]
    assert y.run.algorithm.mutation_rate == 0
    yield []
    assert unmeasured.state.close_up.beat.table.rows[-1].cells[-1] == "?"
    yield [parent.fitness for parent in birth.parents]
    assert born.event.child.fitness > max(birth.parents).fitness
    yield [born.event.child.fitness]
    yield [len(waiting.heights)]
    assert removal.odds.argmax() == 0 != removal.event.rank - 1
    yield [removal.odds[0], removal.event.bug.fitness, removal.odds[-1]]
    yield [later.spent - removal.spent, later.heights[0], later.top]
    yield 100 * again.coming.odds.chances[[-1, 0]]
    assert np.ptp(late_removal.odds) < 0.5
    yield [late_removal.odds.mean()]
    yield []


def whole_run(start, early, gathered, lucky, lost, end, verdict, trail, again, kept, _):
    yield [len(start.heights), start.now.mean, start.summit]
    yield [early.spent, early.now.mean]
    yield [start.now.spread, gathered.now.spread]
    chosen = lucky.state.view.chosen
    assert (chosen, chosen in lucky.run.founders) == (lucky.run.best, True)
    assert lucky.hills.at(chosen.genome).letter == "A"
    assert lucky.holders[0] < 10
    yield [chosen.fitness]
    assert (lost.event.bug, lost.timeline.milestone) == (chosen, Milestone.BEST_LOST)
    assert lost.spent == lucky.spent + 1
    yield [lost.top]
    assert end.run.stopped == "level"
    yield [end.spent]
    yield [verdict.top, verdict.summit]
    yield [np.ceil(trail.share_measured)]
    assert (again.run.founders, again.run.algorithm.removal) == (start.run.founders, "worst")
    yield []
    assert kept.holders[0] == 100
    yield [kept.top, kept.summit, kept.spent]
    yield []


def two_hills(
    start, won, drawn, born, clones, cloned, uneven, upset, _asked, many, crowding, kept, _
):
    a, b = start.hills.all[:2]
    assert (a.height, start.camps[0]) == (b.height, start.camps[1])
    yield [a.height, start.camps[0]]
    assert won.camps[1:] == [0, 0]
    assert won.heights[0] == a.height
    yield [won.camps[0]]
    parents, child = born.event.parents, born.event.child
    assert drawn.shown == ["FIRST", "SECOND"]
    assert drawn.coming.event.parents == parents
    assert {born.hills.at(parent.genome).letter for parent in parents} == {"A", "B"}
    yield [parent.fitness for parent in parents]
    assert min(a.summit, b.summit)[0] + 50 < child.genome[0] < max(a.summit, b.summit)[0] - 50
    yield [child.fitness]
    assert clones.run.founders == start.run.founders
    yield []
    yield [cloned.camps[1]]
    a, b = uneven.hills.all[:2]
    yield [b.height, a.height, *uneven.camps[:2]]
    assert upset.camps[1:] == [0, 0]
    yield [upset.top]
    yield [many.slide.trials.trials]
    assert many.trials[0].success.value < 0.1
    yield [many.trials[0].wins["A"], many.slide.trials.trials]
    assert crowding.run.founders == start.run.founders
    yield []
    tops = {kept.hills.at(bug.genome).letter for bug in kept.run.bugs if bug.fitness == kept.summit}
    assert tops == {"A", "B"}
    yield kept.camps[:2]
    yield []


def better_than_guessing(
    _start, won, _again, lost, _asked, many, _more, means, sizes, raced, _last, cost, _
):
    yield []
    assert (won.top, won.spent) == (won.summit, won.rival.evaluations)
    yield [won.top, won.spent, won.rival.best.fitness]
    yield []
    assert lost.top < lost.rival.best.fitness
    yield [lost.top, lost.rival.best.fitness]
    yield [many.slide.trials.trials]
    yield [100 * each.success.value for each in many.trials]
    yield []
    yield [*(100 * each.best.value for each in means.trials), 100 * means.trials[0].final.value]
    small, large = len(sizes.heights), len(sizes.rival.bugs)
    yield [small, large]
    yield [small, raced.spent, raced.top, large, raced.rival.evaluations, raced.rival.final.fitness]
    plan, (*_, middling, most) = cost.slide.trials, cost.trials
    assert (len(plan.searches), plan.searches[-1].population) == (4, 200)
    yield [plan.trials]
    costs = [each.trials_for_95 * each.median_evaluations for each in cost.trials]
    assert costs[-1] == pytest.approx(costs[-2], rel=0.1)
    assert min(costs[:2]) > 2 * costs[-1]
    needed = most.trials_for_95, middling.trials_for_95
    yield [100 * most.success.value, *needed, plan.searches[-2].population]
    yield []


def the_middle(
    start, missed, free, gathered, stars, _why, wide, apart, again, found, _asked, many, _
):
    assert start.land.summits[0][0] < 15
    yield [start.summit, start.hills.all[1].height]
    assert missed.top < missed.summit
    yield [missed.top]
    assert free.run.algorithm.parents == free.run.algorithm.removal == "uniform"
    yield []
    centre = Batch.of(gathered.run.bugs).values.mean(axis=0)
    assert centre == pytest.approx([200, 150], abs=30)
    yield [free.now.spread, gathered.now.spread]
    children = stars.state.other_children.brood.values
    yield [len(children)]
    corners = [bug.genome for bug in stars.coming.event.parents]
    assert (children == children.clip(np.min(corners, 0), np.max(corners, 0))).all()
    yield []
    assert wide.coming.event.parents == stars.coming.event.parents
    yield [100 * wide.run.algorithm.alpha]
    assert apart.spent == gathered.spent
    yield [apart.now.spread]
    assert again.run.founders == start.run.founders
    yield []
    assert found.top == found.summit
    yield [found.top]
    yield [many.slide.trials.trials]
    yield [100 * each.success.value for each in many.trials]
    yield []


def own_crossover(drawn, mixed, start, dealt, noisy, restless, scaled, settled, _yours, _):
    for seen in dealt, restless, settled:  # each recording is of the code on show
        exec(seen.slide.code, defined := {})
        rules = replace(seen.run.algorithm, recombination=defined["cross"])
        assert Run(seen.land, rules, seen.run.seed, seen.run.budget).finish().bugs == seen.run.bugs
    assert drawn.shown == ["FIRST", "SECOND"]
    yield []
    yield mixed.coming.event.child.genome
    yield [len(start.heights), start.summit]
    assert start.land.summits[0][0] not in [bug.genome[0] for bug in start.run.founders]
    yield [dealt.top]
    assert noisy.run.founders == scaled.run.founders == start.run.founders
    yield []
    assert restless.holders[0] == len(restless.heights)
    yield [restless.spent, restless.heights[0], restless.top]
    yield []
    assert settled.heights[0] == settled.summit
    yield [settled.top, settled.spent]
    yield []
    yield []


def stuck(start, short, mutating, crept, needle, level, trap, trapped, _asked, many, plain, _):
    assert max(bug.genome[0] for bug in start.run.bugs) < start.land.summits[0][0]
    yield [start.summit, len(start.heights)]
    assert short.run.stopped
    yield [short.top]
    yield [100 * mutating.run.algorithm.mutation_rate, mutating.run.algorithm.mutation_reach]
    assert crept.run.best.fitness == crept.summit
    yield [crept.summit]
    yield [(needle.land.heights > needle.land.lowest).sum(), needle.land.points]
    assert (level.run.stopped, level.run.steps, len(level.heights)) == ("level", 0, 100)
    yield [level.top]
    yield [trap.hills.all[1].height, trap.summit]
    yield [trapped.top]
    yield [many.slide.trials.trials]
    assert "A" not in many.trials[0].wins
    yield [many.trials[1].wins["A"]]
    assert plain.land.lowest == plain.summit
    yield []
    yield []


def bits_and_schemata(
    start, selected, paired, crossed, mutated, schema, copied, spread, few, many, _
):
    size, length = start.genes.shape
    yield [length, length / 2, length / 2, size]
    yield np.bincount(selected.event.copies)
    (_, y), (_, other_y), (_, child_y), _ = crossed.places
    assert child_y < min(y, other_y)
    assert paired.shown == ["FIRST", "SECOND"]
    assert [each.genome[1] for each in paired.state.close_up.beat.members] == [y, other_y]
    yield [y, other_y]
    yield [lineage_of(crossed.timeline.context, None).mask.argmax(), child_y]
    lineage, (*_, (_, before), (_, after)) = (
        lineage_of(mutated.timeline.context, None),
        mutated.places,
    )
    assert ((lineage.child != lineage.crossed).sum(), before) == (1, child_y)
    yield [before, after]
    yield [schema.schema.true_mean, schema.schema.map_mean, schema.schema.now.members]
    yield copied.schema.selection[2:]
    yield [spread.state.layers.generation, spread.schema.now.members, size]
    yield [few.state.layers.generation, size, *few.against_model]
    assert (len(many.heights), many.state.layers.generation) == (
        10_000,
        few.state.layers.generation,
    )
    yield many.against_model
    yield []


def keeping_diversity(
    start,
    same,
    fallen,
    apart,
    migration,
    joined,
    limited,
    kept,
    _moving,
    left,
    _garb,
    followed,
    _fair,
    many,
    _,
):
    yield []
    assert set(same.genes.sum(axis=0)) == {0, len(start.heights)}
    yield [same.top, same.summit]
    assert fallen.now.variance == 0
    yield [start.now.variance]
    bugs = Batch.of(apart.run.bugs)
    tops = [bugs.fitness[bugs.islands == island].max() for island in set(bugs.islands)]
    yield [len(tops), len(bugs) / len(tops), apart.run.algorithm.interval, min(tops), max(tops)]
    assert len(migration.event.migrants) == len(tops)
    yield []
    assert joined.holders[0] > 0.9 * len(bugs)
    yield [joined.top]
    yield [*limited.run.algorithm.band(), len(limited.heights)]
    assert kept.top == kept.summit
    yield [kept.top, len({bug.genome for bug in kept.run.bugs})]
    assert (left.run.algorithm, left.run.moves) == (same.run.algorithm, 3)
    yield [left.spent / 4]
    yield [left.top, left.summit]
    yield []
    assert followed.run.moves == 3
    yield [followed.top]
    rival, garb = many.slide.trials.searches
    assert (replace(rival, mutation_rate=0), garb) == (left.run.algorithm, followed.run.algorithm)
    yield [100 * rival.mutation_rate, many.slide.trials.trials]
    ends = [100 * each.final.value for each in many.trials]
    yield [*ends, *(100 * each.success.value for each in many.trials[::-1])]
    yield []


def models_and_hybrids(
    chosen, model, end, _asked, pca, climbed, born, grown, basins, _cost, many, _
):
    yield [len(chosen.event.best), len(chosen.heights)]
    long = max(model.event.axes, key=np.linalg.norm)
    assert 0.6 < long[0] / long[1] < 1.7
    yield []
    assert end.top == end.summit
    yield [end.top, end.spent]
    yield [pca.slide.trials.trials]
    yield [100 * each.success.value for each in pca.trials]
    founders = [bug.fitness for bug in climbed.run.founders]
    assert climbed.event.over
    yield [climbed.genes.shape[1], len(founders), np.mean(founders), climbed.now.mean]
    yield [born.event.child.fitness]
    assert grown.event.over
    yield [grown.event.ends[0].fitness, grown.spent - born.spent]
    assert basins.state.layers.offers(Layer.BASINS)
    yield []
    hybrid, genitor = many.slide.trials.searches
    assert hybrid.removal == genitor.removal == "worst"
    yield [genitor.population, many.slide.trials.trials]
    costs = [each.median_evaluations for each in many.trials]
    assert 0.9 < costs[1] / costs[0] < 1
    yield [*(100 * each.success.value for each in many.trials), *costs]
    yield []
