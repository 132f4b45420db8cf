"""The applet's three status parts: the map, the population, and what to do next."""

import numpy as np
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from landscape_ga.core import Point, Turn, fill, number, tr
from landscape_ga.core.events import Born, Removed
from landscape_ga.problems.objectives.functions import RealFunction
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.state.experiment import Mode
from landscape_ga.ui.widgets.text import label
from landscape_ga.ui.widgets.theme import restyle
from landscape_ga.ui.window.controller import Controller

NOTHING, HIDDEN = "\N{EN DASH}", "?"


class StatusBar(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setObjectName("status")
        self._controller, self._bench = controller, controller.bench
        self._pointer: Point | None = None
        self._pointer_side = 0
        self._landscape = label(name="status_landscape")
        self._landscape.setToolTip(
            tr("The point under the pointer, its height h, and the height of the summit")
        )
        self._population = label(name="status_population")
        self._population.setToolTip(
            tr("Bugs alive, the highest of them, and Gen: bugs ever born, founders included")
        )
        self._hint = label(name="status_hint")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for part, share in (self._landscape, 26), (self._population, 33), (self._hint, 41):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(part, share)
        controller.changed.connect(self._refresh)

    def point_at(self, side: int, point: Point | None) -> None:
        self._pointer, self._pointer_side = point, side
        self._show_landscape()

    def _refresh(self) -> None:
        self._show_landscape()
        self._show_population()
        self._hint.setText(self._controller.news or self._next_move())
        restyle(self._hint, "news", bool(self._controller.news))

    def _show_landscape(self) -> None:
        bench = self._bench
        x: object = NOTHING
        y = height = x
        if isinstance(problem := bench.stage.problem, Objective):
            self._landscape.setText(self._of_objective(problem))
            return
        land = bench.stage.landscape  # which may have just been replaced by a smaller one
        if self._pointer and self._pointer[0] < land.columns and self._pointer[1] < land.rows:
            x, y = self._pointer
            known = bench.known_height(self._pointer, self._pointer_side)
            height = HIDDEN if known is None else known
        summit = HIDDEN if bench.foggy else land.optimum
        text = tr("x {x}   y {y}   h {height}   max {summit}")
        self._landscape.setText(text.format(x=x, y=y, height=height, summit=summit))

    def _of_objective(self, problem: Objective) -> str:
        if self._pointer and isinstance(problem, RealFunction) and problem.has_map:
            values = problem.variables_at(np.array([self._pointer]))
            figures = (
                number(float(f"{each:.3g}")) for each in (*values[0], *problem.evaluate(values))
            )
            return tr("x {0}   y {1}   value {2}").format(*figures)
        text = (
            tr("{count} variables   max {value}")
            if problem.sign > 0
            else tr("{count} variables   min {value}")
        )
        text = text if problem.ends_at_goal else tr("{count} variables   planted {value}")
        return fill(text, count=problem.variables, value=number(problem.optimum or 0))

    def _show_population(self) -> None:
        timeline = self._bench.timeline
        text = tr("N {alive}   max {highest}   Gen {born}")
        if not (self._bench.on_landscape and self._bench.counts_births):
            text = tr("N {alive}   best {highest}   evaluations {born}")  # Gen would mislead
        if not timeline:
            self._population.setText(text.format(alive=0, highest=NOTHING, born=0))
        elif self._bench.mode is not Mode.SEEKING:
            run = timeline.run
            self._population.setText(
                text.format(
                    alive=len(run.search.bugs),
                    highest=run.final_value if run.problem.is_map else number(run.final_value),
                    born=run.evaluations,
                )
            )

    def _next_move(self) -> str:
        bench = self._bench
        if bench.edits.active:
            return tr("Click to edit. Population tries the map.")
        if self._controller.guided:
            return tr("Try anything. Page Down goes on with the lesson.")
        if bench.mode is Mode.PAUSED and (playback := bench.playback):
            coming = playback.next_event()
            if coming is Removed:
                return tr("A child was born. Step removes one bug.")
            if issubclass(coming, Turn):
                return tr("Go runs; Step shows one part of the work.")
            if coming is not Born:
                return tr("Go runs; Step measures one point.")
            if playback.cursor == playback.start:
                return tr("Ready. Go runs; Step shows one birth.")
            return tr("A bug was removed. Step breeds the next; Go runs.")
        if bench.mode is Mode.EMPTY and bench.foggy:
            return tr("Click to guess. Population lets the bugs try.")
        if bench.mode is Mode.EMPTY and not bench.on_landscape:
            return tr("Press Population. Landscape leads back to a map.")
        return {
            Mode.BUILDING: tr("Building the map. Cancel keeps what is there."),
            Mode.FINDING: tr("Trying maps. Cancel keeps the present one."),
            Mode.EMPTY: tr("The map is ready. Press Population."),
            Mode.SCATTERING: tr("Scattering the bugs…"),
            Mode.SEEKING: tr("Replaying the run to that moment…"),
            Mode.GOING: tr("Running. Stop pauses."),
            Mode.ENDED: tr("Finished. Population starts a new run."),
        }[bench.mode]
