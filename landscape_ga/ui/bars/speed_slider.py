"""The speed slider: logarithmic from one birth a second, and flat out at its right end."""

from functools import partial
from math import log10

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSlider, QWidget

from landscape_ga.core import fill, tr
from landscape_ga.state import FLAT_OUT
from landscape_ga.ui.widgets import control, hbox, label, on
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller

NOTCHES, NOTCHES_PER_DECADE = 90, 20


def speed_at(notch: int) -> float:
    return FLAT_OUT if notch == NOTCHES else float(f"{10 ** (notch / NOTCHES_PER_DECADE):.2g}")


def notch_for(speed: float) -> int:
    return round(min(NOTCHES_PER_DECADE * log10(speed), NOTCHES))


class SpeedSlider(QWidget):
    """The slider for `view.speed`, with its title and its value."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self._controller = controller
        self._experiment, self._view = controller.state.experiment, controller.state.view
        tip = tr("How many evaluations Go makes in a second (keys: − and +)")
        self._slider = control(QSlider(Qt.Orientation.Horizontal), "speed", tr("Speed"), tip)
        self._slider.setRange(0, NOTCHES)
        self._slider.setPageStep(6)  # doubles or halves the speed
        self._slider.setMinimumWidth(60)
        self._slider.setMaximumWidth(190)
        self._value = label(name="speed_value", quiet=True)

        self._title = label(tr("Speed"), quiet=True)
        self.setMinimumWidth(70)
        hbox(self._title, (self._slider, 9), (self._value, 1), on=self)
        self._slider.valueChanged.connect(self._moved)
        press = self._slider.triggerAction
        on(commands.faster, partial(press, QSlider.SliderAction.SliderPageStepAdd))
        on(commands.slower, partial(press, QSlider.SliderAction.SliderPageStepSub))
        controller.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a narrow window the slider needs the title's room, and in the end the value's."""
        self._value.setMinimumWidth(max(self._value.sizeHint().width(), 112))
        self._title.setVisible(self.width() > self._value.minimumWidth() + 158)
        self._value.setVisible(self.width() > self._value.minimumWidth() + 70)

    def _moved(self, notch: int) -> None:
        self._controller.do(setattr, self._view, "speed", speed_at(notch))

    def _refresh(self) -> None:
        speed = self._view.speed
        with QSignalBlocker(self._slider):  # a lesson's speed may lie between two notches
            self._slider.setValue(notch_for(speed))
        if speed == FLAT_OUT:
            self._value.setText(tr("flat out"))
        elif not self._experiment.counts_births:
            self._value.setText(fill("{}/s", speed))
        elif speed == 1:
            self._value.setText(tr("1 birth/s"))
        else:
            self._value.setText(tr("{speed} births/s", speed=speed))
        self._fit()
