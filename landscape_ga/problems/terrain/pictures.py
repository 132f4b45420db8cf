"""Pictures, whose brightness is height. Those that Pillow would not keep exact go to rasterio."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from PIL import ExifTags, Image, TiffImagePlugin, UnidentifiedImageError

from landscape_ga.core import Array, InputError, tr
from landscape_ga.problems.terrain.gis import read_raster
from landscape_ga.problems.terrain.grid import Grid, brightness, check_size, too_large

FORMATS = "PNG", "JPEG", "TIFF", "BMP", "WEBP", "PPM"
Tag = ExifTags.Base
WHITE_IS_ZERO, GREY, RGB = range(3)  # a TIFF's photometric interpretation
PREMULTIPLIED = 1  # an alpha band that has darkened the colours
GEO_TAGS = {33550, 33922, 34264, 34735, 42113}  # scale, tie points, transform, keys, no data


def read_picture(path: Path) -> Grid:
    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            tags = _tiff_tags(file)
            return _tiff(path, tags) if tags and _is_data(tags) else _picture(file, path)
    except Image.DecompressionBombError:
        raise too_large() from None
    except UnidentifiedImageError:
        raise InputError(
            tr("it is no PNG, JPEG, TIFF, BMP, WebP or PGM that can be read")
        ) from None
    except InputError, MemoryError, PermissionError:
        raise
    except Exception as error:  # Pillow's decoders fail in many ways
        raise InputError(tr("the picture is damaged ({0}); save it again", error)) from None


def _tiff_tags(file: BinaryIO) -> Mapping[int, Any]:
    """None unless it is a TIFF. They can be read even where Pillow cannot open the picture."""
    if (head := file.read(16))[:4] not in TiffImagePlugin.PREFIXES:
        return {}
    is_big = 43 in head[2:4]
    tags = TiffImagePlugin.ImageFileDirectory_v2(head if is_big else head[:8])
    file.seek(tags.next)
    tags.load(file)
    return tags


def _is_data(tags: Mapping[int, Any]) -> bool:
    """Whether a TIFF's numbers count as they are, and need no palette or colour model."""
    bits = max(tags.get(Tag.BitsPerSample, [1]))
    plain = bits == 8 and tags.get(Tag.PhotometricInterpretation) in (GREY, RGB)
    plain &= tags.get(Tag.ExtraSamples) != (PREMULTIPLIED,)
    return plain or bits > 8 or not GEO_TAGS.isdisjoint(tags)


def _tiff(path: Path, tags: Mapping[int, Any]) -> Grid:
    grid = read_raster(path, "GTiff")
    if tags.get(Tag.PhotometricInterpretation) == WHITE_IS_ZERO and grid.values.dtype.kind == "u":
        grid = grid._replace(values=2 ** tags.get(Tag.BitsPerSample, [1])[0] - 1 - grid.values)
    return _upright(grid, tags.get(Tag.Orientation))


def _picture(file: BinaryIO, path: Path) -> Grid:
    with Image.open(file, formats=FORMATS) as picture:
        check_size(picture.height, picture.width)
        if picture.format == "PNG" and ";16" in str(picture.tile[0].args):
            grid = read_raster(path, "PNG")  # Pillow keeps only 8 bits of a colour
        else:
            grid = _decoded(picture)
        notes = [tr("Brightness is height.")]
        if getattr(picture, "is_animated", False):
            notes.append(tr("Of several pictures in the file, the first was taken."))
        return _upright(grid._replace(notes=notes), picture.getexif().get(Tag.Orientation))


def _decoded(picture: Any) -> Grid:
    if picture.mode not in ("L", "I", "F"):
        red, green, blue, alpha = np.moveaxis(np.asarray(picture.convert("RGBA")), 2, 0)
        return Grid(brightness(red, green, blue), [], alpha == 0)
    is_stretched = picture.format == "PPM" and picture.tile[0].codec_name != "raw"
    white = picture.tile[0].args[-1] if is_stretched else None
    values = np.asarray(picture)
    if white:  # a PGM names its own white, which Pillow has made 255 or 65,535
        values = np.rint(values * (white / (255 if picture.mode == "L" else 65_535)))
    return Grid(values, [], values == picture.info.get("transparency", np.nan))


def _upright(grid: Grid, orientation: int | None) -> Grid:
    """By the Exif tag: 5 to 8 swap the axes, and each value says which edges are then mirrored."""

    def turned(table: Array) -> Array:
        table = table.T if orientation in (5, 6, 7, 8) else table
        table = table[::-1] if orientation in (3, 4, 7, 8) else table
        return table[:, ::-1] if orientation in (2, 3, 6, 7) else table

    assert grid.missing is not None
    return Grid(turned(grid.values), grid.notes, turned(grid.missing))
