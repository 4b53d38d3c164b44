"""A table before play: its seats, and which options are on."""

import zlib
from collections.abc import Mapping, Sequence

from msgspec import Struct, msgpack

from game.core.errors import SetupError, unknown

ON_OFF = ("on", "off")
ALL = "all"


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    faction: str = ""  # empty: not drawn yet


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    seats: tuple[Seat, ...]
    seed: int
    options: dict[str, str] = {}
    seed_typed: bool = False
    id: str = ""  # of a game played in the window. Its copies and rewinds share it.
    practice: bool = False  # from a position, or a rewind of a finished game: not for the record

    @property
    def identity(self) -> str:
        """A game that was begun without an id is known by its seed and its seats."""
        return self.id or f"{self.game}-{self.seed}-{zlib.crc32(msgpack.encode(self.seats)):08x}"

    def on(self, option: str) -> bool:
        return self.options[option] == "on"


class Group(Struct, frozen=True):
    """Some values of a setting, which one word stands for."""

    id: str
    name: str
    values: tuple[str, ...]
    text: str = ""
    is_default: bool = False


class Setting(Struct, frozen=True):
    """One option of a game. The set-up screen and the command line both follow from these."""

    name: str
    title: str
    help: str
    values: tuple[str, ...] = ("off", "on")  # the first is the default; none: any area's name
    several: bool = False  # a comma-separated subset, all by default
    house: bool = False
    unchosen: str = ""  # with `several`: none is then the default, and goes by this word
    names: tuple[str, ...] = ()  # with `several`: of each value, for people
    groups: tuple[Group, ...] = ()  # with `several`: the default is then theirs
    usual: str = ""  # with `groups`: what people call the default
    kinds: tuple[str, ...] = ()  # with `groups`: of each value, as a noun that can be counted
    needs: str = ""  # with `groups`: the option that must be on for this one to count

    @property
    def default(self) -> str:
        if self.unchosen:
            return ""
        if self.groups:
            return self.read([group.id for group in self.groups if group.is_default])
        return ",".join(self.values) if self.several else "".join(self.values[:1])

    def summary(self, value: str) -> str:
        """Of a subset, for its button."""
        chosen = [word for word in value.split(",") if word]
        if self.unchosen and not chosen:
            return self.unchosen
        if self.groups and value == self.default:
            return self.usual
        if self.groups and len(chosen) in (0, len(self.values)):
            return f"All {len(chosen)}" if chosen else "None"
        return f"{len(chosen)} of {len(self.values)}"

    def read(self, given: object) -> str:
        if given is None:
            return self.default
        if isinstance(given, list | tuple | set):
            given = ",".join(map(str, given))
        text = ON_OFF[not given] if isinstance(given, bool) else str(given).strip()
        if not self.values:
            return text
        if self.unchosen and text.lower() == self.unchosen:
            return ""
        words = (
            [word.strip().lower() for word in text.split(",")] if self.several else [text.lower()]
        )
        words = [word for word in words if word or not self.several]
        meanings = self._meanings()
        for word in words:
            if word not in meanings:
                raise SetupError(self._refusal(word))
        chosen = {value for word in words for value in meanings[word]}
        return ",".join(value for value in self.values if value in chosen)

    def _meanings(self) -> dict[str, tuple[str, ...]]:
        """Each word that may be typed, and the values that it stands for."""
        groups = {group.id: group.values for group in self.groups}
        every = {ALL: self.values} if groups else {}
        return every | groups | {value: (value,) for value in self.values}

    def _refusal(self, word: str) -> str:
        if all(value.isdecimal() for value in self.values):
            numbers = sorted(map(int, self.values))
            return f'The option {self.name} is from {numbers[0]} to {numbers[-1]}, not "{word}".'
        return unknown(f"value of {self.name} called", word, self._meanings())


TABLE_SETTINGS = (
    Setting("open_hands", "Open hands", "Everyone sees every secret. For teaching."),
    Setting(
        "rewind", "Rewind", "Allow going back past dice, which are then rolled afresh.", ON_OFF
    ),
)


def complete(given: Mapping[str, object], settings: Sequence[Setting]) -> dict[str, str]:
    """Every option with its checked value."""
    by_name = {setting.name: setting for setting in settings}
    for name in given:
        if name not in by_name:
            raise SetupError(unknown("option", name, by_name))
    return {s.name: s.read(given[s.name]) if s.name in given else s.default for s in settings}
