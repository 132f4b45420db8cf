"""The pages of a lesson that is being written. Each stands alone, so that it can be moved."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from landscape_ga.core import InputError, Work, reading, tr
from landscape_ga.lessons.lesson import LESSON_VERSION
from landscape_ga.lessons.reading import lesson_in
from landscape_ga.storage.json_values import read_document
from landscape_ga.storage.scenarios.contents import SCENARIO_VERSION, SavedScenario
from landscape_ga.storage.scenarios.subjects import Fields, algorithm_fields
from landscape_ga.storage.scenarios.writing import json_pieces, scenario_fields
from landscape_ga.trials import Plan


@dataclass(frozen=True)
class Page:
    """What the teacher types, and the rest of a page's fields, as a lesson file has them."""

    setup: Fields
    text: str = ""
    question: str = ""
    answer: str = ""
    notes: str = ""
    chart: str = ""
    answer_setup: Fields | None = None

    def fields(self) -> Fields:
        typed = {"text": self.text, "question": self.question, "notes": self.notes}
        fields: Fields = {key: text for key, text in typed.items() if text.strip()}
        if self.question.strip() or self.answer.strip():
            fields["answer"] = {"text": self.answer} | (self.answer_setup or {})
        return fields | ({"chart": self.chart} if self.chart else {}) | self.setup


def capturing(saved: SavedScenario, plan: Plan | None = None) -> Work[Fields]:
    """A moment as a page's setup: with the trials on show, if any, and without the bugs."""
    runs = tuple(replace(each, population=None, founder=None) for each in saved.runs)
    plain = replace(saved, scenario=replace(saved.scenario, student=None), runs=runs, tally={})
    pieces = []
    for piece in json_pieces(scenario_fields(plain)):
        pieces.append(piece)
        yield None
    setup = {"scenario": json.loads("".join(pieces))}
    return setup | {"trials": _trials(plan, saved)} if plan else setup


def _trials(plan: Plan, saved: SavedScenario) -> Fields:
    scenario = saved.scenario
    is_here = not plan.problem or plan.problem.is_same_as(scenario.problem)
    is_plain = not (plan.variants or any(each.own_code for each in plan.owners))
    if not (
        is_here and is_plain and (plan.budget, plan.start) == (scenario.budget, scenario.founders)
    ):
        text = tr(
            "A page cannot rerun these trials: they use own code, several duels, or another map, "
            "budget or founders than those on show."
        )
        raise InputError(text)
    of = list(map(algorithm_fields, plan.algorithms))
    return {"count": plan.trials, "seed": plan.seed, "fresh_maps": not plan.problem, "of": of}


def as_answer(page: Page, setup: Fields) -> Fields:
    """A later moment of the page's own run is played for the class, and not just shown."""
    before, after = (each["scenario"] for each in (page.setup, setup))
    is_plain = page.setup.keys() == setup.keys() == {"scenario"}
    if not (is_plain and before.get("moment") and after["moment"]):
        return setup
    start, end = (each["moment"] for each in (before, after))
    is_whole = not any(value for key, value in end.items() if key != "evaluations")
    is_later = end["evaluations"] > start["evaluations"] and not start.get("beat")
    if is_whole and is_later and _unmoving(before) == _unmoving(after):
        return {"do": [{"speed": after["view"]["speed"]}, {"go": end["evaluations"]}]}
    return setup


def _unmoving(scenario: Fields) -> Fields:
    return scenario | {"moment": None, "view": scenario.get("view", {}) | {"speed": None}}


def read_pages(path: Path, is_draft: bool = False) -> tuple[str, list[Page]]:
    """A lesson's title and pages. A draft need not be complete."""
    with reading(path):
        document = read_document(path, {"lesson": LESSON_VERSION})
        is_built_in = not is_draft and lesson_in(document, path).is_built_in
    said = tr if is_built_in else str
    pages, past = [], Fields()
    for entry in document.value["pages"]:
        own = {key: value for key, value in entry.items() if value is not None}
        texts = {key: said(own.pop(key, "")) for key in ("text", "question", "notes")}
        answer, chart = own.pop("answer", {}), own.pop("chart", "")
        answer = {"text": answer} if isinstance(answer, str) else dict(answer)
        texts["answer"] = said(answer.pop("text", None) or "")
        own, answer = (_with_scenario(each, path.parent) for each in (own, answer))
        if "scenario" not in own:
            own |= past | {"before": [*past["before"], *own.get("before", [])]}
        past = _after(_after(past, own), answer)
        pages.append(Page(own, **texts, chart=chart, answer_setup=answer))
    return said(document.value.get("title") or ""), pages


def _with_scenario(fields: Fields, folder: Path) -> Fields:
    """In place of its file's name."""
    if not isinstance(name := fields.get("scenario"), str):
        return fields
    return fields | {"scenario": read_document(folder / name, {"scenario": SCENARIO_VERSION}).value}


def _after(past: Fields, slide: Fields) -> Fields:
    """The setup that the next slide goes on from. A chosen bug lasts for one slide only."""
    if scenario := slide.get("scenario"):
        view = (scenario.get("view") or {}) | {"chosen": None}
        past = {"scenario": scenario | {"view": view}, "before": []}
    actions = [*(slide.get("before") or []), *(slide.get("do") or [])]
    lasting = ({key: each[key] for key in each or {} if key != "choose"} for each in actions)
    return past | {"before": [*past["before"], *filter(None, lasting)]}
