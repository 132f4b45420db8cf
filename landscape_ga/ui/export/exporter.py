"""The File menu's exports: ask what and where, then hand the work over."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSizeF
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from landscape_ga.core import InputError, Work, complete, fill, tr
from landscape_ga.state import CHART_KINDS, charts_of
from landscape_ga.storage.exports import Export
from landscape_ga.ui.export.dialogs import FilmDialog, PictureDialog
from landscape_ga.ui.export.exporting import drawing, exporting
from landscape_ga.ui.files.dialogs import ask_to_save
from landscape_ga.ui.files.documents import suggested_name
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.trials.charts import TrialChart
from landscape_ga.ui.window.central_widget import CentralWidget
from landscape_ga.ui.window.controller import Controller


class Exporter(QObject):
    """Opens the export dialogs, and queues the work."""

    def __init__(self, controller: Controller, tasks: TaskDialog, central: CentralWidget) -> None:
        super().__init__(central)
        self._controller, self._tasks, self._central = controller, tasks, central
        self._experiment, self._editor = controller.state.experiment, controller.state.editor
        self._window = central.window()

    def picture(self) -> None:
        self._controller.do(self._experiment.halt)
        subjects = {"map": tr(self._experiment.display.picture_name), "view": tr("the whole view")}
        if self._controller.state.close_up.beat:
            subjects = {"step": tr("this beat, with its card")} | subjects
        if self._experiment.playback:
            subjects |= {name: tr(CHART_KINDS[name].title) for name in charts_of(self._experiment)}
        for chart in filter(QWidget.isVisible, self._central.findChildren(TrialChart)):
            subjects[chart.objectName()] = chart.title.text()
        dialog = PictureDialog(
            subjects, lambda what: complete(self._drawing(what, 1)), self._window
        )
        dialog.chosen.connect(self.save)
        dialog.copied.connect(self.copy)
        dialog.open()

    def film(self) -> None:
        self._controller.do(self._experiment.halt)
        if self._experiment.playback:
            dialog = FilmDialog(self._experiment.playback, self._window)
            dialog.chosen.connect(self.save)
            dialog.open()

    def copy(self, what: str = "map", scale: float = 2) -> None:
        def drawn(image: QImage) -> None:
            image.setDevicePixelRatio(1)
            QGuiApplication.clipboard().setImage(image)
            self._controller.tell(tr("The picture is on the clipboard."))

        self._tasks.start(tr("Copying the picture…"), self._drawing(what, scale), drawn)

    def save(self, export: Export) -> None:
        self._controller.do(self._experiment.halt)
        kinds = {suffix[1:].upper(): [suffix] for suffix in export.suffixes}
        name = f"{suggested_name(self._experiment)}-{export.what}".removesuffix("-map")
        ask_to_save(self._window, tr("Export"), kinds, name, partial(self._write, export))

    def _write(self, export: Export, path: Path) -> None:
        landscape = self._experiment.display.map

        def written(news: str) -> None:
            if export.what == "terrain":
                self._editor.note_saved(landscape)
            self._controller.tell(news)

        if path.suffix.lower() not in export.suffixes:
            text = tr("nothing was saved: the name must end in {suffixes}")
            self._tasks.failed.emit(InputError(fill(text, suffixes=", ".join(export.suffixes))))
            return
        export = replace(export, suffix=path.suffix.lower())
        work = exporting(export, path, self._controller, self._central, self._room())
        self._tasks.save(path, work, written)

    def _drawing(self, what: str, scale: float) -> Work[QImage]:
        return drawing(what, scale, self._controller, self._central, self._room())

    def _room(self) -> QSizeF:
        return self._central.map_area.panes[0].canvas.view.frame.size()
