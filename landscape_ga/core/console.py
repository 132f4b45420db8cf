"""A program that was started by double-click on Windows has no standard output or error."""

import os
import sys


def has_console() -> bool:
    return sys.__stderr__ is not None


def supply_streams() -> None:
    """So that whatever prints, flushes or asks for a terminal need not care."""
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
