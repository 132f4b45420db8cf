"""The one chart that matters, for a lesson or for presenting."""

from collections.abc import Callable

from landscape_ga.runs.workbench import Workbench
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.panel.odds_chart import OddsChart
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.panel.time_charts import HeightChart, HoldingsChart, SpreadChart, TimeChart

CHARTS: dict[str, Callable[[Driver], TimeChart | OddsChart]] = {
    "heights": HeightChart,
    "spread": SpreadChart,
    "hills": HoldingsChart,
    "odds": OddsChart,
}


def chart_that_matters(bench: Workbench) -> str:
    playback, timeline = bench.playback, bench.timeline
    if bench.algorithm.baseline or bench.racing:
        return "heights"
    if playback and timeline and playback.by_hand and timeline.event and not playback.ended:
        return "odds"
    return "hills" if bench.stage.contest and bench.knows_hills else "heights"


class Spotlight(Page):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self.setObjectName("spotlight")
        self.column.setContentsMargins(0, 0, 0, 0)
        self._charts: dict[str, TimeChart | OddsChart] = {}

    def show_chart(self, name: str) -> None:
        """Each is built when it is first wanted."""
        if name not in self._charts:
            self._charts[name] = chart = CHARTS[name](self.driver)
            chart.setObjectName(f"spotlight_{name}")
            self.column.addWidget(chart)
        if self.parts != [self._charts[name].refresh]:
            for each, chart in self._charts.items():
                chart.setVisible(each == name)
            self.parts = [self._charts[name].refresh]
            self._charts[name].refresh()
