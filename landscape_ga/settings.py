"""Settings that carry their own range and help: form, `--set` and validation all derive from it."""

import dataclasses
import numbers
import re
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, ClassVar

from landscape_ga.core import InputError, OwnCode, language, tr

AUTO = "auto"


@dataclasses.dataclass(frozen=True)
class Whole:
    """A range of whole numbers, ends included."""

    low: int
    high: int

    def __str__(self) -> str:
        return tr("a whole number from {low} to {high}", low=self.low, high=self.high)

    def check(self, name: str, value: object) -> int:
        whole = isinstance(value, numbers.Integral) and not isinstance(value, bool)
        if not (whole and self.low <= (number := int(str(value))) <= self.high):
            raise InputError(f"{name} must be {self}, not {value!r}")
        return number

    def parse(self, name: str, text: str) -> int:
        """Read a number as people type it: 10000, 10,000 or 10 000."""
        mark = f"[ {language.current.thousands}]"
        typed = re.fullmatch(rf"\s*(-?\d{{1,30}}|[1-9]\d{{0,2}}({mark}\d{{3}}){{1,9}})\s*", text)
        return self.check(name, int(re.sub(mark, "", typed[1])) if typed else text)


@dataclasses.dataclass(frozen=True)
class Real:
    """A range of real numbers, ends included."""

    low: float
    high: float

    def __str__(self) -> str:
        return tr("a number from {low} to {high}", low=self.low, high=self.high)

    def check(self, name: str, value: Any) -> float:
        real = isinstance(value, numbers.Real | Decimal) and not isinstance(value, bool)
        if not (real and value == value and self.low <= value <= self.high):
            raise InputError(f"{name} must be {self}, not {value!r}")
        # By way of its text, a 32-bit 0.1 stays 0.1.
        return float(value if isinstance(value, numbers.Rational) else str(value))

    def parse(self, name: str, text: str) -> float:
        """With a decimal point or a decimal comma, unless that might separate thousands."""
        mark = re.escape(language.current.thousands)
        if self.high >= 1000 and re.fullmatch(rf"\s*-?[1-9]\d{{0,2}}{mark}\d{{3}}\s*", text):
            advice = tr("{text} could mean two numbers; write {one} or {other}")
            whole, part = re.findall(r"-?\d+", text)
            raise InputError(advice.format(text=text, one=whole + part, other=f"{whole}.{part}0"))
        try:
            return self.check(name, float(text.replace(",", ".")))
        except ValueError:
            return self.check(name, text)


@dataclasses.dataclass(frozen=True, eq=False)
class Choice:
    """One of several names."""

    options: Mapping[str, str]  # each with a line of help

    @classmethod
    def of(cls, rules: Mapping[str, Any]) -> Choice:
        return cls({name: rule.help for name, rule in rules.items()})

    @classmethod
    def among(cls, names: Iterable[str]) -> Choice:
        return cls(dict.fromkeys(names, ""))

    def __str__(self) -> str:
        return tr("one of: {options}", options=", ".join(self.options))

    def check(self, name: str, value: object) -> str:
        if not isinstance(value, str) or value not in self.options:
            raise InputError(f"{name} cannot be {value!r}; choose {self}")
        return value

    def parse(self, name: str, text: object) -> str:
        return self.check(name, text.strip().lower() if isinstance(text, str) else text)


class Words:
    """A short text, whose meaning its algorithm checks."""

    def __str__(self) -> str:
        return tr("a text of up to 100 characters")

    def check(self, name: str, value: object) -> str:
        if not (isinstance(value, str) and len(value) <= 100 and value.isprintable()):
            raise InputError(f"{name} must be {self}")
        return value

    def parse(self, name: str, text: str) -> str:
        return self.check(name, text.replace(" ", "").lower())


@dataclasses.dataclass(frozen=True)
class Setting:
    """One field of a settings dataclass."""

    allowed: Whole | Real | Choice | Words
    title: str = ""
    help: str = ""
    applies: Callable[[Any], bool] = lambda _: True  # whether it matters, given the others
    examples: str = ""  # values worth a sweep
    restarts: bool = False  # whether another value needs a new run
    default: Any = None
    optional: bool = False  # None, typed as `auto`, leaves the value to the program
    parameters: tuple[str, ...] = ()  # of a user's function, if one can take a name's place

    def check(self, name: str, value: object) -> Any:
        if self.parameters and callable(value):
            return OwnCode.taking(value, *self.parameters)
        return None if self.optional and value is None else self.allowed.check(name, value)

    def parse(self, name: str, text: str) -> Any:
        auto = self.optional and text.strip().lower() == AUTO
        return None if auto else self.allowed.parse(name, text)


class Settings:
    """Those of an algorithm or a problem: a frozen dataclass whose fields are `setting`s."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    name: ClassVar[str]  # as the command line takes it
    title: ClassVar[str]

    def __post_init__(self) -> None:
        for key, each in settings_of(self).items():
            value = each.check(key, getattr(self, key))
            object.__setattr__(self, key, value)  # a numpy number becomes a plain one


SEED = Whole(0, 2**32 - 1)
POPULATION = Whole(2, 100_000)
EVALUATIONS = Whole(1, 1_000_000_000)
HEIGHT = Whole(0, 1_000_000)
BUDGET = Setting(
    EVALUATIONS,
    "Budget",
    "The most evaluations; auto is the larger of the map's points and 100 N, or the paper's.",
    optional=True,
)


def fresh_seed(other_than: int | None = None) -> int:
    """A seed short enough to read out to a class."""
    while (seed := 1 + secrets.randbelow(9999)) == other_than:
        pass
    return seed


def setting(default: Any, *description: Any, kw_only: bool = False, **more: Any) -> Any:
    """Declare a field of a settings dataclass; the other arguments are those of `Setting`.

    With `kw_only`, it can stand among older fields without shifting them as arguments.
    """
    described = dataclasses.replace(
        Setting(*description, **more), default=default, optional=default is None
    )
    return dataclasses.field(default=default, kw_only=kw_only, metadata={"setting": described})


def borrowed(
    algorithm: Any, key: str, only_if: Callable[[Any], bool] = lambda _: True, **changes: Any
) -> Any:
    """Declare a field as another algorithm has it, with some changes to its `Setting`."""
    theirs = dataclasses.replace(settings_of(algorithm)[key], parameters=(), **changes)
    mine = dataclasses.replace(
        theirs, applies=lambda rules: only_if(rules) and theirs.applies(rules)
    )
    return dataclasses.field(default=mine.default, metadata={"setting": mine})


def of_inner(kind: Any, key: str, **changes: Any) -> Any:
    """Borrowed from an algorithm that runs inside this one if the setting `of` names it."""
    return borrowed(kind, key, lambda rules: rules.of == kind.name, **changes)


def inner_rules(kind: Any, outer: Settings, **changes: Any) -> Any:
    """The settings of an algorithm that runs inside another, taken from those of the same name."""
    shared = {key: value for key, value in values_of(outer).items() if key in settings_of(kind)}
    return kind(**shared | changes)


def population_setting(default: int) -> Any:
    text = "How many bugs live at a time."
    return setting(
        default, POPULATION, "Population", text, examples="20, 50, 100, 200", restarts=True
    )


def settings_of(owner: Settings) -> dict[str, Setting]:
    fields = dataclasses.fields(owner)
    return {field.name: field.metadata["setting"] for field in fields if field.metadata}


def check_known(owner: Settings, keys: Iterable[str]) -> None:
    settings = settings_of(owner)
    if unknown := [key for key in keys if key not in settings]:
        choices = f"choose from: {', '.join(settings)}" if settings else "it has none"
        raise InputError(f"{owner.name} has no setting {unknown[0]!r}; {choices}")


def with_settings[Owner: Settings](owner: Owner, texts: Mapping[str, str]) -> Owner:
    """A copy in which some are replaced by what the user typed: all at once, as they must agree."""
    check_known(owner, texts)
    settings = settings_of(owner)
    values = {key: settings[key].parse(key, text) for key, text in texts.items()}
    return dataclasses.replace(owner, **values)


def as_text(value: object) -> str:
    """As `parse` takes it back."""
    return AUTO if value is None else str(value).removesuffix(".0")


def values_of(owner: Settings) -> dict[str, Any]:
    return {key: getattr(owner, key) for key in settings_of(owner)}


def departures(
    owner: Settings, others: Sequence[Settings] = (), usual: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """The settings that matter, and differ from the usual ones or from another of its kind."""
    values, found = values_of(owner), {}
    others = [each for each in others if each.name == owner.name]
    for key, each in settings_of(owner).items():
        rivals = {(usual or {}).get(key, each.default), *(getattr(other, key) for other in others)}
        if each.applies(owner) and rivals != {values[key]}:
            found[key] = values[key]
    return found


def assignments(values: Mapping[str, Any]) -> list[str]:
    """As `--set` takes them."""
    return [f"{key}={as_text(value)}" for key, value in values.items()]
