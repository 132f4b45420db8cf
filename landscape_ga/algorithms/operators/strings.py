"""Crossover and mutation of one bit string at a time, for Genitor."""

from math import floor, log1p
from typing import Any

from landscape_ga.algorithms.operators.crossover import CROSSOVERS
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import Coded, Random, World


class Strings:
    """Crossover and mutation of single bit strings, held as Python ints."""

    def __init__(self, coding: Bits, crossover: str) -> None:
        self._coding, self._mask = coding, CROSSOVERS[crossover].mask
        self._units = coding.length // coding.unit

    def cross(self, mother: Any, father: Any, random: Random) -> Coded:
        mask, unit = self._mask(self._units, random), self._coding.unit
        if unit > 1:
            mask = int("".join(bit * unit for bit in f"{mask:b}"), 2)
        child = self._coded(int(mother.genes, 2) & ~mask | int(father.genes, 2) & mask)
        child.descent = mother.genes, father.genes, mask, str(child.genes)
        return child

    def mutate(self, genome: Any, rules: Any, world: World) -> Coded | None:
        """Each unit changes with the mutation rate. None if none did."""
        flips, place, rate, unit = 0, -1.0, rules.mutation_rate, self._coding.unit
        while True:
            gap = log1p(-world.random()) / log1p(-rate) if rate < 1 else 0
            if (place := place + 1 + min(gap, self._units) // 1) >= self._units:
                break
            change = 1 + floor(world.random() * (2**unit - 1)) if unit > 1 else 1
            flips |= change << int(place) * unit
        if not flips:
            return None
        mutant = self._coded(int(genome.genes, 2) ^ flips)
        mutant.descent = genome.descent
        return mutant

    def _coded(self, number: int) -> Coded:
        return self._coding.genome_of(f"{number:0{self._coding.length}b}")
