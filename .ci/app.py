"""Builds an app that needs no Python, for the system that this runs on: dist/landscape-ga*.zip"""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
import rasterio
from packaging.requirements import Requirement
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent
ROOT, NAME = HERE.parent, "landscape-ga"
DIST = ROOT / "dist"
TRIES = [
    "run --map a.tif",
    "trials --trials 300 --algorithm my_crossover.py",
    "render -o a.gif",
    "render --lesson one-step -o a.html",
]
NO_LIBRARY = """PyInstaller needs a Python with a shared library, and this one has none ({}).
Debian's has one, in the package libpython3.15."""


def check_python():
    folder, name = sysconfig.get_config_vars("LIBDIR", "INSTSONAME")
    if sys.platform == "linux" and not (".so" in name and Path(folder, name).exists()):
        sys.exit(NO_LIBRARY.format(sys.base_prefix))


def draw_icon(path):
    image = QImage(512, 512, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "icon.svg")).render(painter)
    image.save(str(path))


def dependencies(name):
    """The libraries that it needs, and those that they need."""
    found = {}
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            library = distribution(requirement.name)
            found |= {library.name: library} | dependencies(library.name)
    return found


def collect_licences(folder):
    """Each library's own texts, beside those that their wheels lack."""
    shutil.copytree(HERE / "licences", folder)
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    own = next(path for home in homes for path in home.glob("LICENSE*.txt"))
    shutil.copy(own, folder / "Python.txt")
    lines = [f"Python {platform.python_version()}: https://www.python.org/downloads/source/"]
    for name, library in sorted(dependencies(NAME).items()):
        lines.append(
            f"{name} {library.version}: https://pypi.org/project/{name}/{library.version}/"
        )
        for file in library.files:
            if any(word in str(file).upper() for word in ("LICENSE", "LICENCE", "COPYING")):
                (folder / name).mkdir(exist_ok=True)
                shutil.copy(file.locate(), folder / name / "-".join(file.parts[1:]))
    with (folder / "README.txt").open("a", encoding="utf-8") as readme:
        readme.write("\n" + "\n".join(lines) + "\n")


def try_out(folder):
    """A module that PyInstaller has missed shows only when it is needed."""
    program = {
        "win32": DIST / NAME / f"{NAME}-console.exe",
        "darwin": DIST / f"{NAME}.app" / "Contents" / "MacOS" / NAME,
    }.get(sys.platform, DIST / NAME / NAME)
    place = {"crs": "EPSG:2056", "transform": rasterio.Affine.scale(10, -10)}
    with rasterio.open(folder / "a.tif", "w", "GTiff", 9, 9, 1, dtype="float32", **place) as file:
        file.write(np.arange(81).reshape(9, 9), 1)
    shutil.copy(ROOT / "assets" / "examples" / "my_crossover.py", folder)
    for command in TRIES:
        print("Trying:", command, flush=True)
        subprocess.run([program, *command.split()], cwd=folder, check=True, stdout=subprocess.PIPE)


def zipped():
    """With the system's own tool on a Mac, which keeps a bundle's links and signature."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    archive = DIST / f"{NAME}-{system}-{platform.machine().lower()}.zip"
    archive.unlink(missing_ok=True)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-ck", "--keepParent", DIST / f"{NAME}.app", archive], check=True)
        return archive
    with ZipFile(archive, "w", ZIP_DEFLATED) as file:
        for path in sorted((DIST / NAME).rglob("*")):
            if path.is_symlink():  # or each library would be there twice
                link = ZipInfo(path.relative_to(DIST).as_posix())
                link.external_attr = path.lstat().st_mode << 16
                file.writestr(link, str(path.readlink()))
            else:
                file.write(path, path.relative_to(DIST))
    return archive


def main():
    check_python()
    with TemporaryDirectory() as name:
        work = Path(name)
        draw_icon(work / "icon.png")
        collect_licences(work / "licences")
        places = ["--distpath", DIST, "--workpath", work / "build", HERE / "app.spec"]
        subprocess.run([sys.executable, "-m", "PyInstaller", "-y", *places, "--", work], check=True)
        shutil.copytree(work / "licences", DIST / NAME / "licences")
        try_out(work)
    archive = zipped()
    print(f"Built {archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
