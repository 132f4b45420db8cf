"""Whitley's two functions of four bits, which Lamarckian climbing makes equivalent."""

import numpy as np

from landscape_ga.core import Array, complete, number, tr
from landscape_ga.studies.figures import numbered
from landscape_ga.studies.study import Claim, Graph, Report, Study, Table
from landscape_ga.studies.verdicts import whether
from landscape_ga.theory.infinite import next_shares
from landscape_ga.theory.strings import moves, tops
from landscape_ga.trials import Results

# For the strings 0000 to 1111, as printed.
FUNCTION = np.array([28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0, 30])
EQUIVALENT = np.array([28, 26, 24, 24, 20, 24, 22, 22, 18, 24, 22, 22, 18, 18, 18, 30])
MOVES = np.array([0, 0, 0, 1, 0, 1, 2, 15, 0, 1, 2, 15, 4, 15, 15, 15])
GENERATIONS, CROSSOVER_RATE, MUTATION_RATE = 50, 0.6, 0.01


def update_matrix(fitness: Array) -> Array:
    """[i, j] is 1 where one step of steepest ascent takes string i to string j."""
    return np.eye(len(fitness), dtype=int)[moves(fitness)]


def shares(fitness: Array, steps: int) -> Array:
    """[generation, string], of an infinite population that climbs before each selection."""
    climb = np.linalg.matrix_power(update_matrix(fitness), steps)
    history = [np.full(len(fitness), 1 / len(fitness))]
    for _ in range(GENERATIONS):
        breeding = next_shares(history[-1] @ climb, fitness, CROSSOVER_RATE, MUTATION_RATE)
        history.append(complete(breeding))
    return np.array(history)


def report(_: list[Results]) -> Report:
    functions = {tr("Function 1"): FUNCTION, tr("Equivalent function"): EQUIVALENT}
    # [function, steps uphill, generation, string]
    histories = np.array([[shares(each, n) for n in range(4)] for each in functions.values()])
    gaps = np.abs(histories[0] - histories[1]).max(axis=(1, 2))
    agree = (moves(FUNCTION) == MOVES) & (moves(EQUIVALENT) == MOVES)
    ends, matrix = tops(FUNCTION), update_matrix(FUNCTION)
    table: Table = [
        {
            tr("String"): f"{i:04b}",
            **{name: int(fitness[i]) for name, fitness in functions.items()},
            tr("Moves to"): f"{matrix[i].argmax():04b}",
            tr("Basin"): f"{ends[i]:04b}",
            tr("Its row of the update matrix"): " ".join(map(str, matrix[i])),
        }
        for i in range(len(FUNCTION))
    ]
    graphs = []
    for name, history in zip(functions, histories, strict=True):
        title = tr("{function}: share of 1111, in %", function=name)
        curves = {
            tr("steps uphill: {count}", count=steps): numbered(100 * each[:, -1])
            for steps, each in enumerate(history)
        }
        graphs.append(Graph(title, tr("generation"), curves))
    claims = [
        Claim(
            tr("On both functions, a step of steepest ascent moves each string as printed."),
            tr(
                "{count} of 16 strings move so. The basin of 0000 has {low} strings, and "
                "that of 1111 has {high}.",
                count=int(agree.sum()),
                low=int((ends == 0).sum()),
                high=int((ends == 15).sum()),
            ),
            whether(agree.all()),
        ),
        Claim(
            tr("With Lamarckian updates, the two functions are equivalent."),
            tr(
                "With 1 to 3 steps uphill, no string's share ever differs by more than "
                "{gap}. Without climbing, the gap reaches {without}.",
                gap=number(gaps[1:].max()),
                without=number(gaps[0]),
            ),
            whether(gaps[1:].max() < 1e-12),
        ),
    ]
    return Report(table, graphs, claims)


STUDY = Study("lamarck", "Lamarckian updates in an infinite population", "Whitley", report)
