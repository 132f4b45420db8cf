"""How long a beat of the close-up takes to appear, beside a plain Step."""

from dataclasses import replace
from statistics import median

from landscape_ga import Genitor
from landscape_ga.engine import ALGORITHMS
from tests.benchmarks.window import action, application, part, window_with

PRESSES = 21


def presses(window, name):
    """Milliseconds from each click to its painted picture."""
    return [action(window, part(window, name).click)[0] for _ in range(PRESSES)]


def main():
    application()
    print("\nMilliseconds: the median, and the worst.\n")
    print("| Bugs | Algorithm | Step | Beat | Beat back |\n|---|---|---|---|---|")
    searches = {name: each for name, each in ALGORITHMS.items() if each.is_sized}
    for size in 100, 10_000, 100_000:
        for name, rules in (searches | {"genitor on bits": Genitor(encoding="gray")}).items():
            sized = replace(rules, population=size)
            with window_with(size, kind=lambda _, sized=sized: sized) as window:
                times = [presses(window, "step")]
                part(window, "close_up").click()
                part(window, "other_children").click()
                times += [presses(window, "step"), presses(window, "back")]
            figures = " | ".join(f"{median(each):.0f}, {max(each):.0f}" for each in times)
            print(f"| {size:,} | {name} | {figures} |", flush=True)
