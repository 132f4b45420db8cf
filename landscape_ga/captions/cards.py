"""A beat's card in words, for those who cannot see it."""

from landscape_ga.core import tr
from landscape_ga.core.events import Beat, BitStyle, Row, Rung, Table
from landscape_ga.state import Brood


def card_text(beat: Beat, brood: Brood | None) -> str:
    ladder, table = beat.ladder, beat.table
    rungs = "; ".join(_rung_text(ladder.quantity, rung) for rung in ladder.rungs)
    parts = [f"{beat.number} {beat.name}" if beat.name else ""]
    parts += [*(_row_text(table, row) for row in table.rows), table.note.removesuffix(".")]
    parts += [f"{ladder.title}: {rungs}", brood.sentence if brood else ""]
    return ". ".join(filter(None, parts)) + "."


def _row_text(table: Table, row: Row) -> str:
    cells = [f"{name} {cell}" for name, cell in zip(table.headings, row.cells, strict=False)]
    if row.bits and not row.bits.signs.strip():  # a mask
        cells.append("".join("2" if each is BitStyle.SECOND else "1" for each in row.bits.styles))
    elif row.bits:
        cells.insert(0, row.bits.signs)
    return f"{row.name}: {', '.join(cells)}"


def _rung_text(quantity: str, rung: Rung) -> str:
    parts = [f"{quantity} {rung.value}", rung.figure, *(tr(role.value) for role in rung.roles)]
    return ", ".join(filter(None, parts))
