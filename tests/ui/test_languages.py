"""Every text has a translation that fits it, and the window shows them."""

import ast
import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from landscape_ga import Genitor
from landscape_ga.core import language
from landscape_ga.core.assets import TRANSLATIONS, languages
from landscape_ga.engine import Scenario
from landscape_ga.state import AppState
from landscape_ga.ui.window.application import Application
from landscape_ga.ui.window.languages import SYSTEM, Translation, chosen, speak
from tests.translations import SOURCE, collect_texts
from tests.ui.user import User

OTHERS = languages()[1:]


def translations_in(path):
    """None for one that is missing or unfinished."""
    entries = ElementTree.parse(path).iter("message")
    return {
        each.findtext("source"): None
        if each.find("translation").attrib
        else each.findtext("translation")
        for each in entries
    }


@pytest.fixture(autouse=True)
def english_again(qapp):
    yield
    speak("en")


@pytest.mark.parametrize("code", OTHERS)
def test_no_translation_is_missing_or_left_over(code, tmp_path):
    kept = translations_in(TRANSLATIONS / f"{code}.ts")
    collect_texts(shutil.copy(TRANSLATIONS / f"{code}.ts", tmp_path))
    assert translations_in(tmp_path / f"{code}.ts").keys() == kept.keys(), (
        "run: python -m tests.translations"
    )
    assert [text for text in kept if not kept[text]] == []
    assert dict(zip(kept, map(Translation(code).translate, kept), strict=True)) == kept  # compiled

    nodes = (
        node for path in SOURCE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    )
    calls = [
        node.args[0]
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "tr"
    ]
    unseen = {each.value for each in calls if isinstance(each, ast.Constant)} - kept.keys()
    assert not unseen, "Qt's tools do not look inside f-strings"


@pytest.mark.parametrize("code", OTHERS)
def test_translations_keep_their_blanks_and_numbers(code):
    """So a lesson that is true in English is true in the others."""

    def facts(text):
        blanks = [each[1:] for each in Formatter().parse(text) if each[1] is not None]
        return sorted(map(str, blanks)), sorted(re.findall(r"\d+", text))

    pairs = translations_in(TRANSLATIONS / f"{code}.ts").items()
    assert [text for text, translated in pairs if facts(text) != facts(translated)] == []


def test_the_system_sets_the_language(monkeypatch):
    for system, spoken in ("de_CH", "de"), ("en_GB", "en"), ("fi_FI", "en"):
        monkeypatch.setattr(QLocale, "system", lambda name=system: QLocale(name))
        speak(SYSTEM)
        assert language.current.code == spoken


def test_german_has_the_applets_labels_and_its_own_numbers(user_of, land, tmp_path):
    speak("de")
    user = user_of(Scenario(land, seed=3))
    assert [user[name].text() for name in ("landscape", "population", "step", "go")] == [
        "Landschaft",
        "Population",
        "Rekombination",
        "Go",
    ]
    user.type("size", "1.200")
    user.click("step")
    assert (user["step"].text(), len(user.run.founders)) == ("Selektion", 1200)
    user.click("step")
    assert re.search(r"auf 1\.201 wären es 0,083%", user.caption)

    (tmp_path / "map.csv").write_text("1,2\n3,4")
    user.window.documents.open(tmp_path / "map.csv")  # which another process reads
    user.wait_for_tasks()
    assert user["notice"].text().endswith("Die Höhen von 1 bis 4 wurden übernommen.")


def test_the_menu_changes_the_language_and_keeps_the_moment(land, qtbot):
    application = Application(AppState(Scenario(land, seed=3)), "en")
    user = User(window=application.window)
    user.menu("Lessons", "2  One birth, one death")
    user.wait_for_tasks()
    user.press(Qt.Key.Key_PageDown)
    user.wait_for_tasks()
    before = user.run.saved_population()
    user.menu("View", "Language", "Deutsch")
    qtbot.waitUntil(lambda: application.window is not user.window)

    user = User(window=application.window)
    assert (user.run.saved_population(), chosen()) == (before, "de")
    assert user["lesson_text"].text().startswith("Zuerst reihen")
    for page in "Verlauf", "Warum", "Hügel", "Regeln", "Versuche":
        user.open_page(page)
    english = {
        text for text, german in translations_in(TRANSLATIONS / "de.ts").items() if text != german
    }
    parts = [
        part
        for kind in (QLabel, QAbstractButton, QAction)
        for part in user.window.findChildren(kind)
    ]
    assert len(parts) > 200
    assert english & {part.text() for part in parts} == set()
    user.window.close()
    user.window.deleteLater()
    QApplication.processEvents()


@pytest.mark.parametrize(
    ("title", "typed", "key", "values"),
    [
        ("Mutationsrate", "0, 0,05; 0.3", "mutation_rate", [0, 0.05, 0.3]),
        ("Entfernen", "Kehrwert,worst", "removal", ["inverse", "worst"]),
    ],
)
def test_a_sweep_takes_german_numbers_and_names(user_of, land, title, typed, key, values):
    speak("de")
    user = user_of(Scenario(land, seed=3))
    user.open_page("Versuche")
    user.pick("sweep_setting", title)
    user.type("sweep_values", typed)
    assert [getattr(each, key) for each in user.window.runner.results.plan.searches] == values


def test_a_change_of_language_does_not_give_an_answer_before_its_run(qtbot):
    application = Application(AppState(Scenario()), "en")
    user = User(window=application.window)
    user.menu("Lessons", "4  Two hills")
    user.wait_for_tasks()
    user.press(Qt.Key.Key_PageDown)
    user.wait_for_tasks()
    assert user["lesson_text"].text() == "Watch…"
    user.menu("View", "Language", "Deutsch")
    qtbot.waitUntil(
        lambda: application.window is not user.window and not application.window.tasks.busy
    )
    assert user.run.stopped
    application.window.close()
    application.window.deleteLater()


def test_german_tabs_and_runs_fit_a_small_screen(user_of, land, qtbot):
    speak("de")
    user = user_of(Scenario(land, (Genitor(10, encoding="gray"),), seed=3))
    user.window.resize(1024, 740)
    user.open_page("Versuche")
    bar = user["pages"].tabBar()
    assert all(bar.rect().contains(bar.tabRect(index)) for index in range(6))
    user.type("trial_count", "4")
    qtbot.waitUntil(lambda: not user.window.runner.running, timeout=60_000)
    user["trial_views"].setCurrentIndex(2)
    QApplication.processEvents()
    table = user["trial_runs"]
    assert (table.model().rowCount(), table.horizontalScrollBar().maximum()) == (4, 0)
