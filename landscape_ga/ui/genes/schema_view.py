"""A schema: type it or click its bits, and see how its members fare."""

from math import isnan

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from landscape_ga.core import InputError, fill, tr
from landscape_ga.state.genetics import SchemaFigures, schema_figures
from landscape_ga.ui.genes.bit_rows import BitRows, Mark, Row
from landscape_ga.ui.widgets.inputs import Field
from landscape_ga.ui.widgets.text import label
from landscape_ga.ui.window.controller import Controller

NEXT_SIGN = {"*": "1", "1": "0", "0": "*"}


class SchemaView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._bench = controller, controller.bench
        tip = tr("Type 0, 1 and *, and press Enter")
        self._field, self._signs = (
            Field("schema", tr("Schema"), tip),
            BitRows("schema_bits", 1),
        )
        self._field.setPlaceholderText(tr("such as 1*0"))
        self._signs.setCursor(Qt.CursorShape.PointingHandCursor)
        self._story = label(name="schema_figures", wrap=True)
        self._story.setAlignment(Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(label(tr("Schema: click its bits, or type it")))
        for part in self._signs, self._field, self._story:
            column.addWidget(part)
        column.addStretch(1)
        self._signs.clicked.connect(self._turn)
        self._field.returnPressed.connect(lambda: controller.do(self._take))

    def refresh(self) -> None:
        bench = self._bench
        bits, signs = bench.bits(bench.side), self._whole()
        marks = [Mark.PLAIN if sign == "*" else Mark.SECOND for sign in signs]
        self._signs.show_rows([Row("", signs, marks)] if bits else [])
        self._field.show_value(bench.schema)
        story = (
            bench.schema
            and bits
            and bench.timeline
            and schema_figures(bench.schema, bits, bench.timeline)
        )
        self._story.setText("\n".join(self._sentences(story)) if story else "")

    def _whole(self) -> str:
        bits = self._bench.bits(self._bench.side)
        return self._bench.schema.ljust(bits.length, "*")[: bits.length] if bits else ""

    def _turn(self, place: int) -> None:
        signs = self._whole()
        self._controller.do(
            self._bench.set_schema, signs[:place] + NEXT_SIGN[signs[place]] + signs[place + 1 :]
        )

    def _take(self) -> None:
        try:
            self._bench.set_schema(self._field.text())
        except InputError:
            rule = tr("A schema has up to {length} signs, each 0, 1 or *.")
            raise self._field.refusal(fill(rule, length=len(self._whole()))) from None
        self._field.show_value(self._bench.schema)
        self._field.reset()
        self.window().setFocus()

    def _sentences(self, story: SchemaFigures) -> list[str]:
        lines = []
        if not self._bench.foggy:
            text = tr("True mean {true:.1f}; of all strings {all:.1f}.")
            lines.append(fill(text, true=story.true_mean, all=story.map_mean))
        text = tr("{count} of {size} bugs fit it.")
        if not isnan(story.now.mean):
            text += " " + tr("Their mean is {mean:.1f}.")
        lines.append(fill(text, count=story.now.members, size=story.size, mean=story.now.mean))
        if chosen := story.selection:
            text = tr("Selection: {count} could expect {expected:.1f} copies, and got {got}.")
            lines.append(
                fill(text, count=chosen.members, expected=chosen.expected, got=chosen.observed)
            )
        if story.after_crossover is not None:
            lines.append(fill(tr("After crossover, {count} fitted."), count=story.after_crossover))
        return lines
