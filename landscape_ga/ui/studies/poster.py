"""A study's graphs as one picture, with its title and size."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from landscape_ga.core import Work, tr
from landscape_ga.core.workers import in_worker
from landscape_ga.storage.files import writing_bytes
from landscape_ga.studies.study import Findings
from landscape_ga.ui.export.encoding import png_bytes
from landscape_ga.ui.export.pictures import drawing_widget, off_screen
from landscape_ga.ui.export.strips import pixels_in
from landscape_ga.ui.studies.graphs import Graphs, columns_for
from landscape_ga.ui.widgets import label, vbox

WIDTH, ROW_HEIGHT, SCALE = 1200, 360, 1.5


def writing_poster(findings: Findings, path: Path, window: QWidget) -> Work[None]:
    """`window` lends it the theme."""
    poster, graphs, study = QWidget(), Graphs(), findings.study
    title = label(f"{tr(study.title)} ({tr(study.source)})", "study_title")
    vbox(title, label(findings.size, quiet=True), (graphs, 1), on=poster, margins=None)
    rows = -(-len(findings.report.graphs) // columns_for(findings.report.graphs))
    with off_screen(poster, window, QSize(WIDTH, 80 + rows * ROW_HEIGHT)):
        yield from graphs.showing(findings.report.graphs)
        for chart in graphs.charts:
            chart.show()
            yield None
        image = yield from drawing_widget(poster, SCALE)
    yield from writing_bytes(path, (yield from in_worker(png_bytes, pixels_in(image))))
