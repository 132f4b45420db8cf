"""Setting trials up in the window, and showing their results."""
