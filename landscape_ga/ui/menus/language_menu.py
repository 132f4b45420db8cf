"""The choice of language."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from landscape_ga.core import language, tr
from landscape_ga.core.assets import languages
from landscape_ga.ui.window.languages import SYSTEM, chosen, own_name


class LanguageMenu(QMenu):
    """An entry for each translation."""

    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Language"), parent)
        group = QActionGroup(self)
        names = {code: own_name(code) for code in languages()}
        for code, name in {SYSTEM: tr("As the system"), **names}.items():
            action = group.addAction(self.addAction(name))
            action.setCheckable(True)
            action.setChecked(code == (SYSTEM if chosen() == SYSTEM else language.current.code))
            action.setData(code)
        group.triggered.connect(lambda action: self.picked.emit(action.data()))
