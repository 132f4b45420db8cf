"""A value as it is now, to return to later in this process."""

import io
import pickle
from typing import Any

from landscape_ga.core.bugs import Batch
from landscape_ga.core.events import Turn
from landscape_ga.core.own_code import OwnCode


class Snapshot:
    """A pickle, except for what never changes: the arrays of batches and turns, and own code."""

    def __init__(self, value: object) -> None:
        pickler = _Pickler(file := io.BytesIO())
        pickler.dump(value)
        self._bytes, self._arrays, self._code = file.getvalue(), pickler.arrays, pickler.code

    def value(self) -> Any:
        """A new copy each time."""
        unpickler = _Unpickler(io.BytesIO(self._bytes), buffers=self._arrays)
        unpickler.code = self._code
        return unpickler.load()

    def size(self, beside: Snapshot | None = None) -> int:
        """In bytes, without the arrays that another one holds too."""
        known = {id(each.raw().obj) for each in beside._arrays} if beside else ()
        arrays = (each.raw() for each in self._arrays)
        return len(self._bytes) + sum(each.nbytes for each in arrays if id(each.obj) not in known)


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        self.arrays = arrays = list[pickle.PickleBuffer]()
        self.code = list[OwnCode]()  # which need not be fit to pickle
        self._fixed = fixed = dict[int, object]()  # by their ids

        def must_copy(buffer: pickle.PickleBuffer) -> bool:
            if is_fixed := id(buffer.raw().obj) in fixed:
                arrays.append(buffer)
            return not is_fixed

        super().__init__(file, pickle.HIGHEST_PROTOCOL, buffer_callback=must_copy)

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, OwnCode):
            self.code.append(value)
            return _own_code, (len(self.code) - 1,)
        if isinstance(value, Batch | Turn):
            self._fixed |= {id(each): each for each in vars(value).values()}
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    code: list[OwnCode]

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self.code.__getitem__ if found is _own_code else found


def _own_code(number: int) -> OwnCode:
    """Only a name in the pickle; the unpickler puts its own list in its place."""
    raise LookupError(number)
