"""Each algorithm, without a window and in it."""

from functools import partial
from time import perf_counter

from landscape_ga import Canonical, Galco, Garb, Genitor, Hybrid, Islands, Landscape, Pmbga, Run
from landscape_ga.core import complete
from landscape_ga.state import FLAT_OUT
from landscape_ga.state.infinite_population import InfinitePopulation
from tests.benchmarks.window import SECONDS, Watch, action, application, part, wait, window_with

KINDS = {
    "canonical": Canonical,
    "genitor on bits": partial(Genitor, encoding="gray"),
    "hybrid": Hybrid,
    "pmbga": Pmbga,
    "islands": Islands,
    "galco": Galco,
    "garb": Garb,
}
GENES_PAGE = 5


def evaluations_a_second(algorithm):
    land, evaluations, spent = Landscape.fractal(), 0, 0
    while spent < 0.5:
        run, start = Run(land, algorithm), perf_counter()
        while run.step() and perf_counter() < start + 0.5:
            pass
        evaluations += run.evaluations - algorithm.population
        spent += perf_counter() - start
    return evaluations / spent


def in_window(rules, problem=None):
    """With the page that has most to do."""
    page = GENES_PAGE if hasattr(rules, "encoding") else 0
    with window_with(None, page, problem, lambda _: rules) as window:
        step = max(action(window, part(window, "step").click)[1] for _ in range(4))
        rates = []
        for speed in window.controller.state.view.speed if problem else 200, FLAT_OUT:
            window.controller.state.view.speed = speed
            watch = Watch(part(window, "canvas"))
            window.controller.play(lambda playback: playback.go())
            start = perf_counter()
            while (
                window.controller.state.experiment.playback.going
                and perf_counter() < start + SECONDS
            ):
                wait(0.05)
            rates.append("{:.0f} ({:.0f} ms)".format(*watch.results()))
        return f"{step:.0f} ms | {' | '.join(rates)}"


def main():
    application()
    print("\n| Algorithm | Bugs | Evaluations/s | Step's block | Frames/s at 200/s | Flat out |")
    print("|---|---|---|---|---|---|")
    for name, kind in KINDS.items():
        for size in 100, 10_000, 100_000:
            rate = evaluations_a_second(kind(size))
            print(f"| {name} | {size:,} | {rate:,.0f} | {in_window(kind(size))} |")
    forecast, start = InfinitePopulation(Canonical(), Landscape.fractal()), perf_counter()
    while forecast.lags(50):
        complete(forecast.reaching(50))
    print(f"\nThe infinite population takes {20 * (perf_counter() - start):.0f} ms a generation.")
