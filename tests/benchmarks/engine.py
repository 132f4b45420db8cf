"""Genitor through `Run` beside the same algorithm in inspyred, on maps chosen afresh each time."""

import gc
import json
import random
import subprocess
import sys
from statistics import median
from time import perf_counter

import numpy as np
from inspyred import ec

from landscape_ga import Genitor, Landscape, Run
from landscape_ga.problems.hills import find_hills

ROUNDS, SECONDS = 5, 0.6


def our_rate(land, size, most=30_000):
    """Births a second from the start of runs, which is their slowest part."""
    births = spent = 0
    while spent < SECONDS:
        run = Run(land, Genitor(size), budget=size + most)
        spent += timed(run.finish)
        births += run.evaluations - size
    return births / spent


def inspyred_rate(land, size):
    """Its own rank selection; the two rules that it lacks are supplied, with numpy's help."""
    clock = []

    def generator(random, args):
        return [random.randrange(land.columns), random.randrange(land.rows)]

    def evaluator(candidates, args):
        return [land.heights.item(y, x) for x, y in candidates]

    def variator(random, candidates, args):
        return [[random.randint(*sorted(genes)) for genes in zip(*candidates, strict=True)]]

    def replacer(random, population, parents, offspring, args):
        bugs = sorted(population + offspring, key=lambda bug: bug.fitness)
        wheel = (1 / np.maximum([bug.fitness for bug in bugs], 1)).cumsum()
        bugs.pop(wheel.searchsorted(random.random() * wheel[-1]))
        return bugs

    def terminator(population, num_generations, num_evaluations, args):
        clock.append(perf_counter())
        level = num_generations and population[0].fitness == population[-1].fitness
        return level or clock[-1] - clock[0] > SECONDS

    births = spent = 0
    while spent < SECONDS:
        clock.clear()
        search = ec.EvolutionaryComputation(random.Random())
        search.selector, search.variator = ec.selectors.rank_selection, variator
        search.replacer, search.terminator = replacer, terminator
        search.evolve(generator, evaluator, pop_size=size, num_selected=2)
        births, spent = births + len(clock) - 1, spent + clock[-1] - clock[0]
    return births / spent


def timed(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return perf_counter() - start


def main():
    lands = [Landscape.fractal() for _ in range(ROUNDS)]
    print("\n| N | Births/s | inspyred | Ratio |\n|---|---|---|---|")
    for size in 100, 1000, 10_000, 100_000:
        pairs = [(our_rate(land, size), inspyred_rate(land, size)) for land in lands]
        ours, theirs = map(median, zip(*pairs, strict=True))
        print(f"| {size:,} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:,.0f} |")

    for name, births in ("30,000", lambda _: 30_000), ("3 N", lambda size: 3 * size):
        ratios = [
            our_rate(land, 100_000, births(100_000)) / our_rate(land, 10_000, births(10_000))
            for land in lands * 2
        ]
        print(f"\n100,000 bugs against 10,000, over {name} births: {median(ratios):.2f}.")

    command = [sys.executable, "-m", "landscape_ga", "trials", "--trials", "1000", "--json"]
    start = perf_counter()
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    ours, births = perf_counter() - start, 1000 * (result["median_evaluations"] - 100)
    theirs = births / median(inspyred_rate(land, 100) for land in lands)
    print(f"\n1,000 trials: {ours:.1f} s; inspyred {theirs:.0f} s; ratio {theirs / ours:.0f}.")

    gc.collect()
    print("\n| Task | Median ms | Slowest ms |\n|---|---|---|")
    for task, times in {
        "Build a landscape": [timed(Landscape.fractal) for _ in range(50)],
        "Find its hills": [timed(find_hills, Landscape.fractal().heights) for _ in range(50)],
    }.items():
        print(f"| {task} | {1000 * median(times):.0f} | {1000 * max(times):.0f} |")
