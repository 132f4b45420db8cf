"""The sliders that set a duel up."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from landscape_ga.core import number, percent, tr
from landscape_ga.problems.duel import Duel, DuelSettings
from landscape_ga.settings import settings_of
from landscape_ga.ui.widgets import control, label
from landscape_ga.ui.window.controller import Controller

# The ends of each slider, and its notches to one unit. The command line allows more.
SCALES = {
    "height_a": (100, 300, 1),
    "height_b": (100, 300, 1),
    "width_a": (40, 300, 1),
    "width_b": (40, 300, 1),
    "founders_a": (0, 100, 100),
    "roughness": (0, 100, 100),
}


class DuelBox(QWidget):
    """Two sliders to a row, each under its title and value."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._sliders, self._titles = {}, {}
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(0)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, key in enumerate(SCALES):
            setting, row = settings_of(DuelSettings())[key], place // 2 * 2
            slider = control(
                QSlider(Qt.Orientation.Horizontal), key, tr(setting.title), tr(setting.help)
            )
            slider.setMinimumHeight(24)
            slider.valueChanged.connect(partial(self._moved, key))
            self._sliders[key], self._titles[key] = slider, label(name=f"{key}_value", wrap=True)
            grid.addWidget(self._titles[key], row, place % 2)
            grid.addWidget(slider, row + 1, place % 2)
            grid.setColumnStretch(place % 2, 1)

    def refresh(self) -> None:
        experiment = self._controller.state.experiment
        duel = experiment.problem
        self.setVisible(isinstance(duel, Duel))
        if not isinstance(duel, Duel):
            return
        for key, (low, high, notches) in SCALES.items():
            slider, value = self._sliders[key], getattr(duel.settings, key)
            with QSignalBlocker(slider):
                slider.setRange(min(low, round(value * notches)), max(high, round(value * notches)))
                slider.setValue(round(value * notches))
            shown = number(value) if notches == 1 else percent(value)
            if key == "founders_a":
                slider.setEnabled(not experiment.scenario.founders)
                shown = tr("yours") if experiment.scenario.founders else shown
            self._titles[key].setText(f"{slider.accessibleName()}: {shown}")

    def _moved(self, key: str, notch: int) -> None:
        notches = SCALES[key][2]
        value = notch if notches == 1 else notch / notches
        self._controller.do(self._controller.state.maps.change_duel, key, value)
