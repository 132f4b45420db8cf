"""A value as it is now, to return to later in this process."""

import io
import pickle
from typing import Any

from landscape_ga.core.bugs import Batch
from landscape_ga.core.events import Turn
from landscape_ga.core.own_code import OwnCode


class Snapshot:
    """A pickle, except for what never changes: the arrays of batches and turns, and own code."""

    def __init__(self, value: object, apart: object = ..., shares: bool = True) -> None:
        """The part of it that is `apart` is left out. Unless it `shares`, all arrays are copied."""
        pickler = _Pickler(file := io.BytesIO(), apart, shares)
        pickler.dump(value)
        self._bytes, self._arrays, self._code = file.getvalue(), pickler.arrays, pickler.code

    def value(self, apart: object = None) -> Any:
        """A new copy each time, with `apart` in the place of what was left out."""
        unpickler: Any = pickle.Unpickler(io.BytesIO(self._bytes), buffers=self._arrays)
        unpickler.persistent_load = [apart, *self._code].__getitem__
        return unpickler.load()

    def size(self) -> int:
        """In bytes."""
        return len(self._bytes) + sum(each.raw().nbytes for each in self._arrays)


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, apart: object, shares: bool) -> None:
        self._apart, self._shares = apart, shares
        self.arrays = arrays = list[pickle.PickleBuffer]()
        self.code = list[OwnCode]()  # which need not be fit to pickle
        self._fixed = fixed = dict[int, object]()  # by their ids

        def must_copy(buffer: pickle.PickleBuffer) -> bool:
            if is_fixed := id(buffer.raw().obj) in fixed:
                arrays.append(buffer)
            return not is_fixed

        super().__init__(file, pickle.HIGHEST_PROTOCOL, buffer_callback=must_copy)

    def persistent_id(self, value: object) -> int | None:
        if type(value) in (int, float, str):  # most are, and this is quick
            return None
        if isinstance(value, OwnCode):
            self.code.append(value)
            return len(self.code)
        if self._shares and isinstance(value, Batch | Turn):
            self._fixed |= {id(each): each for each in vars(value).values()}
        return 0 if value is self._apart else None
