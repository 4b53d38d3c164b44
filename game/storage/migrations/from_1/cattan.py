"""The cattan part of format 1."""

from game.storage.migrations.raw import Raw, RawSave


def state(state: Raw, save: RawSave) -> None:
    raise NotImplementedError


def target(key: str) -> Raw:
    raise NotImplementedError


def why(name: str, save: RawSave) -> str:
    raise NotImplementedError
