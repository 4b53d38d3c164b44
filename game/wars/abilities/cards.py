"""Neutral cards, and the packs that they come in. `neutrals/` has a folder for each pack."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.data import NOBODY
from game.wars.abilities.action import Action
from game.wars.abilities.sources import Feature
from game.wars.model.sheets import Ability
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.table import Table
from game.wars.model.terms import Term, register
from game.wars.model.units import GONE, POOL, Kind

Offers = Callable[[Table, int, list[int]], Iterable[Action]]  # for a seat, given the usual areas


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    text: str
    is_default: bool = False


class Sale(NamedTuple):
    """How one class of Loyalty Cards is taken."""

    button: Term  # its `forfeits` are part of the price
    power: int | None  # None: the figure's cost
    areas: Callable[[Table, int], list[int]]  # where a seat's figure would appear, as a rule
    untimely: Callable[[Table, int], str] = lambda game, seat: ""  # why not just now


@dataclass(eq=False, repr=False, kw_only=True)
class Card(Feature):
    """A Loyalty Card or a neutral spellbook."""

    pack: Pack
    book: Ability | None = None  # an Independent's own
    sale: Sale | None = None  # None: a spellbook
    offers: Offers = lambda game, seat, areas: ()  # the Actions that take it, barred ones too

    @property
    def title(self) -> Term:
        """Its figure, or the neutral spellbook that it is. The card goes by this id."""
        return self.whole

    def offered(self, offers: Offers) -> Offers:
        """Marks the function that lists its own way of being taken."""
        self.offers = offers
        return offers


CARDS: dict[str, Card] = {}  # by their titles' ids


def enlist(card: Card) -> Card:
    register(CARDS, "cards have the id", card.title.id, card)
    return card


def in_order(cards: Iterable[Card]) -> list[Card]:
    """For people: pack by pack, and in each the greatest figures first."""

    def key(card: Card) -> tuple[bool, int, str, int]:
        rank = card.title.rank if isinstance(card.title, Kind) else 0
        is_usual = card.pack.is_default
        return not is_usual, -rank if is_usual else 0, card.pack.name, -rank

    return sorted(cards, key=key)


def figures_on_offer(game: Table) -> list[Card]:
    """A Loyalty Card's figures wait in nobody's pool until it is taken."""
    ids = {unit.kind_id: None for unit in game.at(POOL) if unit.owner == NOBODY}
    return [CARDS[id_] for id_ in ids if id_ in CARDS]


def books_on_offer(game: Table) -> list[Card]:
    taken = {book for player in game.state.players for book in player.books}
    cards = [each for each in game.features if isinstance(each, Card) and not each.common]
    return [card for card in cards if card.title.id not in taken]


def obstacles(game: Table, seat: int, card: Card) -> list[str]:
    """Why this seat could not take a card that is on offer, if it were to act now."""
    if not card.sale:
        player = game[seat]
        if len(player.books) == BOOKS_TO_WIN:
            return ["You have all six of your spellbooks."]
        is_owed = len(player.met) > len(player.books)
        return [] if is_owed else ["Meet a spellbook requirement, and take it instead of your own."]
    actions = list(card.offers(game, seat, card.sale.areas(game, seat)))
    legal = [action for action in actions if not action.barred]
    cost, power = min(action.cost for action in legal or actions), game[seat].power
    reasons = [
        "" if legal else actions[0].barred,
        f"Needs {cost} Power; you have {power}." if cost > power else "",
        card.sale.untimely(game, seat),
    ]
    return [reason for reason in reasons if reason]


def claim(game: Table, seat: int, card: Card) -> None:
    """Take a Loyalty Card, with its figures and tokens that are nobody's."""
    for unit in game.state.units:
        if unit.owner == NOBODY and unit.place != GONE and unit.kind in card.common:
            game.set_owner(unit, seat)
    game.grant(seat, card.figure)
