"""What the first picture can do without is loaded right after it, before anybody asks for it."""

from importlib import import_module

from PySide6 import QtCore, QtGui, QtWidgets

from landscape_ga.core import Task, Work

MODULES = (
    "numpy.ma",
    "pydoc",
    "pyqtgraph",
    "PIL.Image",
    "landscape_ga.ui.charts.catalogue",
    *(
        f"landscape_ga.ui.panel.{name}_page"
        for name in ("progress", "why", "hills", "rules", "genes")
    ),
    "landscape_ga.ui.trials.trials_page",
    "landscape_ga.ui.contest.column",
    "landscape_ga.ui.trials.results_view",
)


def loading() -> Work[None]:
    for module in QtCore, QtGui, QtWidgets:
        for name in dir(module):
            getattr(module, name)  # PySide makes a class only now, and pyqtgraph asks for them all
            yield None
    for name in MODULES:
        import_module(name)
        yield None


class Preloader(QtCore.QTimer):
    """Loads a slice at a time, once its window is on the screen."""

    def __init__(self, window: QtWidgets.QWidget) -> None:
        super().__init__(window)
        self._window, self._task = window, Task(loading())
        self.timeout.connect(self._load)
        self.start(1)

    def _load(self) -> None:
        if self._window.windowHandle().isExposed():
            self._task.run()
        if not self._task.running:
            self.stop()
