"""What the window may know and change about the seats: players, names, orders and time."""

from collections.abc import Sequence

from game.core.seating import Mute, Order
from game.hosting.host import Host


class SeatControls:
    def __init__(self, host: Host) -> None:
        self._host, self._match = host, host.match

    def reseat(self, players: Sequence[str], names: Sequence[str] = ()) -> None:
        self._host.reseat(players, names)

    def lay_face_down(self, face_down: bool) -> None:
        self._host.lay_face_down(face_down)

    def order_of(self, seat: int) -> Order:
        return self._match.seating.orders[seat]

    def give_order(self, seat: int, order: Order) -> None:
        self._host.give_order(seat, order)

    def mute_of(self, seat: int) -> Mute:
        return self._match.seating.mute_of(seat)

    def mute(self, seat: int, mute: Mute) -> None:
        self._host.mute(seat, mute)

    def interrupt(self, *seats: int) -> None:
        """Ask these people at their next chance to react, whatever the standing orders."""
        self._host.interrupting.update(seats)

    @property
    def times(self) -> tuple[float, ...]:
        """The seconds that people have taken, by seat."""
        return tuple(self._match.seconds)

    def spend(self, seat: int, seconds: float) -> None:
        self._match.seconds[seat] += seconds
