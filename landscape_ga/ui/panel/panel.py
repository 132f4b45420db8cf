"""The side panel. It is closed at first, and its pages are built when it is first opened."""

from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabWidget, QVBoxLayout

from landscape_ga.ui.commands import Commands
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.panel.hills_page import HillsPage
from landscape_ga.ui.panel.progress_page import ProgressPage
from landscape_ga.ui.panel.why_page import WhyPage

PROGRESS, WHY, HILLS = range(3)


class Panel(QFrame):
    def __init__(self, driver: Driver, commands: Commands) -> None:
        super().__init__()
        self._driver, self._commands = driver, commands
        self.setObjectName("panel")
        self.setMinimumWidth(340)
        self.setMaximumWidth(560)
        self.hide()
        commands.panel.toggled.connect(self._open_or_close)

    def show_chosen_bug(self) -> None:
        self._tabs.setCurrentIndex(WHY)
        self._commands.panel.setChecked(True)

    @cached_property
    def _tabs(self) -> QTabWidget:
        tabs = QTabWidget()
        tabs.setObjectName("pages")
        tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tabs.addTab(ProgressPage(self._driver), self.tr("Progress"))
        tabs.addTab(WhyPage(self._driver), self.tr("Why"))
        tabs.addTab(HillsPage(self._driver, self._commands), self.tr("Hills"))
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 4, 8, 6)
        column.addWidget(tabs)
        return tabs

    def _open_or_close(self, wanted: bool) -> None:
        self._tabs.show()
        self.setVisible(wanted)
