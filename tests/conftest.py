import json
import os

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import Shiboken

from landscape_ga import Landscape
from landscape_ga.cli import main
from landscape_ga.ui.launch import go_offscreen
from landscape_ga.ui.widgets.fonts import choose_offscreen_font

go_offscreen()
os.environ["LANGUAGE"] = "en"  # for the windows that tests start as programs

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def preferences_file(tmp_path_factory, monkeypatch):
    """Each test starts with none, and never touches the user's own."""
    path = tmp_path_factory.mktemp("preferences") / "landscape-ga.ini"
    monkeypatch.setenv("LANDSCAPE_GA_PREFERENCES", str(path))
    return path


@pytest.fixture(scope="session")
def qapp(qapp):
    choose_offscreen_font()
    return qapp


@pytest.fixture(autouse=True)
def no_widget_is_left():
    """Python's collector would free it at any moment of a later test, which can crash Qt."""
    yield
    for _ in range(2):  # as the event loop would; a widget's end can call for another's
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    left = list(filter(Shiboken.createdByPython, QApplication.topLevelWidgets()))
    for widget in left:  # so that only the test at fault fails
        widget.deleteLater()
    assert left == []


@pytest.fixture(scope="session")
def land():
    """Four hills. With seed 3, the best bug is lost and the lower hill B wins."""
    return Landscape.fractal(28)


@pytest.fixture
def file_of(tmp_path):
    def write(document):
        path = tmp_path / "given.json"
        path.write_text(document if isinstance(document, str) else json.dumps(document))
        return path

    return write


@pytest.fixture
def run_json(capsys):
    def run(*arguments):
        assert main(["run", "--json", *map(str, arguments)]) == 0
        printed = capsys.readouterr()
        return json.loads(printed.out) | {"notes": printed.err}

    return run
