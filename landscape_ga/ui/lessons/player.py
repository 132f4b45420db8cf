"""Playing a lesson: which slide is on show, and the way to the next."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from landscape_ga.core import InputError, Point, tr
from landscape_ga.lessons.lesson import Lesson, Slide
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.reading import read_lesson
from landscape_ga.problems.landscape import Landscape
from landscape_ga.state import AppState, Mode
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.window.controller import Controller


class LessonPlayer(QObject):
    """Prepares slides, and hands each to the window once it is ready."""

    moved = Signal()
    answered = Signal()

    def __init__(
        self, controller: Controller, tasks: TaskDialog, runner: TrialRunner, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._controller, self._tasks = controller, tasks
        # The user's own trials never give way to a page's, which then run beside them.
        self._users_runner, self.spare_runner = runner, TrialRunner(self)
        self.runner = runner  # that has the page's trials
        self.lesson: Lesson | None = None
        self.index = 0
        self._guesses: dict[Landscape, tuple[Point, ...]] = {}  # the class's own, in the fog
        self._wanted: tuple[Lesson, int] | None = None
        self.holds_answer = False  # while the run or the trials that give it are still going
        for signal in controller.changed, runner.progressed, self.spare_runner.progressed:
            signal.connect(self._refresh)

    @property
    def slide(self) -> Slide | None:
        return self.lesson.slides[self.index] if self.lesson else None

    def start(self, lesson: Lesson, page: int = 1) -> None:
        self._go_to(lesson, [slide.page for slide in lesson.slides].index(page), live=True)

    @property
    def waits_for_trials(self) -> bool:
        return bool(self.slide and self.slide.trials and self.runner.running)

    def take_over(self, other: LessonPlayer) -> None:
        """At the slide that the state shows already. A run that gives an answer skips to it."""
        self.lesson, self.index = other.lesson, other.index
        self.spare_runner.take_over(other.spare_runner)
        if other.runner is other.spare_runner:
            self.runner = self.spare_runner
        self._controller.guided = self.lesson is not None
        self._controller.narrated = other._controller.narrated
        if self.lesson and other.holds_answer:
            self._go_to(self.lesson, self.index, live=False)
        self.moved.emit()

    def next(self) -> None:
        """After the last slide comes the next lesson, if there is one."""
        if not self.lesson:
            return
        lesson, index = self._latest(self.lesson)
        if self.holds_answer and not (self._tasks.busy or self.waits_for_trials):
            self._go_to(lesson, index, live=False)
        elif index + 1 < len(lesson.slides):
            self._go_to(lesson, index + 1, live=True)
        elif following := lesson.following():
            self.start(read_lesson(following))
        elif not self._tasks.busy:
            self.leave()

    def previous(self) -> None:
        if self.lesson:
            lesson, index = self._latest(self.lesson)
            self._go_to(lesson, max(index - 1, 0), live=False)

    def leave(self) -> None:
        """The run stays, to be played with."""
        self.lesson, self._controller.guided, self._controller.narrated = None, False, False
        self.moved.emit()
        self._controller.refresh()

    def _latest(self, lesson: Lesson) -> tuple[Lesson, int]:
        """While slides are being prepared it is ahead of the one on show, so no press is lost."""
        return self._wanted if self._wanted and self._tasks.busy else (lesson, self.index)

    def _go_to(self, lesson: Lesson, index: int, live: bool) -> None:
        state, self._wanted = self._controller.state, (lesson, index)
        if self.lesson is not lesson:
            self._guesses = {}
        elif state.view.guesses:
            self._guesses[state.experiment.display.map] = state.view.guesses
        mistakes: list[InputError] = []
        arrive = partial(self._arrive, lesson, index, mistakes)
        live = live and state.view.animated
        work = preparing_slide(lesson, index, live, self._guesses, mistakes.append)
        self._tasks.start(tr("Preparing the page…"), work, partial(self._controller.do, arrive))

    def _refresh(self) -> None:
        running = self._controller.state.experiment.mode in (Mode.GOING, Mode.SEEKING)
        if self.holds_answer and not (running or self.waits_for_trials):
            self.holds_answer = False
            self.answered.emit()

    def _arrive(
        self, lesson: Lesson, index: int, mistakes: list[InputError], prepared: AppState
    ) -> None:
        self._controller.state.take_over(prepared)
        self.lesson, self.index = lesson, index
        self._controller.guided = self._controller.narrated = True
        slide, self.holds_answer = lesson.slides[index], False
        plan, results = slide.trials, self.runner.results
        begun = results and results.plan is plan and (results.complete or self.runner.running)
        if plan and not begun:
            self.spare_runner.cancel()
            self.runner = self.spare_runner if self._users_runner.is_unsaved else self._users_runner
            self.runner.start(plan)
            self.runner.kept = self.runner.task
        is_going = prepared.experiment.mode is Mode.GOING
        self.holds_answer = slide.is_answer and (is_going or self.waits_for_trials)
        if slide.scenario:
            mistakes += (InputError(note.removesuffix(".")) for note in prepared.notes)
        for mistake in mistakes:
            self._tasks.failed.emit(mistake)
        self.moved.emit()
