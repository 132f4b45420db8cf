"""GIS formats, through rasterio. Each file is given to one driver, which sees no other file."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
lazy import rasterio

from landscape_ga.core import Array, InputError, fill, tr
from landscape_ga.problems.terrain.cells import FLAGS, GAP, only_numbers, with_decimal_points
from landscape_ga.problems.terrain.grid import Grid, brightness, check_size
from landscape_ga.problems.terrain.rows import stray_text

# GDAL would also open files that lie beside this one, and those can point anywhere.
ALONE = {"GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR", "GDAL_PAM_ENABLED": "NO"}
CACHE_BYTES = 32_000_000  # each block is read once, so more would only double the memory
ESRI_KEYS = r"n(?:cols|rows)|[xy]llce?[a-z]+|cellsize|d[xy]|nodata_value"
GRASS_KEYS = r"(?:north|south|east|west|rows|cols|null|type|multiplier):"
GRID_HEADER = re.compile(
    rf"(?:^[ \t]*(?:(?:{ESRI_KEYS})[ \t]|{GRASS_KEYS})[ \t]*\S+\s*\n){{2,}}+"
    r"(?!.*(?:;|,\s|,\S*,))",  # with those between its cells, it is a table
    FLAGS | re.MULTILINE,
)
ENDLESS = "-1e999"  # stands for a gap: GDAL takes a line that begins with "nan" for its header
HEADER_REACH = 4000  # characters from the start, which leaves room for a title


def ascii_grid_header(text: str) -> re.Match[str] | None:
    """ESRI's and GRASS's grids are told by their header, since they are often saved as .txt."""
    header = GRID_HEADER.search(text, 0, HEADER_REACH)
    return header if header and all(key in header[0].lower() for key in ("rows", "cols")) else None


def read_raster(path: Path, driver: str) -> Grid:
    """A TIFF, or a PNG with 16-bit colours."""
    with _opened(driver, path.resolve()) as raster:
        return _grid_of(raster)


def read_srtm(content: bytes) -> Grid:
    with _opened("SRTMHGT", content, "N00E000.hgt") as raster:  # the driver insists on such a name
        return _grid_of(raster)


def read_ascii_grid(text: str, header: re.Match[str]) -> Grid:
    """ESRI's or GRASS's. GDAL takes a word or a lacking cell for 0, so the cells are checked."""
    lines, first = {}, text.count("\n", 0, header.end()) + 1
    for line, row in enumerate(text[header.end() :].splitlines(), first):
        if cells := row.replace("*", "nan").split():  # GRASS's gap
            lines[line] = "\t".join(cells)
            if not only_numbers(lines[line]):
                raise stray_text(line, cells)
    count = sum(row.count("\t") + 1 for row in lines.values())
    rows = [
        re.sub(GAP, ENDLESS, row, flags=FLAGS) if "#" in row or "n" in row.lower() else row
        for _, row in with_decimal_points(lines, " ")
    ]
    driver = "GRASSASCIIGrid" if ":" in header[0] else "AAIGrid"
    keys = [line.strip().lower() for line in header[0].strip().splitlines()]
    keys = [key for key in keys if not (key.endswith("*") or key.startswith("type"))]
    if driver == "AAIGrid":  # only the heights matter here, so it need not say where they lie
        keys += "xllcorner 0", "yllcorner 0", "cellsize 1"
    content = "\n".join([*keys, *rows, ""])
    with _opened(driver, content.encode(), DATATYPE="Float64") as raster:
        if count != raster.width * raster.height:
            fault = tr("its header promises {0} × {1} heights, but {2} follow")
            raise InputError(fill(fault, raster.width, raster.height, count))
        return _grid_of(raster)


def read_points(points: Array) -> Grid:
    """A row x, y, height for each point of a grid, in any order."""
    points = points[np.lexsort((points[:, 0], -points[:, 1]))]
    # GDAL is given each point's number for its height, since it would round heights to 32 bits.
    lines = (f"{x} {y} {number}\n" for number, (x, y) in enumerate(points[:, :2].tolist(), 1))
    with _opened("XYZ", "".join(lines).encode()) as raster:
        numbers = np.maximum(_grid_of(raster).values, 0)
    heights = np.append(np.nan, points[:, 2])[numbers]
    return Grid(heights, [tr("Each line was taken as x, y and height, with y growing upwards.")])


@contextmanager
def _opened(driver: str, source: Path | bytes, name: str = "grid", **options: str) -> Iterator[Any]:
    try:
        with (
            warnings.catch_warnings(action="ignore"),  # that a plain picture has no place on Earth
            rasterio.Env(**ALONE, GDAL_CACHEMAX=CACHE_BYTES),
            rasterio.MemoryFile(
                source if isinstance(source, bytes) else None, filename=name
            ) as copy,
            rasterio.open(
                source if isinstance(source, Path) else copy.name, driver=driver, **options
            ) as raster,
        ):
            check_size(raster.height, raster.width)
            yield raster
    except rasterio.errors.RasterioError:
        causes = {
            "XYZ": tr("its points lie on no even grid; resample them to one"),
            "SRTMHGT": tr("it is not as long as a whole SRTM tile; download it again"),
            "AAIGrid": tr("its header is damaged; ncols and nrows must be whole numbers above 0"),
            "GRASSASCIIGrid": tr(
                "its header is incomplete; a GRASS grid needs its four edges, rows and cols"
            ),
        }
        raise InputError(causes.get(driver, tr("it is damaged; save it again"))) from None


def _grid_of(raster: Any) -> Grid:
    """North up. Under a colour table, the numbers are the data, not their colours."""
    bands = {each.name: number for number, each in reversed([*enumerate(raster.colorinterp, 1)])}
    if "complex" in raster.dtypes[0] or "cyan" in bands:
        raise InputError(tr("it holds complex numbers or printing inks; save it in grey"))
    if {"red", "green", "blue"} <= bands.keys():
        values = brightness(*raster.read([bands["red"], bands["green"], bands["blue"]]))
        missing, notes = raster.dataset_mask() == 0, [tr("Brightness is height.")]
    else:
        values, missing, notes = raster.read(1), raster.read_masks(1) == 0, []
        if raster.count > 1 + ("alpha" in bands):
            notes.append(tr("Of {0} bands, the first was taken.", raster.count))
    if "alpha" in bands:
        missing |= raster.read(bands["alpha"]) == 0
    if raster.subdatasets:
        notes.append(tr("Of several pictures in the file, the first was taken."))
    if raster.transform.e > 0 and not raster.transform.is_identity:
        values, missing = values[::-1], missing[::-1]
    return Grid(values, notes, missing)
