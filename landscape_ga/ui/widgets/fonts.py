"""Fonts for where the system names none."""

import sys

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

PLAIN = "Segoe UI", "Tahoma", "Helvetica Neue", "Arial", "DejaVu Sans"
FIXED = "Consolas", "Menlo", "DejaVu Sans Mono", "Courier New"


def choose_offscreen_font() -> None:
    """Without a screen, and without Linux's fontconfig, Qt takes the first in the alphabet."""
    if sys.platform != "linux" and QGuiApplication.platformName() == "offscreen":
        for family in filter(QFontDatabase.hasFamily, PLAIN):
            QGuiApplication.setFont(QFont(family))
            return


def fixed_font() -> QFont:
    family = next(filter(QFontDatabase.hasFamily, FIXED), None)
    return QFont(family) if family else QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
