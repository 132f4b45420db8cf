"""Opening a file as a map, and the bytes of a file that opens back to the same heights."""

import io
import json
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
lazy from PIL import Image

from landscape_ga.core import Array, InputError, fill, printable, reading, tr
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.terrain.arrays import read_npy, read_npz
from landscape_ga.problems.terrain.gis import ascii_grid_header, read_ascii_grid, read_srtm
from landscape_ga.problems.terrain.grid import Grid, fitted
from landscape_ga.problems.terrain.tables import read_table
lazy from landscape_ga.problems.terrain.pictures import read_picture

MOST_BYTES = 250_000_000  # of a file that is read whole


class Terrain(NamedTuple):
    """A map from a file, with notes on what was done to its numbers."""

    landscape: Landscape
    notes: list[str]  # what was done to the file's numbers

    def report(self) -> str:
        land = self.landscape
        name = Path(str(land.name)).name
        size = tr("{0} is a map of {1} × {2} points.", name, land.columns, land.rows)
        return " ".join([size, *self.notes])


def open_terrain(path: str | PathLike[str]) -> Terrain:
    path = Path(path)
    with reading(path):
        if not (read := READERS.get(path.suffix.lower())):
            raise InputError(tr("a map's file must end in one of {0}", ", ".join(READERS)))
        heights, notes, _ = fitted(read(path))
    return Terrain(Landscape(heights, printable(str(path))), notes)


def _content(path: Path) -> bytes:
    if path.stat().st_size > MOST_BYTES:
        fault = tr("such a file can have {0} MB at most; save it as GeoTIFF or .npy")
        raise InputError(fill(fault, MOST_BYTES // 10**6))
    return path.read_bytes()


def _read_text(path: Path) -> Grid:
    content = _content(path)
    # A title in some code page does no harm, so its letters are just replaced.
    text = io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content), "replace").read()
    if header := ascii_grid_header(text):
        return read_ascii_grid(text, header)
    return read_table(text, lists_points=path.suffix.lower() == ".xyz")


READERS: dict[str, Callable[[Path], Grid]] = {
    **dict.fromkeys(
        [".png", ".jpg", ".jpeg", ".bmp", ".webp", ".pgm", ".tif", ".tiff"],
        lambda path: read_picture(path),  # so that Pillow is loaded only for a picture
    ),
    **dict.fromkeys([".csv", ".tsv", ".txt", ".dat", ".asc", ".xyz"], _read_text),
    ".hgt": lambda path: read_srtm(_content(path)),
    ".npy": read_npy,
    ".npz": read_npz,
}
WRITABLE = ".png", ".tif", ".csv", ".npy"


def terrain_bytes(heights: Array, suffix: str) -> bytes:
    file = io.BytesIO()
    if suffix == ".npy":
        np.save(file, heights)
    elif suffix == ".csv":
        # With names on both edges, no row of heights can be mistaken for a numbering.
        lines = [",".join(["", *(f"x{x}" for x in range(heights.shape[1]))])]
        lines += [",".join([f"y{y}", *map(str, row.tolist())]) for y, row in enumerate(heights)]
        file.write("\n".join([*lines, ""]).encode())
    else:
        depth = np.uint8 if heights.max() < 256 else np.uint16
        Image.fromarray(heights.astype(depth)).save(file, "PNG" if suffix == ".png" else "TIFF")
    return file.getvalue()
