"""View options: how the window shows an experiment. A scenario saves them field by field."""

from dataclasses import dataclass, field, fields
from math import inf
from typing import Any, NamedTuple

from landscape_ga.core import USUAL_SPEED, Bug, Point, tr_noop
from landscape_ga.engine import LEFT, Scenario, is_made_for_contest
from landscape_ga.replay import Milestone
from landscape_ga.settings import Real, Whole
from landscape_ga.state.layers import USUAL_LAYERS, Layer

FLAT_OUT = inf
CONTEST_SPEED = 40  # a contest of 200 bugs is decided after some 1,200 births: half a minute
FEWEST_CELLS = 16  # along the map's longer side, when zoomed in all the way
VOTES = Whole(0, 9999)
TURN, TILT = Real(0, 360), Real(10, 85)


class Zoom(NamedTuple):
    """The part of a map that is on show. It has the map's own shape."""

    left: float
    top: float
    width: float


class Angle(NamedTuple):
    """From where the relief is seen, in degrees."""

    turn: float
    tilt: float  # above the horizon


def ranged(default: float, allowed: Real | Whole) -> Any:
    """Declare a number, with the range that a file must keep to."""
    return field(default=default, metadata={"allowed": allowed})


def switch(default: bool, title: str, key: str = "", saved: bool = True) -> Any:
    """Declare a flag with an entry of its own in the View menu."""
    return field(default=default, compare=saved, metadata={"title": title, "key": key})


@dataclass
class ViewOptions:
    """A flag or a number needs only its line here. Other types also need a codec in `storage`."""

    layers: frozenset[Layer] = USUAL_LAYERS
    turn: float = ranged(20, TURN)
    tilt: float = ranged(38, TILT)
    zoom: Zoom | None = None
    speed: float = USUAL_SPEED  # evaluations a second
    pause_at: frozenset[Milestone] = frozenset()
    side: int = LEFT  # of a race: the run that the panel and the status bar are about
    chosen: Bug | None = None  # one of that run's bugs
    guesses: tuple[Point, ...] = ()  # points measured by clicking in the fog, the latest last
    schema: str = ""  # such as 1*0, whose missing end is all stars
    close_up: bool = switch(False, tr_noop("Close-up"), "Z")
    contest: bool = switch(False, tr_noop("Contest"), "Y")
    votes_a: int = ranged(0, VOTES)
    votes_b: int = ranged(0, VOTES)
    other_children: bool = switch(False, tr_noop("Other children"), "O")
    animated: bool = switch(True, tr_noop("Animations"), saved=False)

    @classmethod
    def for_scenario(cls, scenario: Scenario) -> ViewOptions:
        return cls(speed=scenario.usual_speed, contest=is_made_for_contest(scenario.problem))

    def rotate(self, turn: float, tilt: float) -> None:
        self.turn = (self.turn + turn) % 360
        self.tilt = min(max(self.tilt + tilt, TILT.low), TILT.high)

    def show_whole_map(self) -> None:
        self.zoom, self.turn, self.tilt = None, ViewOptions.turn, ViewOptions.tilt


SAVED_OPTIONS = {each.name: each for each in fields(ViewOptions) if each.compare}
