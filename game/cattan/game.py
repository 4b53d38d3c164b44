"""Cthulhu Cattan as the Match sees it."""

from collections.abc import Collection
from typing import Any, Self

from game.boards.data import CattanBoard
from game.cattan import barred, box, building, moves, totals, turns, wording
from game.cattan.box import KINDS, NO_CARDS, ROAD, SUPPLY, VILLAGE, Card, is_large
from game.cattan.events import Why
from game.cattan.layout import lay_out
from game.cattan.moves import Topic
from game.cattan.position_file import arrange
from game.cattan.state import CattanState, Player
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge
from game.core.dice import Dice, derive
from game.core.errors import SetupError
from game.core.events import Event
from game.core.moves import Move, Verb
from game.core.questions import Barred, Flow, Question
from game.core.setup import ON_OFF, Setting, Setup

_HACK_OPTIONS = (
    Setting(
        "rising_tide",
        "Rising tide",
        "A player with no building brings a deluge on every turn.",
        house=True,
    ),
    Setting(
        "steals",
        "Cthulhu steals",
        "After destroying, he takes a card as the robber would.",
        house=True,
    ),
    Setting(
        "long_slumber",
        "Long slumber",
        "In each player's first ten turns a 7 is rolled again.",
        house=True,
    ),
)


class Cattan(Table):
    id = "cattan"
    title = "Cthulhu Cattan"
    players = range(3, 7)
    settings = (
        Setting(
            "rules",
            "Rules",
            "With Cthulhu's destruction, or the classic robber.",
            ("cthulhu", "classic"),
        ),
        Setting("trading", "Trading", "Players may trade with each other.", ON_OFF),
        Setting(
            "target",
            "Points to win",
            f"The printed rules say {box.POINTS_TO_WIN}. Any other number is a house rule.",
            tuple(map(str, dict.fromkeys((box.POINTS_TO_WIN, *box.TARGETS)))),
        ),
        *_HACK_OPTIONS,
    )
    patience = 1000
    totals = totals.ALL
    state_type = CattanState
    board_type = CattanBoard
    topic_type = Topic

    @classmethod
    def default_map(cls, players: int) -> str:
        return "cattan-large" if is_large(players) else "cattan-random"

    @classmethod
    def check(cls, setup: Setup, board: CattanBoard) -> None:
        for option in _HACK_OPTIONS:
            if setup.on(option.name) and setup.options["rules"] == "classic":
                raise SetupError(f"{option.title} needs the Cthulhu rules.")

    @classmethod
    def _bare(cls, setup: Setup, board: CattanBoard) -> Self:
        players = [Player(list(NO_CARDS), supply=dict(SUPPLY)) for _ in setup.seats]
        game = cls(setup, board, CattanState(players, dice=Dice(derive(setup.seed))))
        lay_out(game)
        return game

    @classmethod
    def begin(cls, setup: Setup, board: CattanBoard) -> Self:
        game = cls._bare(setup, board)
        state = game.state
        state.active = state.roller = state.dice.below(len(game.seats))
        game._put_fixed_pieces()
        order = [state.roller, *game.rivals(state.roller)]
        order = [seat for seat in order if not game.buildings(seat)]
        state.placing = order + order[::-1]
        return game

    def _put_fixed_pieces(self) -> None:
        """CAT-10. A map counts its seats from 1, and may have pieces for more than are playing."""
        last_villages = {}
        for village in self.board.villages:
            if village.seat - 1 in self.seats:
                self.put(village.seat - 1, VILLAGE, Corner(village.place), Why.SET_UP)
                last_villages[village.seat - 1] = village.place
        for road in self.board.roads:
            if road.seat - 1 in self.seats:
                building.put(self, road.seat - 1, ROAD, Edge(road.place), Why.SET_UP)
        for seat, corner in last_villages.items():
            building.starting_cards(self, seat, corner)

    @classmethod
    def arrange(cls, setup: Setup, board: CattanBoard, position: dict[str, Any]) -> Self:
        game = cls._bare(setup, board)
        arrange(game, position)
        return game

    def step(self) -> Flow[None]:
        return building.place(self) if self.state.placing else turns.take_turn(self)

    def _hidden_from(self, seats: Collection[int]) -> list[Player]:
        return [self[other] for other in self.seats if other not in seats]

    def mask(self, seats: Collection[int]) -> None:
        self.state.deck = [Card.UNSEEN] * len(self.state.deck)
        for player in self._hidden_from(seats):
            player.cards = [Card.UNSEEN] * len(player.cards)
        if self.has_open_resources:
            return
        offer = self.state.offer  # until it is made, it would show a part of a hand
        if offer and offer not in self.state.offered and offer.seat not in seats:
            self.state.offer = None
        for player in self._hidden_from(seats):
            player.hand = list(NO_CARDS)

    def redeal(self, seats: Collection[int]) -> None:
        state, hidden = self.state, self._hidden_from(seats)
        if not self.has_open_resources:
            self._redeal_resources(hidden)
        state.deck = sorted(state.deck + [card for player in hidden for card in player.cards])
        for player in hidden:
            player.cards[:] = [state.dice.take(state.deck) for _ in player.cards]

    def _redeal_resources(self, hidden: list[Player]) -> None:
        cards = [kind for kind in KINDS for _ in range(sum(player.hand[kind] for player in hidden))]
        self.state.dice.shuffle(cards)
        for player in hidden:
            dealt = [cards.pop() for _ in range(player.held)]
            player.hand[:] = map(dealt.count, KINDS)

    def is_secret(self, question: Question, move: Move) -> bool:
        if isinstance(move, moves.Play):
            return True
        if self.has_open_resources:
            return False
        if isinstance(move, moves.Build):
            return question.topic is Topic.TURN  # any other is free
        if isinstance(move, moves.Propose) and isinstance(question.context, moves.Drafting):
            return bool(question.context.answering)  # it may have started from cards not held
        return isinstance(move, moves.FROM_HAND)

    def scores(self) -> list[dict[str, int]]:
        return [wording.scores(self, seat) for seat in self.seats]

    def progress(self) -> str:
        state = self.state
        # The first player settles last, and has left the queue by then.
        is_last_settling = state.roads.count(state.roller) < 2 and not self.setup.practice
        if state.placing or (not state.turns and is_last_settling):
            return "Set-up"
        # A turn is counted at its roll. A position may begin after one.
        finished = max(0, state.turns - 1) if state.roll else state.turns
        return f"Round {finished // len(self.seats) + 1}"

    def label(self, question: Question, move: Move) -> str:
        return wording.label(self, question, move)

    def caption(self, verb: Verb) -> str:
        return wording.caption(self, verb)

    def narrate(self, event: Event) -> str:
        return wording.narrate(self, event)

    def barred(self, question: Question) -> list[Barred]:
        return barred.barred(self, question)
