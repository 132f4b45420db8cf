"""The charts and views that can stand alone: in a lesson, when presenting, or as an export."""

from collections.abc import Callable

from landscape_ga.ui.charts.camps_chart import CampsChart
from landscape_ga.ui.charts.hills_chart import HillsChart
from landscape_ga.ui.charts.odds_chart import OddsChart
from landscape_ga.ui.charts.time_charts import HeightChart, SpreadChart, TimeChart, VarianceChart
from landscape_ga.ui.genes.columns_chart import ColumnsChart
from landscape_ga.ui.genes.matrix import GeneMatrix
from landscape_ga.ui.genes.schema_view import SchemaView
from landscape_ga.ui.genes.strings_view import StringsView
from landscape_ga.ui.window.controller import Controller

ChartWidget = TimeChart | OddsChart | ColumnsChart | GeneMatrix | SchemaView | StringsView
CHARTS: dict[str, Callable[[Controller], ChartWidget]] = {
    "heights": HeightChart,
    "spread": SpreadChart,
    "variance": VarianceChart,
    "hills": HillsChart,
    "camps": CampsChart,
    "odds": OddsChart,
    "strings": StringsView,
    "genes": GeneMatrix,
    "columns": ColumnsChart,
    "schema": SchemaView,
}
