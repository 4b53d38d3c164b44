"""Buying the Loyalty Card of a Terror or a neutral Monster (TER-05 to TER-09, NM-01, NM-03)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Unpack

from game.core.data import NOBODY
from game.core.questions import Flow, run
from game.core.words import listed
from game.wars.abilities import windows
from game.wars.abilities.action import Action, Deed
from game.wars.abilities.cards import Card, Pack, Sale, claim, figures_on_offer
from game.wars.abilities.sources import Feature
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.model.units import TERROR, Kind
from game.wars.neutrals.cards import Parts, loyalty_card

DOOM_PRICE = TERROR_PRICE = 2
PURCHASES = Feature("terrors", "Monsters and Terrors", lambda game: game.setup.on("neutrals"))
PURCHASE = PURCHASES.for_all(
    "loyalty-card",
    "Loyalty Card",
    "Once in your Doom turn, pay 2 Doom for a neutral Monster, or 2 Doom and 2 Power for a "
    "Terror. As a rule one appears at your Gate. They are yours for good, to Summon as usual.",
)
BUY = Term(
    "buy",
    "Buy",
    part_of=PURCHASE,
    label="{name} with {0} Doom, in {area}",
    forfeits=(("doom", DOOM_PRICE),),
)
OFF_THE_MAP = Way("buy-off-the-map", "{name} with {0} Doom", "")
Arrival = Callable[[int], Flow[None] | None]  # what follows, given the area
A_GATE = "a Gate that you control"


def _untimely(game: Table, seat: int) -> str:
    if not game.is_doom_turn_of(seat):
        return "It is bought in your Doom turn."
    return "You have bought a card in this turn." if PURCHASE.id in game.state.turn.used else ""


def for_sale(pack: Pack, kind: Kind, figures: int = 1, **parts: Unpack[Parts]) -> Card:
    card = loyalty_card(pack, {kind: figures}, **parts)
    power = TERROR_PRICE if kind.type is TERROR else 0
    card.sale = Sale(BUY, power, Table.gate_areas, _untimely)
    card.offers = partial(with_one_figure, card)
    return card


@PURCHASE.on(windows.DOOM_ACTIONS)
def all_purchases(game: Table, seat: int) -> Iterator[Action]:
    if not _untimely(game, seat):
        areas = game.gate_areas(seat)
        for card in figures_on_offer(game):
            if not card.figure.great:
                yield from card.offers(game, seat, areas)


def with_one_figure(
    card: Card,
    game: Table,
    seat: int,
    areas: Iterable[int],
    needs: str = A_GATE,
    then: Arrival = lambda area: None,
) -> Iterator[Action]:
    """The usual purchase, whose free figure goes to one of these areas."""
    arrive = partial(_arrive, game, seat, card.figure, then)
    ways = [purchase(card, game, seat, partial(arrive, area), area=area) for area in areas]
    return or_barred(card, game, seat, ways, needs)


def _arrive(game: Table, seat: int, kind: Kind, then: Arrival, area: int) -> Flow[None] | None:
    game.enter(seat, kind, area)
    return then(area)


def purchase(
    card: Card,
    game: Table,
    seat: int,
    then: Deed,
    *,
    area: int | None = None,
    rival: int = NOBODY,
    way: Way | None = None,
    holder: int | None = None,
) -> Action:
    """One way of buying it. The card goes to the buyer, unless another is to be its `holder`."""
    do = partial(_buy, game, seat, card, seat if holder is None else holder, then)
    amounts = (DOOM_PRICE,)
    return Action(BUY, _power(card), do, area, None, rival, card.figure, way, amounts=amounts)


def _buy(game: Table, seat: int, card: Card, holder: int, then: Deed) -> Flow[None]:
    game.state.turn.used.append(PURCHASE.id)
    game.gain_doom(seat, -DOOM_PRICE)
    claim(game, holder, card)
    yield from run(then())


def or_barred(
    card: Card, game: Table, seat: int, ways: list[Action], needs: str = ""
) -> Iterator[Action]:
    """These purchases, if the seat has the Doom. With none, it `needs` this."""
    lacking = [f"{DOOM_PRICE} Doom"] if game[seat].doom < DOOM_PRICE else []
    if not ways:
        lacking.append(needs)
    if lacking:
        yield Action(BUY, _power(card), of=card.figure, barred=f"Needs {listed(lacking)}.")
    else:
        yield from ways


def _power(card: Card) -> int:
    assert card.sale and card.sale.power is not None
    return card.sale.power
