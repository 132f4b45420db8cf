import importlib
import platform
import sys

PARTS = ["engine", "window", "beats", "contests", "files", "algorithms", "problems", "blocks"]

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"choose from: {', '.join(PARTS)}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for part in sys.argv[1:] or PARTS:
        importlib.import_module(f"tests.benchmarks.{part}").main()
