"""A beat of the close-up as a slide: the row of beats, the map, the card and the caption."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from landscape_ga.captions.steps import of_step
from landscape_ga.core import Work
from landscape_ga.state import AppState
from landscape_ga.ui.canvas.picture import Picture, show_beat
from landscape_ga.ui.close_up.beat_row import paint_beats
from landscape_ga.ui.close_up.card import paint_card
from landscape_ga.ui.close_up.writing import write_wrapped
from landscape_ga.ui.export.pictures import paint_maps, pictures_of, preparing_maps
from landscape_ga.ui.export.strips import painting
from landscape_ga.ui.widgets import theme

SLIDE = QSize(1280, 720)
BEATS, MAPS = QRectF(20, 10, 1240, 42), QRectF(8, 58, 790, 578)
CARD, CAPTION = QRectF(806, 64, 460, 566), QRectF(20, 638, 1240, 76)


def drawing_slide(state: AppState, scale: float) -> Work[QImage]:
    """Of the beat on show. With the close-up off, that is the last beat of the step on show."""
    if not state.close_up.beat:
        state = state.copy()
        state.view.close_up = True
    if not state.close_up.beat:
        yield from state.close_up.rewinding()
    return (yield from painting_slide(state, 1, scale))


def painting_slide(state: AppState, progress: float, scale: float = 1) -> Work[QImage]:
    beat, playback, timeline = (
        state.close_up.beat,
        state.experiment.playback,
        state.experiment.timeline,
    )
    assert beat
    assert playback
    assert timeline
    is_step = not (playback.lead or state.close_up.is_imagined)
    caption = " ".join(of_step(timeline, None, beat)) if is_step else beat.caption
    pictures = _pictures(state, progress)
    views = yield from preparing_maps(pictures, MAPS, scale)

    def paint(painter: QPainter) -> None:
        paint_beats(painter, BEATS, beat.cycle, beat.number)
        paint_card(painter, CARD, beat, progress)
        write_wrapped(painter, CAPTION, caption, 27, theme.now.text)
        paint_maps(painter, pictures, views)

    return (yield from painting(SLIDE, scale, paint))


def _pictures(state: AppState, progress: float) -> list[Picture]:
    """Even at the end of a run they show its last step, and not its result."""
    pictures, playback = pictures_of(state), state.experiment.playback
    assert playback
    for picture, timeline in zip(pictures, playback.timelines, strict=False):
        picture.event, picture.final, picture.banner = timeline.event, None, ""
        picture.progress = progress if playback.took_part(timeline) and not playback.lead else 1
    show_beat(pictures[state.view.side], state, progress)
    return pictures
