"""A turn, and a partner turn (CAT-15, CAT-16, CAT-62 to CAT-64)."""

from functools import partial

from game.cattan import building, cards, cthulhu, robber, stalemate, trade
from game.cattan.state import CARD, CITY, COSTS, KINDS, KNIGHT, ROAD, VILLAGE
from game.cattan.table import Table, cards_text
from game.core.decisions import Barred, Decision, Flow, Option
from game.core.setup import HUMAN
from game.core.words import slug

PLAY, TRADE = "Play", "Offer a trade"
ROLL = Option("done", "Roll", ("Roll", "", 0))
END_TURN = Option("done", "End turn")
BUY = Option("buy", "Buy a development card", (CARD, "", 0), CARD, facts=(CARD, "", 0))
OFFER = Option("trade", TRADE, (TRADE, "", 0), TRADE, facts=(TRADE, "", 0))
_PLAYS = {
    name: Option(
        f"play {slug(card)}",
        f"{PLAY} {name}",
        (PLAY, card, 0),
        f"{PLAY} {name}",
        about=name,
        facts=(PLAY, card, 0),
    )
    for name, card in [("Cultist", KNIGHT), *zip(cards.PLAYABLE, cards.PLAYABLE)]
}


def take_turn(game: Table) -> Flow[None]:
    state = game.state
    seat, player = state.active, game[state.active]
    if game.log is not None:
        game.tell(
            "turn", f"{game.name(seat)}'s {'' if seat == state.roller else 'partner '}turn", seat
        )
    game.check_win()
    barred = partial(_barred, game, seat)
    while True:
        prompt = "build, trade or end your turn" if state.roll else "roll the dice"
        chosen = yield Decision(seat, prompt, _options(game, seat), "turn", None, True, barred)
        if chosen is END_TURN:
            break
        what, which, where = chosen.value
        if chosen is ROLL:
            yield from _roll(game, seat)
        elif what == trade.BANK:
            trade.with_bank(game, seat, which, where)
        elif what == TRADE:
            yield from trade.with_players(game, seat)
        else:
            if what == PLAY:
                yield from cards.play(game, seat, which)
            else:
                building.pay(game, seat, what)
                building.buy_card(game, seat) if what == CARD else building.put(
                    game, seat, what, where
                )
            game.check_win()
    player.fresh, state.has_played, state.offered, state.drafts = 0, False, [], 0
    players = len(state.players)
    if players > 4 and seat == state.roller:
        state.active = (seat + 3) % players
    else:
        state.active = state.roller = (state.roller + 1) % players
        state.roll = ()
        if state.turns % players == 0:
            game.record_scores()
            stalemate.check(game)


def _options(game: Table, seat: int) -> list[Option]:
    state, island = game.state, game.island
    player = state.players[seat]
    options = []
    if player.cards and not state.has_played:
        held = [card for card in cards.PLAYABLE if card in player.cards]
        options += [_PLAYS[game.card_name(c)] for c in held if not cards.hindrance(game, seat, c)]
    if not state.roll:
        options.append(ROLL)
        return options
    if player.held > 1:
        lumber, brick, wool, grain, ore = hand = player.hand
        if lumber and brick:
            if player.supply[ROAD]:
                options += map(island.options(ROAD, "edge").__getitem__, game.sites(seat)[0])
            if wool and grain and player.supply[VILLAGE]:
                options += map(island.options(VILLAGE, "corner").__getitem__, game.sites(seat)[1])
        if grain > 1 and ore > 2 and player.supply[CITY]:
            cities = island.options(CITY, "corner")
            options += [
                cities[corner] for corner in game.buildings(seat) if state.sizes[corner] == 1
            ]
        if wool and grain and ore and state.deck:
            options.append(BUY)
        for give, rate in enumerate(game.rates(seat)):
            if hand[give] >= rate:
                deals = trade.BANK_OPTIONS[rate][give]
                options += [deals[get] for get in KINDS if get != give and state.bank[get]]
    if game.trading and not _no_trade(game, seat):
        options.append(OFFER)
    options.append(END_TURN)
    return options


def _no_trade(game: Table, seat: int) -> str:
    if seat != game.state.roller:
        return "A partner trades only with the bank."
    most = trade.MOST_OFFERS if game.setup.seats[seat].player == HUMAN else trade.BOT_OFFERS
    if len(game.state.offered) >= most or game.state.drafts >= 2 * most:
        return f"You have made this turn's {most} offers."
    return "" if game[seat].held else "You have no cards to give."


def why_not(game: Table, seat: int, item: str) -> str:
    """Why this cannot be built or bought anywhere now."""
    player = game[seat]
    if not game.state.roll:
        return "Roll first."
    if not (game.state.deck if item == CARD else player.supply[item]):
        return f"No {item.lower()} is left."
    if any(lack := [max(0, n - have) for n, have in zip(COSTS[item], player.hand)]):
        return f"A {item.lower()} costs {cards_text(COSTS[item])}; you lack {cards_text(lack)}."
    places = {
        ROAD: "A road must lead on from your own road or building, and not through a rival's.",
        VILLAGE: "A village must touch your road, and be two edges or more from any building.",
    }
    return places.get(item, "A city replaces one of your villages.")


def _barred(game: Table, seat: int) -> list[Barred]:
    rolled, offered = bool(game.state.roll), {option.verb for option in _options(game, seat)}
    barred = [Barred(item, why_not(game, seat, item)) for item in COSTS]
    bank = "Needs 4 of a kind, or fewer with a harbour, and another kind in the bank."
    barred.append(Barred(trade.BANK, bank if rolled else "Roll first."))
    if game.trading:
        barred.append(Barred(TRADE, _no_trade(game, seat) if rolled else "Roll first."))
    for card in (card for card in cards.PLAYABLE if card in game[seat].cards):
        barred.append(Barred(f"{PLAY} {game.card_name(card)}", cards.hindrance(game, seat, card)))
    return [item for item in barred if item.verb not in offered]


def _roll(game: Table, seat: int) -> Flow[None]:
    state, player = game.state, game[seat]
    a, b = state.dice.die(), state.dice.die()
    while a + b == 7 and player.rolls < cthulhu.SLUMBER_TURNS and game.setup.on("long_slumber"):
        game.tell("reroll", "A 7, but Cthulhu slumbers: the dice are rolled again.", seat)
        a, b = state.dice.die(), state.dice.die()
    state.roll = (a, b)
    state.turns += 1
    state.totals[a + b] += 1
    player.rolls += 1
    if game.log is not None:
        game.tell("roll", f"{game.name(seat)} rolls {a + b}.", seat, data=[a, b])
    if a + b != 7:
        building.produce(game, a + b)
    if not game.classic:
        if (barren := cthulhu.is_barren(game, seat)) or a + b == 7:
            yield from cthulhu.awaken(game, seat, barren)
    elif a + b == 7:
        yield from robber.discard(game)
        yield from robber.move(game, seat)
