"""What effects come to: an emblem, and a few words. Any card file's are read in the same way."""

from functools import lru_cache
from typing import NamedTuple

from game.core.words import count
from game.fate.cards import Design, Effect, Effects, Verb


class Gist(NamedTuple):
    """Of a Location."""

    emblem: str
    action: str
    bonus: str


class _Deed(NamedTuple):
    emblem: str
    words: str  # {n} is how many, and {things} so many of its noun
    noun: str = ""


_DEEDS: dict[Verb, _Deed] = {
    "move": _Deed("shoe_print", "Move {things}", "cultist"),
    "shift": _Deed("shoe_print", "Shift {things}", "cultist"),
    "recruit": _Deed("fate/cultist", "Recruit {things}", "cultist"),
    "deploy": _Deed("torch", "Deploy {things}", "cultist"),
    "destroy": _Deed("skull", "Destroy {n}"),
    "sacrifice": _Deed("knife_military", "Sacrifice {n}"),
    "capture": _Deed("handcuffs", "Capture {n}"),
    "alert": _Deed("fate/investigator", "+{things}", "Investigator"),
    "slay": _Deed("grave_stone", "Slay {things}", "Investigator"),
    "send": _Deed("sign_direction", "Send {things}", "Investigator"),
    "advance": _Deed("fate/tentacle", "Advance {n}"),
    "regress": _Deed("timer_sand_complete", "Regress {n}"),
    "seal": _Deed("fate/sign", "+{things}", "Elder Sign"),
    "unseal": _Deed("hammer", "Remove {things}", "Elder Sign"),
    "draw": _Deed("book_open_page_variant", "+{things}", "Spell"),
    "discard": _Deed("book_remove", "Discard {n}"),
    "free-ready": _Deed("auto_fix", "Ready {things} free", "Spell"),
    "gain-gate": _Deed("fate/gate", "+{things}", "Gate"),
    "gain-artifact": _Deed("fate/artifact", "+{things}", "Artifact"),
    "take-artifact": _Deed("hand_coin", "Take {things}", "Artifact"),
    "refresh": _Deed("candle", "Refresh Artifacts"),
    "lose-artifact": _Deed("glass_fragile", "Lose {things}", "Artifact"),
    "curse": _Deed("fate/curse", "Curse"),
    "cleanse": _Deed("water", "Lift your Curses"),
    "roll": _Deed("dice_multiple", "Roll dice"),
    "reroll": _Deed("crystal_ball", "Reroll dice"),
    "set": _Deed("dice_5", "Turn dice"),
    "rite": _Deed("fate/tentacle", "Rite: roll to Advance"),
    "perform": _Deed("candelabra_fire", "Perform an action"),
    "cancel": _Deed("shield_moon", "Cancel"),
    "flag": _Deed("crown", "Aid this turn"),
    "place": _Deed("map_marker", "Place {things}", "figure"),
    "walk": _Deed("paw", "Your Monster moves"),
    "summon-monster": _Deed("paw", "Summon a Monster"),
    "thousand-young": _Deed("paw", "Summon a Monster"),
    "take-monster": _Deed("link_variant", "Take a Monster"),
    "dismiss": _Deed("paw_off", "Dismiss a Monster"),
    "either": _Deed("call_split", "A choice"),
    "if-done": _Deed("creation", ""),
    "if-not-done": _Deed("creation", ""),
}
_GIFT = _Deed("creation", "Your Dark Gift")
_SYMBOL = _Deed("star_four_points", "+{things}", "symbol")


def _deed(effect: Effect) -> _Deed:
    if effect.do == "perform" and effect.kind == "gift":
        return _GIFT
    if effect.do == "flag" and effect.kind == "symbol":
        return _SYMBOL
    return _DEEDS[effect.do]


def emblem(effects: Effects) -> str:
    """Of the first, which is what a card is mostly for."""
    return _deed(effects[0]).emblem if effects else "fate/spell"


def _words(effects: Effects) -> str:
    parts = []
    for effect in effects:
        deed = _deed(effect)
        words = deed.words.format(n=effect.n, things=count(effect.n, deed.noun))
        parts.append(words or _words(effect.of))
    return ", ".join(part for part in parts if part)


@lru_cache(32)
def gist_of(location: Design) -> Gist:
    # FATE-35: Control lets a Rite be rerolled, which no effect says.
    has_rite = any(effect.do == "rite" for effect in location.effects)
    bonus = (Effect("reroll"), *location.bonus) if has_rite else location.bonus
    return Gist(emblem(location.effects), _words(location.effects), _words(bonus))
