"""Set up a private environment on first use, then play or test.

python run.py [ARGUMENTS]    start the game, or any eldritch-table command
python run.py test [...]     run the tests
python run.py package        build the archive to hand to a friend
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Install the pinned dependencies, unless this pyproject.toml's already are."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing dependencies into .venv; this happens once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extra}"], cwd=ROOT):
        sys.exit("The dependencies could not be installed; pip's message above says why.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Eldritch Table needs Python 3.11 or newer.")
    tools = {"test": ["pytest", "-n", "auto"], "package": ["tools.package"]}
    if arguments and arguments[0] in tools:
        install("[dev]")
        return subprocess.call([str(PYTHON), "-m", *tools[arguments[0]], *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([str(PYTHON), "-m", "game", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
