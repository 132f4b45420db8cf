"""Rows, columns and other containers, each made in one call."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget

# A widget or a layout, perhaps with its stretch factor. A number alone is empty space.
type Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int


def vbox(*parts: Part, **options: Any) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, **options)


def hbox(*parts: Part, **options: Any) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, **options)


def _box(
    direction: QBoxLayout.Direction,
    parts: Sequence[Part],
    on: QWidget | None = None,
    margins: tuple[int, int, int, int] | None = (0, 0, 0, 0),
    spacing: int = -1,
) -> QBoxLayout:
    """`on` is the widget to be laid out. Margins of None and a spacing of -1 are Qt's own."""
    box = QBoxLayout(direction, on)
    box.setSpacing(spacing)
    if margins:
        box.setContentsMargins(*margins)
    add_parts(box, *parts)
    return box


def add_parts(box: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, QWidget):
            box.addWidget(item, stretch)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addStretch(item)


def scrolling[Area: QScrollArea](area: Area, content: QWidget | None = None) -> Area:
    """On a small screen its content scrolls, and does not push the window over the edge."""
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    if content:
        area.setWidget(content)
    return area
