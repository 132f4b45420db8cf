"""The bar in which a student gives a name or a number."""

from PySide6.QtWidgets import QCheckBox, QFrame

from landscape_ga.core import fill, tr
from landscape_ga.ui.widgets import Field, button, control, hbox, label, on, restyle
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class StudentBar(QFrame):
    """It shows while the scenario has a student, or when it is asked for."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("student_bar")
        self._controller, self._present = controller, commands.present
        self._experiment, self._maps = controller.state.experiment, controller.state.maps
        self._is_wanted = False
        self._name = Field("student", tr("Student"), tr("Letter case and spaces do not matter"))
        self._name.setFixedWidth(190)
        self._keep = control(QCheckBox(tr("on the map on show")), "student_keeps_map")
        self._text = label(name="student_message", wrap=True)
        self._text.setIndent(30)  # or it would read as part of the box's label
        close = button("close_student", tr("Close"), self._close, "Ctrl+Shift+U")
        parts = label(tr("Student")), self._name, self._keep, (self._text, 1), close
        hbox(*parts, on=self, margins=(12, 4, 4, 4), spacing=10)
        self.hide()
        on(commands.student, self._ask)
        self._name.returnPressed.connect(self._take)
        self._keep.clicked.connect(self._take)
        controller.changed.connect(self._refresh)

    def _ask(self) -> None:
        self._is_wanted = True
        self._keep.setChecked(self._maps.is_given)
        self._refresh()
        self._name.setFocus()

    def _take(self) -> None:
        if self._name.text().strip():
            self._controller.do(self._maps.set_student, self._name.text(), self._keep.isChecked())
            self._name.reset()
            self.window().setFocus()

    def _close(self) -> None:
        self._is_wanted = False
        self._controller.do(self._maps.set_student, "", True)

    def _refresh(self) -> None:
        scenario, student = self._experiment.scenario, self._experiment.scenario.student
        self.setVisible(bool(student or self._is_wanted) and not self._present.isChecked())
        if self.isHidden():
            return
        self._name.show_value(student.name if student else "")
        text = tr("Type your name or number, and press Enter.")
        is_astray = bool(student and student.seed != scenario.seed)
        if student:
            self._keep.setChecked(not student.owns(scenario.problem))
            text = tr("The seed is your own.")
            if is_astray:
                text = fill(
                    tr("This is not your seed, {0}. Population goes back to it."), str(student.seed)
                )
            elif student.owns(scenario.problem):
                text = tr("Map and seed are your own.")
        self._text.setText(text)
        restyle(self._text, "complaint", is_astray)
