"""A study's graphs, side by side."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from landscape_ga.core import Work
from landscape_ga.studies.study import Graph
from landscape_ga.ui.charts.chart import Chart, line_pen
from landscape_ga.ui.charts.legend import Entry
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import SQUARE, Style

COLOURS = "#ffb020", "#5cc2ff", "#ff7ad9", "#7fdc8a", "#b9bfcc"
DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine
MOST_POINTS = 300  # of a curve
LEAST_HEIGHT = 230


class GraphChart(Chart):
    """One `Graph`, as curves or as bars."""

    def __init__(self, graph: Graph) -> None:
        super().__init__("study_graph", graph.title, graph.x_title)
        self.setMinimumHeight(LEAST_HEIGHT)
        self._graph = graph
        self.draw()

    def draw(self) -> None:
        graph = self._graph
        self.plot.clear()
        values = np.concatenate([ys for _, ys in graph.curves.values()])
        self.fit_y(np.r_[values, 0] if graph.groups else values, graph.logarithmic)
        entries = self._bars() if graph.groups else self._curves()
        for index, (name, place) in enumerate(graph.marks.items()):
            pen = line_pen(theme.now.quiet, 1, DASHES[index])
            self.add(pg.InfiniteLine(place, pen=pen))
            entries.append((pen, f"{name} {place}"))
        self.legend.show_entries(entries)

    def _curves(self) -> list[Entry]:
        entries: list[Entry] = []
        for index, (name, (xs, ys)) in enumerate(self._graph.curves.items()):
            every = -(-len(xs) // MOST_POINTS)
            pen = line_pen(theme.now.ink(COLOURS[index]), 2, DASHES[index % len(DASHES)])
            self.add(pg.PlotCurveItem(xs[::every], self.scaled(ys[::every]), pen=pen))
            entries.append((pen, name))
        self.set_x_range(0, max(xs[-1] for xs, _ in self._graph.curves.values()))
        return entries

    def _bars(self) -> list[Entry]:
        graph = self._graph
        width, styles = 0.8 / len(graph.curves), [Style(SQUARE, colour) for colour in COLOURS]
        for index, (xs, ys) in enumerate(graph.curves.values()):
            lefts, fill, edge = xs - 0.4 + index * width, COLOURS[index], theme.now.well
            self.add(pg.BarGraphItem(x0=lefts, height=ys, width=width, brush=fill, pen=edge))
        self.plot.getAxis("bottom").setTicks([list(enumerate(graph.groups))])
        self.set_x_range(-0.6, len(graph.groups) - 0.4)
        return list(zip(styles, graph.curves, strict=False))


class Graphs(QWidget):
    """A grid of charts."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("study_graphs")
        self.charts: list[GraphChart] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 8, 8, 8)
        self._grid.setSpacing(12)

    def showing(self, graphs: list[Graph]) -> Work[None]:
        """One at a time, since each takes a frame or two."""
        columns = columns_for(graphs)
        for column in range(3):
            self._grid.setColumnStretch(column, int(column < columns))
        for index, graph in enumerate(graphs):
            yield None
            self.charts.append(GraphChart(graph))
            self._grid.addWidget(self.charts[-1], *divmod(index, columns))


def columns_for(graphs: list[Graph]) -> int:
    return 2 if len(graphs) == 4 else min(len(graphs), 3)
