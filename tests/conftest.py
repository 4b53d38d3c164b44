import os
import shutil
from pathlib import Path

import pytest

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user folder."""
    monkeypatch.setenv("ELDRITCH_TABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def needs():
    def check(*programs):
        for program in programs:
            if not shutil.which(program):
                stop = pytest.fail if os.environ.get("ELDRITCH_TABLE_CI") else pytest.skip
                stop(f"{program} is not installed")

    return check


@pytest.fixture
def open_window():
    from tests.ui.mouse import Mouse

    opened = []

    def open_(size=(1280, 720)):
        opened.append(Mouse(size))
        return opened[-1]

    yield open_
    for mouse in opened:
        mouse.close()


@pytest.fixture(scope="session")
def cases():
    """Small files that the program once got wrong."""
    return Path(__file__).parent / "cases"
