"""Cthulhu Wars as the Match sees it."""

from collections.abc import Callable, Collection
from typing import Any, Self

from game.boards.data import FACTIONS, WarsBoard
from game.core.decisions import Flow
from game.core.dice import Dice, derive
from game.core.errors import SetupError
from game.core.setup import Setup
from game.wars.abilities.discovery import defined_in
from game.wars.abilities.sources import Faction, Feature
from game.wars.model.state import Player, WarsState
from game.wars.model.table import Table
from game.wars.phases import doom, gathering, opening, turns
from game.wars.phases.two_players import TWO_PLAYERS
from game.wars.position_file import arrange
from game.wars.settings import SETTINGS
from game.wars.yuggoth import tokens

_STEPS: dict[str, Callable[[Table], Flow[None]]] = {
    "set-up": opening.place,
    "action": turns.open_phase,
    "before-turns": turns.before_turns,
    "turn": turns.next_turn,
    "gather": gathering.gather,
    "doom": doom.open_phase,
    "doom-turn": doom.doom_turn,
    "doom-end": doom.close_phase,
    "scoring": doom.score,
}
_FACTIONS = sorted(
    defined_in("game.wars.factions", Faction), key=lambda f: (*FACTIONS, f.id).index(f.id)
)


class Wars(Table):
    id = "wars"
    title = "Cthulhu Wars on Yuggoth"
    players = range(2, 9)
    settings = (*SETTINGS, *tokens.SETTINGS)
    patience = 30
    state_type = WarsState
    board_type = WarsBoard
    factions = {faction.id: faction.name for faction in _FACTIONS}
    all_factions = {faction.id: faction for faction in _FACTIONS}
    all_features = (
        TWO_PLAYERS,
        *defined_in("game.wars.yuggoth", Feature),
        *defined_in("game.wars.neutrals", Feature),
    )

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
    def begin(cls, setup: Setup, board: WarsBoard) -> Self:
        players = [Player(s.faction, cls.all_factions[s.faction].power) for s in setup.seats]
        game = cls(setup, board, WarsState(players, dice=Dice(derive(setup.seed))))
        opening.supply(game)
        game.state.queue = opening.placing_order(game)
        return game

    @classmethod
    def arrange(cls, setup: Setup, board: WarsBoard, position: dict[str, Any]) -> Self:
        game = cls.begin(setup, board)
        arrange(game, position, [phase for phase in _STEPS if phase != "set-up"])
        return game

    def step(self) -> Flow[None]:
        return _STEPS[self.state.phase](self)

    def mask(self, seats: Collection[int]) -> None:
        self.state.bag = [0] * len(self.state.bag)
        for player in self._hidden_from(seats):
            player.signs = [0] * len(player.signs)
            player.secret = player.secret and "?"

    def redeal(self, seats: Collection[int]) -> None:
        state, hidden = self.state, self._hidden_from(seats)
        state.bag = sorted(state.bag + [sign for player in hidden for sign in player.signs])
        for player in hidden:
            player.signs[:] = [state.dice.take(state.bag) for _ in player.signs]
            if player.secret:
                player.secret = state.dice.pick(self.all_factions[player.faction].secrets)

    def _hidden_from(self, seats: Collection[int]) -> list[Player]:
        return [self[other] for other in self.seats if other not in seats]

    def scores(self) -> list[dict[str, int]]:
        sources = ("Gates", "Rituals", "Other", "Elder Signs")
        return [{s: player.sources.get(s, 0) for s in sources} for player in self.state.players]

    def progress(self) -> str:
        return f"Round {self.state.round}"
