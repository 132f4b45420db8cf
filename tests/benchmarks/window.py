"""The real window beside pyqtgraph's stock scatter plot. With no display it runs offscreen."""

import gc
import os
import random
import subprocess
import sys
from contextlib import contextmanager
from statistics import median
from time import perf_counter, process_time, time

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from landscape_ga import Genitor, Landscape
from landscape_ga.core import complete
from landscape_ga.engine import Scenario
from landscape_ga.state import FLAT_OUT, AppState, Mode
from landscape_ga.ui.launch import tune_memory
from landscape_ga.ui.window.main_window import MainWindow
from landscape_ga.ui.window.preloader import loading

SECONDS = 2
FIRST_PAINT = """
import os, time
from landscape_ga.__main__ import main
from PySide6.QtWidgets import QApplication
def until_painted():
    from landscape_ga.ui.canvas import canvas
    paint = canvas.paint_scene
    canvas.paint_scene = lambda *what: (paint(*what), print(time.time(), flush=True), os._exit(0))
    run()
run, QApplication.exec = QApplication.exec, until_painted
main()
"""


class Watch(QObject):
    """Counts a view's frames, and finds the longest time that a click would have had to wait."""

    def __init__(self, view):
        super().__init__()
        self.frames, self.beats = 0, [perf_counter()]
        (view.viewport() if hasattr(view, "viewport") else view).installEventFilter(self)
        QAbstractEventDispatcher.instance().awake.connect(self.beat)  # input is read then
        self._pulse = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._pulse.start(1)  # or time spent asleep would count towards the next block

    def beat(self):
        self.beats.append(perf_counter())

    def eventFilter(self, watched, event):
        self.frames += event.type() == QEvent.Type.Paint
        return False

    def results(self):
        QAbstractEventDispatcher.instance().awake.disconnect(self.beat)
        self._pulse.stop()
        self.beat()
        return self.frames / (self.beats[-1] - self.beats[0]), 1000 * np.diff(self.beats).max()


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def part(window, name):
    return window.findChild(QWidget, name)


def settle(window, *busy):
    state = window.controller.state
    while state.experiment.mode in busy or state.prefetcher.busy:
        QApplication.processEvents()
    wait_for_painting(window)


def wait_for_painting(window):
    """It has its turn after the work that is waiting, and that work may call for it again."""
    for _ in range(2):
        wait(0)
        window.turns.take((loop := QEventLoop()).quit)
        loop.exec()


@contextmanager
def window_with(size, page=None, landscape=None, kind=Genitor):
    gc.collect()  # earlier windows
    window = MainWindow(AppState(Scenario(landscape or Landscape.fractal(), (kind(size),))))
    window.show()
    if page is not None:
        part(window, "details").click()
        part(window, "pages").setCurrentIndex(page)
    wait(0.3)
    part(window, "population").click()
    settle(window, Mode.SCATTERING)
    yield window
    window.close_anyway()
    window.deleteLater()
    wait(0.05)


def going(size, speed, page, presenting=False):
    with window_with(size, page) as window:
        if presenting:
            window.commands.present.trigger()
            window.resize(window.screen().size())  # in case there is no window manager
            wait(0.5)
        state = window.controller.state
        state.view.speed = speed
        watch, start = Watch(part(window, "canvas")), perf_counter()
        part(window, "go").click()
        while state.experiment.mode is Mode.GOING and perf_counter() < start + SECONDS:
            wait(0.05)
        frames, longest = watch.results()
        spent = perf_counter() - start
        scenario, steps = state.experiment.scenario, state.experiment.timeline.run.steps
    headless = scenario.start()
    start = perf_counter()
    while headless.steps < steps:
        headless.step()
    return frames, longest, (perf_counter() - start) / spent


def stock_frames(size):
    """The same map and as many dots in two colours, set anew for each frame."""
    view = pg.PlotWidget()
    view.resize(960, 660)
    view.addItem(pg.ImageItem(Landscape.fractal().heights.T))
    dots = pg.ScatterPlotItem(size=4)
    view.addItem(dots)
    view.setRange(xRange=(0, 400), yRange=(0, 300))
    view.show()
    xs, ys = np.random.default_rng().random((2, size)) * [[400], [300]]
    brushes = np.array([pg.mkBrush("y"), pg.mkBrush("m")])[(xs > 200).astype(int)]
    wait(0.3)
    watch, start = Watch(view), perf_counter()
    while perf_counter() < start + SECONDS:
        dots.setData(xs, ys, brush=brushes)
        wait(0)
    frames, _ = watch.results()
    view.close()
    view.deleteLater()
    return frames


def action(window, command):
    """Milliseconds until the result is painted, and the longest block on the way."""
    watch, start = Watch(part(window, "canvas")), perf_counter()
    command()
    settle(window, Mode.SCATTERING, Mode.SEEKING)
    return 1000 * (perf_counter() - start), watch.results()[1]


def actions(size, seconds):
    with window_with(size, page=0) as window:
        found = {"Population": [action(window, part(window, "population").click) for _ in range(5)]}
        state, timeline = window.controller.state, part(window, "timeline")
        state.view.speed = FLAT_OUT
        part(window, "go").click()
        start = perf_counter()
        while state.experiment.mode is Mode.GOING and perf_counter() < start + seconds:
            wait(0.05)
        found |= {"Seek": [], "Back": [], "Step": []}
        for _ in range(20 if size <= 10_000 else 5):
            step = random.randrange(1, timeline.maximum())
            found["Seek"].append(action(window, lambda step=step: timeline.setValue(step)))
            found["Back"].append(action(window, part(window, "back").click))
            found["Step"].append(action(window, part(window, "step").click))
    return found


def race(size):
    with window_with(size, page=0) as window:
        state = window.controller.state
        forking = action(window, window.commands.fork.trigger)[1]
        part(window, "pages").setCurrentIndex(0)
        state.view.speed = FLAT_OUT
        watch = Watch(part(window, "canvas"))
        part(window, "go").click()
        wait(SECONDS)
        return forking, *watch.results()


def longest_block_during_trials():
    with window_with(100, page=4) as window:
        part(window, "trial_count").setText("1000")
        watch = Watch(part(window, "canvas"))
        part(window, "run_trials").click()
        while window.runner.running:
            wait(0.05)
        return watch.results()[1]


def first_paint():
    start = time()
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", FIRST_PAINT]
    done = subprocess.run(command, capture_output=True, check=True, env=usual)
    return float(done.stdout) - start


def idle_share():
    with window_with(100, page=0):
        wait(0.5)
        start = process_time()
        wait(SECONDS)
        return (process_time() - start) / SECONDS


def application():
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["LANDSCAPE_GA_PREFERENCES"] = os.devnull
    tune_memory()
    complete(loading())
    return QApplication.instance() or QApplication([])


def main():
    print(f"\nPlatform {application().platformName()}.", end=" ")
    print(f"First paint {median(first_paint() for _ in range(5)):.2f} s.", end=" ")
    print(f"Processor use when idle {idle_share():.1%}.")

    print("\n| N | Speed | Panel | Frames/s | Stock | Longest block ms | Of headless rate |")
    print("|---|---|---|---|---|---|---|")
    for size in 1000, 10_000, 100_000:
        stock = stock_frames(size)
        for speed, name in (40, "40"), (FLAT_OUT, "flat out"):
            for page, panel in (None, "closed"), (0, "Progress"), (2, "Hills"):
                frames, longest, share = going(size, speed, page)
                print(f"| {size:,} | {name} | {panel} | {frames:.0f} | {stock:.1f} ", end="")
                print(f"| {longest:.0f} | {f'{share:.2f}' if speed == FLAT_OUT else ''} |")

    screen = QApplication.primaryScreen()
    pixels = (screen.size() * screen.devicePixelRatio()).toTuple()
    frames, longest, _ = going(100_000, FLAT_OUT, None, presenting=True)
    print(f"\nPresenting 100,000 at {pixels}: {frames:.0f} frames/s, {longest:.0f} ms.")
    print(f"\nLongest block during 1,000 trials: {longest_block_during_trials():.0f} ms.")
    for size in 10_000, 100_000:
        text = "Race of {:,}: fork {:.0f} ms; flat out {:.0f} frames/s, longest block {:.0f} ms."
        print(text.format(size, *race(size)))

    print("\n| N | Action | Median ms | Slowest ms | Longest block ms |\n|---|---|---|---|---|")
    for size in 100, 10_000, 100_000:
        for name, results in actions(size, seconds=20).items():
            times, blocks = zip(*results, strict=True)
            print(f"| {size:,} | {name} | {median(times):.0f} | {max(times):.0f} ", end="")
            print(f"| {max(blocks):.0f} |")
