"""How long a beat of the close-up takes to appear, beside a plain Step."""

from dataclasses import replace
from statistics import median
from time import perf_counter

from landscape_ga import Genitor
from landscape_ga.engine import ALGORITHMS
from landscape_ga.state import FLAT_OUT
from tests.benchmarks.window import SECONDS, Watch, action, application, part, wait, window_with

PRESSES = 21


def presses(window, name):
    """Milliseconds from each click to its painted picture."""
    return [action(window, part(window, name).click)[0] for _ in range(PRESSES)]


def frames(window):
    """A second: in the slowest of a birth's or a generation's beats, and flat out."""
    state, rates = window.controller.state, []
    for _ in range(7):
        action(window, part(window, "step").click)
        watch = Watch(part(window, "canvas"))
        wait(0.5)
        rates.append(watch.results()[0])
    state.view.speed, watch, start = FLAT_OUT, Watch(part(window, "canvas")), perf_counter()
    part(window, "go").click()
    while state.experiment.playback.going and perf_counter() < start + SECONDS:
        wait(0.05)
    return f"{min(rates):.0f} | {watch.results()[0]:.0f}"


def main():
    application()
    print("\nMilliseconds: the median, and the worst.\n")
    print("| Bugs | Algorithm | Step | Beat | Beat back | Frames/s in a beat | Flat out |")
    print("|---" * 7 + "|")
    searches = {name: each for name, each in ALGORITHMS.items() if each.is_sized}
    for size in 100, 10_000, 100_000:
        for name, rules in (searches | {"genitor on bits": Genitor(encoding="gray")}).items():
            sized = replace(rules, population=size)
            with window_with(size, kind=lambda _, sized=sized: sized) as window:
                times = [presses(window, "step")]
                part(window, "close_up").click()
                part(window, "other_children").click()
                times += [presses(window, "step"), presses(window, "back")]
                rates = frames(window)
            figures = " | ".join(f"{median(each):.0f}, {max(each):.0f}" for each in times)
            print(f"| {size:,} | {name} | {figures} | {rates} |", flush=True)
