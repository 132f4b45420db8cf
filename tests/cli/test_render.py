"""`landscape-ga render`."""

import csv
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence

from landscape_ga import Genitor, Run, open_terrain
from landscape_ga.cli import main
from tests.storage.test_scenarios import FORMAT_1

RUN = "--map", 28, "--seed", 3
YELLOW, AMBER = (255, 242, 61), (255, 176, 32)


@pytest.fixture
def render(qapp, tmp_path):
    def to(name, *arguments):
        assert main(["render", *map(str, arguments), "-o", str(tmp_path / name)]) == 0
        return tmp_path / name

    return to


def pixels(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGB"), int)


def frames(path):
    with Image.open(path) as film:
        return [
            (np.asarray(each.convert("RGB")), each.info["duration"])
            for each in ImageSequence.Iterator(film)
        ]


def having(colour, picture):
    return (picture == colour).all(axis=2)


def test_it_needs_no_display_and_says_only_what_it_saved(tmp_path):
    bare = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_" not in key
    }
    command = [
        sys.executable,
        "-m",
        "landscape_ga",
        "render",
        "--what",
        "view",
        "-o",
        tmp_path / "a.png",
    ]
    done = subprocess.run(command, env=bare, capture_output=True, encoding="utf-8", check=True)
    assert (done.stdout.startswith("Saved"), done.stderr) == (True, "")
    assert pixels(tmp_path / "a.png").shape[1] == 1360


def test_a_png_shows_the_moment_asked_for(render, land):
    picture = pixels(render("a.png", *RUN, "--at", 101, "--child-waiting"))
    x, y = Run(land, Genitor(), 3).step().child.genome
    assert picture.shape == (600, 872, 3)
    assert tuple(picture[2 * y + 1, 2 * x + 1]) == YELLOW


@pytest.mark.parametrize(("what", "colour"), [("map", AMBER), ("heights", YELLOW), ("view", AMBER)])
def test_enlarged_all_stays_in_proportion(render, what, colour):
    small, large = (
        pixels(render("a.png", *RUN, "--at", 300, "--what", what, "--scale", scale))
        for scale in (1, 4)
    )
    assert large.shape[:2] == (4 * small.shape[0], 4 * small.shape[1])
    shrunk = large.reshape(len(small), 4, -1, 4, 3).mean(axis=(1, 3))
    assert np.abs(shrunk - small).mean() < 3
    near = [(np.abs(each - colour).sum(axis=2) < 120).sum() for each in (shrunk, small)]
    assert near[0] == pytest.approx(near[1], rel=0.25)


def test_a_gif_of_the_run(render):
    path = render("a.gif", *RUN)
    film = frames(path)
    assert (len(film), film[0][0].shape) == (150, (600, 800, 3))
    assert len({duration for _, duration in film[:-1]}) == 1
    assert path.stat().st_size < 5_000_000
    end = pixels(render("a.png", *RUN))[:540, :800]
    assert np.abs(film[-1][0][:540] - end).mean() < 4
    assert having(AMBER, film[0][0]).sum() > 5 * having(AMBER, film[-1][0]).sum()


def test_a_gif_of_a_stretch_of_a_saved_race(render):
    film = frames(render("a.gif", FORMAT_1 / "race.json", "--from", 26, "--layers", "hills"))
    assert (len(film), film[0][0].shape) == (6, (450, 1208, 3))


def beat_on_show(picture):
    """Where the row of beats has its amber one."""
    return having(AMBER, picture[14:18]).any(axis=0).argmax()


@pytest.mark.parametrize("moment", [[], ["--child-waiting"]])
def test_the_gif_of_a_step_plays_all_its_beats(render, moment):
    film = frames(render("a.gif", *RUN, "--at", 101, *moment, "--what", "step"))
    stills = [picture for picture, milliseconds in film if milliseconds > 2000]
    places = [beat_on_show(each) for each in stills]
    assert (len(set(places)), places) == (6, sorted(places))
    on_the_map = [having(YELLOW, each[70:570, 90:790]).sum() for each in stills]
    assert max(on_the_map[:2]) == 0 < 100 < min(on_the_map[2:])


def test_each_beat_is_a_picture_of_its_own(render):
    birth = *RUN, "--population", 8, "--at", 12, "--what", "step"
    beats = [pixels(render("a.png", *birth, "--beat", beat)) for beat in range(1, 7)]
    places = list(map(beat_on_show, beats))
    assert (len(set(places)), places, beats[0].shape) == (6, sorted(places), (720, 1280, 3))
    assert (pixels(render("a.png", *birth)) == beats[5]).all()
    assert (pixels(render("a.png", *birth, "--child-waiting", "--beat", 2)) == beats[1]).all()
    assert (pixels(render("a.png", *birth, "--beat", 4, "--other-children")) != beats[3]).any()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--beat 7 -o a.png", "there is no beat 7: this step has 6"),
        ("--beat 0 -o a.png", "--beat must be a whole number from 1 to 7"),
        ("--beat 2 --what step -o a.gif", "a step's GIF plays every beat"),
        ("--beat 2 --algorithm random -o a.png", "there is no beat 2: this step has 1"),
    ],
)
def test_a_beat_that_is_not_there(arguments, complaint, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["render", "--map", "28", "--at", "120", *arguments.split()]) == 2
    assert complaint in capsys.readouterr().err
    assert not list(tmp_path.glob("a.*"))


def test_births_and_series_up_to_the_moment(render, tmp_path, land):
    main(["run", *map(str, RUN), "--log", str(tmp_path / "log.csv")])
    births = render("a.csv", *RUN, "--at", 250).read_text("utf-8").splitlines()
    assert births == (tmp_path / "log.csv").read_text("utf-8").splitlines()[:251]

    path = render("a.csv", *RUN, "--at", 250, "--what", "series")
    rows, run = list(csv.DictReader(path.read_text("utf-8").splitlines())), Run(land, Genitor(), 3)
    assert [row["evaluations"] for row in rows] == list(map(str, range(100, 251)))
    for row in rows:
        assert float(row["mean"]) == pytest.approx(np.mean([bug.fitness for bug in run.bugs]))
        assert sum(int(row[f"hill_{letter}"]) for letter in "ABCD") == 100
        run.step(), run.step()


def test_terrain(render, land):
    path = render("a.png", *RUN, "--what", "terrain")
    assert (open_terrain(path).landscape.heights == land.heights).all()


@pytest.mark.parametrize("shape", [(2, 2), (2, 2000), (900, 3), (1100, 1300)], ids=str)
@pytest.mark.parametrize("layers", ["shading,hills,borders,measured,box", "relief,hills", "fog"])
def test_maps_of_any_size_and_shape(render, tmp_path, shape, layers):
    np.save(tmp_path / "map.npy", np.random.RandomState(1).rand(*shape))
    options = "--map", tmp_path / "map.npy", "--seed", 1, "--at", 101, "--child-waiting"
    assert having(YELLOW, pixels(render("a.png", *options, "--layers", layers))).any()


def test_a_picture_whose_painting_failed_is_not_saved(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr("landscape_ga.captions.runs.RunCaptions.caption", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        main(["render", "--what", "view", "--population", "5", "-o", str(tmp_path / "a.png")])
    assert list(tmp_path.iterdir()) == []
