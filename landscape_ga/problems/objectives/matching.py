"""Geometric line matching, on which Whitley compared local search, Genitor and their hybrid."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from landscape_ga.core import Array, Space
from landscape_ga.problems.objectives.match_error import MatchError
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.problems.objectives.scenes import POLYLINES, Scene, model_named, scene_of
from landscape_ga.settings import SEED, Choice, Whole, setting


@dataclass(frozen=True)
class Matching(Objective):
    """Find a line drawing among broken lines. A bit says that two segments belong together."""

    name, title = "matching", "Line matching"
    sign, tolerance, rounds = -1, 1e-6, True
    ends_at_goal = False  # a search cannot know that there is no better match
    evaluations, usual_speed = 3_000_000, 7000

    model: str = setting(
        "deer",
        Choice(dict.fromkeys(POLYLINES, "The drawing to be found.")),
        "Model",
    )
    clutter: int = setting(10, Whole(0, 60), "Clutter", "Lines that belong to nothing.")
    instances: int = setting(1, Whole(1, 4), "Instances", "Copies of the model in the data.")
    scene: int = setting(1, SEED, "Scene", "The seed of the data.")
    evaluation: str = setting(
        "incremental",
        Choice(
            {
                "incremental": "A climber's neighbours are worked out from its own sums.",
                "full": "Every match is worked out from nothing. The results are the same.",
            }
        ),
        "Evaluation",
    )

    @cached_property
    def error(self) -> MatchError:
        return MatchError(model_named(self.model), self._scene.data)

    @cached_property
    def space(self) -> Space:
        segments, lines = len(self.error.model), len(self.error.data)
        return Space.of(segments * lines, density=2 / lines)

    @cached_property
    def optimum(self) -> float:
        """Unknown; this is the error of a planted match, once no flip improves it."""
        matches = self._scene.planted.reshape(self.instances, -1).copy()
        errors = self.error.of(matches)
        for index, match in enumerate(matches):
            while (around := self.error.around(match)).min() < errors[index]:
                match[around.argmin()] ^= True
                errors[index] = around.min()
        return float(errors.min())

    def evaluate(self, matches: Array) -> Array:
        return self.error.of(matches)

    def fitness_around(self, strings: Array) -> Array | None:
        if self.evaluation == "full":
            return None
        return self.as_fitness(np.concatenate([self.error.around(each) for each in strings]))

    @cached_property
    def _scene(self) -> Scene:
        return scene_of(model_named(self.model), self.instances, self.clutter, self.scene)
