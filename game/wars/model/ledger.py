"""The changes that set off no ability. Each tells of itself as an event."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Concatenate, ParamSpec

from game.core.data import NOBODY
from game.core.events import Announced, Noted, Rolled
from game.wars.model import events, totals
from game.wars.model.battles import KILL, PAIN, Result, Side, scored
from game.wars.model.moves import Spot
from game.wars.model.pieces import Mark, Piece
from game.wars.model.position import Position
from game.wars.model.state import POWER, UNKNOWN
from game.wars.model.terms import Term
from game.wars.model.units import Unit

P = ParamSpec("P")


class Ledger(Position):
    @contextmanager
    def at_work(self, term: Term) -> Iterator[None]:
        """Put what happens down to this rule. Actions and hooks have that done for them."""
        outer, self.why = self.why, term
        yield
        self.why = outer

    def tell(
        self,
        change: Callable[Concatenate[int, str, P], events.Change],
        seat: int,
        /,
        *details: P.args,
        **named: P.kwargs,
    ) -> None:
        """Emit a change of this kind. It is not even built if nobody is listening."""
        if self.record:
            self.emit(change(seat, self.why.id, *details, **named))

    def say(self, seat: int, text: str, *at: int, hits: tuple[int, ...] = ()) -> None:
        """A remark of the ability at work. `text` follows the faction's name."""
        if self.record:
            who = "" if seat == NOBODY else f"{self.name(seat)} "
            remark = Noted(seat, self.why.id, tuple(map(Spot, at)), hits)
            self.emit(remark, f"{self.why.name}: {who}{text}")

    def announce(self, text: str, seat: int = NOBODY, *at: int) -> None:
        if self.record:
            self.emit(Announced(seat, self.why.id, tuple(map(Spot, at))), text)

    def roll(self, seat: int) -> int:
        face = self.state.dice.die()
        self.emit(Rolled(seat, (face,), self.why.id))
        return face

    def roll_battle_dice(self, seat: int, dice: int) -> list[int]:
        """The caller tells of them."""
        faces = self.state.dice.roll(dice)
        self.count(totals.KILL_LUCK, seat, 6 * scored(faces, KILL) - dice)
        self.count(totals.PAIN_LUCK, seat, 6 * scored(faces, PAIN) - 2 * dice)
        return faces

    # Power and Elder Signs

    def pay(self, seat: int, power: int) -> None:
        assert 0 <= power <= self[seat].power
        if power:
            self[seat].power -= power
            self.tell(events.Paid, seat, power)

    def gain_power(self, seat: int, power: int) -> None:
        """A negative amount is a loss, which stops at 0."""
        power = max(power, -self[seat].power)
        if power:
            self[seat].power += power
            self.tell(events.Gained, seat, POWER, power)

    def gather(self, seat: int, incomes: Sequence[events.Income]) -> None:
        self[seat].power = sum(income.power for income in incomes)
        self.tell(events.Gathered, seat, tuple(incomes))

    def discard_sign(self, seat: int, value: int = 0) -> None:
        """Unseen. With no value, one at random."""
        if value:
            self[seat].signs.remove(value)
        else:
            value = self.state.dice.take(self[seat].signs)
        self.state.discarded.append(value)
        why = self.why.id
        public, whole = events.SignDiscarded(seat, why, 0), events.SignDiscarded(seat, why, value)
        self.emit_secret(public, whole, seat)

    # The faction's sheet

    def set_start(self, seat: int, area: int, text: str = "") -> None:
        self[seat].start = area
        self.emit(events.Started(seat, self.why.id, area), text)

    def set_resting(self, seat: int, resting: bool) -> None:
        if resting != self[seat].resting:
            self[seat].resting = resting
            self.tell(events.RestSet, seat, resting)

    def note_awakening(self, unit: Unit, text: str = "") -> None:
        if unit.owner != NOBODY and unit.kind_id not in self[unit.owner].awakened:
            self[unit.owner].awakened.append(unit.kind_id)
        if unit.kind.independent:
            self.count(totals.INDEPENDENTS, unit.owner)
        self.emit(events.Awakened(unit.owner, unit.kind_id, unit.place, unit.kind_id), text)

    def choose_secret(self, seat: int, secret: Term) -> None:
        self[seat].secret = secret.id
        public = events.SecretChosen(seat, self.why.id, UNKNOWN)
        self.emit_secret(public, events.SecretChosen(seat, self.why.id, secret.id), seat)

    def show_secret(self, seat: int) -> None:
        self.tell(events.SecretShown, seat, self[seat].secret)
        self[seat].secret, self.revealed = "", True

    # Who holds which ability

    def note_requirement(self, seat: int, requirement: Term) -> None:
        self[seat].met.append(requirement.id)
        self.rewire()
        self.tell(events.RequirementMet, seat, requirement.id)

    def grant_book(self, seat: int, book: Term) -> None:
        self[seat].books.append(book.id)
        self.rewire()
        self.emit(events.BookTaken(seat, book.id, book.id))

    def swap_book(self, seat: int, former: Term, book: Term) -> None:
        books = self[seat].books
        books[books.index(former.id)] = book.id
        self[seat].given_up.append(former.id)
        self.rewire()
        self.tell(events.BookSwapped, seat, former.id, book.id)

    def set_blocks(self, seat: int, blocker: Term, abilities: list[str]) -> None:
        """These are now all of the seat's that it may not use on that account."""
        blocked = self[seat].blocked
        if abilities != blocked.get(blocker.id, []):
            blocked[blocker.id] = abilities
            if not abilities:
                del blocked[blocker.id]
            self.rewire()
            self.tell(events.BlocksSet, seat, blocker.id, tuple(abilities))

    def spend(self, seat: int, book: Term) -> None:
        """Turn a spellbook face down."""
        self[seat].spent.append(book.id)
        self.rewire()
        self.tell(events.BookTurned, seat, book.id, False)

    def renew(self, seat: int, book: Term) -> None:
        if book.id in self[seat].spent:
            self[seat].spent.remove(book.id)
            self.rewire()
            self.tell(events.BookTurned, seat, book.id, True)

    def grant(self, seat: int, card: Term) -> None:
        """A Loyalty Card, which goes by its figure, or the spellbook that comes with one."""
        self[seat].cards.append(card.id)
        self.rewire()
        self.tell(events.CardGained, seat, card.id)

    def revoke(self, card: Term, only: int | None = None) -> None:
        """From whoever has it, or from one seat only."""
        for seat, player in enumerate(self.state.players):
            if card.id in player.cards and only in (None, seat):
                player.cards[:] = [other for other in player.cards if other != card.id]
                self.rewire()
                self.tell(events.CardLost, seat, card.id)

    def set_loans(self, seat: int, factions: list[str]) -> None:
        if factions != self[seat].borrowed:
            self[seat].borrowed = factions
            self.rewire()
            self.tell(events.LoansSet, seat, tuple(factions))

    # Marks, tokens and figures that stay where they are

    def set_mark(self, mark: Mark, value: int, seat: int = NOBODY) -> None:
        self._marks(seat)[mark.id] = value
        if mark.shown:
            self.tell(events.Marked, seat, mark.id, value)

    def clear_mark(self, mark: Mark, seat: int = NOBODY) -> int:
        """What it stood at."""
        value = self._marks(seat).pop(mark.id, 0)
        if value and mark.shown:
            self.tell(events.Marked, seat, mark.id, 0)
        return value

    def add_token(self, seat: int, piece: Piece, area: int) -> None:
        self.state.tokens.setdefault(piece.id, []).append(area)
        self.tell(events.PiecePlaced, seat, area, piece.id)

    def remove_token(self, seat: int, piece: Piece, area: int) -> None:
        self.state.tokens[piece.id].remove(area)
        self.tell(events.PieceRemoved, seat, area, piece.id)

    def set_owner(self, unit: Unit, seat: int) -> None:
        if seat != unit.owner:
            former, unit.owner = unit.owner, seat
            self.tell(events.ChangedHands, seat, unit.id, unit.kind_id, former, unit.place)

    def set_dormant(self, unit: Unit, dormant: bool) -> None:
        unit.dormant = dormant
        self.tell(events.DormancySet, unit.owner, unit.place, unit.id, dormant)

    # Battles

    def join_battle(self, side: Side, unit: Unit) -> None:
        side.units.append(unit)
        self.tell(events.JoinedBattle, side.seat, unit.id)

    def leave_battle(self, side: Side, unit: Unit) -> None:
        side.units.remove(unit)
        self.tell(events.LeftBattle, side.seat, unit.id)

    def idle(self, side: Side, unit: Unit) -> None:
        side.idle.append(unit.id)
        self.tell(events.Idled, side.seat, unit.id)

    def show_dice(self, side: Side, faces: list[int]) -> None:
        side.faces = faces
        self.tell(events.DiceThrown, side.seat, tuple(faces))

    def assign(self, side: Side, unit: Unit, result: Result) -> None:
        side.hits.setdefault(unit.id, []).append(result)
        self.tell(events.ResultAssigned, side.seat, unit.id, result)

    def set_fate(self, side: Side, unit: Unit, fate: Result) -> None:
        side.fate[unit.id] = fate
        self.tell(events.FateSet, side.seat, unit.id, fate)
