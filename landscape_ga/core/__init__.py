"""What all parts share: bugs, events, problems and algorithms in general, errors, language."""

from landscape_ga.core.algorithm import PIECE, USUAL_SPEED, Coding, Founding, World
from landscape_ga.core.bugs import (
    Array,
    Batch,
    Bug,
    Coded,
    Genome,
    bits_of,
    fitness_of,
    genes_in,
    genomes_of,
    ids_of,
    ones_in,
    table_of,
)
from landscape_ga.core.errors import InputError, in_quotes, printable, reading
from landscape_ga.core.language import NOTHING, fill, localised, number, percent, tr, tr_noop
from landscape_ga.core.ordering import order_of, stable_order
from landscape_ga.core.own_code import CodeError, OwnCode
from landscape_ga.core.problem import HOPELESS, Problem
from landscape_ga.core.recording import Recorder, Recording
from landscape_ga.core.space import Grid, Point, Random, Space
from landscape_ga.core.tasks import FRAME, PAUSE, WAITING, Task, Work, complete
from landscape_ga.core.wording import Wording
