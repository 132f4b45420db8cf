"""`landscape-ga render`: the real window, on no screen."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from landscape_ga.core import InputError, Task, Work, complete
from landscape_ga.engine import Scenario
from landscape_ga.state import AppState
from landscape_ga.storage.exports import Export
from landscape_ga.storage.files import write_bytes
from landscape_ga.studies.study import Findings
from landscape_ga.trials import Results
from landscape_ga.ui.export.encoding import png_bytes
from landscape_ga.ui.export.exporting import exporting
from landscape_ga.ui.export.film import RACE_ROOM, ROOM
from landscape_ga.ui.export.pictures import drawing_widget, off_screen
from landscape_ga.ui.export.strips import pixels_in
from landscape_ga.ui.studies.poster import writing_poster
from landscape_ga.ui.trials.wins_chart import WinsChart
from landscape_ga.ui.window.main_window import USUAL_SIZE, MainWindow


def render(state: AppState, export: Export, path: Path) -> None:
    with unseen(state) as (window, faults):
        window.commands.light.setChecked(export.light)
        if export.what == "view":
            window.resize(USUAL_SIZE)
            window.commands.panel.setChecked(True)
            window.show()
            QApplication.processEvents()
        room = RACE_ROOM if state.layers.panes > 1 else ROOM
        work = exporting(export, path, window.controller, window.central, room)
        complete(_watching(work, faults))


def render_poster(findings: Findings, path: Path) -> None:
    with unseen(AppState(Scenario())) as (window, faults):
        window.commands.light.setChecked(True)
        complete(_watching(writing_poster(findings, path, window), faults))


def render_wins(results: Results, path: Path) -> None:
    with unseen(AppState(Scenario())) as (window, faults):
        window.commands.light.setChecked(True)
        chart = WinsChart(has_key=True)
        chart.setContentsMargins(12, 12, 12, 12)
        with off_screen(chart, window, QSize(760, 460)):
            chart.show_results(results)
            image = complete(_watching(drawing_widget(chart, 2), faults))
    write_bytes(path, png_bytes(pixels_in(image)))


def _watching[Result](work: Work[Result], faults: list[BaseException]) -> Work[Result]:
    """A picture whose painting failed is not saved."""
    task = Task(work)
    with closing(work):
        while task.running:
            task.run(0)
            if faults:
                raise faults[0]
            yield task.share
    return task.result


@contextmanager
def unseen(state: AppState) -> Iterator[tuple[MainWindow, list[BaseException]]]:
    """A window, and a list that collects the exceptions which Qt would only print."""
    if not QFontDatabase.families():
        raise InputError("no font is installed; on Debian or Ubuntu, install fonts-dejavu-core")
    handler = qInstallMessageHandler(lambda *_: None)  # Qt remarks on each thing that no screen has
    faults: list[BaseException] = []
    hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: faults.append(error)
    try:
        window = MainWindow(state)
        try:
            yield window, faults
        finally:
            window.hide()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # no event loop will
    finally:
        qInstallMessageHandler(handler)
        sys.excepthook = hook
