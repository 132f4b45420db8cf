"""What all charts share: a title, a legend and a plot with fixed ranges."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPen
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from landscape_ga.ui import theme
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.panel.legend import Legend
from landscape_ga.ui.text import label


def line_pen(colour: str, width: float = 2, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    pen = QPen(QColor(colour), width, style)
    pen.setCosmetic(True)
    return pen


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Few ticks, and short labels such as 20k."""

    def __init__(self, side: str, unit: str = "") -> None:
        super().__init__(side, pen=theme.HOVER, textPen=theme.QUIET, maxTickLength=3)
        self.unit = unit
        font = QFont()
        font.setPixelSize(11)
        self.setStyle(tickFont=font, maxTickLevel=0, hideOverlappingLabels=False)
        self.setTickDensity(1.5 if side == "left" else 1.1)
        self.enableAutoSIPrefix(False)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        size, suffix = (1e6, "M") if spacing >= 5e5 else (1e3, "k") if spacing >= 2e3 else (1, "")
        return [f"{value / size:g}{suffix}{self.unit}" if value else "0" for value in values]


class Chart(QWidget):
    def __init__(
        self, driver: Driver, name: str, title: str, x_title: str, y_unit: str = ""
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.driver, self.bench = driver, driver.bench
        self.title = label(title, wrap=True)
        self.legend = Legend()
        self.plot: Any = pg.PlotWidget(
            background=theme.WELL,
            enableMenu=False,
            axisItems={"left": Axis("left", y_unit), "bottom": Axis("bottom")},
        )
        self.plot.setAccessibleName(title)
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.setMinimumHeight(90)
        self.plot.disableAutoRange()
        self.plot.hideButtons()
        self.plot.setMouseEnabled(False, False)
        self.plot.getPlotItem().layout.setContentsMargins(2, 10, 16, 2)
        self.plot.getAxis("left").setWidth(46 if y_unit else 36)
        self.name_x_axis(x_title)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.title)
        column.addWidget(self.legend)
        column.addWidget(self.plot, 1)

    def refresh(self) -> None:
        raise NotImplementedError

    def name_x_axis(self, title: str) -> None:
        axis = self.plot.getAxis("bottom")
        if axis.labelText != title:
            axis.setLabel(title, color=theme.QUIET, **{"font-size": "11px"})
            axis.resizeEvent()  # or the new title is not centred

    def set_x_range(self, left: float, right: float) -> None:
        self.plot.setXRange(left, right, padding=0)

    def set_y_range(self, top: float) -> None:
        self.plot.setYRange(0, top, padding=0)
