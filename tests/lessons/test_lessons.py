"""Every page of every lesson is played, and each number in its text is worked out from the run."""

import json
import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landscape_ga import Genitor, InputError, Landscape, Run, run_trials
from landscape_ga.core import Batch, complete
from landscape_ga.engine import count_holders
from landscape_ga.lessons.lesson import own_lessons
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.reading import lesson_named, read_lesson
from landscape_ga.problems.hills import _climb
from landscape_ga.problems.pyramids import LEVELS, pyramids_of
from landscape_ga.replay import Milestone
from landscape_ga.state import Layer, lineage_of, odds_of, schema_figures
from landscape_ga.storage.scenarios.contents import SavedScenario
from tests.helpers import settle
from tests.storage.test_scenarios import FORMAT_1, ODD, changed, places_in

NAMES = (
    "landscape",
    "one-step",
    "whole-run",
    "two-hills",
    "better-than-guessing",
    "stuck",
    "bits-and-schemata",
    "keeping-diversity",
    "models-and-hybrids",
)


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


def landscape(pyramids, second, fourth, whole, side, close, fog, lifted, founders, end, trail):
    yield [*pyramids_of(pyramids.land.recipe[1])]
    yield [*pyramids_of(second.land.recipe[1])]
    yield [fourth.land.recipe[1], LEVELS]
    yield [*pyramids_of(whole.land.recipe[1]), whole.summit]
    yield []
    assert side.land.name == close.land.name == whole.land.name
    yield [len(_climb(close.land.heights)[0]) // 1000 * 1000]
    assert (fog.state.layers.foggy, fog.timeline, lifted.state.layers.foggy) == (True, None, False)
    yield []
    yield [lifted.summit, len(lifted.land.summits), lifted.land.points]
    assert founders.state.layers.foggy
    yield [len(founders.heights), founders.top]
    assert end.run.stopped
    assert end.run.best.fitness < end.summit
    yield [end.top, end.spent]
    yield [trail.summit - trail.top, np.ceil(trail.share_measured)]


def one_step(start, birth, box, _why, waiting, removal, best, later, late_birth, late_removal):
    yield [len(start.heights), start.heights[0], start.top]
    yield [*birth.event.ranks, birth.odds[-1], birth.odds[0]]
    yield [*(parent.fitness for parent in box.event.parents), box.event.child.fitness]
    yield []
    yield [len(waiting.heights)]
    assert removal.odds.argmax() == 0 != removal.event.rank - 1
    yield [removal.odds[0], removal.event.bug.fitness, removal.odds[removal.event.rank - 1]]
    assert best.state.view.chosen == best.run.final
    standing = odds_of(best.state.view.chosen, best.run)
    yield [100 * standing.removal_chance, 100 * standing.parent_chance]
    yield [later.spent - best.spent, later.heights[0], later.top]
    yield [late_birth.odds[-1], late_birth.odds[0]]
    assert np.ptp(late_removal.odds) < 0.5
    yield [late_removal.odds.mean()]


def whole_run(start, early, gathered, lucky, lost, end, verdict, trail, again, kept):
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


def two_hills(start, won, before, mating, taken, rematch, upset, _asked, many, crowding, kept):
    a, b = start.hills.all[:2]
    yield [a.height, b.height, *start.holders[:2]]
    assert (won.holders[0], won.top) == (100, a.height)
    yield [won.top]
    parents, child = mating.event.parents, mating.event.child
    assert mating.run.steps == before.run.steps + 1
    assert {mating.hills.at(parent.genome) for parent in parents} == {a, b}
    yield [parent.fitness for parent in parents]
    yield [child.fitness]
    assert (taken.timeline.milestone, taken.holders[0]) == (Milestone.TAKEOVER, 100)
    yield [taken.spent]
    yield rematch.holders[:2]
    assert upset.holders[1] == 100
    yield [upset.top]
    yield [many.slide.trials.trials]
    yield [many.trials[0].wins["B"], many.slide.trials.trials, many.trials[0].wins["A"]]
    assert crowding.run.founders == rematch.run.founders
    yield []
    assert kept.run.stopped == "stall"
    assert {a.height, b.height} <= set(kept.heights)
    yield [*kept.holders[:2]]


def better_than_guessing(_start, won, _again, lost, many, means, sizes, raced, sweep, cost):
    yield []
    assert (won.top, won.spent) == (won.summit, won.rival.evaluations)
    yield [won.top, won.spent, won.rival.best.fitness]
    yield []
    assert lost.top < lost.rival.best.fitness
    yield [lost.top, lost.rival.best.fitness]
    yield [many.slide.trials.trials, *(100 * each.success.value for each in many.trials)]
    yield [*(100 * each.best.value for each in means.trials), 100 * means.trials[0].final.value]
    small, large = len(sizes.heights), len(sizes.rival.bugs)
    yield [small, large]
    yield [small, raced.spent, raced.top, large, raced.rival.evaluations, raced.rival.final.fitness]
    plan, (few, *_, most) = sweep.slide.trials, sweep.trials
    assert [plan.searches[0].population, plan.searches[-1].population] == [small, large]
    successes = small, 100 * few.success.value, large, 100 * most.success.value
    yield [plan.trials, *successes, most.median_evaluations, few.median_evaluations]
    costs = [each.trials_for_95 * each.median_evaluations for each in cost.trials]
    assert costs[-1] == pytest.approx(costs[-2], rel=0.1)
    assert min(costs[:2]) > 2 * costs[-1]
    yield [most.trials_for_95, large, cost.trials[-2].trials_for_95, plan.searches[-2].population]


def stuck(start, short, mutating, crept, needle, level, trap, trapped, _asked, many, plain):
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


def bits_and_schemata(start, selected, crossed, _why, mutated, schema, copied, spread, few, many):
    size, length = start.genes.shape
    yield [length, length / 2, length / 2, size]
    yield np.bincount(selected.event.copies)
    yield [lineage_of(crossed.timeline.context, None).mask.argmax()]
    (_, y), (_, other_y), (_, child_y), _ = crossed.places
    assert child_y < min(y, other_y)
    yield [y, other_y, child_y]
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


def models_and_hybrids(chosen, model, end, _asked, pca, climbed, born, grown, basins, _cost, many):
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


@pytest.mark.parametrize("name", NAMES)
def test_the_text_is_true_of_the_run(name):
    lesson = lesson_named(name)
    slides = [Seen(lesson, index) for index in range(len(lesson.slides))]
    for seen, facts in zip(slides, globals()[name.replace("-", "_")](*slides), strict=True):
        written = re.findall(r"\d+(?:\.\d+)?", seen.slide.text.replace(",", ""))
        true = [
            f"{fact:.{len(text.partition('.')[2])}f}"
            for text, fact in zip(written, facts, strict=False)
        ]
        assert (written, len(written)) == (true, len(facts)), seen.slide.text


@pytest.mark.parametrize("name", NAMES)
def test_a_page_played_live_ends_where_previous_lands(name):
    lesson = lesson_named(name)
    assert 5 <= lesson.pages <= 10
    for index, slide in enumerate(lesson.slides):
        assert 2 <= len(re.findall(r"[.?](?: |$)", slide.text)) <= 3, slide.text
        live = complete(preparing_slide(lesson, index, live=True))
        settle(live)
        watched, skipped = (
            SavedScenario.of(live),
            SavedScenario.of(complete(preparing_slide(lesson, index))),
        )
        assert (watched.runs, watched.moment) == (skipped.runs, skipped.moment)


def test_why_a_hill_is_lost():
    """Each cause that the lesson Two hills gives or denies is taken away."""
    land = Landscape.fractal(90)

    def holders(rules, seeds):
        runs = [Run(land, rules, seed) for seed in range(seeds)]
        return np.array(
            [[count_holders(each)[:2], count_holders(each.finish())[:2]] for each in runs]
        )

    def both_kept(**rules):
        return holders(Genitor(**rules), 20)[:, 1].all(axis=1).sum()

    assert both_kept(recombination="clone") <= 1  # no child in the valley
    assert (
        both_kept(recombination="clone", parents="uniform", removal="uniform") <= 1
    )  # chance alone
    assert both_kept(removal="crowding") == 20  # a child competes only near home
    first, last = (holders(Genitor(), 300) @ [-1, 1]).T
    few, many = np.quantile(first, [0.25, 0.75])
    assert (last[first >= many] > 0).mean() > 1.5 * (last[first <= few] > 0).mean()


def test_the_lessons_follow_each_other():
    assert tuple(own_lessons()) == NAMES
    following = [lesson_named(name).following() for name in NAMES]
    assert following == [*list(own_lessons().values())[1:], None]


MINE = {
    "format": "landscape-ga lesson",
    "version": 1,
    "title": "Mine",
    "pages": [
        {"text": "One.", "scenario": {"map": 7, "seed": 1}, "question": "So?", "answer": "Yes."},
        {
            "text": "Two.",
            "do": [{"rules": {"population": 9}, "scatter": 2}, {"race": {"removal": "worst"}}],
            "chart": "heights",
        },
        {
            "text": "Three.",
            "do": [{"speed": 5}, {"zoom": "whole"}, {"jump": 12}, {"step": 2}, {"choose": 13}],
            "trials": {"count": 2, "of": [{}, "climb"]},
        },
    ],
}


@pytest.fixture(scope="module")
def lesson_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("lessons") / "mine.json"

    def read(document):
        path.write_text(json.dumps(document))
        return read_lesson(path)

    return read


def test_a_teachers_own_lesson(lesson_of):
    state = complete(preparing_slide(lesson_of(MINE), 3))
    run = Run(state.experiment.display.map, Genitor(9, removal="worst"), 2, budget=13).finish()
    assert (state.experiment.timelines[1].run.bugs, state.view.chosen.id) == (run.bugs, 13)


def test_a_page_can_name_a_scenario_beside_the_lesson(tmp_path):
    (tmp_path / "race.json").write_bytes((FORMAT_1 / "race.json").read_bytes())
    page = {"text": "A race.", "scenario": "race.json"}
    (tmp_path / "mine.json").write_text(json.dumps(MINE | {"pages": [page]}))
    state = complete(preparing_slide(lesson_named(str(tmp_path / "mine.json")), 0))
    assert (state.experiment.racing, state.experiment.timeline.run.evaluations) == (True, 31)


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ([0, "scenario"], None, "page 1, scenario is missing"),
        ([0, "scenario"], "../other.json", "page 1, scenario must be"),
        ([0, "scenario"], "absent.json", "page 1, scenario: cannot open"),
        ([0, "scenario", "map"], "alps", "page 1, scenario, map must be"),
        ([0, "answer"], None, "page 1, answer is missing"),
        ([0, "question"], None, "page 1, question is missing"),
        ([0, "do"], [{"go": 200}], "page 1, action 1, go needs a population"),
        ([1, "txt"], "Two.", "page 2 has no field 'txt'"),
        ([1, "chart"], "pie", "page 2, chart must be one of: heights"),
        ([1, "do", 0, "rules", "bias"], 7, "page 2, action 1, rules, bias must be a number from 1"),
        ([2, "do", 1], {"fly": 1}, "page 3, action 2 has no field 'fly'"),
        ([2, "do", 4, "choose"], 99, "page 3, action 5, choose: bug 99 is not alive"),
        ([2, "trials", "of", 1], "luck", "page 3, trials, configuration 2 must be one of"),
    ],
)
def test_a_mistake_is_reported_by_page_and_field(lesson_of, place, value, message):
    with pytest.raises(InputError) as refusal:
        complete(preparing_slide(lesson_of(changed(MINE, ["pages", *place], value)), 3))
    assert message in str(refusal.value)


@settings(max_examples=150)
@given(place=st.sampled_from(list(places_in(MINE))), value=st.sampled_from(ODD))
def test_any_changed_field_plays_or_is_refused(lesson_of, place, value):
    try:
        lesson = lesson_of(changed(MINE, place, value))
        state = complete(preparing_slide(lesson, len(lesson.slides) - 1))
    except InputError:
        return
    assert state.experiment.settled
