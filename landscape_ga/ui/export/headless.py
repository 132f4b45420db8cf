"""`landscape-ga render`: the real window, on no screen."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from landscape_ga.core import InputError, Work, complete
from landscape_ga.engine import Scenario
from landscape_ga.state import AppState
from landscape_ga.storage.exports import Export
from landscape_ga.studies.study import Findings
from landscape_ga.ui.export.exporting import exporting
from landscape_ga.ui.export.film import RACE_ROOM, ROOM
from landscape_ga.ui.studies.poster import writing_poster
from landscape_ga.ui.window.main_window import USUAL_SIZE, MainWindow


def render(state: AppState, export: Export, path: Path) -> None:
    with _unseen(state) as (window, faults):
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
    with _unseen(AppState(Scenario())) as (window, faults):
        window.commands.light.setChecked(True)
        complete(_watching(writing_poster(findings, path, window), faults))


def _watching(work: Work[None], faults: list[BaseException]) -> Work[None]:
    """A picture whose painting failed is not saved."""
    with closing(work):
        for share in work:
            if faults:
                raise faults[0]
            yield share


@contextmanager
def _unseen(state: AppState) -> Iterator[tuple[MainWindow, list[BaseException]]]:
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
