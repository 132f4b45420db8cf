import pytest
from PySide6.QtCore import QTimer

from landscape_ga.engine import Scenario
from tests.ui.user import User


@pytest.fixture
def user_of(qtbot):
    """Opens windows, and checks that closing one leaves no timer running."""
    users = []

    def open_window(scenario):
        users.append(User(scenario))
        return users[-1]

    yield open_window
    for user in users:
        user.window.close_anyway()
        assert not user.window.controller.findChild(QTimer).isActive()
        user.window.deleteLater()


@pytest.fixture
def user(user_of, land):
    return user_of(Scenario(land, seed=3))
