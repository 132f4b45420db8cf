"""Retakes screenshots/ from the real program: python -m tests.screenshots [SCENE ...]"""

import os
import sys
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from landscape_ga import (
    Canonical,
    Galco,
    Garb,
    Genitor,
    Hybrid,
    Islands,
    Landscape,
    Pmbga,
    algorithm_for,
    problem_named,
)
from landscape_ga.cli import main
from landscape_ga.core import complete
from landscape_ga.engine import Scenario
from landscape_ga.lessons.reading import lesson_named
from landscape_ga.state import Mode
from landscape_ga.ui.export.encoding import png_bytes
from landscape_ga.ui.export.pictures import chart_image, drawing_maps, pictures_of
from landscape_ga.ui.export.strips import pixels_in
from tests.ui.user import User

FOLDER = Path(__file__).parent.parent / "screenshots"
SEED = 9
CONTEST = f"--map 57368 --seed {SEED} --population 200"


def user_at(map_seed, seed):
    user = User(Scenario(Landscape.fractal(map_seed), seed=seed))
    user.click("population")
    return user


def run_births(user, births):
    user.window.controller.play(lambda playback: playback.go(births))
    while user.state.moving:
        user.let_pass(0.25)


def save(user, name):
    user.window.controller.repaint(user.state.tick, 2)
    user.window.controller.refresh()
    QApplication.processEvents()
    user.window.grab().save(str(FOLDER / f"{name}.png"))
    user.window.close_anyway()


def recombination():
    user = user_at(17, seed=1)
    run_births(user, 100)
    user.press("s")
    save(user, "recombination")


def close_up():
    for name, land, rules, seed, beats in [
        ("close-up", 17, Genitor(8), 7, 4),
        ("close-up-bits", 90, Canonical(), 1, 6),
    ]:
        user = User(Scenario(Landscape.fractal(land), (rules,), seed=seed))
        user.click("population", "close_up", *["step"] * beats)
        save(user, name)


def why():
    user = user_at(17, seed=1)
    run_births(user, 100)
    user.press("s")
    child = user.state.experiment.timeline.event.child
    user.press("s")
    user.click_map(child.genome)
    save(user, "why")


def two_hills():
    user = user_at(17, seed=2)
    for _ in range(6):
        user.finish()
        user.type("seed", str(user.run.seed + 1))
    user.type("seed", "1")
    user["speed"].setValue(60)
    run_births(user, 330)
    user.press("s")
    user["speed"].setValue(20)
    user.open_page("Hills")
    save(user, "two-hills")


def result():
    user = user_at(28, seed=3)
    user.open_page("Progress")
    user.press("4")
    user.finish()
    save(user, "result")


def fog():
    user = user_at(17, seed=1)
    user.press("f")
    run_births(user, 400)
    save(user, "fog")


def race():
    user = user_at(17, seed=1)
    user.press("v")
    user.open_page("Progress")
    run_births(user, 500)
    user.press("s")
    save(user, "race")


def relief():
    user = user_at(17, seed=1)
    run_births(user, 100)
    user.press("s", "7")
    save(user, "relief")


def lesson():
    user = user_at(17, seed=1)
    user.window.commands.light.trigger()
    user.window.player.start(lesson_named("two-hills"))
    for _ in range(4):
        user.wait_for_tasks()
        user.press(Qt.Key.Key_PageDown)
    user.wait_for_tasks()
    save(user, "lesson")


def algorithms():
    """A small picture of each, at a telling step."""
    for name, algorithm, steps, layers, chart in [
        ("canonical", Canonical(), 3, "", "strings"),
        (
            "bits",
            Genitor(20, encoding="binary", removal="worst", mutation_rate=0.05),
            5,
            "",
            "strings",
        ),
        ("hybrid", Hybrid(), 3, "8", "heights"),
        ("pmbga", Pmbga(), 5, "", "heights"),
        ("islands", Islands(), 46, "", "heights"),
        ("galco", Galco(), 202, "", "columns"),
        ("garb", Garb(), 36, "", "genes"),
        ("schema", Canonical(), 1, "", "schema"),
        ("infinite", Canonical(2000), 30, "9", "heights"),
    ]:
        user = User(Scenario(Landscape.fractal(90), (algorithm,), seed=1))
        user.click("population")
        user.window.controller.do(
            setattr, user.state.view, "schema", "1********01" * (name == "schema")
        )
        user.press(*layers, *"s" * steps)
        while user.state.moving:
            user.let_pass(2)
        left = complete(drawing_maps(pictures_of(user.state), QSizeF(480, 360), key=False))
        right = chart_image(
            chart, user.window.controller, user.window, 1, QSize(380, left.height())
        )
        both = np.hstack(
            [pixels_in(left), pixels_in(right)] if name != "infinite" else [pixels_in(left)]
        )
        (FOLDER / "algorithms" / f"{name}.png").write_bytes(png_bytes(both))
        user.window.close_anyway()


def problems():
    for name, problem, rules, steps in [
        (
            "function",
            problem_named("rosenbrock", dimensions=2),
            {"name": "pmbga", "population": 100},
            5,
        ),
        ("genes", problem_named("deceptive"), {}, 60),
        ("checkerboard", problem_named("checkerboard"), {}, 30),
        ("matching", problem_named("matching", model="tree", instances=2), {}, 10**4),
    ]:
        user = User(Scenario(problem, (algorithm_for(problem, **rules),), seed=1))
        user.click("population")
        for _ in range(steps):
            user.state.experiment.playback.step()
            user.wait_while(Mode.SEEKING)
        user.let_pass(2)
        image = complete(drawing_maps(pictures_of(user.state), QSizeF(720, 540)))
        (FOLDER / "problems" / f"{name}.png").write_bytes(png_bytes(pixels_in(image)))
        user.window.close_anyway()


def study():
    user = user_at(17, seed=1)
    user.window.commands.studies["phases"].trigger()
    window = user.window.studies
    while not window.findings or window.tasks.busy:
        QTest.qWait(50)
    window.resize(1200, 860)
    QTest.qWait(100)
    window.grab().save(str(FOLDER / "study.png"))
    user.window.close_anyway()


def film():
    main([*f"render {CONTEST} --at 2200 -o".split(), str(FOLDER / "run.gif")])


def contest():
    user = User(Scenario(Landscape.fractal(57368), (Genitor(200),), seed=SEED))
    user.click("population")
    run_births(user, 450)
    user.click("forecast")
    while user["forecast"].text() == "Cancel":
        QTest.qWait(50)
    save(user, "contest")
    sweep = "--set height_a=180 --sweep founders_a=0.5,0.6,0.7,0.8,0.9 --chart"
    main(
        [*f"trials --map duel --population 200 --seed 1 {sweep}".split(), str(FOLDER / "wins.png")]
    )


def trials():
    user = user_at(17, seed=1)
    user.press("i")
    user.pick("sweep_setting", "population")
    user.click("run_trials")
    while user.window.runner.running:
        QTest.qWait(50)
    user["trial_summary"].setCurrentCell(2, 0)
    save(user, "trials")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["LANDSCAPE_GA_PREFERENCES"] = os.devnull
    application = QApplication([])
    scenes = (
        recombination,
        close_up,
        why,
        two_hills,
        result,
        fog,
        race,
        relief,
        lesson,
        algorithms,
        problems,
        study,
        film,
        contest,
        trials,
    )
    for scene in scenes:
        if scene.__name__ in sys.argv[1:] or not sys.argv[1:]:
            scene()
