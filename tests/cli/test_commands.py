import csv
import dataclasses
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import pytest

from landscape_ga import Genitor, Landscape, Run, __version__
from landscape_ga.cli import main
from tests.helpers import in_use


@pytest.fixture
def result(capsys):
    def run(*arguments):
        assert main(["run", "--json", *map(str, arguments)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_json_is_the_run_that_python_gives(result, land):
    run = Run(land, Genitor(30), seed=3).finish()
    assert result("--map", 28, "--seed", 3, "--population", 30) == {
        "map": 28,
        "seed": 3,
        "algorithm": "genitor",
        "settings": dataclasses.asdict(Genitor(30)),
        "population": 30,
        "budget": 120_000,
        "stopped": "level",
        "evaluations": run.evaluations,
        "points": 120_000,
        "final": run.final.fitness,
        "final_point": list(run.final.genome),
        "best": run.best.fitness,
        "point": list(run.best.genome),
        "optimum": 260,
        "changes": [],
        "hills": [
            {"letter": "A", "summit": [250, 264], "height": 260, "bugs": 30},
            {"letter": "B", "summit": [145, 166], "height": 205, "bugs": 0},
            {"letter": "C", "summit": [269, 47], "height": 148, "bugs": 0},
            {"letter": "D", "summit": ANY, "height": ANY, "bugs": 0},
        ],
        "replayed": None,
        "replay_reason": "There is no saved population to compare a replay with.",
    }


@pytest.mark.parametrize("options", [[], ["--map", "twin"], ["--map", "5:3"]])
def test_the_seeds_shown_give_the_run_again(result, options):
    first = result(*options)
    assert (
        result("--map", first["map"], "--seed", first["seed"], "--population", first["population"])
        == first
    )


def test_options_may_come_before_the_command_and_with_separators(capsys):
    assert main(["--seed", "3", "--set", "population=1,000", "run", "--budget", "1 200"]) == 0
    words = capsys.readouterr().out
    assert "seed 3, 1,000 bugs. Stopped because the budget is spent" in words
    assert "1,200 on a map of 120,000 points" in words


def test_the_log_replays_to_the_result(result, tmp_path):
    found = result("--map", 7, "--seed", 1, "--population", 20, "--log", tmp_path / "log.csv")
    lines = (tmp_path / "log.csv").read_text("utf-8").splitlines()
    assert lines[0] == "id,parent_a,parent_b,x,y,height,removed"
    run = Run(Landscape.fractal(7), Genitor(20), seed=1)
    alive = {}
    for number, row in enumerate(csv.DictReader(lines), 1):
        assert row["id"] == str(number)
        assert int(row["height"]) == run.problem.heights[int(row["y"]), int(row["x"])]
        alive[row["id"]] = int(row["height"])
        if number <= 20:
            assert row["parent_a"] == row["parent_b"] == row["removed"] == ""
        else:
            assert [row["parent_a"], row["parent_b"]] == [str(p.id) for p in run.step().parents]
            run.step()
            del alive[row["removed"]]
    assert number == found["evaluations"]
    assert list(alive.values()) == [found["final"]] * 20


def test_a_failed_log_leaves_the_old_file(tmp_path, monkeypatch, capsys):
    def disk_fills(run, file):
        file.write("half")
        yield
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("landscape_ga.cli.run.writing_births", disk_fills)
    (log := tmp_path / "log.csv").write_text("old")
    assert main(["run", "--log", str(log)]) == 2
    assert "No space left" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), log.read_text("utf-8")) == ([log], "old")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("run --population 1", "2 to 100,000"),
        ("--population 100001", "2 to 100,000"),
        ("run --population many", "'many'"),
        ("run --population 1,5", "'1,5'"),
        ("run --seed -1", "seed must be"),
        ("run --seed 1.5", "seed must be"),
        ("run --map hills", "no map 'hills'"),
        ("run --map 3:9", "1 to 8 levels"),
        ("run --budget 50", "raise the budget"),
        ("run --algorithm best", "genitor"),
        ("run --set colour=red", "population"),
        ("run --set population", "KEY=VALUE"),
        ("run --log no/such/folder/log.csv", "folder"),
        ("run --log .", "name a file"),
        ("run --colour", "--help"),
        ("walk", "run"),
        ("run missing.json", "check its name"),
        ("run hill.png", "--map"),
        ("run --set target=1,400", "write 1400 or 1.4000"),
        ("run --map missing.csv", "check its name"),
        ("run --save no/such/folder/run.json", "folder"),
        ("render", "-o"),
        ("render -o a.png --what genes", "on bits"),
        ("run --algorithm islands --set differ=bias:1/2", "matters"),
        ("render --map hill.png -o hill.png", "overwritten"),
        ("--lesson nothing", "one-step"),
        ("--lesson stuck --map 3", "alone"),
        ("render -o a.bmp", ".gif"),
        ("render -o a.gif --what heights", "saved as .png"),
        ("render -o a.png --scale 5", "1 to 4"),
        ("render -o a.gif --scale 2", "only a PNG"),
        ("render -o a.png --frames 9", "for a GIF"),
        ("render -o a.png --layers rain", "relief"),
        ("render -o a.png --child-waiting", "--at"),
        ("run --population 9 --set population=7", "twice"),
        ("run --set removal=best", "inverse, worst, unique, uniform, crowding"),
        ("run --set bias=2.5", "from 1 to 2"),
        ("run --set mutation_rate=nan", "from 0 to 1"),
        ("run --algorithm random --set bias=1", "it has none"),
        ("--against random --against climb", "two sides"),
        ("trials --trials 100001", "1 to 100,000"),
        ("trials --trials 0", "1 to 100,000"),
        ("trials --sweep colour=red,blue", "removal"),
        ("trials --sweep population=20,1", "2 to 100,000"),
        ("trials --sweep population=20,500 --budget 100", "raise the budget"),
        ("trials --trials 100000 --sweep population=2,3,4,5,6,7,8,9,10,11,12", "1,000,000 runs"),
        ("trials --sweep bias=1 --sweep bias=2", "twice"),
        ("trials --against luck", "random"),
        ("trials --workers 0", "1 to 60"),
        ("trials --trials 100000 --csv no/such/folder/trials.csv", "folder"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, advice):
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert advice in printed.err


@pytest.mark.parametrize(("option", "text"), [("--help", "examples:"), ("--version", __version__)])
def test_help_and_version(capsys, option, text):
    with pytest.raises(SystemExit, match="0"):
        main([option])
    assert text in capsys.readouterr().out


def test_output_is_utf_8_whatever_the_code_page():
    command = [sys.executable, "-m", "landscape_ga", "study"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp932"})
    assert "Kubalík" in output.decode("utf-8")


def test_trials_are_printed_though_their_file_is_in_use(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Path, "replace", in_use)
    assert main(["trials", "--trials", "2", "--json", "--csv", str(tmp_path / "a.csv")]) == 2
    printed = capsys.readouterr()
    assert (json.loads(printed.out)["trials"], "other programs" in printed.err) == (2, True)


def test_a_file_that_is_saved_over_keeps_its_mode(result, tmp_path):
    (path := tmp_path / "private.json").touch(0o600)
    mode = path.stat().st_mode
    result("--population", 5, "--save", path)
    assert path.stat().st_mode == mode


def test_fresh_maps_do_not_inherit_a_problems_rules(capsys):
    scenario = Path(__file__).parent.parent / "storage" / "format-1" / "problem.json"
    assert main(["trials", str(scenario), "--map", "fresh", "--trials", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["settings"] == dataclasses.asdict(Genitor())


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["run", "study schemata", "trials --trials 2"])
def test_a_full_disk_gets_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "landscape_ga", *arguments.split()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "landscape-ga: cannot finish: No space left on device\n",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="signals work otherwise there")
def test_ctrl_c_while_the_program_loads_is_no_crash():
    program = (
        "import os, runpy, sys\n"
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'numpy.lib'"
        " and os.kill(os.getpid(), 2))\n"
        "runpy.run_module('landscape_ga', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", program, "run"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (-2, "")


@pytest.mark.parametrize("subject", ["--map moving", "--problem knapsack --budget 25000"])
def test_where_the_optimum_moves_nothing_is_said_to_be_for_ever(capsys, subject):
    for command in "run", "trials --trials 2":
        assert main(f"{command} {subject}".split()) == 0
        words = " ".join(capsys.readouterr().out.split())
        assert ("since the last move" in words, " ever" in words) == (True, False)
