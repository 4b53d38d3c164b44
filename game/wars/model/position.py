"""Questions about the position: who is where, and who holds which Gate."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from game.boards.data import Area, WarsBoard
from game.boards.symbols import Symbol
from game.core.data import NOBODY
from game.core.game import Game
from game.core.setup import Setting, Setup
from game.core.words import tallied
from game.wars.model.battles import Battle, Side
from game.wars.model.hooks import Hook, Offer, Query, Window
from game.wars.model.moves import Chip
from game.wars.model.pieces import Mark, Piece
from game.wars.model.sheets import Ability, Sheet, Source, Supplement
from game.wars.model.state import Phase, Player, WarsState
from game.wars.model.terms import NO_RULE
from game.wars.model.units import KINDS, POOL, ZONES, Gate, Kind, Unit, is_in_play, places

RITUAL_TRACKS = {
    2: (5, 6, 7, 7, 8, 8, 9, 10),
    3: (5, 6, 7, 8, 9, 10),
    4: (5, 6, 7, 7, 8, 8, 9, 10),
    5: (5, 6, 6, 7, 7, 8, 8, 9, 9, 10),
    6: (5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10),
    7: (5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10),
    8: (5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 10),
}


def marked_by(token: Setting, setup: Setup, board: WarsBoard) -> list[int]:
    """The area that this setting names, if it names one."""
    name = setup.options.get(token.name, "").casefold()
    return [i for i, area in enumerate(board.areas) if area.name.casefold() == name] if name else []


class Position(Game[WarsState, WarsBoard]):
    """`game[seat]` is that seat's Player."""

    all_factions: ClassVar[Mapping[str, Sheet]]

    def __init__(self, setup: Setup, board: WarsBoard, state: WarsState) -> None:
        super().__init__(setup, board, state)
        self.sheets = [self.all_factions[player.faction] for player in state.players]
        self.duel = len(self.seats) == 2
        self.areas: list[Area] = list(board.areas)
        self.on_board = range(len(board.areas))
        self.hosts: dict[int, int] = {}  # a faction's own area, and its seat
        for seat, faction in enumerate(self.sheets):
            if faction.area:
                self.hosts[len(self.areas)] = seat
                self.areas.append(faction.area)
        self.on_map = range(len(self.areas))
        self._at: defaultdict[int, list[Unit]] = defaultdict(list)
        for unit in state.units:
            self._at[unit.place].append(unit)
        self._in_play = [unit for unit in state.units if is_in_play(unit.place)]
        self.features = self.features_in_use()
        self._abilities = _by_window((*self.sheets, *self.features))
        self.why = NO_RULE  # the Action or ability at work
        self.rewire()

    @abstractmethod
    def features_in_use(self) -> Sequence[Supplement]: ...

    def __getitem__(self, seat: int) -> Player:
        return self.state.players[seat]

    def faction_name(self, seat: int) -> str:
        return self.sheets[seat].name

    def faction_id(self, seat: int) -> str:
        return self.sheets[seat].id

    def long_id(self, seat: int) -> str:
        return self.sheets[seat].long_id or self.sheets[seat].id

    def where(self, place: int) -> str:
        return self.areas[place].name if place in self.on_map else ZONES[place].name

    # Abilities

    def rewire(self) -> None:
        """Forget who holds which ability."""
        self._hooks: dict[object, list[Hook]] = {}

    def describe(self, units: list[Unit]) -> str:
        return self.owned(units[0].owner, tallied(unit.name for unit in units))

    def owned(self, owner: int, what: str) -> str:
        return what if owner == NOBODY else f"{self.whose(owner)} {what}"

    def side_name(self, side: Side) -> str:
        return KINDS[side.wild].name if side.wild else self.name(side.seat)

    def hooks(self, window: Window[Any]) -> list[Hook]:
        found = self._hooks.get(window)
        if found is None:
            found = self._hooks[window] = [
                Hook(stage, seat, call, ability.whole)
                for ability in self._abilities.get(window, ())
                for stage, call in ability.hooks[window]
                for seat in (self.seats if ability.holders else (NOBODY,))
                if ability.holds(self, seat)
            ]
            found.sort(key=lambda hook: (hook.stage, hook.seat))
        return found

    def hooks_of(self, window: Window[Any], seat: int) -> list[Hook]:
        found = self._hooks.get((window, seat))
        if found is None:
            found = [hook for hook in self.hooks(window) if hook.seat == seat]
            self._hooks[window, seat] = found
        return found

    # Order of play

    def order(self, first: int) -> list[int]:
        n = len(self.seats)
        return [(first + i * self.state.direction) % n for i in self.seats]

    def enemies(self, seat: int) -> list[int]:
        """In play order after this seat."""
        return self.order(seat)[1:]

    @property
    def battle(self) -> Battle | None:
        return self.state.battles[-1] if self.state.battles else None

    @property
    def lead(self) -> int:
        return self.state.active if self.state.phase is Phase.TURN else self.state.first

    def precedence(self, seat: int) -> int:
        """CW-79. The table's own rules come first."""
        if seat == NOBODY:
            return -3
        battle = self.battle
        if battle and (side := battle.side(seat)):
            return battle.sides.index(side) - 2
        return self.order(battle.attacker.chooser if battle else self.lead).index(seat)

    def is_doom_turn_of(self, seat: int) -> bool:
        return self.state.phase is Phase.DOOM_TURN and self.state.turn.seat == seat

    def can_take_turn(self, seat: int) -> bool:
        return self[seat].power > 0 and not self[seat].resting

    @property
    def ritual_track(self) -> tuple[int, ...]:
        return RITUAL_TRACKS[len(self.seats)]

    @property
    def ritual_cost(self) -> int:
        return self.ritual_track[min(self.state.rituals, len(self.ritual_track) - 1)]

    # Areas

    def adjacent(self, area: int) -> list[int]:
        """For abilities, a faction's own area borders every other."""
        if area in self.hosts:
            return list(self.on_board)
        return [*self.areas[area].adjacent, *self.hosts]

    def steps(self, seat: int, area: int) -> list[int]:
        """Where this seat's unit can go by a Move, a retreat, or whatever imitates one."""
        return [to for to in self.adjacent(area) if self.may_enter(seat, to)]

    def may_enter(self, seat: int, area: int) -> bool:
        return self.hosts.get(area, seat) == seat

    def featuring(self, symbol: Symbol) -> list[int]:
        return [area for area in self.on_board if symbol.is_in(self.areas[area])]

    def marked(self, token: Setting) -> list[int]:
        return marked_by(token, self.setup, self.board)

    def tokens(self, piece: Piece) -> list[int]:
        return self.state.tokens.get(piece.id, [])

    # Units

    def at(self, place: int) -> list[Unit]:
        """Everybody's units there. Do not change the list."""
        return self._at[place]

    def units(self, seat: int, place: int, kind: Kind | None = None) -> list[Unit]:
        return _only([unit for unit in self._at[place] if unit.owner == seat], kind)

    def pool(self, seat: int, kind: Kind | None = None) -> list[Unit]:
        return self.units(seat, POOL, kind)

    def mapped(self, seat: int, kind: Kind | None = None) -> list[Unit]:
        """Its units on the map."""
        # As `in self.on_map`, but quicker: this is asked very often.
        return _only([u for u in self._in_play if u.owner == seat and u.place >= 0], kind)

    def in_play(self, seat: int, kind: Kind | None = None) -> list[Unit]:
        return _only([unit for unit in self._in_play if unit.owner == seat], kind)

    def commander(self, unit: Unit) -> int:
        """Who Moves it, and whose side it fights on."""
        if unit.kind.acolyte:
            for hook in self.hooks(USURPS):
                if unit in hook.call(self, hook.seat, unit.place):
                    return hook.seat
        return unit.owner

    def commanded(self, seat: int, area: int) -> list[Unit]:
        for hook in self.hooks(USURPS):
            if hook.call(self, hook.seat, area):
                return [unit for unit in self._at[area] if self.commander(unit) == seat]
        return self.units(seat, area)

    def may_travel(self, seat: int, unit: Unit) -> bool:
        """By this seat's Move, or by an ability of its that is like one."""
        obeys = not unit.kind.stubborn and self.commander(unit) == seat
        return obeys and MAY_TRAVEL.of(self, seat, True, unit)

    def travellers(self, seat: int) -> list[Unit]:
        """Its units on the map that such an ability can shift without a carrier."""
        units = self.mapped(seat)
        return [unit for unit in units if not unit.kind.passenger and self.may_travel(seat, unit)]

    def counted(self, units: list[Unit]) -> list[Unit]:
        """Without those that have left the Battle but stay in its area (CC-16)."""
        if not (battle := self.battle):
            return units
        fighting = battle.attacker.units + battle.defender.units
        here = [u for u in units if u.place == battle.area and battle.side(u.owner)]
        return [u for u in units if u not in here or u.dormant or u in fighting]

    def mark(self, mark: Mark, seat: int = NOBODY) -> int:
        return self._marks(seat).get(mark.id, 0)

    def _marks(self, seat: int) -> dict[str, int]:
        return self.state.marks if seat == NOBODY else self[seat].marks

    def chip(self, unit: Unit) -> Chip:
        on_gate = self.gate_under(unit) is not None
        return Chip(unit.place, unit.owner, unit.kind_id, on_gate, unit.dormant)

    def find(self, seat: int, kind: Kind) -> Unit | None:
        """Its one figure of this kind, if that is on the map."""
        return next(iter(self.mapped(seat, kind)), None)

    def presence(self, seat: int) -> list[int]:
        return places(self.mapped(seat))

    def factions_in(self, area: int) -> list[int]:
        return sorted({unit.owner for unit in self._at[area]} - {NOBODY})

    def rivals_in(self, seat: int, area: int) -> list[int]:
        return [rival for rival in self.factions_in(area) if rival != seat]

    def hostile(self, seat: int, area: int) -> list[Unit]:
        """Enemy units there. Of those that nobody commands, only a Great Old One counts."""
        return [
            u for u in self._at[area] if u.owner != seat and (u.owner != NOBODY or u.kind.great)
        ]

    def faction_gods(self, seat: int) -> list[Unit]:
        return [unit for unit in self.in_play(seat) if unit.kind.great and not unit.kind.neutral]

    # Gates

    def gate_at(self, place: int) -> Gate | None:
        for gate in self.state.gates:
            if gate.place == place:
                return gate
        return None

    def gate_under(self, unit: Unit) -> Gate | None:
        for gate in self.state.gates:
            if gate.keeper == unit.id:
                return gate
        return None

    def controller(self, gate: Gate | None) -> int:
        return (
            NOBODY if gate is None or gate.keeper is None else self.state.units[gate.keeper].owner
        )

    def is_anchored(self, seat: int, gate: Gate) -> bool:
        """Whether this seat's abilities cannot shift the unit on it."""
        return gate.keeper is not None and self.state.units[gate.keeper].defies(seat)

    def all_gates(self) -> list[tuple[int, int]]:
        """(controller, place) of every Gate: abandoned, off the map and pieceless ones too."""
        pieces = [(self.controller(gate), gate.place) for gate in self.state.gates]
        return pieces + OTHER_GATES.all(self)

    def gates_of(self, seat: int) -> list[int]:
        """The place of each Gate it controls."""
        return [place for holder, place in self.all_gates() if holder == seat]

    def gate_areas(self, seat: int) -> list[int]:
        return sorted({place for place in self.gates_of(seat) if place in self.on_map})

    def areas_with_gates(self) -> list[int]:
        """Anybody's, or nobody's."""
        return sorted({place for _, place in self.all_gates() if place in self.on_map})

    def gates_in(self, area: int) -> list[int]:
        """The controller of each Gate there."""
        return [holder for holder, place in self.all_gates() if place == area]

    def has_room_for_gate(self, area: int) -> bool:
        return area in self.on_board and self.gate_at(area) is None


OTHER_GATES: Offer[Position, tuple[int, int], []] = Offer()  # (seat, area) of those with no piece
USURPS: Offer[Position, Unit, [int]] = Offer()  # own: the enemy Acolytes that obey it in this place
MAY_TRAVEL: Query[Position, bool, [Unit]] = Query()  # own


@lru_cache(maxsize=16)
def _by_window(sources: tuple[Source, ...]) -> dict[Window[Any], list[Ability]]:
    """Shared by a game's views and forks."""
    found: dict[Window[Any], list[Ability]] = {}
    for source in sources:
        for ability in source.abilities:
            for window in ability.hooks:
                found.setdefault(window, []).append(ability)
    return found


def _only(units: list[Unit], kind: Kind | None) -> list[Unit]:
    return units if kind is None else [unit for unit in units if unit.kind_id == kind.id]
