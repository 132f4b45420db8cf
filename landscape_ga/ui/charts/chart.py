"""What all charts share: a title, a legend and a plot with fixed ranges."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, floor
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFont, QPen, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from landscape_ga.core import Array, localised
from landscape_ga.ui.charts.legend import Legend
from landscape_ga.ui.widgets import label, round_step, theme, vbox
from landscape_ga.ui.widgets.shapes import SQUARE, Style

LEAST_SHOWN = 1e-8
BAR = Style(SQUARE, "#5f7482")
NO_PEN = QPen(Qt.PenStyle.NoPen)


def line_pen(colour: str, width: float = 2, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    pen = QPen(QColor(colour), theme.now.size(width), style)
    pen.setCosmetic(True)
    return pen


def mark_options(style: Style, size: float) -> dict[str, object]:
    """For a `pg.ScatterPlotItem`."""
    return {"symbol": style.shape, "brush": style.colour, "size": theme.now.size(size)}


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Round numbers with room between them, and short labels such as 20k."""

    def __init__(self, side: str, unit: str = "", logarithmic: bool = False) -> None:
        self.unit, self.logarithmic = unit, logarithmic
        self.least_step = 0
        super().__init__(side, maxTickLength=3)
        self.enableAutoSIPrefix(False)

    def dress(self) -> None:
        font = QFont()
        font.setPixelSize(theme.now.size(11))
        self.setStyle(tickFont=font, hideOverlappingLabels=False)
        self.setPen(theme.now.hover)
        self.setTextPen(theme.now.quiet)
        self.name_as(self.labelText)

    def name_as(self, title: str) -> None:
        self.setLabel(title, color=theme.now.quiet, **{"font-size": f"{theme.now.size(11)}px"})
        self.resizeEvent()  # or the new title is not centred

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        room = theme.now.size(30 if self.orientation == "left" else 52)
        step = round_step((high - low) * room / max(pixels, 2 * room))
        step = max(step, 1 if self.logarithmic else self.least_step)
        return [(step, [step * each for each in range(ceil(low / step), floor(high / step) + 1)])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.logarithmic:
            return [_short(10**value, 2 * 10**value) for value in values]
        spacing = max([spacing, *(abs(value) / 5 for value in values)])  # 10000 would not fit
        return [_short(value, spacing) + self.unit if value else "0" for value in values]


def _short(value: float, spacing: float) -> str:
    if spacing < 1e-3 or spacing >= 1e9:
        return f"{value:.3g}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e")
    size, suffix = (1e6, "M") if spacing >= 5e5 else (1e3, "k") if spacing >= 2e3 else (1, "")
    return localised(f"{value / size:.6f}".rstrip("0").rstrip(".")) + suffix


class Chart(QWidget):
    """A title, a legend and a pyqtgraph plot."""

    def __init__(
        self,
        name: str,
        title: str = "",
        x_title: str = "",
        y_unit: str = "",
        logarithmic: bool = False,
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.title = label(title, wrap=True)
        self.legend = Legend()
        axes = {"left": Axis("left", y_unit), "bottom": Axis("bottom", logarithmic=logarithmic)}
        self.plot: Any = pg.PlotWidget(enableMenu=False, axisItems=axes)
        # pyqtgraph makes this menu anyway, with no parent. Left to Python's collector, it could
        # vanish while Qt goes through its widgets, and that crashes.
        self.destroyed.connect(self.plot.getPlotItem().getMenu().deleteLater)
        self.plot.setAccessibleName(title)
        self.plot.setAcceptDrops(False)  # the window takes them
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.setMinimumHeight(80)
        self.plot.disableAutoRange()
        self.plot.hideButtons()
        self.plot.setMouseEnabled(False, False)
        self._left_width = 50 if y_unit else 42
        self._theme: theme.Theme | None = None
        self._dress()
        self.name_x_axis(x_title)

        self.column = vbox(self.title, self.legend, (self.plot, 1), 0, on=self, spacing=3)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._dress()

    def showEvent(self, event: QShowEvent) -> None:
        self._dress()

    def _dress(self) -> None:
        if self._theme == theme.now:
            return
        self._theme = theme.now
        self.plot.setBackground(theme.now.well)
        self.plot.getPlotItem().layout.setContentsMargins(*map(theme.now.size, [2, 10, 16, 2]))
        self.plot.getAxis("left").setWidth(theme.now.size(self._left_width))
        for side in "left", "bottom":
            self.plot.getAxis(side).dress()

    def add(self, item: Any, layer: int = 0) -> Any:
        """Put a pyqtgraph item on the plot, in front of those of lower layers, and return it."""
        item.setZValue(layer)
        self.plot.addItem(item)
        return item

    def add_bars(self) -> Any:
        return self.add(pg.BarGraphItem(x=[0], height=[0], width=1, brush=BAR.colour, pen=NO_PEN))

    def name_x_axis(self, title: str) -> None:
        if (axis := self.plot.getAxis("bottom")).labelText != title:
            axis.name_as(title)

    @contextmanager
    def enlarged(self, scale: float) -> Iterator[None]:
        """Qt measures these lines in the image's own pixels, so they would not grow with it."""
        items = self.plot.getPlotItem().items
        curves = [item for item in items if isinstance(item, pg.PlotCurveItem)]
        pens = {curve: curve.opts["pen"] for curve in curves if curve.opts["pen"]}
        pens |= {item: item.pen for item in items if isinstance(item, pg.InfiniteLine)}
        pens |= {axis: axis.pen() for axis in map(self.plot.getAxis, ["left", "bottom"])}

        def thicken(factor: float, smooth: bool) -> None:
            for item, pen in pens.items():
                thick = QPen(pen)
                thick.setWidthF(factor * pen.widthF())
                item.setPen(thick)
            self.plot.getAxis("bottom").name_as(self.plot.getAxis("bottom").labelText)
            for curve in curves:
                curve.opts["antialias"] = smooth

        thicken(scale, smooth=True)
        try:
            yield
        finally:
            thicken(1, smooth=False)

    def set_x_range(self, left: float, right: float) -> None:
        self.plot.setXRange(left, right, padding=0)

    def set_y_range(self, top: float, bottom: float = 0) -> None:
        self.plot.setYRange(bottom, top, padding=0)

    def set_y_scale(self, logarithmic: bool, unit: str = "") -> None:
        axis = self.plot.getAxis("left")
        axis.logarithmic, axis.unit, axis.picture = logarithmic, unit, None

    def fit_y(self, values: Array, logarithmic: bool = False) -> None:
        """Round limits, so that they change only now and then."""
        self.set_y_scale(logarithmic)
        values = self.scaled(values[np.isfinite(values)])
        low, high = (values.min(), values.max()) if len(values) else (0, 1)
        step = 1 if logarithmic else round_step(max(high - low, abs(high) / 1000, 1e-12) / 8)
        bottom = step * floor(low / step)
        self.set_y_range(max(step * ceil(high / step + 0.1), bottom + step), bottom)

    def scaled(self, values: Any) -> Any:
        """As they are drawn. On a logarithmic scale, 0 lies at its foot."""
        logarithmic = self.plot.getAxis("left").logarithmic
        return np.log10(np.maximum(values, LEAST_SHOWN)) if logarithmic else values
