"""Starting Qt, or saying what stands in the way. Qt is imported late, since that can fail."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import numpy as np
lazy from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
lazy from PySide6.QtWidgets import QApplication, QMessageBox

from landscape_ga.core import InputError
from landscape_ga.core.console import supply_streams
from landscape_ga.core.watchdog import Overdue, watchdog
from landscape_ga.engine import OwnFile
from landscape_ga.lessons.lesson import Lesson
from landscape_ga.state import AppState
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.ui.system_libraries import missing_packages
lazy from landscape_ga.ui.widgets.fonts import choose_offscreen_font
lazy from landscape_ga.ui.window.application import Application
lazy from landscape_ga.ui.window.interrupts import Interrupts
lazy from landscape_ga.ui.window.main_window import MainWindow
lazy from landscape_ga.ui.window.preloader import Preloader

WITHOUT_WINDOW = "or use 'landscape-ga run', which needs no window"


def launch(
    saved: SavedScenario,
    path: Path | None,
    report: str,
    lesson: Lesson | None,
    language: str | None,
    files: Sequence[OwnFile] = (),
    map_is_given: bool = False,
) -> int:
    """`path` is the scenario's file, if it has one, and `report` one on the map's."""

    def prepare(window: MainWindow, first_launch: bool) -> None:
        window.notice.say(report)
        window.controller.state.maps.is_given = map_is_given
        window.controller.do(window.controller.state.code.adopt, files)
        if lesson:
            window.player.start(lesson)
        elif path:
            window.documents.replay(saved, path, report)
        elif first_launch and not (report or files or saved.scenario.student):
            window.lessons.offer_first(window.notice)
        elif not report:
            window.lesson_files.offer_draft()

    return run_window(AppState(saved.scenario, None if path else saved.view), language, prepare)


def run_window(
    state: AppState, language: str | None, prepare: Callable[[MainWindow, bool], object]
) -> int:
    """Until it is closed. Returns a status for the shell, and leaves the process as it was."""
    with ExitStack() as undo:
        undo.callback(gc.set_threshold, *gc.get_threshold())
        tune_memory()
        with qt_started():
            application = Application(state, language)
        undo.callback(setattr, sys, "excepthook", sys.excepthook)
        undo.callback(application.end)
        sys.excepthook = application.report  # Qt would only print what a slot raises
        interrupts = undo.enter_context(closing(Interrupts(application)))
        undo.enter_context(watchdog(Overdue(), 0.5))
        prepare(application.window, application.window.appearance.recall())
        application.window.show()
        Preloader(application.window)
        return QApplication.exec() or interrupts.status


@contextmanager
def qt_advice() -> Iterator[None]:
    """Turns a failure to load Qt into advice."""
    try:
        yield
    except ImportError as error:
        raise InputError(advice_on(str(error))) from None


@contextmanager
def qt_started(offscreen: bool = False) -> Iterator[None]:
    if offscreen:
        go_offscreen()
    with qt_advice():
        _start_qt()
        yield


def tell_without_console(message: str) -> None:
    """Or else a double-click would seem to do nothing."""
    with suppress(InputError), qt_started():
        box = QMessageBox(QMessageBox.Icon.Warning, "landscape-ga", message)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def go_offscreen() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":  # without a screen, Qt does not find the fonts by itself
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))


def tune_memory() -> None:
    """So that neither collecting garbage nor fetching fresh memory stalls the window."""
    gc.set_threshold(2_000_000)  # bugs form no cycles, so combing through 100,000 is in vain
    np.empty(
        31 * 2**20, np.uint8
    )  # from now on, glibc keeps freed blocks up to this size for reuse


def _start_qt() -> None:
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        complaints.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"landscape-ga: {advice_on(complaints[0])}", file=sys.stderr, flush=True)
            os._exit(2)  # Qt aborts as soon as this function returns

    supply_streams()
    if not QApplication.instance():
        qInstallMessageHandler(listen)
        QApplication(["landscape-ga"])
        choose_offscreen_font()
        qInstallMessageHandler(None)
        sys.stderr.writelines(f"{complaint}\n" for complaint in complaints)


def advice_on(complaint: str) -> str:
    display = os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not display and os.getenv("QT_QPA_PLATFORM") != "offscreen":
        return (
            "there is no display to open a window on (DISPLAY is not set); "
            f"start it from a desktop or through 'ssh -X', {WITHOUT_WINDOW}"
        )
    if packages := missing_packages():
        return (
            "Qt needs system libraries that are missing; on Debian or Ubuntu, run: "
            f"sudo apt-get install {' '.join(packages)}"
        )
    if "could not connect to display" in complaint:
        return f"Qt {complaint}; set DISPLAY to that of a running desktop, {WITHOUT_WINDOW}"
    return (
        f"Qt cannot start ({' '.join(complaint.split())}); unset QT_QPA_PLATFORM if it is set, "
        f"run 'pip install --force-reinstall PySide6-Essentials pyqtgraph', {WITHOUT_WINDOW}"
    )
