"""Any optimiser as an algorithm: its calls are recorded, and the run plays the recording."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.operators.ranking import Ranking
from landscape_ga.core import (
    PIECE,
    Batch,
    Bug,
    Founding,
    OwnCode,
    Problem,
    Recording,
    World,
    fill,
    tr,
    tr_noop,
)
from landscape_ga.core.events import EARLY, Context, Event, Mark, Measured, Painter, Turn, phase

type Ellipse = Sequence[float] | None  # x, y, their variances and their covariance


def _draw_ellipse(painter: Painter, ellipse: Ellipse) -> None:
    if ellipse:
        x, y, across, down, both = ellipse
        variances, directions = np.linalg.eigh([[across, both], [both, down]])
        centre = np.add((x, y), 0.5 * painter.wording.problem.space.whole)  # of that point's cell
        painter.ellipse(centre, (directions * np.sqrt(np.maximum(variances, 0))).T, 1)


@dataclass(slots=True)
class Called(Measured):
    """The optimiser had one point measured."""

    note: str = ""
    walker: Bug | None = None  # its whole population, if that is a single point
    ellipse: Ellipse = None

    label = tr_noop("Step: Evaluation")

    def caption(self, context: Context) -> str:
        text = tr("Evaluation {count} measured {value}.")
        value = context.wording.named(self.bug.fitness)
        return f"{fill(text, count=self.bug.id, value=value)} {tr(self.note)}".strip()

    def draw(self, painter: Painter) -> None:
        _draw_ellipse(painter, self.ellipse)
        if self.walker and self.walker.id != self.bug.id:
            painter.dashes(self.walker.genome, self.bug.genome)
            painter.ring(self.walker, tr("stands here"))
        painter.star(self.bug, tr("measured"), phase(painter.progress, EARLY))


@dataclass(kw_only=True, eq=False)
class Reported(Turn):
    """The optimiser had some points measured, and said what its population is."""

    came: Batch
    measured: Batch
    generation: int
    note: str
    ellipse: Ellipse

    label, lingers = tr_noop("Step: Generation"), True
    hint = tr_noop("Go runs; Step shows one generation.")

    def caption(self, context: Context) -> str:
        text = tr(
            "Generation {number} measured {count} points; {new} of its {size} bugs are new. "
            "The best stands {at}."
        )
        figures = fill(
            text,
            number=self.generation,
            count=len(self.measured),
            new=int((self.came.ids >= self.measured.ids[0]).sum()),
            size=len(self.came),
            at=context.wording.at(context.bugs[-1].fitness),
        )
        return f"{figures} {tr(self.note)}".strip()

    def cast(self) -> list[tuple[str, Bug]]:
        return [(tr("Best measured"), self.measured[int(self.measured.fitness.argmax())])]

    def draw(self, painter: Painter) -> None:
        _draw_ellipse(painter, self.ellipse)
        if not painter.hurried:
            joined = np.isin(self.measured.ids, self.came.ids)
            painter.marks(self.measured.values[~joined], Mark.LOST, 1.2 * painter.grown)
            painter.marks(self.measured.values[joined], Mark.NEW, 2.2 * painter.grown)


class Playing(Ranking):
    """A step is a generation, where there are any; or else one evaluation."""

    birth = None

    def __init__(self, founders: Sequence[Bug], world: World) -> None:
        super().__init__(founders)
        self.variables, self.recorder = world.problem.space.variables, world.recorder
        self.has_population = founders_of(self.recorder.recording) > 1
        self.generation = 0  # the next in the recording
        self.walker: Bug | None = None
        self._look_ahead(world)

    def step(self, world: World) -> Event:
        event = self._report(world) if self.cost else self._call(world)
        self._look_ahead(world)
        return event

    def _call(self, world: World) -> Called:
        """Outside generations, only a new best joins the bugs, in place of the lowest."""
        bug = world.measure(_next_point(world, self.variables))
        event = Called(bug, [bug], "", self.walker)
        if bug is world.best:
            event.dropped = [self.bugs.pop(0)]
            self.add(bug)
        populations, index = self.recorder.recording.populations, self.generation
        if index < len(populations) and populations.ends[index] == bug.id:
            event.note, event.ellipse = populations.notes[index], populations.ellipses.get(index)
            self.walker = event.walker = self._bug(populations.ids(index)[0])
        return event

    def _report(self, world: World) -> Reported:
        recording, index = self.recorder.recording, self.generation
        numbers = self.recorder.answer(self.cost * self.variables, tuple)
        points = np.array(numbers).reshape(self.cost, -1)
        measured = world.measure_all(points[:, :0], points)
        before, ids = Batch.of(self.bugs), recording.populations.ids(index)
        self.put_in_place(map(self._bug, ids))
        return Reported(
            went=before,
            came=Batch.of(self.bugs),
            measured=measured,
            generation=index + 1,
            note=recording.populations.notes[index],
            ellipse=recording.populations.ellipses.get(index),
        )

    def _bug(self, number: int) -> Bug:
        recording, end = self.recorder.recording, number * self.variables
        genome = tuple(recording.answers[end - self.variables : end])
        return Bug(recording.values[number - 1], number, genome)

    def _look_ahead(self, world: World) -> None:
        ends = self.recorder.recording.populations.ends
        while self.generation < len(ends) and ends[self.generation] <= world.evaluations:
            self.generation += 1
        is_due = self.has_population and self.generation < len(ends)
        self.cost = ends[self.generation] - world.evaluations if is_due else 0

    def reason_to_stop(self, world: World) -> str | None:
        recording = self.recorder.recording
        if world.evaluations < len(recording.values):
            return None
        is_spent = recording.ending != "budget" or world.evaluations >= world.budget
        return (is_spent and recording.ending) or "recording"

    def next_event(self) -> type[Event]:
        return Reported if self.cost else Called


def founders_of(recording: Recording) -> int:
    """The first points measured are the founders: as many as the first population has."""
    populations = recording.populations
    return min(populations.ends[0], len(populations.ids(0))) if populations else 1


def _next_point(world: World, variables: int) -> tuple[Any, ...]:
    return tuple(world.recorder.answer(variables, tuple))


@dataclass(frozen=True)
class Optimiser(Algorithm):
    """`search(f, bounds, seed)` looks for the lowest `f(point)`, in a loop of its own.

    It may call `f.generation(points, note=…, ellipse=…)` to say what its population is.
    """

    search: Callable[..., Any]  # type: ignore[misc]

    usual_speed = 100

    def __post_init__(self) -> None:
        object.__setattr__(self, "search", OwnCode.taking(self.search, "f", "bounds", "seed"))

    @property
    def code(self) -> OwnCode:
        assert isinstance(self.search, OwnCode)
        return self.search

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.code.name

    @property
    def title(self) -> str:  # type: ignore[override]
        return self.code.name

    @property
    def own_code(self) -> Sequence[OwnCode]:
        return [self.code]

    def is_quick(self, problem: Problem) -> bool:
        """Whether it is sure to be over before anyone notices."""
        return False

    def recorded_numbers(self, problem: Problem) -> int:
        return problem.space.variables + 1

    def founding(self, world: World) -> Founding:
        founders = []
        for count in range(1, founders_of(world.recorder.recording) + 1):
            founders.append(world.measure(_next_point(world, world.problem.space.variables)))
            if count % PIECE == 0:
                yield None
        return founders

    def start(self, founders: Sequence[Bug], world: World) -> Playing:
        return Playing(founders, world)
