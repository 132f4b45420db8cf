"""The side panel. It is closed at first, and each page is built when it is first shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QTabBar, QTabWidget, QWidget

from landscape_ga.core import tr
from landscape_ga.state import charts_of
from landscape_ga.ui.bars.run_fields import RunFields
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.widgets import control, named, on, scrolling, vbox
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller
lazy from landscape_ga.ui.panel.genes_page import GenesPage
lazy from landscape_ga.ui.panel.hills_page import HillsPage
lazy from landscape_ga.ui.panel.progress_page import ProgressPage
lazy from landscape_ga.ui.panel.rules_page import RulesPage
lazy from landscape_ga.ui.panel.why_page import WhyPage
lazy from landscape_ga.ui.trials.trials_page import TrialsPage

PROGRESS, WHY, HILLS, RULES, TRIALS, GENES = range(6)
PAGES = "progress", "why", "hills", "rules", "trials", "genes"


class Panel(QFrame):
    """The pages as tabs, under the choice of a race's side."""

    changed = Signal()

    def __init__(
        self,
        controller: Controller,
        commands: Commands,
        runner: TrialRunner,
        tasks: TaskDialog,
        fields: RunFields,
    ) -> None:
        super().__init__()
        self._commands, self._runner = commands, runner
        self._experiment, self._view = controller.state.experiment, controller.state.view
        self._display = controller.state.experiment.display
        self._map_is_new = False  # and so it is shown, rather than the old one's trials
        self.setObjectName("panel")
        self.hide()

        self._pages: dict[str, Callable[[], QWidget]] = {
            tr("Progress"): lambda: ProgressPage(controller, commands),
            tr("Why"): lambda: WhyPage(controller),
            tr("Hills"): lambda: HillsPage(controller, commands),
            tr("Rules"): lambda: RulesPage(controller, commands),
            tr("Trials"): lambda: TrialsPage(controller, runner, tasks, fields),
            tr("Genes"): lambda: GenesPage(controller),
        }
        self._tabs = named(QTabWidget(), "pages", tr("Details"))
        self._tabs.setDocumentMode(True)  # so that the tabs can share the whole width
        self._tabs.tabBar().setExpanding(True)
        self._tabs.tabBar().setDrawBase(False)
        self._tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._areas = [_scroll_area() for _ in self._pages]
        for title, area in zip(self._pages, self._areas, strict=True):
            self._tabs.addTab(area, title)
        self._sides = control(QTabBar(), "sides", tr("Side of the race"))
        self._sides.setDrawBase(False)
        self._sides.addTab(tr("Left side"))
        self._sides.addTab(tr("Right side"))
        vbox(self._sides, self._tabs, on=self, margins=(8, 6, 8, 6), spacing=2)

        look_at = controller.state.selection.look_at
        self._sides.currentChanged.connect(lambda side: controller.do(look_at, side))
        self._tabs.currentChanged.connect(self._update)
        commands.panel.toggled.connect(self._update)
        runner.started.connect(self._update)
        runner.trial_opened.connect(self._back_to_map)
        on(commands.rules, partial(self._open_at, RULES))
        on(commands.fork, partial(self._open_at, RULES))
        on(commands.trials, partial(self._open_at, TRIALS))
        for action in commands.on_the_map:
            action.triggered.connect(self._back_to_map)
        controller.changed.connect(self._refresh)

    @property
    def page(self) -> str:
        return PAGES[self._tabs.currentIndex()]

    @page.setter
    def page(self, name: str) -> None:
        page = PAGES.index(name) if name in PAGES else PROGRESS
        self._tabs.setCurrentIndex(page if self._tabs.isTabVisible(page) else PROGRESS)

    @property
    def wants_results(self) -> bool:
        """Whether the results of trials should take the map's place."""
        is_open = self._commands.panel.isChecked() and self._tabs.currentIndex() == TRIALS
        return is_open and self._runner.results is not None and not self._map_is_new

    def show_chosen_bug(self) -> None:
        has_strings = "strings" in charts_of(self._experiment)
        self._open_at(GENES if has_strings and self.page != "why" else WHY)

    def _open_at(self, page: int) -> None:
        self._tabs.setCurrentIndex(page)
        self._commands.panel.setChecked(True)
        self._update()

    def _back_to_map(self) -> None:
        if self._tabs.currentIndex() == TRIALS and self._runner.results:
            self._tabs.setCurrentIndex(PROGRESS)

    def _update(self) -> None:
        self._map_is_new = False
        is_open, page = self._commands.panel.isChecked(), self._tabs.currentIndex()
        if is_open and not self._areas[page].widget():
            self._areas[page].setWidget(list(self._pages.values())[page]())
        self.changed.emit()

    def _refresh(self) -> None:
        if self._display is not self._experiment.display:
            self._display, self._map_is_new = self._experiment.display, True
            self.changed.emit()
        charts = charts_of(self._experiment)
        for page, wanted in (GENES, "genes" in charts), (HILLS, "hills" in charts):
            if wanted != self._tabs.isTabVisible(page):
                if self._tabs.currentIndex() == page:
                    self._tabs.setCurrentIndex(PROGRESS)
                self._tabs.setTabVisible(page, wanted)
        self._sides.setVisible(self._experiment.racing)
        with QSignalBlocker(self._sides):
            self._sides.setCurrentIndex(self._view.side)


def _scroll_area() -> QScrollArea:
    area = scrolling(QScrollArea())
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area
