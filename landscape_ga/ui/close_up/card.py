"""The card beside the map: a beat's ladder above its table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from landscape_ga.captions.cards import card_text
from landscape_ga.core import tr
from landscape_ga.core.events import REVEALED, Beat, Role, phase
from landscape_ga.state import Mode
from landscape_ga.ui.close_up.ladder import paint_ladder
from landscape_ga.ui.close_up.table import paint_table, table_height
from landscape_ga.ui.close_up.writing import write_wrapped
from landscape_ga.ui.widgets import control, hbox, label, named, theme, vbox
from landscape_ga.ui.widgets.shapes import smooth_painter
from landscape_ga.ui.window.controller import Controller

WIDTH, LEAST_LADDER, MARGIN, GAP = 460, 300, 14, 10  # in units, which grow with the card
BARS_GROW = 0.0, 0.4


def paint_card(painter: QPainter, box: QRectF, beat: Beat, progress: float) -> None:
    lower = table_height(beat.table) + 2 * MARGIN
    unit = min(box.width() / WIDTH, box.height() / (lower + GAP + LEAST_LADDER))
    ladder = box.adjusted(0, 0, 0, -(lower + GAP) * unit)
    table = box.adjusted(0, box.height() - lower * unit, 0, 0)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.now.panel))
    for part in ladder, table:
        painter.drawRoundedRect(part, 8, 8)
        part.adjust(MARGIN * unit, 0.8 * MARGIN * unit, -MARGIN * unit, -0.8 * MARGIN * unit)
    veiled = not phase(progress, REVEALED)
    has_new_bars = beat.name in beat.cycle[:1] or Role.VICTIM in beat.news
    grown = phase(progress, BARS_GROW) if has_new_bars else 1
    paint_ladder(painter, ladder, beat.ladder, unit, beat.news if veiled else (), grown)
    paint_table(painter, table, beat.table, unit, veiled and Role.CHILD in beat.news)


class StepCard(QWidget):
    """Paints the card of the beat on show."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        named(self, "step_card", tr("The step's genes and odds"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._state = controller.state
        self._beat: Beat | None = None
        self._progress = 1.0
        controller.changed.connect(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if self._beat:
                paint_card(painter, QRectF(self.rect()), self._beat, self._progress)
            else:
                box = QRectF(self.rect()).adjusted(20, 0, -20, 0)
                write_wrapped(painter, box, self.accessibleDescription(), 20, theme.now.quiet)

    def _refresh(self) -> None:
        """While seeking, the old card stays."""
        state, playback = self._state, self._state.experiment.playback
        if state.experiment.mode is Mode.SEEKING:
            return
        self._beat, self._progress = state.close_up.card, 1
        if playback and state.view.animated and state.close_up.beat:
            self._progress = 1 if state.close_up.is_imagined else playback.progress
        text = tr("Once there are bugs, this card shows their chances and their genes.")
        if self._beat:
            text = card_text(self._beat, state.other_children.brood)
        self.setAccessibleDescription(text)
        self.update()


class CardColumn(QWidget):
    """The card, and under it the questions that it can be asked."""

    def __init__(self, controller: Controller, other_children: QAction) -> None:
        super().__init__()
        self._controller, self._state = controller, controller.state
        self._others = control(QCheckBox(other_children.text()), "other_children")
        self._others.setToolTip(other_children.toolTip())
        self._others.clicked.connect(other_children.trigger)
        self._hint = label(name="close_up_hint", quiet=True)
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignRight)
        questions = hbox(self._others, (self._hint, 1), margins=(8, 0, 8, 2))
        vbox((StepCard(controller), 1), questions, on=self, spacing=8)
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        state = self._state
        couple = (beat := state.close_up.beat) and beat.couple
        can_drag = couple and couple.moved and state.experiment.display.has_map
        self._others.setChecked(state.view.other_children)
        hint = tr("Try dragging a parent.") if can_drag and not state.layers.foggy else ""
        hint = "" if self._controller.guided else hint  # the lesson says what to do
        if state.view.other_children and not couple:
            hint = tr("This beat has none to show.")
        self._hint.setText(hint)
