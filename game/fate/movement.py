"""Moving the Fate Piece: by a cult (FATE-22 to FATE-29), or by the Shadow (FATE-77, FATE-78)."""

from itertools import combinations

from game.core.questions import Flow, Option
from game.fate.cards import LOCATIONS, Effect
from game.fate.casting import react
from game.fate.curses import spring
from game.fate.moves import Travel
from game.fate.resolving import resolve
from game.fate.state import (
    ABYSS,
    GATE,
    INVESTIGATOR,
    LODGE,
    OTHER_WORLDS,
    RING,
    SYMBOLS,
    Card,
    Rule,
    clockwise,
)
from game.fate.table import Table
from game.fate.targets import DECK, FigureKind, Held, Pile, Zone
from game.fate.use import Trigger, Use

Way = tuple[list[Card], int]  # the cards played, and where to

SOLO, SHADOW = 0, 1  # the two cults of solo play
_SQUALL = (Effect("roll", 2, tentacle=(Effect("sacrifice"),), sign=(Effect("alert"),)),)


def ways(game: Table, seat: int) -> dict[Option, Way]:
    """None at all, if the cult must draw first (FATE-25)."""
    state, hand = game.state, game[seat].hand
    found = [([card], SYMBOLS.index(card.back)) for card in hand]
    for one, other in combinations(hand, 2):
        if one.back == other.back:
            pair = sorted((one, other), key=_key)
            found += [(pair, to) for to in RING if SYMBOLS[to] != one.back]  # FATE-81
    choices = {_option(seat, cards, to): (cards, to) for cards, to in found if to != state.piece}
    if choices or state.deck or state.discards:
        return choices
    drift = clockwise(state.piece)  # FATE-80
    return {Option("move", Travel((), drift)): ([], drift)}


def _key(card: Card) -> str:
    return f"hand:{card.face}/{card.back}"


def _option(seat: int, cards: list[Card], to: int) -> Option:
    held = tuple([Held(seat, Zone.HAND, card.face, card.back) for card in cards])
    return Option(f"move {to} {' '.join(map(_key, cards))}", Travel(held, to))


def move(game: Table, seat: int, cards: list[Card], to: int) -> Flow[None]:
    state, cult, lodge = game.state, game[seat], LODGE + seat
    curses, conditions = cult.curses[:], [LOCATIONS[to]]
    if len(cards) == 2:
        conditions.append("pair")
    elif cards and cards[0].face == GATE:
        conditions.append("gate")
    for card in cards:
        game.add_to_column(state.piece, card, Pile(Zone.HAND, seat))
    game.move_fate_piece(seat, to)
    if game.would_sweep(to):
        game.shift(INVESTIGATOR, to, lodge, state.investigators[to])
        conditions.append("swept")
    game.add_investigator(to)
    if cult.cultists[lodge]:
        game.shift(seat, lodge, to)
    elif cult.cultists[ABYSS]:
        game.shift(seat, ABYSS, lodge)
    for rival in game.rivals(seat):
        if _take_squall(game, rival, to):
            yield from resolve(Use(game, seat, Rule.SQUALL), _SQUALL)
    news = f"{game.name(seat)} arrives at {game.where(to)}"
    yield from react(game, game.real_rivals(seat), "arrive", news, "", Trigger(seat))
    yield from spring(game, "moved", curses, conditions)


def move_shadow(game: Table) -> None:
    state, card = game.state, game.top_spell()
    if not card:
        return
    game.add_to_column(state.piece, card, DECK)
    to = SYMBOLS.index(card.back)
    if to == state.piece:
        to = OTHER_WORLDS
    game.move_fate_piece(SHADOW, to)
    if _take_squall(game, SOLO, to):
        return
    game.add_investigator(to)
    if game[SHADOW].cultists[ABYSS]:
        game.shift(SHADOW, ABYSS, to)
    game.shift(INVESTIGATOR, ABYSS, LODGE + SOLO, int(game.setup.options["pressure"]))


def _take_squall(game: Table, owner: int, place: int) -> bool:
    """Whether that cult had one there (GOD-13)."""
    squalls = game[owner].squalls
    if place not in squalls:
        return False
    game.remove_figure(owner, FigureKind.SQUALL, squalls.index(place), Rule.SQUALL)
    return True
