"""Pickling functions for another process."""

from collections import ChainMap
from types import CodeType
from typing import Any, ClassVar

import cloudpickle


def _code_in(filename: str, arguments: tuple[Any, ...]) -> CodeType:
    return CodeType(*arguments).replace(co_filename=filename)


def _reduce_code(code: CodeType) -> tuple[Any, ...]:
    return _code_in, (code.co_filename, cloudpickle.Pickler.dispatch_table[CodeType](code)[1])


class FunctionPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle carries lambdas, but drops their file's name, which an error must give."""

    dispatch_table: ClassVar[Any] = ChainMap(
        {CodeType: _reduce_code}, cloudpickle.Pickler.dispatch_table
    )
