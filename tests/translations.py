"""Brings assets/translations up to date with the source: python -m tests.translations [NEW]

NEW is the code of a language to be added, such as fr.
"""

import ast
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from landscape_ga.algorithms.rivals import RIVALS
from landscape_ga.core.assets import EXAMPLES, TRANSLATIONS, languages
from landscape_ga.engine import ALGORITHMS, PROBLEMS
from landscape_ga.lessons.lesson import own_lessons
from landscape_ga.lessons.reading import read_lesson
from landscape_ga.problems.duel import DuelSettings
from landscape_ga.settings import BUDGET, Choice, settings_of
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.ui.panel.rules_page import ALGORITHM, PROBLEM

SOURCE = Path(__file__).parent.parent / "landscape_ga"


def texts():
    """Those in calls of `tr` and `tr_noop`, and those of settings, studies and lessons."""
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "tr_noop"):
                yield from [each.value for each in node.args[:1] if isinstance(each, ast.Constant)]
    for rival in RIVALS:  # their notes are their only texts
        tree = ast.parse((EXAMPLES / f"{rival.name}.py").read_text("utf-8"))
        constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        yield from [each for each in constants if isinstance(each, str)][1:]
    owners = [*ALGORITHMS.values(), *PROBLEMS.values(), DuelSettings()]
    yield from (owner.title for owner in owners)
    for setting in [
        ALGORITHM,
        PROBLEM,
        BUDGET,
        *(s for each in owners for s in settings_of(each).values()),
    ]:
        yield setting.title
        if isinstance(setting.allowed, Choice):
            yield from [*setting.allowed.options, *setting.allowed.options.values()]
        else:
            yield setting.help
    for study in STUDIES.values():
        yield from [study.title, study.source, *study.sizes]
    for lesson in map(read_lesson, own_lessons().values()):
        yield lesson.title
        yield from (
            text
            for slide in lesson.slides
            for text in (slide.text, slide.question, slide.notes)
            if text
        )


def qt_tool(name, *arguments):
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), *arguments], check=True)


def collect_texts(*catalogues):
    with TemporaryDirectory() as folder:
        tables = Path(folder) / "tables.py"
        calls = (f"tr({json.dumps(text, ensure_ascii=False)})\n" for text in texts())
        tables.write_text("".join(calls), "utf-8")
        qt_tool(
            "lupdate", "-silent", "-no-obsolete", "-locations", "none", tables, "-ts", *catalogues
        )


if __name__ == "__main__":
    files = [TRANSLATIONS / f"{code}.ts" for code in [*languages()[1:], *sys.argv[1:]]]
    collect_texts(*files)
    qt_tool("lrelease", *files)
