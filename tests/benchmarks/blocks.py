"""What blocks longest? Each action under each algorithm, at a usual size and at ten times it."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QFileDialog

from landscape_ga import Genitor, Landscape, algorithm_for, preset, problem_named
from landscape_ga.core.assets import EXAMPLES
from landscape_ga.engine import ALGORITHMS, Scenario, choices, load_file
from landscape_ga.engine.pairings import MOST_GENES
from landscape_ga.lessons.reading import lesson_named
from landscape_ga.state import FLAT_OUT, AppState
from landscape_ga.storage.exports import Export
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from landscape_ga.ui.export.exporting import exporting
from landscape_ga.ui.window.application import Application
from tests.benchmarks.problems import of_780_bits
from tests.benchmarks.window import Watch, application, part, wait, wait_for_painting, window_with

GOES = 3  # at most. Another program can hold up any one action, so its best go counts.


def actions_in(window, folder):
    """Each is begun when its name is given, and the next waits until it is over."""
    state, commands, pages = window.controller.state, window.commands, part(window, "pages")

    def chore(work):
        window.tasks.start("", work, lambda _: None)

    def go():
        commands.go.trigger()
        wait(1)
        window.controller.do(state.experiment.halt)

    yield "population", commands.population.trigger
    for page in filter(pages.isTabVisible, range(pages.count())):
        yield f"page {pages.tabText(page)}", lambda page=page: pages.setCurrentIndex(page)
        yield f"step, on {pages.tabText(page)}", commands.step.trigger
    state.view.speed = FLAT_OUT
    yield "go", go
    yield "back", commands.back.trigger
    yield (
        "seek",
        lambda: part(window, "timeline").setValue(
            random.randint(0, part(window, "timeline").maximum())
        ),
    )
    yield "close-up", commands.close_up.trigger
    yield "other children", commands.switches["other_children"].trigger
    for beat in range(8):
        yield f"beat {beat + 1}", commands.step.trigger
    for beat in range(3):
        yield f"beat, back {beat + 1}", commands.back.trigger
    yield "close-up, off", commands.close_up.trigger
    yield "choose", commands.higher.trigger
    for layer, action in commands.layers.items():
        yield layer.name.lower(), action.trigger
        yield f"{layer.name.lower()}, back", action.trigger
    yield (
        "save",
        lambda: chore(writing_scenario(SavedScenario.of(state), folder / "saved.json")),
    )
    yield "open", lambda: window.documents.open(folder / "saved.json")
    for export in (
        Export("view", ".png", 4),
        Export("map", ".png", 4),
        Export("map", ".gif", moments=(0, state.experiment.playback.cursor + 4), frames=3),
    ):
        work = exporting(
            export,
            folder / f"export{export.suffix}",
            window.controller,
            window.central,
            QSizeF(800, 600),
        )
        yield f"{export.what}{export.suffix}", lambda work=work: chore(work)
    yield "fork", commands.fork.trigger
    yield "theme", commands.light.trigger


def blocks_of(problem, rules):
    found = {}
    with TemporaryDirectory() as folder, window_with(None, 0, problem, lambda _: rules) as window:
        state = window.controller.state
        for name, begin in actions_in(window, Path(folder)):
            watch, start = Watch(part(window, "canvas")), perf_counter()
            begin()
            wait(0.02)
            while window.tasks.busy or state.prefetcher.busy or not state.experiment.settled:
                wait(0.02)
                if perf_counter() > start + 5:
                    window.tasks.reject()
            wait_for_painting(window)
            found[name] = watch.results()[1]
    return found


def cases():
    land = Landscape.fractal()
    yield "a recording", land, load_file(EXAMPLES / "de.py").algorithm
    for size in 10_000, 100_000:
        yield f"{size:,}, genitor on bits", land, Genitor(size, encoding="gray")
        yield f"{size:,}, contest", preset("duel"), Genitor(size, mutation_rate=0.1)
        yield f"{size:,}, sharing", preset("duel"), Genitor(size, sharing=60)
        for name in ALGORITHMS:
            if ALGORITHMS[name].is_sized:
                yield f"{size:,}, {name}", land, algorithm_for(land, name, population=size)
    for problem in problem_named("rastrigin"), problem_named("hiff"), of_780_bits():
        for name in choices(problem, "algorithm", ALGORITHMS):
            usual = algorithm_for(problem, name)
            yield f"{problem.name}, {name}", problem, usual
            if usual.is_sized:
                size = min(
                    10 * usual.population,
                    MOST_GENES // (problem.space.variables * problem.space.bits),
                )
                yield (
                    f"{problem.name}, {name}, {size:,}",
                    problem,
                    algorithm_for(problem, name, population=size),
                )


def rare_blocks():
    """Of what does not depend on the run."""
    program = Application(AppState(Scenario()))
    window = program.window
    window.show()
    window.player.start(lesson_named("one-step"))
    wait(1)
    with TemporaryDirectory() as folder:
        watch = Watch(part(window, "canvas"))
        window.commands.lesson_exports[".html", False].trigger()
        dialog = window.findChild(QFileDialog)
        dialog.selectFile(str(Path(folder, "lesson.html")))
        wait(1)
        print(f"\nThe file dialog blocks for {watch.results()[1]:.0f} ms,", end=" ")
        watch = Watch(part(window, "canvas"))
        dialog.accept()
        while window.tasks.busy:
            wait(0.02)
        assert Path(folder, "lesson.html").exists()
    print(f"exporting a lesson for {watch.results()[1]:.0f},", end=" ")
    watch = Watch(part(window, "canvas"))
    window.languages.picked.emit("de")
    wait(1)
    print(f"and changing the language for {watch.results()[1]:.0f}.")
    program.window.close_anyway()
    program.end()


def main():
    application()
    rare_blocks()
    print("\n| Case | Longest block, ms | In any go | Over the limit |\n|---|---|---|---|")
    for name, problem, rules in cases():
        limit, goes = 100 if name.startswith("100,000") else 50, []
        while len(goes) < GOES:
            goes.append(blocks_of(problem, rules))
            best = {action: min(go[action] for go in goes) for action in goes[0]}
            if not (over := [f"{each} {ms:.0f}" for each, ms in best.items() if ms > limit]):
                break
        worst = max(max(go.values()) for go in goes)
        print(
            f"| {name} | {max(best.values()):.0f} | {worst:.0f} | {', '.join(over)} |", flush=True
        )
