"""What can be read from the table, and what things on it are called. Nothing here changes it."""

from game.boards.data import FateBoard
from game.core.game import Game
from game.core.setup import Setup
from game.fate.card_file import designs_by_id, unpack
from game.fate.cards import LOCATIONS, Design
from game.fate.state import (
    ABYSS,
    GATE,
    INVESTIGATOR,
    LODGE,
    SYMBOLS,
    Card,
    Cult,
    FateState,
    Rule,
)
from game.fate.targets import FigureKind, Pile, Zone

GOALS = {"off": 9, "short": 10, "epic": 13}
TRACK = 10  # spaces round the Summon Track
_ENDLESS = 99  # Investigators in the supply (FATE-03)
_RULE_NAMES: dict[str, str] = {
    Rule.GATE: "Gate",
    Rule.ELDER_SIGN: "Elder Sign",
    Rule.CURSE: "Curse",
    Rule.RITE: "Rite",
    Rule.RAID: "Raid",
    Rule.REROLL: "Reroll",
    Rule.SQUALL: "Squall",
    Rule.FULL_HAND: "A full hand",
    Rule.FULL_RESERVE: "A full Reserve",
}
# The field of the state, or of a cult, that holds each pile.
_TABLE_PILES = {
    Zone.DECK: "deck",
    Zone.DISCARDS: "discards",
    Zone.CASTING: "casting",
    Zone.ARTIFACT_DECK: "artifacts",
    Zone.CURSE_DECK: "curses",
    Zone.MONSTER_RESERVE: "monsters",
    Zone.OFFER: "offer",
}
_CULT_PILES = {
    Zone.HAND: "hand",
    Zone.RESERVE: "reserve",
    Zone.ARTIFACTS: "artifacts",
    Zone.CURSES: "curses",
}


class Position(Game[FateState, FateBoard]):
    """`game[seat]` is that seat's Cult."""

    def __init__(self, setup: Setup, board: FateBoard, state: FateState) -> None:
        super().__init__(setup, board, state)
        self.box = unpack(board.cards)
        self.designs = designs_by_id(board.cards)
        self.figures = self.box.figures
        self.goal = GOALS[setup.options["slumber"]]
        self.cults = range(len(state.cults))
        self.is_solo = len(self.seats) == 1

    def __getitem__(self, seat: int) -> Cult:
        return self.state.cults[seat]

    # Cults

    def is_shadow(self, cult: int) -> bool:
        return cult not in self.seats

    def faction_id(self, seat: int) -> str:
        return self[seat].god

    def rivals(self, seat: int) -> list[int]:
        """In turn order from its left."""
        return [(seat + i) % len(self.cults) for i in self.cults[1:]]

    def real_rivals(self, seat: int) -> list[int]:
        """Without the Shadow."""
        return [] if self.is_solo else self.rivals(seat)

    def holder(self, victim: int) -> int:
        """Who watches over its Curses (FATE-61). In solo play that is the Shadow (FATE-79)."""
        return (victim - 1) % len(self.cults)

    def is_sealed(self, seat: int, summon: int) -> bool:
        """FATE-57."""
        return self[seat].signs >= TRACK - summon % TRACK

    # Figures

    def location(self, place: int) -> Design:
        return self.box.locations[LOCATIONS[place]]

    def stock(self, owner: int, place: int) -> int:
        if owner == INVESTIGATOR:
            return _ENDLESS if place == ABYSS else self.state.investigators[place]
        return self[owner].cultists[place]

    def captives(self, seat: int) -> int:
        return sum(self[rival].cultists[LODGE + seat] for rival in self.rivals(seat))

    def would_sweep(self, place: int) -> bool:
        """FATE-26."""
        return self.state.investigators[place] >= self.figures.sweep

    def is_raid_due(self, seat: int) -> bool:
        """FATE-52."""
        return self.state.investigators[LODGE + seat] >= self.figures.raid

    def monster_design(self, seat: int) -> Design | None:
        monster = self[seat].monster
        return self.box.monsters[monster.face] if monster else None

    def figures_out(self, seat: int, kind: FigureKind) -> list[int]:
        """Where that cult's figures of this kind stand."""
        cult = self[seat]
        if kind is FigureKind.SQUALL:
            return cult.squalls
        if kind is FigureKind.MI_GO:
            return cult.mi_go
        return cult.monster.places if cult.monster else []

    def with_aura(self, seat: int, aura: str) -> list[int]:
        monster = self[seat].monster
        return monster.places if monster and self.box.monsters[monster.face].aura == aura else []

    def control_count(self, seat: int, place: int) -> int:
        state, cult = self.state, self[seat]
        count = cult.cultists[place] + (cult.mi_go + self.with_aura(seat, "count")).count(place)
        if seat == state.active and place == state.piece:
            count += state.turn.bonus_count
        return count

    def controls(self, seat: int, place: int, arriving: int = 0) -> bool:
        """FATE-30, BFB-07."""
        if self.state.turn.surge and (seat, place) == (self.state.active, self.state.piece):
            return True
        mine = self.control_count(seat, place) + arriving
        return mine >= self.figures.control and all(
            mine > self.control_count(rival, place) and place not in self.with_aura(rival, "deny")
            for rival in self.rivals(seat)
        )

    # Cards

    def cards(self, pile: Pile) -> list[Card]:
        """Of any pile but the Gates, which are only counted, and a cult's Monster."""
        cards: list[Card]
        if pile.zone is Zone.COLUMN:
            cards = self.state.columns[pile.of]
        elif pile.zone in _CULT_PILES:
            cards = getattr(self[pile.of], _CULT_PILES[pile.zone])
        else:
            cards = getattr(self.state, _TABLE_PILES[pile.zone])
        return cards

    def reader(self, pile: Pile) -> int | None:
        """The seat that may see the faces in a face-down pile, if any may (FATE-06)."""
        if pile.zone in (Zone.HAND, Zone.RESERVE):
            return pile.of
        return self.holder(pile.of) if pile.zone is Zone.CURSES else None

    def spells(self, seat: int) -> list[Card]:
        return [card for card in self[seat].hand if card.face != GATE]

    def gates_held(self, seat: int) -> int:
        return sum(card.face == GATE for card in self[seat].hand)

    def pool(self, seat: int, place: int) -> str:
        """FATE-44."""
        cards = self.state.columns[place] + self[seat].reserve
        return SYMBOLS[place] + "".join(card.back for card in cards) + self.state.turn.symbols

    # Names, for prompts and the log

    def faction_name(self, seat: int) -> str:
        if self.is_shadow(seat):
            return "The Shadow"
        return self.box.gods[self[seat].god].name if self[seat].god else f"Cult {seat + 1}"

    def name_of(self, about: str) -> str:
        """Of a card or a Rule."""
        return self.designs[about].name if about in self.designs else _RULE_NAMES[about]

    def figure_name(self, seat: int, kind: FigureKind) -> str:
        design = self.monster_design(seat)
        if kind is FigureKind.MONSTER and design:
            return design.name
        return "Squall" if kind is FigureKind.SQUALL else "Mi-Go"

    def where(self, place: int) -> str:
        if place == ABYSS:
            return "the Abyss"
        if place < LODGE:
            return self.location(place).name.replace("The ", "the ")
        return f"{self.name(place - LODGE)}'s Lodge"
