"""Settings that carry their own range and help, so that each limit is stated once."""

import dataclasses
import re
import secrets
from numbers import Integral
from typing import Any, TypeVar

from landscape_ga.core import Algorithm, InputError

AnyAlgorithm = TypeVar("AnyAlgorithm", bound=Algorithm)


@dataclasses.dataclass(frozen=True)
class Whole:
    """A range of whole numbers, ends included."""

    name: str
    low: int
    high: int

    def check(self, value: object) -> int:
        if isinstance(value, Integral) and not isinstance(value, bool):
            number = int(value)
            if self.low <= number <= self.high:
                return number
        raise InputError(
            f"{self.name} must be a whole number from {self.low:,} to {self.high:,}, not {value!r}"
        )

    def parse(self, text: str) -> int:
        """Read a number as people type it: 10000, 10,000 or 10 000."""
        typed = re.fullmatch(r"\s*(-?\d{1,30}|\d{1,3}([, ]\d{3}){1,9})\s*", text)
        return self.check(int(re.sub("[, ]", "", typed[1])) if typed else text)


SEED = Whole("seed", 0, 2**32 - 1)
POPULATION = Whole("population", 2, 100_000)
BUDGET = Whole("budget", 2, 1_000_000_000)


def fresh_seed(other_than: int | None = None) -> int:
    """A seed short enough to read out to a class."""
    while (seed := 1 + secrets.randbelow(9999)) == other_than:
        pass
    return seed


def setting(default: Any, allowed: Whole, help: str) -> Any:
    """Declare a field of a settings dataclass."""
    return dataclasses.field(default=default, metadata={"allowed": allowed, "help": help})


def check_settings(algorithm: Algorithm) -> None:
    for field in dataclasses.fields(algorithm):
        value = field.metadata["allowed"].check(getattr(algorithm, field.name))
        object.__setattr__(algorithm, field.name, value)  # a numpy integer becomes a plain one


def with_setting(algorithm: AnyAlgorithm, key: str, text: str) -> AnyAlgorithm:
    """A copy of the settings in which one is replaced by what the user typed."""
    fields = {field.name: field for field in dataclasses.fields(algorithm)}
    if key not in fields:
        raise InputError(f"there is no setting {key!r}; choose from: {', '.join(fields)}")
    return dataclasses.replace(algorithm, **{key: fields[key].metadata["allowed"].parse(text)})
