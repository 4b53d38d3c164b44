"""The sounds: that they are there, are clean, and do not pile up."""

import ast
import wave
from array import array
from pathlib import Path

import pygame
import pytest

import game.ui
from game.paths import ASSETS
from game.storage.settings import Settings
from game.ui.toolkit import sound
from game.ui.toolkit.sound import Sounds
from tools import make_sounds

FILES = {path.stem: path for path in sorted(ASSETS.glob("sounds/*.wav"))}
LEVELS = {each.__name__: level for level, group in make_sounds.LEVELS.items() for each in group}


def words_in(node):
    """Those that an expression may come to. Of a tuple, only its strings."""
    if isinstance(node, ast.IfExp):
        return words_in(node.body) | words_in(node.orelse)
    if isinstance(node, ast.Tuple):
        return set().union(*map(words_in, node.elts))
    is_word = isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value
    return {node.value} if is_word else set()


def sounds_in(path):
    """What is played, or given to a Cue, or to any variable or parameter called `sound`."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    takers = {"Cue": 0, "play": 0}
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        names = [each.arg for each in function.args.args if each.arg != "self"]
        if "sound" in names:
            takers[function.name] = names.index("sound")
    for node in nodes:
        match node:
            case ast.keyword(arg="sound"):
                yield from words_in(node.value)
            case ast.Assign(targets=[ast.Name(id="sound") | ast.Tuple([ast.Name(id="sound"), *_])]):
                yield from words_in(node.value)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in takers:
                yield from words_in(ast.Tuple(node.args[takers[name] :][:1]))


def test_every_sound_that_the_screen_names_exists_and_every_sound_is_used():
    paths = Path(game.ui.__file__).parent.rglob("*.py")
    assert {name for path in paths for name in sounds_in(path)} == set(FILES) - {"drone"}


@pytest.mark.parametrize("name", sorted({*FILES, *LEVELS}))
def test_a_sound_is_as_loud_as_it_should_be_and_neither_clips_nor_pops(name):
    with wave.open(str(FILES[name])) as file:
        samples = [each / 32767 for each in array("h", file.readframes(file.getnframes()))]
    assert make_sounds.loudness(samples) == pytest.approx(LEVELS[name], rel=0.01)
    assert max(map(abs, samples)) < 0.4
    assert abs(samples[0]) < 0.005 and abs(samples[-1]) < 0.005


@pytest.fixture
def loaded(monkeypatch):
    """What has been read from disk, by name. Each keeps a list of what was asked of it."""
    found = {}

    class Noted(pygame.Sound):
        def __init__(self, path):
            super().__init__(path)
            found[path.stem] = self.calls = []

        def play(self, *_, **__):
            self.calls.append("play")

        def fadeout(self, _):
            self.calls.append("fade")

    monkeypatch.setattr(pygame, "Sound", Noted)
    return found


def test_a_sound_is_read_when_first_played_and_a_burst_does_not_pile_up(loaded, monkeypatch):
    sounds = Sounds(Settings())
    assert list(loaded) == ["drone"]
    for now in (5, 5, 5.06, 5.08):
        monkeypatch.setattr(sound.time, "monotonic", lambda now=now: now)
        sounds.play("battle")
        sounds.play("")
    assert list(loaded) == ["drone", "battle"] and loaded["battle"] == ["fade", "play"] * 2


def test_no_audio_device_is_no_error(loaded, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds = Sounds(Settings())
    sounds.play("battle")
    sounds.adjust()
    assert not loaded and not pygame.mixer.get_init()
