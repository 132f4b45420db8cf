"""One child as strings: its parents, the cut, and the bits that flipped."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from landscape_ga.core import Array, Coded, fill, tr
from landscape_ga.core.bugs import bits_of, genes_in, table_of
from landscape_ga.core.turns import Adjusted, Merged
from landscape_ga.state.genetics import Lineage, lineage_of
from landscape_ga.ui.genes.bit_rows import BitRows, Mark, Row
from landscape_ga.ui.widgets.text import label
from landscape_ga.ui.window.controller import Controller


def _row(title: str, bits: Array, where: Array, mark: Mark, other: Mark = Mark.PLAIN) -> Row:
    return Row(title, str(genes_in(bits)), [mark if each else other for each in where])


class StringsView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._bench = controller.bench
        self._title = label(name="strings_title", wrap=True)
        self._rows, self._places = (
            BitRows("strings", 4),
            label(name="strings_places", quiet=True, wrap=True),
        )
        self._places.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._places.setMinimumHeight(52)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        for part in self._title, self._rows, self._places:
            column.addWidget(part)
        column.addStretch(1)

    def refresh(self) -> None:
        bench, timeline = self._bench, self._bench.timeline
        event = (
            timeline.event if timeline and bench.playback and bench.playback.shows_steps else None
        )
        chosen = bench.chosen
        if isinstance(event, Merged) and (not chosen or chosen in (event.came or ())):
            self._show_merge(event)
        elif lineage := lineage_of(event, bench.chosen):
            self._show_lineage(lineage)
        elif chosen and isinstance(chosen.genome, Coded):
            bits = bits_of(table_of([chosen.genome.genes])[0])
            self._title.setText(fill(tr("Bug #{id}: the bits of x, then of y"), id=chosen.id))
            self._rows.show_rows([_row(tr("bug"), bits, bits, Mark.PLAIN)])
            self._places.setText(tr("It was not born in this step. Go back for its parents."))
        else:
            self._title.setText(tr("Step to a birth, to see a child's strings."))
            self._rows.show_rows([])
            self._places.setText("")

    def _show_lineage(self, lineage: Lineage) -> None:
        mother, father, mask, crossed, child, number = lineage
        rows = [
            _row(tr("parent"), mother, mask, Mark.FAINT),
            _row(tr("parent"), father, mask, Mark.SECOND, Mark.FAINT),
            _row(tr("child"), crossed, mask, Mark.SECOND),
        ]
        text = tr("The parents stand at {0} and {1}, their child at {2}.")
        if (child != crossed).any():
            adjusted = isinstance(self._bench.timeline and self._bench.timeline.event, Adjusted)
            name = tr("adjusted") if adjusted else tr("mutant")
            rows.append(_row(name, child, child != crossed, Mark.FLIPPED))
            text += " " + tr("The flips take it to {3}.")
        title = (
            tr("Bug #{id}: the bits of x, then of y")
            if number
            else tr("One child: the bits of x, then of y")
        )
        self._title.setText(fill(title, id=number))
        self._rows.show_rows(rows)
        bits = self._bench.bits(self._bench.side)
        places = text.format(*map(tuple, bits.values(lineage.stations).tolist())) if bits else ""
        self._places.setText(places + " " + tr("Click any bug for its own."))

    def _show_merge(self, turn: Merged) -> None:
        """The one of the two that the limit held back more."""
        child, old, merged = max(turn.merges, key=lambda each: (each[0] != each[2]).sum())
        self._title.setText(tr("The masked replacement"))
        self._rows.show_rows(
            [
                _row(tr("child"), child, child != merged, Mark.BLOCKED),
                _row(tr("lowest"), old, old != merged, Mark.FAINT),
                _row(tr("merged"), merged, old != merged, Mark.SECOND),
            ]
        )
        self._places.setText(tr("A struck bit would have taken its column past the limit."))
