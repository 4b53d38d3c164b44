from bisect import insort
from collections import Counter
from pathlib import Path

from game.cattan import events
from game.cattan.box import CITY, ROAD, VILLAGE, Card, Title, single
from game.cattan.state import NOWHERE
from game.core.data import NOBODY
from game.core.events import Rolled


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
    options["target"] = dice.pick(["10", "10", "7", "12"])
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


def pieces(game):
    state = game.state
    sites = [*game.island.corners, *game.island.edges]
    return {
        "standing": {
            site: (game.owner_at(site), game.piece_at(site))
            for site in sites
            if game.owner_at(site) != NOBODY
        },
        "supplies": [dict(player.supply) for player in state.players],
        "drowned": list(state.drowned),
        "sunk": set(state.sunk),
        "robber": state.robber,
        "hands": {NOBODY: list(state.bank)} | {seat: list(game[seat].hand) for seat in game.seats},
        "cards": [sorted(player.cards) for player in state.players],
        "deck": sorted(state.deck),
        "played": list(state.played),
        "knights": [player.knights for player in state.players],
        "lengths": [player.length for player in state.players],
        "titles": {Title.LONGEST_ROAD: state.longest_road, game.army_title: state.largest_army},
        "totals": list(state.totals),
    }


def follow(table, event):
    def hand_over(giver, taker, cards):
        for kind, n in enumerate(cards):
            table["hands"][giver][kind] -= n
            table["hands"][taker][kind] += n

    seat = event.seat
    match event:
        case Rolled(why=""):
            table["totals"][sum(event.faces)] += 1
        case events.Gained() | events.Produced():
            hand_over(NOBODY, seat, event.cards)
        case events.Paid():
            hand_over(seat, NOBODY, event.cards)
        case events.Traded():
            hand_over(seat, event.rival, event.gives)
            hand_over(event.rival, seat, event.gets)
        case events.Taken():
            hand_over(event.victim, seat, single(event.kind, event.n))
        case events.Bought():
            table["deck"].remove(event.card)
            insort(table["cards"][seat], event.card)
        case events.Played():
            table["cards"][seat].remove(event.card)
            table["played"].append(event.card)
            table["knights"][seat] += event.card is Card.KNIGHT
        case events.Measured():
            table["lengths"][seat] = event.length
        case events.TitlePassed():
            assert table["titles"][event.title] == event.loser
            table["titles"][event.title] = seat
        case events.Placed():
            if event.piece is CITY:
                assert table["standing"][event.site] == (seat, VILLAGE)
                table["supplies"][seat][VILLAGE] += 1
            table["standing"][event.site] = (seat, event.piece)
            table["supplies"][seat][event.piece] -= 1
        case events.Removed():
            assert table["standing"].pop(event.site) == (event.owner, event.piece)
            if event.why is events.Why.DELUGE:
                table["drowned"].append((event.owner, event.piece))
            else:
                table["supplies"][event.owner][event.piece] += 1
        case events.RobberMoved():
            assert table["robber"] == (event.origin.index if event.origin else NOWHERE)
            table["robber"] = event.tile.index
        case events.TileSank():
            table["sunk"].add(event.tile.index)
        case events.IslandSank():
            assert table["sunk"].isdisjoint(tile.index for tile in event.tiles)
            table["sunk"].update(tile.index for tile in event.tiles)
