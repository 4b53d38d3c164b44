"""The built executable and the wheel, outside the checkout."""

import json
import os
import subprocess
import sys
import time

import pytest

from game import load_save
from game.core.history import Answer
from tools.package import MOST_MEGABYTES, ROOT, build, megabytes

SIMULATE = ["simulate", "wars", "--games", "2", "--seed", "1", "--jobs", "2", "--json"]


@pytest.fixture
def display(needs):
    needs("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def eventually(attempt, seconds=90):
    stop = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < stop
        time.sleep(0.4)
    return result


def test_the_executable_needs_no_python_and_gets_to_a_first_move_by_real_clicks(
    display, tmp_path, home, open_window
):
    folder = build(tmp_path).rename(tmp_path / "Jeux d'été")
    assert megabytes(folder) <= MOST_MEGABYTES
    assert "SIL OPEN FONT" in (folder / "_internal/LICENCES.txt").read_text().upper()
    program, bare = folder / "eldritch-table", {"ELDRITCH_TABLE_HOME": str(home), "PATH": ""}
    assert (
        len(json.loads(subprocess.check_output([program, *SIMULATE], env=bare, cwd="/"))["games"])
        == 2
    )
    unseen = subprocess.run([program], env=bare, capture_output=True, text=True, timeout=60)
    assert (unseen.returncode, "no display" in unseen.stderr) == (1, True)

    # A rehearsal in this process finds where each control is. The settings then remember its table.
    rehearsal, pixels = open_window(), []
    rehearsal.seat_people("wars", 3, 1, ["great-cthulhu", "black-goat", "yellow-sign"])
    rehearsal.app.go_home()
    rehearsal.wait()
    for name in ("setup:wars", "start", "option:black-goat-next", "verb:Summon Deep One"):
        pixels.append(rehearsal.find(name))
        rehearsal.click(name)
    rehearsal.close()
    for save in home.glob("saves/*"):
        save.unlink()

    def answers():
        history = [
            entry for path in home.glob("saves/*.eldritch") for entry in load_save(path).history
        ]
        return [entry.option for entry in history if isinstance(entry, Answer)]

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=os.environ | {"DISPLAY": display}, capture_output=True
        ).stdout

    def click(pixel):
        xdotool("mousemove", *pixel, "sleep", 0.3, "click", 1)

    with subprocess.Popen([program], env=bare | {"DISPLAY": display}, cwd="/") as game:
        try:
            eventually(lambda: xdotool("search", "--pid", game.pid))
            eventually(
                lambda: click(pixels[0]) or click(pixels[1]) or list(home.glob("saves/*.eldritch"))
            )
            eventually(lambda: click(pixels[2]) or answers())
            eventually(lambda: click(pixels[3]) or len(answers()) > 1)
        finally:
            game.kill()
    assert answers()[1].startswith("summon-deep-one")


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
