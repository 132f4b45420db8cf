"""Small parts that all of the window uses: colours, marks, labels, inputs and layouts."""

from landscape_ga.ui.widgets.caption_label import (
    CaptionLabel,
    fitting_size,
    height_of,
    set_type_size,
)
from landscape_ga.ui.widgets.inputs import (
    Chooser,
    CommandButton,
    Field,
    button,
    control,
    named,
    on,
    progress_bar,
)
from landscape_ga.ui.widgets.layouts import add_parts, hbox, scrolling, vbox
from landscape_ga.ui.widgets.text import (
    announce,
    key_sequences,
    label,
    round_step,
    set_font_size,
    with_key,
)
from landscape_ga.ui.widgets.theme import apply_theme, restyle
from landscape_ga.ui.widgets.turns import Turns
