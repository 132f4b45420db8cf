"""The window's colours and its size of type. The map keeps its own colours."""

import re
from dataclasses import asdict, dataclass, replace
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from landscape_ga.core.assets import ASSETS


@dataclass(frozen=True)
class Theme:
    window: str = "#1c1d23"
    panel: str = "#24262e"
    well: str = "#121317"
    button: str = "#32353f"
    idle: str = "#292b33"
    hover: str = "#414552"
    text: str = "#eceef2"
    quiet: str = "#aab0bc"
    disabled: str = "#676c78"
    action: str = "#ffb020"  # the button to press next
    accent: str = "#ffb020"
    warning: str = "#ff8f80"
    left: str = "#5cc2ff"  # the sides of a race; blue and orange differ for the colour-blind too
    right: str = "#ff9f45"
    palest_ink: float = 1.0  # the lightness up to which a line shows on the background
    zoom: float = 1.0  # above 1 when presenting

    def ink(self, colour: str) -> str:
        """A colour from the map, as a line or a small mark on this background."""
        exact = QColor(colour)
        hue, saturation, lightness = exact.hslHueF(), exact.hslSaturationF(), exact.lightnessF()
        if lightness <= self.palest_ink:
            return colour
        return QColor.fromHslF(hue, saturation, self.palest_ink).name()

    def size(self, pixels: float) -> int:
        return round(pixels * self.zoom)


DARK = Theme()
LIGHT = Theme(
    window="#f3f4f6",
    panel="#e7e9ee",
    well="#ffffff",
    button="#d5d9e0",
    idle="#e9ebef",
    hover="#b7bdc9",
    text="#15171c",
    quiet="#474d59",
    disabled="#8d939f",
    accent="#9a5400",
    warning="#b3261e",
    left="#0b5cad",
    right="#b04a00",
    palest_ink=0.3,
)
now = DARK


def apply_theme(window: QWidget, light: bool = False, zoom: float = 1.0) -> None:
    """Widgets that paint for themselves learn of it through Qt's StyleChange event."""
    global now
    now = replace(LIGHT if light else DARK, zoom=zoom)
    if QApplication.style().name() != "fusion":  # setting it again would redo every widget
        QApplication.setStyle("Fusion")
    window.setStyleSheet("")  # or Qt would go through all widgets twice
    role = QPalette.ColorRole
    palette = QPalette(QColor(now.button), QColor(now.window))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(each, QColor(now.text))
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(now.disabled))
    palette.setColor(role.Base, QColor(now.well))
    palette.setColor(role.HighlightedText, QColor(DARK.well))
    palette.setColor(role.Highlight, QColor(now.action))
    palette.setColor(role.Accent, QColor(now.action))
    palette.setColor(role.PlaceholderText, QColor(now.quiet))
    QApplication.setPalette(palette)
    style = Template((ASSETS / "style.qss").read_text("utf-8")).substitute(asdict(now))
    window.setStyleSheet(
        re.sub(r"(?<=font-size: )\d+", lambda size: str(now.size(int(size[0]))), style)
    )


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()
