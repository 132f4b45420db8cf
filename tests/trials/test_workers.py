"""Code from a script runs on every core, and a worker that dies never leaves anyone waiting."""

import multiprocessing
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from landscape_ga import Function, Genitor, InputError, RandomSearch, run_trials
from landscape_ga.cli import main

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "algorithms.md").read_text("utf-8")
UMDA = MANUAL.split("```python\n")[1].split("run = Run")[0]


def test_an_algorithm_and_a_lambda_from_a_script(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    (tmp_path / "random.py").write_text("raise SystemExit('imported')")
    (script := tmp_path / "code" / "script.py").parent.mkdir()
    script.write_text(f"""{UMDA}
import os
from landscape_ga import Function, run_trials
land = Landscape.fractal(28)
there, here = (run_trials(land, Umda(), 6, seed=1, workers=n).rows(0) for n in (2, 1))
print(len(there), there["best"].tolist() == here["best"].tolist())
whose = Function(lambda v: os.getpid(), [(0, 1)])
print(os.getpid() in run_trials(whose, Umda(), 4, budget=100).rows(0)["best"])
""")
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("6 True\nFalse\n", "")


def test_a_function_that_cannot_be_pickled_runs_here():
    lock = threading.Lock()
    problem = Function(lambda v: lock.locked() + os.getpid(), [(0, 1)])
    assert set(run_trials(problem, RandomSearch(), 3, budget=5).rows(0)["best"]) == {os.getpid()}


@pytest.mark.parametrize(
    ("function", "error"),
    [(lambda v: 1 // 0, ZeroDivisionError), (lambda v: Path("no such").stat(), FileNotFoundError)],
)
def test_the_functions_own_error_reaches_the_caller(function, error):
    with pytest.raises(error):
        run_trials(Function(function, [(0, 1)]), RandomSearch(), 3, budget=5)
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_while_starting(land, tmp_path, monkeypatch, capsys):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\nif '--multiprocessing-fork' in sys.orig_argv: os._exit(3)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(InputError, match="died"):
        run_trials(land, Genitor(), 10)
    assert (main(["trials", "--map", "28"]), "died" in capsys.readouterr().err) == (1, True)


def test_a_worker_that_dies_later_leaves_the_finished_trials(land):
    def kill(done, _total):
        for worker in multiprocessing.active_children() if done else ():
            worker.kill()

    with pytest.warns(RuntimeWarning, match="died"):
        results = run_trials(land, Genitor(), 100_000, progress=kill)
    assert 0 < len(results.finished) < 100_000


def finished_trials(seed):
    return len(run_trials(Function(sum, [(0, 1)]), RandomSearch(), 3, seed, budget=5).finished)


def test_trials_within_the_callers_own_pool():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(finished_trials, [1]) == [3]
