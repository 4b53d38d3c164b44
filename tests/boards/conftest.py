import shutil

import pytest

from game.maps import check_map
from game.paths import MAPS


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(MAPS, tmp_path / "Mes cartes é")


@pytest.fixture
def check(folder):
    def check_(text):
        (folder / "Ü.tmx").write_bytes(text.encode())
        return check_map(folder / "Ü.tmx")

    return check_
