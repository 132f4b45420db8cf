"""Small parts that all of the window uses: colours, marks, labels, inputs and layouts."""

from landscape_ga.ui.widgets.inputs import Chooser, CommandButton, Field, button, control, named, on
from landscape_ga.ui.widgets.layouts import add_parts, hbox, vbox
from landscape_ga.ui.widgets.text import label, set_font_size
from landscape_ga.ui.widgets.theme import restyle

__all__ = [
    "Chooser",
    "CommandButton",
    "Field",
    "add_parts",
    "button",
    "control",
    "hbox",
    "label",
    "named",
    "on",
    "restyle",
    "set_font_size",
    "vbox",
]
