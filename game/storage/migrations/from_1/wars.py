"""The wars part of format 1, which held names where format 2 holds ids."""

from game.storage.migrations.raw import Raw, RawSave

_SOURCES = {"Gates": "gates", "Rituals": "rituals", "Other": "other", "Elder Signs": "signs"}
_STEPS = {
    "Before the dice": "before",
    "The dice": "dice",
    "Kills": "kills",
    "Pains": "pains",
    "Retreats": "retreats",
    "After the Battle": "after",
}
_REASONS = {
    "Ritual": "ritual-of-annihilation",
    "Rituals": "ritual-of-annihilation",
    "Elder Signs": "reveal-elder-signs",
    "half the highest": "minimum-power",
    "the offer": "make-the-offer",
}


def _id(name: str) -> str:
    """Format 2 began with ids that were made from the names in this way."""
    return "-".join("".join(c for c in name.lower() if c.isalnum() or c in " -").split())


def _keyed_by_id(named: Raw) -> Raw:
    return {_id(name): value for name, value in named.items()}


def board(board: Raw) -> None:
    for area in board["areas"]:
        if faces := area.pop("watcher_dice"):
            area["properties"] = [["watcher_dice", [str(face) for face in faces]]]


def state(state: Raw, save: RawSave) -> None:
    for player in state["players"]:
        for key in ("books", "spent", "cards", "awakened"):
            player[key] = [_id(name) for name in player[key]]
        player["secret"] = _id(player["secret"])
        player["marks"] = _keyed_by_id(player["marks"])
        player["sources"] = {_SOURCES[name]: doom for name, doom in player["sources"].items()}
        player["blocked"], player["given_up"] = {}, []
    for unit in state["units"]:
        unit[1] = _id(unit[1])
    for gate in state["gates"]:
        gate[2] = _id(gate[2])
    state["tokens"], state["marks"] = _keyed_by_id(state["tokens"]), _keyed_by_id(state["marks"])
    state["counts"], state["discarded"] = {}, []  # none were kept
    state["ending"] = state["ending"] or None
    # A game that ended in the middle of a step left its turn and its Battles in the state.
    state["turn"]["used"] = [_id(name) for name in state["turn"]["used"]]
    for battle in state["battles"]:
        battle["step"] = _STEPS[battle.pop("stage")]
        _side(battle["attacker"])
        _side(battle["defender"])
        _face(battle["attacker"], battle["defender"], attacks=True)
        _face(battle["defender"], battle["attacker"], attacks=False)


def _face(side: Raw, enemy: Raw, attacks: bool) -> None:
    side["attacks"], side["against"], side["idle"] = attacks, enemy["wild"], []
    side["is_turned"] = "zagazig" in side["notes"] | enemy["notes"] and side["wild"] != "watcher"
    side["is_blunted"] = "demand-sacrifice" in enemy["notes"]


def _side(side: Raw) -> None:
    name = side.pop("name")
    side["wild"] = _id(name) if side["seat"] == -1 else ""
    for unit in (*side["units"], *side["rolled"], *(loss["unit"] for loss in side["lost"])):
        unit[1] = _id(unit[1])
    side["hits"] = {unit: [_id(hit) for hit in hits] for unit, hits in side["hits"].items()}
    side["fate"] = {unit: _id(fate) for unit, fate in side["fate"].items()}
    notes, side["notes"], side["fled"], side["shrugged"] = side["notes"], {}, [], []
    for note, value in notes.items():
        word, _, unit = note.partition(" ")
        if word == "fled":
            side["fled"].append(int(unit))
        elif word == "spared":
            side["shrugged"].append(int(unit))
        elif word == "Harbinger":
            side["notes"][f"harbinger/{unit}"] = value
        else:
            side["notes"][_id(note)] = value


def target(key: str) -> Raw:
    return {"type": "Spot", "place": int(key.removeprefix("area:"))}


def why(name: str, save: RawSave) -> str:
    if name.startswith("a gift from "):
        return "give-3-doom"
    return _REASONS.get(name) or _id(name)
