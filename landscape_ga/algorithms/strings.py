"""Crossover and mutation of one bit string at a time, for Genitor."""

from math import log1p
from typing import Any

from landscape_ga.algorithms.crossover import CROSSOVERS
from landscape_ga.algorithms.encodings import Bits
from landscape_ga.bugs import Coded
from landscape_ga.core import Random, World


class Strings:
    def __init__(self, coding: Bits, crossover: str) -> None:
        self._length, self._each, self._mask = (
            coding.length,
            coding.each,
            CROSSOVERS[crossover].mask,
        )
        self._tables = coding.table().T.tolist()

    def cross(self, mother: Any, father: Any, random: Random) -> Coded:
        mask = self._mask(self._length, random)
        child = self._coded(int(mother.genes, 2) & ~mask | int(father.genes, 2) & mask)
        child.descent = mother.genes, father.genes, mask, str(child.genes)
        return child

    def mutate(self, genome: Any, rules: Any, world: World) -> Coded | None:
        """Each bit flips with the mutation rate. None if none did."""
        flips, place, rate = 0, -1.0, rules.mutation_rate
        while True:
            gap = log1p(-world.random()) / log1p(-rate) if rate < 1 else 0
            if (place := place + 1 + min(gap, self._length) // 1) >= self._length:
                break
            flips |= 1 << int(place)
        if not flips:
            return None
        mutant = self._coded(int(genome.genes, 2) ^ flips)
        mutant.descent = genome.descent
        return mutant

    def _coded(self, number: int) -> Coded:
        bits, each = f"{number:0{self._length}b}", self._each
        codes = (int(bits[start : start + each], 2) for start in range(0, self._length, each))
        return Coded.of(map(list.__getitem__, self._tables, codes), bits)
