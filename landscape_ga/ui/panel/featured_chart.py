"""The one chart beside a lesson, or beside the map while presenting."""

from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.window.controller import Controller
lazy from landscape_ga.ui.charts.catalogue import CHARTS, ChartWidget


class FeaturedChart(Page):
    """A page that shows one chart at a time, by name."""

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
