"""Refuses by name any field of a corrected card that play would not honour."""

from functools import cache
from typing import Any

from game.core.errors import SetupError, unknown
from game.core.words import listed
from game.fate.cards import (
    CONDITIONS,
    LISTS,
    LOCATIONS,
    MOST_PERFORMS,
    MOST_TEXT,
    MOVES,
    WHAT,
    Box,
    Design,
    Effect,
    Effects,
)

MOST_NESTING = 4  # of effects within effects
MOST_STEPS = 2000  # dice, pieces and cards in one use of a card
_CROWD = 60  # how many dice a roll `per` cultist or captive is counted as

_EVERY_CARD = ("name", "text", "effects", "rule", "origin")
_CARD_FIELDS = {
    "locations": ("bonus", "bonus_text"),
    "gods": (),
    "spells": ("backs", "cost", "timing", "price", "set"),
    "artifacts": ("timing", "price", "one_shot"),
    "curses": ("event", "condition"),
    "monsters": ("figures", "tokens", "aura", "entry", "prepare", "guard", "upkeep"),
}
_ABOUT_A_CULT = (
    *("advance", "regress", "seal", "unseal", "curse", "cleanse"),
    *("draw", "refresh", "gain-gate", "gain-artifact", "dismiss"),
)
# Besides `do` and `n`, which every verb honours.
_VERB_FIELDS = {
    **dict.fromkeys(MOVES, ("up_to", "whose", "from", "to")),
    **dict.fromkeys(("alert", "slay", "send"), ("up_to", "from", "to")),
    **dict.fromkeys(_ABOUT_A_CULT, ("who",)),
    **dict.fromkeys(("either", *CONDITIONS), ("of",)),
    "discard": ("who", "what"),
    "lose-artifact": ("what",),
    "roll": ("tentacle", "sign", "per"),
    "reroll": ("up_to",),
    "set": ("up_to", "what"),
    "perform": ("what", "among"),
    "flag": ("what",),
    "place": ("up_to", "what", "to"),
}
_OFF_THE_RING = ("abyss", "lodge", "rival-lodge", "any-lodge", "one-lodge", "one-place")
# The conditions that each event can meet, besides "always".
_CURSE_CONDITIONS = {
    "moved": (*LOCATIONS, "pair", "gate", "swept"),
    "activated": ("controlled", "advanced-2"),
    "ended": ("lodge-nearly-empty", "leading", "crowded-threshold"),
}
# The timings at which there is something for a verb to work on.
_TIMINGS = {
    **dict.fromkeys(("reroll", "set"), ("roll", "rite-roll", "raid-roll")),
    "cancel": ("raid", "spell", "curse"),
}

Fields = dict[str, Any]


def check_card(group: str, design: Design, given: Fields, shipped: Fields) -> None:
    """`given` is what was typed, and `design` the shipped card with that laid over it."""
    taken = (*_EVERY_CARD, *_CARD_FIELDS[group])
    for name, value in given.items():
        if name not in taken and value != shipped.get(name):
            raise SetupError(f"`{name}` means nothing among the {group}. {_advice(taken)}")
    if not design.name.strip():
        raise SetupError("`name` needs a letter.")
    if len(design.bonus_text) > MOST_TEXT:
        raise SetupError(f"`bonus_text` takes up to {MOST_TEXT} characters.")
    if group == "spells" and not shipped and "backs" not in given:
        raise SetupError("A new Spell needs `backs`, or the deck would have no copy of it.")
    if design.condition not in ("always", *_CURSE_CONDITIONS.get(design.event, ())):
        raise SetupError(
            f'The `condition` "{design.condition}" is never met at the `event` "{design.event}".'
        )
    if group == "monsters" and design.effects and not design.tokens:
        raise SetupError("Its `effects` need `tokens` to buy them.")
    fields = shipped | given
    for name in LISTS:
        # A price is carried out just before the effects, which may refer to it.
        earlier = list(design.price) if name == "effects" else []
        _check_effects(design, name, getattr(design, name), fields.get(name, []), earlier, 1)


def _advice(fields: tuple[str, ...]) -> str:
    return f"The fields there are {listed(f'`{name}`' for name in fields)}."


def _check_effects(
    design: Design,
    path: str,
    effects: Effects,
    typed: list[Fields],
    earlier: list[Effect],
    depth: int,
) -> None:
    """`earlier` gathers the effects that have been passed."""
    for index, (effect, fields) in enumerate(zip(effects, typed)):
        where = f"{path}[{index}]"
        if depth > MOST_NESTING:
            raise SetupError(f"`{where}`: Effects nest at most {MOST_NESTING} deep.")
        complaint = (
            _unused_fields(effect, fields)
            or _unusable_places(effect, earlier)
            or _out_of_place(design, effect, earlier)
        )
        if complaint:
            raise SetupError(f"`{where}`: {complaint}")
        earlier.append(effect)
        for inner in ("tentacle", "sign", "of"):
            nested, as_typed = getattr(effect, inner), fields.get(inner, [])
            _check_effects(design, f"{where}.{inner}", nested, as_typed, earlier, depth + 1)


def _unused_fields(effect: Effect, fields: Fields) -> str:
    do, taken = effect.do, ("do", "n", *_VERB_FIELDS.get(effect.do, ()))
    for name, value in fields.items():
        if name not in taken and (name, value) != ("up_to", False):
            return f"{do} takes no `{name}`. {_advice(taken)}"
    if effect.what and effect.what not in WHAT[do]:
        return unknown(f"`what` for {do} called", effect.what, WHAT[do])
    if effect.among:
        for key in effect.among.split(","):
            if key.strip() not in LOCATIONS:
                return unknown("Location", key.strip(), LOCATIONS)
    if effect.among and not effect.what.startswith("action"):
        return '`among` needs the `what` "action" or "action-and-bonus".'
    if "of" in taken and not effect.of:
        return f"{do} needs effects in `of`."
    if do == "reroll" and effect.n > 1 and fields.get("up_to") is False:
        return "A reroll of several dice is always `up_to`."
    return ""


def _unusable_places(effect: Effect, earlier: list[Effect]) -> str:
    if effect.do == "place":
        places = ["any", "here", *LOCATIONS]
        if effect.n == 1:
            places.append("one")
        if effect.what in ("", "figure"):
            places += ["lodge", "rival-lodge"]
        if effect.to and effect.to not in places:
            return f'`to` cannot be "{effect.to}" here. Choose from: {", ".join(places)}.'
    if effect.do not in MOVES:
        return ""
    _, source, to = effect.route
    if source in ("adjacent", "clockwise"):
        return f'"{source}" is a place for `to`, not for `from`.'
    if to == "neighbours":
        return '"neighbours" is a place for `from`, not for `to`.'
    if to in ("adjacent", "clockwise") and source in _OFF_THE_RING:
        return f'The `to` "{to}" needs a Location in `from`.'
    if source == "neighbours" and to in _OFF_THE_RING:
        return 'The `from` "neighbours" needs a Location in `to`.'
    if source == to and to in ("here", "abyss", "lodge", "that", "figure", *LOCATIONS):
        return f'`from` and `to` are both "{to}".'
    if "that" in (source, to) and not any(other.do in MOVES for other in earlier):
        return 'A `from` or `to` of "that" needs an earlier effect that moves a piece.'
    return ""


def _out_of_place(design: Design, effect: Effect, earlier: list[Effect]) -> str:
    do = effect.do
    if do in _TIMINGS and design.timing not in _TIMINGS[do]:
        return f"{do} needs a Spell or an Artifact whose `timing` is {listed(_TIMINGS[do], 'or')}."
    if do == "flag" and design.timing in ("arrive", "spell"):
        return "flag lasts for a cult's own turn, and this `timing` is in a rival's."
    if effect.what == "used" and design.event != "used":
        return 'The `what` "used" needs a Curse whose `event` is "used".'
    if do in CONDITIONS and not earlier:
        return f"{do} needs an effect before it."
    return ""


def check_length(box: Box, cards: dict[str, Design]) -> None:
    """Counts multiply where effects nest or Perform each other, until a card would never end."""

    @cache
    def steps(effects: Effects, performs: int) -> int:
        return sum(effect.n * steps_of_one(effect, performs) for effect in effects)

    def steps_of_one(effect: Effect, performs: int) -> int:
        if effect.do == "roll":
            faces = max(steps(effect.tentacle, performs), steps(effect.sign, performs))
            return (_CROWD if effect.per else 1) * (1 + faces)
        performed = _performed(box, effect) if performs < MOST_PERFORMS else []
        inner = max((steps(effects, performs + 1) for effects in performed), default=0)
        return 1 + inner + steps(effect.of, performs)

    for where, design in cards.items():
        for name in LISTS:
            if steps(getattr(design, name), 0) > MOST_STEPS:
                raise SetupError(
                    f"{where}: `{name}` could take more than the limit of {MOST_STEPS:,} steps."
                )


def _performed(box: Box, effect: Effect) -> list[Effects]:
    """What other cards' effects this one may carry out."""
    if effect.do in ("summon-monster", "thousand-young"):
        return [monster.entry for monster in box.monsters.values()]
    if effect.do != "perform":
        return []
    if effect.kind == "prepare":
        return [monster.prepare for monster in box.monsters.values()]
    if effect.kind == "gift":
        return [god.effects for god in box.gods.values()]
    with_bonus = effect.kind == "action-and-bonus"
    return [box.locations[LOCATIONS[place]].action(with_bonus) for place in effect.places]
