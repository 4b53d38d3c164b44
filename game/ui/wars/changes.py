"""What the events of Cthulhu Wars come to."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event, Noted, Rolled
from game.core.moves import Target
from game.core.words import count
from game.ui.table.camera import Pose
from game.ui.table.changes import LOSS_ICON, Change, Chronicler, Deed, How, Look, summed
from game.ui.table.stretch import Stretch
from game.ui.wars.armies.routes import may_go_round
from game.ui.wars.armies.standing import is_on_the_table
from game.ui.wars.bar import is_on_a_book
from game.wars.model import events
from game.wars.model.moves import Spot
from game.wars.model.pieces import ORDINARY_GATE, PIECES
from game.wars.model.state import DOOM, POWER, DoomSource
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import ASIDE, KINDS, POOL, PRISON
from game.wars.phases.actions import AWAKEN, CAPTURE, RECRUIT, SUMMON
from game.wars.phases.battle import BATTLE
from game.wars.phases.gates import ABANDON, BUILD, CONTROL
from game.wars.phases.movement import MOVE
from game.wars.phases.turns import PASS

_GATE, _FIGHT, _ARROW, _ABILITY = "circle_double", "sword_cross", "arrow_right_bold", "creation"
# The common Actions, which the changes on the board tell well enough.
_COMMON = {
    term.id: icon
    for icon, terms in {
        _ARROW: [MOVE],
        _GATE: [BUILD, CONTROL, ABANDON],
        _FIGHT: [BATTLE],
        "handcuffs": [CAPTURE],
        "account_plus": [RECRUIT, SUMMON, AWAKEN],
    }.items()
    for term in terms
}
_STOCKS = {POWER: "tokens/power", DOOM: "tokens/doom"}


class WarsChronicler(Chronicler[Table]):
    shown = (events.Removed, events.Retreated, events.SideRolled)
    largest_piece = 1 / 5.5

    def changes(self, stretch: Stretch) -> list[Change]:
        return summed(
            [*_of_units(stretch.events), *_of_owners(stretch.events), *_of_pieces(stretch)]
        )

    def deeds(self, view: Table, told: Sequence[Event]) -> list[Deed]:
        deeds: list[Deed] = []
        doom = signs = 0
        for event in told:
            match event:
                case events.BattleDeclared():
                    deeds.insert(0, Deed(_FIGHT, f"Battle in {view.where(event.place)}", event.at))
                case events.BookTaken():
                    deeds.append(Deed("tokens/spellbook", TERMS[event.book].name))
                case events.BookSwapped():
                    words = f"{TERMS[event.book].name} for {TERMS[event.former].name}"
                    deeds.append(Deed("tokens/spellbook", words))
                case events.Acted(move=move) if is_on_a_book(move) and move.rival != NOBODY:
                    book = view.owned(move.rival, TERMS[move.kind].name)
                    deeds.append(Deed("cancel", f"Blocks {book}"))
                case events.Acted() if event.move.verb.id not in _COMMON:
                    deeds.append(Deed(self.icon(view, event), view.caption(event.move.verb)))
                case events.Gained() if event.what is DOOM and event.source is not DoomSource.GATES:
                    doom += event.amount
                case events.SignsDrawn():
                    signs += len(event.values)
        if doom:
            deeds.append(Deed(_STOCKS[DOOM], f"{doom:+} Doom"))
        if signs:
            deeds.append(Deed("tokens/elder-sign", f"+{count(signs, 'Elder Sign')}"))
        return deeds

    def icon(self, view: Table, event: Event) -> str:
        match event:
            case events.Acted() if event.move.verb.id == PASS.id:
                return "sleep"
            case events.Acted():
                return _COMMON.get(event.move.verb.id, _ABILITY)
            case events.Marched():
                return _ARROW
            case events.Retreated():
                return "tokens/pain"
            case events.Removed():
                return _COMMON[CAPTURE.id] if event.to == PRISON else LOSS_ICON
            case events.Awakened():
                return f"figures/{event.kind}"
            case events.GateTaken():
                return _GATE
            case events.Gained():
                return _STOCKS[event.what]
            case events.Gathered():
                return _STOCKS[POWER]
            case events.SignsDrawn():
                return "tokens/elder-sign"
            case events.BookTaken() | events.BookSwapped() | events.RequirementMet():
                return "tokens/spellbook"
            case events.BecameFirst():
                return "tokens/first-player"
            case Rolled():
                return "dice_multiple"
        return ""

    def is_tagged(self, change: Change) -> bool:
        """Summons and Recruits are so many that they would bury the moves and the losses."""
        return not (change.how is How.NEW and change.what in KINDS and not KINDS[change.what].great)

    def look(self, view: Table, what: str) -> Look:
        if what not in PIECES:
            return Look(KINDS[what].name, f"figures/{what}")
        if PIECES[what].is_gate:
            return Look(PIECES[what].name, _GATE, is_marked=True)
        return Look(PIECES[what].name, f"tokens/{what}", is_marked=True, is_painted=True)

    def place_name(self, view: Table, place: Target) -> str:
        assert isinstance(place, Spot)
        return view.where(place.place)

    def locate(self, view: Table, pose: Pose, place: Target) -> Point | None:
        assert isinstance(place, Spot)
        if place.place not in view.on_board:
            return None
        return pose.to_screen(view.areas[place.place].gate)

    def wraps(self, view: Table, origin: Target, place: Target) -> bool:
        assert isinstance(origin, Spot) and isinstance(place, Spot)
        return may_go_round(view.board, origin.place, place.place)

    def was_played(self, turn: Stretch) -> bool:
        """A Doom turn may pass with no question. An older save has only remarks to go by."""
        heading, *told = turn.events
        own = [event for event in told if event.seat == heading.seat]
        if any(isinstance(event, events.Acted) for event in own):
            return True
        return (
            bool(own)
            and all(isinstance(event, Noted) for event in own)
            and not (isinstance(heading, events.DoomTurnBegan))
        )


def _of_units(told: Sequence[Event]) -> Iterator[Change]:
    """A unit that is lost shows as nothing else, and one that is back where it stood not at all."""
    ways: dict[
        int, tuple[int, events.Moved | events.Placed]
    ] = {}  # the first origin, the last step
    for event in told:
        if isinstance(event, events.Moved | events.Placed):
            origin = event.origin if isinstance(event, events.Moved) else POOL
            ways[event.unit] = ways.get(event.unit, (origin, event))[0], event
        elif isinstance(event, events.Removed) and event.origin not in ASIDE:
            ways.pop(event.unit, None)
            is_replaced = (
                event.to == POOL and not event.fate and event.seat == event.owner != NOBODY
            )
            if not is_replaced and is_on_the_table(event.origin):
                yield Change(How.LOST, event.seat, event.owner, event.kind, Spot(event.origin))
    for origin, last in ways.values():
        if not is_on_the_table(last.place):
            continue
        if not is_on_the_table(origin):
            yield Change(How.NEW, last.seat, last.seat, last.kind, Spot(last.place))
        elif origin != last.place:
            yield Change(How.MOVED, last.seat, last.seat, last.kind, Spot(last.place), Spot(origin))


def _of_owners(told: Sequence[Event]) -> list[Change]:
    """Units that have changed sides on the table, and still stand there."""
    taken: dict[int, Change] = {}
    for event in told:
        if isinstance(event, events.ChangedHands) and event.place not in ASIDE:
            first = taken[event.unit].owner if event.unit in taken else event.former
            taken[event.unit] = Change(How.TAKEN, event.seat, first, event.kind, Spot(event.place))
        elif isinstance(event, events.Moved) and event.unit in taken:
            taken[event.unit] = structs.replace(taken[event.unit], place=Spot(event.place))
        elif isinstance(event, events.Removed):
            taken.pop(event.unit, None)
    return [change for change in taken.values() if change.seat != change.owner]


def _of_pieces(stretch: Stretch) -> list[Change]:
    """Gates and tokens."""
    changes: list[Change] = []
    holders: dict[int, tuple[int, int]] = {}  # of the Gate in a place: the first, and the last
    for event in stretch.events:
        match event:
            case events.KeeperSet(seat, _, place, unit):
                if place in holders:
                    first = holders[place][0]
                else:
                    first = seat if unit is None else _holder(stretch, place)
                holders[place] = first, NOBODY if unit is None else seat
            case events.GateMoved(seat, _, place, origin):
                holders[place] = holders.pop(origin, (_holder(stretch, origin),) * 2)
                gate, owner = ORDINARY_GATE.id, holders[place][0]
                changes.append(Change(How.MOVED, seat, owner, gate, Spot(place), Spot(origin)))
            case events.PiecePlaced(seat, _, place, piece):
                if PIECES[piece].is_gate:
                    holders[place] = seat, seat  # that its builder takes it is no more news
                changes.append(_placed(changes, seat, piece, Spot(place)))
            case events.PieceRemoved(seat, _, place, piece):
                owner = NOBODY
                if PIECES[piece].is_gate:
                    owner = holders.pop(place)[0] if place in holders else _holder(stretch, place)
                new = [
                    c for c in changes if (c.how, c.what, c.place) == (How.NEW, piece, Spot(place))
                ]
                if new:
                    changes.remove(new[0])
                else:
                    changes.append(Change(How.LOST, seat, owner, piece, Spot(place)))
    built = {c.place for c in changes if c.how is How.NEW and PIECES[c.what].is_gate}
    for place, (first, last) in holders.items():
        if first != last and not (Spot(place) in built and last == NOBODY):
            changes.append(Change(How.TAKEN, last, first, ORDINARY_GATE.id, Spot(place)))
    return changes


def _placed(changes: list[Change], seat: int, piece: str, place: Spot) -> Change:
    """A token of which there is only one has moved, if it was just taken up elsewhere."""
    if PIECES[piece].most == 1:
        for lost in (c for c in changes if (c.how, c.what) == (How.LOST, piece)):
            changes.remove(lost)
            return Change(How.MOVED, seat, seat, piece, place, lost.place)
    return Change(How.NEW, seat, seat, piece, place)


def _holder(stretch: Stretch, place: int) -> int:
    """Of the Gate there, when the stretch began."""
    for event in stretch.earlier():
        if isinstance(event, events.KeeperSet) and event.place == place:
            return NOBODY if event.unit is None else event.seat
        if isinstance(event, events.GateMoved) and event.place == place:
            place = event.origin
        is_placed = isinstance(event, events.PiecePlaced) and PIECES[event.piece].is_gate
        if is_placed and event.at == (Spot(place),):
            break
    return NOBODY


CHRONICLER = WarsChronicler
