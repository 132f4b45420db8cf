"""Playing a lesson on no screen, for the pictures of its handout."""

import io
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QImage

from landscape_ga.captions.cards import card_text
from landscape_ga.core import complete, fill, tr
from landscape_ga.engine import Scenario
from landscape_ga.lessons.handout import Figure, Handout, Part, Section
from landscape_ga.lessons.lesson import ENDS, Lesson, Slide
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.web_page import web_page
from landscape_ga.state import CHART_KINDS, AppState, charts_of
from landscape_ga.storage.files import write_bytes
from landscape_ga.trials.running import complete_results
from landscape_ga.ui.close_up.card import paint_card
from landscape_ga.ui.export.headless import unseen
from landscape_ga.ui.export.paper import pdf_bytes
from landscape_ga.ui.export.pictures import (
    chart_image,
    drawing_maps,
    drawing_widget,
    off_screen,
    pictures_of,
)
from landscape_ga.ui.export.strips import painting, pixels_in
from landscape_ga.ui.trials.results_view import ResultsView
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.window.main_window import MainWindow

OVER_TIME = "heights", "spread", "variance", "hills", "camps"
SCALE, QUALITY = 1.5, 84
MAP, RACE_MAP = QSizeF(600, 450), QSizeF(440, 330)
CHART, CARD, TRIALS = QSize(420, 400), QSize(400, 480), QSize(860, 500)


def write_lesson(lesson: Lesson, path: Path, for_teacher: bool) -> None:
    with unseen(AppState(Scenario())) as (window, faults):
        window.commands.light.setChecked(True)
        needs_answers = for_teacher or path.suffix.lower() != ".pdf"
        handout = Handout(tr(lesson.title), _sections(lesson, window, needs_answers), for_teacher)
        if faults:
            raise faults[0]
    write_handout(handout, path)


def write_handout(handout: Handout, path: Path) -> None:
    is_pdf = path.suffix.lower() == ".pdf"
    write_bytes(path, pdf_bytes(handout) if is_pdf else web_page(handout).encode())


def _sections(lesson: Lesson, window: MainWindow, with_answers: bool) -> list[Section]:
    sections: list[Section] = []
    runner = TrialRunner(window)
    for index, slide in enumerate(lesson.slides):
        if slide.is_answer and not with_answers:
            continue
        state = window.controller.state
        state.take_over(complete(preparing_slide(lesson, index)))
        window.controller.guided = True
        window.controller.refresh()
        figures = [_trials(slide, window, runner)] if slide.trials else _figures(slide, window)
        part = Part(tr(slide.text), figures, slide.code, tr(slide.notes))
        if slide.is_answer:
            is_same = figures == sections[-1].part.figures
            answer = part._replace(figures=()) if is_same else part
            sections[-1] = sections[-1]._replace(answer=answer)
        else:
            heading = fill(tr("{page} of {pages}"), page=slide.page, pages=lesson.pages)
            sections.append(Section(heading, part, tr(slide.question)))
    return sections


def _figures(slide: Slide, window: MainWindow) -> list[Figure]:
    """The map, and what the window has beside it."""
    state = window.controller.state
    pictures = pictures_of(state)
    room = RACE_MAP if len(pictures) > 1 else MAP
    ground = complete(drawing_maps(pictures, room, SCALE, key=False))
    figures = [_figure(ground, tr(state.experiment.display.picture_name))]
    chart = slide.chart or ("camps" if state.contest.camps and state.experiment.playback else None)
    playback = state.experiment.playback
    if chart in OVER_TIME and not (playback and playback.furthest > playback.start):
        chart = None  # it is still empty
    if card := state.close_up.card:
        box = QRectF(0, 0, CARD.width(), CARD.height())
        image = complete(painting(CARD, SCALE, lambda painter: paint_card(painter, box, card, 1)))
        figures.append(_figure(image, card_text(card, state.other_children.brood)))
    elif chart and chart in charts_of(state.experiment):
        image = chart_image(chart, window.controller, window, SCALE, CHART)
        figures.append(_figure(image, tr(CHART_KINDS[chart].title)))
    return figures


def _trials(slide: Slide, window: MainWindow, runner: TrialRunner) -> Figure:
    assert slide.trials
    if not (runner.results and runner.results.plan is slide.trials):
        runner.adopt(complete_results(slide.trials))
    view = ResultsView(window.controller, runner)
    with off_screen(view, window, TRIALS):
        view.show_ends(slide.chart == ENDS)
        return _figure(complete(drawing_widget(view, SCALE)), tr("Summary of the trials"))


def _figure(image: QImage, description: str) -> Figure:
    size = image.width(), image.height()
    picture = Image.frombuffer("RGB", size, pixels_in(image).tobytes(), "raw", "BGRX")
    picture.save(file := io.BytesIO(), "JPEG", quality=QUALITY, subsampling=0)
    return Figure(file.getvalue(), *size, description)
