"""The main window. It only puts the parts together."""

from importlib.resources import files

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from landscape_ga.runs.workbench import Workbench
from landscape_ga.ui.canvas.canvas import Canvas
from landscape_ga.ui.caption_label import CaptionLabel
from landscape_ga.ui.commands import Commands
from landscape_ga.ui.controls import Controls
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.fields import Fields
from landscape_ga.ui.help import Help
from landscape_ga.ui.menus import Menus
from landscape_ga.ui.mishaps import Mishaps
from landscape_ga.ui.panel.panel import Panel
from landscape_ga.ui.status import Status
from landscape_ga.ui.theme import apply_theme
from landscape_ga.ui.timeline_bar import TimelineBar

USUAL_SIZE = QSize(1360, 860)


class Window(QMainWindow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.setWindowTitle("landscape-ga")
        self.setWindowIcon(QIcon(str(files("landscape_ga.assets") / "icon.svg")))
        apply_theme(self)

        self.driver = driver = Driver(bench, self)
        self.mishaps = Mishaps(driver, self)
        commands = Commands(driver, self)
        fields = Fields(driver, self)
        controls = Controls(driver, commands, fields.size)
        canvas = Canvas(driver)
        panel = Panel(driver, commands)
        status = Status(driver)

        commands.population.triggered.connect(fields.scatter)
        commands.whole_map.triggered.connect(canvas.show_whole_map)
        commands.help.triggered.connect(Help(self).show)
        commands.quit.triggered.connect(self.close)
        canvas.pointed_at.connect(status.point_at)
        canvas.bug_chosen.connect(panel.show_chosen_bug)

        stage = QVBoxLayout()
        stage.setSpacing(6)
        stage.addWidget(canvas, 1)
        under_map = QVBoxLayout()
        under_map.setSpacing(0)
        under_map.addWidget(CaptionLabel(driver))
        under_map.addWidget(TimelineBar(driver))
        canvas.inset.connect(lambda margin: under_map.setContentsMargins(margin, 0, margin, 0))
        stage.addLayout(under_map)
        middle = QHBoxLayout()
        middle.setSpacing(12)
        middle.addLayout(stage, 5)
        middle.addWidget(panel, 2)
        body = QVBoxLayout()
        body.setContentsMargins(12, 6, 12, 6)
        body.setSpacing(8)
        body.addWidget(controls)
        body.addLayout(middle, 1)
        centre = QWidget()
        self.setCentralWidget(centre)
        whole = QVBoxLayout(centre)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(body, 1)
        whole.addWidget(status)
        self.setMenuBar(Menus(commands, fields.seeds_corner()))

        # A click anywhere leaves the text fields, so that the keys work again.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        controls.steady_widths()
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.94))
        driver.changed.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.driver.do(self.driver.bench.halt)
        super().closeEvent(event)
