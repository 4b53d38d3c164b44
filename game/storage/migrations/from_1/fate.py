"""The fate part of format 1. Its cards, which the board holds as JSON, stay as they are."""

import json
from functools import lru_cache

from game.storage.migrations.raw import Raw, RawSave

_STEPS = {
    "": "prepare",
    "Move": "move",
    "Activate": "activate",
    "Ready": "ready",
    "Conclude": "conclude",
}
_ROLLS = {"": None, "Rite": "rite", "Raid": "raid"}
_RULES = {
    "Gate": "gate",
    "Elder Sign": "elder-sign",
    "Curse": "curse",
    "Rite": "rite",
    "Raid": "raid",
    "Reroll": "reroll",
    "Squall": "squall",
}
_GROUPS = ("locations", "gods", "spells", "artifacts", "curses", "monsters")


def state(state: Raw, save: RawSave) -> None:
    state["turn"]["step"] = _STEPS[state["turn"]["step"]]
    state["turn"].setdefault("uses", 0)
    state["rolling"] = _ROLLS[state["rolling"]]


def target(key: str) -> Raw:
    """Events pointed at nothing but places."""
    return {"type": "Site", "place": int(key.removeprefix("place:"))}


def why(name: str, save: RawSave) -> str:
    return _ids_by_name(save.board["cards"]).get(name, "")


@lru_cache(1)
def _ids_by_name(cards: bytes) -> dict[str, str]:
    """By the save's own cards, since their owner may have renamed some."""
    box = json.loads(cards)
    named = {
        card["name"]: f"{group}.{key}" for group in _GROUPS for key, card in box[group].items()
    }
    return _RULES | named
