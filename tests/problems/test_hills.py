from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from landscape_ga import Landscape


def neighbours(point, shape):
    (x, y), (rows, columns) = point, shape
    near = product(
        range(max(x - 1, 0), min(x + 2, columns)), range(max(y - 1, 0), min(y + 2, rows))
    )
    return set(near) - {point}


def prominence(heights, point):
    """Slowly and plainly: lower the water until higher ground can be walked to."""
    top = heights[point[::-1]]
    for water in range(top, heights.min() - 1, -1):
        reached, edge = {point}, [point]
        while edge:
            for near in neighbours(edge.pop(), heights.shape) - reached:
                if heights[near[::-1]] > top:
                    return top - water
                if heights[near[::-1]] >= water:
                    reached.add(near)
                    edge.append(near)
    return top - heights.min()


@given(st.permutations(range(42)))
def test_hills_are_the_prominent_summits_with_all_that_climbs_to_them(values):
    heights = np.reshape(values, (6, 7))
    hills = Landscape(heights).hills
    points = list(product(range(7), range(6)))
    expected = {point: found for point in points if (found := prominence(heights, point)) >= 6.15}
    assert {hill.summit: hill.prominence for hill in hills.all} == expected
    assert [hill.height for hill in hills.all] == sorted(heights[p[::-1]] for p in expected)[::-1]
    for point in points:
        uphill = max({point} | neighbours(point, heights.shape), key=lambda p: heights[p[::-1]])
        assert hills.at(point) is hills.at(uphill)
    assert all(hills.at(hill.summit) is hill for hill in hills.all)


def test_a_slight_peak_belongs_to_the_hill_across_its_highest_pass():
    hills = Landscape([[100, 50, 0, 42, 40, 90]]).hills
    assert [(hill.letter, hill.height) for hill in hills.all] == [("A", 100), ("B", 90)]
    assert hills.grid.tolist() == [[0, 0, 0, 1, 1, 1]]


@pytest.mark.parametrize(
    ("heights", "count"),
    [([[0]], 1), (np.full((9, 9), 4), 1), ([[9, 0, 9], [9, 9, 9]], 1), ([[9, 0, 9]], 2)],
)
def test_level_ground_and_equal_summits(heights, count):
    assert len(Landscape(heights).hills.all) == count


def test_there_are_never_more_hills_than_letters():
    heights = np.zeros((20, 20), int)
    heights[::2, ::2] = 9
    assert Landscape(heights).hills.all[-1].letter == "Z"


def pyramid(x, y, height):
    ys, xs = np.ogrid[:300, :400]
    return np.maximum(height - np.maximum(abs(xs - x), abs(ys - y)), 0)


@pytest.mark.parametrize("ground", [0, 20])
def test_level_ground_is_shared_out_by_distance(ground):
    hills = Landscape(ground + pyramid(100, 150, 60) + pyramid(299, 150, 60)).hills
    assert hills.grid.tolist() == [[0] * 200 + [1] * 200] * 300


def test_terraces_and_slight_peaks_on_a_plain_go_to_the_nearer_hill():
    heights = pyramid(100, 150, 60) + pyramid(299, 150, 60) + pyramid(380, 20, 4)
    heights[60:240, 20:380] += 1
    hills = Landscape(heights).hills
    assert [hills.at(point).letter for point in [(380, 20), (370, 70), (390, 290)]] == ["B"] * 3
    assert hills.grid.mean() == pytest.approx(0.5, abs=0.01)


def test_a_terrace_belongs_to_its_own_hill_though_another_is_nearer():
    heights = np.maximum(pyramid(100, 150, 190), 3 * pyramid(310, 150, 20))
    heights[(heights > 20) & (heights < 100) & (np.arange(400) < 270)] = 20
    assert Landscape(heights).hills.at((260, 150)).letter == "A"
