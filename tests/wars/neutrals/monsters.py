"""Short phrases for the stories of the neutral Monsters."""

from game.wars.model.events import SideRolled
from tests.wars.neutrals.cards import packs
from tests.wars.scenario import CODES

MOON, BETWEEN_WORLDS = "Moon", "Between Worlds"
SHAMBLER, SERVITOR = "Dimensional Shambler", "Servitor of the Outer Gods"
HOUND, SPIDER, VAMPIRE = "Hound of Tindalos", "Leng Spider", "Star Vampire"


def doom_turn(areas=None, **keys):
    """The Doom turn of the first faction named, which has 5 Doom unless its sheet says else."""
    named = [forces[:2] for forces in (areas or {}).values()] + list(keys)
    code = next(each for each in named if each in CODES)
    keys[code] = {"doom": 5, **keys.get(code, {})}
    return packs(areas, phase="doom-turn", **keys)


def scores(t):
    """Each side's Kills and Pains in the last Battle, by code; "" is nobody's."""
    rolls = t.events(SideRolled)[-2:]
    return {
        "" if roll.seat < 0 else t.called(roll.seat): (roll.kills, roll.pains) for roll in rolls
    }


def ice_age(area):
    """The keys of a position in which Windwalker's Ice Age lies there."""
    return {"WW": {"books": ["Ice Age"]}, "tokens": {"Ice Age": [area]}}


def offered_in(t, *words):
    """The areas of the options that these words fit."""
    return {t.game.where(move.area) for move in t.moves(*words)}


def whole_map(t):
    return {t.game.where(area) for area in t.game.on_map}
