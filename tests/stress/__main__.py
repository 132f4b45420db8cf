"""The long versions of the stress tests. They read and cap memory as Linux does it.

python -m tests.stress monkey [ACTIONS] [SEED]    random use, in 2 GB of data
python -m tests.stress soak [MINUTES]             Go and rematches, with the memory each minute
"""

import faulthandler
import gc
import os
import re
import resource
import sys
import traceback
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from landscape_ga import Genitor, Landscape, algorithm_for
from landscape_ga.engine import Scenario, built_in_map
from landscape_ga.state import Mode
from landscape_ga.ui.launch import go_offscreen, tune_memory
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
        gc.collect()  # a closed window is full of cycles, and `tune_memory` puts those off
        seconds, action = player.slowest
        print(
            f"seed {seed}: {len(faults)} faults, {megabytes()} MB; slowest: {action}, "
            f"{seconds:.2f} s",
            flush=True,
        )
    return count


def soak(minutes=30):
    """One window all along, which turns to another scene each minute."""
    land, duel = Landscape.fractal(), built_in_map("duel")
    scenes = {
        "plain": Scenario(land),
        "close-up": Scenario(land, (Genitor(10),)),
        "contest": Scenario(duel, (Genitor(200),)),
        "sharing": Scenario(duel, (Genitor(200, sharing=60),)),
        "recording": Scenario(land, (algorithm_for(land, "de"), Genitor())),
    }
    user, start, runs = User(scenes["plain"]), perf_counter(), 0
    for minute, name in zip(range(1, minutes + 1), cycle(scenes), strict=False):
        user.window.controller.do(user.state.maps.open, scenes[name])
        user.wait_for_tasks()
        user.open_page(["Progress", "Hills", "Why"][minute % 3])
        user["speed"].setValue(72)
        if user.state.view.close_up != (name == "close-up"):
            user.click("close_up")
        while perf_counter() < start + 60 * minute:
            if user.state.experiment.mode in (Mode.EMPTY, Mode.ENDED):
                user.press("r")
                runs += 1
            if name == "close-up":
                user.press("s")
            elif not user.state.moving:
                user.press("g")
            QTest.qWait(100)
        print(f"minute {minute}, {name}: {runs} runs, {megabytes()} MB", flush=True)
    return 0


def remark(kind, context, text):
    if "propagateSizeHints" not in text:  # which Qt says of each window that has no screen
        print(text, file=sys.stderr)


if __name__ == "__main__":
    go_offscreen()
    with TemporaryDirectory() as home:
        os.environ["LANDSCAPE_GA_PREFERENCES"] = str(Path(home) / "preferences.ini")
        application = QApplication([])
        tune_memory()
        qInstallMessageHandler(remark)
        sys.exit(bool({"monkey": monkey, "soak": soak}[sys.argv[1]](*map(int, sys.argv[2:]))))
