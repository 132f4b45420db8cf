"""One moment as the canvas shows it. Painting looks at nothing else."""

from dataclasses import dataclass, field, replace

import numpy as np

from landscape_ga.core import Array, Batch, Bug, Coding, Point, tr
from landscape_ga.core.events import Beat, Event, Lineage, Turn
from landscape_ga.engine import LEFT, Run
from landscape_ga.problems.camps import Camps
from landscape_ga.problems.displays.display import Display
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.state import (
    AppState,
    Basins,
    Brood,
    Flash,
    Layer,
    ParentLink,
    ViewOptions,
    ancestry,
    basins,
    lineage_of,
    stripes,
)
from landscape_ga.state.following import zoom_for_beat
from landscape_ga.theory.strings import can_list

FEW = 40_000
MOST_ROWS = 200


def _none() -> Array:
    return np.zeros(0, np.int32)


@dataclass
class Picture:
    """All that is painted of one side at one moment."""

    display: Display  # of the problem as it is now
    options: ViewOptions  # with only the layers that apply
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
    flashes: list[Flash] = field(default_factory=list)
    chosen: Bug | None = None
    ancestry: list[ParentLink] = field(default_factory=list)
    final: Bug | None = None  # once the run has ended
    best: Bug | None = None
    has_moved: bool = False  # and so the best is only that since the last move
    banner: str = ""
    tag: str = ""  # in a corner, where no window stands around the map
    brush: int = 0  # while editing, the reach of the next pyramid
    hurried: bool = False  # whether the step goes by too fast for names
    bits: Coding | None = None  # the bugs' coding, if it is in bits
    lineage: Lineage | None = None  # of one child in a whole generation
    islanders: Batch | None = None
    stripes: tuple[Array, Array] | None = None  # the columns and rows of a schema
    basins: Basins | None = None
    heat: Array | None = None  # [y, x]: an infinite population
    bugs: Batch | None = None  # where there is no map: some of every rank, lowest first
    featured: tuple[Bug, str] | None = None  # and the one that is shown large, with its name
    beat: Beat | None = None  # of the close-up, if it shows a family; then in place of the event
    brood: Brood | None = None
    follows: bool = False  # whether the close-up has set the zoom
    camps: Camps | None = None  # in the contest view
    score: list[int] | None = None  # the bugs in A, in B and in neither
    spraying: bool = False  # whether a drag places founders

    @property
    def landscape(self) -> Landscape:
        return self.display.map

    @property
    def corner(self) -> str:
        """What is written in a corner of the map."""
        return ". ".join(filter(None, [self.tag, self.brood and self.brood.sentence]))

    @property
    def has_axes(self) -> bool:
        return self.options.close_up and self.display.has_map and not self.shows(Layer.RELIEF)

    @property
    def foggy(self) -> bool:
        return self.shows(Layer.FOG)

    def shows(self, layer: Layer) -> bool:
        return layer in self.options.layers

    def living(self) -> tuple[Array, Array, Array]:
        """`xs`, `ys` and `counts`, without a child that the animation has yet to reveal."""
        xs, ys, counts = self.xs, self.ys, self.counts
        if not (unborn := self.unborn) or self.beat:
            return xs, ys, counts
        counts = counts - ((xs == unborn[0]) & (ys == unborn[1]))
        return xs[counts > 0], ys[counts > 0], counts[counts > 0]

    def point_of(self, bug: Bug) -> Point:
        return self.display.place(bug.genome)

    def hurry(self, event: Event | None) -> None:
        """In a fast run, few steps are worth a glimpse."""
        lingers = event and event.parts[0].lingers
        self.event, self.lineage, self.hurried = event if lingers else None, None, True

    @property
    def unborn(self) -> Point | None:
        """A child that the animation has yet to reveal."""
        child = self.event and self.event.unborn(self.progress)
        return self.point_of(child) if child else None


def picture_of(state: AppState, side: int) -> Picture:
    """Beside a lone run, the right side is that of the infinite population."""
    experiment, view = state.experiment, state.view
    if side >= len(experiment.scenario.algorithms):
        return _model(state)
    picture, playback = _ground(state, side), experiment.playback
    if not (playback and (timeline := experiment.timeline_on(side))):
        own = state.founders.points if experiment.placing else experiment.scenario.founders
        if own and picture.display.has_map:
            _show_founders(picture, picture.display.places(np.array(own)))
        return picture
    picture.score = state.contest.score(side)
    run, event = timeline.run, timeline.event
    picture.size, picture.evaluations = run.size, run.evaluations
    picture.xs, picture.ys, picture.counts = timeline.census.occupied()
    picture.flashes = [] if isinstance(event, Turn) else playback.flashes(timeline)
    if run.algorithm.each_island and not picture.camps:  # the colours are theirs
        picture.hills, picture.islanders = None, Batch.of(run.search.bugs).unranked
    # A baseline keeps hardly any bugs: where it has looked is all there is to see.
    if picture.foggy or picture.shows(Layer.MEASURED) or not run.search.has_population:
        picture.first_measured = timeline.history.first_measured()
        if timeline.history.distinct_points(run.evaluations) <= FEW:
            picture.measured = timeline.history.measured_cells(run.evaluations)
    if side == view.side and view.chosen and view.chosen.id <= run.evaluations:
        picture.chosen, picture.ancestry = view.chosen, ancestry(view.chosen, timeline.history)
    if playback.is_over(timeline):
        picture.final, picture.best, picture.has_moved = run.final, run.best, bool(run.moves)
    elif playback.shows_steps and (playback.by_hand or playback.going or not picture.camps):
        picture.event, picture.progress = event, playback.progress_of(timeline)
        picture.lineage = lineage_of(timeline.context, picture.chosen) if event else None
    else:
        picture.hurry(event)
    if not view.animated:
        picture.progress, picture.flashes = 1.0, []
    if side == view.side and view.close_up and not picture.final:
        show_beat(picture, state)
    if not picture.display.has_map:
        _fill_sheet(picture, run)
    return picture


def _show_founders(picture: Picture, points: Array) -> None:
    """They are not measured yet."""
    places, picture.counts = np.unique(points, axis=0, return_counts=True)
    (picture.xs, picture.ys), picture.size, picture.hurried = places.T, len(points), True
    if picture.camps:
        picture.score = picture.camps.sizes(points @ [1, picture.landscape.columns])


def show_beat(picture: Picture, state: AppState, progress: float | None = None) -> None:
    """At the playback's progress, unless another is given."""
    close_up, playback = state.close_up, state.experiment.playback
    if not (playback and (beat := close_up.beat) and beat.members is not None):
        return
    if playback.lead:
        picture.event, picture.lineage = None, None
        picture.progress = playback.progress if state.view.animated else 1
    if progress is not None or close_up.is_imagined:
        picture.progress = 1 if progress is None else progress
    picture.camps = None
    picture.beat, picture.hills, picture.brood = beat, None, state.other_children.brood
    if picture.display.has_map and playback.by_hand and not state.view.zoom:
        xs, ys = picture.xs, picture.ys
        everyone = np.array([[xs.min(), ys.min()], [xs.max(), ys.max()]])
        zoom = zoom_for_beat(close_up.beats_so_far, picture.progress, picture.display, everyone)
        picture.options.zoom, picture.follows = zoom, zoom.width < picture.landscape.columns


def _fill_sheet(picture: Picture, run: Run) -> None:
    bugs = run.search.bugs
    rows = np.linspace(0, len(bugs) - 1, min(len(bugs), MOST_ROWS)).round().astype(int)
    picture.bugs = bugs[rows] if isinstance(bugs, Batch) else Batch.of([bugs[row] for row in rows])
    if picture.chosen:
        picture.featured = picture.chosen, tr("Bug #{id}: {value}")
    elif picture.event and (not picture.hurried or not run.search.has_population):
        picture.featured = picture.event.featured()
    picture.featured = picture.featured or (run.final, tr("The best alive: {value}"))


def _ground(state: AppState, side: int) -> Picture:
    view, layers, editor = state.view, state.layers, state.editor
    display, bits = state.experiment.display_on(side), state.experiment.bits(side)
    picture = Picture(
        display,
        replace(view, layers=frozenset(filter(layers.offers, view.layers))),
        white=layers.highest_known(),
        hills=display.hills if layers.shows_hills else None,
        borders=display.hills if layers.knows_hills and layers.shows(Layer.BORDERS) else None,
        guesses=layers.guesses,
        brush=editor.reach if editor.active else 0,
        bits=bits,
        camps=state.contest.camps,
        spraying=state.experiment.placing,
    )
    if bits and view.schema and display.terrain:
        picture.stripes = stripes(view.schema, bits, display.map)
    if bits and picture.shows(Layer.BASINS) and can_list(bits) and layers.knows_hills:
        picture.basins = basins(bits, display.map)
    return picture


def _model(state: AppState) -> Picture:
    picture, model = _ground(state, LEFT), state.layers.model
    picture.basins = picture.stripes = picture.camps = None
    if model and (modelled := model.at(state.layers.generation)):
        picture.heat = modelled.heat
    return picture
