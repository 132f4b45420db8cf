"""The papers' problems: beside pymoo, incremental beside full, and in the window."""

from statistics import median

import numpy as np
from pymoo.algorithms.soo.nonconvex.ga import GA
from pymoo.core.problem import Problem
from pymoo.core.selection import Selection
from pymoo.core.survival import Survival
from pymoo.operators.crossover.pntx import SinglePointCrossover
from pymoo.operators.mutation.bitflip import BitflipMutation
from pymoo.operators.sampling.rnd import BinaryRandomSampling

from landscape_ga import Run, algorithm_for, problem_named
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.engine import ALGORITHMS, choices
from landscape_ga.settings import fresh_seed
from tests.benchmarks.algorithms import in_window
from tests.benchmarks.engine import timed
from tests.benchmarks.window import application

RASTRIGIN, SIZE, ROUNDS = problem_named("rastrigin"), 512, 5


class ForPymoo(Problem):
    """With our own decoding and formula, so that only the algorithms differ."""

    def _evaluate(self, genes, out, *args, **kwargs):
        out["F"] = RASTRIGIN.evaluate(Bits(RASTRIGIN, "gray").values(genes))


class Roulette(Selection):
    def _do(self, problem, pop, n_select, n_parents, **kwargs):
        values = pop.get("F").ravel()
        weights = values.max() - values
        return kwargs["random_state"].choice(SIZE, (n_select, n_parents), p=weights / weights.sum())


class OneElite(Survival):
    def _do(self, problem, pop, **kwargs):
        elite = pop[:SIZE].get("F").argmin()
        return pop[np.r_[elite, SIZE : len(pop)]] if len(pop) > SIZE else pop


def pymoo_rate(generations=50):
    search = GA(
        SIZE,
        BinaryRandomSampling(),
        Roulette(),
        SinglePointCrossover(prob=0.8),
        BitflipMutation(prob_var=1 / 300),
        OneElite(),
        eliminate_duplicates=False,
        n_offsprings=SIZE - 1,
    ).setup(ForPymoo(n_var=300), termination=("n_gen", 10**6), seed=fresh_seed())
    search.next()
    return generations / sum(timed(search.next) for _ in range(generations))


def our_rate():
    run = Run(RASTRIGIN, algorithm_for(RASTRIGIN))
    return 1000 / timed(run.finish)


def of_780_bits(**settings):
    """The tree, four times over, with as much clutter as makes 65 data segments."""
    while True:
        problem = problem_named(
            "matching", model="tree", instances=4, clutter=5, scene=fresh_seed(), **settings
        )
        if problem.space.variables == 780:
            return problem


def main():
    ours, theirs = map(
        median, zip(*((our_rate(), pymoo_rate()) for _ in range(ROUNDS)), strict=True)
    )
    print(
        f"\nCanonical GA: {ours:,.0f} generations/s; pymoo {theirs:.0f}; ratio {ours / theirs:.0f}."
    )

    print("\n| Bits | Incremental evaluations/s | Full | Ratio |\n|---|---|---|---|")
    for quick in problem_named("matching", scene=fresh_seed()), of_780_bits():
        slow = problem_named(
            "matching",
            **{key: getattr(quick, key) for key in ("model", "clutter", "instances", "scene")},
            evaluation="full",
        )
        runs = [Run(each, algorithm_for(each, "climb"), 1, 200_000) for each in (quick, slow)]
        rates = [200_000 / timed(run.finish) for run in runs]
        assert runs[0].saved_population() == runs[1].saved_population()
        print(
            f"| {quick.space.variables} | "
            f"{rates[0]:,.0f} | {rates[1]:,.0f} | {rates[0] / rates[1]:.1f} |"
        )

    application()
    print("\n| Problem | Algorithm | Step's block | Frames/s at its usual speed | Flat out |")
    print("|---|---|---|---|---|")
    for problem in (
        RASTRIGIN,
        problem_named("hiff"),
        problem_named("checkerboard", size=20),
        of_780_bits(),
    ):
        for name in choices(problem, "algorithm", ALGORITHMS):
            rules = algorithm_for(problem, name)
            print(f"| {problem.name} | {name} | {in_window(rules, problem)} |")
