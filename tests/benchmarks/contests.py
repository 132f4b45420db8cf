"""The rules that keep both camps, beside the applet's; and how long a forecast takes."""

from functools import partial
from itertools import product
from time import perf_counter

from landscape_ga import Genitor, Landscape, Run, preset
from landscape_ga.core import complete
from landscape_ga.engine.twin_peaks import TWIN_PEAKS
from landscape_ga.state import FLAT_OUT
from tests.benchmarks.window import Watch, action, application, part, wait, window_with

RULES = [{}, {"removal": "nearest"}, {"sharing": 60}, {"mating_radius": 40}]
BIRTHS = 500


def microseconds_a_birth(size, rules):
    run = Run(preset("duel"), Genitor(size, **rules), seed=1)
    start = perf_counter()
    complete(run.stepping(2 * BIRTHS))
    return 1e6 * (perf_counter() - start) / BIRTHS


def answer(window, button):
    """Seconds until it is complete, and the longest block."""
    watch, start = Watch(part(window, "canvas")), perf_counter()
    part(window, button).click()
    while part(window, "forecast").text() == "Cancel":
        wait(0.02)
    return f"{perf_counter() - start:.1f} s ({watch.results()[1]:.0f} ms)"


def main():
    print("\n| Rule | µs a birth: 200 bugs | 10,000 | 100,000 |\n|---|---|---|---|")
    for rules in RULES:
        times = (f"{microseconds_a_birth(size, rules):,.0f}" for size in (200, 10_000, 100_000))
        print(f"| {rules or 'the applet'} | {' | '.join(times)} |")
    application()
    print("\n| 200 bugs | Who wins from here? | When was it decided? |\n|---|---|---|")
    for land in preset("duel"), Landscape.fractal(TWIN_PEAKS[0]):
        with window_with(200, landscape=land) as window:
            now = answer(window, "forecast")
            window.controller.state.view.speed = FLAT_OUT
            part(window, "go").click()
            wait(1)
            print(f"| {land.name} | {now} | {answer(window, 'forecast_run')} |")
    print("\n| Bugs, sharing | Frames a second | Longest block | A slider's |\n|---|---|---|---|")
    for sharing, size in product((0, 60), (200, 10_000, 100_000)):
        with window_with(
            size,
            landscape=preset("duel"),
            kind=partial(Genitor, mutation_rate=0.1, patience=10**8, sharing=sharing),
        ) as window:
            window.controller.state.view.speed = FLAT_OUT if size > 200 else 400
            watch = Watch(part(window, "canvas"))
            part(window, "go").click()
            wait(2)
            frames, block = watch.results()
            part(window, "go").click()
            _, slider = action(window, partial(part(window, "height_a").setValue, 150))
            print(f"| {size:,}, {sharing} | {frames:.0f} | {block:.0f} ms | {slider:.0f} ms |")
