"""How many bugs have a 1 in each place of the string."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from landscape_ga.core import Batch, fill, ones_in, table_of, tr
from landscape_ga.ui.charts.chart import Chart, line_pen
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.window.controller import Controller

MOST_BUGS = 5000  # of Genitor's, whose genes are no table, evenly spaced ones stand for the rest


class ColumnsChart(Chart):
    """A bar for each place in the string."""

    def __init__(self, controller: Controller) -> None:
        super().__init__("columns_chart", x_title=tr("bit"), y_unit="%")
        self.title.setText(tr("Ones in each column"))
        self._experiment = controller.state.experiment
        self.bars = self.add_bars()
        self.band = [self.add(pg.InfiniteLine(angle=0)) for _ in range(2)]

    def refresh(self) -> None:
        timeline, bits = self._experiment.timeline, self._experiment.bits()
        shares = np.zeros(bits.length if bits else 1)
        if timeline and bits:
            bugs = timeline.run.search.bugs
            if isinstance(bugs, Batch):
                genes = bugs.unranked.genes
            else:
                genes = table_of([bug.genome.genes for bug in bugs[:: -(-len(bugs) // MOST_BUGS)]])
            shares = 100 * ones_in(genes) / len(genes)
        width = 0.8 if len(shares) < 70 else 1
        self.bars.setOpts(x=np.arange(len(shares)) + 1, height=shares, width=width)
        self.set_x_range(0.4, len(shares) + 0.6)
        self.set_y_range(102)

        rules = self._experiment.algorithm
        pen = line_pen(theme.now.accent, 2, Qt.PenStyle.DashLine)
        band = rules.band()
        for index, line in enumerate(self.band):
            line.setVisible(bool(band))
            line.setPen(pen)
            line.setValue(100 * band[index] / rules.population if band else 0)
        text = tr("allowed: {low} to {high} bugs")
        self.legend.show_entries([(pen, fill(text, low=band[0], high=band[1]))] if band else [])
