"""What is remembered from one launch to the next."""

import os

from PySide6.QtCore import QSettings


def preferences() -> QSettings:
    if path := os.getenv("LANDSCAPE_GA_PREFERENCES"):
        return QSettings(path, QSettings.Format.IniFormat)
    return QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "landscape-ga", "landscape-ga"
    )
