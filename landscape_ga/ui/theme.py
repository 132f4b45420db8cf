"""The window's colours and style."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

WINDOW = "#1c1d23"
PANEL = "#24262e"
WELL = "#121317"
BUTTON = "#32353f"
HOVER = "#414552"
TEXT = "#eceef2"
QUIET = "#aab0bc"
DISABLED = "#676c78"
ACCENT = "#ffb020"
WARNING = "#ff8f80"
SKY = "#5cc2ff"
SIDE_COLOURS = SKY, "#ff9ee4"  # of a race

STYLE = f"""
QWidget {{ font-size: 14px; }}
QMenuBar {{ background: {WINDOW}; color: {QUIET}; padding: 2px 6px 0 6px; border: none; }}
QMenuBar::item {{ padding: 5px 9px; border-radius: 4px; }}
QMenuBar::item:selected {{ background: {BUTTON}; color: {TEXT}; }}
QMenu::separator {{ height: 1px; background: {HOVER}; margin: 4px 8px; }}
QPushButton {{
    background: {BUTTON}; border: 2px solid transparent; border-radius: 6px; padding: 7px 11px;
}}
QPushButton:hover, QPushButton:checked {{ background: {HOVER}; }}
QPushButton:pressed {{ background: {WELL}; }}
QPushButton[next="true"] {{ background: {ACCENT}; color: {WELL}; }}
QPushButton[next="true"]:hover {{ background: #ffc451; }}
QPushButton[next="true"]:pressed {{ background: #d8920f; }}
QPushButton:disabled {{ background: #292b33; color: {DISABLED}; }}
QPushButton:focus {{ border-color: {TEXT}; outline: none; }}
#landscape {{ border-top-right-radius: 0; border-bottom-right-radius: 0; }}
#landscape_menu {{ border-top-left-radius: 0; border-bottom-left-radius: 0; padding: 6px 4px; }}
#landscape_menu::menu-indicator {{ width: 0; }}
QLineEdit {{
    background: {WELL}; border: 2px solid transparent; border-radius: 6px; padding: 6px 2px;
}}
QLineEdit:hover {{ border-color: {HOVER}; }}
QLineEdit:focus {{ border-color: {TEXT}; }}
QLineEdit:disabled {{ color: {DISABLED}; }}
QLineEdit[state="typed"] {{ border-color: {ACCENT}; }}
QLineEdit[state="wrong"] {{ border-color: {WARNING}; }}
#map, #seed {{ padding: 1px 2px; }}
#speed, #edit_bar QSlider {{ min-height: 22px; }}
QSlider::groove {{ height: 6px; border-radius: 3px; background: {HOVER}; }}
QSlider::sub-page {{ border-radius: 3px; background: {ACCENT}; }}
QSlider::handle {{ width: 16px; margin: -5px 0; border-radius: 8px; background: {TEXT}; }}
QSlider::handle:focus {{ background: {SKY}; }}
QSlider::groove:disabled, QSlider::sub-page:disabled, QSlider::handle:disabled {{
    background: {PANEL};
}}
QCheckBox {{ spacing: 8px; }}
QCheckBox::indicator {{
    width: 12px; height: 12px; border: 2px solid {DISABLED}; border-radius: 4px;
}}
QCheckBox::indicator:checked {{ background: {ACCENT}; border-color: {TEXT}; }}
QCheckBox:focus {{ color: {ACCENT}; }}
QLabel[quiet="true"] {{ color: {QUIET}; }}
QLabel[news="true"] {{ color: {ACCENT}; }}
#notice_bar, #edit_bar {{ background: {PANEL}; border-radius: 8px; }}
#notice_bar QPushButton, #edit_bar QPushButton {{ padding: 4px 11px; }}
#edit_bar QPushButton:checked {{ background: {TEXT}; color: {WELL}; }}
QLabel[complaint="true"] {{ color: {WARNING}; }}
#rules_in_force {{ color: {SIDE_COLOURS[0]}; }}
#rules_in_force_right {{ color: {SIDE_COLOURS[1]}; }}
#status {{ background: {WELL}; }}
#status QLabel {{ padding: 8px 10px; }}
#status #status_population, #status #status_hint {{ border-left: 1px solid {BUTTON}; }}
#panel {{ background: {PANEL}; border-radius: 8px; }}
#panel QLabel, #panel QCheckBox, Legend {{ font-size: 13px; }}
#panel QLabel[small="true"] {{ font-size: 12px; }}
#panel QLineEdit {{ padding: 3px 2px; font-size: 13px; }}
#panel QScrollArea, Page {{ background: {PANEL}; }}
QComboBox {{ font-size: 13px; min-height: 24px; }}
QProgressBar {{ background: {WELL}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {ACCENT}; border-radius: 3px; }}
QTableView {{
    background: {WELL}; border: none; font-size: 13px; outline: none;
    selection-background-color: {HOVER}; selection-color: {TEXT};
}}
QHeaderView::section {{
    background: {PANEL}; color: {QUIET}; border: none; padding: 5px; font-size: 13px;
}}
#sides::tab {{ background: {WELL}; border-radius: 5px; margin: 2px; padding: 5px; }}
#sides::tab:first {{ color: {SIDE_COLOURS[0]}; }}
#sides::tab:last {{ color: {SIDE_COLOURS[1]}; }}
#sides::tab:selected {{ background: {HOVER}; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ color: {QUIET}; padding: 7px 10px; border-bottom: 2px solid transparent; }}
QTabBar::tab:hover, QTabBar::tab:selected {{ color: {TEXT}; }}
QTabBar::tab:selected {{ border-color: {ACCENT}; }}
QToolTip {{ background: {WELL}; color: {TEXT}; border: 1px solid {HOVER}; padding: 5px; }}
"""


def apply_theme(window: QWidget) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(BUTTON), QColor(WINDOW))
    for roles, colour in [
        ((role.WindowText, role.Text, role.ButtonText), TEXT),
        ((role.Base, role.HighlightedText), WELL),
        ((role.Highlight, role.Accent), ACCENT),
    ]:
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DISABLED))
    QApplication.setStyle("Fusion")
    QApplication.setPalette(palette)
    window.setStyleSheet(STYLE)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()
