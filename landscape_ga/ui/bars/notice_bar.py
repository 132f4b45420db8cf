"""A line above the map for messages. It goes when the map or the run is replaced."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame

from landscape_ga.core import tr
from landscape_ga.ui.widgets import announce, button, hbox, label, restyle, with_key
from landscape_ga.ui.window.controller import Controller


class NoticeBar(QFrame):
    """A message with an OK button, or an offer with two answers."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setObjectName("notice_bar")
        self._experiment = controller.state.experiment
        self._subject: object = None
        self._text = label(name="notice", wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setMinimumWidth(1)  # a long path must not widen the window
        self._accepted: Callable[[], object] = self.dismiss
        self._accept = button("accept_offer", "", lambda: self._accepted(), "F2")
        self._dismiss = button("dismiss", "", self.dismiss)
        self._dismiss.setToolTip(tr("Close this line (key: Esc)"))
        hbox((self._text, 1), self._accept, self._dismiss, on=self, margins=(12, 4, 4, 4))
        self.hide()
        controller.changed.connect(self._refresh)

    def say(self, text: str, complaint: bool = False) -> None:
        self._subject = self._on_show()
        self._text.setText(text)
        restyle(self._text, "complaint", complaint)
        self._accept.hide()
        self._dismiss.setText(tr("OK"))
        self.setVisible(bool(text))
        announce(self._text, text)

    def offer(self, text: str, yes: str, accepted: Callable[[], object]) -> None:
        self.say(text)
        self._accepted = accepted
        self._accept.setText(yes)
        self._accept.setToolTip(with_key(yes, QKeySequence("F2")))
        self._accept.show()
        self._dismiss.setText(tr("Not now"))

    def complain(self, error: Exception) -> None:
        text = str(error)
        self.say(f"{text[:1].upper()}{text[1:]}.", complaint=True)

    def dismiss(self) -> None:
        self.say("")

    def _on_show(self) -> object:
        return id(self._experiment.display), id(self._experiment.playback)

    def _refresh(self) -> None:
        if not self.isHidden() and self._on_show() != self._subject:
            self.dismiss()
