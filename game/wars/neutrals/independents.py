"""The general rules of Independent Great Old Ones (IGO-01 to IGO-18)."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from game.core.data import NOBODY
from game.core.dice import Dice, derive
from game.core.events import Noted
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import Feature
from game.wars.model.battles import Loss
from game.wars.model.sheets import Ability
from game.wars.model.state import Player
from game.wars.model.table import Table
from game.wars.model.terms import Words
from game.wars.model.units import GONE, Unit
from game.wars.neutrals.cards import claim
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


def on_offer(game: Table) -> list[Unit]:
    return [unit for unit in game.pool(NOBODY) if unit.kind.independent]


@INDEPENDENTS.rule().on(windows.PREPARE)
def first_game(game: Table, _: int) -> None:
    """IGO-17. It has dice of its own, so that the option changes no other draw of the seed."""
    if game.setup.on("first_game"):
        drawn = Dice(derive(game.setup.seed, 17)).shuffled(on_offer(game))
        for unit in drawn[len(game.seats) - 1 :]:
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


@AWAKENING.on(windows.ACTIONS)
def awakenings(game: Table, seat: int) -> Iterator[Action]:
    def do(unit: Unit, area: int) -> Flow[None]:
        claim(game, seat, unit)
        return awaken(game, seat, unit, area)

    areas = sites(game, seat)
    for unit in on_offer(game):
        price = cost(game, seat, unit.kind)
        for area in areas:
            yield Action(AWAKEN, price, partial(do, unit, area), area, of=unit.kind)
        needs = "Needs your Great Old One at a Gate that you control."
        yield Action(AWAKEN, price, of=unit.kind, barred=needs)


def spellbook(
    card: Feature,
    id: str,
    name: str,
    text: str,
    *,
    keeps_card: bool = False,
    **words: Unpack[Words],
) -> Ability:
    """The card's spellbook. It goes when the figure is lost, as a rule with the card (IGO-06)."""

    @card.rule().on(windows.LOST)
    def reset(game: Table, _: int, loss: Loss) -> None:
        if loss.unit.kind is not card.figure:
            return
        game.revoke(book)
        if not keeps_card:
            game.revoke(card.figure)
            game.set_owner(loss.unit, NOBODY)
            game.announce(f"The Loyalty Card of {card.name} is on offer again.")

    book = card.add(id, name, text, lambda player: id in player.cards, **words)
    return book


def requirement(card: Feature, book: Ability) -> Ability:
    """Its hooks work for the card's holder until he has the spellbook."""

    def holders(player: Player) -> bool:
        return card.figure.id in player.cards and book.id not in player.cards

    return card.add("", "", "", holders, part_of=book)


def earn(game: Table, seat: int, book: Ability) -> None:
    game.grant(seat, book)
    text = f"{game.name(seat)} gains the Independent's spellbook {book.name}."
    game.emit(Noted(seat, book.id), text)
