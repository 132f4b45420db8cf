"""numpy's files. Their size is known before they are loaded, and nothing is ever unpickled."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
lazy from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy

from landscape_ga.core import InputError, fill, tr
from landscape_ga.problems.terrain.grid import Grid, check_size


def read_npy(path: Path) -> Grid:
    with _damage_reported(path):
        values = npy.open_memmap(path, mode="r").squeeze()
    _check(values.shape, values.dtype)
    return Grid(np.asarray(values), [])


def read_npz(path: Path) -> Grid:
    """Beside its one grid it may hold lists and numbers, such as the axes."""
    with _damage_reported(path), ZipFile(path) as archive:
        headers = {name: _header(archive.open(name)) for name in archive.namelist()}
        grids = [name for name, (shape, _) in headers.items() if len(shape) > 1]
        names = ", ".join(name.removesuffix(".npy") for name in grids[:9])
        if len(grids) != 1:
            fault = tr("it holds {0} grids ({1}); save only the heights, in rows and columns")
            raise InputError(fill(fault, len(grids), names).replace(" ()", ""))
        _check(*headers[grids[0]])
        notes = [tr("The array {0!r} was taken.", names)] if len(headers) > 1 else []
        return Grid(npy.read_array(archive.open(grids[0])).squeeze(), notes)


def _header(file: IO[bytes]) -> tuple[tuple[int, ...], np.dtype[Any]]:
    is_first_version = npy.read_magic(file) == (1, 0)
    read = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
    shape, _, kind = read(file)
    return tuple(side for side in shape if side != 1), kind


def _check(shape: tuple[int, ...], kind: np.dtype[Any]) -> None:
    if len(shape) != 2 or kind.kind not in "biuf":
        fault = tr("it holds {0} in the shape {1}; save plain numbers in rows and columns")
        raise InputError(fill(fault, kind, shape))
    check_size(*shape)


@contextmanager
def _damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError, InputError, MemoryError:
        raise
    except Exception as error:  # a damaged header fails in many ways
        fault = tr("it is no whole {0} array of plain numbers ({1})")
        raise InputError(fill(fault, path.suffix.lower(), error)) from None
