"""Choosing which picture, or which film, to export."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QPushButton, QWidget

from landscape_ga.core import InputError, fill, tr
from landscape_ga.engine import NEVER, evaluations_at, moment_of
from landscape_ga.settings import EVALUATIONS, Setting
from landscape_ga.state import Playback
from landscape_ga.storage.exports import FRAMES, SCALES, USUAL_FRAMES, Export
from landscape_ga.ui.widgets import Chooser, Field, button, hbox, label, restyle


class ExportDialog(QDialog):
    """A form with Save and Cancel."""

    chosen = Signal(object)  # an Export

    def __init__(self, name: str, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.form = QFormLayout(self)
        self.form.setContentsMargins(16, 16, 16, 12)
        self.form.setSpacing(10)

    def add_rows(self, *editors: QWidget) -> None:
        for editor in editors:
            self.form.addRow(label(editor.accessibleName()), editor)

    def add_buttons(self, save: Callable[[], None], *others: QPushButton) -> None:
        default = button("export_save", tr("Save…"), save)
        default.setDefault(True)
        restyle(default, "next", True)
        cancel = button("export_cancel", tr("Cancel"), self.reject)
        self.form.addRow(hbox(1, *others, default, cancel))

    def choose(self, export: Export) -> None:
        self.accept()
        self.chosen.emit(export)


class PictureDialog(ExportDialog):
    """Asks for a picture's subject and size, with a preview."""

    copied = Signal(str, float)

    def __init__(
        self, subjects: Mapping[str, str], draw: Callable[[str], QImage], parent: QWidget
    ) -> None:
        super().__init__("export_picture", tr("Export picture"), parent)
        self._draw = draw
        self._what = Chooser("export_what", tr("Picture of"), subjects)
        self._scale = Chooser("export_scale", tr("Size"), {})
        self._preview = QLabel()
        self._preview.setFixedSize(520, 330)
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.add_rows(self._what, self._scale)
        self.form.addRow(self._preview)
        self.add_buttons(self._save, button("export_copy", tr("Copy"), self._copy))
        self._what.activated.connect(self._show)
        self._show()

    def _show(self) -> None:
        image, scale = self._draw(self._what.currentData()), self._scale.currentData() or "2"
        sizes = {}
        for times in range(int(SCALES.low), int(SCALES.high) + 1):
            width, height = times * image.width(), times * image.height()
            text = tr("{times} times: {width} × {height} pixels")
            if times == 1:
                text = tr("As on screen: {width} × {height} pixels")
            sizes[str(times)] = fill(text, times=times, width=width, height=height)
        self._scale.offer(sizes)
        self._scale.show_value(scale)
        ratio, smooth = self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
        small = image.scaled(
            self._preview.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth
        )
        small.setDevicePixelRatio(ratio)
        self._preview.setPixmap(QPixmap.fromImage(small))

    def _save(self) -> None:
        self.choose(Export(self._what.currentData(), ".png", float(self._scale.currentData())))

    def _copy(self) -> None:
        self.accept()
        self.copied.emit(self._what.currentData(), float(self._scale.currentData()))


class FilmDialog(ExportDialog):
    """Asks for the part of the run that a GIF is to show."""

    def __init__(self, playback: Playback, parent: QWidget) -> None:
        super().__init__("export_film", tr("Export GIF"), parent)
        start, now = evaluations_at(playback.start), evaluations_at(playback.cursor)
        subjects = {"map": tr("a stretch of the run")}
        if playback.cursor > playback.start or playback.lead:
            subjects["step"] = tr("the step on show, beat by beat")
        self._what = Chooser("export_what", tr("Film of"), subjects)
        self._first = Field("export_from", tr("From evaluation"), "", start)
        tip = tr("Leave it empty to film to the end of the run")
        self._last = Field("export_to", tr("To evaluation"), tip, now if now > start else "")
        self._last.setPlaceholderText(tr("the end"))
        self._frames = Field("export_frames", tr("Frames"), "", USUAL_FRAMES)
        self._fault = label(name="export_fault", wrap=True)
        restyle(self._fault, "complaint", True)
        self.add_rows(self._what, self._first, self._last, self._frames)
        self.form.addRow(self._fault)
        self.add_buttons(self._save)
        self.setMinimumWidth(400)
        self._what.activated.connect(self._enable)

    def _enable(self) -> None:
        for field in self._first, self._last, self._frames:
            field.setEnabled(self._what.currentData() == "map")

    def _save(self) -> None:
        try:
            stretch = self._what.currentData() == "map"
            self.choose(self._stretch() if stretch else Export("step", ".gif"))
        except InputError as error:
            self._fault.setText(str(error))

    def _stretch(self) -> Export:
        first = moment_of(self._first.read(Setting(EVALUATIONS)))
        last = NEVER
        if self._last.text().strip():
            last = moment_of(self._last.read(Setting(EVALUATIONS)))
        if last <= first:
            raise self._last.refusal(tr("The film must end after it begins."))
        frames = self._frames.read(Setting(FRAMES))
        return Export("map", ".gif", moments=(first, last), frames=frames)
