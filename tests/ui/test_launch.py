"""The program as a process: starting, failing to start, and a real X window."""

import os
import shutil
import subprocess
import sys

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="displays work otherwise elsewhere")
QT_VARIABLES = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}

# The real entry point. It also prints each new caption, and where the buttons are.
SPEAKING_PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget
from landscape_ga import cli
from landscape_ga.ui.window.main_window import MainWindow

def speak(window):
    for name in "population", "step", "go":
        button = window.findChild(QWidget, name)
        print(*button.mapToGlobal(button.rect().center()).toTuple(), flush=True)
    caption = window.findChild(QWidget, "caption")
    window.controller.changed.connect(lambda: print(caption.text(), flush=True))

def show(window):
    QWidget.show(window)
    QTimer.singleShot(300, lambda: speak(window))
    QTimer.singleShot(60_000, window.close)

MainWindow.show = show
sys.exit(cli.main(["--map", "28", "--seed", "3"]))
"""

FAULTY_PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget
from landscape_ga import cli
from landscape_ga.algorithms import genitor
from landscape_ga.ui.window.main_window import MainWindow

def show(window):
    QWidget.show(window)
    window.error_dialog.finished.connect(window.close)
    def look():
        if window.error_dialog.isVisible():
            print(window.error_dialog.text(), window.controller.state.experiment.mode)
            window.error_dialog.accept()
        for name in "go", "population":
            if window.findChild(QWidget, name).isEnabled():
                return window.findChild(QWidget, name).click()
    window.looking = QTimer(interval=200, timeout=look)
    window.looking.start()

genitor.GenitorSearch.add = lambda *_: 1 / 0
MainWindow.show = show
sys.exit(cli.main([]))
"""


def environment(**extra):
    return {name: value for name, value in os.environ.items() if name not in QT_VARIABLES} | extra


def python(*arguments, **extra):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=environment(**extra), capture_output=True, encoding="utf-8", timeout=60
    )


@on_linux
def test_no_display_gives_advice():
    done = python("-m", "landscape_ga")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr
    assert "landscape-ga run" in done.stderr


@on_linux
def test_a_missing_library_is_named_with_its_package():
    program = (
        "import sys; from landscape_ga import cli; from landscape_ga.ui import system_libraries\n"
        "system_libraries.DEBIAN_PACKAGES['libabsent.so.1'] = 'libabsent1'\n"
        "sys.modules['PySide6.QtWidgets'] = None; sys.exit(cli.main([]))"
    )
    done = python("-c", program, DISPLAY="unused")
    assert done.returncode == 2
    assert "sudo apt-get install" in done.stderr
    assert "libabsent1" in done.stderr


def test_an_unexpected_exception_is_shown_and_stops_the_run():
    done = python("-c", FAULTY_PROGRAM, QT_QPA_PLATFORM="offscreen")
    assert "ZeroDivisionError: division by zero" in done.stdout
    assert "Mode.PAUSED" in done.stdout
    assert "Traceback" in done.stderr


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        assert not os.getenv("CI"), "CI must have Xvfb and xdotool"
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@on_linux
def test_a_run_in_a_real_window_closed_while_running(display):
    env = environment(DISPLAY=display)

    def xdotool(*arguments):
        subprocess.run(["xdotool", *arguments], env=env, check=True, timeout=30)

    command = [sys.executable, "-c", SPEAKING_PROGRAM]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as program:

        def says(words):
            return any(words in line for line in program.stdout)

        population, step, go = (program.stdout.readline().split() for _ in range(3))
        xdotool("mousemove", *population, "click", "1")
        assert says("100 bugs were scattered")
        xdotool("mousemove", *step, "click", "1")
        assert says("Parents of rank 77 and 54")
        xdotool("key", *["plus"] * 10, "mousemove", *go, "click", "1")
        assert says("All bugs are level after 1,342 evaluations")
        xdotool("key", *["minus"] * 10, "p")
        assert says("100 bugs were scattered")
        xdotool("key", "g", "ctrl+q")
        program.stdout.read()
    assert program.returncode == 0
