"""Which algorithms, rules and budgets suit a problem, and how its paper set them."""

import reprlib
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.algorithms.operators.crossover import MATRIX_CROSSOVERS
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.algorithms.rivals import RIVALS
from landscape_ga.core import InputError, Problem, fill, tr
from landscape_ga.core.recording import MOST_NUMBERS
from landscape_ga.problems.duel import Duel
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.checkerboard import Checkerboard
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.problems.objectives.own import Function
from landscape_ga.problems.objectives.strings import Knapsack
from landscape_ga.settings import EVALUATIONS, settings_of, values_of

MOST_GENES = 10_000_000  # that one step may have to handle
Values = dict[str, Any]


class Paper(NamedTuple):
    first: str  # the algorithm, where none is named
    shared: Values  # for whichever algorithm has such a setting
    own: dict[str, Values]  # by algorithm

    def settings_for(self, algorithm: Algorithm) -> Values:
        values = self.shared | self.own.get(algorithm.name, {})
        return {key: value for key, value in values.items() if key in settings_of(algorithm)}


def paper_for(problem: Problem) -> Paper:
    if isinstance(problem, Landscape):
        return Paper("genitor", {}, {})
    variables = problem.space.variables
    one_flip = _one_in(variables * problem.space.bits)
    shared: Values = {"patience": 0, "elites": 1, "mutation_rate": one_flip, "encoding": "binary"}
    models = {"population": 512, "mutation_rate": _one_in(10 * variables)}
    own: dict[str, Values] = {
        "genitor": {"bias": 1.5, "removal": "unique", "patience": None},
        "hybrid": {"population": 10, "patience": 5, "removal": "unique", "crossover": "uniform"},
        "pmbga": models | {"sampling_rate": 0.1, "amplification": 1.2},
        "islands": {"islands": 5},
        "garb": {"selection": "tournament", "crossover": "two-point", "crossover_rate": 1},
    }
    own["hybrid"]["mutation_rate"] = min(2 * one_flip, 1)
    if not problem.space.whole:  # Sano, Hiroyasu and Miki
        shared |= {"population": 512, "encoding": "gray", "selection": "roulette"}
        shared |= {"crossover": "one-point", "crossover_rate": 0.8}
        own["islands"] = models | {"of": "pmbga", "islands": 32, "interval": 5}
        return Paper("canonical", shared, own)
    shared |= {"population": 100, "selection": "tournament", "crossover_rate": 1}
    if isinstance(problem, Checkerboard):
        shared |= {"crossover": "square", "crossover_rate": 0.7, "mutation_rate": 0.01}
        return Paper("canonical", shared, own)
    if isinstance(problem, Matching):  # Whitley
        shared |= {"crossover": "uniform", "mutation_rate": 2 * one_flip}
        own["genitor"] |= {"population": 10, "patience": 1000}
        return Paper("hybrid", shared, own)
    shared["crossover"] = "two-point"  # Kubalík
    if isinstance(problem, Knapsack):
        return Paper("garb", shared, own)
    return Paper("canonical", shared | {"population": 500, "limit": 25}, own)


def _one_in(count: int) -> float:
    return float(f"{1 / count:.4g}")


def objection(problem: Problem, key: str, value: object) -> str:
    """Why a setting cannot have that value here; empty if it can. The key may be `algorithm`."""
    if key == "crossover" and value in MATRIX_CROSSOVERS and not isinstance(problem, Checkerboard):
        return tr("it swaps a region of a board, and only the checkerboard is one")
    if (key, value) == ("algorithm", "galco") and isinstance(problem, Duel):
        return tr("it needs founders with balanced bits, and a duel places its own")
    if key == "algorithm" and any(value == each.name for each in RIVALS):
        if problem.space.bits <= 2:
            return tr("it takes steps of any length, and these genes are choices")
        return _standing_still() if problem.states else ""
    if isinstance(problem, Landscape):
        return ""
    scores = problem.sign > 0 and not isinstance(problem, Knapsack | Function)
    match key, value:
        case "algorithm" | "of", "pmbga" if problem.space.bits <= 2:
            return tr("it fits a normal distribution to numbers, and these genes are choices")
        case "algorithm", "galco" | "garb" if isinstance(problem, Checkerboard):
            return tr("it balances zeros and ones, and these genes are four colours")
        case "algorithm", "galco" | "garb" if isinstance(problem, Matching):
            return tr("it keeps half of all bits set, and a match needs nearly all of them clear")
        case "encoding", "point" if problem.space.whole and not isinstance(problem, Function):
            return tr("a child between its parents needs a map or real variables")
        case "encoding", "gray" if problem.space.unit > 1:
            return tr("colours have no order for a Gray code to keep")
        case "sharing" | "mating_radius", _ if value not in (0, "0"):
            return tr("its radius is measured on a map")
        case ("removal", "inverse") | ("parents", "roulette") if not scores:
            return tr("it weighs bugs by a height above 0, and this problem has none")
    return ""


def _standing_still() -> str:
    return tr("an optimiser with a loop of its own needs a problem that stays as it is")


def fitted(problem: Problem, algorithm: Algorithm) -> Algorithm:
    """The applet's removal needs heights. Without them, Genitor's is Whitley's own."""
    is_applets = isinstance(algorithm, Genitor) and algorithm.removal == "inverse"
    if (
        is_applets
        and not isinstance(problem, Landscape)
        and (problem.own_code or algorithm.own_code)
    ):
        return (
            replace(algorithm, removal="worst")
            if objection(problem, "removal", "inverse")
            else algorithm
        )
    return algorithm


def choices(problem: Problem, key: str, options: Any) -> list[str]:
    return [each for each in options if not objection(problem, key, each)]


def check_kinds(problem: object, *algorithms: object) -> None:
    """From Python, a map's number or an algorithm's name is easily passed in its place."""
    if not isinstance(problem, Problem):
        text = "a problem is needed, such as Landscape.fractal(28) or problem_named('sphere')"
        raise InputError(f"{text}, not {reprlib.repr(problem)}")
    for each in algorithms:
        if not isinstance(each, Algorithm):
            text = "an algorithm is needed, such as Genitor() or Optimiser(search)"
            raise InputError(f"{text}, not {reprlib.repr(each)}")


def idle_settings(problem: Problem, algorithms: Sequence[Algorithm]) -> list[str]:
    """The settings that were changed, but matter to none of the algorithms."""
    paper = paper_for(problem)
    changed = [
        (key, setting.applies(algorithm))
        for algorithm in algorithms
        for key, setting in settings_of(algorithm).items()
        if getattr(algorithm, key)
        not in (setting.default, paper.settings_for(algorithm).get(key, setting.default))
    ]
    return sorted({key for key, _ in changed} - {key for key, matters in changed if matters})


def warn_of_idle_settings(problem: Problem, *algorithms: Algorithm) -> None:
    """The warning points at the line of the user's program that called ours."""
    for key in idle_settings(problem, algorithms):
        warnings.warn(f"{key} has no effect under these rules", stacklevel=3)


def check_pairing(problem: Problem, algorithm: Algorithm) -> None:
    name = tr("a map") if isinstance(problem, Landscape) else problem.name
    values = {"algorithm": algorithm.name, **values_of(algorithm)}
    if callable(values.get("recombination")):  # which can deal with any genes
        del values["encoding"]
    if isinstance(algorithm, Optimiser) and problem.states:
        raise InputError(f"{algorithm.name}: {_standing_still()}")
    for key, value in values.items():
        if reason := objection(problem, key, value):
            setting: Any = settings_of(algorithm).get(key)
            fitting = (
                choices(problem, key, getattr(setting.allowed, "options", "0")) if setting else []
            )
            raise InputError(
                tr(
                    "{what} does not suit {problem}: {reason}; choose {others}",
                    what=f"{key}={value}" if setting else value,
                    problem=name,
                    reason=reason,
                    others=", ".join(fitting) or paper_for(problem).first,
                )
            )
    _check_size(problem, algorithm)
    for island in algorithm.each_island:
        check_pairing(problem, island)


def _check_size(problem: Problem, algorithm: Algorithm) -> None:
    coding = algorithm.coding(problem)
    length = coding.length if coding else problem.space.variables
    if length * algorithm.population > MOST_GENES:
        text = tr("bugs with {length} genes can be {most} at most; lower the population")
        raise InputError(fill(text, length=length, most=MOST_GENES // length))
    if coding and algorithm.name in ("hybrid", "climb") and length**2 > MOST_GENES:
        text = tr("a climb takes up to {most} bits, not {length}; make the problem smaller")
        raise InputError(fill(text, length=length, most=int(MOST_GENES**0.5)))
    if isinstance(coding, Bits) and length < 3 and not algorithm.baseline:
        raise InputError(tr("crossover needs at least three bits; make the problem larger"))


def check_code(*owners: Problem | Algorithm) -> None:
    """Refuses to run a recording anew."""
    for code in (code for owner in owners for code in owner.own_code):
        if not code.function:
            raise code.absence()


def can_take_over(algorithm: Algorithm, before: Algorithm) -> bool:
    if not settings_of(before):
        return algorithm == before
    fixed = [key for key, each in settings_of(before).items() if each.restarts]
    return algorithm.name == before.name and all(
        getattr(algorithm, key) == getattr(before, key) for key in fixed
    )


def budget_for(problem: Problem, algorithm: Algorithm, wanted: int | None) -> int:
    """Two hills of equal height can stall a run for ever, so there always is a budget."""
    numbers = algorithm.recorded_numbers(problem)
    most = MOST_NUMBERS // numbers if numbers else EVALUATIONS.high
    if wanted is None:
        return max(min(problem.usual_budget(algorithm.population), most), algorithm.population)
    if EVALUATIONS.check("budget", wanted) > most:
        text = tr("a recording of this code has room for {0} evaluations; lower the budget")
        raise InputError(fill(text, most))
    if wanted < algorithm.population:
        raise InputError(
            tr(
                "a budget of {0} evaluations cannot even measure {1} founders: raise the "
                "budget or lower the population",
                wanted,
                algorithm.population,
            )
        )
    return int(wanted)
