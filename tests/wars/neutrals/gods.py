"""Short phrases for the stories of the other packs' Independents."""

import re

from tests.wars.factions.sheets import only
from tests.wars.neutrals.cards import packs
from tests.wars.scenario import CODES, KNATH, METHANE, POLAR, TOXIN
from tests.wars.stories import MISSES

CATHEDRALS = {"Cathedral": [POLAR, KNATH, TOXIN, METHANE]}
PRIESTS = {"high_priests": "on"}


def calm(areas, options=None, *, dice=(), **keys):
    """Each faction on the map has met its requirements, and dice miss once the script is over.

    Its six books lie face down, but for those that its sheet lists under `using`.
    """
    for code in re.findall(r"\b([A-Z]{2}):", " ".join(areas.values())):
        keys.setdefault(code, {})
    for code in set(keys) & set(CODES):
        sheet = dict(keys[code])
        using = sheet.pop("using", ())
        if code == "TT":
            sheet = {"books": ["Hierophants", "Soulless", "Terror"], **sheet}
            sheet["books"] += using or ["Idolatry", "Martyrdom", "Tablets of the Gods"]
            sheet["spent"] = [book for book in sheet["books"] if book not in using]
        keys[code] = sheet if "books" in sheet else only(code, *using, **sheet)
    return packs(areas, options, dice=[*dice, *MISSES], **keys)


def frozen(area):
    """The keys for `calm` that lay Windwalker's Ice Age there."""
    return {"WW": {"using": ["Ice Age"]}, "tokens": {"Ice Age": [area]}}


def odds(t, *words):
    """The dice of both sides in the one Battle on offer that these words fit."""
    (battle,) = t.moves("Battle", *words)
    return battle.amounts


def signs(t, *codes):
    return [len(t[code].signs) for code in codes]


def powers(t, *codes):
    return [t[code].power for code in codes]


def dooms(t, *codes):
    return [t[code].doom for code in codes]


def whereabouts(t, name):
    """The area of each figure of that name on the map."""
    units = [unit for unit in t.state.units if unit.name == name and unit.place >= 0]
    return sorted(t.game.where(unit.place) for unit in units)


def next_round(t):
    """Everybody passes, and declines all, until the next round's first question."""
    this = t.state.round
    while t.state.round == this:
        t.host.choose(t.decision.options[-1].id)
    return t


def retreat_all(t):
    """Each Pained unit takes the first way that is offered."""
    while t.topic == "retreat":
        t.answer(t.asked, t.labels[0])
    return t
