import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from landscape_ga import Born, Genitor, Landscape
from landscape_ga.engine import Scenario
from landscape_ga.problems.displays.colours import PALETTE
from landscape_ga.ui.widgets.shapes import CHILD, VICTIM, hill_style
from tests.ui.user import LEFT

FOG = "#4a4e58"


def at_progress(user, progress):
    user.window.controller.do(setattr, user.state.experiment.playback, "progress", progress)


def test_colours_rise_from_black_through_blue_and_green_to_white(user_of):
    user = user_of(Scenario(Landscape([[0, 33, 67, 100]] * 3)))
    user.press("1")
    colours = [user.colour_at((x, 2), right=-80) for x in range(4)]
    assert colours == ["#000000", "#143ad8", "#22b84c", "#ffffff"]
    brightness = 0.21 * (PALETTE >> 16 & 255) + 0.72 * (PALETTE >> 8 & 255) + 0.07 * (PALETTE & 255)
    assert (np.diff(brightness[::2]) > 0).all()


@pytest.mark.parametrize("size", [(1024, 768), (1900, 700), (1000, 1200)])
def test_the_map_fills_the_canvas_at_its_own_aspect(user, size):
    user.window.resize(*size)
    QTest.qWait(20)
    canvas = user["canvas"]
    frame = canvas.view.frame
    assert user.window.size().toTuple() == size
    assert frame.width() / frame.height() == pytest.approx(4 / 3)
    assert frame.height() > canvas.height() - 2 or frame.width() > canvas.width() - 75


def test_shading_can_be_turned_off_and_the_summit_is_marked(user, land):
    assert user.colour_at(tuple(land.summits[0].tolist())) == hill_style(0).colour
    shaded = user.pixels()
    user.press("1")
    assert 0 < abs(user.pixels() - shaded).mean() < 10


@pytest.mark.parametrize("notches", [0, 3, 8, 40])
def test_the_readout_and_the_colour_are_those_of_the_cell_under_the_pointer(user, land, notches):
    user.press("1")
    user.zoom((90, 250), notches)
    for x, y in (90, 250), (91, 250), (88, 249):
        user.point_at((x, y))
        height = land.heights[y, x]
        assert user.numbers("status_landscape") == [x, y, height, 260]
        assert user.colour_at((x, y)) == f"#{PALETTE[round(height * 255 / 260)] & 0xFFFFFF:06x}"


def test_wheel_zooms_drag_pans_and_a_key_resets(user):
    whole = user["canvas"].view
    user.zoom((200, 150), 5)
    close = user["canvas"].view
    assert close.cell > 2 * whole.cell
    assert (user.place_of((200, 150)) - whole.place((200, 150)).toPoint()).manhattanLength() < 8

    viewport, start = user["canvas"], user.place_of((200, 150))
    QTest.mousePress(viewport, LEFT, pos=start)
    for shift in 30, 60:
        QTest.qWait(20)
        QTest.mouseMove(viewport, start + QPoint(shift, 0))
    QTest.mouseRelease(viewport, LEFT, pos=start + QPoint(60, 0))
    assert user.place_of((200, 150)).x() == pytest.approx(start.x() + 60, abs=1)

    user.press("0")
    assert user["canvas"].view == whole
    user.zoom((10, 10), -5)
    assert user["canvas"].view == whole


def test_bugs_stand_on_their_points_in_their_hills_colours(user):
    user.click("population")
    hills, pixels = user.state.experiment.display.hills, user.pixels()
    right = 0
    for bug in user.run.bugs:
        place = user.place_of(bug.genome)
        colour = "#{:02x}{:02x}{:02x}".format(*pixels[place.y(), place.x()])
        right += colour == hill_style(hills.all.index(hills.at(bug.genome))).colour
    assert right > 90  # a few are under tags or other bugs


def test_a_birth_unfolds_in_beats_and_stays(user):
    user.click("population")
    user.seek(0)
    for _ in range(200):  # a birth with room between parents and child
        user.press("s")
        birth = user.state.experiment.timeline.event
        if isinstance(birth, Born):
            child = birth.child.genome
            if all(abs(np.subtract(child, each.genome)).min() > 25 for each in birth.parents):
                break
    inside = tuple(((np.array(child) + birth.parents[0].genome) // 2).tolist())
    seen = []
    for progress in 0.3, 0.7, 1:
        at_progress(user, progress)
        seen.append((user.colour_at(inside), user.colour_at(child)))
    (ringed, _), (framed, unborn), (_, born) = seen
    assert ringed < framed  # the rectangle lightens the ground
    assert born == CHILD.colour
    assert unborn not in [CHILD.colour, *(hill_style(hill).colour for hill in range(4))]
    user.let_pass(5)
    assert user.colour_at(child) == CHILD.colour


def test_the_victim_fades_and_leaves_a_cross(user):
    user.press("2")
    user.click("population", "step", "step")
    victim = user.state.experiment.timeline.event.bug.genome
    at_progress(user, 0.3)
    assert user.colour_at(victim) == hill_style(0).colour
    at_progress(user, 1)
    assert user.colour_at(victim) == VICTIM.colour


def test_newborns_flash_during_go(user):
    user.click("population", "go")
    user.let_pass(0.05)
    point, *_ = user.state.experiment.playback.flashes(user.state.experiment.timeline)[-1]
    assert user.colour_at(point) == CHILD.colour
    user.click("go")
    user.let_pass(1)
    assert not user["canvas"].picture.flashes


def test_bugs_on_one_point_show_their_count(user_of):
    def darkness(size):
        user = user_of(Scenario(Landscape([[6, 9], [9, 6]]), (Genitor(size),), seed=1))
        user.click("population")
        place = user.place_of((0, 0))
        return (
            user.pixels()[place.y() - 110 : place.y() - 80, place.x() + 80 : place.x() + 110] < 20
        ).sum()

    assert darkness(2) == 0 < darkness(40)


def test_fog_hides_all_that_was_not_measured(user, land):
    summit = tuple(land.summits[0].tolist())
    user.press("f")
    assert max(bytes.fromhex(user.colour_at(summit)[1:])) < 140  # fog, or a letter of its grid
    assert user.colour_at((105, 105)) == FOG
    user.point_at((100, 100))
    assert user["status_landscape"].text() == "x 100   y 100   h ?   max ?"

    user.click_map((100, 100))
    assert user.numbers("status_landscape") == [100, 100, land.heights[100, 100]]
    assert user.colour_at((100, 100)) == "#ffffff"  # the scale gives nothing away either
    assert f"Guess 1 measured height {land.heights[100, 100]}" in user.caption

    user.click("population")
    user.click_map((10, 10))
    assert len(user.state.layers.guesses) == 1
    user.finish()
    assert "260" not in user.caption
    assert "hill" not in user.caption
    assert "Your best guess" in user.caption
    assert user.colour_at(user.run.founders[0].genome) != FOG
    user.open_page("Progress")
    assert "summit ?" in user["height_chart"].legend.accessibleName()
    assert user["height_chart"].plot.viewRange()[1][1] == pytest.approx(1.06 * 249)
    user.open_page("Hills")
    assert user["holdings_chart"].legend.accessibleName() == ""
    user.press("f")
    assert "260" in user.caption


def test_the_layers_for_measured_points_box_and_borders(user):
    user.click("population")
    user.finish()
    user.seek(600)
    removed = next(bug for bug in user.run.founders if bug not in user.run.bugs)
    plain = user.pixels()
    user.press("4")
    assert user.colour_at(removed.genome) == "#ff6a5c"

    user.press("4", "5")
    changed = np.argwhere((user.pixels() != plain).any(axis=2))[:, ::-1]
    points = np.array([bug.genome for bug in user.run.bugs])
    for found, corner in (changed.min(0), points.min(0)), (changed.max(0), points.max(0)):
        assert found == pytest.approx(user.place_of(tuple(corner.tolist())).toTuple(), abs=5)

    user.press("5", "3")
    grid = user.state.experiment.display.hills.grid
    y = int(np.flatnonzero(grid[1:, 20] != grid[:-1, 20])[0])
    assert user.colour_at((20, y)) == "#e8eaf0"
