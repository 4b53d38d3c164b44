"""The built executable and the wheel, outside the checkout."""

import json
import subprocess
import sys
import time

import pytest

from game import load_save
from game.core.history import Answer
from game.core.moves import Verb
from game.ui.toolkit import theme
from tools.desktops import eventually, running, x11
from tools.licences import unlicensed
from tools.package import MOST_MEGABYTES, ROOT, build, megabytes

SIMULATE = ["simulate", "wars", "--games", "2", "--seed", "1", "--jobs", "2", "--json"]


@pytest.fixture
def desktop(needs):
    needs("Xvfb", "xdotool")
    with x11((1280, 800)) as opened:
        yield opened


def test_the_executable_needs_no_python_and_gets_to_a_first_move_by_real_clicks(
    desktop, tmp_path, home, open_window, cases
):
    folder = build(tmp_path).rename(tmp_path / "Jeux d'été")
    assert megabytes(folder) <= MOST_MEGABYTES
    licences = (folder / "_internal/LICENCES.txt").read_text()
    holders = "SIL OPEN FONT", "Sam Lantinga", "HarfBuzz", "Xiph", "Secret Labs"
    assert all(name in licences for name in holders)
    assert not list(folder.glob("_internal/libstdc++*"))
    program, bare = folder / "eldritch-table", {"ELDRITCH_TABLE_HOME": str(home), "PATH": ""}
    assert (
        len(json.loads(subprocess.check_output([program, *SIMULATE], env=bare, cwd="/"))["games"])
        == 2
    )
    art = [program, "check-map", cases / "maps/art-cmyk.tmx", "--png", tmp_path / "art.png"]
    subprocess.run(art, env=bare, check=True)
    assert (tmp_path / "art.png").exists()
    unseen = subprocess.run([program], env=bare, capture_output=True, text=True, timeout=60)
    assert (unseen.returncode, "no display" in unseen.stderr) == (1, True)

    # A rehearsal in this process finds where each control is. The settings then remember its table.
    rehearsal, pixels = open_window(), []
    rehearsal.seat_people("wars", 3, 1, ["great-cthulhu", "black-goat", "yellow-sign"])
    rehearsal.app.go_home()
    rehearsal.wait()
    for name in ("setup:wars", "start", "option:black-goat-next", Verb("summon", "deep-one")):
        pixels.append(rehearsal.find(name))
        rehearsal.pause()
        rehearsal.click(name)
    rehearsal.close()
    for save in home.glob("saves/*"):
        save.unlink()

    def answers():
        history = [
            entry
            for path in home.glob("saves/*.eldritch")
            for entry in load_save(path).match.history
        ]
        return [entry.option for entry in history if isinstance(entry, Answer)]

    def click(pixel):
        time.sleep(theme.RUN_SECONDS)
        desktop.click(pixel[0], pixel[1] + 40)  # the window is centred

    with running([program], bare | desktop.environment) as game:
        eventually(lambda: desktop.xdotool("search", "--pid", game.pid))
        eventually(
            lambda: click(pixels[0]) or click(pixels[1]) or list(home.glob("saves/*.eldritch"))
        )
        eventually(lambda: click(pixels[2]) or answers())
        eventually(lambda: click(pixels[3]) or len(answers()) > 1)
    assert answers()[1].startswith("summon-deep-one")


def test_a_native_library_without_a_licence_is_noticed_on_any_system():
    known = ["libSDL2_ttf-2-e69aa315.0.so.0.2400.0", "libpng16-16.dll", "libz.1.3.1.dylib"]
    new = ["libavif-1a2b.so.16", "avif.dll", "libavif.16.dylib"]
    assert unlicensed([*known, *new, "font.cpython-311-x86_64-linux-gnu.so"]) == new


def test_the_wheel_carries_all_it_needs(tmp_path):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    subprocess.run(
        [sys.executable, "-m", "zipfile", "-e", next(tmp_path.glob("*.whl")), site], check=True
    )

    def run(*words):
        return subprocess.check_output([sys.executable, *words], cwd=site, text=True)

    assert run("-c", "import game.paths as p; print(p.SEEDS)").startswith(str(site))
    run("-m", "game", *SIMULATE, "--save", "saves")
    run("-m", "game", "screenshot", "saves/wars-1.eldritch", "table.png", "--at", "0.5")
    assert (site / "table.png").stat().st_size > 100_000
