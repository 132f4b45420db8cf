"""The frames of a GIF. They follow the run's own clock, not the speed slider."""

import numpy as np
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QColor, QImage

from landscape_ga.core import InputError, Work, complete, fill, tr
from landscape_ga.core.workers import in_worker
from landscape_ga.engine import evaluations_at, moment_of
from landscape_ga.state import AppState
from landscape_ga.ui.canvas.ground import FOG, TRAILS
from landscape_ga.ui.export.encoding import Change, gif_bytes
from landscape_ga.ui.export.pictures import drawing_maps, pictures_of
from landscape_ga.ui.export.slides import painting_slide
from landscape_ga.ui.export.strips import pixels_in
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import HILL_STYLES, ROLE_STYLES, SKY, TEAM_STYLES, VICTIM

ROOM, RACE_ROOM = QSizeF(800, 600), QSizeF(600, 450)
BEAT_FRAMES, MOST_BEATS = 14, 20
BEAT_FRAME, TO_READ = 80, 3500  # ms
FILM, SHORTEST_FRAME, LONGEST_FRAME, LAST_FRAME = 10_000, 40, 500, 2000  # ms


class GifFrames:
    def __init__(self) -> None:
        self._changes: list[Change] = []
        self._shown = np.zeros((1, 1), np.uint32)

    def add(self, image: QImage, milliseconds: int) -> None:
        pixels = pixels_in(image).copy()
        places = np.flatnonzero(pixels != self._shown).astype(np.int32)
        self._changes.append(Change(places, pixels.ravel()[places], milliseconds))
        self._shown = pixels

    def encoding(self) -> Work[bytes]:
        """The last picture stays a while, before the film starts again."""
        last = self._changes[-1]
        self._changes[-1] = last._replace(milliseconds=max(last.milliseconds, LAST_FRAME))
        marks = [
            style.colour for style in (*HILL_STYLES, *ROLE_STYLES.values(), *TEAM_STYLES, VICTIM)
        ]
        names = [*marks, SKY, theme.now.window, theme.now.panel, theme.now.text, "white", "black"]
        exact = [FOG, *TRAILS.tolist(), *(QColor(name).rgb() for name in names)]
        return in_worker(gif_bytes, self._shown.shape, self._changes, exact)


def filming_step(state: AppState) -> Work[bytes]:
    """Every beat of the birth or the generation on show."""
    state, reel = state.copy(), GifFrames()
    close_up, playback = state.close_up, state.experiment.playback
    if not (playback and (playback.lead or playback.cursor > playback.start)):
        raise InputError(tr("no step has been taken yet, so there is none to film"))
    yield from close_up.rewinding()
    assert close_up.beat
    cycle = close_up.beat.cycle
    for _ in range(MOST_BEATS):
        for progress in np.linspace(0, 1, BEAT_FRAMES).tolist():
            image = complete(painting_slide(state, progress))
            reel.add(image, BEAT_FRAME if progress < 1 else TO_READ)
            yield (close_up.beat.number - 1 + progress) / len(cycle)
        if close_up.beat.name == cycle[-1] or playback.ended:
            break
        yield from close_up.moving(1)
    return (yield from reel.encoding())


def filming_stretch(state: AppState, first: int, last: int, frames: int) -> Work[bytes]:
    """Between two moments, or as much of that as the run has."""
    state, reel = state.copy(), GifFrames()
    state.view.close_up = False
    if not (playback := state.experiment.playback):
        raise InputError(tr("there is no population to film"))
    yield from playback.reaching(last)
    first, last = map(evaluations_at, (max(first, playback.start), playback.cursor))
    if first >= last:
        text = tr("there is nothing to film between evaluations {first} and {last}")
        raise InputError(fill(text, first=first, last=last))

    # With more frames than generations, some generations would last longer than others.
    grain = min(each.run.search.cost or 1 for each in state.experiment.timelines)
    end, frames = playback.cursor, min(frames, max((last - first) // grain, 1) + 1)
    milliseconds = min(max(round(FILM / frames, -1), SHORTEST_FRAME), LONGEST_FRAME)
    for number, evaluations in enumerate(np.rint(np.linspace(first, last, frames)).tolist()):
        for _ in playback.reaching(min(moment_of(int(evaluations)), end)):
            yield number / frames
        yield from state.layers.modelling()
        pictures = pictures_of(state)
        for picture in pictures[: len(state.experiment.timelines)]:
            count = tr("{count} evaluations", count=picture.evaluations)
            picture.hurry(picture.event)
            picture.tag = ": ".join(filter(None, [picture.tag, count]))
        room = ROOM if len(pictures) == 1 else RACE_ROOM
        reel.add(complete(drawing_maps(pictures, room, key=False)), int(milliseconds))
        yield number / frames
    return (yield from reel.encoding())
