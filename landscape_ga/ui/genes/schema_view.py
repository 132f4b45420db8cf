"""A schema: type it or click its bits, and see how its members fare."""

from math import isnan

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from landscape_ga.core import InputError, fill, tr
from landscape_ga.core.events import BitRow, BitStyle
from landscape_ga.state import SchemaFigures, schema_figures
from landscape_ga.theory.schemata import checked_schema
from landscape_ga.ui.genes.bit_rows import BitRows
from landscape_ga.ui.widgets import Field, label, vbox
from landscape_ga.ui.window.controller import Controller

NEXT_SIGN = {"*": "1", "1": "0", "0": "*"}


class SchemaView(QWidget):
    """The schema's bits, its text field, and its figures."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._experiment, self._view = controller.state.experiment, controller.state.view
        self._layers = controller.state.layers
        tip = tr("Type 0, 1 and *, and press Enter")
        self._field = Field("schema", tr("Schema"), tip)
        self._signs = BitRows("schema_bits", 1)
        self._field.setPlaceholderText(tr("such as 1*0"))
        self._signs.setCursor(Qt.CursorShape.PointingHandCursor)
        self._story = label(name="schema_figures", wrap=True, top=True)
        title = label(tr("Schema: click its bits, or type it"))
        vbox(title, self._signs, self._field, self._story, 1, on=self, spacing=4)
        self._signs.clicked.connect(self._turn)
        self._field.returnPressed.connect(lambda: controller.do(self._take))

    def refresh(self) -> None:
        bits, signs = self._experiment.bits(), self._whole()
        marks = [BitStyle.PLAIN if sign == "*" else BitStyle.MARKED for sign in signs]
        self._signs.show_rows([BitRow("", signs, marks)] if bits else [])
        schema, timeline = self._view.schema, self._experiment.timeline
        self._field.show_value(schema)
        story = schema_figures(schema, bits, timeline) if schema and bits and timeline else None
        self._story.setText("\n".join(self._sentences(story)) if story else "")

    def _whole(self) -> str:
        """The schema, filled up with stars to the length of a string."""
        bits = self._experiment.bits()
        return self._view.schema.ljust(bits.length, "*")[: bits.length] if bits else ""

    def _set(self, text: str) -> None:
        self._view.schema = checked_schema(text, len(self._whole()))

    def _turn(self, place: int) -> None:
        signs = self._whole()
        self._controller.do(self._set, signs[:place] + NEXT_SIGN[signs[place]] + signs[place + 1 :])

    def _take(self) -> None:
        try:
            self._set(self._field.text())
        except InputError:
            rule = tr("A schema has up to {length} signs, each 0, 1 or *.")
            raise self._field.refusal(fill(rule, length=len(self._whole()))) from None
        self._field.show_value(self._view.schema)
        self._field.reset()
        self.window().setFocus()

    def _sentences(self, story: SchemaFigures) -> list[str]:
        lines = []
        if not self._layers.foggy:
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
            lines.append(tr("After crossover, {count} fitted.", count=story.after_crossover))
        return lines
