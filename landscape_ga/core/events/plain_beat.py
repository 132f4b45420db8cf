"""The one beat of a step that brings none of its own. It shows only what the step has recorded."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from landscape_ga.core.bugs import Bug, fitness_of
from landscape_ga.core.events.beats import Beat, Row, Table
from landscape_ga.core.events.cards import Columns, ladder_of
from landscape_ga.core.language import tr
from landscape_ga.core.wording import Wording

if TYPE_CHECKING:
    from landscape_ga.core.events.kinds import Context

MOST_ROWS = 4


def plain_beat(context: Context) -> Beat:
    step, wording = context.parts[0], context.wording
    return Beat(
        cycle=[name_of(label) for label in step.cycle or [step.label]],
        name=name_of(step.label),
        caption=context.event.caption(context),
        ladder=ladder_of(wording, fitness_of(context.bugs)),
        table=_table(context),
    )


def resting_beat(wording: Wording, bugs: Sequence[Bug]) -> Beat:
    """Where there is no step to show: the bugs as they are."""
    table = table_of_bugs(wording, [(tr("Best alive"), bugs[-1])])
    ladder = ladder_of(wording, fitness_of(bugs))
    return Beat(ladder=ladder, table=table)


def name_of(label: str) -> str:
    """A step's name, without the "Step:" that its button has."""
    return tr(label).rpartition(": ")[2]


def table_of_bugs(wording: Wording, named: Sequence[tuple[str, Bug]]) -> Table:
    columns = Columns(wording, [bug for _, bug in named])
    return columns.table([columns.row_of(name, None, bug) for name, bug in named])


def _table(context: Context) -> Table:
    if strings := context.event.bit_table(None):
        rows = [Row(row.title, None, [], row) for row in strings.rows]
        table = Columns(context.wording, context.bugs[-1:]).table(rows)
        return table._replace(headings=[], note=f"{table.note} {strings.note}".strip())
    named = context.parts[0].cast()[: MOST_ROWS - 1]
    return table_of_bugs(context.wording, [*named, (tr("Best alive"), context.bugs[-1])])
