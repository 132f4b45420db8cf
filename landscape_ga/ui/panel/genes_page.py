"""The bits behind the bugs."""

from functools import partial

from landscape_ga.state import charts_of
from landscape_ga.ui.genes.columns_chart import ColumnsChart
from landscape_ga.ui.genes.matrix import GeneMatrix
from landscape_ga.ui.genes.schema_view import SchemaView
from landscape_ga.ui.genes.strings_view import StringsView
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.widgets import add_parts
from landscape_ga.ui.window.controller import Controller


class GenesPage(Page):
    """A child's strings, the schema, all genes, and their columns."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        strings, schema = StringsView(controller), SchemaView(controller)
        matrix, columns = GeneMatrix(controller), ColumnsChart(controller)
        add_parts(self.column, strings, schema, (matrix, 1), (columns, 1))
        self.parts = [partial(self._show, part) for part in (strings, schema, matrix)]
        self.parts.append(columns.refresh)

    def _show(self, part: StringsView | SchemaView | GeneMatrix) -> None:
        """Off a landscape, strings are too long to read here, and the canvas shows them."""
        part.setVisible("strings" in charts_of(self.experiment))
        if not part.isHidden():
            part.refresh()
