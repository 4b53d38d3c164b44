"""The cattan part of format 1, which held pieces and cards by their names."""

from game.storage.migrations.raw import Raw, RawSave

_IDS = {
    "": "",
    "Road": "road",
    "Village": "village",
    "City": "city",
    "Development card": "development-card",
    "Knight": "knight",
    "Cultist": "knight",
    "Monopoly": "monopoly",
    "Road Building": "road-building",
    "Victory Point": "victory-point",
    "Year of Plenty": "year-of-plenty",
    "Longest Road": "longest-road",
    "Largest Army": "largest-army",
    "High Priest": "high-priest",
    "Cthulhu": "cthulhu",
    "Deluge": "deluge",
    # The line that ended a game was about its ending.
    "points": "",
    "drowned": "",
    "stalled": "",
}
_TARGETS = {"tile": "Tile", "corner": "Corner", "edge": "Edge"}
_CARDS, _SUPPLY = 2, 5  # where they stand in a player's array


def board(board: Raw) -> None:
    for tile in board["tiles"]:
        tile["id"] = tile.pop("name")


def state(state: Raw, save: RawSave) -> None:
    for player in state["players"]:
        player[_CARDS] = [_IDS[card] for card in player[_CARDS]]
        player[_SUPPLY] = {_IDS[piece]: n for piece, n in player[_SUPPLY].items()}
    for pile in ("deck", "played"):
        state[pile] = [_IDS[card] for card in state[pile]]
    state["drowned"] = [[owner, _IDS[piece]] for owner, piece in state["drowned"]]


def target(key: str) -> Raw:
    kind, index = key.split(":")
    return {"type": _TARGETS[kind], "index": int(index)}


def why(name: str, save: RawSave) -> str:
    return _IDS[name]
