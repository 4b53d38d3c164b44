"""Measures the budgets, and exits 1 if one is missed: python -m tools.benchmark [PART ...]

It needs Linux, a display (Xvfb will do) and a quiet machine. `catanatron` needs the `measure`
extra, and `start` needs `python run.py package` first.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import pygame

from game import load_save
from game.boards.regions import regions_of
from game.catalog import GAMES, seats_for
from game.core.errors import IllegalChoiceError
from game.hosting.autoplay import Autoplay
from game.hosting.host import Host
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.maps import check_map
from game.paths import MAPS
from game.storage.recorder import write_save
from game.ui.navigation import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.toolkit.app import App, await_events
from game.ui.toolkit.scene import Scene as AnyScene
from game.ui.wars.presenter import WarsPresenter
from tools.package import ROOT
from tools.strip_scenes.scene import Scene
from tools.strips import all_scenes

Figure = tuple[str, float, float]  # what, measured, at most (or, if negative, at least)
_ANSWERS = 60  # the fewest that bots give while their frames are timed
_FRAMES = 1500  # outside big moments, at least: of fewer, a p99 is mostly luck


def _ms(act: Callable[[], object]) -> float:
    began = time.perf_counter()
    act()
    return (time.perf_counter() - began) * 1000


def _megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _played(table: str, seed: int, player: str = "normal", stop: int = 1 << 30) -> Host:
    """`normal` plays up to the stop, and from there every seat is this player's."""
    if table == "earth":
        host = new_game("wars", seats_for(6, ["normal"]), seed, {}, Path("earth-6"))
    elif table == "packs":
        host = new_game("wars", seats_for(8, ["normal"]), seed, {"cards": "all"})
    else:
        host = new_game(table, seats_for(GAMES[table].players[-1], ["normal"]), seed)
    while host.question and host.match.answers < stop:
        host.advance()
    for seat in host.match.game.seats:
        host.seat(seat, player)
    return host


class Timed(App):
    """A frame lasts from the start of its pass to the flip, less the answers of the bots."""

    frames: list[float] = []
    big_frames: list[float] = []  # of a Battle or another big moment
    loops: list[float] = []  # whole passes, with the bots' thinking and the saving
    _began = 0.0  # this pass
    _answering = 0.0  # ms of it

    def push(self, scene: AnyScene) -> None:
        if isinstance(scene, PlayScene):
            autoplay = scene.table.autoplay
            autoplay.advance = partial(self._answer, autoplay)  # type: ignore[method-assign]
        super().push(scene)

    def _answer(self, autoplay: Autoplay, is_due: bool) -> bool:
        began = time.perf_counter()
        has_answered = Autoplay.advance(autoplay, is_due)
        self._answering += (time.perf_counter() - began) * 1000
        return has_answered

    def show(self) -> None:
        super().show()
        frames = self.big_frames if self._is_big() else self.frames
        frames.append((time.perf_counter() - self._began) * 1000 - self._answering)

    def _is_big(self) -> bool:
        """Whether the Battle's stage is up, or a moment is being played for the whole table."""
        scene = self.scene
        if not isinstance(scene, PlayScene):
            return False
        is_staged = isinstance(scene.presenter, WarsPresenter) and scene.presenter.battle.frame
        return scene.session.playback.is_big or bool(is_staged)

    def tick(self, events: list[pygame.Event]) -> float:
        self._began, self._answering = time.perf_counter(), 0.0
        wait = super().tick(events)
        self.loops.append((time.perf_counter() - self._began) * 1000)
        return wait

    def reset(self) -> None:
        self.frames, self.big_frames, self.loops = [], [], []


def _p99(what: str, frames: list[float], budget: float) -> Figure:
    return f"{what}, p99 of {len(frames)}, ms", quantiles(frames, n=100)[-1], budget


def _ticks(app: Timed, seconds: float) -> None:
    """The real loop."""
    wait, stop = 0.0, time.monotonic() + seconds
    while (left := stop - time.monotonic()) > 0:
        wait = app.tick(await_events(min(wait, left)))


def _until_sharp(app: Timed) -> None:
    _ticks(app, 0.1)
    while app.canvas.motion.busy:
        _ticks(app, 0.1)


def _handle_board(app: Timed) -> list[float]:
    """Zooms in, drags the board round and zooms out, five times.

    Returns the frames that answered the mouse, which those between them would dilute.
    """
    assert isinstance(app.scene, PlayScene)
    camera, middle, answers = app.scene.presenter.camera, (800, 500), []
    drag = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=middle, button=pygame.BUTTON_LEFT)]
    for turn in range(60):
        step = pygame.Vector2(12, 0).rotate(6 * turn)
        at = middle + pygame.Vector2(0, -115).rotate(6 * turn) + (0, 115)
        drag.append(pygame.Event(pygame.MOUSEMOTION, pos=tuple(at), rel=tuple(step)))
    drag.append(pygame.Event(pygame.MOUSEBUTTONUP, pos=middle, button=pygame.BUTTON_LEFT))
    zoom_in, zoom_out = ([pygame.Event(pygame.MOUSEWHEEL, y=y)] * 6 for y in (1, -1))
    app.tick([pygame.Event(pygame.MOUSEMOTION, pos=middle, rel=(0, 0))])
    for events, seconds in [(zoom_in, 0.08), (drag, 0.01), (zoom_out, 0.08)] * 5:
        poses = set()
        for event in events:
            shown = len(app.frames)
            app.tick([event])
            answers += app.frames[shown:]
            poses.add(camera.pose)
            _ticks(app, seconds)
        assert len(poses) > len(events) * 0.8, "The board did not follow the mouse."
        _until_sharp(app)
    return answers


def _watch(app: Timed, scene: Scene) -> None:
    """At the normal speed, up to its last event, or to the scores. Sitting down is not timed."""
    host, answers, events = scene.find()
    app.go_home()
    app.push(table := PlayScene(app, Navigator(app), ScreenPort(host)))
    App.show(app)
    for answer in answers:
        host.choose(answer)
    while app.scene is table:
        shown = len(app.frames)
        time.sleep(max(0, app.tick([])))
        if len(table.session.playback.reports) >= events.stop and host.question:
            return
    app.tick([])
    del app.frames[shown:]  # opening the scores counts only as a pass


def moments() -> Iterator[Figure]:
    """Every scene of tools/strips.py, each seen for the first time, at 1920x1080."""
    app = Timed((1920, 1080))
    Navigator(app).title()
    app.tick([])
    scenes = all_scenes().values()
    for game in GAMES:
        app.reset()
        for scene in (scene for scene in scenes if scene.game == game):
            _watch(app, scene)
        yield _p99(f"frame of a big moment in {game}", app.big_frames, 16)
        yield _p99("any other frame of those scenes", app.frames, 16)
        yield "slowest pass of the loop, ms", max(app.loops), 50
    app.close()


def table(game: str) -> Iterator[Figure]:
    """At 1920x1080: a game's fullest table, six on Earth, or eight with all cards."""
    app = Timed((1920, 1080))
    ways = Navigator(app)
    ways.title()
    app.tick([])

    def sit(host: Host) -> None:
        ways.play(ScreenPort(host))
        app.tick([])

    yield "Start to the first board, ms", _ms(lambda: sit(_played(game, 1, "human", 0))), 1000
    whole = _played(game, 1)
    for level in ("normal", "hard"):
        sit(host := _played(game, 1, level, whole.match.answers * 3 // 4))
        _ticks(app, 1)
        app.reset()
        enough = host.match.answers + _ANSWERS
        _ticks(app, 30)
        while host.question and (host.match.answers < enough or len(app.frames) < _FRAMES):
            _ticks(app, 1)
        yield _p99(f"late frame while {level} bots play", app.frames, 8)
        yield _p99("frame of their big moments", app.big_frames, 16)
        yield "slowest pass of the loop, with bots and saving, ms", max(app.loops), 50
    sit(late := _played(game, 1, "human", whole.match.answers * 3 // 4))
    _ticks(app, 4)
    began = time.process_time()
    _ticks(app, 5)
    yield "waiting for a click, % of a core", (time.process_time() - began) * 20, 3
    app.reset()
    yield _p99("frame that answers the wheel or a drag", _handle_board(app), 16)
    yield _p99("any frame meanwhile, until the board is sharp", app.frames, 16)
    yield "slowest pass meanwhile, ms", max(app.loops), 50
    sizes = [_megabytes()]
    app.go_home()
    late, undos = Host(late.match), []  # its save is closed
    while late.question:
        option = late.suggest("normal")
        late.take(option)
        try:
            undos.append(_ms(late.undo))
        except IllegalChoiceError:
            continue
        late.choose(option.id)
    yield "slowest undo, ms", max(undos), 50
    write_save(whole.match, path := Path(os.environ["ELDRITCH_TABLE_HOME"], "whole.eldritch"))
    yield "loading a whole game, ms", _ms(partial(load_save, path)), 500
    app.settings.bot_speed, app.settings.reduced_motion = "instant", True
    for seed in range(10):
        sit(host := _played(game, seed, stop=0))
        while host.question:
            app.tick([])
        app.go_home()
        app.reset()
        sizes.append(_megabytes())
    yield "memory after all that, and each of ten games, most, MB", max(sizes), 250
    yield "its growth from the fifth game to the tenth, MB", sizes[10] - sizes[5], 5
    app.close()


def zoom() -> Iterator[Figure]:
    """Each game's fullest and smallest table in turn, in one process: in, out and in again.

    The Battles and endings of tools/strips.py follow.
    """
    import resource

    app = Timed((3840, 2160))
    ways = Navigator(app)
    ways.title()
    for game, rules in GAMES.items():
        for players in (rules.players[-1], rules.players[0]):
            host = new_game(game, seats_for(players), 1)
            while host.match.answers < 15 * players:
                host.take(host.suggest("normal"))
            ways.play(ScreenPort(host))
            app.tick([pygame.Event(pygame.MOUSEMOTION, pos=(1600, 1000), rel=(0, 0))])
            for clicks in [1] * 8 + [-1] * 8 + [1] * 8:
                app.tick([pygame.Event(pygame.MOUSEWHEEL, y=clicks)])
                _until_sharp(app)
            assert isinstance(app.scene, PlayScene) and app.scene.presenter.camera.zoom > 3
    for name, scene in all_scenes().items():
        if "battle" in name or "ending" in name:
            _watch(app, scene)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    yield "peak memory at 3840x2160, zooming all the way in every game, MB", peak, 450
    app.close()


def bots() -> Iterator[Figure]:
    games = [new_game("wars", seats_for(4, ["normal"]), seed) for seed in range(20)]
    yield (
        "slowest of 20 four-player wars games, s",
        max(_ms(host.play_out) for host in games) / 1000,
        3,
    )


def cards() -> Iterator[Figure]:
    """Random Cthulhu Wars, from 2 to 8 players, with each set of cards in turn."""
    sets = {"usual": {}, "all": {"cards": "all"}}
    answers, seconds = dict.fromkeys(sets, 0), dict.fromkeys(sets, 0.0)
    for seed, name in ((seed, name) for seed in range(70) for name in sets):
        began, seats = time.process_time(), seats_for(2 + seed % 7, ["random"])
        host = new_game("wars", seats, seed, sets[name], recorded=False)
        host.play_out()
        answers[name] += host.match.answers
        seconds[name] += time.process_time() - began
    usual, every = (answers[name] / seconds[name] for name in sets)
    what = f"{every:.0f} decisions a second with all cards, {usual:.0f} with seven, times as long"
    yield what, usual / every, 1.25


def maps() -> Iterator[Figure]:
    def once(path: Path) -> float:
        regions_of.cache_clear()
        return _ms(partial(check_map, path))

    def load(path: Path) -> float:
        return median(once(path) for _ in range(5))

    yield "slowest shipped map, ms", max(map(load, MAPS.glob("*.tmx"))), 200
    text = (MAPS / "yuggoth-8.tmx").read_text(encoding="utf-8")

    def stacked(found: re.Match[str]) -> str:
        plain = re.sub(r'<property name="(features|starts)".*', "", found[0])
        copies = (re.sub(r'(<object [^>]*name=")', rf"\g<1>{i} ", plain) for i in range(1, 10))
        return found[0] + "".join(
            f'<group offsety="{1000 * i}">{c}</group>' for i, c in enumerate(copies, 1)
        )

    tall = Path(os.environ["ELDRITCH_TABLE_HOME"], "tall.tmx")
    tall.write_text(re.sub(r"(?s)<objectgroup.*</objectgroup>", stacked, text), encoding="utf-8")
    assert len(getattr(check_map(tall).board, "areas", ())) == 320
    yield "ten times the areas, times as long", load(tall) / load(MAPS / "yuggoth-8.tmx"), 15


def catanatron() -> Iterator[Figure]:
    from catanatron import Color, Game, RandomPlayer

    def theirs(seed: int) -> int:
        game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
        game.play()
        return int(game.state.num_turns)

    def ours(seed: int) -> int:
        options = {"rules": "classic", "trading": "off"}
        host = new_game("cattan", seats_for(4, ["random"]), seed, options, recorded=False)
        host.play_out()
        return int(host.match.game.state.turns)

    turns, seconds = dict.fromkeys((ours, theirs), 0), dict.fromkeys((ours, theirs), 0.0)
    for seed, play in ((seed, play) for seed in range(1, 101) for play in turns):
        began = time.process_time()
        turns[play] += play(seed)
        seconds[play] += time.process_time() - began
    mine, other = (turns[play] / seconds[play] for play in turns)
    yield f"{mine:.0f} turns a second against {other:.0f}, times", mine / other, -2


def start_up() -> Iterator[Figure]:
    """Both programs quit at their first frame when ELDRITCH_TABLE_FIRST_FRAME is set."""
    work = Path(os.environ["ELDRITCH_TABLE_HOME"])
    (work / "bare.py").write_text(
        "import pygame\npygame.display.set_mode((1280, 720))\npygame.display.flip()"
    )
    build = [
        sys.executable,
        "-m",
        "PyInstaller",
        "--log-level",
        "ERROR",
        "--exclude-module",
        "numpy",
        "bare.py",
    ]
    subprocess.run(build, cwd=work, check=True)
    quick = os.environ | {"ELDRITCH_TABLE_FIRST_FRAME": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    ours, bare = (
        min(
            _ms(partial(subprocess.run, path, env=quick, check=True, capture_output=True))
            for _ in range(7)
        )
        for path in (ROOT / "dist/eldritch-table/eldritch-table", work / "dist/bare/bare")
    )
    yield f"title screen in {ours:.0f} ms, bare window in {bare:.0f} ms, times", ours / bare, 3


PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    **{game: partial(table, game) for game in (*GAMES, "earth", "packs")},
    "moments": moments,
    "zoom": zoom,
    "bots": bots,
    "cards": cards,
    "maps": maps,
    "catanatron": catanatron,
    "start": start_up,
}


def main(parts: list[str]) -> int:
    if set(parts) - set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    if len(parts) != 1:  # each in a process of its own, or memory would add up
        return max(
            subprocess.call([sys.executable, "-m", "tools.benchmark", part])
            for part in parts or PARTS
        )
    missed = False
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"ELDRITCH_TABLE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        for what, value, budget in PARTS[parts[0]]():
            holds = value <= budget if budget > 0 else value >= -budget
            missed |= not holds
            print(
                f"{parts[0]}: {what}: {value:.2f} (budget "
                f"{abs(budget)}){'' if holds else ' MISSED'}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
