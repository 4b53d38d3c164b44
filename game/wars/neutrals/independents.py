"""The general rules of Independent Great Old Ones (IGO-01 to IGO-18)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Unpack

from game.core.data import NOBODY
from game.core.dice import Dice, derive
from game.core.events import Noted
from game.core.questions import Flow, run
from game.wars.abilities import windows
from game.wars.abilities.action import Action, Deed
from game.wars.abilities.cards import Card, Pack, Sale, claim, figures_on_offer
from game.wars.abilities.sources import Feature
from game.wars.model.battles import Loss
from game.wars.model.sheets import Ability
from game.wars.model.state import Player
from game.wars.model.table import Table
from game.wars.model.terms import Words
from game.wars.model.units import GONE, Kind
from game.wars.neutrals.cards import Parts, loyalty_card
from game.wars.phases.actions import AWAKEN, awaken, cost

INDEPENDENTS = Feature(
    "independent-great-old-ones",
    "Independent Great Old Ones",
    lambda game: game.setup.on("neutrals"),
)
AWAKENING = INDEPENDENTS.for_all(
    "independent-great-old-one",
    "Independent Great Old One",
    "Awaken one where you have both a Gate and a Great Old One. It earns no Elder Sign in a "
    "Ritual, and its spellbook is not one of your six. Lose it, and anybody may awaken it again.",
)
NO_SITE = "Needs your Great Old One at a Gate that you control."


def on_offer(game: Table) -> list[Card]:
    return [card for card in figures_on_offer(game) if card.figure.great]


@INDEPENDENTS.rule().on(windows.PREPARE)
def first_game(game: Table, _: int) -> None:
    """IGO-17. It has dice of its own, so that the option changes no other draw of the seed."""
    if game.setup.on("first_game"):
        drawn = Dice(derive(game.setup.seed, 17)).shuffled(on_offer(game))
        for card in drawn[len(game.seats) - 1 :]:
            for unit in game.pool(NOBODY, card.figure):
                game.put(unit, GONE)


def sites(game: Table, seat: int) -> list[int]:
    """IGO-02, IGO-04, IGO-05. A unit that doubles as a Gate does not serve as one here."""
    needs_no_god = windows.NEEDS_NO_GOD.of(game, seat, False)
    return [
        area
        for area in game.gate_areas(seat)
        if seat in (game.controller(game.gate_at(area)), game.hosts.get(area))
        and (needs_no_god or any(unit.kind.great for unit in game.units(seat, area)))
    ]


def independent(pack: Pack, figures: dict[Kind, int], **parts: Unpack[Parts]) -> Card:
    card = loyalty_card(pack, figures, **parts)
    card.sale, card.offers = Sale(AWAKEN, None, sites), partial(awakenings, card)
    return card


@AWAKENING.on(windows.ACTIONS)
def all_awakenings(game: Table, seat: int) -> Iterator[Action]:
    areas = sites(game, seat)
    for card in on_offer(game):
        yield from card.offers(game, seat, areas)


def awakenings(
    card: Card,
    game: Table,
    seat: int,
    areas: list[int],
    needs: str = "",
    first: Deed = lambda: None,
) -> Iterator[Action]:
    """In each of these areas, unless it still `needs` something. `first` pays any other price."""
    kind = card.figure
    price = cost(game, seat, kind)
    if not areas:
        needs = f"{NO_SITE} {needs}".rstrip()
    if needs:
        yield Action(AWAKEN, price, of=kind, barred=needs)
        return
    for area in areas:
        yield Action(AWAKEN, price, partial(_awaken, card, game, seat, area, first), area, of=kind)


def _awaken(card: Card, game: Table, seat: int, area: int, first: Deed) -> Flow[None]:
    yield from run(first())
    claim(game, seat, card)
    yield from awaken(game, seat, card.figure, area)


def spellbook(
    card: Card,
    id: str,
    name: str,
    text: str,
    *,
    keeps_card: Callable[[Table, Loss], bool] = lambda game, loss: False,
    **words: Unpack[Words],
) -> Ability:
    """The card's spellbook. It goes with the last figure, as a rule with the card (IGO-06)."""

    @card.rule().on(windows.LOST)
    def reset(game: Table, _: int, loss: Loss) -> None:
        if loss.unit.kind is card.figure and not game.in_play(loss.owner, card.figure):
            game.revoke(book)
            if not keeps_card(game, loss):
                offer_again(game, loss.owner, card)

    book = card.book = card.add(id, name, text, lambda player: id in player.cards, **words)
    return book


def offer_again(game: Table, seat: int, card: Card) -> None:
    give_back(game, seat, card)
    game.announce(f"The Loyalty Card of {card.name} is on offer again.")


def give_back(game: Table, seat: int, card: Card) -> None:
    """With all of it that is in the seat's pool."""
    game.revoke(card.figure)
    for unit in game.pool(seat):
        if unit.kind in card.common:
            game.set_owner(unit, NOBODY)


def requirement(card: Card, book: Ability) -> Ability:
    """Its hooks work for the card's holder until he has the spellbook."""

    def holders(player: Player) -> bool:
        return card.figure.id in player.cards and book.id not in player.cards

    return card.add("", "", "", holders, part_of=book)


def earn(game: Table, seat: int, book: Ability) -> None:
    game.grant(seat, book)
    text = f"{game.name(seat)} gains the Independent's spellbook {book.name}."
    game.emit(Noted(seat, book.id), text)
