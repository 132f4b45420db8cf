"""From the text of cells to numbers: gaps, decimal commas and marks between thousands."""

import re
from collections.abc import Iterator

import numpy as np

from landscape_ga.core import Array, InputError, tr

NUMBER = r"[-+]?[.,]?\d[\d.,]*+(?:e[-+]?\d++)?"
GAP = r"[-+]?(?:nan|inf)|#?n/?a|#nv|#[a-z/0]+[!?]|null|none|<na>"  # with a spreadsheet's errors
FLAGS = re.IGNORECASE | re.ASCII
_number = re.compile(NUMBER, FLAGS)
_numbers = re.compile(rf"(?:(?:{NUMBER}|{GAP}|)(?:\t|\Z))*+", FLAGS)
_gap = re.compile(GAP, FLAGS)


def is_number(cell: str) -> bool:
    return bool(_number.fullmatch(cell))


def only_numbers(cells: str) -> bool:
    """Whether each of these cells, with tabs between them, is a number or a gap."""
    return bool(_numbers.fullmatch(cells))


def to_numbers(lines: dict[int, str], separator: str) -> Array:
    """Rows of numbers and gaps, by their lines in the file. A gap becomes NaN."""
    rows = []
    for line, text in with_decimal_points(lines, separator):
        cells = text.split("\t")
        try:
            rows.append(np.array(cells, float))
        except ValueError:
            pairs = zip(cells, lines[line].split("\t"), strict=True)
            rows.append(np.array([_number_in(cell, typed, line) for cell, typed in pairs]))
    return np.array(rows)


def with_decimal_points(lines: dict[int, str], separator: str) -> Iterator[tuple[int, str]]:
    """The same lines without decimal commas, and without marks between thousands."""
    other = ",.".replace(_decimal_mark(lines, separator), "")
    for line, text in lines.items():
        if other in text and (odd := _not_thousands(other, text)):
            raise _unclear(line, odd, tr("does not fit the decimal mark of the other cells"))
        yield line, text.replace(other, "").replace(",", ".")


def _number_in(cell: str, typed: str, line: int) -> float:
    try:
        return np.nan if not cell or _gap.fullmatch(cell) else float(cell)
    except ValueError:
        raise _unclear(line, typed, tr("is no number")) from None


def _decimal_mark(lines: dict[int, str], separator: str) -> str:
    """One cell that cannot be read as thousands settles it for the whole file."""
    marks = {mark: [line for line in lines if mark in lines[line]] for mark in ".,"}
    for mark, where in marks.items():
        if any(_not_thousands(mark, lines[line]) for line in where):
            return mark
    if separator == ";" and not marks["."]:
        return ","
    if separator in ", " and not marks[","]:
        return "."
    mark = "," if marks[","] else "."
    # Three digits after every mark. That is a fixed format only if each number has them, and none
    # looks like -9,999, which marks a missing height.
    whole = r"(?<![^\t])(?:[-+]?\d+|-9.999|-32.76[78])(?![^\t])"
    plain = (re.search(whole, text) for text in lines.values())
    if marks[mark] and (all(marks.values()) or any(plain)):
        line = marks[mark][0]
        cell = next(cell for cell in lines[line].split("\t") if mark in cell)
        raise _unclear(line, cell, tr("could have thousands or decimals"))
    return mark


def _not_thousands(mark: str, cells: str) -> str | None:
    """The first cell that has this mark other than between thousands."""
    other = ",.".replace(mark, "")
    grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}([{mark}]\d{{3}})+([{other}]\d+)?")
    odd = (cell for cell in cells.split("\t") if mark in cell and not grouped.fullmatch(cell))
    return next(odd, None)


def _unclear(line: int, cell: str, fault: str) -> InputError:
    return InputError(
        tr(
            "{0!r} in line {1} {2}; save the numbers with one decimal mark, and none between "
            "thousands",
            cell[:30],
            line,
            fault,
        )
    )
