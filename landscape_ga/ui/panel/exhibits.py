"""The charts and views that can stand alone: in a lesson, when presenting, or as an export."""

from collections.abc import Callable

from landscape_ga.ui.driver import Driver
from landscape_ga.ui.genes.columns_chart import ColumnsChart
from landscape_ga.ui.genes.matrix import GeneMatrix
from landscape_ga.ui.genes.schema_view import SchemaView
from landscape_ga.ui.genes.strings_view import StringsView
from landscape_ga.ui.panel.holdings_chart import HoldingsChart
from landscape_ga.ui.panel.odds_chart import OddsChart
from landscape_ga.ui.panel.time_charts import (
    HeightChart,
    SpreadChart,
    TimeChart,
    VarianceChart,
)

Exhibit = TimeChart | OddsChart | ColumnsChart | GeneMatrix | SchemaView | StringsView
CHARTS: dict[str, Callable[[Driver], Exhibit]] = {
    "heights": HeightChart,
    "spread": SpreadChart,
    "variance": VarianceChart,
    "hills": HoldingsChart,
    "odds": OddsChart,
    "strings": StringsView,
    "genes": GeneMatrix,
    "columns": ColumnsChart,
    "schema": SchemaView,
}
