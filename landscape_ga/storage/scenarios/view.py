"""A scenario's `view`, read and written from the fields of `ViewOptions`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from landscape_ga.core import Point, Problem
from landscape_ga.engine import SIDES, Scenario
from landscape_ga.problems.displays import display_of
from landscape_ga.replay import Milestone
from landscape_ga.settings import EVALUATIONS, Choice, Real
from landscape_ga.state import FLAT_OUT, LAYERS, SAVED_OPTIONS, ViewOptions, Zoom
from landscape_ga.storage.json_values import JsonValue
from landscape_ga.storage.scenarios.populations import bug_in, bug_row, table_in
from landscape_ga.theory.schemata import checked_schema

SPEED = Real(1, 30_000)
MILESTONES = Choice.among(each.value for each in Milestone)


class Codec(NamedTuple):
    """How an option that is no flag or plain number is read from JSON, and written to it."""

    read: Callable[[JsonValue, Scenario], Any]
    write: Callable[[Any, Problem], Any] = lambda value, _: value


def _zoom(entry: JsonValue, scenario: Scenario) -> Zoom:
    entry.only(Zoom._fields)
    landscape = display_of(scenario.problem).map
    across, down = Real(0, landscape.columns), Real(0, landscape.rows)
    return Zoom(entry["left"].read(across), entry["top"].read(down), entry["width"].read(across))


def _guesses(entry: JsonValue, scenario: Scenario) -> tuple[Point, ...]:
    if not entry.items("guess"):
        return ()
    points = table_in(entry, "points as [x, y]", 2)
    if points.min() < 0 or (points >= display_of(scenario.problem).map.space.high).any():
        entry.fail("has a point outside the map")
    return tuple(map(tuple, points.tolist()))


def _schema(entry: JsonValue, _: Scenario) -> str:
    text = entry.text(200) if entry.value else ""
    with entry.to_blame():
        return checked_schema(text)


CODECS = {
    "layers": Codec(
        lambda entry, _: frozenset(
            LAYERS[each.read(Choice.among(LAYERS))] for each in entry.items("layer")
        ),
        lambda layers, _: sorted(layer.name.lower() for layer in layers),
    ),
    "zoom": Codec(_zoom, lambda zoom, _: zoom and zoom._asdict()),
    "speed": Codec(
        lambda entry, _: FLAT_OUT if entry.value == "flat out" else float(entry.read(SPEED)),
        lambda speed, _: "flat out" if speed == FLAT_OUT else speed,
    ),
    "pause_at": Codec(
        lambda entry, _: frozenset(
            Milestone(each.read(MILESTONES)) for each in entry.items("pause")
        ),
        lambda milestones, _: sorted(each.value for each in milestones),
    ),
    "side": Codec(
        lambda entry, scenario: SIDES.index(
            entry.read(Choice.among(SIDES[: len(scenario.algorithms)]))
        ),
        lambda side, _: SIDES[side],
    ),
    "chosen": Codec(
        lambda entry, scenario: bug_in(entry, scenario.problem, EVALUATIONS.high),
        lambda bug, problem: bug and bug_row(bug, problem.sign),
    ),
    "guesses": Codec(_guesses),
    "schema": Codec(_schema),
}


def option_in(name: str, entry: JsonValue, scenario: Scenario) -> Any:
    if name in CODECS:
        return CODECS[name].read(entry, scenario)
    allowed = SAVED_OPTIONS[name].metadata.get("allowed")
    return entry.read(allowed) if allowed else entry.flag()


def view_in(entry: JsonValue, scenario: Scenario) -> ViewOptions:
    """Options that are left out have their defaults."""
    entry.only([*SAVED_OPTIONS, "twin_peaks"])
    given = {name: option_in(name, entry[name], scenario) for name in SAVED_OPTIONS if entry[name]}
    if entry["twin_peaks"].flag():  # version 1's name for it
        given.setdefault("contest", True)
    return replace(ViewOptions.for_scenario(scenario), **given)


def view_fields(view: ViewOptions, problem: Problem) -> dict[str, Any]:
    values = {name: getattr(view, name) for name in SAVED_OPTIONS}
    return values | {name: codec.write(values[name], problem) for name, codec in CODECS.items()}
