"""Someone at the window, with a mouse and a keyboard."""

import re

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QWidget

from landscape_ga.state import AppState, Mode
from landscape_ga.ui.window.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton


class User:
    def __init__(self, scenario=None, window=None):
        self.window = window or MainWindow(AppState(scenario))
        self.state = self.window.controller.state
        self.window.resize(1360, 860)
        self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def __getitem__(self, name):
        found = self.window.findChild(QWidget, name)
        assert found, name
        return found

    @property
    def run(self):
        return self.state.experiment.timeline.run

    @property
    def caption(self):
        return self["caption"].text()

    def numbers(self, name):
        return [int(number) for number in re.findall(r"\d+", self[name].text())]

    def click(self, *names):
        for name in names:
            widget = self[name]
            QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
            self.wait_while(Mode.SCATTERING, Mode.SEEKING)

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), key)
            self.wait_while(Mode.SCATTERING, Mode.SEEKING)

    def type(self, name, text, enter=True):
        self.click(name)
        self[name].setFocus()
        self[name].selectAll()
        self.press(Qt.Key.Key_Delete, *text, *([Qt.Key.Key_Return] if enter else []))

    def pick(self, name, text):
        chooser = self[name]
        chooser.showPopup()
        chooser.view().setCurrentIndex(chooser.model().index(chooser.findText(text), 0))
        QTest.keyClick(chooser.view(), Qt.Key.Key_Return)
        if chooser.window() is self.window:
            self.activate()
        self.wait_while(Mode.SCATTERING, Mode.SEEKING)

    def open_page(self, title):
        if not self["panel"].isVisible():
            self.click("details")
        bar = self["pages"].tabBar()
        index = [bar.tabText(index) for index in range(bar.count())].index(title)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        QApplication.processEvents()

    def menu(self, *texts):
        holder = self.window.menuBar()
        for text in texts:
            (action,) = [each for each in holder.actions() if each.text().replace("&", "") == text]
            assert action.isEnabled(), text
            if holder := action.menu():
                holder.aboutToShow.emit()
        action.trigger()

    def dialog(self, kind):
        return next(filter(QWidget.isVisible, self.window.findChildren(kind)), None)

    def give_file(self, path, wait=True):
        dialog = self.dialog(QFileDialog)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if wait:
            self.wait_for_tasks()

    def answer(self, text):
        (button,) = [each for each in self.dialog(QMessageBox).buttons() if each.text() == text]
        QTest.mouseClick(button, LEFT)
        self.wait_for_tasks()

    def wait_for_tasks(self):
        while self.window.tasks.busy:
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.window.isVisible() and not QApplication.activeModalWidget():
            self.activate()

    def wait_while(self, *modes):
        for _ in range(6000):
            QApplication.processEvents()
            if self.state.experiment.mode not in modes:
                return
            QTest.qWait(5)
        raise TimeoutError(self.state.experiment.mode)

    def let_pass(self, seconds):
        """Move the program's clock on without waiting."""
        self.window.controller.do(self.state.tick, seconds)

    def finish(self):
        self["speed"].setValue(self["speed"].maximum())
        self.click("go")
        self.wait_while(Mode.GOING)
        self.let_pass(1)

    def seek(self, step):
        self["timeline"].setValue(step)
        self.wait_while(Mode.SEEKING)

    def place_of(self, point):
        place = self["canvas"].view.place(point)
        return QPoint(int(place.x()), int(place.y()))

    def point_at(self, point):
        QTest.mouseMove(self["canvas"], self.place_of(point))

    def drag(self, right, down):
        canvas = self["canvas"]
        start = canvas.rect().center()
        QTest.mousePress(canvas, LEFT, pos=start)
        for share in 0.5, 1:
            QTest.mouseMove(canvas, start + QPoint(right, down) * share)
        QTest.mouseRelease(canvas, LEFT, pos=start + QPoint(right, down))

    def click_map(self, point, button=LEFT):
        QTest.mouseClick(self["canvas"], button, pos=self.place_of(point))
        QApplication.processEvents()

    def zoom(self, point, notches):
        canvas, place = self["canvas"], QPointF(self.place_of(point))
        nothing = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        turn = QPoint(), QPoint(0, 120 * notches), *nothing, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(canvas, QWheelEvent(place, canvas.mapToGlobal(place), *turn))

    def pixels(self, name="canvas"):
        """[y, x, red green blue]"""
        widget = self[name] if name else self.window
        image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        return np.array(image.constBits(), int).reshape(image.height(), image.width(), 4)[..., :3]

    def colour_at(self, point, right=0):
        place = self.place_of(point)
        return "#{:02x}{:02x}{:02x}".format(*self.pixels()[place.y(), place.x() + right])
