"""The general rules of Independent Great Old Ones (IGO-01 to IGO-18)."""

from collections.abc import Iterator
from functools import partial

from game.core.decisions import Flow
from game.core.dice import Dice, derive
from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Action
from game.wars.model.hooks import Ability
from game.wars.model.state import Loss
from game.wars.model.table import Table
from game.wars.model.units import GONE, NOBODY, Kind, Unit
from game.wars.neutrals.cards import claim, surrender
from game.wars.phases.actions import awaken, cost

INDEPENDENTS = Feature("Independent Great Old Ones", lambda game: game.setup.on("neutrals"))
AWAKENING = INDEPENDENTS.for_all(
    "Independent Great Old One",
    "Awaken one where you have both a Gate and a Great Old One. It earns no Elder Sign in a "
    "Ritual, and its spellbook is not one of your six. Lose it, and anybody may awaken it again.",
)


def is_independent(kind: Kind) -> bool:
    return kind.great and kind.neutral and not kind.untouchable


def on_offer(game: Table) -> list[Unit]:
    return [unit for unit in game.pool(NOBODY) if is_independent(unit.kind)]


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
        name, price = f"Awaken {unit.name}", cost(game, seat, unit.kind)
        for area in areas:
            yield Action(name, price, partial(do, unit, area), area, about=unit.name)
        yield Action(name, price, barred="Needs your Great Old One at a Gate that you control.")


def spellbook(card: Feature, name: str, text: str, *, keeps_card: bool = False) -> Ability:
    """The card's spellbook. It goes when the figure is lost, as a rule with the card (IGO-06)."""

    @card.rule().on(windows.LOST)
    def reset(game: Table, _: int, loss: Loss) -> None:
        if loss.unit.kind not in card.common:
            return
        surrender(game, name)
        if not keeps_card:
            surrender(game, card.name)
            loss.unit.owner = NOBODY
            game.tell("news", f"The Loyalty Card of {card.name} is on offer again.")

    return card.card(name, text)


def requirement(card: Feature, book: Ability) -> Ability:
    """Its hooks work for the card's holder until he has the spellbook."""
    return card.add(
        "",
        "",
        lambda game, seat: (
            seat != NOBODY and card.name in game[seat].cards and book.name not in game[seat].cards
        ),
    )


def earn(game: Table, seat: int, book: Ability) -> None:
    game[seat].cards.append(book.name)
    game.rewire()
    text = f"{game.name(seat)} gains the Independent's spellbook {book.name}."
    game.tell("book", text, seat, about=book.name)
