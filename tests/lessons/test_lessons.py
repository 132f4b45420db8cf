"""Every page of every lesson is played, and each number in its text is worked out from the run."""

import json
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landscape_ga import Genitor, InputError, Landscape, Run, preset, run_trials
from landscape_ga.core import complete
from landscape_ga.engine import count_camps
from landscape_ga.lessons.lesson import own_lessons
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.reading import lesson_named, read_lesson
from landscape_ga.storage.scenarios.contents import SavedScenario
from tests.helpers import settle
from tests.lessons import claims
from tests.storage.test_scenarios import FORMAT_1, ODD, changed, places_in

NAMES = (
    "landscape",
    "one-step",
    "whole-run",
    "two-hills",
    "better-than-guessing",
    "stuck",
    "the-middle",
    "own-crossover",
    "bits-and-schemata",
    "keeping-diversity",
    "models-and-hybrids",
)


@pytest.mark.parametrize("name", NAMES)
def test_the_text_is_true_of_the_run(name):
    lesson = lesson_named(name)
    slides = [claims.Seen(lesson, index) for index in range(len(lesson.slides))]
    for seen, facts in zip(slides, getattr(claims, name.replace("-", "_"))(*slides), strict=True):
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
        assert 2 <= len(re.findall(r"[.?](?:\s|$)", slide.text)) <= 3, slide.text
        assert slide.text.startswith("Recap") == (slide is lesson.slides[-1])
        assert slide.is_answer or not slide.trials  # whose table would give the answer away
        live = complete(preparing_slide(lesson, index, live=True))
        settle(live)
        watched, skipped = (
            SavedScenario.of(live),
            SavedScenario.of(complete(preparing_slide(lesson, index))),
        )
        assert (watched.runs, watched.moment) == (skipped.runs, skipped.moment)


def test_why_a_hill_is_lost():
    """Each cause that the lesson Two hills gives or denies is taken away."""

    def both_kept(**rules):
        runs = (Run(preset("duel"), Genitor(**rules), seed).finish() for seed in range(20))
        return sum(all(count_camps(run)[:2]) for run in runs)

    assert both_kept(recombination="clone") <= 2  # no child in the valley
    assert both_kept(recombination="clone", parents="uniform", removal="uniform") <= 2  # drift
    assert both_kept(removal="crowding") == 20  # a child competes only near home
    even = preset("duel", height_b=220)  # without A's larger numbers
    assert run_trials(even, Genitor(200), 20, seed=1, workers=1).summaries()[0].wins["B"] >= 18


def test_why_the_summit_at_the_edge_is_missed():
    """With the same ground beyond the edge, as in a mirror, the rectangle finds it."""
    ground = Landscape.fractal(48).heights[:, :200]
    edge, middle = Landscape(ground), Landscape(np.hstack([ground[:, ::-1], ground]))
    missed, found = (
        run_trials(land, Genitor(), 30, seed=1, workers=1).summaries()[0].success.value
        for land in (edge, middle)
    )
    assert (missed < 0.15, found > 0.7) == (True, True)


def test_the_first_two_lessons_introduce_the_terms():
    text = " ".join(slide.text for name in NAMES[:2] for slide in lesson_named(name).slides)
    terms = "genetic algorithm,genome,genes,fitness,population,evaluation,selection,rank,crossover"
    terms += ",recombination,mutation,generation,local optimum"
    assert [term for term in terms.split(",") if term not in text] == []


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
