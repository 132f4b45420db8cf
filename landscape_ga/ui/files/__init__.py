"""Opening and saving from the window."""
