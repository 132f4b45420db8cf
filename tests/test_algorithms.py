"""What every algorithm must do, and what the two baselines do."""

import numpy as np
import pytest

from landscape_ga import Climb, Genitor, Landscape, RandomSearch, Run
from landscape_ga.core import Probed, Restarted
from landscape_ga.problems.hills import find_hills
from landscape_ga.runs.catalogue import ALGORITHMS
from landscape_ga.runs.timeline import Timeline
from tests.helpers import fits
from tests.test_timeline import figures_counted_afresh

ALL = [
    *ALGORITHMS.values(),
    Genitor(parents="roulette", recombination="diagonal", removal="crowding", mutation_rate=0.1),
    Genitor(parents="tournament", recombination="midpoint", removal="uniform", end="point"),
    Genitor(bias=1.3, recombination="clone", removal="worst", mutation_rate=1),
]


class Watched(Landscape):
    """Counts every look at its heights."""

    looks = 0

    def fitness_function(self):
        def fitness(point):
            self.looks += 1
            return int(self.heights[point[::-1]])

        return fitness


@pytest.mark.parametrize("algorithm", ALL, ids=str)
def test_stepped_rewound_and_headless_agree_and_count_truly(land, algorithm):
    watched, hills = Watched(land.heights), find_hills(land)
    headless = Run(watched, algorithm, seed=5, budget=2600).finish()
    assert headless.evaluations == watched.looks

    timeline = Timeline(Run(land, algorithm, seed=5, budget=2600), land, hills)
    timeline.approach(10**9)
    assert (timeline.run.bugs, timeline.run.best) == (headless.bugs, headless.best)

    stepped = Run(land, algorithm, seed=5, budget=2600)
    samples = np.vstack(timeline.series.figures()).T
    for number, sample in enumerate(samples):
        while stepped.steps < sample[0]:
            event = stepped.step()
        assert sample == pytest.approx(figures_counted_afresh(stepped, hills), abs=1e-4)
        if number % 50 == 1:
            timeline.approach(10**9)
            timeline.approach(stepped.moment)
            assert (timeline.run.bugs, timeline.event) == (stepped.bugs, event)


@pytest.mark.parametrize("algorithm", [RandomSearch(), Climb()])
@pytest.mark.parametrize("heights", [[[0]], [[0, 0], [0, 0]], [[3, 1, 4, 1, 5]]])
def test_a_baseline_spends_its_budget_and_ends_with_its_best(algorithm, heights):
    run = Run(Landscape(heights), algorithm, seed=1, budget=77).finish()
    assert (run.stopped, run.evaluations, run.final.fitness) == ("budget", 77, np.max(heights))


def test_random_search_guesses_uniformly():
    run = Run(Landscape(np.arange(12).reshape(3, 4)), RandomSearch(), seed=1, budget=6000)
    assert fits(np.bincount([each.bug.fitness for each in iter(run.step, None)]), np.ones(12))


def test_the_climber_takes_the_steepest_way_and_restarts_on_a_summit(land):
    run = Run(land, Climb(), seed=1, budget=3000)
    here, restarts = run.final, 0
    while run.evaluations < 2990:
        near = land.neighbours(here.genome)
        probes = [run.step() for _ in near]
        assert all(isinstance(each, Probed) and each.climber == here for each in probes)
        assert [each.bug.genome for each in probes] == near
        highest = max((each.bug for each in probes), key=lambda bug: bug.fitness)
        if highest.fitness > here.fitness:
            here = highest
        else:
            restart = run.step()
            assert isinstance(restart, Restarted)
            here, restarts = restart.bug, restarts + 1
    assert restarts > 10
    assert len(land.neighbours((5, 5))) == 8
