"""What differs on Windows, on a Mac, and under another keyboard layout."""

import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from landscape_ga.cli import main


def test_leaving_full_screen_by_the_systems_button_ends_presenting(user):
    user.press(Qt.Key.Key_F5)
    user.window.showNormal()
    assert user.window.menuBar().isVisible()
    assert not user.window.commands.present.isChecked()


def test_the_keys_work_under_a_russian_layout(user):
    for letter in "ЗЫЫЫИ":  # where P, S and B are
        nothing = Qt.KeyboardModifier.NoModifier
        QTest.sendKeyEvent(QTest.KeyAction.Click, user.window, Qt.Key(ord(letter)), letter, nothing)
    assert user.run.steps == 2


def test_a_path_keeps_its_single_backslashes(capsys):
    assert main(["run", r"no\such.json"]) == 2
    assert r"'no\such.json'" in capsys.readouterr().err


def test_without_a_console(tmp_path):
    program = (
        "import sys; sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = None\n"
        "from landscape_ga.cli import main\n"
        "commands = 'trials --trials 2 --csv a.csv', 'render -o a.png', 'run none.json'\n"
        "sys.exit([main(each.split()) for each in commands] != [0, 0, 2])"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True, timeout=120)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a.csv", "a.png"]


def test_the_app_says_which_library_it_lacks(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    (tmp_path / "my.py").write_text("import numpy\nimport torch")
    assert main(["run", "--algorithm", str(tmp_path / "my.py")]) == 2
    assert "line 2: this app has numpy, but not torch" in capsys.readouterr().err
