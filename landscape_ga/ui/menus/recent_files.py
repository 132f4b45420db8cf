"""The files that were opened or saved last."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from landscape_ga.captions.phrases import shortened
from landscape_ga.core import printable, tr
from landscape_ga.ui.window.preferences import preferences

MOST = 8


class RecentFiles(QMenu):
    """The Open recent menu."""

    def __init__(self, open_file: Callable[[Path], None], parent: QWidget) -> None:
        super().__init__(tr("Open recent"), parent)
        self.setObjectName("recent")
        self.aboutToShow.connect(self._fill)
        self.triggered.connect(lambda action: open_file(Path(action.data())))

    def note(self, path: Path) -> None:
        names = dict.fromkeys([str(path.resolve()), *_names()])
        preferences().setValue("recent", list(names)[:MOST])

    def _fill(self) -> None:
        self.clear()
        for name in _names():
            text = f"{shortened(Path(name).name, 50)}  ({shortened(str(Path(name).parent), 40)})"
            self.addAction(printable(text).replace("&", "&&")).setData(name)
        if self.isEmpty():
            self.addAction(tr("No files yet")).setEnabled(False)


def _names() -> list[str]:
    names = preferences().value("recent", [], list)
    return list(map(str, names)) if isinstance(names, list) else []
