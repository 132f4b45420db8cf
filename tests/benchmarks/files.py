"""Large maps, the relief, and opening, saving and exporting, all through the real window."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from PIL import Image
from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtWidgets import QApplication

from landscape_ga import Landscape
from landscape_ga.state import FLAT_OUT, USUAL_LAYERS, Layer
from landscape_ga.storage.exports import Export
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from landscape_ga.ui.export.exporting import exporting
from tests.benchmarks.window import SECONDS, Watch, application, part, wait, window_with


def large_heights(side):
    """A new fractal, enlarged and made rough."""
    picture = Image.fromarray(Landscape.fractal().heights.astype(np.float32))
    smooth = np.asarray(picture.resize((side, side), Image.Resampling.BILINEAR))
    return (100 * smooth).astype(np.uint16) + np.random.default_rng().integers(
        0, 200, smooth.shape, np.uint16
    )


def frame_rate(landscape, size, layers, speed, turning=False):
    with window_with(size, landscape=landscape) as window:
        state, canvas = window.controller.state, part(window, "canvas")
        state.view.layers, state.view.speed = USUAL_LAYERS | layers, speed
        part(window, "go").click()
        wait(0.3)
        watch, start = Watch(canvas), perf_counter()
        while perf_counter() < start + SECONDS:
            if turning:
                canvas.turned.emit(QPointF(3, 0))
            wait(0 if turning else 0.05)
        return "{:.0f} ({:.0f} ms)".format(*watch.results())


def timed(window, name, command):
    watch, start = Watch(part(window, "canvas")), perf_counter()
    command()
    while window.tasks.busy:
        QApplication.processEvents()
    QApplication.processEvents()
    assert not part(window, "notice").property("complaint"), part(window, "notice").text()
    print(f"| {name} | {perf_counter() - start:.2f} | {watch.results()[1]:.0f} |")


def files(folder, size, landscape, name):
    with window_with(size, page=0, landscape=landscape) as window:
        state, path = window.controller.state, folder / "saved.json"
        state.view.speed = FLAT_OUT
        window.controller.play(lambda playback: playback.go(min(12 * size, 100_000)))
        while state.moving:
            wait(0.05)

        def start(work):
            window.tasks.start("", work, lambda _: None)

        timed(
            window,
            f"Save, {name}",
            lambda: start(writing_scenario(SavedScenario.of(state), path)),
        )
        timed(window, f"Open, {name}", partial(window.documents.open, path))
        film = Export("map", ".gif", moments=(0, state.experiment.playback.cursor))
        for export in Export("view", ".png", 4), film, Export("births", ".csv"):
            target = folder / f"export{export.suffix}"
            work = exporting(export, target, window.controller, window.central, QSizeF(800, 600))
            timed(window, f"{export.what} as {export.suffix}, {name}", partial(start, work))
            print(f"|   {target.stat().st_size / 1e6:.1f} MB | | |")


def terrain(folder):
    heights = large_heights(2000)
    Image.fromarray(heights).save(folder / "2000.png")
    np.savetxt(folder / "2000.csv", heights / 10, "%.1f", ",")
    np.savetxt(folder / "100.csv", heights[::20, ::20], "%d", ",")
    Image.fromarray(large_heights(10_000)).save(folder / "10000.tif")
    with window_with(100) as window:
        for name in "100.csv", "2000.csv", "10000.tif", "2000.png":
            timed(window, f"Open {name}", partial(window.documents.open, folder / name))
        edit = partial(window.controller.do, window.controller.state.maps.edit)
        timed(
            window, "Edit 2000", partial(edit, lambda edits: edits.add_pyramid((900, 900), False))
        )
        timed(window, "Population on 2000", part(window, "population").click)
        timed(window, "Relief of 2000", window.commands.layers[Layer.RELIEF].trigger)


def main():
    application()
    maps = {
        "400 × 300": Landscape.fractal(),
        "2,000 × 2,000": Landscape(large_heights(2000), "large"),
    }
    print("\n| Frames/s (longest block) |", " | ".join(maps), "|\n|---|---|---|")
    for name, *case in [
        ("10,000 bugs", 10_000, set(), 40),
        ("10,000, flat out", 10_000, set(), FLAT_OUT),
        ("10,000, flat out, fog", 10_000, {Layer.FOG}, FLAT_OUT),
        ("100,000", 100_000, set(), 40),
        ("Relief, 10,000", 10_000, {Layer.RELIEF}, 40),
        ("Relief, 100, turning", 100, {Layer.RELIEF}, 40, True),
        ("Relief, 10,000, turning", 10_000, {Layer.RELIEF}, 40, True),
    ]:
        print(f"| {name} |", " | ".join(frame_rate(each, *case) for each in maps.values()), "|")

    print("\n| Task | Seconds | Longest block ms |\n|---|---|---|")
    with TemporaryDirectory() as folder:
        terrain(Path(folder))
        small, large = maps.values()
        for size, landscape in (100, small), (10_000, small), (100_000, large):
            files(Path(folder), size, landscape, f"{size:,} bugs on {landscape.columns:,} columns")
