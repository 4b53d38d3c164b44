"""The state as save format 1 held it."""

import json

import msgspec

from game.cattan.box import Card, Piece
from game.cattan.state import Offer

NAMES = {
    Piece.ROAD: "Road",
    Piece.VILLAGE: "Village",
    Piece.CITY: "City",
    Card.KNIGHT: "Knight",
    Card.MONOPOLY: "Monopoly",
    Card.ROAD_BUILDING: "Road Building",
    Card.VICTORY_POINT: "Victory Point",
    Card.YEAR_OF_PLENTY: "Year of Plenty",
    Card.UNSEEN: "?",
}


def named(value):
    if isinstance(value, Piece | Card):
        return NAMES[value]
    if isinstance(value, Offer):
        assert value == Offer(value.seat, value.gives, value.wants)
        return [value.seat, value.gives, value.wants]
    if isinstance(value, dict):
        return {named(key): named(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [named(item) for item in value]
    if isinstance(value, msgspec.Struct):
        fields = named(msgspec.structs.asdict(value))
        return list(fields.values()) if value.__struct_config__.array_like else fields
    return value


def as_stored(game):
    state = named(game.state)
    del state["talks"]  # newer than the release
    return json.loads(json.dumps(state))
