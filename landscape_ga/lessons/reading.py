"""Reading a lesson, which is checked from first page to last; and opening either kind of file."""

from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import InputError, Work, in_quotes, reading
from landscape_ga.core.workers import in_worker
from landscape_ga.engine import ALGORITHM_NAMES, NEVER, Scenario, algorithm_for, moment_of
from landscape_ga.lessons.lesson import ENDS, LESSON_VERSION, Action, Lesson, Slide, own_lessons
from landscape_ga.problems.displays import display_of
from landscape_ga.settings import EVALUATIONS, SEED, Choice, Whole
from landscape_ga.state import BEAT, CHART_KINDS, AppState
from landscape_ga.state.races import is_ready_made
from landscape_ga.storage.json_values import JsonValue, read_document
from landscape_ga.storage.scenarios.contents import SCENARIO_VERSION, SavedScenario
from landscape_ga.storage.scenarios.reading import read_scenario, scenario_in
from landscape_ga.storage.scenarios.restoring import restoring
from landscape_ga.storage.scenarios.subjects import rules_in
from landscape_ga.storage.scenarios.view import option_in
from landscape_ga.trials import TRIALS, Plan

SLIDE = "text", "scenario", "do", "chart", "trials", "keep_guesses", "before", "notes", "code"
NEED_BUGS = "step", "beat", "go", "jump", "choose"
OPTIONS = "speed", "layers", "zoom", "schema", "close_up", "other_children", "contest"
ACTIONS = *NEED_BUGS, "scatter", "rules", "race", *OPTIONS
LONGEST_TEXT, LONGEST_NOTES, LONGEST_TITLE, MOST_PAGES = 600, 5000, 80, 200
QUICK_BYTES = 400_000  # a smaller file is read in a frame or two


def read_lesson(path: Path) -> Lesson:
    with reading(path):
        return lesson_in(read_document(path, {"lesson": LESSON_VERSION}), path)


def read_prepared(path: Path) -> Lesson | SavedScenario:
    """Both kinds of file open the same way."""
    with reading(path):
        document = read_document(path, {"scenario": SCENARIO_VERSION, "lesson": LESSON_VERSION})
        if document["format"].value.endswith("lesson"):
            return lesson_in(document, path)
        return scenario_in(document)


def lesson_named(name: str) -> Lesson:
    """One of the program's own, or a file."""
    own = own_lessons()
    if name.lower() not in own and not (Path(name).suffix or Path(name).exists()):
        raise InputError(
            f"there is no lesson {in_quotes(name)}; give a file, or one of: {', '.join(own)}"
        )
    return read_lesson(own.get(name.lower(), Path(name)))


def lesson_in(document: JsonValue, path: Path) -> Lesson:
    title = document.only(["format", "version", "title", "pages"])["title"].text(LONGEST_TITLE)
    reader, slides = SlideReader(path.parent), []
    for number, page in enumerate(document["pages"].items("page", 1, MOST_PAGES), 1):
        page.only([*SLIDE, "question", "answer"])
        question = page["question"].text(LONGEST_TEXT) if page["question"] or page["answer"] else ""
        slides.append(reader.slide(page, number, question, is_answer=False))
        if question:
            if not (answer := page["answer"]):
                raise InputError(f"{answer.place} is missing; a question needs one")
            if isinstance(answer.value, str):
                answer = JsonValue({"text": answer.value}, answer.place)
            slide = reader.slide(answer.only(SLIDE), number, question, is_answer=True)
            asking, same_state = slides[-1], not (slide.scenario or slide.before or slide.actions)
            trials = slide.trials or (asking.trials if same_state else None)
            chart = slide.chart or (asking.chart if trials is asking.trials else None)
            slides.append(
                replace(slide, chart=chart, trials=trials, code=slide.code or asking.code)
            )
    return Lesson(title, tuple(slides), path)


def _optional(entry: JsonValue, longest: int) -> str:
    return entry.text(longest) if entry and entry.value != "" else ""


class SlideReader:
    """It follows the map and the rules from slide to slide, to know what an action can mean."""

    _scenario: Scenario  # the first slide brings one

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._side, self._has_bugs = 0, False

    def slide(self, entry: JsonValue, page: int, question: str, is_answer: bool) -> Slide:
        text, saved = _optional(entry["text"], LONGEST_TEXT), None
        if entry["scenario"]:
            saved = self._saved(entry["scenario"])
            self._scenario, self._side = saved.scenario, saved.view.side
            self._has_bugs = saved.moment is not None
        elif page == 1 and not is_answer:
            raise InputError(f"{entry['scenario'].place} is missing; the first page needs one")
        before, actions = self._actions(entry["before"], 40_000), self._actions(entry["do"], 100)
        trials = self._trials(entry["trials"]) if entry["trials"] else None
        on_a_map = trials and trials.problem and display_of(trials.problem).has_map
        chart = entry["chart"].read(Choice.among([ENDS] if on_a_map else CHART_KINDS), None)
        keeps = entry["keep_guesses"].flag()
        notes, code = (
            _optional(entry["notes"], LONGEST_NOTES),
            _optional(entry["code"], LONGEST_TEXT),
        )
        return Slide(
            page,
            text,
            question,
            is_answer,
            saved,
            actions,
            chart,
            trials,
            keeps,
            before,
            notes,
            code,
        )

    def _actions(self, entry: JsonValue, most: int) -> tuple[Action, ...]:
        return tuple(
            Action(kind, self._value(kind, action[kind]), action[kind].place)
            for action in entry.items("action", most=most)
            for kind in action.only(ACTIONS).value or {}
        )

    def _saved(self, entry: JsonValue) -> SavedScenario:
        if not isinstance(name := entry.value, str):
            return scenario_in(entry)
        if PurePath(name).name != name or not name.isprintable():
            entry.fail("must be a scenario, or the name of a file in the lesson's own folder")
        with entry.to_blame():
            return read_scenario(self._folder / name)

    def _value(self, kind: str, entry: JsonValue) -> Any:
        scenario = self._scenario
        if kind in NEED_BUGS and not self._has_bugs:
            entry.fail('needs a population; put a "scatter" before it')
        self._has_bugs |= kind in ("scatter", "race")
        match kind:
            case "go" | "jump":
                return NEVER if entry.value == "end" else moment_of(entry.read(EVALUATIONS))
            case "step":
                return entry.read(Whole(1, 1000))
            case "beat":
                return entry.read(BEAT)
            case "choose":
                return entry.read(EVALUATIONS)
            case "scatter":
                self._scenario = replace(scenario, seed=entry.read(SEED))
                return self._scenario.seed
            case "rules":
                algorithms = [*scenario.algorithms]
                algorithms[self._side] = rules_in(entry, algorithms[self._side])
                return self._with(entry, algorithms)[self._side]
            case "race":
                if not all(map(is_ready_made, scenario.algorithms[1:])):
                    entry.fail("cannot begin while two searches are racing")
                return self._with(entry, [scenario.algorithms[0], self._rival(entry)])[1]
            case "zoom" if entry.value == "whole":
                return None
        return option_in(kind, entry, scenario)

    def _with(self, entry: JsonValue, algorithms: list[Algorithm]) -> list[Algorithm]:
        with entry.to_blame():
            self._scenario = replace(self._scenario, algorithms=tuple(algorithms))
        return algorithms

    def _rival(self, entry: JsonValue) -> Algorithm:
        """An algorithm, perhaps with settings; or settings that differ from the left side's."""
        if isinstance(entry.value, dict) and entry["algorithm"]:
            name = entry.only(["algorithm", "settings"])["algorithm"].read(ALGORITHM_NAMES)
            return rules_in(entry["settings"], algorithm_for(self._scenario.problem, name))
        if isinstance(entry.value, dict):
            return rules_in(entry, self._scenario.algorithms[0])
        return algorithm_for(self._scenario.problem, entry.read(ALGORITHM_NAMES))

    def _trials(self, entry: JsonValue) -> Plan:
        scenario = self._scenario
        entry.only(["count", "seed", "of", "fresh_maps"])
        rivals = [self._rival(each) for each in entry["of"].items("configuration")]
        landscape = None if entry["fresh_maps"].flag() else scenario.problem
        count, seed = entry["count"].read(TRIALS), entry["seed"].read(SEED, scenario.seed)
        with entry.to_blame():
            return Plan(
                landscape,
                rivals or scenario.algorithms,
                count,
                seed,
                scenario.budget,
                start=scenario.founders,
            )


def reading_prepared(path: Path) -> Work[Lesson | SavedScenario]:
    with reading(path):
        small = path.stat().st_size < QUICK_BYTES
    return read_prepared(path) if small else (yield from in_worker(read_prepared, path))


def opening(path: Path) -> Work[AppState | Lesson]:
    prepared = yield from reading_prepared(path)
    return prepared if isinstance(prepared, Lesson) else (yield from restoring(prepared))
