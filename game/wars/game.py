"""Cthulhu Wars as the Match sees it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, ClassVar, Self

from game.boards.data import FACTIONS, WarsBoard
from game.core.dice import Dice, derive
from game.core.errors import SetupError
from game.core.events import Ending, Event
from game.core.moves import Move, Verb
from game.core.questions import Flow, Question
from game.core.setup import Setup
from game.wars import narration, wording
from game.wars.abilities import windows
from game.wars.abilities.discovery import defined_in
from game.wars.abilities.sources import Faction, Feature
from game.wars.legend import legend_of
from game.wars.model import totals
from game.wars.model.moves import Topic
from game.wars.model.pieces import MARKS
from game.wars.model.state import BOOKS_TO_WIN, UNKNOWN, Phase, Player, WarsState
from game.wars.model.table import Table
from game.wars.model.terms import NO_RULE
from game.wars.phases import doom, gathering, opening, turns
from game.wars.phases.two_players import TWO_PLAYERS
from game.wars.position_file import arrange
from game.wars.settings import settings_for

_STEPS: dict[Phase, Callable[[Table], Flow[None]]] = {
    Phase.SET_UP: opening.place,
    Phase.ACTION: turns.open_phase,
    Phase.BEFORE_TURNS: turns.before_turns,
    Phase.TURN: turns.next_turn,
    Phase.GATHER: gathering.gather,
    Phase.DOOM: doom.open_phase,
    Phase.DOOM_TURN: doom.doom_turn,
    Phase.DOOM_END: doom.close_phase,
    Phase.SCORING: doom.score,
}
_MAP_RULES = "game.wars.yuggoth"
_FEATURES = (
    TWO_PLAYERS,
    *defined_in(_MAP_RULES, Feature),
    *defined_in("game.wars.neutrals", Feature),
)


def _factions() -> list[Faction]:
    """Those that a map can name come first."""
    found = defined_in("game.wars.factions", Faction)
    for faction in found:
        faction.check()
    return sorted(found, key=lambda faction: (*FACTIONS, faction.id).index(faction.id))


_FACTIONS = _factions()


class Wars(Table):
    id = "wars"
    title = "Cthulhu Wars on Yuggoth"
    players = range(2, 9)
    settings = settings_for(_FEATURES)
    patience = 30
    score_name = "Doom"
    totals = totals.ALL
    state_type = WarsState
    board_type = WarsBoard
    topic_type = Topic
    factions = {faction.id: faction.name for faction in _FACTIONS}
    all_factions: ClassVar[Mapping[str, Faction]] = {faction.id: faction for faction in _FACTIONS}
    all_features = _FEATURES
    legend = legend_of(_MAP_RULES)

    @classmethod
    def default_map(cls, players: int) -> str:
        return {2: "yuggoth-3", 4: "yuggoth-4a"}.get(players, f"yuggoth-{players}")

    @classmethod
    def check(cls, setup: Setup, board: WarsBoard) -> None:
        if len(board.areas) < len(setup.seats):
            raise SetupError(f"{board.title} has fewer areas than there are players.")
        factions = [cls.all_factions[seat.faction] for seat in setup.seats if seat.faction]
        objections = [faction.objects(setup) for faction in factions]
        for objection in objections + [f.objects(setup, board) for f in cls.all_features]:
            if objection:
                raise SetupError(objection)

    @classmethod
    def advice(cls, setup: Setup, board: WarsBoard) -> str:
        return " ".join(filter(None, (each.advises(setup, board) for each in cls.all_features)))

    @classmethod
    def begin(cls, setup: Setup, board: WarsBoard) -> Self:
        players = [Player(s.faction, cls.all_factions[s.faction].power) for s in setup.seats]
        game = cls(setup, board, WarsState(players, dice=Dice(derive(setup.seed))))
        opening.supply(game)
        game.state.queue = opening.placing_order(game)
        return game

    @classmethod
    def arrange(cls, setup: Setup, board: WarsBoard, position: dict[str, Any]) -> Self:
        game = cls.begin(setup, board)
        arrange(game, position)
        return game

    def features_in_use(self) -> list[Feature]:
        return [feature for feature in self.all_features if feature.in_use(self)]

    def step(self) -> Flow[None]:
        return _STEPS[self.state.phase](self)

    def mask(self, seats: Collection[int]) -> None:
        is_open, bag = windows.BAG_IS_OPEN.all(self, False), self.state.bag
        self.state.bag = sorted(bag) if is_open else [0] * len(bag)
        self.state.discarded = [0] * len(self.state.discarded)
        for player in self._hidden_from(seats):
            player.signs = [0] * len(player.signs)
            player.secret = player.secret and UNKNOWN
            player.marks |= {id_: 0 for id_ in player.marks if MARKS[id_].secret}

    def redeal(self, seats: Collection[int]) -> None:
        state, hidden = self.state, self._hidden_from(seats)
        unseen = sorted(sign for player in hidden for sign in player.signs)
        if windows.BAG_IS_OPEN.all(self, False):
            state.bag.sort()
            unseen = state.discarded = sorted(state.discarded + unseen)
        else:
            unseen = state.bag = sorted(state.bag + unseen)
        for player in hidden:
            player.signs[:] = [state.dice.take(unseen) for _ in player.signs]
            for mark in (MARKS[id_] for id_ in player.marks if MARKS[id_].secret):
                player.marks[mark.id] = 1 + state.dice.below(mark.most)
            if player.secret:
                player.secret = state.dice.pick(list(self.all_factions[player.faction].secrets))

    def is_secret(self, question: Question, move: Move) -> bool:
        if question.topic is Topic.BOOK and self[question.seat].secret:
            return self.sheets[question.seat].is_telling(move.about)
        return super().is_secret(question, move)

    def _hidden_from(self, seats: Collection[int]) -> list[Player]:
        return [self[other] for other in self.seats if other not in seats]

    def scores(self) -> list[dict[str, int]]:
        return [
            {name: player.sources.get(source, 0) for source, name in wording.DOOM_SOURCES.items()}
            for player in self.state.players
        ]

    @property
    def rounds(self) -> int:
        return self.state.round

    def merit(self, seat: int) -> tuple[int, ...]:
        """CW-66."""
        if self.has_ended_by(Ending.DOOM, Ending.INSTANT_DEATH):
            return len(self[seat].books) == BOOKS_TO_WIN, self[seat].doom
        return super().merit(seat)

    def merit_rule(self) -> str:
        if self.has_ended_by(Ending.DOOM, Ending.INSTANT_DEATH):
            return "Those with six Spellbooks first, then by Doom"
        if self.has_ended_by(Ending.COSMIC_WEB, Ending.TRIBUTE):
            return "The winner first, then by Doom"
        return super().merit_rule()

    def stop_rule(self) -> str:
        return "The most Doom wins, with Elder Signs. Six Spellbooks are not needed. Ties share."

    def count_hidden_scores(self) -> None:
        self.state.phase, self.why = Phase.SCORING, NO_RULE
        for seat in self.seats:
            self.reveal_signs(seat, self[seat].signs[:])

    def progress(self) -> str:
        return f"Round {self.state.round}"

    def label(self, question: Question, move: Move) -> str:
        return wording.label(self, question, move)

    def caption(self, verb: Verb) -> str:
        return wording.caption(verb)

    def warning(self, question: Question, move: Move) -> str:
        return wording.warning(self, question, move)

    def narrate(self, event: Event) -> str:
        return narration.narrate(self, event)
