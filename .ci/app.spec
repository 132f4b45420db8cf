# PyInstaller's recipe. app.py runs it, and gives it a folder with the icon and the licences.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

root, work, name = Path(SPECPATH).parent, Path(sys.argv[1]), "landscape-ga"
icon = str(work / "icon.png")
ours = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in (root / "landscape_ga").rglob("*.py")
    if "assets" not in path.parts[len(root.parts) :]
]
# What a student's own file is likely to import, although the program does not.
for_students = """
    cmath collections copy csv dataclasses decimal fractions functools heapq itertools operator
    pprint random statistics string timeit typing numpy.polynomial
""".split()
unused = """
    tkinter test pydoc_data setuptools pip IPython matplotlib pandas scipy pytest hypothesis yaml
    PySide6.QtNetwork PySide6.QtQml PySide6.QtQuick PySide6.QtSql PySide6.QtDBus rasterio.rio
    readline ssl _ssl _hashlib PIL._avif
""".split()
# Qt's parts for networks, for devices without a desktop, and for languages that we do not speak.
unused_of_qt = re.compile(r"Qt6?Network|vnc|tuio|evdev|eglfs|linuxfb|(?<!_de)\.qm$", re.IGNORECASE)
# These import their own parts in ways that PyInstaller cannot follow.
hidden = [*collect_submodules("rasterio", lambda it: ".rio" not in it), *collect_submodules("attr")]

analysis = Analysis(
    [str(root / "landscape_ga" / "__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / "assets"), "landscape_ga/assets"), *collect_data_files("rasterio")],
    hiddenimports=[*ours, *for_students, *hidden],
    excludes=unused,
)
for files in analysis.binaries, analysis.datas:
    files[:] = [each for each in files if "landscape_ga" in each[0] or not unused_of_qt.search(each[0])]
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


programs = [program(name, console=sys.platform == "linux")]
if sys.platform == "win32":  # where a program with a window cannot print to a terminal
    programs.append(program(f"{name}-console", console=True))
if sys.platform == "darwin":
    analysis.datas += Tree(str(work / "licences"), "licences")
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=name)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{name}.app", icon=icon, bundle_identifier="landscape-ga")
