"""One moment as the canvas shows it. Painting looks at nothing else."""

from dataclasses import dataclass, field

import numpy as np

from landscape_ga.captions.phrases import value_text
from landscape_ga.core import Array, Batch, Bug, Coding, Event, Point, Turn
from landscape_ga.core.events import Born
from landscape_ga.core.turns import Climbed, Sampled
from landscape_ga.engine.run import Run
from landscape_ga.engine.scenario import LEFT
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.functions import RealFunction
from landscape_ga.problems.objectives.objective import AnyProblem
from landscape_ga.state.app_state import AppState
from landscape_ga.state.genetics import (
    Basins,
    Lineage,
    basins,
    has_islands,
    lineage_of,
    parts_of,
    stripes,
)
from landscape_ga.state.layers import Angle, Layer
from landscape_ga.state.projection import on_map
from landscape_ga.state.selection import ParentLink, ancestry
from landscape_ga.state.stage import Zoom
from landscape_ga.theory.strings import can_list

FEW = 40_000
MOST_ROWS = 200


def _none() -> Array:
    return np.zeros(0, np.int32)


@dataclass
class Picture:
    problem: AnyProblem  # as it is now
    layers: frozenset[Layer]
    white: float  # the height at the top of the colour scale
    hills: Hills | None = None  # if bugs take their hill's colour
    borders: Hills | None = None
    guesses: dict[Point, int] = field(default_factory=dict)
    size: int = 0  # of the population
    xs: Array = field(default_factory=_none)  # the points that have bugs,
    ys: Array = field(default_factory=_none)
    counts: Array = field(default_factory=_none)  # and how many
    evaluations: int = 0
    first_measured: Array | None = None  # [y, x]: by which evaluation, if a layer needs that
    measured: Array = field(default_factory=_none)  # the same as cells, while they are few
    event: Event | None = None
    progress: float = 1.0
    flashes: list[tuple[Point, float]] = field(default_factory=list)
    chosen: Bug | None = None
    ancestry: list[ParentLink] = field(default_factory=list)
    final: Bug | None = None  # once the run has ended
    best: Bug | None = None
    has_moved: bool = False  # and so the best is only that since the last move
    banner: str = ""
    tag: str = ""  # in a corner, where no window stands around the map
    part: Zoom | None = None
    angle: Angle = field(default_factory=Angle)
    brush: int = 0  # while editing, the reach of the next pyramid
    hurried: bool = False  # whether the step goes by too fast for names
    bits: Coding | None = None  # the bugs' coding, if it is in bits
    lineage: Lineage | None = None  # of one child in a whole generation
    islanders: Batch | None = None
    stripes: tuple[Array, Array] | None = None  # the columns and rows of a schema
    basins: Basins | None = None
    heat: Array | None = None  # [y, x]: an infinite population
    bugs: Batch | None = None  # where there is no map: some of every rank, lowest first
    featured: Bug | None = None  # and the one that is shown large

    @property
    def landscape(self) -> Landscape:
        return self.problem.map

    def text(self, fitness: float) -> str:
        return value_text(self.problem, fitness)

    def places(self, genes: Array) -> Array:
        assert self.bits
        return self.problem.places(self.bits.values(genes))

    def hurry(self, event: Event | None) -> None:
        """In a fast run, only a model or a climb is worth a glimpse."""
        lingers = any(isinstance(part, Sampled | Climbed) for part in parts_of(event))
        self.event, self.lineage, self.hurried = event if lingers else None, None, True

    def marked(self) -> list[Bug]:
        """Bugs that are pointed out, though they may be dead."""
        latest = None if isinstance(self.event, Born | Turn | None) else self.event.bug
        return [bug for bug in (latest, self.best) if bug]

    @property
    def foggy(self) -> bool:
        return Layer.FOG in self.layers


def picture_of(bench: AppState, side: int) -> Picture:
    """Beside a lone run, the right side is that of the infinite population."""
    if side >= len(bench.scenario.algorithms):
        return _model(bench)
    picture, playback, timeline = _ground(bench, side), bench.playback, bench.timeline_on(side)
    if not (playback and timeline):
        return picture

    run = timeline.run
    picture.size, picture.evaluations = run.algorithm.population, run.evaluations
    picture.xs, picture.ys, picture.counts = timeline.census.occupied()
    picture.flashes = [] if isinstance(timeline.event, Turn) else playback.flashes(timeline)
    if has_islands(run.algorithm) and run.problem.has_map:  # the colours are theirs
        picture.hills, picture.islanders = None, Batch.of(run.search.bugs)
    # A baseline keeps hardly any bugs: where it has looked is all there is to see.
    if picture.layers & {Layer.FOG, Layer.MEASURED} or run.algorithm.baseline:
        picture.first_measured = timeline.history.first_measured()
        if timeline.history.distinct_points(run.evaluations) <= FEW:
            picture.measured = timeline.history.measured_cells(run.evaluations)
    if side == bench.side and bench.chosen and bench.chosen.id <= run.evaluations:
        picture.chosen, picture.ancestry = bench.chosen, ancestry(bench.chosen, timeline.history)
    if playback.is_over(timeline):
        picture.final, picture.best, picture.has_moved = run.final, run.best, bool(run.moves)
    elif playback.shows_steps:
        picture.event, picture.progress = timeline.event, playback.progress_of(timeline)
        if isinstance(timeline.event, Turn) and (picture.chosen or not picture.islanders):
            picture.lineage = lineage_of(timeline.event, picture.chosen)
    else:
        picture.hurry(timeline.event)
    if not bench.animated:
        picture.progress, picture.flashes = 1.0, []
    if not run.problem.has_map:
        _fill_sheet(picture, run)
    elif isinstance(run.problem, RealFunction):
        for name in "event", "chosen", "final", "best", "islanders":
            setattr(picture, name, on_map(getattr(picture, name), run.problem))
    return picture


def _fill_sheet(picture: Picture, run: Run) -> None:
    bugs, event = run.search.bugs, picture.event
    rows = np.linspace(0, len(bugs) - 1, min(len(bugs), MOST_ROWS)).round().astype(int)
    picture.bugs = bugs[rows] if isinstance(bugs, Batch) else Batch.of([bugs[row] for row in rows])
    picture.featured = picture.chosen or run.final
    if not picture.hurried:
        picture.lineage = lineage_of(event, picture.chosen) if event else None
    if not picture.chosen and (not picture.hurried or run.algorithm.baseline):
        if isinstance(event, Born):
            picture.featured = event.child
        elif isinstance(event, Climbed):
            picture.featured = event.ends.best(1)[0]


def _ground(bench: AppState, side: int) -> Picture:
    stage, ground, bits = bench.stage, bench.ground(side), bench.bits(side)
    borders = Layer.BORDERS in bench.layers and bench.knows_hills
    picture = Picture(
        bench.problem(side),
        frozenset(filter(bench.offers, bench.layers)),
        hills=stage.hills_of(ground) if bench.shows_hills else None,
        borders=stage.hills_of(ground) if borders else None,
        guesses=stage.guesses,
        white=bench.highest_known(),
        part=stage.part,
        angle=bench.angle,
        brush=bench.edits.reach if bench.edits.active else 0,
        bits=bits,
    )
    if bits and bench.schema and bench.on_landscape:
        picture.stripes = stripes(bench.schema, bits.gray, ground)
    if bits and Layer.BASINS in bench.layers and can_list(bits) and bench.knows_hills:
        picture.basins = basins(bits.gray, ground, stage.hills_of(ground))
    return picture


def _model(bench: AppState) -> Picture:
    picture, forecast = _ground(bench, LEFT), bench.forecast
    picture.basins = picture.stripes = None
    if forecast and (outlook := forecast.outlook(bench.generation)):
        picture.heat = outlook.heat
    return picture
