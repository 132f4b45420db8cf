"""Labels, tips and announcements, and the numbers of a scale."""

from itertools import count
from math import floor, log10

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFontMetricsF,
    QKeySequence,
    QPainter,
)
from PySide6.QtWidgets import QLabel, QWidget

from landscape_ga.core import tr

RUSSIAN = str.maketrans("QWERTYUIOPASDFGHJKLZXCVBNM.", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЮ")


def key_sequences(keys: str) -> list[QKeySequence]:
    """Each of some keys such as "S Ctrl+Z", and then the same keys of a Russian keyboard."""
    names = keys.split()
    russian = (name[:-1] + name[-1].translate(RUSSIAN) for name in names if name[-2:-1] in "+")
    return list(map(QKeySequence, dict.fromkeys([*names, *russian])))


def with_key(tip: str, key: QKeySequence) -> str:
    name = key.toString(QKeySequence.SequenceFormat.NativeText)
    return tr("{tip} (key: {key})", tip=tip, key=name)


def round_step(least: float) -> float:
    """The first of ... 0.5, 1, 2, 5, 10 ... that is large enough to space a scale's numbers."""
    steps = (digit * 10.0**power for power in count(floor(log10(least))) for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say it, wherever the focus is."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def label(
    text: str = "", name: str = "", quiet: bool = False, wrap: bool = False, top: bool = False
) -> QLabel:
    """A label that never reads its text as markup."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setObjectName(name)
    made.setProperty("quiet", quiet)
    if top:
        made.setAlignment(Qt.AlignmentFlag.AlignTop)
    return made


def set_font_size(painter: QPainter, pixels: float, bold: bool = False) -> QFontMetricsF:
    font = painter.font()
    font.setPixelSize(max(round(pixels), 1))
    font.setBold(bold)
    painter.setFont(font)
    return QFontMetricsF(font)
