"""The changes that abilities react to, and the windows in which they do."""

from bisect import insort
from operator import attrgetter

from game.core.data import NOBODY
from game.core.events import Ending
from game.wars.model import events, totals
from game.wars.model.battles import ELIMINATED, KILL, Loss, Result
from game.wars.model.hooks import Query, Signal
from game.wars.model.ledger import Ledger
from game.wars.model.pieces import ORDINARY_GATE, Piece
from game.wars.model.state import DOOM, DOOM_TO_END, POWER, DoomSource, Phase, Stock
from game.wars.model.units import ASIDE, CULTIST, POOL, PRISON, Gate, Kind, Unit, is_in_play

_ID = attrgetter("id")


class Table(Ledger):
    # Doom and Elder Signs

    def gain(self, seat: int, what: Stock, amount: int) -> None:
        if what is POWER:
            self.gain_power(seat, amount)
        else:
            self.gain_doom(seat, amount)

    def gain_doom(
        self, seat: int, doom: int, source: DoomSource = DoomSource.OTHER, giver: int = NOBODY
    ) -> None:
        player = self[seat]
        before, doom = player.doom, max(doom, -player.doom)
        player.doom += doom
        player.sources[source] = player.sources.get(source, 0) + doom
        if doom:
            self.tell(events.Gained, seat, DOOM, doom, source, giver)
        if doom > 0:
            DOOM_GAINED.all(self, seat, before)
        if player.doom >= DOOM_TO_END:
            self.trigger_end(seat, Ending.DOOM)

    def trigger_end(self, seat: int, ending: Ending) -> None:
        if not self.state.ending and self.state.phase is not Phase.SCORING:
            self.state.ending = ending
            self.emit(events.EndTriggered(seat, ending=ending))

    def draw_signs(self, seat: int, signs: int) -> None:
        """CW-59, CW-60."""
        signs, bag = SIGNS_DUE.all(self, signs, seat), self.state.bag
        drawn = tuple(self.state.dice.take(bag) for _ in range(min(signs, len(bag))))
        self._receive(seat, drawn, signs)

    def hand_sign(self, seat: int, value: int) -> None:
        """One that was picked from the bag."""
        self.state.bag.remove(value)
        self._receive(seat, (value,), 1)

    def _receive(self, seat: int, drawn: tuple[int, ...], signs: int) -> None:
        self[seat].signs += drawn
        if drawn:
            public = events.SignsDrawn(seat, self.why.id, (0,) * len(drawn))
            self.emit_secret(public, events.SignsDrawn(seat, self.why.id, drawn), seat)
        if signs > len(drawn):
            self.announce("The bag of Elder Signs is empty: each is 1 Doom instead.")
            self.gain_doom(seat, signs - len(drawn), DoomSource.SIGNS)
        if signs:
            SIGNS_EARNED.all(self, seat)

    def reveal_signs(self, seat: int, values: list[int]) -> None:
        for value in values:
            self[seat].signs.remove(value)
        if values:
            self.revealed = True
            self.tell(events.Revealed, seat, tuple(values))
        self.gain_doom(seat, sum(values), DoomSource.SIGNS)
        SIGNS_REVEALED.all(self, seat, sum(values))

    # Units

    def add_figures(self, owner: int, kind: Kind, figures: int) -> None:
        for _ in range(figures):
            unit = Unit(len(self.state.units), kind.id, owner)
            self.state.units.append(unit)
            self._at[POOL].append(unit)

    def put(self, unit: Unit, place: int, by: int = NOBODY, fate: Result | None = None) -> None:
        """Move a figure from anywhere to anywhere. A Gate under it is abandoned (CW-36)."""
        if place == unit.place:
            return
        if gate := self.gate_under(unit):
            gate.keeper = None
            self.tell(events.KeeperSet, unit.owner, gate.place, None)
        self._shift(unit, place, by, fate)
        ENTERED.all(self, unit)
        CHANGED.all(self)

    def enter(self, seat: int, kind: Kind, place: int) -> Unit:
        """Place a figure from this seat's pool."""
        unit = self.pool(seat, kind)[0]
        self.put(unit, place)
        return unit

    def lose(
        self, unit: Unit, by: int, *, killed: bool = False, swapped: bool = False, to: int = POOL
    ) -> Loss:
        """Kill or eliminate a unit (CW-11). In a Battle it also leaves its side."""
        loss = Loss(unit, unit.owner, unit.place, by, killed, swapped)
        if self.battle and not swapped:
            for side in self.battle.sides:
                if unit in side.units:
                    self.leave_battle(side, unit)
                    side.lost.append(loss)
                    loss.in_battle = True
                    if by == unit.owner:  # it was made to fight against its owner (NM-22)
                        by = loss.by = side.seat
        fate = None
        if to == PRISON:
            unit.captor = by
            self.count(totals.CAPTURES, by)
        elif to == POOL and not swapped:
            fate = KILL if killed else ELIMINATED
        if by != unit.owner and (fate or to == PRISON):
            self.count(totals.LOSSES, unit.owner)
            self.count(totals.KILLS, by, fate is KILL)
        self.put(unit, to, by, fate)
        LOST.all(self, loss)
        return loss

    def release(self, captive: Unit) -> None:
        captive.captor = NOBODY
        self.put(captive, POOL)

    def swap(self, unit: Unit, kind: Kind) -> Unit:
        """Replace a unit, in place, by another from its owner's pool."""
        loss = self.lose(unit, unit.owner, swapped=True)
        return self.enter(loss.owner, kind, loss.place)

    def succeed(self, unit: Unit, kind: Kind) -> None:
        """A swap in which the new unit keeps the Gate, which is never abandoned (YUG-17)."""
        heir = self.enter(unit.owner, kind, unit.place)
        if gate := self.gate_under(unit):
            self.set_keeper(gate, heir)
        self.lose(unit, unit.owner, swapped=True)

    def stand(self, unit: Unit, place: int) -> None:
        """The bare change of place. Rules use `put`, which tells of it."""
        self._at[unit.place].remove(unit)
        was_in_play, unit.place = is_in_play(unit.place), place
        # Kept in id order, as after decoding a snapshot.
        insort(self._at[place], unit, key=_ID)
        if was_in_play and not is_in_play(place):
            self._in_play.remove(unit)
        elif is_in_play(place) and not was_in_play:
            insort(self._in_play, unit, key=_ID)

    def _shift(self, unit: Unit, place: int, by: int = NOBODY, fate: Result | None = None) -> None:
        origin = unit.place
        self.stand(unit, place)
        if place in ASIDE:
            self.tell(events.Removed, by, unit.id, unit.kind_id, unit.owner, origin, place, fate)
        elif origin == POOL:
            self.tell(events.Placed, unit.owner, place, unit.id, unit.kind_id)
        else:
            self.tell(events.Moved, unit.owner, place, unit.id, unit.kind_id, origin)
        if unit.dormant and not is_in_play(place):
            self.set_dormant(unit, False)

    # Gates

    def keeps_gates(self, unit: Unit) -> bool:
        keeps = KEEPS_GATES.of(self, unit.owner, unit.kind.type is CULTIST, unit)
        return keeps and self.commander(unit) == unit.owner

    def may_control(self, unit: Unit, gate: Gate) -> bool:
        return MAY_CONTROL.all(self, self.keeps_gates(unit), unit, gate)

    def add_gate(self, seat: int, area: int, piece: Piece = ORDINARY_GATE) -> Gate:
        gate = Gate(area, piece=piece.id)
        self.state.gates.append(gate)
        self.tell(events.PiecePlaced, seat, area, piece.id)
        CHANGED.all(self)
        return gate

    def remove_gate(self, seat: int, gate: Gate) -> None:
        self.state.gates.remove(gate)
        self.tell(events.PieceRemoved, seat, gate.place, gate.piece)
        CHANGED.all(self)

    def set_keeper(self, gate: Gate, unit: Unit | None) -> None:
        seat = unit.owner if unit else self.controller(gate)
        gate.keeper = unit.id if unit else None
        gate.left_by = NOBODY
        self.tell(events.KeeperSet, seat, gate.place, gate.keeper)
        CHANGED.all(self)

    def move_gate(self, seat: int, gate: Gate, place: int) -> None:
        """The unit on it travels too, and stays in control."""
        origin, gate.place = gate.place, place
        self.tell(events.GateMoved, seat, place, origin)
        if gate.keeper is not None:
            self._shift(self.state.units[gate.keeper], place)
        CHANGED.all(self)


CHANGED: Signal[Table, []] = Signal()  # a unit or a Gate changed place or hands
ENTERED: Signal[Table, [Unit]] = Signal()  # it has just come to its place
LOST: Signal[Table, [Loss]] = Signal()
DOOM_GAINED: Signal[Table, [int, int]] = Signal()  # seat, its Doom before
SIGNS_DUE: Query[Table, int, [int]] = Query()  # to this seat; a hook may deal some itself, later
SIGNS_EARNED: Signal[Table, [int]] = Signal()  # seat
SIGNS_REVEALED: Signal[Table, [int, int]] = Signal()  # seat, their worth
KEEPS_GATES: Query[Table, bool, [Unit]] = Query()  # own: may build and control Gates
MAY_CONTROL: Query[Table, bool, [Unit, Gate]] = Query()
