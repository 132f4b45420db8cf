"""A grid of numbers in text, as Excel, R, pandas and numpy write it."""

import re

import numpy as np

from landscape_ga.core import Array, InputError, tr
from landscape_ga.problems.terrain.cells import only_numbers, to_numbers
from landscape_ga.problems.terrain.gis import read_points
from landscape_ga.problems.terrain.grid import MOST_CELLS, Grid, check_size, too_large
from landscape_ga.problems.terrain.numbering import has_axes, is_numbering
from landscape_ga.problems.terrain.points import checked_points, is_list_of_points
from landscape_ga.problems.terrain.rows import (
    Row,
    around_numbers,
    rows_of,
    separator_of,
    stray_text,
    trimmed,
)

Header = list[str] | None


def read_table(text: str, lists_points: bool = False) -> Grid:
    """Read a grid; or a list of x, y and height, if its name, header or pattern says so."""
    separator = separator_of(text)
    if text.count(separator) > MOST_CELLS:
        raise too_large()
    rows = rows_of(text, separator)
    above, body, below = around_numbers(trimmed(rows))
    if len(body) > 2 and body[0].width + 1 == body[1].width and body[0].cells[:2] == ["0", "1"]:
        above.append(body.pop(0))  # as pandas prints a table
    _check_shape(body)
    headers = [row for row in above if _names(row, body[0].width)]
    header = _names(headers[0], body[0].width) if headers else None
    notes = []
    if texts := len(above + below) - bool(header):
        notes.append(tr("Lines of text skipped: {0}.", texts))
    with np.errstate(all="ignore"):
        named = _has_row_names(body, header)
        values = _numbers(body, header, separator, named)
        names = [name.lower() for name in (header or [])[named:]]
        if lists_points or is_list_of_points(values, names, len(set(_kinds(header)[named:])) > 1):
            grid = read_points(checked_points(values, names))
            return grid._replace(notes=notes + grid.notes)
        values = values if named else _without_numbering(values, body[0], header)
    check_size(*values.shape)

    if header or len(values) < len(body):
        notes.append(tr("Line {0} was taken as the header.", (headers or body)[0].line))
    if values.shape[1] < body[0].width:
        notes.append(tr("The first column was taken as row names."))
    if gaps := body[-1].line - body[0].line + 1 - len(body):
        notes.append(tr("Empty rows skipped: {0}.", gaps))
    if gaps := next(row.width for row in rows if row.line == body[0].line) - body[0].width:
        notes.append(tr("Empty columns at the edge skipped: {0}.", gaps))
    # An ESRI grid that went through a spreadsheet is a table with such a line above it.
    no_data = re.search(r"(?i)nodata\w*\s+(-?\d+)\s", "".join(f"{row.text}\n" for row in above))
    return Grid(values, notes, values == int(no_data[1][:20]) if no_data else None)


def _check_shape(body: list[Row]) -> None:
    width = body[0].width
    if odd := next((row for row in body if row.width != width), None):
        raise InputError(
            tr(
                "line {0} has a width of {1}, but line {2} of {3}; make all rows equally long",
                odd.line,
                odd.width,
                body[0].line,
                width,
            )
        )
    check_size(len(body), width)


def _names(row: Row, width: int) -> Header:
    """One for each column, if the row is a header. R leaves out that of the row names."""
    if row.filled < max(width - 1, 2) or row.is_comment:
        return None
    return {width: row.cells, width - 1: ["", *row.cells]}.get(row.width)


def _has_row_names(body: list[Row], header: Header) -> bool:
    """By their text, or by the header: in `id,V1,V2` the first is not of a kind with the rest."""
    kinds = _kinds(header)
    usual = max(set(kinds), key=kinds.count, default="")
    if header and "0" in usual and len(kinds) > 4 and kinds[1:].count(usual) == len(kinds) - 2:
        odd = next(name for name, kind in zip(header[1:], kinds[1:], strict=True) if kind != usual)
        raise InputError(
            tr("the column {0!r} is unlike the others; delete it, or the header", odd[:30])
        )
    odd_corner = header and (not kinds[0] or (len(kinds) > 2 and kinds[0] != kinds[1] == kinds[-1]))
    return bool(odd_corner) or 2 * sum(not only_numbers(row.first) for row in body) > len(body)


def _numbers(body: list[Row], header: Header, separator: str, named: bool) -> Array:
    """Without the row names. Without those, only the corner may be text, and is then a gap."""
    if named:
        values = to_numbers({row.line: row.rest for row in body}, separator)
        numbered = not header and (not body[0].first or is_numbering(values, "row"))
        return values[numbered:]
    texts = [row for row in body if not only_numbers(row.first)]
    if strays := [row for row in texts if header or row is not body[0]]:
        raise stray_text(strays[0].line, [strays[0].first])
    lines = {row.line: row.text for row in body} | {row.line: f"\t{row.rest}" for row in texts}
    return to_numbers(lines, separator)


def _without_numbering(values: Array, first: Row, header: Header) -> Array:
    """Without the first row and the first column, where these number the others."""
    is_text = not only_numbers(first.first)
    if not header and has_axes(values, named_corner=is_text or not first.first):
        return values[1:, 1:]
    if is_text:
        raise stray_text(first.line, [first.first])
    if not header and is_numbering(values, "row"):
        values = values[1:]
    numbered = len(set(_kinds(header))) != 1 and is_numbering(values.T, "column")
    return values[:, numbered:]


def _kinds(header: Header) -> list[str]:
    """`V1` and `V2` are of a kind, and so are a spreadsheet's `A` and `AB`."""
    return [re.sub(r"[-+]?[\d.]+|^[A-Z]{1,2}$", "0", name) for name in header or []]
