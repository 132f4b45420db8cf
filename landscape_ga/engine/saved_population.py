"""A population that a run can go on from, when its past is not to be had."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.core import PIECE, Bug, Genome, Work
from landscape_ga.core.algorithm import Search
from landscape_ga.engine.moments import moment_of


class SavedPopulation(NamedTuple):
    """A population at one moment, without its past."""

    steps: int
    evaluations: int
    bugs: Sequence[tuple[float, int, Genome]]  # lowest first
    best: tuple[float, int, Genome]
    parent_ids: tuple[int, ...]  # of the youngest bug, if its selection is still to come
    moves: int = 0  # how often the problem has changed

    @property
    def moment(self) -> int:
        return moment_of(self.evaluations, bool(self.parent_ids))

    def measuring(self, fitness: Callable[[Genome], float]) -> Work[tuple[list[Bug], Bug]]:
        """Its bugs, oldest first, and the best ever: measured again, whatever a file says."""
        bugs = []
        for count, (_, number, genome) in enumerate(sorted(self.bugs, key=itemgetter(1))):
            if count % PIECE == 0:
                yield None
            bugs.append(Bug(fitness(genome), number, genome))
        _, number, genome = self.best
        return bugs, max(Bug(fitness(genome), number, genome), max(bugs), key=itemgetter(0))

    def resume_birth(self, search: Search, child: Bug) -> None:
        """If it was saved between a birth and its selection."""
        rules = getattr(search, "rules", None)
        if self.parent_ids and isinstance(rules, Genitor):
            one, other = map([bug.id for bug in search.bugs].index, self.parent_ids)
            parents = search.bugs[one], search.bugs[other]
            search.birth = Born(child, parents, (one + 1, other + 1), rules, None)
