"""Events: what `Run.step()` returns. Each kind says itself how it is captioned and drawn.

The kinds stand beside the algorithms that make them. One that says nothing gets a plain caption.
"""

from landscape_ga.core.events.beats import (
    PARENTS,
    REVEALED,
    UNKNOWN,
    Beat,
    Couple,
    Ladder,
    Member,
    Role,
    Row,
    Rung,
    Span,
    Table,
)
from landscape_ga.core.events.details import (
    BitRow,
    BitStyle,
    BitTable,
    Lineage,
    Odds,
    Roles,
    Standing,
)
from landscape_ga.core.events.kinds import Context, Event, Measured, Moved, Turn
from landscape_ga.core.events.painter import EARLY, MIDDLE, MOST_LABELS, Mark, Painter, phase
