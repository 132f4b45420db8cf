"""One child as strings: its parents, the cut, and the bits that flipped."""

from PySide6.QtWidgets import QWidget

from landscape_ga.core import Coded, Coding, bits_of, table_of, tr
from landscape_ga.core.events import BitRow, BitStyle, BitTable, Lineage
from landscape_ga.state import lineage_of
from landscape_ga.ui.genes.bit_rows import BitRows
from landscape_ga.ui.widgets import label, vbox
from landscape_ga.ui.window.controller import Controller


class StringsView(QWidget):
    """A `BitTable` of the latest step, or of the chosen bug."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._experiment, self._view = controller.state.experiment, controller.state.view
        self._title = label(name="strings_title", wrap=True)
        self._rows = BitRows("strings", 4)
        self._places = label(name="strings_places", quiet=True, wrap=True, top=True)
        self._places.setMinimumHeight(52)
        vbox(self._title, self._rows, self._places, 1, on=self, spacing=4)

    def refresh(self) -> None:
        table = self._table()
        self._title.setText(table.title)
        self._rows.show_rows(table.rows)
        self._places.setText(table.note)

    def _table(self) -> BitTable:
        context, chosen = self._experiment.step_on_show, self._view.chosen
        if self._view.close_up and not chosen:  # here they would be a beat ahead
            return BitTable(tr("The close-up's card has the strings."))
        context = None if self._view.close_up else context
        if table := context and context.event.bit_table(chosen):
            return table
        if (lineage := lineage_of(context, chosen)) and (coding := self._experiment.bits()):
            return _of_lineage(lineage, coding)
        if chosen and isinstance(chosen.genome, Coded):
            bits = bits_of(table_of([chosen.genome.genes])[0])
            return BitTable(
                tr("Bug #{id}: the bits of x, then of y", id=chosen.id),
                [BitRow.of(tr("bug"), bits, bits, BitStyle.PLAIN)],
                tr("It was not born in this step. Go back for its parents."),
            )
        return BitTable(tr("Step to a birth, to see a child's strings."))


def _of_lineage(lineage: Lineage, coding: Coding) -> BitTable:
    *rows, mutant = lineage.rows()
    text = tr("The parents stand at {0} and {1}, their child at {2}.")
    if (lineage.child != lineage.crossed).any():
        rows.append(mutant)
        text += " " + tr("The flips take it to {3}.")
    places = text.format(*map(tuple, coding.values(lineage.stations).tolist()))
    title = tr("One child: the bits of x, then of y")
    if lineage.number:
        title = tr("Bug #{id}: the bits of x, then of y", id=lineage.number)
    return BitTable(title, rows, places + " " + tr("Click any bug for its own."))
