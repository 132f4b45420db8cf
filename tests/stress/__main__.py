"""The long versions of the stress tests. They read and cap memory as Linux does it.

python -m tests.stress monkey [ACTIONS] [SEED]    random use, in 2 GB of data
python -m tests.stress soak [MINUTES]             Go and rematches, with the memory each minute
"""

import faulthandler
import os
import re
import resource
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from landscape_ga import Landscape
from landscape_ga.engine import Scenario
from landscape_ga.state import Mode
from landscape_ga.ui.launch import go_offscreen, slow_garbage_collector
from tests.stress.monkey import Monkey
from tests.ui.user import User

MEMORY, ROUND, PATIENCE = 2 * 10**9, 1000, 600  # bytes; actions in one window; seconds for those


def megabytes():
    return (
        int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text("utf-8"))[1]) // 1000
    )


def monkey(actions=20_000, first_seed=1):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    count = 0
    for seed in range(first_seed, first_seed + actions // ROUND):
        faulthandler.dump_traceback_later(PATIENCE, exit=True)
        with TemporaryDirectory() as folder:
            player = Monkey(seed, folder)
            faults = player.play(ROUND)
        for fault, before in {repr(each[0]): each for each in reversed(faults)}.values():
            print(*traceback.format_exception(fault)[-4:], "after", before)
        count += len(faults)
        seconds, action = player.slowest
        print(
            f"seed {seed}: {len(faults)} faults, {megabytes()} MB; slowest: {action}, "
            f"{seconds:.2f} s",
            flush=True,
        )
    return count


def soak(minutes=30):
    user, start, runs = User(Scenario(Landscape.fractal())), perf_counter(), 0
    user.open_page("Progress")
    user["speed"].setValue(72)
    for minute in range(1, minutes + 1):
        user.open_page(["Progress", "Hills", "Why"][minute % 3])
        while perf_counter() < start + 60 * minute:
            if user.state.experiment.mode in (Mode.EMPTY, Mode.ENDED):
                user.press("r", "g")
                runs += 1
            QTest.qWait(100)
        print(f"minute {minute}: {runs} runs, {megabytes()} MB", flush=True)
    return 0


def remark(kind, context, text):
    if "propagateSizeHints" not in text:  # which Qt says of each window that has no screen
        print(text, file=sys.stderr)


if __name__ == "__main__":
    go_offscreen()
    with TemporaryDirectory() as home:
        os.environ["LANDSCAPE_GA_PREFERENCES"] = str(Path(home) / "preferences.ini")
        application = QApplication([])
        slow_garbage_collector()
        qInstallMessageHandler(remark)
        sys.exit(bool({"monkey": monkey, "soak": soak}[sys.argv[1]](*map(int, sys.argv[2:]))))
