"""The demo explained on one screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QScrollArea, QWidget

from landscape_ga.core import tr
from landscape_ga.ui.widgets import scrolling, vbox


class Help(QDialog):
    """The dialog behind F1."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("help")
        self.setWindowTitle(tr("What am I looking at?"))
        sections = {
            tr("The landscape"): tr(
                "Pyramids of eight sizes add up to a map: black is low, then blue, green and "
                "white. Its detail looks like the whole, so plain climbing sticks on a local "
                "summit. Only measuring every point is certain."
            ),
            tr("The bugs"): tr(
                "A bug never moves. Its genes are its x and y; its fitness is the height there. "
                "Two steps take turns until all bugs are level.<br>"
                "<b>Recombination:</b> two parents are picked by <i>rank</i>, and their child is "
                "born anywhere in the rectangle between them, the counterpart of uniform "
                "crossover.<br>"
                "<b>Selection:</b> one bug is removed, the more likely the lower its <i>height</i>."
            ),
            tr("What to watch for"): tr(
                "A child is never farther from a parent than the parents are from each other, so "
                "the search narrows by itself. There is no mutation: once all bugs share a point, "
                "nothing new can arise. Even the best bug can die, and most runs end below the "
                "summit."
            ),
            tr("Try it"): tr(
                "Press <b>Population</b>, then <b>Go</b>, or <b>Step</b> and <b>Back</b> to look "
                "closely; <b>Close-up</b> shows a birth gene by gene. Click a bug to ask about it. "
                "<b>Twin peaks</b> and <b>Duel</b>, beside Landscape, give "
                "two rival hills. The wheel zooms, dragging pans, and <b>0</b> shows the whole "
                "map. The <b>Experiment</b> menu changes rules and runs races and trials. "
                "<b>Lessons</b> show it all click by click, and <b>F5</b> is for presenting."
            ),
            tr("Other problems"): tr(
                "<b>Experiment → Other problems</b> replaces the map with one from the papers. The "
                "picture then shows a row of genes for each bug, a board, or a drawing among its "
                "lines. <b>Experiment → Rules</b> explains the problem and its algorithm."
            ),
            tr("Credits"): tr(
                "After Pascal Glauser's Java applet (1999), from an idea of Horn's (1995), on "
                "Mandelbrot's landscape. The algorithm is Darrell Whitley's Genitor."
            ),
        }
        text = "".join(f"<p><b>{title}</b><br>{body}</p>" for title, body in sections.items())
        area = scrolling(QScrollArea(), QLabel(text, wordWrap=True))
        area.setAccessibleName(self.windowTitle())
        self.resize(QSize(860, 700).boundedTo(self.screen().availableSize() * 0.9))
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.close)
        vbox(area, buttons, on=self, margins=(24, 20, 24, 16))
