"""A real Jupyter kernel, and a script that opens the window."""

import io
import os
import subprocess
import sys
from base64 import b64decode

import numpy as np
import pytest
from jupyter_client.manager import start_new_kernel
from PIL import Image

CLOSING = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
application = QApplication.instance() or QApplication([])
def look_and_close(tries=300):
    (window,) = [each for each in application.topLevelWidgets() if each.isVisible()]
    text = window.findChild(QLabel, "status_population").text()
    if text.startswith("N 0") and tries:
        return QTimer.singleShot(100, lambda: look_and_close(tries - 1))
    print(text)
    window.close()
def shown(*arguments, **more):
    QTimer.singleShot(700, look_and_close)
    show(*arguments, **more)
"""


@pytest.fixture(scope="module")
def cell():
    manager, client = start_new_kernel()

    def run(source):
        """What it displays, prints or raises."""
        outputs = {}

        def note(message):
            content = message["content"]
            outputs.update(
                content.get("data", {}), error=content.get("evalue") or outputs.get("error")
            )
            outputs["text"] = outputs.get("text", "") + content.get("text", "")

        client.execute_interactive(source, output_hook=note, timeout=60)
        return outputs

    run("from landscape_ga import *\nland = Landscape.fractal(28)")
    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def picture_in(outputs):
    return np.array(Image.open(io.BytesIO(b64decode(outputs["image/png"]))), int)


def test_a_notebook(cell):
    assert picture_in(cell("land"))[int(260 * 1.2), int(253 * 1.2)].min() > 200  # by the summit
    assert picture_in(cell("Function(lambda x: x @ x, [(-1, 1)] * 2)"))[200, 200].min() > 240
    run = cell("Run(land, Genitor(), seed=3).finish()")
    assert ">1,342<" in run["text/html"]
    assert picture_in(run).shape == (360, 880, 3)
    assert "<img" in cell("Run(problem_named('hiff'), Canonical(), 1, 500).finish()")["text/html"]

    cell("def cross(a, b, rng):\n    return a[0], b[1]\ncross.__name__ = 'a<b'")
    table = cell("run_trials(land, [Genitor(recombination=cross), Genitor()], 20, seed=1)")
    assert "recombination=a&lt;b()" in table["text/html"]
    assert "p-value" in table["text/html"]
    assert cell("import sys; 'PySide6' in sys.modules")["text/plain"] == "False"

    cell("def wrong(a, b, rng):\n    return a[2]")
    failed = cell("run_trials(land, Genitor(recombination=wrong), 2)")
    assert failed["error"].startswith("a cell, line 2: IndexError")

    cell("import os; os.environ.update(QT_QPA_PLATFORM='nowhere')")
    assert "landscape-ga run" in cell("show(land, Genitor())")["error"]
    cell("os.environ.update(QT_QPA_PLATFORM='offscreen')" + CLOSING)
    for size in 10, 20:
        assert f"N {size} " in cell(f"shown(land, Genitor({size}, recombination=cross))")["text"]


def test_a_script_shows_twice_and_goes_on_as_before(tmp_path):
    script = f"""
import gc, signal, sys
from landscape_ga import *
{CLOSING}
def state():
    return sys.excepthook, signal.getsignal(signal.SIGINT), gc.get_threshold()
before = state()
shown(Landscape.fractal(28), Genitor(), "de", seed=3)
shown(Function(lambda x: abs(x).sum(), [(1, 2)] * 5), Genitor(7))
print(state() == before, application.topLevelWidgets())
"""
    (path := tmp_path / "script.py").write_text(script, "utf-8")
    done = subprocess.run([sys.executable, path], capture_output=True, text=True, env=os.environ)
    first, second, last = done.stdout.splitlines()
    assert (first, second[:4], last) == ("N 100   max 249   Gen 100", "N 7 ", "True []")
    assert "Traceback" not in done.stderr
