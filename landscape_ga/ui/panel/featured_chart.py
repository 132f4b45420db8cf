"""The one chart that matters, for a lesson or for presenting."""

from landscape_ga.core.turns import Adjusted, Crossed, Mated, Mutated, Replaced, Selected
from landscape_ga.state.app_state import AppState
from landscape_ga.state.genetics import parts_of
from landscape_ga.ui.charts.catalogue import CHARTS, ChartWidget
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.window.controller import Controller

FOR_STEPS = {
    Selected: "odds",
    Adjusted: "genes",
    Mutated: "strings",
    Crossed: "strings",
    Mated: "strings",
    Replaced: "columns",
}


def chart_that_matters(bench: AppState) -> str:
    return chart if (chart := _most_telling(bench)) in bench.charts else "heights"


def _most_telling(bench: AppState) -> str:
    playback, timeline = bench.playback, bench.timeline
    if bench.algorithm.baseline or bench.racing:
        return "heights"
    if playback and timeline and playback.by_hand and timeline.event and not playback.ended:
        if parts := parts_of(timeline.event):
            return next(
                (FOR_STEPS[kind] for kind in FOR_STEPS if isinstance(parts[0], kind)), "heights"
            )
        return "strings" if bench.bits(bench.side) and timeline.run.mid_cycle else "odds"
    return "hills" if bench.stage.contest and bench.knows_hills else "heights"


class FeaturedChart(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.setObjectName("spotlight")
        self.column.setContentsMargins(0, 0, 0, 0)
        self._charts: dict[str, ChartWidget] = {}

    def show_chart(self, name: str) -> None:
        """Each is built when it is first wanted."""
        if name not in self._charts:
            self._charts[name] = chart = CHARTS[name](self.controller)
            chart.setObjectName(f"spotlight_{name}")
            self.column.addWidget(chart)
        if self.parts != [self._charts[name].refresh]:
            for each, chart in self._charts.items():
                chart.setVisible(each == name)
            self.parts = [self._charts[name].refresh]
            self._charts[name].refresh()
