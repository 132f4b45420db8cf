"""Pictures and films for slides, from the window or without a display."""
