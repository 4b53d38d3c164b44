"""The player's preferences, in one JSON file."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, json

from game.core.setup import Seat
from game.paths import home

Volume = Annotated[float, Meta(ge=0, le=1)]
Speed = Literal["step", "normal", "fast", "instant"]


class LastTable(Struct):
    """A set-up to offer again. Never its seed."""

    seats: list[Seat]
    options: dict[str, str] = {}
    map: str = ""


class Settings(Struct):
    scale: Annotated[int, Meta(ge=100, le=200)] = 100  # per cent, where the window has the room
    full_screen: bool = False
    sounds: Volume = 0.6
    ambience: Volume = 0.2
    bot_speed: Speed = "normal"
    animation: Literal["normal", "fast"] = "normal"
    reduced_motion: bool = False
    tables: dict[str, LastTable] = {}


def _path() -> Path:
    return home() / "settings.json"


def _stored() -> dict[str, Any] | None:
    """None if the file cannot be read."""
    try:
        return json.decode(_path().read_text(encoding="utf-8-sig"), type=dict[str, Any])
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, UnicodeDecodeError, msgspec.DecodeError):
        return None


def load_settings() -> tuple[Settings, str]:
    """With a message if something could not be read. Every readable setting is kept."""
    if (stored := _stored()) is None:
        return Settings(), f"{_path()} could not be read, so the default settings apply."
    sound = {}
    for name, value in stored.items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings)
            sound[name] = value
    bad = ", ".join(name for name in stored if name not in sound)
    return msgspec.convert(sound, Settings), bad and f"These settings were reset: {bad}."


def save_settings(settings: Settings) -> str:
    """Returns why they could not be saved, if so."""
    draft = _path().with_suffix(f".{os.getpid()}")
    try:
        home().mkdir(parents=True, exist_ok=True)
        draft.write_bytes(json.format(json.encode(settings)))
        if _stored() is None:
            names = (home() / f"settings-{n}.damaged" for n in count(1))
            os.replace(_path(), next(name for name in names if not name.exists()))
        os.replace(draft, _path())
    except OSError as error:
        return f"The settings cannot be saved in {home()}: {error.strerror}."
    return ""
