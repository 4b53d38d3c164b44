"""One use of a card or a Location, and the small questions that effects ask."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.decisions import Decision, Flow, Option, ask, choose
from game.fate.state import GATE, LODGE, SYMBOL_NAMES, Card
from game.fate.table import Table


@dataclass
class Trigger:
    """What a reaction answers."""

    rival: int | None = None
    cancelled: bool = False


@dataclass
class Use:
    game: Table
    seat: int
    name: str
    trigger: Trigger | None = None
    rival: int | None = None  # "a rival" is the same one throughout (FX-22)
    that: int | None = None  # the Location last taken from
    figure: int | None = None  # where its Monster stands, or what it placed last
    done: bool = False  # whether the previous effect changed anything
    used: Card | None = None  # the Artifact that set off a Curse
    controlled: bool = False
    depth: int = 0  # of Performs within Performs

    def __post_init__(self) -> None:
        monster = self.game[self.seat].monster
        if self.figure is None and monster and monster.places:
            self.figure = monster.places[0]

    def pick_cult(self, topic: str, cults: Iterable[int]) -> Flow[int | None]:
        options = [
            Option(f"cult-{c + 1}", self.game.name(c), c, at=(f"place:{LODGE + c}",), facts=c)
            for c in cults
        ]
        if not options:
            return None
        cult: int = yield from choose(
            self.seat, "cult", f"{self.name}: which cult?", options, topic
        )
        return cult

    def the_rival(self, topic: str, among: Iterable[int] | None = None) -> Flow[int | None]:
        fitting = self.game.rivals(self.seat) if among is None else list(among)
        if self.rival is None:
            self.rival = yield from self.pick_cult(topic, fitting)
        return self.rival if self.rival in fitting else None


def card_key(card: Card) -> str:
    return f"{card.face}/{card.back}"


def card_label(game: Table, card: Card) -> str:
    return (
        "Gate"
        if card.face == GATE
        else f"{game.box.spells[card.face].name} ({SYMBOL_NAMES[card.back]})"
    )


def spell_options(game: Table, zone: str, cards: Iterable[Card], verb: str) -> list[Option]:
    """A seat's own cards, with like ones merged."""
    distinct = {f"{zone}:{card_key(card)}": card for card in cards}
    return [
        Option(
            key,
            f"{verb} {card_label(game, card)}",
            card,
            at=(key,),
            about=game.box.spells[card.face].name,
            facts=card.face,
        )
        for key, card in distinct.items()
    ]


def ask_privately(seat: int, topic: str, prompt: str, options: list[Option]) -> Flow[Card | None]:
    return ask(Decision(seat, prompt, options, topic, private=len(options) > 1))
