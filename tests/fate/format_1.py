"""Today's state in the shape of save format 1, for the pinned games and the old saves."""

from msgspec import json

from game.fate.state import Step


def as_stored(game):
    state, stored = game.state, json.decode(json.encode(game.state))
    step = state.turn.step
    stored["turn"]["step"] = "" if step is Step.PREPARE else step.name.title()
    stored["rolling"] = game.name_of(state.rolling) if state.rolling else ""
    return stored
