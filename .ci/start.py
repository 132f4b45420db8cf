"""Sets up all that landscape-ga needs, in .venv, and starts it. Needs only Python 3.15 or newer.

python3 .ci/start.py [OPTIONS]    the program; options as for `landscape-ga`
python3 .ci/start.py test         the tests, which need no display
python3 .ci/start.py lint         ruff, mypy and import-linter
python3 .ci/start.py benchmark    the speed measurements
python3 .ci/start.py app          an app that needs no Python, in dist/
"""

import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
TASKS = {
    "test": [[PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4"]],
    "lint": [
        [PYTHON, "-m", "ruff", "check", "."],
        [PYTHON, "-m", "ruff", "format", "--check", "."],
        [PYTHON, "-m", "mypy"],
        [PROGRAMS / "lint-imports"],
    ],
    "benchmark": [[PYTHON, "-m", "tests.benchmarks"]],
    "app": [[PYTHON, ROOT / ".ci" / "app.py"]],
}
TOO_OLD = """landscape-ga needs Python 3.15 or newer, and this is {}.{}.
Get it from https://www.python.org/downloads/, or with: uv python install 3.15
Then run: python3.15 .ci/start.py (on Windows: py -3.15 .ci\\start.py)"""


def run(*command, **options):
    if status := subprocess.run(command, **options).returncode:
        sys.exit(status)


def install_system_packages(task):
    """On Debian and Ubuntu, and only what is missing."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    libraries = runpy.run_path(str(ROOT / "landscape_ga" / "ui" / "system_libraries.py"))
    packages = libraries["missing_packages"]()
    if not any(Path("/usr/share/fonts").rglob("*.[ot]tf")):
        packages.append("fonts-dejavu-core")
    if not importlib.util.find_spec("ensurepip"):
        packages.append("python{}.{}-venv".format(*sys.version_info))
    if task == "test":
        packages += [tool.lower() for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
    if task == "app" and not shutil.which("objdump"):
        packages.append("binutils")
    if not packages:
        return
    if os.geteuid() and not shutil.which("sudo"):
        sys.exit(f"Please have an administrator run: apt-get install {' '.join(packages)}")
    print("Installing with apt-get:", *packages, file=sys.stderr)
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    run(*apt, "update", "-qq", stdout=sys.stderr)
    run(*apt, "install", "-qq", "--no-install-recommends", *packages, stdout=sys.stderr)


def venv_is_ours():
    """Whether .venv runs this Python. The packages that another one installed would not load."""
    try:
        answer = subprocess.run(
            [PYTHON, "-c", "import sys; print(ascii((sys.version, sys.base_prefix)))"],
            capture_output=True,
            text=True,
        )
    except OSError:  # there is none yet, or its Python is gone
        return False
    return answer.stdout.strip() == ascii((sys.version, sys.base_prefix))


def install_project(task):
    """Again only when Python, the project's requirements or its folder have changed."""
    if not venv_is_ours():
        print("Making", VENV, "for Python", sys.version.split()[0], file=sys.stderr)
        run(sys.executable, "-m", "venv", "--clear", VENV)
    done = VENV / f"installed-{task or 'program'}.txt"
    wanted = f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    if done.exists() and done.read_bytes() == wanted:
        return
    print("Installing into", VENV, file=sys.stderr)
    run(sys.executable, "-m", "venv", VENV)
    run(PYTHON, "-m", "pip", "install", "-q", "-e", f".[{task}]" if task else ".", cwd=ROOT)
    done.write_bytes(wanted)


def main(arguments):
    if sys.version_info < (3, 15):
        sys.exit(TOO_OLD.format(*sys.version_info))
    task = arguments.pop(0) if arguments and arguments[0] in TASKS else None
    install_system_packages(task)
    install_project(task)
    if not task:
        run(PYTHON, "-m", "landscape_ga", *arguments)
    for command in TASKS.get(task, []):
        run(*command, *arguments, cwd=ROOT)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
