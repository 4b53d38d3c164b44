"""Playing development cards (CAT-31 to CAT-36)."""

from game.boards.data import RESOURCES
from game.cattan import building, cthulhu, robber
from game.cattan.state import KINDS, KNIGHT, MONOPOLY, ROAD, ROAD_BUILDING, YEAR_OF_PLENTY
from game.cattan.table import Table, single
from game.core.decisions import Flow, Option, choose

PLAYABLE = (KNIGHT, ROAD_BUILDING, YEAR_OF_PLENTY, MONOPOLY)
_RESOURCES = [Option(name, name.title(), kind, facts=kind) for kind, name in enumerate(RESOURCES)]


def hindrance(game: Table, seat: int, card: str) -> str:
    """Why a card that the seat holds cannot be played now."""
    player, state = game[seat], game.state
    if state.has_played:
        return "Only one card may be played in a turn."
    if player.cards.index(card) >= len(player.cards) - player.fresh:
        return "It was bought in this turn."
    if card == KNIGHT and not (game.classic or state.roll):
        return "A Cultist needs this turn's dice: roll first."
    if card == ROAD_BUILDING and not (player.supply[ROAD] and game.sites(seat)[0]):
        return "You have no road to place, or nowhere to place one."
    return "The bank is empty." if card == YEAR_OF_PLENTY and not any(state.bank) else ""


def play(game: Table, seat: int, card: str) -> Flow[None]:
    state = game.state
    game[seat].cards.remove(card)
    state.played.append(card)
    state.has_played = True
    game.tell(
        "action",
        f"{game.name(seat)} plays {game.card_name(card)}.",
        seat,
        about=game.card_name(card),
    )
    if card == KNIGHT:
        robber.count_knight(game, seat)
        yield from robber.move(game, seat) if game.classic else cthulhu.awaken(game, seat)
    elif card == MONOPOLY:
        yield from _monopoly(game, seat)
    else:
        for which in ("first", "second"):
            yield from (_free_road if card == ROAD_BUILDING else _free_card)(game, seat, which)


def _free_road(game: Table, seat: int, which: str) -> Flow[None]:
    roads = game.island.options(ROAD, "edge")
    if game[seat].supply[ROAD] and (options := [roads[edge] for edge in game.sites(seat)[0]]):
        *_, edge = yield from choose(seat, "road", f"place the {which} free road", options)
        building.put(game, seat, ROAD, edge)
        game.check_win()


def _free_card(game: Table, seat: int, which: str) -> Flow[None]:
    if options := [_RESOURCES[kind] for kind in KINDS if game.state.bank[kind]]:
        kind = yield from choose(seat, "plenty", f"take the {which} card from the bank", options)
        game.gain(seat, kind)
        game.tell("gain", f"{game.name(seat)} takes 1 {RESOURCES[kind]}.", seat)


def _monopoly(game: Table, seat: int) -> Flow[None]:
    kind = yield from choose(seat, "monopoly", "name a resource", _RESOURCES)
    game.revealed = True
    for rival in game.rivals(seat):
        n = game[rival].hand[kind]
        game.hand_over(rival, seat, single(kind, n))
        game.tell(
            "steal", f"{game.name(rival)} hands over {n} {RESOURCES[kind]}.", seat, hits=(rival,)
        )
