"""The main window, its actions, and its link to the state."""
