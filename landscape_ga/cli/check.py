"""The `check` command: a row for each scenario that was handed in."""

import csv
import glob
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from time import perf_counter
from typing import Any

from landscape_ga.cli.options import Options
from landscape_ga.cli.printing import aligned, as_json
from landscape_ga.cli.run import runs_data
from landscape_ga.cli.trials import trials_data
from landscape_ga.core import InputError, Task, Work, complete, in_quotes, number, printable
from landscape_ga.core.workers import in_workers
from landscape_ga.engine import Run, unusual
from landscape_ga.settings import assignments
from landscape_ga.storage.files import replacing
from landscape_ga.storage.scenarios import trial_checks
from landscape_ga.storage.scenarios.checking import Replay
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.finishing import Finisher
from landscape_ga.storage.scenarios.reading import read_scenario
from landscape_ga.storage.trial_table import cell_of
from landscape_ga.trials import Results
from landscape_ga.trials.running import usual_workers

MOST_SECONDS = 20  # for one file, unless --full
FEW = 12  # files are quicker to check in this process
OK, FAILED, UNCOMPARED = "ok", "failed", "not compared"
ALTERED = "Its map, seed and rules do not give the saved bugs: the file seems to be altered."
COLUMNS = (
    "file", "student", "verdict", "replayed", "fits_student", "map", "own_map", "seed", "rules",
    "changes", "final", "best", "evaluations", "trials", "reason",
)  # fmt: skip

type Finding = tuple[bool | None, str]  # whether something holds and, unless it does, why


def check_command(options: Options) -> int:
    paths = [path for name in options["files"] for path in _paths(name)]
    rows: list[dict[str, Any]] = [{}] * len(paths)

    def check(index: int) -> dict[str, Any]:
        return _checked(paths[index], "full" in options)

    if len(paths) < (2 if "full" in options else FEW):
        rows = list(map(check, range(len(paths))))
    else:
        complete(in_workers(check, len(paths), rows.__setitem__, usual_workers()))
    try:
        if "csv" in options:
            with replacing(options["csv"]) as file:
                lines = (map(cell_of, _cells(row).values()) for row in rows)
                csv.writer(file, lineterminator="\n").writerows([COLUMNS, *lines])
    finally:
        print(as_json(rows) if "json" in options else _words(rows))
    return int(any(row["verdict"] == FAILED for row in rows))


def _paths(name: str) -> list[Path]:
    """Windows leaves a pattern such as *.json to the program."""
    path = Path(name)
    if path.is_dir():
        found = list(path.rglob("*.json", case_sensitive=False))
    else:
        found = [path] if path.exists() else list(map(Path, glob.glob(name)))  # noqa: PTH207
    return sorted(found) or [path]


def _checked(path: Path, full: bool) -> dict[str, Any]:
    row: dict[str, Any] = {"file": str(path), "student": None, "fits_student": None}
    findings: list[Finding] = []
    deadline, work = perf_counter() + MOST_SECONDS, _checking(path, full, row, findings)
    try:
        with closing(work):
            task = Task(work)
            while task.running and (full or perf_counter() < deadline):
                task.run()
        if task.running:
            findings.append((None, f"It takes over {MOST_SECONDS} s; check it with --full."))
    except InputError as error:
        findings.append((False, str(error).removeprefix(f"cannot open {in_quotes(path)}: ")))
    except Exception as error:  # whatever one file does, the others are to be checked
        findings.append((False, f"It cannot be read: {type(error).__name__}: {error}"))
    outcomes = {outcome for outcome, _ in findings}
    replayed = False if False in outcomes else None if None in outcomes else True
    reasons = [row.pop("misfit", ""), *(reason for _, reason in findings)]
    verdict = {True: OK, False: FAILED, None: UNCOMPARED}[replayed]
    return row | {
        "replayed": replayed,
        "verdict": FAILED if row["fits_student"] is False else verdict,
        "reason": " ".join(dict.fromkeys(filter(None, reasons))) or None,
    }


def _checking(path: Path, full: bool, row: dict[str, Any], findings: list[Finding]) -> Work[None]:
    """It fills the row as it goes, so that a failure leaves what is known by then."""
    saved = read_scenario(path)
    row |= _student_data(saved)
    if saved.trials:
        row["trials"] = trials_data(saved.trials)
        findings.append((yield from _checking_trials(saved.trials, full, row["trials"])))
    scenario = saved.scenario
    if saved.moment is None and scenario.has_own_code:
        findings.append((None, "It names own code, and has no run of it."))
        return
    if saved.moment is None and saved.trials:
        return
    finisher = Finisher(saved)
    yield from finisher.finishing()
    runs = [run for _, run in sorted(finisher.runs.items())]
    replays = [replay for _, replay in sorted(finisher.replays.items())]
    row |= runs_data(runs, replays) | {"rules": " against ".join(map(_rules, runs))}
    if not (saved.trials and set(replays) == {Replay.NOTHING_SAVED}):
        altered = row["replayed"] is False and Replay.DIFFERENT in replays
        findings.append((row["replayed"], ALTERED if altered else row["replay_reason"]))


def _student_data(saved: SavedScenario) -> dict[str, Any]:
    scenario, plan = saved.scenario, saved.trials and saved.trials.plan
    data = {"map": scenario.problem.name, "seed": scenario.seed}
    if not (student := scenario.student):
        return data
    seeds = [scenario.seed, *([plan.seed] if plan else [])]
    wrong = next((seed for seed in seeds if seed != student.seed), None)
    return data | {
        "student": student.name,
        "fits_student": wrong is None,
        "own_map": student.owns(plan.problem if plan else scenario.problem),
        "misfit": "" if wrong is None else f"This student's seed is {student.seed}, not {wrong}.",
    }


def _checking_trials(results: Results, full: bool, data: dict[str, Any]) -> Work[Finding]:
    plan, data["rerun"] = results.plan, 0
    if (trial := trial_checks.impossible_trial(results)) is not None:
        return False, f"The results of trial {trial + 1} do not fit the map."
    if any(each.own_code for each in plan.owners):
        return None, "Its trials are of own code, which was not run."
    trials = results.finished.tolist() if full else trial_checks.sample_of(results)
    data["rerun"] = len(trials)
    if (trial := (yield from trial_checks.differing_trial(results, trials))) is not None:
        if trial_checks.repeats_everywhere(plan):
            return False, f"Trial {trial + 1} comes out otherwise when it is run again."
        return None, "Trials of this kind depend on how a computer rounds, and differ here."
    if not results.complete:
        return True, f"Only {len(results.finished)} of its {plan.trials} trials were finished."
    return True, ""


def _rules(run: Run) -> str:
    """Those that it began with."""
    first = run.changes[0]
    founders = ["(own founders)"] if run.start else []
    return " ".join([first.name, *assignments(unusual(run.problem, first)), *founders])


def _changes(data: dict[str, Any]) -> Iterator[str]:
    for change in data.get("changes", []):
        after = {key: change["settings"][key] for key in change["before"]}
        yield f"at {change['evaluations']}: {' '.join(assignments(after))}"


def _cells(row: dict[str, Any]) -> dict[str, Any]:
    """A row flattened, for a table."""
    trials = row.get("trials", {"configurations": []})
    rates = [
        f"{each['label']}: {each['success_rate']:.1%}"
        if each["success_rate"] >= 0
        else f"{each['label']}: mean best {number(each['mean_best'])}"
        for each in trials["configurations"]
    ]
    where = f"{trials['trials']} on {trials.get('problem') or trials['map']}" if rates else ""
    changes = [*_changes(row), *(f"right {each}" for each in _changes(row.get("rival", {})))]
    plain = row | {
        "map": row.get("problem") or row.get("map"),
        "changes": ", ".join(changes),
        "trials": ", ".join([where, *rates]),
    }
    cells = {name: plain.get(name) for name in COLUMNS}
    return {
        name: ["no", "yes"][cell] if isinstance(cell, bool) else cell
        for name, cell in cells.items()
    }


def _words(rows: list[dict[str, Any]]) -> str:
    """What is too long for a column stands under its row."""
    names = "file", "student", "verdict", "map", "seed", "final", "best", "evaluations", "rules"
    cells = list(map(_cells, rows))
    table = [[_text(each[name]) for name in names] for each in cells]
    heading, *lines = aligned([[name.capitalize() for name in names], *table])
    text = [heading]
    for line, each in zip(lines, cells, strict=True):
        more = (name for name in ("changes", "trials", "reason") if each[name])
        text += [line, *(f"    {name.capitalize()}: {_text(each[name])}" for name in more)]
    verdicts = [row["verdict"] for row in rows]
    counts = ", ".join(f"{verdicts.count(each)} {each}" for each in (OK, FAILED, UNCOMPARED))
    return "\n".join([*text, "", f"{counts}."])


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return number(cell)
    return "-" if cell is None else printable(str(cell))
