"""The manual's examples give what the manual says, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import landscape_ga
from landscape_ga.cli import main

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


def test_links():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#]+)", PAGES[page])]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
