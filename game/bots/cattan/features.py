"""Figures that tell how well a seat is placed. `tools/tune.py` learns what each is worth."""

from game.bots.cattan.assessment import production
from game.cattan.box import BANK_RATE, BRICK, GRAIN, LUMBER, ORE, VILLAGE, Card
from game.cattan.table import Table


def features(game: Table, seat: int) -> dict[str, float]:
    player, pips = game[seat], production(game, game.buildings(seat))
    late = min(1.0, max(map(game.points, game.seats)) / game.target)
    longest = max(game[rival].length for rival in game.rivals(seat))
    figures = {
        "points": game.points(seat),
        "pips": sum(pips) / 5,
        "ore_and_grain": min(pips[ORE] / 3, pips[GRAIN] / 2),
        "lumber_and_brick": min(pips[LUMBER], pips[BRICK]) / 3,
        "kinds": sum(map(bool, pips)),
        "harbours": sum(n / rate - n / BANK_RATE for n, rate in zip(pips, game.rates(seat))),
        "hand": min(player.held, 9) / 3,
        "cards": len(player.cards) - player.cards.count(Card.VICTORY_POINT),
        "knights": min(player.knights, 4),
        "sites": min(2, len(game.sites(seat, VILLAGE))),
        "road_lead": max(-4, min(2, player.length - longest)) / 2,
    }
    early = {f"early_{name}": figure * (1 - late) for name, figure in figures.items()}
    return early | {f"late_{name}": figure * late for name, figure in figures.items()}
