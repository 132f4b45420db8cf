"""Everything that the window shows, and every command that it offers, without any Qt."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from time import perf_counter

from landscape_ga.core import Algorithm, Bug, Point
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.pyramids import LEVELS
from landscape_ga.runs.inquiry import bugs_at
from landscape_ga.runs.playback import CONTEST_SPEED, FRAME, USUAL_SPEED, Pace, Playback
from landscape_ga.runs.scenario import Scenario
from landscape_ga.runs.stage import Stage
from landscape_ga.runs.timeline import Timeline
from landscape_ga.runs.twin import search_for_twin_peaks
from landscape_ga.settings import fresh_seed

LEVEL_SECONDS = 0.3

# Work that takes more than a frame. After each piece it yields the seconds to rest.
Job = Iterator[float]


class Mode(Enum):
    BUILDING = auto()  # a map, level by level
    FINDING = auto()  # a map with twin peaks
    EMPTY = auto()  # there is a map, but no population
    SCATTERING = auto()
    PAUSED = auto()
    SEEKING = auto()
    GOING = auto()
    ENDED = auto()


class Layer(Enum):
    SHADING = auto()
    HILLS = auto()
    BORDERS = auto()
    MEASURED = auto()
    BOX = auto()
    FOG = auto()


class Workbench:
    def __init__(self, scenario: Scenario, speed: float = USUAL_SPEED) -> None:
        self.scenario = scenario  # of the present run or, while there is none, of the next
        self.stage = Stage(scenario.landscape)
        self.playback: Playback | None = None
        self.pace = Pace(speed)
        self.layers = frozenset({Layer.SHADING, Layer.HILLS})
        self.chosen: Bug | None = None
        self.level = LEVELS  # the latest that was built
        self._job: tuple[Mode, Job] | None = None
        self._rest = 0.0
        self._seed_is_used = False

    @property
    def mode(self) -> Mode:
        if self._job:
            return self._job[0]
        if not self.playback:
            return Mode.EMPTY
        if self.playback.seeking:
            return Mode.SEEKING
        if self.playback.going:
            return Mode.GOING
        return Mode.ENDED if self.playback.ended else Mode.PAUSED

    @property
    def making_map(self) -> bool:
        return self.mode in (Mode.BUILDING, Mode.FINDING)

    @property
    def moving(self) -> bool:
        """Whether `tick` has anything to do."""
        return bool(self._job or (self.playback and self.playback.moving))

    @property
    def foggy(self) -> bool:
        return Layer.FOG in self.layers

    @property
    def knows_hills(self) -> bool:
        """Hills would give away what the fog hides, and a growing map has none to speak of."""
        return not self.foggy and self.mode is not Mode.BUILDING

    @property
    def shows_hills(self) -> bool:
        return self.knows_hills and Layer.HILLS in self.layers

    def tick(self, seconds: float) -> None:
        if self._job:
            self._rest -= seconds
            self._work()
        elif self.playback:
            self.playback.tick(seconds)

    def halt(self) -> None:
        self.cancel()
        if self.playback:
            self.playback.halt()

    # Maps

    def build_map(self) -> None:
        self._start(Mode.BUILDING, self._building(fresh_seed()))

    def find_twin_peaks(self) -> None:
        self._start(Mode.FINDING, self._finding())

    def cancel(self) -> None:
        """The levels built so far stay, as a smoother map."""
        self._job = None

    def set_map(self, landscape: Landscape) -> None:
        """The seed on show stays, so that map and seed can be typed in either order."""
        self._job = None
        self._seed_is_used = False
        self._put_map(landscape)

    def _building(self, seed: int) -> Job:
        self._renew_seed()
        for self.level in range(1, LEVELS + 1):
            self._put_map(Landscape.fractal(seed, self.level))
            if self.level < LEVELS:
                yield LEVEL_SECONDS

    def _finding(self) -> Job:
        if self.playback:
            self.playback.halt()  # the run is kept until there is a map to replace it
        for landscape in search_for_twin_peaks():
            if landscape:
                self._renew_seed()
                self._put_map(landscape)
                self.pace.speed = CONTEST_SPEED
                self.layers |= {Layer.HILLS}
                return
            yield 0

    def _put_map(self, landscape: Landscape) -> None:
        self.scenario = replace(self.scenario, landscape=landscape)
        self.stage = Stage(landscape)
        self.playback = self.chosen = None

    # Populations

    def scatter(self, algorithm: Algorithm | None = None, seed: int | None = None) -> None:
        """A new population. With no seed given, the one on show serves unless it would repeat."""
        if self.making_map:
            return
        if algorithm and algorithm != self.scenario.algorithm:
            self.scenario = replace(self.scenario, algorithm=algorithm)
            self.stage.winners.clear()  # other rules make another contest
        else:
            self._note_winner()
            self._renew_seed()
        if seed is not None:
            self.scenario = replace(self.scenario, seed=seed)
        self._seed_is_used = True
        self._start(Mode.SCATTERING, self._scattering())

    def _scattering(self) -> Job:
        self.playback = self.chosen = None
        run = self.scenario.start(scatter=False)
        yield from (0 for _ in run.scattering())
        yield 0
        self.playback = Playback(Timeline(run, self.stage.landscape, self.stage.hills), self.pace)

    def _renew_seed(self) -> None:
        if self._seed_is_used:
            self.scenario = replace(self.scenario, seed=fresh_seed(other_than=self.scenario.seed))
            self._seed_is_used = False

    def tally(self) -> list[int]:
        """Wins for each hill, the present run's included once it is decided."""
        self._note_winner()
        return self.stage.tally()

    def _note_winner(self) -> None:
        if self.playback and (winner := self.playback.timeline.winner) is not None:
            self.stage.winners[self.playback.run.seed] = winner

    # Looking

    def toggle_layer(self, layer: Layer) -> None:
        self.layers ^= {layer}

    def highest_known(self) -> float:
        """The summit's height or, in fog, the greatest measured so far."""
        if not self.foggy:
            return self.stage.landscape.optimum
        return max(
            0, *self.stage.guesses.values(), self.playback.run.best.fitness if self.playback else 0
        )

    def known_height(self, point: Point) -> int | None:
        """None where the fog hides it."""
        measured = self.playback and self.playback.timeline.history.was_measured(point)
        if self.foggy and not measured and point not in self.stage.guesses:
            return None
        return self.stage.height_at(point)

    def guess(self, point: Point) -> None:
        if self.foggy and self.mode is Mode.EMPTY:
            self.stage.guess(point)

    def choose(self, point: Point | None) -> None:
        """Pick a bug to ask about. Picking the same point again turns to the next bug on it."""
        there = []
        if point and self.playback:
            there = bugs_at(point, self.stage.height_at(point), self.playback.run)
        after = there.index(self.chosen) + 1 if self.chosen in there else 0
        self.chosen = there[after % len(there)] if there else None

    # Jobs

    def _start(self, mode: Mode, job: Job) -> None:
        self._job, self._rest = (mode, job), 0.0
        self._work()

    def _work(self) -> None:
        deadline = perf_counter() + FRAME
        while self._job and self._rest <= 0 and perf_counter() < deadline:
            rest = next(self._job[1], None)
            if rest is None:
                self._job = None
            else:
                self._rest = rest
