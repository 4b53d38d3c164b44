from collections import Counter
from pathlib import Path

from game.cattan.state import CITY, NOBODY, ROAD, VILLAGE


def table(dice, players):
    options = {
        "rules": dice.pick(["cthulhu", "cthulhu", "classic"]),
        "trading": dice.pick(["on", "off"]),
    }
    if options["rules"] == "cthulhu":
        options |= {
            name: dice.pick(["on", "off"]) for name in ("rising_tide", "steals", "long_slumber")
        }
    small = Path(dice.pick(["cattan-random", "cattan-beginner", "cattan-crescent"]))
    return options, small if players < 5 else None


def conserved(game):
    state = game.state
    assert state.turns <= 3000, "STAR-61"
    for a, b in game.board.edges:
        assert not (state.sizes[a] and state.sizes[b])
    pieces = Counter(state.drowned)
    pieces.update((owner, ROAD) for owner in state.roads if owner != NOBODY)
    pieces.update(
        (owner, (VILLAGE, CITY)[size - 1]) for owner, size in zip(state.owners, state.sizes) if size
    )
    for seat, player in enumerate(state.players):
        assert min(*player.hand, *player.supply.values(), *state.bank) >= 0
        assert player.held == sum(player.hand)
        assert {piece: n + pieces[seat, piece] for piece, n in player.supply.items()} == {
            ROAD: 15,
            VILLAGE: 5,
            CITY: 4,
        }
    resources = [
        sum(cards) for cards in zip(state.bank, *(player.hand for player in state.players))
    ]
    return resources, Counter(
        state.deck + state.played + [card for p in state.players for card in p.cards]
    )
