"""Running a user's Python file, for the `algorithm` or the `problem` that it defines."""

import sys
from collections.abc import Collection
from contextvars import ContextVar
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, NamedTuple

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.core import CodeError, OwnCode, Problem, fill, printable, reading, tr
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.own import Function

EXAMPLES = {
    "algorithm": "algorithm = Optimiser(search)",
    "problem": "problem = Function(value, bounds)",
}
IMPORT_SECONDS = 30  # a large library can take long, the first time
is_loading = ContextVar("is_loading", default=False)


class OwnFile(NamedTuple):
    """What was taken from a file."""

    path: Path
    parts: Collection[str] = ()  # that it must define; with none, either will do
    algorithm: Algorithm | None = None
    problem: Problem | None = None
    source: bytes = b""

    @property
    def is_edited(self) -> bool:
        with reading(self.path):
            return self.path.read_bytes() != self.source


_added: list[str] = []  # to `sys.path`: the folder of the latest file


def is_python(name: str | Path) -> bool:
    return Path(name).suffix.lower() == ".py"


def load_file(path: Path, parts: Collection[str] = ()) -> OwnFile:
    """This runs the file, so only the user's own word may lead here."""
    with reading(path):
        source = path.read_bytes()
    name, defined = printable(path.name), _run(path := path.absolute())
    found = {part: defined.get(part) for part in parts or EXAMPLES if part in defined}
    for part in parts or found or ["algorithm"]:
        if not isinstance(found.get(part), Algorithm if part == "algorithm" else Problem):
            text = tr("{file} defines no {part}; it needs a line such as: {line}")
            raise CodeError(fill(text, file=name, part=part, line=EXAMPLES[part]))
    algorithm, problem = found.get("algorithm"), found.get("problem")
    if isinstance(problem, Function):
        problem = problem.explaining()
    for owner in (each for each in (algorithm, problem) if isinstance(each, Optimiser | Function)):
        for code in owner.own_code:
            code.name = name
    if isinstance(problem, Landscape) and problem.name is None:
        problem.name = name
    return OwnFile(path, parts, algorithm, problem, source)


def _run(path: Path) -> dict[str, Any]:
    """It can import the files beside it. They are forgotten again, so that their edits count."""
    loader: Any = SourceFileLoader("own_file", str(path))
    spec = spec_from_file_location("own_file", path, loader=loader)
    assert spec
    module, code = module_from_spec(spec), OwnCode(loader.exec_module, printable(path.name))
    code.filename, code.patience = str(path), IMPORT_SECONDS
    sys.path[:] = [each for each in sys.path if each not in _added]
    _added[:] = {str(path.parent)}.difference(sys.path)
    sys.path += _added  # last, so that a random.py there hides nothing
    known, writes = set(sys.modules), sys.dont_write_bytecode
    sys.modules[spec.name], sys.dont_write_bytecode = module, True
    try:
        with is_loading.set(True):
            code(module)
        return vars(module)
    finally:
        sys.dont_write_bytecode = writes
        for name in sys.modules.keys() - known:
            if Path(getattr(sys.modules[name], "__file__", None) or "").parent == path.parent:
                del sys.modules[name]
