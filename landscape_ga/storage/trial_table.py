"""Trials as CSV."""

import csv
import re
from pathlib import Path

from landscape_ga.core import Work
from landscape_ga.settings import AUTO, as_text
from landscape_ga.storage.files import replacing
from landscape_ga.trials import Results
from landscape_ga.trials.table import run_columns, run_rows


def cell_of(value: object) -> object:
    """No text becomes a formula, not even in a spreadsheet that splits cells at semicolons."""
    if isinstance(value, str):
        return re.sub(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@])""", r"\1'", value)
    return as_text(value) if isinstance(value, float) else value


def writing_trials(results: Results, path: Path) -> Work[None]:
    columns = run_columns(results.plan)
    total, budget = (
        len(results.plan.configurations) * len(results.finished),
        columns.index("budget"),
    )
    with replacing(path) as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(columns)
        for count, row in enumerate(run_rows(results)):
            row[budget] = row[budget] or AUTO
            writer.writerow(map(cell_of, row))
            if count % 500 == 0:
                yield count / total
