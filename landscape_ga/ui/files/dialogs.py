"""Asking for a file. The dialogs do not block, and start in the folder that was used last."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from landscape_ga.ui.window.preferences import preferences

Kinds = Mapping[str, Iterable[str]]  # suffixes, by the name of their kind of file
Then = Callable[[Path], object]


def ask_to_open(parent: QWidget, title: str, kinds: Kinds, then: Then) -> None:
    dialog = _dialog(parent, title, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def stem_of(title: str) -> str:
    """For a file's name, such as two-hills."""
    return re.sub(r"\W+", "-", title).strip("-").lower()


def ask_to_save(parent: QWidget, title: str, kinds: Kinds, stem: str, then: Then) -> None:
    dialog = _dialog(parent, title, kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    suffixes = dict(zip(dialog.nameFilters(), map(min, kinds.values()), strict=True))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes[kind]))
    dialog.setDefaultSuffix(first := next(iter(suffixes.values())))
    name = stem + first
    if not Path(name).is_absolute():  # a mere suggestion should not replace earlier work
        names = chain([name], (f"{stem}-{number}{first}" for number in count(2)))
        name = next(each for each in names if not dialog.directory().exists(each))
    dialog.selectFile(name)
    dialog.open()


def _dialog(parent: QWidget, title: str, kinds: Kinds, then: Then) -> QFileDialog:
    def chosen(name: str) -> None:
        preferences().setValue("folder", str(Path(name).parent))
        then(Path(name))

    dialog = QFileDialog(parent, title, str(preferences().value("folder", "")))
    dialog.setNameFilters(
        [f"{kind} ({' '.join(f'*{each}' for each in kinds[kind])})" for kind in kinds]
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(chosen)
    return dialog
