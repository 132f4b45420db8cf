"""Own code from the command line, and the scenarios that keep its runs."""

import json

import pytest

from landscape_ga.cli import main
from landscape_ga.core import InputError, complete
from landscape_ga.lessons.reading import opening
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from tests.own_code import written

SOURCES = {
    "rule": """
        import random
        def cross(a, b, rng):
            print("crossing")
            return [random.uniform(x, y) * 1.2 for x, y in zip(a, b)]
        algorithm = Genitor(20, lambda bugs, rng: random.choices(bugs, k=2), recombination=cross)
    """,
    "optimiser": """
        import random
        def search(f, bounds, seed):
            while True:
                points = [[random.uniform(*each) * 1.2 for each in bounds] for _ in range(7)]
                f.generation(sorted(points, key=f), "née <b>", (points[0], [[4, 1], [1, 9]]))
        algorithm = Optimiser(search)
    """,
}
FUNCTION = """
    import random
    def value(x):
        return float("inf") if x[0] > 0.9 else x @ x + random.random()
    problem = Function(value, [(-1, 1), (0, 2)])
"""


@pytest.fixture
def saved(tmp_path, run_json):
    """Runs a file, saves the run, and deletes the file."""

    def save(kind, where="map"):
        files = [written(tmp_path, FUNCTION, "f.py")]
        files += [written(tmp_path, SOURCES[kind])] if kind in SOURCES else []
        problem = {"map": ["--map", 28], "own": ["--problem", files[0]]}.get(where)
        problem = problem or ["--problem", where, "--set", "dimensions=2"]
        path, algorithm = tmp_path / "run.json", files[-1] if kind in SOURCES else kind
        result = run_json(*problem, "--algorithm", algorithm, "--budget", 600, "--save", path)
        for each in files:
            each.unlink()
        return path, result

    return save


def figures(result):
    return [result.get(key) for key in ("final", "point", "evaluations", "stopped", "clipped")]


@pytest.mark.parametrize(
    ("kind", "where"),
    [
        *((kind, where) for kind in SOURCES for where in ("map", "own", "rastrigin")),
        ("canonical", "own"),
        ("de", "own"),
    ],
)
def test_a_recording_opens_and_rewinds_without_its_file(saved, run_json, tmp_path, kind, where):
    path, result = saved(kind, where)
    again = run_json(path)
    assert (figures(again), again["replayed"]) == (figures(result), None)
    assert "recording" in again["replay_reason"]
    state = complete(opening(path))
    assert "recording" in state.notes[0]
    complete(state.experiment.playback.reaching(51))
    complete(writing_scenario(SavedScenario.of(state), tmp_path / "rewound.json"))
    assert figures(run_json(tmp_path / "rewound.json")) == figures(result)
    with pytest.raises(InputError, match="without its code"):
        state.experiment.scatter()
    assert state.experiment.timeline


@pytest.mark.parametrize("name", ["de", "pso", "annealing"])
def test_a_rival_replays(saved, run_json, name):
    path, _ = saved(name)
    assert "recording" not in path.read_text()
    assert run_json(path)["replayed"] is True
    document = json.loads(path.read_text())
    path.write_text(json.dumps(document | {"seed": document["seed"] + 1}))
    assert run_json(path)["replayed"] is False


def doctored(path, change):
    document = json.loads(path.read_text())
    change(document["runs"][0])
    path.write_text(json.dumps(document))
    return str(path)


@pytest.mark.parametrize(
    ("key", "line", "fault"),
    [
        ("fitness", lambda old: [*old[:-1], 999], "gives evaluation 600 as 999, but there it is"),
        ("fitness", lambda old: ["a"], "must be lists of whole numbers"),
        ("answers", lambda old: old[1:], "2 numbers for each fitness"),
        ("answers", lambda old: [-1, *old[1:]], "outside the bounds"),
        ("generations", lambda old: [7, [8], "", None], "ids of bugs measured by then"),
    ],
)
def test_a_doctored_recording_is_refused(saved, capsys, key, line, fault):
    def change(run):
        run["recording"][key][0] = line(run["recording"][key][0])

    assert main(["run", doctored(saved("optimiser")[0], change)]) == 2
    assert fault in capsys.readouterr().err


@pytest.mark.parametrize("kind", SOURCES)
def test_a_doctored_population_does_not_replay(saved, run_json, kind):
    def change(run):
        run["population"]["bugs"][-1][-1] = 999

    result = run_json(doctored(saved(kind)[0], change))
    assert result["replayed"] is False
    assert result["final"] <= 260


def test_a_scenario_cannot_name_a_file_to_run(saved, tmp_path, capsys):
    trap = written(tmp_path, "open(__file__ + '.ran', 'w').close()", "trap.py")
    path = saved("optimiser")[0]
    assert main(["run", doctored(path, lambda run: run.update(algorithm={"own": str(trap)}))]) == 0
    for arguments in ["run", "--seed", "77777"], ["trials"], ["run", "--map", "3"]:
        assert main([*arguments, str(path)]) == 2
        assert "without its code" in capsys.readouterr().err
    assert main(["run", doctored(path, lambda run: run.update(algorithm=str(trap)))]) == 2
    assert main(["run", str(trap)]) == 2
    assert not list(tmp_path.glob("*.ran"))


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("def search(f):\n  f(1\n", "my.py, line 3: SyntaxError: '(' was never closed"),
        ("\nimport nothing_here", "my.py, line 2: ModuleNotFoundError"),
        ("x = 1\nalgorithm = Genitor(1)", "my.py, line 3: population must be"),
        ("algorithm = print", "my.py defines no algorithm"),
        ("algorithm = Genitor(removal=lambda *_: 1 / 0)", "my.py, line 2: ZeroDivisionError"),
        ("import aid\nalgorithm = Optimiser(lambda *_: aid.go())", "aid.py, line 3: KeyError"),
    ],
)
@pytest.mark.parametrize("command", ["run", "trials", "render"])
def test_every_command_reports_a_mistake(tmp_path, capsys, command, source, fault):
    written(tmp_path, "def go():\n  {}[1]", "aid.py")
    more = {"render": ["-o", str(tmp_path / "a.png")], "trials": ["--workers", "1"]}
    file = str(written(tmp_path, source))
    assert main([command, "--algorithm", file, *more.get(command, [])]) == 2
    assert capsys.readouterr().err.startswith(f"landscape-ga: {fault}")


@pytest.mark.parametrize("result", ["1 / 0", "float('nan')", "x", "None"])
@pytest.mark.parametrize("algorithm", ["genitor", "canonical", "de"])
def test_a_mistake_in_a_function_is_reported(tmp_path, capsys, result, algorithm):
    source = f"def value(x):\n  return {result}\nproblem = Function(value, [(0, 1)] * 2)"
    assert main(["run", "--problem", str(written(tmp_path, source)), "--algorithm", algorithm]) == 2
    assert capsys.readouterr().err.startswith("landscape-ga: my.py, line 3: ")


def test_trials_and_render_take_files(tmp_path, capsys):
    rule, other = (written(tmp_path, SOURCES[kind], f"{kind}.py") for kind in SOURCES)
    function = written(tmp_path, FUNCTION + "    show(problem, Genitor())\n")
    options = ["--problem", function, "--algorithm", rule, "--against", other, "--budget", 200]
    assert main(["trials", "--json", "--trials", "3", *map(str, options)]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["problem"], result["settings"]["recombination"]) == ("my.py", "cross()")
    assert result["configurations"][1]["label"] == "optimiser.py"
    assert 0 < result["comparisons"][0]["p_value"]["best"] <= 1
    assert main(["trials", "--trials", "3", *map(str, options)]) == 0
    assert "3 trials on my.py, seed" in capsys.readouterr().out
    assert main(["render", "-o", str(tmp_path / "a.png"), *map(str, options)]) == 0
    assert (tmp_path / "a.png").stat().st_size > 10_000
