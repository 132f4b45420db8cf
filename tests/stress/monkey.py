"""Seeded random use of every control. Where a run gets to between actions depends on the clock."""

import multiprocessing
import random
import sys
from collections import deque
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from landscape_ga import Landscape
from landscape_ga.engine import Scenario
from landscape_ga.state import AppState
from landscape_ga.ui.canvas.canvas import Canvas
from landscape_ga.ui.close_up.beat_row import BeatRow
from landscape_ga.ui.genes.bit_rows import BitRows
from landscape_ga.ui.window.application import Application
from landscape_ga.ui.window.languages import speak
from tests.ui.user import LEFT

TEXTS = [
    "",
    "0",
    "1",
    "2",
    "3",
    "7",
    "20",
    "64",
    "300",
    "5000",
    "-1",
    "0.5",
    "0,05",
    "1e99",
    "auto",
    "1*0",
    "cone",
    "28:3",
    "=ü",
    "2, 3",
    "elites:0/1",
    "9" * 40,
]
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in (
        "Escape",
        "Tab",
        "Return",
        "Left",
        "Right",
        "Up",
        "Down",
        "Space",
        "PageDown",
        "PageUp",
    )
]
CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QGraphicsView,
    QLineEdit,
    QTabBar,
    BeatRow,
    BitRows,
    Canvas,
)


class Monkey:
    def __init__(self, seed, folder):
        self.random, self.folder = random.Random(seed), Path(folder)
        self.application = Application(AppState(Scenario(Landscape.fractal(seed), seed=seed)), "en")
        self.application.window.show()
        self.latest, self.faults, self.slowest = deque(maxlen=12), [], (0, "")
        (self.folder / "broken.json").write_text('{"format": 3')
        (self.folder / "grid.csv").write_text("1,5,2\n4,9,0\n3,3,8")

    def play(self, actions):
        """Returns each exception that got as far as Qt, with the actions before it."""
        hook, sys.excepthook = (
            sys.excepthook,
            lambda *fault: self.faults.append((fault[1], [*self.latest])),
        )
        try:
            for _ in range(actions):
                start = perf_counter()
                self._act()
                QApplication.processEvents()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                self.slowest = max(self.slowest, (perf_counter() - start, self.latest[-1]))
            window = self.application.window
            window.close_anyway()
            window.deleteLater()
        finally:
            sys.excepthook = hook
            speak("en")
        assert multiprocessing.active_children() == []
        assert list(self.folder.glob(".*")) == []  # no draft of a file
        return self.faults

    def _act(self):
        window, choice, draw = self.application.window, self.random.choice, self.random.random()
        dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
        top = QApplication.activeModalWidget() or (
            choice(dialogs) if dialogs and draw < 0.3 else window
        )
        commands = window.commands
        if isinstance(top, QFileDialog):
            self._give_file(top)
        elif draw > 0.93:
            self.latest.append("wait")
            QTest.qWait(40)
        elif top is window and draw > 0.7:
            usual = [commands.step] * 4 + [commands.back, commands.go, commands.faster]
            self._trigger(
                choice(usual)
                if window.controller.state.experiment.playback
                else commands.population
            )
        elif top is window and draw > 0.45:
            actions = [action for menu in window.findChildren(QMenu) for action in menu.actions()]
            self._trigger(choice([each for each in actions if each is not commands.quit]))
        elif top is window and draw > 0.42:
            self.latest.append(str(key := choice(KEYS)))
            QTest.keyClick(window.focusWidget() or window, key)
        elif top is window and draw > 0.415:
            self.latest.append("resize")
            window.resize(self.random.randint(700, 1500), self.random.randint(450, 900))
        else:
            parts = (each for each in top.findChildren(QWidget) if each.window() is top)
            usable = [
                each
                for each in parts
                if isinstance(each, CONTROLS) and each.isVisible() and each.isEnabled()
            ]
            self._use(choice([each for each in usable if each.objectName() != "landscape_menu"]))
        if popup := QApplication.activePopupWidget():
            popup.close()

    def _trigger(self, action: QAction):
        self.latest.append(action.text())
        action.trigger()

    def _use(self, widget):
        self.latest.append(widget.objectName() or type(widget).__name__)
        place = QPoint(*(self.random.randrange(max(side, 1)) for side in widget.size().toTuple()))
        if isinstance(widget, QLineEdit):
            self.latest[-1] += " " + (text := self.random.choice(TEXTS))
            widget.setFocus()
            widget.selectAll()
            widget.insert(text)
            QTest.keyClick(widget, Qt.Key.Key_Return)
        elif isinstance(widget, QComboBox):
            widget.setCurrentIndex(self.random.randrange(widget.count()))
            self.latest[-1] += " " + widget.currentText()
            widget.activated.emit(widget.currentIndex())
        elif isinstance(widget, QAbstractButton):
            widget.click()
        else:
            target = (
                widget.viewport()
                if isinstance(widget, QGraphicsView | QAbstractItemView)
                else widget
            )
            self.random.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])(
                target, LEFT, pos=place
            )

    def _give_file(self, dialog):
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        new = self.folder / f"{self.random.randrange(4)}.{dialog.defaultSuffix()}"
        path = new if saving else self.random.choice(sorted(self.folder.glob("[!.]*")))
        self.latest.append(f"{dialog.windowTitle()} {path.name}")
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept() if self.random.random() < 0.8 else dialog.reject()
