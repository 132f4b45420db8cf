"""One study at a time: it starts at once at its reduced size, and can be run in full."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QDialog, QWidget

from landscape_ga.core import fill, tr
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.studies.study import USUAL_SEED, Findings, Study, size_of, writing_table
from landscape_ga.trials import Results
from landscape_ga.ui.files.dialogs import ask_to_save
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.files.unsaved import Then, Unsaved, ask_before_losing
from landscape_ga.ui.studies.findings_view import FindingsView
from landscape_ga.ui.studies.graphs import GraphChart
from landscape_ga.ui.studies.poster import writing_poster
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.widgets import Turns, button, hbox, label, progress_bar, restyle, vbox

USUAL_SIZE = QSize(1200, 860)


class StudyWindow(QDialog):
    """Runs a study, shows its findings, and saves them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("study")
        self._known: dict[str, tuple[bool, list[Results]]] = {}  # by name: whether full; its trials
        self._unsaved: set[str] = set()  # of those
        self.findings: Findings | None = None
        self._study: Study | None = None
        self._full = False
        self.runner, self.tasks = TrialRunner(self), TaskDialog(Turns(self), self)
        self._title = label(name="study_title", wrap=True)
        self._size = label(name="study_size", wrap=True, quiet=True)
        self._view, self._message = FindingsView(), label(name="study_message", wrap=True)
        self._progress = progress_bar("study_progress")
        self._run = button("study_run", "", self._run_or_cancel)
        self._saves = [
            button("study_save_table", tr("Save table…"), partial(self._save, ".csv")),
            button("study_save_chart", tr("Save chart…"), partial(self._save, ".png")),
        ]

        row = hbox((self._message, 1))
        for each in self._run, *self._saves, button("study_close", tr("Close"), self.reject):
            each.setAutoDefault(False)
            row.addWidget(each)
        parts = self._title, self._size, self._progress, (self._view, 1), row
        vbox(*parts, on=self, margins=(16, 12, 16, 12))
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.94))
        self.runner.progressed.connect(self._refresh)
        self.tasks.failed.connect(lambda error: self._say(str(error), complaint=True))

    def open_study(self, study: Study) -> None:
        self.show()
        self.activateWindow()
        if not (study is self._study and self.runner.running):
            self._stop_running(partial(self._turn_to, study))

    def take_over(self, other: StudyWindow) -> None:
        """Carry on the work of a window in another language."""
        self._known, self._unsaved, self._full = other._known, other._unsaved, other._full
        if other._study and other.isVisible():
            self.runner.take_over(other.runner)
            self._turn_to(other._study)
            self.show()

    def unsaved(self) -> list[Unsaved]:
        text = tr("The results of the study “{title}” are not saved.")
        return self._unfinished() + [
            Unsaved(
                fill(text, title=tr(STUDIES[name].title)),
                tr("Save table…"),
                partial(self._save_table_of, name),
            )
            for name in sorted(self._unsaved)
        ]

    def reject(self) -> None:
        self._stop_running(super().reject)

    def _unfinished(self) -> list[Unsaved]:
        text = tr("The runs of the study “{title}” are not finished.")
        study = self._study if self.runner.running else None
        return [Unsaved(fill(text, title=tr(study.title)))] if study else []

    def _stop_running(self, then: Then) -> None:
        """At its reduced size a study takes seconds, so only a full one is asked about."""

        def stop() -> None:
            self.runner.cancel()
            self.tasks.keep_only_saving()
            then()

        if self._full and self.runner.running:
            ask_before_losing(self, self._unfinished(), stop, stop)
        else:
            stop()

    def _turn_to(self, study: Study) -> None:
        self._study, self.findings = study, None
        self.setWindowTitle(tr(study.title))
        self._title.setText(f"{tr(study.title)} ({tr(study.source)})")
        self._view.setWidget(QWidget())
        if study.name in self._known:
            self._show(study)
        elif self.runner.running:
            self._size.setText(size_of(study, self._full, USUAL_SEED))
        else:
            self._start(full=False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            for chart in self.findChildren(GraphChart):
                chart.draw()

    def _run_or_cancel(self) -> None:
        if self.runner.running:
            self.runner.cancel()
        else:
            self._start(full=self.findings is not None)

    def _start(self, full: bool) -> None:
        assert self._study
        self._full = full
        if not self.findings:
            self._size.setText(size_of(self._study, full, USUAL_SEED))
        self.runner.start(*self._study.plans(full, USUAL_SEED))

    def _refresh(self) -> None:
        task, study = self.runner.task, self._study
        if not (task and study):
            return
        self._progress.setRange(0, task.total if task.done else 0)
        self._progress.setValue(task.done)
        if self.runner.running:
            text = tr("{done} of {total} trials are finished.", done=task.done, total=task.total)
            self._say(f"{size_of(study, True, USUAL_SEED)} {text}" if self._full else text)
        elif task.done == task.total:
            self._known[study.name] = self._full, task.results
            if task.total:  # an exact study has no runs to lose
                self._unsaved.add(study.name)
            self._show(study)
        elif task.error:
            self._say(tr("A worker process died, so the study was not finished."), complaint=True)
        else:
            self._say(tr("Cancelled."))

    def _findings_of(self, study: Study) -> Findings:
        full, results = self._known[study.name]
        return Findings(study, full, USUAL_SEED, study.report(results))

    def _show(self, study: Study) -> None:
        self.findings = findings = self._findings_of(study)
        self._size.setText(findings.size)
        self._say("")
        self.tasks.keep_only_saving()
        self.tasks.start(tr("Drawing…"), self._view.showing(findings.report), lambda _: None)

    def _say(self, text: str, complaint: bool = False) -> None:
        running, findings = self.runner.running, self.findings
        restyle(self._message, "complaint", complaint)
        self._message.setText(text)
        self._progress.setVisible(running)
        self._run.setText(
            tr("Cancel") if running else tr("Run at full size") if findings else tr("Run")
        )
        self._run.setVisible(running or not findings or findings.reduced)
        for each in self._saves:
            each.setEnabled(findings is not None)

    def _save_table_of(self, name: str, then: Then) -> None:
        self.show()  # for the news, and for what may go wrong
        self._save(".csv", self._findings_of(STUDIES[name]), then)

    def _save(
        self, suffix: str, findings: Findings | None = None, then: Then = lambda: None
    ) -> None:
        """The table as .csv or the graphs as .png; by default of the findings on show."""
        if not (chosen := findings or self.findings):
            return

        def written(news: str) -> None:
            self._unsaved.discard(chosen.study.name)
            self._say(news)
            then()

        def write(path: Path) -> None:
            if suffix == ".csv":
                self.tasks.save(path, writing_table(chosen.report, path), written)
            else:
                self.tasks.save(path, writing_poster(chosen, path, self), written)

        name = chosen.study.name + "-reduced" * chosen.reduced
        ask_to_save(self, tr("Export"), {suffix[1:].upper(): [suffix]}, name, write)
