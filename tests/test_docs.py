"""The manual's examples give what the manual says, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import landscape_ga
from landscape_ga import Genitor, Run, run_trials
from landscape_ga.cli import main
from landscape_ga.core import complete
from landscape_ga.engine import load_file
from landscape_ga.lessons.lesson import Lesson
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.reading import opening

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
COMMANDS = re.findall(r"^\$ landscape-ga (.*)\n([^`]*)", "".join(PAGES.values()), re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in PAGES[page]], ids=str)
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_the_example_in_the_package():
    assert doctest.testmod(landscape_ga) == (0, 3)


@pytest.mark.parametrize(("arguments", "output"), COMMANDS, ids=[each for each, _ in COMMANDS])
def test_commands(capsys, arguments, output):
    assert main(shlex.split(arguments)) == 0
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("page", [page for page in PAGES if "```json" in PAGES[page]], ids=str)
def test_example_files_open(page, tmp_path):
    (example,) = re.findall(r"```json\n([^`]*)", PAGES[page])
    (tmp_path / "example.json").write_text(example, "utf-8")
    opened = complete(opening(tmp_path / "example.json"))
    if isinstance(opened, Lesson):
        opened = complete(preparing_slide(opened, len(opened.slides) - 1))
    assert opened.experiment.timeline.run.steps


OWN_CODE = re.findall(r"```python\n([^`]*)", PAGES[ROOT / "docs" / "own-code.md"])


@pytest.mark.parametrize("source", OWN_CODE, ids=range(len(OWN_CODE)))
def test_own_code(source, tmp_path, land):
    (tmp_path / "my.py").write_text(source, "utf-8")
    file = load_file(tmp_path / "my.py")
    problem, algorithm = file.problem or land, file.algorithm or Genitor()
    run = Run(problem, algorithm, seed=100_001).finish()
    assert run.best.fitness > max(run.founders).fitness
    assert run.size >= 20
    assert run_trials(problem, algorithm, 1, seed=1).rows(0).best == run.best_value
    if "cmaes" in source:
        first, *_, last = run.recording.populations.ellipses.values()
        assert last[2] < first[2] / 100


def test_links():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#]+)", PAGES[page])]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
