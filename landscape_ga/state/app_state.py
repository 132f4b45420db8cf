"""The lab as the window shows it: through its layers, and perhaps in fog."""

from bisect import bisect, bisect_left
from copy import copy

from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import Bug, Point, Task, Work
from landscape_ga.core.tasks import FRAME
from landscape_ga.engine.scenario import Scenario
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import AnyProblem
from landscape_ga.replay.census import Milestone
from landscape_ga.state.experiment import Lab, Mode
from landscape_ga.state.infinite_population import InfinitePopulation
from landscape_ga.state.layers import (
    BIT_CHARTS,
    CHARTS,
    MAP_CHARTS,
    ON_ANY_MAP,
    USUAL_LAYERS,
    Angle,
    Layer,
)
from landscape_ga.state.playback import Pace, Playback
from landscape_ga.state.selection import bugs_at
from landscape_ga.theory.infinite import is_modelled
from landscape_ga.theory.schemata import checked_schema
from landscape_ga.theory.strings import can_list


class AppState(Lab):
    def __init__(self, scenario: Scenario, contest: bool = False) -> None:
        super().__init__(scenario, contest)
        self.layers, self.angle, self.animated = USUAL_LAYERS, Angle(), True
        self.schema = ""  # such as 1*0, whose missing end is all stars
        self.chosen_at: int | None = None  # the moment at which the chosen bug was picked
        self.notes: list[str] = []  # on what could not be restored from a file
        self._forecast: InfinitePopulation | None = None

    def tick(self, seconds: float) -> None:
        """Without animations, nobody waits for one."""
        super().tick(seconds if self.animated or self.mode is Mode.GOING else 60)
        if forecast := self.forecast:
            Task(forecast.reaching(self.generation)).run(FRAME / 2)

    @property
    def moving(self) -> bool:
        return super().moving or bool(
            (forecast := self.forecast) and forecast.lags(self.generation)
        )

    @property
    def generation(self) -> int:
        """Of a lone run whose generations all cost the same. The founders are generation 0."""
        return (
            self.timeline.run.evaluations // self.algorithm.population - 1 if self.timeline else 0
        )

    def problem(self, side: int) -> AnyProblem:
        """As it is now."""
        timeline = self.timeline_on(side)
        return timeline.run.ground if timeline else self.stage.problem

    def ground(self, side: int) -> Landscape:
        return self.problem(side).map

    def bits(self, side: int) -> Bits | None:
        """How that side's bugs are coded, if in bits."""
        coding = self.scenario.algorithms[side].coding(self.stage.problem)
        return coding if isinstance(coding, Bits) else None

    def map_bits(self, side: int) -> Bits | None:
        """The same on a landscape, where strings are short enough to read, and for theory."""
        return self.bits(side) if self.on_landscape else None

    @property
    def on_landscape(self) -> bool:
        return self.stage.problem.is_map

    @property
    def charts(self) -> list[str]:
        """Those that apply to the side being looked at."""
        unfit = [*BIT_CHARTS * (not self.bits(self.side)), *MAP_CHARTS * (not self.on_landscape)]
        return [name for name in CHARTS if name not in unfit]

    def offers(self, layer: Layer) -> bool:
        if layer in (Layer.BASINS, Layer.MODEL):
            return self.has_basins if layer is Layer.BASINS else self.has_model
        return self.on_landscape or (self.stage.problem.has_map and layer in ON_ANY_MAP)

    @property
    def has_basins(self) -> bool:
        return not self.foggy and any(
            map(can_list, map(self.map_bits, range(len(self.scenario.algorithms))))
        )

    @property
    def has_model(self) -> bool:
        """Whether the infinite-population model describes this run."""
        plain = not (
            self.racing or self.foggy or (self.timeline and self.timeline.run.changed_midway)
        )
        return plain and self.on_landscape and is_modelled(self.algorithm, self.stage.landscape)

    @property
    def forecast(self) -> InfinitePopulation | None:
        """While its layer is on. It serves every population under the same rules."""
        if Layer.MODEL not in self.layers or not self.has_model or self.making_map:
            return None
        if not (self._forecast and self._forecast.is_for(self.algorithm, self.stage.landscape)):
            self._forecast = InfinitePopulation(self.algorithm, self.stage.landscape)
        return self._forecast

    @property
    def panes(self) -> int:
        return 2 if self.racing or self.forecast else 1

    def set_schema(self, text: str) -> None:
        bits = self.map_bits(self.side)
        self.schema = checked_schema(text, bits.length if bits else None)

    def build_map(self) -> None:
        if self.animated:
            super().build_map()
        else:
            self.edits.check_kept()
            self._renew_seed()
            self.set_problem(Landscape.fractal())

    def take_over(self, other: AppState) -> None:
        """All that was prepared on another bench, at once."""
        self.edits.check_kept()
        vars(self).update(
            vars(other), animated=self.animated, _forecast=other._forecast or self._forecast
        )
        self._seed_is_used = other.playback is not None

    def understudy(self) -> AppState:
        """A copy that can go to other moments without disturbing this one."""
        other = copy(self)
        other.cancel()
        if self.playback:
            timelines = [each.fork() for each in self.timelines]
            for timeline, original in zip(timelines, self.timelines, strict=True):
                timeline.run.changes = original.run.changes.copy()  # those ahead too
            other.playback = Playback(timelines, Pace())
            other.playback.cursor = self.playback.cursor
        return other

    def show_whole_map(self) -> None:
        self.stage.part, self.angle = None, Angle()

    def toggle_editing(self) -> None:
        self.halt()
        self.edits.active = self.on_landscape and not self.edits.active
        if self.edits.active:
            self.layers -= {Layer.FOG}

    def find_twin_peaks(self) -> None:
        super().find_twin_peaks()
        self.layers |= {Layer.HILLS}

    @property
    def foggy(self) -> bool:
        return Layer.FOG in self.layers and self.on_landscape

    @property
    def knows_hills(self) -> bool:
        """Hills would give away what the fog hides, and a growing map has none to speak of."""
        return self.on_landscape and not self.foggy and self.mode is not Mode.BUILDING

    @property
    def shows_hills(self) -> bool:
        return self.knows_hills and Layer.HILLS in self.layers

    def toggle_layer(self, layer: Layer) -> None:
        self.layers ^= {layer}
        if self.foggy:
            self.pace.pause_at.discard(Milestone.TAKEOVER)
            self.edits.active = False

    def highest_known(self) -> float:
        """The summit's height or, in fog, the greatest measured so far."""
        if not self.foggy:
            return self.stage.landscape.top_of_scale
        bests = (each.run.best.fitness for each in self.timelines)
        return max([0, *self.stage.guesses.values(), *bests])

    def known_height(self, point: Point, side: int) -> int | None:
        """None where the fog hides it."""
        timeline = self.timeline_on(side)
        measured = timeline and timeline.history.was_measured(point, timeline.run.evaluations)
        if self.foggy and not measured and point not in self.stage.guesses:
            return None
        return self.ground(side).height_at(point)

    def choose(self, point: Point | None) -> None:
        """Pick a bug to ask about. Picking the same point again turns to the next bug on it."""
        there = []
        if point and self.timeline:
            there = bugs_at(point, self.timeline)
        after = there.index(self.chosen) + 1 if self.chosen in there else 0
        self.attend_to(there[after % len(there)] if there else None)

    def choose_by_rank(self, upward: bool) -> None:
        """The next bug up or down; at first the lowest or the highest, and past the end none."""
        if self.settled and self.timeline:
            bugs, chosen = self.timeline.run.search.bugs, self.chosen
            if upward:
                index = bisect(bugs, chosen) if chosen else 0
            else:
                index = (bisect_left(bugs, chosen) if chosen else len(bugs)) - 1
            self.attend_to(bugs[index] if 0 <= index < len(bugs) else None)

    def attend_to(self, bug: Bug | None) -> None:
        self.chosen, self.chosen_at = bug, self.playback.cursor if self.playback else None

    def guess(self, point: Point) -> None:
        if self.foggy and self.mode is Mode.EMPTY:
            self.stage.guess(point)


def modelling(bench: AppState) -> Work[None]:
    """Until the infinite population, if it is on show, has caught up with the run."""
    if forecast := bench.forecast:
        yield from forecast.reaching(bench.generation)
