"""The `landscape-ga` command."""

import gc
import signal
import sys
lazy from multiprocessing import freeze_support

lazy from landscape_ga import cli


def main() -> int:
    if getattr(sys, "frozen", False):  # where a worker process starts as this program too
        freeze_support()
    # While the program loads there is nothing to clear up, and an exception would show as a crash.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # loading makes many objects and no garbage
    run = cli.main
    gc.enable()
    signal.signal(signal.SIGINT, usual)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no draft of a file is left
    return run()


if __name__ == "__main__":
    raise SystemExit(main())
