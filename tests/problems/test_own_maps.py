"""Presets, edits, and maps of other sizes."""

import zlib

import numpy as np
import pytest

from landscape_ga import Genitor, Landscape, Run, preset
from landscape_ga.engine import map_named
from landscape_ga.problems.correlation import fitness_distance_correlation
from landscape_ga.state import TerrainEditor, UnsavedEdits


@pytest.mark.parametrize(
    ("name", "checksum"),
    [
        ("cone", 2757187495),
        ("needle", 2160851395),
        ("trap", 2713465217),
        ("crest", 1475390995),
        ("flat", 41656018),
    ],
)
def test_presets_never_change_since_files_name_them(name, checksum):
    heights = map_named(name.upper()).landscape.heights
    assert zlib.crc32(heights.astype("<i4").tobytes()) == checksum


@pytest.mark.parametrize(
    ("name", "correlation", "successes"),
    [("cone", (-1, -0.99), (12, 20)), ("needle", (-0.1, 0.1), (0, 1)), ("trap", (0.5, 1), (0, 1))],
)
def test_each_preset_makes_its_point(name, correlation, successes):
    land = preset(name)
    found = sum(Run(land, Genitor(), seed).finish().best.fitness == 250 for seed in range(20))
    assert correlation[0] <= fitness_distance_correlation(land) <= correlation[1]
    assert successes[0] <= found <= successes[1]


def test_only_a_diagonal_step_climbs_the_crest():
    around = preset("crest").heights[99:102, 149:152]
    assert (
        max(around[0, 1], around[1, 0], around[1, 2], around[2, 1]) < around[1, 1] <= around[2, 2]
    )


def test_a_new_fractal_with_so_many_levels():
    land = map_named("fractal:3").landscape
    assert (land.heights == Landscape.fractal(*land.recipe).heights).all()
    assert land.recipe[1] == 3


def test_a_large_map_has_the_hills_of_its_small_self(land):
    small, large = land.hills, Landscape(land.heights.repeat(5, 0).repeat(5, 1)).hills
    assert [(h.height, h.summit[0] // 5, h.summit[1] // 5) for h in large.all] == [
        (hill.height, *hill.summit) for hill in small.all
    ]
    assert (large.grid[::5, ::5] == small.grid).all()


def test_a_needle_on_a_large_map_is_a_hill_with_its_exact_summit():
    heights = np.zeros((1999, 1001), int)
    heights[1998, 1000], heights[3, 7] = 9, 5
    hills = Landscape(heights).hills
    assert [hills.at(point).summit for point in [(1000, 1998), (7, 3)]] == [(1000, 1998), (7, 3)]


@pytest.fixture
def edits():
    edits = TerrainEditor(Landscape(np.full((4, 6), 5), "plain"))
    edits.reach, edits.height = 3, 9
    return edits


def test_a_pyramid_is_cut_off_at_the_edge_and_a_pit_at_zero(edits):
    edits.add_pyramid((1, 0), digging=False)
    assert edits.landscape.heights[:, :5].tolist() == [
        [11, 14, 11, 8, 5],
        [11, 11, 11, 8, 5],
        [8, 8, 8, 8, 5],
        [5, 5, 5, 5, 5],
    ]
    edits.add_pyramid((5, 3), digging=True)
    assert edits.landscape.heights[3].tolist() == [5, 5, 5, 2, 0, 0]
    assert edits.landscape.name == "plain edited"


def test_undo_and_redo_know_what_is_saved(edits):
    maps = [edits.landscape]
    for x in 1, 4:
        edits.add_pyramid((x, 1), digging=False)
        maps.append(edits.landscape)
    edits.note_saved(maps[2])
    states = []
    for change in edits.undo, edits.undo, edits.undo, edits.redo, edits.redo, edits.undo:
        change()
        states.append((maps.index(edits.landscape), edits.unsaved))
    assert states == [(1, True), (0, False), (0, False), (1, True), (2, False), (1, True)]
    with edits.given_up():
        edits.check_kept()
    with pytest.raises(UnsavedEdits):
        edits.check_kept()
    edits.add_pyramid((0, 0), digging=True)
    assert not edits.can_redo
