"""Build the executable, and the archive to hand to a friend: python run.py package"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game.version import __version__

ROOT = Path(__file__).resolve().parent.parent
MOST_MEGABYTES = 150


def build(into: Path) -> Path:
    """Returns the folder, or on macOS the application."""
    places = ["--distpath", str(into / "dist"), "--workpath", str(into / "build")]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places]
    subprocess.run([*command, "build.spec"], cwd=ROOT, check=True)
    return into / "dist" / ("Eldritch Table.app" if sys.platform == "darwin" else "eldritch-table")


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6


def main() -> int:
    folder = build(ROOT)
    name = f"eldritch-table-{__version__}-{platform.system()}-{platform.machine()}".lower()
    # A zip made by Python would lose the links and permissions that the other two need.
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = shutil.make_archive(str(folder.parent / name), kind, folder.parent, folder.name)
    print(f"{archive}: {megabytes(folder):.0f} MB unpacked, of at most {MOST_MEGABYTES}.")
    return int(megabytes(folder) > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
