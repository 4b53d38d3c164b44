"""A turn, and a partner turn (CAT-15, CAT-16, CAT-62 to CAT-64)."""

from game.cattan import (
    building,
    cards,
    cthulhu,
    moves,
    production,
    robber,
    stalemate,
    totals,
    trade,
)
from game.cattan.box import CARD, OWN_HARBOUR_RATE, PARTNER_SEATS, SEVEN, SLUMBER_TURNS, affordable
from game.cattan.events import Why
from game.cattan.position import Position
from game.cattan.table import Table
from game.core.events import Rolled
from game.core.moves import Move
from game.core.questions import Flow, Option, Question

_ROLL, _END_TURN = Option("done", moves.Roll()), Option("done", moves.EndTurn())
_BUY = Option("buy", moves.Buy())
_TURN = moves.Topic.TURN  # looking it up in the enum is slow


def take_turn(game: Table) -> Flow[None]:
    state = game.state
    seat, is_hidden = state.active, not game.has_open_resources
    game.begin_turn(seat)
    game.check_win()
    while True:
        prompt = "build, trade or end your turn" if state.roll else "roll the dice"
        private = is_hidden and bool(state.roll) and state.players[seat].held > 0
        options = _options(game, seat)
        chosen = yield Question(seat, _TURN, prompt, options, private=private, always_asked=True)
        if chosen is _END_TURN:
            break
        if chosen is _ROLL:
            yield from _roll(game, seat)
        elif isinstance(chosen.move, moves.BankTrade):
            trade.with_bank(game, seat, chosen.move)
        elif chosen is trade.DRAFT:
            yield from trade.with_players(game, seat)
        else:
            yield from _act(game, seat, chosen.move)
            game.check_win()
    _pass_on(game, seat)


def _options(game: Position, seat: int) -> list[Option]:
    state, options = game.state, []
    player = state.players[seat]
    if player.cards:
        for card, option in cards.PLAYABLE.items():
            if card in player.cards and not cards.hindrance(game, seat, card):
                options.append(option)
    if not state.roll:
        options.append(_ROLL)
        return options
    for item in affordable(tuple(player.hand)):
        if item != CARD:
            builds = game.island.builds[item]
            options += [builds[site] for site in game.sites(seat, item)]
        elif state.deck:
            options.append(_BUY)
    if player.held >= OWN_HARBOUR_RATE:
        options += trade.bank_options(game, seat)
    if game.trading and trade.may_offer(game, seat):
        options.append(trade.DRAFT)
    options.append(_END_TURN)
    return options


def _act(game: Table, seat: int, move: Move) -> Flow[None]:
    match move:
        case moves.Build(piece, site):
            building.build(game, seat, piece, site)
        case moves.Buy():
            building.buy_card(game, seat)
        case moves.Play(card):
            yield from cards.play(game, seat, card)


def _roll(game: Table, seat: int) -> Flow[None]:
    dice = game.state.dice
    faces = dice.die(), dice.die()
    while faces[0] + faces[1] == SEVEN and _slumbers(game, seat):
        game.emit(Rolled(seat, faces, Why.SLUMBER))
        faces = dice.die(), dice.die()
    game.expect_cards(outcomes=30 if _slumbers(game, seat) else 36)
    game.keep_roll(seat, faces)
    total = faces[0] + faces[1]
    if total != SEVEN:
        production.produce(game, total)
    else:
        game.count(totals.SEVENS, seat)
    if not game.classic:
        barren = cthulhu.is_barren(game, seat)
        if barren or total == SEVEN:
            yield from cthulhu.awaken(game, seat, barren)
    elif total == SEVEN:
        yield from robber.discard(game, seat)
        yield from robber.move(game, seat)


def _slumbers(game: Position, seat: int) -> bool:
    """STAR-72."""
    return game[seat].rolls < SLUMBER_TURNS and game.setup.on("long_slumber")


def _pass_on(game: Table, seat: int) -> None:
    state, players = game.state, len(game.seats)
    state.players[seat].fresh, state.has_played, state.offered, state.drafts = 0, False, [], 0
    if game.has_partners and seat == state.roller:
        state.active = (seat + PARTNER_SEATS) % players
        return
    state.active = state.roller = (state.roller + 1) % players
    state.roll = ()
    if state.turns % players == 0:
        game.record_scores()
        stalemate.check(game)
