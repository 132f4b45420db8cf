"""Splitting text into rows, and telling the grid's rows from titles and footnotes."""

import csv
import io
import re
from itertools import groupby
from typing import NamedTuple

from landscape_ga.core import InputError, tr
from landscape_ga.problems.terrain.cells import is_number, only_numbers

YEAR = re.compile(r"(19|20)\d\d")


class Row(NamedTuple):
    line: int
    text: str  # with tabs between the cells, whatever the file had

    @property
    def cells(self) -> list[str]:
        return self.text.split("\t")

    @property
    def width(self) -> int:
        return self.text.count("\t") + 1

    @property
    def first(self) -> str:
        """Its first cell, which may be the row's name."""
        return self.text.partition("\t")[0]

    @property
    def rest(self) -> str:
        return self.text.partition("\t")[2]

    @property
    def is_comment(self) -> bool:
        """Whether it is a comment, as numpy writes one."""
        return self.text.startswith(("# ", "#\t"))

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def separator_of(text: str) -> str:
    """The tab, semicolon or comma in the line with most numbers; or else a space."""
    lines = [re.sub(r'"[^"]*"', "0", line[:2000]) for line in text[: 10**7].splitlines()[:200]]
    typical = max(lines, key=_numbers_over_words, default="")
    return next((each for each in "\t;," if each in typical), " ")


def _numbers_over_words(line: str) -> int:
    return len(re.findall(r"\d[\d.eE+-]*", line)) - 2 * len(re.findall(r"[^\W\d_eE]+", line))


def rows_of(text: str, separator: str) -> list[Row]:
    """Split the text into rows, and leave out the empty ones."""
    lines = io.StringIO(text.replace("\N{MINUS SIGN}", "-"), newline=None)
    source = map(str.strip, lines) if separator == " " else lines
    reader, rows = csv.reader(source, delimiter=separator, skipinitialspace=True), []
    try:
        for cells in reader:
            if any(cells := list(map(str.strip, cells))):
                rows.append(Row(reader.line_num, "\t".join(cells)))
    except csv.Error:
        raise InputError(
            tr("line {0} is no row of a table; check its quotes", reader.line_num)
        ) from None
    return rows


def trimmed(rows: list[Row]) -> list[Row]:
    """Without empty columns at either side."""
    table = [row.text for row in rows if row.filled > 2 or only_numbers(row.text)]
    left = min((len(text) - len(text.lstrip("\t")) for text in table), default=0)
    right = max((text.rstrip("\t").count("\t") + 1 for text in table), default=0)

    def trim(row: Row) -> Row:
        cells = row.cells
        outside = any(cells[:left] + cells[right:])  # as a title may be
        return Row(row.line, row.text.strip("\t") if outside else "\t".join(cells[left:right]))

    return list(map(trim, rows))


def around_numbers(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The lines above the grid, its rows, and the lines below."""
    blocks = [list(block) for numeric, block in groupby(rows, _is_numeric) if numeric]
    if not blocks and rows and sum(map(is_number, rows[len(rows) // 2].cells)) > 1:
        middle = rows[len(rows) // 2]
        raise stray_text(middle.line, middle.cells[1:])
    if not blocks:
        raise InputError(
            tr(
                "it holds no rows of numbers; save the grid as CSV, with commas, "
                "semicolons or tabs between the cells, and no spaces within a number"
            )
        )
    body = max(blocks, key=len)
    typical = body[len(body) // 2]
    while body[0] is not typical and _is_caption(body[0], typical):
        del body[0]
    while body[-1] is not typical and _is_caption(body[-1], typical):
        del body[-1]
    above = [row for row in rows if row.line < body[0].line]
    below = [row for row in rows if row.line > body[-1].line]

    # Whatever else looks like heights must not be dropped as if it were a title.
    if suspects := [row for row in above + below if _is_mostly_numbers(row, typical)]:
        between = [row for row in above + below if row.line > min(suspects[0], typical).line]
        culprit = next((row for row in suspects + between if not _is_numeric(row)), suspects[0])
        raise stray_text(culprit.line, [*culprit.cells[1:], culprit.first])
    return above, body, below


def stray_text(line: int, cells: list[str]) -> InputError:
    text = next((cell for cell in cells if not only_numbers(cell)), cells[0])
    return InputError(
        tr(
            "line {0} has {1!r} among the numbers; a file holds one grid, and a cell without "
            "a height is empty or NA",
            line,
            text[:30],
        )
    )


def _is_numeric(row: Row) -> bool:
    return only_numbers(row.rest) and (bool(row.rest.strip()) or only_numbers(row.first))


def _is_caption(row: Row, typical: Row) -> bool:
    """A title, comment or footnote that has numbers in it, such as `Survey,2024`."""
    if only_numbers(row.first):
        lone_year = YEAR.fullmatch(row.text.rstrip()) and len(typical.first) != len(row.first)
        return row.width == 1 < typical.width or bool(lone_year and typical.filled > 2)
    unlike = only_numbers(typical.first) or row.width < typical.width
    return unlike and (row.is_comment or row.filled <= 2 < typical.width)


def _is_mostly_numbers(row: Row, typical: Row) -> bool:
    if row.is_comment or _is_caption(row, typical):
        return False
    return 2 * sum(map(is_number, row.cells)) >= max(typical.width, row.width)
