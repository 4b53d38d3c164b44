"""The face and the back of every card."""

from functools import lru_cache

from game.fate.cards import Design
from game.fate.position import Position
from game.fate.state import GATE, SPIRAL, SYMBOLS, UNSEEN, Card, Rule
from game.fate.targets import Zone
from game.fate.wording import SYMBOL_NAMES
from game.ui.fate.gist import emblem
from game.ui.toolkit import art, theme
from game.ui.toolkit.cards import Art, CardBack, CardFace, Side

SYMBOL_COLOURS = dict(zip(SYMBOLS, theme.SYMBOL_COLOURS))
_MADE_BY = {"house": " (house card)", "corrected": " (your card file)"}
_TIMINGS = {
    "roll": "After your Rite or Raid roll.",
    "rite-roll": "After your Rite roll.",
    "raid-roll": "After your Raid roll.",
    "ready": "Before you Ready a Spell.",
    "raid": "When your Raid is due.",
    "arrive": "When a rival has moved.",
    "spell": "When a rival casts a Spell.",
    "curse": "When a Curse strikes you.",
}
_BACKS = {
    "spells": CardBack("fate/spell", theme.SPELL),
    "artifacts": CardBack("fate/artifact", theme.ARTIFACT),
    "curses": CardBack("fate/curse", theme.CURSE),
    "monsters": CardBack("paw", theme.MONSTER),
    "gods": CardBack("fate/tentacle", theme.GOD),
    "locations": CardBack("map_marker", theme.NEUTRAL),
}
_KINDS = {
    "spells": "Spell",
    "artifacts": "Artifact",
    "curses": "Curse",
    "monsters": "Monster",
    "gods": "Elder God",
    "locations": "Location",
}
_GROUPS = {  # any other zone holds Spells
    Zone.ARTIFACTS: "artifacts",
    Zone.ARTIFACT_DECK: "artifacts",
    Zone.CURSES: "curses",
    Zone.CURSE_DECK: "curses",
    Zone.MONSTER: "monsters",
    Zone.MONSTER_RESERVE: "monsters",
    Zone.OFFER: "monsters",
}


def symbol_icon(symbol: str) -> str:
    return f"fate/symbols/{symbol.lower()}"


GATE_FACE = CardFace(
    "Gate",
    "fate/gate",
    SYMBOL_COLOURS[SPIRAL],
    text="Play it to move the Fate Piece to Other Worlds.",
)


def when(design: Design) -> str:
    timing = _TIMINGS.get(design.timing, "")
    return f"{timing} One use.".strip() if design.one_shot else timing


def text_of(design: Design) -> str:
    return f"Dark Gift: {design.text}" if design.id.startswith("gods.") else design.text


def god_picture(god: str) -> str:
    return f"fate/figures/{god}"


@lru_cache(256)
def design_face(design: Design, back: str = "") -> CardFace:
    """A Spell takes the colour of its back: by default, that of its first copy."""
    group, key = design.id.split(".", 1)
    picture = god_picture(key) if group == "gods" else f"fate/{group}/{key}"
    is_drawn = group in ("gods", "monsters", "artifacts") and art.exists(picture)
    bonus = design.bonus_text and f"With Control: {design.bonus_text}"
    kind = f"{SYMBOL_NAMES[back]} Spell" if back in SYMBOL_NAMES else _KINDS[group]
    return CardFace(
        design.name,
        picture if is_drawn else emblem(design.effects),
        SYMBOL_COLOURS.get(back or design.backs[:1], _BACKS[group].colour),
        kind=kind + _MADE_BY.get(design.origin, ""),
        text="\n".join(part for part in (when(design), text_of(design), bonus) if part),
        price=tuple((symbol_icon(symbol), "") for symbol in design.cost),
        art=Art.MINIATURE if is_drawn else Art.ICON,
        mark="home_edit_outline" if design.origin in _MADE_BY else "",
    )


def face_of(view: Position, about: str, back: str = "") -> CardFace:
    """By a card's id, such as an event's `why`."""
    return GATE_FACE if about == Rule.GATE else design_face(view.designs[about], back)


def back_of(zone: Zone, back: str = "") -> CardBack:
    """A Spell's or a Gate's shows its symbol, except in the deck."""
    if zone is Zone.GATES:
        back = SPIRAL
    if back in SYMBOL_COLOURS:
        return CardBack(symbol_icon(back), SYMBOL_COLOURS[back])
    return _BACKS[_GROUPS.get(zone, "spells")]


def side_of(view: Position, zone: Zone, card: Card) -> Side:
    """As much as the view shows of a card that lies there."""
    if card.face == UNSEEN:
        return back_of(zone, card.back)
    if card.face == GATE and zone not in _GROUPS:
        return GATE_FACE
    return face_of(view, f"{_GROUPS.get(zone, 'spells')}.{card.face}", card.back)
