"""Opening the window from a script or a notebook."""

import os
import signal
import subprocess
import sys

lazy from PySide6.QtWidgets import QApplication

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import InputError, Problem
from landscape_ga.engine import Scenario, algorithm_named, check_kinds
from landscape_ga.engine.own_files import is_loading
from landscape_ga.problems.objectives.own import Function
from landscape_ga.settings import fresh_seed
from landscape_ga.state import AppState
from landscape_ga.ui.launch import advice_on, qt_advice, run_window

PROBE = "from PySide6.QtGui import QGuiApplication; QGuiApplication([])"


def show(
    problem: Problem,
    algorithm: Algorithm,
    against: Algorithm | str | None = None,
    seed: int | None = None,
    *,
    budget: int | None = None,
) -> None:
    """Open the window with the first bugs in place, and wait until it is closed."""
    if is_loading.get():  # the program is running this file, and has its own use for it
        return
    check_kinds(problem, algorithm)
    rival = algorithm_named(problem, against) if isinstance(against, str) else against
    algorithms = (algorithm,) if rival is None else (algorithm, rival)
    check_kinds(problem, *algorithms)
    problem = problem.explaining() if isinstance(problem, Function) else problem
    scenario = Scenario(problem, algorithms, fresh_seed() if seed is None else seed, budget)
    _check_display()
    state = AppState(scenario)
    status = run_window(
        state, None, lambda window, _: window.controller.do(state.experiment.scatter)
    )
    if status > 128:  # a signal has closed the window, and is meant for the caller too
        signal.raise_signal(status - 128)


def _check_display() -> None:
    """Where Qt cannot start it ends its process, and a notebook's variables with that."""
    with qt_advice():
        if QApplication.instance() or sys.platform != "linux":
            return
    environment = os.environ | {"PYTHONSAFEPATH": "1"}
    probe = subprocess.run([sys.executable, "-c", PROBE], capture_output=True, env=environment)
    if probe.returncode:
        raise InputError(advice_on(probe.stderr.decode(errors="replace").partition("\n")[0]))
