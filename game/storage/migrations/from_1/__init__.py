"""Format 1 to 2: ids in place of names, typed events, and who plays a seat in the history."""

from typing import Protocol

from game.storage.migrations.from_1 import cattan, fate, stamps, wars
from game.storage.migrations.raw import Raw, RawSave

_FINAL = {
    "": None,
    "a roll or a draw": "chance",
    "a secret coming to light": "revealed",
    "a rewind": "rewind",
}


class _GameParts(Protocol):
    def state(self, state: Raw, save: RawSave) -> None:
        """Changes a snapshot's state in place."""

    def target(self, key: str) -> Raw:
        """For a key such as "area:3"."""

    def why(self, name: str, save: RawSave) -> str:
        """The id of the rule, ability or card that had this name."""


_GAMES: dict[str, _GameParts] = {"wars": wars, "cattan": cattan, "fate": fate}


def migrate(save: RawSave) -> None:
    game = _GAMES[save.setup["game"]]
    if game is cattan:
        cattan.board(save.board)
    elif game is wars:
        wars.board(save.board)
    save.board["stamps"] = [stamps.stamp(old, game is cattan) for old in save.board["stamps"]]
    history = [_seating(save.setup)]
    for entry in save.history:
        if entry["type"] == "snapshot":
            game.state(entry["state"], save)
        elif entry["type"] == "answer":
            entry["final"] = _FINAL[entry["final"]]
        else:
            entry = _report(entry, game, save)
        history.append(entry)
    save.history = history


def _seating(setup: Raw) -> Raw:
    """Fate's rules used to ask people alone for a lone "No". Those answers stay valid by this."""
    players = [seat.pop("player") for seat in setup["seats"]]
    people = [seat for seat, player in enumerate(players) if player == "human"]
    was_discreet = len(people) > 1 and setup["options"].get("discreet") == "on"
    return {
        "type": "seating",
        "players": players,
        "orders": ["pressing"] * len(players),
        "formal": people if was_discreet else [],
    }


def _report(old: Raw, game: _GameParts, save: RawSave) -> Raw:
    event = _event(old, game, save)
    public = {"type": "report", "event": event, "text": old["text"]}
    if not old.get("secret"):
        return public
    whole = public | {"text": old["secret"]}
    entitled = old.get("entitled", [])  # nobody may read a Curse in solo play
    return {"type": "secret", "public": public, "whole": whole, "entitled": entitled}


def _event(old: Raw, game: _GameParts, save: RawSave) -> Raw:
    """Most were only sentences, and so become remarks."""
    kind, seat = old["kind"], old.get("seat", -1)
    if kind == "phase":
        return {"type": "PhaseBegan"}
    if kind == "turn":
        return {"type": "TurnBegan", "seat": seat}
    return {
        "type": "Announced" if kind == "news" else "Noted",
        "seat": seat,
        "why": game.why(old.get("about", ""), save),
        "at": [game.target(key) for key in old.get("at", ())],
        "hits": old.get("hits", []),
    }
