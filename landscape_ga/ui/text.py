"""How numbers and plain text are shown."""

from math import floor, log10

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def fill(template: str, **values: object) -> str:
    """Put values into a translated sentence, whole numbers with separators."""
    return template.format_map(
        {name: f"{value:,}" if isinstance(value, int) else value for name, value in values.items()}
    )


def percent(share: float) -> str:
    """Two significant digits, and never "100%" for less than all."""
    if share <= 0:
        return "0%"
    if 0.99 < share < 1 - 1e-12:
        return f"{floor(1000 * share) / 10}%"
    return f"{100 * share:.{max(0, 1 - floor(log10(100 * share)))}f}%"


def label(text: str = "", name: str = "", quiet: bool = False, wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup."""
    made = QLabel(text)
    made.setObjectName(name)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("quiet", quiet)
    made.setWordWrap(wrap)
    return made
