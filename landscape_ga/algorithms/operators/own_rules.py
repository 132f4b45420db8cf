"""A user's plain functions as Genitor's rules. What they return is checked, and recorded."""

from bisect import bisect_left
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.operators.parents import ParentRule
from landscape_ga.algorithms.operators.recombination import Mixing, RecombinationRule
from landscape_ga.algorithms.operators.removal import RemovalRule, Victim
from landscape_ga.core import (
    Bug,
    CodeError,
    Genome,
    OwnCode,
    Random,
    Recorder,
    Space,
    World,
    tr,
    tr_noop,
)
from landscape_ga.core.own_code import numbers_in

if TYPE_CHECKING:
    from landscape_ga.algorithms.genitor import Genitor

# These only say what is shown. `OwnRules` does their work.
_ELSEWHERE: Any = None
OWN_PARENTS = ParentRule(
    _ELSEWHERE, "", tr_noop("Parents picked by {parents}, at heights {a} and {b},")
)
OWN_RECOMBINATION = RecombinationRule(
    _ELSEWHERE,
    "",
    tr_noop("had a child at height {height}, by {recombination}."),
    mixing=Mixing(
        tr_noop("From its parents' {a} and {b}, {recombination} gives the child {gene} = {value}.")
    ),
)
OWN_REMOVAL = RemovalRule(_ELSEWHERE, "", tr_noop("The bug {at} was removed, by {removal}."))


class OwnRules:
    """Each method can take the place of the built-in rule of its name."""

    def __init__(self, rules: Genitor, space: Space, recorder: Recorder) -> None:
        self._rules: Any = rules
        self._space, self._recorder = space, recorder

    def draw_parent(self, bugs: list[Bug], rules: Genitor, random: Random) -> int:
        first, self._second = self._places(2, self._ask_for_parents, bugs)
        return first

    def draw_mate(self, bugs: list[Bug], rules: Genitor, random: Random) -> int:
        return self._second

    def cross(self, mother: Genome, father: Genome, random: Random) -> Genome:
        return self._genes(self._rules.recombination, mother, father)

    def mutate(self, genome: Genome, rules: Genitor, world: World) -> Genome | None:
        if world.random() >= rules.mutation_rate:
            return None
        mutant = self._genes(self._rules.mutation, genome)
        return None if mutant == genome else mutant

    def draw_victim(self, bugs: list[Bug], birth: Born, world: World) -> Victim:
        return self._places(1, self._ask_for_victim, bugs, birth.child)[0], None

    def _genes(self, code: OwnCode, *genomes: Genome) -> Genome:
        variables = len(genomes[0])
        genome = tuple(self._recorder.answer(variables, self._ask_for_genes, code, genomes))
        if self._space.fitted(list(genome))[1]:
            raise CodeError(tr("the recording has a point outside the bounds"))
        return genome

    def _places(self, count: int, ask: Callable[..., Any], *arguments: Any) -> list[int]:
        places = list(map(int, self._recorder.answer(count, ask, *arguments)))
        if min(places) < 0 or max(places) >= len(arguments[0]):
            raise CodeError(tr("the recording picks a bug that is not there"))
        return places

    def _ask_for_genes(self, code: OwnCode, genomes: tuple[Genome, ...]) -> Genome:
        recording, count = self._recorder.recording, len(genomes[0])
        result = code(*genomes, recording.rng)
        if (numbers := numbers_in(result, count)) is None:
            raise code.wrong_result(result, tr("the genes: {0} finite numbers", count))
        genome, lay_outside = self._space.fitted(numbers)
        if lay_outside:
            recording.clipped.append(len(recording.answers) + count)
        return genome

    def _ask_for_parents(self, bugs: list[Bug]) -> list[int]:
        code = self._rules.parents
        result = code(list(bugs), self._recorder.recording.rng)
        pair = result if isinstance(result, list | tuple) else ()
        places = [_place(bug, bugs) for bug in pair]
        if len(places) != 2 or -1 in places:
            raise code.wrong_result(result, tr("two of the bugs that it was given"))
        return places

    def _ask_for_victim(self, bugs: list[Bug], child: Bug) -> list[int]:
        code = self._rules.removal
        result = code(list(bugs), child, self._recorder.recording.rng)
        if (place := _place(result, bugs)) < 0:
            raise code.wrong_result(result, tr("one of the bugs that it was given"))
        return [place]


def _place(bug: object, bugs: list[Bug]) -> int:
    """-1 if it is none of them."""
    try:
        place = bisect_left(bugs, bug) if isinstance(bug, Bug) else len(bugs)
        return place if bugs[place] == bug else -1
    except IndexError, TypeError, ValueError:
        return -1
