import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from landscape_ga import InputError, Landscape
from landscape_ga.problems.pyramids import LEVELS, fractal, pyramids, pyramids_of


def test_levels_halve_in_height_and_quadruple_in_number():
    counts, heights = zip(*map(pyramids_of, range(1, LEVELS + 1)), strict=True)
    assert heights == (128, 64, 32, 16, 8, 4, 2, 1)
    assert counts[:3] == (2, 8, 32)
    assert sum(counts) == 43_690


@given(st.lists(st.tuples(st.integers(0, 19), st.integers(0, 14)), min_size=1), st.integers(1, 25))
def test_pyramids_add_up_and_are_clipped_at_the_edge(centres, height):
    ys, xs = np.indices((15, 20))
    expected = sum(np.maximum(0, height - np.maximum(abs(xs - x), abs(ys - y))) for x, y in centres)
    assert (pyramids([(*np.array(centres).T, height)], (15, 20)) == expected).all()


def test_fewer_levels_are_the_same_map_with_less_detail():
    levels = [fractal(7, count) for count in range(1, 9)]
    assert (Landscape.fractal(7, levels=3).heights == levels[2]).all()
    assert (levels[7] - levels[6]).sum() == 32_768


def test_a_seed_means_the_same_map_for_ever():
    land = Landscape.fractal(seed=7)
    assert land.heights.shape == (300, 400)
    assert (
        hashlib.sha256(land.heights.astype("<i4").tobytes()).hexdigest()[:16] == "9449c16612fb0a00"
    )


def test_a_random_map_has_a_short_seed_that_makes_it_again():
    land = Landscape.fractal()
    assert len(str(land.name)) <= 4
    assert (Landscape.fractal(land.name).heights == land.heights).all()


def test_every_highest_point_is_a_summit():
    assert Landscape([[1, 9, 2], [9, 0, 3]]).summits.tolist() == [[1, 0], [0, 1]]


def test_ones_own_heights_are_copied():
    heights = np.array([[1.0, 2.0]])
    land = Landscape(heights)
    heights[0, 0] = 7
    assert land.heights.tolist() == [[1, 2]]


@pytest.mark.parametrize(
    ("heights", "cause"),
    [
        ([1, 2], "rows and columns"),
        ([[]], "rows and columns"),
        ([[1, 2], [3]], "equal length"),
        ([["a"]], "numbers"),
        ([[-1]], "from 0"),
        ([[0.5]], "whole"),
        ([[float("nan"), 1]], "gaps"),
        ([[2**40]], "scale"),
    ],
)
def test_unusable_heights_are_refused(heights, cause):
    with pytest.raises(InputError, match=cause):
        Landscape(heights)
