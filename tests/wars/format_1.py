"""Today's state in the shape of save format 1, which held names."""

from msgspec import json

from game.wars.model.battles import BattleStep
from game.wars.model.pieces import MARKS, PIECES
from game.wars.model.state import UNKNOWN
from game.wars.model.terms import TERMS
from game.wars.model.units import KINDS
from game.wars.wording import DOOM_SOURCES

STAGES = ("Before the dice", "The dice", "Kills", "Pains", "Retreats", "After the Battle")


def names(ids):
    return [TERMS[id_].name for id_ in ids]


def keyed_by_name(by_id, registry):
    return {registry[id_].name: value for id_, value in by_id.items()}


def button(key):
    if key in TERMS:
        return TERMS[key].name
    verb, _, kind = key.partition("-")
    return f"{TERMS[verb].name} {KINDS[kind].name}"


def name_units(units):
    for unit in units:
        unit[1] = KINDS[unit[1]].name


def name_side(game, side, stored):
    assert not stored.pop("idle")
    for follows_from_the_rest in ("wild", "against", "attacks", "is_turned", "is_blunted"):
        del stored[follows_from_the_rest]
    stored["name"] = KINDS[side.wild].name if side.wild else game.faction_name(side.seat)
    name_units([*stored["units"], *stored["rolled"], *(loss["unit"] for loss in stored["lost"])])
    stored["hits"] = {str(unit): [hit.word for hit in hits] for unit, hits in side.hits.items()}
    stored["fate"] = {str(unit): fate.word for unit, fate in side.fate.items()}
    stored["notes"] = {f"fled {unit}": 1 for unit in stored.pop("fled")}
    stored["notes"] |= {f"spared {unit}": 1 for unit in stored.pop("shrugged")}
    for key, value in side.notes.items():
        ability, *unit = key.split("/")
        stored["notes"][" ".join([TERMS[ability].name, *unit])] = value


def as_stored(game):
    state = json.decode(json.encode(game.state))
    for player in state["players"]:
        assert not player.pop("blocked")
        assert not player.pop("given_up")
        for key in ("books", "spent", "cards", "awakened"):
            player[key] = names(player[key])
        if player["secret"] not in ("", UNKNOWN):
            player["secret"] = TERMS[player["secret"]].name
        player["marks"] = keyed_by_name(player["marks"], MARKS)
        player["sources"] = {DOOM_SOURCES[source]: n for source, n in player["sources"].items()}
    del state["discarded"]
    name_units(state["units"])
    for gate in state["gates"]:
        gate[2] = PIECES[gate[2]].name
    state["tokens"] = keyed_by_name(state["tokens"], PIECES)
    state["marks"] = keyed_by_name(state["marks"], MARKS)
    state["ending"] = state["ending"] or ""
    state["turn"]["used"] = [button(key) for key in state["turn"]["used"]]
    for battle, stored in zip(game.state.battles, state["battles"]):
        stored["stage"] = dict(zip(BattleStep, STAGES))[stored.pop("step")]
        name_side(game, battle.attacker, stored["attacker"])
        name_side(game, battle.defender, stored["defender"])
    return state
