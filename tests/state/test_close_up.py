"""The close-up's beats, without a window."""

import re

import numpy as np
import pytest

from landscape_ga import Canonical, Genitor, Hybrid, Run, algorithm_for, problem_named
from landscape_ga.algorithms.operators.parents import PARENT_RULES
from landscape_ga.algorithms.operators.recombination import RECOMBINATION_RULES
from landscape_ga.algorithms.operators.removal import REMOVAL_RULES
from landscape_ga.captions.cards import card_text
from landscape_ga.core import InputError, complete, genes_in, percent
from landscape_ga.core.events import BitStyle, Role
from landscape_ga.engine import ALGORITHMS, Scenario, choices, moment_of
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.reading import opening, read_lesson
from landscape_ga.problems.presets import preset
from landscape_ga.state import AppState, Layer, fork, lineage_of, set_rules
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from tests.helpers import settle

SIX = ["Rank", "Draw parents", "Mix x", "Mix y", "Measure", "Remove one"]


def started(problem, *algorithms, seed=3, at=0):
    state = AppState(Scenario(problem, algorithms, seed))
    state.view.close_up = True
    state.experiment.scatter()
    settle(state)
    complete(state.experiment.playback.reaching(moment_of(at)))
    return state


def press(state, times=1):
    """Step, or Back if negative. Returns the beats that were on show."""
    seen = []
    for _ in range(abs(times)):
        complete(state.close_up.moving(1 if times > 0 else -1))
        seen.append(state.close_up.beat)
    return seen


def run_of(state):
    return state.experiment.timeline.run


def cells(beat):
    return [list(row.cells) for row in beat.table.rows]


def numbers(text):
    return [float(each) for each in re.findall(r"-?\d+(?:\.\d+)?", text.replace(",", ""))]


def marked(beat):
    return {role: rung for rung in beat.ladder.rungs for role in rung.roles}


def test_a_birth_reveals_one_thing_after_another(land):
    state, run = started(land, Genitor(8)), Run(land, Genitor(8), seed=3)
    born, removed = run.step(), run.step()
    first, second, child = (
        [*map(str, bug.genome), str(bug.fitness)] for bug in (*born.parents, born.child)
    )
    beats, unknown = press(state, 6), ["?"] * 3
    assert [beat.name for beat in beats] == SIX == list(beats[0].cycle)
    assert list(map(cells, beats)) == [
        [unknown] * 3,
        *([first, second, [*child[:known], *unknown[known:]]] for known in (0, 1, 2, 3, 3)),
    ]
    assert [len(marked(beat)) for beat in beats] == [0, 2, 2, 2, 3, 4]
    assert (marked(beats[1])[Role.FIRST].rank, marked(beats[1])[Role.SECOND].rank) == born.ranks
    assert [rung.figure for rung in beats[0].ladder.rungs] == [
        percent((2 * rank - 1) / 64) for rank in range(8, 0, -1)
    ]
    for gene in 0, 1:
        ends = sorted(parent.genome[gene] for parent in born.parents)
        assert numbers(beats[2 + gene].caption) == [*ends, born.child.genome[gene]]
        assert [span[:2] for span in beats[2 + gene].spans][gene:] == [tuple(ends)]
    weights = 1 / np.array([max(float(rung.value), 1) for rung in beats[5].ladder.rungs])
    assert [rung.figure for rung in beats[5].ladder.rungs] == [
        *map(percent, weights / sum(weights))
    ]
    assert marked(beats[5])[Role.VICTIM][:2] == (removed.rank, str(removed.bug.fitness))


def cases():
    land, plane = preset("cone"), problem_named("sphere", dimensions=2)
    for problem in (
        land,
        plane,
        problem_named("sphere", dimensions=4),
        problem_named("checkerboard"),
    ):
        for name in choices(problem, "algorithm", ALGORITHMS):
            size = {"population": 70} if ALGORITHMS[name].is_sized else {}
            yield problem, algorithm_for(problem, name, **size)
    yield from ((land, Genitor(6, parents=name)) for name in PARENT_RULES)
    yield from ((land, Genitor(6, removal=name, mutation_rate=0.5)) for name in REMOVAL_RULES)
    for name in RECOMBINATION_RULES:
        for problem in land, problem_named("sphere", dimensions=4):
            rules = {"encoding": "point", "recombination": name, "population": 6}
            yield problem, algorithm_for(problem, "genitor", **rules)
    yield land, Hybrid(of="canonical")
    yield land, Canonical(2, elites=1, mutation_rate=0)
    yield preset("moving"), Canonical(1000)


@pytest.mark.parametrize(("problem", "algorithm"), [*cases()], ids=lambda each: each.name)
def test_beats_leave_the_run_alone_and_go_back_as_they_came(problem, algorithm):
    state = started(problem, algorithm)
    state.view.other_children = True
    cards = []
    while len(cards) < 18 and not state.experiment.playback.ended:
        (beat,) = press(state)
        cards.append((beat.caption, card_text(beat, state.other_children.brood)))
        assert not re.search(r"[{}]|nan|None[.,]", " ".join(cards[-1]))
    plain = Run(problem, algorithm, seed=3)
    complete(plain.stepping(run_of(state).steps))
    run = run_of(state)
    assert (run.bugs, run.evaluations, run.snapshot()[1]) == (
        plain.bugs,
        plain.evaluations,
        plain.snapshot()[1],
    )
    assert run.fork().random() == plain.random()
    for card in reversed(cards[:-1]):
        (beat,) = press(state, -1)
        assert (beat.caption, card_text(beat, state.other_children.brood)) == card
    assert (press(state, -1), run.steps) == ([None], 0)


@pytest.mark.parametrize("size", [2, 8, 13, 14, 100, 100_000])
def test_the_ladder_has_each_of_a_few_bugs_and_a_true_sample_of_many(land, size):
    state = started(land, Genitor(size))
    bugs, (_, drawn) = run_of(state).bugs, press(state, 2)
    rungs = drawn.ladder.rungs
    assert (len(rungs), rungs[0].rank, rungs[-1].rank) == (size if size <= 13 else 9, size, 1)
    assert [each.value for each in rungs] == [str(bugs[each.rank - 1].fitness) for each in rungs]
    assert [each.value for each in map(marked(drawn).get, (Role.FIRST, Role.SECOND))] == [
        row[2] for row in cells(drawn)[:2]
    ]


def test_the_verdict_on_a_child_is_true(land):
    state, seen = started(land, Genitor(30)), set()
    for _ in range(120):
        beat = press(state, 6)[4]
        a, b, own = (int(row[2]) for row in cells(beat))
        truth = {
            "beats both": own > max(a, b),
            "worse than both": own < min(a, b),
            "lie between": min(a, b) < own < max(a, b),
            "the same as": own in (a, b),
        }
        assert {words: words in beat.caption for words in truth} == truth
        seen |= {words for words in truth if truth[words]}
    assert len(seen) == 4


def test_rank_alone_sets_the_chances_only_where_the_caption_says_so(land):
    for name in PARENT_RULES:
        one, other = (press(started(land, Genitor(8, name), seed=seed))[0] for seed in (1, 2))
        same = [
            a.figure == b.figure for a, b in zip(one.ladder.rungs, other.ladder.rungs, strict=True)
        ]
        assert all(same) == ("in proportion" not in one.caption)
    assert "the same chance" in press(started(land, Genitor(8, bias=1)))[0].caption


def test_mutation_has_a_beat_while_it_is_on(land):
    state, outcomes = started(land, Genitor(8, mutation_rate=0.5)), set()
    for _ in range(12):
        *_, mixed, mutated, measured, _ = press(state, 7)
        assert (mutated.name, cells(mutated)[2]) == ("Mutate", [*cells(measured)[2][:2], "?"])
        outcomes.add(moved := cells(mixed)[2] != cells(mutated)[2])
        assert ("does not" in mutated.caption) != moved
    assert outcomes == {True, False}


def test_a_rule_changed_between_beats_applies_to_the_same_parents(land):
    state = started(land, Genitor(8, mutation_rate=1))
    before = press(state, 5)[-1]
    set_rules(state.experiment, Genitor(8, recombination="clone"), None)
    state.close_up.catch_up()
    (mother, father, _), beat = cells(before), state.close_up.beat
    assert (beat.name, cells(beat)) == ("Mix y", [mother, father, [*mother[:2], "?"]])
    assert (press(state)[0].name, run_of(state).search.birth.child.fitness) == (
        "Measure",
        int(mother[2]),
    )


def test_the_edge_is_mentioned_where_the_interval_passes_it(land):
    state, seen = started(land, Genitor(recombination="blx")), set()
    for _ in range(20):
        beat = press(state, 6)[2]
        a, b = sorted(int(row[0]) for row in cells(beat)[:2])
        seen.add(passes := a - (b - a) / 2 < 0 or b + (b - a) / 2 > 399)
        assert ("the edge" in beat.caption) == passes
    assert seen == {True, False}


# Bits


def strings(beat):
    return [row.bits.signs for row in beat.table.rows if row.role]


@pytest.mark.parametrize("crossover", ["one-point", "two-point", "uniform"])
@pytest.mark.parametrize("encoding", ["binary", "gray"])
def test_a_childs_bits_come_from_their_donors_and_decode_to_its_place(land, encoding, crossover):
    state = started(land, Genitor(8, encoding=encoding, crossover=crossover, mutation_rate=0.1))
    for _ in range(6):
        _, drawn, crossed, mutated, decoded, _ = press(state, 6)
        child = run_of(state).search.birth.child
        press(state)
        (mother, father, unknown), donors = strings(drawn), crossed.table.rows[-1].bits.styles
        picked = zip(mother, father, donors, strict=True)
        mixed = "".join(b if donor is BitStyle.SECOND else a for a, b, donor in picked)
        assert (unknown, strings(crossed)[2], strings(mutated)[2]) == (
            "?" * 18,
            mixed,
            child.genome.genes,
        )
        changes = [bit for bit in range(1, 18) if donors[bit] != donors[bit - 1]]
        assert crossed.table.cuts == ([] if crossover == "uniform" else changes)
        assert numbers(crossed.caption)[: len(crossed.table.cuts)] == crossed.table.cuts
        boxed = [style is BitStyle.FLIPPED for style in mutated.table.rows[-1].bits.styles]
        assert boxed == [a != b for a, b in zip(mixed, child.genome.genes, strict=True)]
        assert [each.role for each in mutated.members] == [Role.FIRST, Role.SECOND]
        _, first, _, codes, x, last, y = numbers(decoded.caption)
        assert (x, y) == (400 * first // codes, 300 * last // codes) == child.genome


def test_the_canonical_ga_follows_one_child_through_its_generation(land):
    state = started(land, Canonical())
    for _ in range(5):
        *_, paired, crossed, mutated, decoded, measured = beats = press(state, 7)
        assert [beat.number for beat in beats] == [1, 2, 3, 4, 5, 6, 7]
        assert len({tuple(strings(beat)[:2]) for beat in beats[2:]}) == 1
        boxed = [style is BitStyle.FLIPPED for style in mutated.table.rows[-1].bits.styles]
        assert boxed == [
            a != b for a, b in zip(strings(crossed)[2], strings(measured)[2], strict=True)
        ]
        alive = {(bug.genome.genes, *map(str, bug.genome)) for bug in run_of(state).bugs}
        assert (strings(measured)[2], *cells(decoded)[2][:2]) in alive
        assert "×0" not in [rung.figure for rung in marked(paired).values()]


def test_without_the_close_up_too_mutation_shows_the_child_that_crossover_showed(land):
    state = started(land, Canonical())
    state.view.close_up, timeline = False, state.experiment.timeline
    for _ in range(8):
        press(state, 2)
        crossed = lineage_of(timeline.context, None)
        press(state)
        mutated = lineage_of(timeline.context, None)
        assert list(map(genes_in, crossed[:4])) == list(map(genes_in, mutated[:4]))


def test_the_chosen_bug_is_the_parent_that_is_followed(land):
    state = started(land, Canonical())
    state.selection.choose(best := run_of(state).final)
    assert strings(press(state, 3)[-1])[0] == best.genome.genes


def test_fitness_scaling_is_explained_with_its_true_figures(land):
    state = started(land, Canonical())
    heights = np.array([bug.fitness for bug in run_of(state).bugs])
    expected = [heights.mean(), heights.max() / heights.mean()]
    assert numbers(press(state)[0].caption) == pytest.approx(expected, abs=0.01)

    sphere = problem_named("sphere", dimensions=2)
    state = started(sphere, algorithm_for(sphere))
    values = -np.array([bug.fitness for bug in run_of(state).bugs])
    leads = values.max() - values
    expected = [values.max(), leads.mean(), leads.max() / leads.mean()]
    assert numbers(press(state)[0].caption) == pytest.approx(expected, rel=0.01)


# What if


def test_other_children_fill_the_rectangle_and_their_share_is_true(land):
    state = started(land, Genitor(8))
    state.view.other_children = True
    assert (press(state), state.other_children.brood)[1] is None  # the parents are still a secret
    (beat,), (values, better, sentence) = press(state), state.other_children.brood
    corners = np.array([bug.genome for bug in beat.couple.parents])
    assert abs(np.array([values.min(0), values.max(0)]) - np.sort(corners, axis=0)).max() <= 2
    heights = land.heights[values[:, 1], values[:, 0]]
    assert (better == (heights > max(bug.fitness for bug in beat.couple.parents))).all()
    assert numbers(sentence)[:2] == [better.sum(), 200]
    state.layers.toggle(Layer.FOG)
    assert better.any()
    assert (
        state.other_children.brood.better.any(),
        numbers(state.other_children.brood.sentence),
    ) == (False, [200])


@pytest.mark.parametrize("encoding", ["point", "gray"])
def test_a_moved_parent_has_other_genes_and_chances_until_the_next_beat(land, encoding):
    state, (x, y) = started(land, Genitor(8, encoding=encoding)), land.summits[0].tolist()
    true = press(state, 3)[-1]
    state.close_up.move_parent(0, (x, y))
    beat = state.close_up.beat
    assert cells(beat) == [[str(x), str(y), str(land.optimum)], cells(true)[1], ["?"] * 3]
    assert (marked(beat)[Role.FIRST].rank, state.other_children.brood.better.any()) == (8, False)
    assert cells(press(state)[0])[:2] == cells(true)[:2]


# Races and files


def test_in_a_race_the_beats_are_those_of_the_side_being_looked_at(land):
    state = started(land, Genitor(8), Genitor(8, encoding="binary"))
    state.view.side = 1
    assert [beat.name for beat in press(state, 6)][2:4] == ["Cross", "Decode"]
    assert [each.run.steps for each in state.experiment.timelines] == [2, 2]


@pytest.mark.parametrize(
    "algorithm", [Genitor(8), Canonical(8), Hybrid(), Genitor(8, recombination="blx")]
)
def test_a_scenario_opens_at_the_beat_at_which_it_was_saved(land, algorithm, tmp_path):
    state = started(land, algorithm)
    for _ in range(16):
        (beat,) = press(state)
        complete(writing_scenario(SavedScenario.of(state), tmp_path / "beat.json"))
        opened = complete(opening(tmp_path / "beat.json"))
        assert (card_text(opened.close_up.beat, None), opened.notes) == (card_text(beat, None), [])


def test_a_beat_that_never_comes_is_left_out_with_a_note(file_of):
    scenario = {"format": "landscape-ga scenario", "version": 2, "map": 28, "seed": 3}
    state = complete(opening(file_of(scenario | {"moment": {"evaluations": 120, "beat": 7}})))
    assert (run_of(state).evaluations, state.notes[0][:21]) == (120, "The beat was left out")


def test_a_lesson_page_stands_at_a_beat(file_of):
    scenario = {"map": 28, "seed": 3, "moment": {"evaluations": 100, "beat": 2}}
    pages = [
        {"text": "Two parents.", "scenario": scenario},
        {"text": "The child.", "do": [{"beat": 4}, {"other_children": True}]},
        {"text": "One goes.", "do": [{"step": 2}]},
        {"text": "A whole step.", "do": [{"close_up": False}, {"step": 1}]},
        {"text": "A mistake.", "do": [{"beat": 7}]},
    ]
    document = {"format": "landscape-ga lesson", "version": 2, "title": "Beats", "pages": pages}
    lesson = read_lesson(file_of(document))
    states = [complete(preparing_slide(lesson, index)) for index in range(4)]
    assert [each.close_up.beat and each.close_up.beat.number for each in states] == [2, 4, 6, None]
    assert [run_of(each).steps for each in states] == [0, 0, 2, 3]
    assert states[1].other_children.brood
    with pytest.raises(InputError, match="page 5, action 1, beat: no beat 7 follows"):
        complete(preparing_slide(lesson, 4))


def test_a_side_that_waits_for_its_rival_costs_no_presses(land):
    state = started(land, Canonical(), Genitor(50))
    assert [beat.number for beat in press(state, 15)] == [*range(1, 8), *range(1, 8), 1]
    assert [beat.number for beat in press(state, -9)] == [*range(7, 0, -1), 7, 6]


def test_a_new_mutation_rate_keeps_the_couple(land):
    state = started(land, Canonical())
    crossed = press(state, 4)[-1]
    set_rules(state.experiment, Canonical(mutation_rate=0.05), None)
    assert strings(state.close_up.beat) == strings(crossed)


def test_turning_it_off_and_on_or_forking_keeps_the_beat(land):
    state = started(land, Genitor(8))
    press(state, 10)
    for wanted in False, True:
        state.view.close_up = wanted
        state.close_up.catch_up()
    fork(state.experiment)
    assert state.close_up.beat.name == "Mix y"
