"""The changes that any rule can make to the position."""

from bisect import insort

from game.core.words import count, tallied
from game.wars.abilities import windows
from game.wars.model.position import Position, is_in_play
from game.wars.model.state import Loss
from game.wars.model.units import CULTIST, NOBODY, POOL, Gate, Kind, Unit

DOOM_TO_END = 30
BOOKS_TO_WIN = 6


def spot(place: int) -> str:
    """How options and events point at an area or a zone."""
    return f"area:{place}"


class Table(Position):
    def say(self, seat: int, about: str, text: str, *at: int, hits: tuple[int, ...] = ()) -> None:
        """Log an ability at work. `text` follows the faction's name."""
        if self.log is not None:
            line = f"{about}: {self.name(seat)} {text}" if seat != NOBODY else f"{about}: {text}"
            self.tell("ability", line, seat, about=about, at=tuple(map(spot, at)), hits=hits)

    def roll(self, seat: int, about: str) -> int:
        face = self.state.dice.die()
        self.tell("die", f"{about}: the die shows {face}.", seat, about=about, data=[face])
        return face

    # Power, Doom and Elder Signs

    def pay(self, seat: int, power: int) -> None:
        assert 0 <= power <= self[seat].power
        self[seat].power -= power

    def gain_power(self, seat: int, power: int, why: str) -> None:
        """A negative amount is a loss, which stops at 0."""
        power = max(power, -self[seat].power)
        self[seat].power += power
        self._tell_change(seat, power, "Power", why)

    def gain_doom(self, seat: int, doom: int, why: str) -> None:
        player = self[seat]
        before, doom = player.doom, max(doom, -player.doom)
        player.doom += doom
        self._tell_change(seat, doom, "Doom", why)
        source = why if why in ("Gates", "Rituals", "Elder Signs") else "Other"
        player.sources[source] = player.sources.get(source, 0) + doom
        if doom > 0:
            windows.DOOM_GAINED.all(self, seat, before)
        if player.doom >= DOOM_TO_END:
            self.trigger_end("doom", f"{self.name(seat)} has reached {DOOM_TO_END} Doom")

    def trigger_end(self, ending: str, why: str) -> None:
        if not self.state.ending and self.state.phase != "scoring":
            self.state.ending = ending
            self.tell("news", f"{why}: the end is near.")

    def draw_signs(self, seat: int, signs: int, why: str) -> None:
        """CW-59, CW-60."""
        bag = self.state.bag
        drawn = [self.state.dice.take(bag) for _ in range(min(signs, len(bag)))]
        self[seat].signs += drawn
        if drawn:
            text = f"{self.name(seat)} draws {count(len(drawn), 'Elder Sign')} ({why})."
            secret = f"{text} Worth {', '.join(map(str, drawn))}."
            self.tell("signs", text, seat, about=why, secret=secret, entitled=(seat,))
        if signs > len(drawn):
            self.tell("news", "The bag of Elder Signs is empty: each is 1 Doom instead.")
            self.gain_doom(seat, signs - len(drawn), "Elder Signs")
        if signs:
            windows.SIGNS_EARNED.all(self, seat)

    def _tell_change(self, seat: int, amount: int, what: str, why: str) -> None:
        if amount and self.log is not None:
            verb = "gains" if amount > 0 else "loses"
            text = f"{self.name(seat)} {verb} {abs(amount)} {what} ({why})."
            self.tell(what.lower(), text, seat, about=why, data=amount, hits=(seat,))

    # Units

    def add_figures(self, owner: int, kind: Kind, figures: int) -> None:
        for _ in range(figures):
            unit = Unit(len(self.state.units), kind.name, owner)
            self.state.units.append(unit)
            self._at[POOL].append(unit)

    def put(self, unit: Unit, place: int) -> None:
        """Move a figure from anywhere to anywhere. A Gate under it is abandoned (CW-36)."""
        if place == unit.place:
            return
        if gate := self.gate_under(unit):
            gate.keeper = None
        self._shift(unit, place)
        windows.CHANGED.all(self)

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
        for side in self.battle.sides if self.battle and not swapped else ():
            if unit in side.units:
                side.units.remove(unit)
                side.lost.append(loss)
                loss.in_battle = True
        if not swapped and to == POOL:
            verb = "Killed" if killed else "Eliminated"
            text = f"{self.describe([unit])} is {verb} in {self.where(unit.place)}."
            hits = () if unit.owner == NOBODY else (unit.owner,)
            self.tell("loss", text, by, at=(spot(unit.place),), hits=hits)
        self.put(unit, to)
        windows.LOST.all(self, loss)
        return loss

    def swap(self, unit: Unit, kind: Kind) -> Unit:
        """Replace a unit, in place, by another from its owner's pool."""
        loss = self.lose(unit, unit.owner, swapped=True)
        return self.enter(loss.owner, kind, loss.place)

    def describe(self, units: list[Unit]) -> str:
        names = tallied(unit.name for unit in units)
        return names if units[0].owner == NOBODY else f"{self.whose(units[0].owner)} {names}"

    def _shift(self, unit: Unit, place: int) -> None:
        self._at[unit.place].remove(unit)
        unit.place = place
        # Kept in id order, as after decoding a snapshot.
        insort(self._at[place], unit, key=lambda other: other.id)
        if not is_in_play(place):
            unit.dormant = False

    # Gates and tokens

    def keeps_gates(self, unit: Unit) -> bool:
        return windows.KEEPS_GATES.of(self, unit.owner, unit.kind.type == CULTIST, unit)

    def may_control(self, unit: Unit, gate: Gate) -> bool:
        return windows.MAY_CONTROL.all(self, self.keeps_gates(unit), unit, gate)

    def add_gate(self, area: int, name: str = "Gate") -> Gate:
        self.state.gates.append(Gate(area, name=name))
        windows.CHANGED.all(self)
        return self.state.gates[-1]

    def remove_gate(self, gate: Gate) -> None:
        self.state.gates.remove(gate)
        windows.CHANGED.all(self)

    def set_keeper(self, gate: Gate, unit: Unit | None) -> None:
        gate.keeper = None if unit is None else unit.id
        gate.left_by = NOBODY
        windows.CHANGED.all(self)

    def move_gate(self, gate: Gate, place: int) -> None:
        """The unit on it travels too, and stays in control."""
        gate.place = place
        if gate.keeper is not None:
            self._shift(self.state.units[gate.keeper], place)
        windows.CHANGED.all(self)

    def add_token(self, name: str, area: int) -> None:
        self.state.tokens.setdefault(name, []).append(area)
