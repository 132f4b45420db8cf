"""Maps from files: each is read as it was meant, or refused with its cause."""

import socket
import struct
import subprocess
import sys
import time
import zlib

import numpy as np
import pytest
import rasterio
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from landscape_ga import InputError, open_terrain
from landscape_ga.problems.terrain.files import WRITABLE, terrain_bytes
from landscape_ga.problems.terrain.grid import fitted
from landscape_ga.problems.terrain.tables import read_table

HEIGHTS = np.random.RandomState(1).randint(90, 200, (6, 7))
DEEP = np.random.RandomState(2).randint(0, 30_000, (6, 7))
NAMES = [f"V{number}" for number in range(1, 8)]


def lines(rows, separator=",", first=None):
    if first is not None:
        rows = [[name, *row] for name, row in zip(first, rows, strict=False)]
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def scaled(values):
    return np.rint((values - values.min()) / (values.max() - values.min()) * 1000).tolist()


@pytest.fixture
def opened(tmp_path):
    def write_and_open(name, content):
        path = tmp_path / name
        if callable(content):
            content(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        landscape, notes = open_terrain(path)
        return landscape.heights.tolist(), " ".join(notes)

    return write_and_open


QUOTED = [f'"{name}"' for name in NAMES]
ROW_NAMES = [f'"{number}"' for number in range(1, 7)]
TABLES = {
    "plain": lines(HEIGHTS),
    "Excel": "\ufeffsep=;\r\n" + lines(HEIGHTS, ";").replace("\n", "\r\n") + ";;;;;;\r\n",
    "old Mac": lines(HEIGHTS).replace("\n", "\r"),
    "Excel, off the corner": "My hill,,,,,,,,\n,,,,,,,,\n"
    + lines([["", *row, ""] for row in HEIGHTS]),
    "decimal comma": lines([[f"{each},0" for each in row] for row in HEIGHTS], ";"),
    "quoted decimal comma": lines([[f'"{each},00"' for each in row] for row in HEIGHTS]),
    "tabs": lines(HEIGHTS, "\t"),
    "spaces after commas": lines(HEIGHTS, ", "),
    "numpy": "# 6 7\n" + lines([[f"{each:.18e}" for each in row] for row in HEIGHTS], " "),
    "numpy, aligned": lines([[f"{each:6}" for each in row] for row in HEIGHTS], " "),
    "R write.csv": lines([['""', *QUOTED]]) + lines(HEIGHTS, first=ROW_NAMES),
    "R write.table": lines([QUOTED], " ") + lines(HEIGHTS, " ", ROW_NAMES),
    "R without row names": lines([QUOTED, *HEIGHTS]),
    "named row names": lines([["rownames", *NAMES]]) + lines(HEIGHTS, first=range(1, 7)),
    "units under the header": lines([["id", *NAMES], ["m"] * 8]) + lines(HEIGHTS, first=range(6)),
    "pandas": lines([["", *range(7)]]) + lines(HEIGHTS, first=range(6)),
    "pandas, sorted": lines([["", *range(7)]]) + lines(HEIGHTS, first=[3, 0, 5, 1, 2, 4]),
    "pandas without index": lines([range(7), *HEIGHTS]),
    "pandas without header": lines(HEIGHTS, first=range(6)),
    "pandas with names": lines([["", *range(7)]]) + lines(HEIGHTS, first="abcdef"),
    "coordinates": lines([["y\\x", *range(10, 80, 10)]])
    + lines(HEIGHTS, first=np.arange(6) / 4 - 36),
    "title and footnote": "Höhen; 2024, in m\nSurvey,2024\n2024\n\n"
    + lines([NAMES, *HEIGHTS])
    + "\nSource: a survey, 1.5 km\n",
    "a year as the title": "2024,,,,,,\n" + lines(HEIGHTS),
    "rounded coordinates": lines([np.linspace(-2, 2, 7).round(2), *HEIGHTS]),
    "coordinates around a 0": lines([[0, *range(10, 80, 10)]])
    + lines(HEIGHTS, first=range(-9, 9, 3)),
    "years and months": lines([["Year", "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul"]])
    + lines(HEIGHTS, first=range(2019, 2025)),
    "names with signs": lines([[f"x={x}" for x in range(-1, 6)], *HEIGHTS]),
    "spreadsheet letters": lines([[*"VWXYZ", "AA", "AB"], *HEIGHTS]),
    "pandas, printed": lines([range(7)], " ") + lines(HEIGHTS, " ", range(6)),
    "empty rows": lines(HEIGHTS[:2]) + "\n,,,,,,\n" + lines(HEIGHTS[2:]),
    "Excel's Unicode text": lines(HEIGHTS, "\t").replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": "Höhe über Meer\n".encode("cp1252") + lines(HEIGHTS).encode(),
}


@pytest.mark.parametrize("form", TABLES)
def test_tables_as_people_save_them(opened, form):
    assert opened("map.CSV", TABLES[form])[0] == HEIGHTS.tolist()


@pytest.mark.parametrize(
    "formula",
    [
        lambda x, y: 50 - abs(x - y),
        lambda x, y: x + y,
        lambda x, y: (x + 1) * (y + 1),
        lambda x, y: 3 * x + y**2,
    ],
)
def test_an_even_edge_of_a_regular_shape_is_heights(opened, formula):
    heights = formula(*np.mgrid[:12, :12])
    assert opened("map.csv", lines(heights))[0] == heights.tolist()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_turned_tiff_stands_upright(opened, orientation):
    picture = Image.fromarray(HEIGHTS.astype("u1"))
    picture.getexif()[274] = orientation

    def write(path):
        tifffile.imwrite(path, HEIGHTS / 1, bigtiff=True, extratags=[(274, "H", 1, orientation)])

    assert opened("map.tif", write)[0] == np.array(ImageOps.exif_transpose(picture)).tolist()


def test_the_user_is_told_what_was_done(opened):
    text = "Title\n" + lines([["id", "a1", "a2"], [1, -2.5, "NA"], [], [2, "", 7.5], [3, 0, 5]])
    assert opened("map.csv", text) == (
        [[0, 0], [0, 1000], [250, 750]],
        "Lines of text skipped: 1. Line 2 was taken as the header. The first column was taken as "
        "row names. Empty rows skipped: 1. Missing cells, made the lowest ground: 2. "
        "Heights from -2.5 to 7.5 were mapped to 0 to 1,000.",
    )


@pytest.mark.parametrize(
    ("text", "heights"),
    [
        ("1,2\n3,4", [[1, 2], [3, 4]]),
        ("0,1,2\n3,4,5\n6,7,8", [[0, 1, 2], [3, 4, 5], [6, 7, 8]]),
        (",1,2\n3,4,5\n6,7,8", [[1, 1, 2], [3, 4, 5], [6, 7, 8]]),
        (",9,4\n3,8,5\n6,7,8", [[3, 9, 4], [3, 8, 5], [6, 7, 8]]),
        ("V1,V2,V3\n1,9,4\n2,8,5\n3,1,8", [[1, 9, 4], [2, 8, 5], [3, 1, 8]]),
        ("1.234,0;987\n2.000,0;5", [[1234, 987], [2000, 5]]),
        ('"1,234.0",987\n"2,000.0",5', [[1234, 987], [2000, 5]]),
        ("1,500;2,500\n3;2", [[0, 667], [1000, 333]]),
        ("\N{MINUS SIGN}1\t1\n0\t#N/A", [[0, 1000], [500, 0]]),
        ("#DIV/0!,9,4\n3,8,5\n6,7,8", [[3, 9, 4], [3, 8, 5], [6, 7, 8]]),
        ("ncols 4\nNODATA_value -9999\n7 9 4 6\n3 -9999 5 8", [[7, 9, 4, 6], [3, 3, 5, 8]]),
        ("0,65535\n7,8", [[0, 65535], [7, 8]]),
        ("0,65536\n7,32768", [[0, 1000], [0, 500]]),
        ("-1e308,1e308\n0,inf", [[0, 1000], [500, 0]]),
        ("0.5,0.5\n0.5,0.5", [[0, 0], [0, 0]]),
    ],
)
def test_small_tables(opened, text, heights):
    assert opened("map.csv", text)[0] == heights


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no rows of numbers"),
        ("5\n7\n9", "at least 2 × 2"),
        ("5,7,9\n4,4\n8,1,3", "line 2 has a width of 2"),
        ("5,7,9\n4,4o,2\n8,1,3\n2,2,2", "line 2 has '4o'"),
        ("5,7x,9\n4,4,2\n8,1,3", "line 1 has '7x'"),
        ("5x,7,3\n4,4,2\n8,1,3", "line 1 has '5x'"),
        ("5,7,9\n4,4,2\n8,1,?", "line 3 has '?'"),
        ("5,7,9\n4,4,2\nTotal,9,11", "line 3 has 'Total'"),
        ("5,7,9\n4,4,2\nNext year\n8,1,3", "line 3 has 'Next year'"),
        ("5,7\n1.2.3,4", "'1.2.3' in line 2"),
        ("1.234;987\n5;6", "'1.234' in line 1 could have thousands or decimals"),
        ("1,234\t-9,999\n1,500\t1,600", "thousands or decimals"),
        (
            lines([[*"xyz"], ["", 1, 2], *[[x, y, 5] for x in (0, 1) for y in (0, 1)]]),
            "no x or no y",
        ),
        ("1,234\t987\n5\t6", "thousands or decimals"),
        ("1.5;2\n3;4,5", "'4,5' in line 2"),
        ("0,1,2\n9,4,7\n3,8,5", "first row (0, 1, 2…) could be heights or a numbering"),
        ("1,9,4\n2,8,5\n3,1,8", "first column"),
        ("x,y,z\n3,4,9\n7,1,2", "lists points"),
        (lines([[x, y, 5, 1] for x in range(4) for y in range(4)]), "points in 4 columns"),
        (lines([[x, y, 5] for x in (0, 1.37, 5) for y in range(4)]), "no even grid"),
        (lines(HEIGHTS.reshape(-1, 3) + np.array([600_000, 200_000, 0])), "scattered"),
        ("5,7,ok\n4,4,fine\n8,1,ok", "line 2 has 'fine'"),
        (lines([[*NAMES[:6], "total"], *HEIGHTS]), "column 'total'"),
        (lines([[0, 1, 2, 4, 5, 6, 9], *HEIGHTS]), "heights or a numbering"),
        (lines([["lon", "lat", "elev"], *HEIGHTS.reshape(-1, 3)]), "lists points"),
        ("NA,NA\nNA,NA", "every cell is missing"),
    ],
)
def test_unclear_tables_are_refused_with_the_cause(opened, text, cause):
    with pytest.raises(InputError) as refusal:
        opened("map.csv", text)
    assert cause in str(refusal.value)


@given(st.lists(st.sampled_from([*'012,,;;\t\n\n ."-e#x', "NA", "1,234", "9e999"]), max_size=40))
def test_any_text_is_a_map_or_a_clear_refusal(pieces):
    try:
        heights = fitted(read_table("".join(pieces))).values
    except InputError:
        return
    assert min(heights.shape) >= 2
    assert 0 <= heights.min() <= heights.max() <= 65_535


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("compression", [None, "zlib"])
@pytest.mark.parametrize("kind", ["u2", "i2", "i4", "u8", "f4", "f8"])
def test_tiffs_of_either_byte_order(opened, kind, compression, order):
    def write(path):
        tifffile.imwrite(path, DEEP.astype(kind), byteorder=order, compression=compression)

    assert opened("map.tif", write)[0] == DEEP.tolist()


@pytest.mark.parametrize(
    "values",
    [(HEIGHTS - 150).astype("i1"), (DEEP - 9000).astype("i2"), DEEP.astype("u4") * 140_000],
    ids=["i1", "i2", "u4"],
)
def test_the_sign_of_a_tiff_is_respected(opened, values):
    heights, _ = opened("map.tif", lambda path: tifffile.imwrite(path, values))
    assert heights == scaled(values.astype(float))


@pytest.mark.parametrize(("kind", "mark"), [("i2", "-32768"), ("f4", "-3.40282346639e+38")])
def test_no_data_becomes_the_lowest_ground(opened, kind, mark):
    values, expected = HEIGHTS.astype(kind), HEIGHTS.copy()
    values[2, 3], expected[2, 3] = float(mark), HEIGHTS.min()
    tag = 42113, "s", 0, mark
    heights, notes = opened("map.tif", lambda path: tifffile.imwrite(path, values, extratags=[tag]))
    assert heights == expected.tolist()
    assert "made the lowest ground: 1." in notes


def png(columns, rows, depth, colour_type, pixels=b""):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    head = struct.pack(">IIBBBBB", columns, rows, depth, colour_type, 0, 0, 0)
    chunks = chunk(b"IHDR", head), chunk(b"IDAT", zlib.compress(pixels)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


@pytest.mark.parametrize(
    ("colour_type", "greys", "alphas"), [(0, 1, 0), (2, 3, 0), (4, 1, 1), (6, 3, 1)]
)
def test_pngs_keep_16_bits(opened, colour_type, greys, alphas):
    bands = np.dstack([DEEP] * greys + [0 * DEEP + 65535] * alphas).astype(">u2")
    pixels = b"".join(b"\0" + row.tobytes() for row in bands)
    assert opened("map.png", png(7, 6, 16, colour_type, pixels))[0] == DEEP.tolist()


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("compression", [None, "zlib"])
def test_colour_tiffs_keep_16_bits(opened, compression, order):
    def write(path):
        bands = np.dstack([DEEP] * 3).astype("u2")
        tifffile.imwrite(path, bands, byteorder=order, compression=compression, photometric="rgb")

    assert opened("map.tif", write)[0] == DEEP.tolist()


@pytest.mark.parametrize("kind", ["u1", "u2"])
def test_brightness_is_height_where_white_is_zero(opened, kind):
    def write(path):
        tifffile.imwrite(path, ~HEIGHTS.astype(kind), photometric="miniswhite")

    assert opened("map.tif", write)[0] == HEIGHTS.tolist()


def test_colours_palettes_and_transparency(opened):
    pixels = [[(255, 0, 0, 255), (0, 255, 0, 255)], [(255, 255, 255, 255), (255, 255, 255, 0)]]
    picture = Image.fromarray(np.array(pixels, np.uint8))
    assert opened("map.png", picture.save)[0] == [[76, 150], [255, 76]]
    assert opened("map.png", picture.convert("RGB").quantize().save)[0] == [[76, 150], [255, 255]]


@pytest.mark.parametrize("mode", ["L", "RGB"])
def test_a_photo_stands_upright(opened, mode):
    exif, sideways = Image.Exif(), np.zeros((16, 32), np.uint8)
    exif[274], sideways[:, :16] = 6, 200
    picture = Image.fromarray(sideways).convert(mode)
    heights = np.array(opened("map.jpg", lambda path: picture.save(path, exif=exif))[0])
    assert (heights.shape, heights[4, 8], heights[28, 8]) == ((32, 16), 200, 0)


def test_a_large_grid_is_averaged_down(opened):
    values = np.tile([[10, 30], [50, 70]], (3, 2000))
    heights, notes = opened("map.npy", lambda path: np.save(path, values))
    assert heights == [[40] * 2000] * 3
    assert "4,000 × 6 points were averaged down to 2,000 × 3" in notes


class Bomb:
    def __reduce__(self):
        return time.sleep, ("unpickled",)  # which raises a TypeError


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("map.png", png(10_001, 10_000, 8, 0), "100 megapixels"),
        ("map.png", png(50_000, 50_000, 8, 0), "100 megapixels"),
        ("map.png", png(70, 60, 8, 0, bytes(range(256)) * 9)[:150], "damaged"),
        ("map.png", "1,2\n3,4", "no PNG"),
        ("map.tif", lambda path: tifffile.imwrite(path, HEIGHTS * 1j), "complex"),
        (
            "map.tif",
            lambda path: tifffile.imwrite(path, shape=(10**4, 10**4 + 1), dtype="f8"),
            "100 mega",
        ),
        ("map.hgt", bytes(5000), "whole SRTM tile"),
        ("map.npz", lambda path: np.savez(path, a=HEIGHTS, b=DEEP), "2 grids (a, b)"),
        ("map.npz", lambda path: np.savez(path, a=[1, 2]), "0 grids;"),
        ("map.npz", lambda path: np.savez(path, np.array([[Bomb()] * 2] * 2)), "object"),
        ("map.npz", b"PK", "no whole .npz"),
        ("map.npy", lambda path: np.save(path, np.array([[Bomb()] * 2] * 2)), "Python objects"),
        ("map.npy", lambda path: np.save(path, np.zeros((3, 4, 5))), "(3, 4, 5)"),
        ("map.npy", lambda path: np.save(path, HEIGHTS * 1j), "complex"),
        ("map.npy", b"", "no whole .npy"),
        ("map.xlsx", "", ".csv"),
        ("map.csv", lambda path: path.mkdir(), "no ordinary file"),
        ("map.csv", lambda path: None, "check its name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_by_name_and_cause(opened, name, content, cause):
    with pytest.raises(InputError) as refusal:
        opened(name, content)
    assert name in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("suffix", WRITABLE)
@pytest.mark.parametrize(
    "heights",
    [
        HEIGHTS,
        DEEP,
        np.array([[0, 1, 2], [9, 4, 7], [3, 8, 5]]),
        np.eye(2, dtype=int),
        np.eye(9, dtype=int) * 65_535,
        np.array([[x, y, 5] for x in range(3) for y in range(4)]),
    ],
    ids=["low", "deep", "counting", "tiny", "spikes", "like a list"],
)
def test_an_exported_terrain_opens_back(opened, heights, suffix):
    assert opened(f"map{suffix}", terrain_bytes(heights, suffix))[0] == heights.tolist()


Y, X = np.mgrid[:6, :8]
HILL = 1800 - 12 * (X - 5) ** 2 - 25 * (Y - 1) ** 2
GAP = (X == 0) & (Y < 2)
FILLED = np.where(GAP, HILL.min(), HILL).tolist()
ESRI = "ncols 8\nnrows 6\nxllcorner 500.25\nyllcorner 900.25\ncellsize 2.5\n"
GRASS = "north: 60\nsouth: 0\neast: 80\nwest: 0\nrows: 6\ncols: 8\n"
POINTS = np.c_[500 + 10 * X.ravel(), 900 - 10 * Y.ravel(), HILL.ravel()]


def with_gaps(mark):
    return lines(np.where(GAP, mark, HILL.astype(str)), " ")


GRIDS = {
    "lowest float": f"{ESRI}NODATA_value -3.4e+38\n{with_gaps('-3.4e+38')}",
    "huge": f"{ESRI}NODATA_value 1e+20\n{with_gaps('1e+20')}",
    "zero": f"{ESRI}NODATA_value 0\n{with_gaps('0')}",
    "NA": ESRI + with_gaps("NA"),
    "wrapped rows": ESRI + with_gaps("nan").replace(" ", "\n"),
    "title, capitals, indents": "My hill\n\n"
    + (ESRI.upper() + with_gaps("nan")).replace("\n", "\r\n "),
    "no place": f"ncols 8\nnrows 6\nnodata_value 7\n{with_gaps('7')}",
    "decimal commas": ESRI + with_gaps("-9999").replace(" ", ",0 "),
    "UTF-16": (ESRI + with_gaps("nan")).encode("utf-16"),
    "from a spreadsheet": f"{ESRI}NODATA_value 7\n{with_gaps('7')}".replace(" ", ";"),
    "GRASS": GRASS + with_gaps("*"),
    "GRASS, null declared": f"{GRASS}null: *\ntype: int\n{with_gaps('*')}",
    "GRASS, null a number": f"{GRASS}null: 7\n{with_gaps('7')}",
}


@pytest.mark.parametrize("suffix", [".asc", ".txt", ".dat"])
@pytest.mark.parametrize("form", GRIDS)
def test_esri_and_grass_grids_by_their_content(opened, form, suffix):
    assert opened(f"map{suffix}", GRIDS[form])[0] == FILLED


def test_an_even_edge_of_a_grid_is_no_numbering(opened):
    walled = 200 - 6 * Y + 20 * np.isin(X, (0, 7))
    assert opened("map.txt", ESRI + lines(walled, " "))[0] == walled.tolist()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ESRI + lines(HILL, " ")[:-5], "promises 8 × 6 heights, but 47 follow"),
        (ESRI + lines(HILL, " ", range(6)), "but 54 follow"),
        (ESRI + with_gaps("sea"), "line 6 has 'sea'"),
        (ESRI.replace("8", "0") + with_gaps("1"), "ncols and nrows"),
        ("rows: 6\ncols: 8\n" + with_gaps("1"), "four edges"),
        (ESRI.replace("8", "20000").replace("6", "20000") + "1 2\n" * 9, "100 megapixels"),
    ],
    ids=range(6),
)
def test_a_grid_that_its_header_does_not_describe(opened, text, cause):
    with pytest.raises(InputError, match=cause):
        opened("map.asc", text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("map.xyz", lines(POINTS[~GAP.ravel()], " ")),
        (
            "map.xyz",
            "My hill\n" + lines(np.random.RandomState(0).permutation(POINTS[~GAP.ravel()])),
        ),
        ("map.txt", lines(POINTS[~GAP.ravel()][::-1], "\t")),
        ("map.csv", lines([["Elev", "Lat", "Lon"], *POINTS[~GAP.ravel()][:, ::-1]], ";")),
        ("map.csv", lines([["", *"xyz"]]) + lines(POINTS[~GAP.ravel()], first=range(99))),
        ("map.xyz", lines(np.where(GAP.reshape(-1, 1) & [0, 0, 1], "NA", POINTS.astype(str)))),
    ],
    ids=range(6),
)
def test_a_list_of_points_has_north_at_the_top(opened, name, text):
    assert opened(name, text)[0] == FILLED


def test_an_srtm_tile_under_any_name(opened):
    tile = np.full((1201, 1201), 500, ">i2")
    tile[0, :3] = 900, -32768, 400
    heights, _ = opened("my hill (1).hgt", tile.tobytes())
    assert (len(heights), heights[0][:4]) == (1201, [900, 400, 400, 500])


def geotiff(bands, then=lambda raster: None, south_up=False, **options):
    def write(path):
        place = rasterio.Affine(10, 0, 500, 0, 10 if south_up else -10, 900)
        shape = {"count": len(bands), "height": 6, "width": 8, "dtype": bands[0].dtype}
        with rasterio.open(path, "w", "GTiff", transform=place, **shape, **options) as raster:
            then(raster)
            raster.write(np.array(bands))

    return write


@pytest.mark.parametrize(
    "write",
    [
        geotiff([np.where(GAP, 7, HILL / 1)], nodata=7, compress="lzw", tiled=True),
        geotiff([HILL.astype("i2")], lambda raster: raster.write_mask(~GAP)),
        geotiff([HILL.astype("u2"), (~GAP * 9).astype("u2")], alpha="yes"),
        geotiff([HILL.astype("f4"), (~GAP).astype("f4")], alpha="yes"),
        geotiff([np.where(GAP, 0, HILL).astype("u2")] * 3, photometric="rgb", nodata=0),
        geotiff([np.where(GAP, np.nan, HILL), X / 1, Y / 1], interleave="band"),
        geotiff([np.where(GAP, np.nan, HILL)[::-1]], south_up=True),
    ],
    ids=["no data", "mask", "alpha", "float alpha", "colours", "bands", "south up"],
)
def test_geotiffs(opened, write):
    assert opened("map.tif", write)[0] == FILLED


def test_a_colour_table_counts_only_in_a_plain_picture(opened):
    small, table = (HILL // 10).astype("u1"), {n: (255 - n,) * 3 for n in range(256)}
    write = geotiff([small], lambda raster: raster.write_colormap(1, table))
    assert opened("map.tif", write)[0] == small.tolist()
    picture = Image.fromarray(small).convert("P")
    picture.putpalette([255 - n for n in range(256) for _ in "rgb"])
    assert opened("map.tif", picture.save)[0] == (255 - small).tolist()


def test_a_file_cannot_lead_to_another_or_to_the_network(opened, tmp_path, monkeypatch):
    monkeypatch.setenv("GDAL_HTTP_TIMEOUT", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"/vsicurl/http://127.0.0.1:{server.getsockname()[1]}/a.tif"
        source = f"<SimpleSource><SourceFilename>{address}</SourceFilename></SimpleSource>"
        virtual = (
            '<VRTDataset rasterXSize="8" rasterYSize="6">'
            '<Metadata><MDI key="INTERNAL_MASK_FLAGS_1">2</MDI></Metadata>'
            f'<VRTRasterBand dataType="Byte" band="1">{source}</VRTRasterBand></VRTDataset>'
        )
        for name in "a.tif", "a.asc", "a.xyz", "a.hgt":
            with pytest.raises(InputError):
                opened(name, virtual)
        (tmp_path / "b.tif.msk").write_text(virtual)
        assert opened("b.tif", geotiff([HILL]))[0] == HILL.tolist()
        tags = {"ns": "OVERVIEWS", "OVERVIEW_FILE": address}
        assert opened("c.tif", geotiff([HILL], lambda raster: raster.update_tags(**tags)))[0]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_libraries_are_loaded_only_for_files_that_need_them(tmp_path):
    (path := tmp_path / "map.csv").write_text(lines(HILL))
    program = (
        f"import sys, landscape_ga; landscape_ga.open_terrain({str(path)!r}); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"numpy", "rasterio", "PIL"} & set(loaded) == {"numpy"}


@pytest.mark.parametrize("suffix", [".bmp", ".webp", ".pgm"])
def test_other_pictures(opened, suffix):
    picture = Image.fromarray(HEIGHTS.astype("u1"))
    heights, _ = opened(f"map{suffix}", lambda path: picture.save(path, lossless=True))
    assert heights == HEIGHTS.tolist()


@pytest.mark.parametrize(("values", "white"), [(HILL, 1800), (HILL, 65_535), (HEIGHTS, 200)])
def test_a_pgm_keeps_its_numbers(opened, values, white):
    head = f" {values.shape[1]} {len(values)} {white}\n"
    raw = f"P5{head}".encode() + values.astype(">u2" if white > 255 else "u1").tobytes()
    assert opened("map.pgm", raw)[0] == values.tolist()
    assert opened("map.pgm", f"P2{head}{lines(values, ' ')}")[0] == values.tolist()


def test_the_one_grid_among_arrays(opened):
    heights, notes = opened("map.npz", lambda path: np.savez(path, x=X[0], z=HILL[None], unit="m"))
    assert (heights, "The array 'z' was taken." in notes) == (HILL.tolist(), True)


def as_array(values):
    return lambda path: np.save(path, values)


@pytest.mark.parametrize(
    "mark",
    [-999, -9999, np.int16(-32768), np.finfo("f4").min, np.finfo("f8").min, -3.4e38, 9.96921e36],
)
def test_an_undeclared_void_is_missing_ground(opened, mark):
    heights, notes = opened("map.npy", as_array(np.where(GAP, mark, HILL.astype("i2"))))
    assert (heights, "was taken to mean that a cell is missing" in notes) == (FILLED, True)


@pytest.mark.parametrize("floor", [HILL - 11_099, HILL - 11_799, -8199 - HILL, 10 * HILL - 20_999])
def test_a_sea_floor_stays_a_sea_floor(opened, floor):
    assert -9999 in floor
    heights, notes = opened("map.npy", as_array(floor))
    assert (heights, "missing" in notes) == (scaled(floor), False)


def test_a_void_in_a_sea_floor_is_missing(opened):
    floor = HILL - 8000
    heights, _ = opened("map.npy", as_array(np.where(GAP, -9999, floor)))
    assert heights == scaled(np.where(GAP, floor.min(), floor))


def test_only_the_true_maximum_becomes_a_summit(opened):
    v, u = np.mgrid[-5:5:31j, -5:5:31j]
    values = -(100 * (v - u**2) ** 2 + (1 - u) ** 2)
    heights, rounded = np.array(opened("map.npy", as_array(values))[0]), np.array(scaled(values))
    assert (np.argwhere(heights == 1000).tolist(), (rounded == 1000).sum()) == ([[18, 18]], 51)
    assert (np.minimum(heights, 999) == np.minimum(rounded, 999)).all()


@pytest.mark.parametrize("scale", [1, 1.001])
def test_averaging_makes_no_false_summits_and_keeps_true_ones(opened, scale):
    values = np.full((4, 4000), 500)
    values[:, :2], values[2:, 2:], values[0, 8:] = 0, 0, 499
    heights = np.array(opened("map.npy", as_array(values * scale))[0])
    assert np.argwhere(heights == heights.max()).tolist() == [[0, 1], [0, 2], [0, 3]]
