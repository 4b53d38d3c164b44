"""The player's preferences, in one JSON file."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game import typed
from game.core.errors import nearest
from game.core.seating import HUMAN, LEVELS, MOST_NAME, SeatWish
from game.paths import home
from game.typed import TypedFileError

GameId = Literal["wars", "cattan", "fate"]  # the catalog is too slow to load for the title screen
Volume = Annotated[float, Meta(ge=0, le=1)]
Speed = Literal["step", "normal", "fast", "instant"]
Name = Annotated[str, Meta(min_length=1, max_length=MOST_NAME)]
_MOST_NAMES = 30  # that a dialog holds


class LastTable(Struct, forbid_unknown_fields=True):
    """A set-up to offer again. Never its seed."""

    seats: list[SeatWish]
    options: dict[str, str] = {}
    map: str = ""

    def __post_init__(self) -> None:
        for seat in self.seats:
            if seat.player not in (HUMAN, *LEVELS):
                raise ValueError(f'There is no `player` called "{seat.player}"')


class Settings(Struct):
    scale: Annotated[int, Meta(ge=100, le=200)] = 100  # per cent, where the window has the room
    full_screen: bool = False
    sounds: Volume = 0.6
    ambience: Volume = 0.2
    bot_speed: Speed = "normal"
    animation: Literal["normal", "fast"] = "normal"
    reduced_motion: bool = False
    reminder: Annotated[int, Meta(ge=0, le=60)] = 0  # minutes on one turn; 0: none
    tables: dict[str, LastTable] = {}  # the latest comes last
    names: list[Name] = []  # of people; the latest come first

    def known_names(self) -> list[str]:
        seats = [seat for table in self.tables.values() for seat in table.seats]
        seated = [seat.name for seat in seats if seat.name and seat.player == HUMAN]
        return list(dict.fromkeys(self.names + seated))[:_MOST_NAMES]

    def learn_names(self, names: Sequence[str]) -> bool:
        """Returns whether that changed anything."""
        before, known = self.names, [*filter(None, names), *self.known_names()]
        self.names = list(dict.fromkeys(name[:MOST_NAME] for name in known))[:_MOST_NAMES]
        return self.names != before


def _path() -> Path:
    return home() / "settings.json"


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise TypedFileError(f'"{name}" is given twice.')
        found[name] = value
    return found


def _loads(text: str) -> Any:
    msgspec.json.decode(text)  # stricter than json: it refuses NaN, and half a character
    return json.loads(text, object_pairs_hook=_each_once)


def _stored() -> dict[str, Any]:
    try:
        return typed.parse(typed.read_text(_path()), _loads, "JSON")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise TypedFileError(f"{error.strerror}.") from error


def _complaint(value: object, kind: object) -> str:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        return typed.unmarked(error)
    return ""


def _sound(stored: dict[str, Any]) -> tuple[Settings, str]:
    """Every setting that can be read, and a sentence for each kind that cannot."""
    known, sound = Settings.__struct_fields__, dict[str, Any]()
    unknown, reset = [], []
    for name, value in stored.items():
        if name not in known:
            close = nearest(name, known)
            unknown.append(f'"{name}" (did you mean "{close}"?)' if close else f'"{name}"')
        elif name == "tables" and isinstance(value, dict):
            sound[name] = {}
            for game, table in value.items():
                if why := _complaint(game, GameId) or _complaint(table, LastTable):
                    reset.append(f"tables.{game} ({why})")
                else:
                    sound[name][game] = table
        elif _complaint({name: value}, Settings):
            reset.append(name)
        else:
            sound[name] = value
    notes = []
    if unknown:
        notes.append(f"settings.json has unknown keys, which do nothing: {_some(unknown)}.")
    if reset:
        notes.append(f"These settings were reset: {_some(reset)}.")
    return msgspec.convert(sound, Settings), " ".join(notes)


def _some(names: list[str]) -> str:
    more = [f"and {len(names) - 8} more"] if len(names) > 8 else []
    return ", ".join([name[:120] for name in names[:8]] + more)


def load_settings() -> tuple[Settings, str]:
    """With a message that names whatever in the file is not in force."""
    try:
        return _sound(_stored())
    except TypedFileError as error:
        return Settings(), f"{_path()} could not be read, so the default settings apply. {error}"


def unread_settings() -> str:
    return typed.misnamed(_path())


def save_settings(settings: Settings, *, keep_old: bool = False) -> str:
    """Returns why they could not be saved, if so. A file not read whole is put aside first."""
    draft = _path().with_suffix(f".{os.getpid()}")
    try:
        home().mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
        if _path().exists() and (keep_old or load_settings()[1]):
            names = (home() / f"settings-{n}.damaged" for n in count(1))
            os.replace(_path(), next(name for name in names if not name.exists()))
        os.replace(draft, _path())
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        return f"The settings cannot be saved in {home()}: {error.strerror}."
    return ""
