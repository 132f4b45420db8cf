"""Tables for a notebook."""

from collections.abc import Iterable, Sequence
from html import escape


def html_table(rows: Iterable[Sequence[object]]) -> str:
    """The first row has the headings."""
    lines = (
        "".join(f'<{tag} style="text-align: left">{escape(str(cell))}</{tag}>' for cell in row)
        for number, row in enumerate(rows)
        for tag in ["td" if number else "th"]
    )
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
