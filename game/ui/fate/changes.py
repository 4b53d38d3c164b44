"""What the events of Fate of the Elder Gods come to."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event, Rolled
from game.core.moves import Target
from game.fate import events
from game.fate.position import Position
from game.fate.state import ABYSS, INVESTIGATOR, LODGE, Rule
from game.fate.targets import FigureKind, Site
from game.ui.fate.spots import Spots
from game.ui.table.camera import Pose
from game.ui.table.changes import LOSS_ICON, Change, Chronicler, Deed, How, Look, summed
from game.ui.table.stretch import Stretch

_PIECE, _CULTIST, _INVESTIGATOR = "fate-piece", "cultist", "investigator"
_LOOKS: dict[str, Look] = {
    _PIECE: Look("Fate Piece", "map_marker", True),
    _CULTIST: Look("Cultist", "fate/cultist"),
    _INVESTIGATOR: Look("Investigator", "fate/investigator", True),
    FigureKind.MONSTER: Look("Monster", "paw", True),
    FigureKind.SQUALL: Look("Squall", "fate/squall", True),
    FigureKind.MI_GO: Look("Mi-Go", "bee", True),
}


class FateChronicler(Chronicler[Position]):
    shown = (events.Shifted, events.FigureMoved)

    def changes(self, stretch: Stretch) -> list[Change]:
        told = stretch.events
        path = [
            Change(How.MOVED, event.seat, NOBODY, _PIECE, Site(event.to), Site(event.source))
            for event in told
            if isinstance(event, events.FatePieceMoved) and event.source != event.to
        ]
        return path + summed(_of_figures(told))

    def is_notable(self, change: Change) -> bool:
        """Every arrival brings cultists and an Investigator."""
        if change.what == _INVESTIGATOR:
            return change.owner != NOBODY
        return change.how is How.LOST and change.owner != change.seat

    def is_tagged(self, change: Change) -> bool:
        """Only what one cult did to another: the Altar is crowded, and the list tells the rest."""
        return change.owner not in (change.seat, NOBODY)

    def deeds(self, view: Position, told: Sequence[Event]) -> list[Deed]:
        deeds = []
        for event in told:
            icon = self.icon(view, event)
            match event:
                case events.FatePieceMoved():
                    deeds.append(Deed(icon, view.location(event.to).name, (Site(event.to),)))
                case events.Advanced() | events.Regressed():
                    deeds.append(Deed(icon, f"Summon {event.to} of {view.goal}"))
                case events.SignGained():
                    deeds.append(Deed(icon, "Elder Sign"))
                case events.SpellCast() | events.MonsterSummoned():
                    deeds.append(Deed(icon, view.name_of(event.why)))
                case events.Gained() | events.ArtifactUsed():
                    deeds.append(Deed(icon, view.name_of(event.why), is_minor=True))
                case events.GiftPerformed():
                    deeds.append(Deed(icon, "Dark Gift", is_minor=True))
                case events.Cursed():
                    deeds.append(Deed(icon, f"{view.name(event.victim)} Cursed", is_minor=True))
                case events.Readied():
                    deeds.append(Deed(icon, "Spell Readied", is_minor=True))
        return deeds

    def icon(self, view: Position, event: Event) -> str:
        match event:
            case Rolled() | events.DieTurned():
                return "dice_multiple"
            case events.FatePieceMoved():
                return _LOOKS[_PIECE].icon
            case events.Shifted() if event.owner == INVESTIGATOR:
                return _LOOKS[_INVESTIGATOR].icon
            case events.Shifted():
                return LOSS_ICON if event.to == ABYSS else ""
            case events.Advanced() | events.Regressed():
                return "fate/tentacle"
            case events.SignGained() | events.SignsRemoved():
                return "fate/sign"
            case events.Cursed() | events.CurseStruck():
                return "fate/curse"
            case events.SpellCast() | events.Readied():
                return "fate/spell"
            case events.Drew() | events.Discarded():
                return "cards"
            case events.Gained(why=Rule.GATE):
                return "fate/gate"
            case events.Gained() | events.ArtifactUsed():
                return "fate/artifact"
            case events.GiftPerformed():
                return "creation"
            case events.MonsterSummoned() | events.MonsterActed() | events.MonsterTaken():
                return _LOOKS[FigureKind.MONSTER].icon
        return ""

    def look(self, view: Position, what: str) -> Look:
        return _LOOKS[what]

    def place_name(self, view: Position, place: Target) -> str:
        assert isinstance(place, Site)
        return view.where(place.place)

    def locate(self, view: Position, pose: Pose, place: Target) -> Point | None:
        assert isinstance(place, Site)
        return Spots.of(view, pose, FRect(pose.window)).centre(place.place)


def _steps(told: Sequence[Event]) -> Iterator[tuple[int, int, str, int, int]]:
    """For each figure: who moved it, its owner, its kind, from and to. The Abyss is any supply."""
    for event in told:
        if isinstance(event, events.Shifted):
            what = _INVESTIGATOR if event.owner == INVESTIGATOR else _CULTIST
            yield from [(event.seat, event.owner, what, event.source, event.to)] * event.n
        elif isinstance(event, events.FigureMoved):
            source, to = (ABYSS if end is None else end for end in (event.source, event.to))
            yield event.seat, event.seat, event.kind, source, to


def _of_figures(told: Sequence[Event]) -> Iterator[Change]:
    """Figures are alike, so the one that leaves a place is taken to be the last that came."""
    came: dict[tuple[int, str, int], list[tuple[int, int]]] = {}  # with each one's origin and mover
    for seat, owner, what, source, to in _steps(told):
        arrivals = came.get((owner, what, source))
        origin = arrivals.pop()[0] if arrivals else source
        if to == ABYSS and what != _INVESTIGATOR:
            yield Change(How.LOST, seat, owner, what, Site(source))
        elif to not in (ABYSS, origin):
            came.setdefault((owner, what, to), []).append((origin, seat))
    for (owner, what, to), arrivals in came.items():
        for origin, seat in arrivals:
            if what != _INVESTIGATOR and origin in (ABYSS, LODGE + owner):
                yield Change(How.NEW, owner, owner, what, Site(to))
            elif what != _INVESTIGATOR:
                yield Change(How.MOVED, seat, owner, what, Site(to), Site(origin))
            elif to >= LODGE:
                yield Change(How.NEW, seat, to - LODGE, what, Site(to))
            elif origin != ABYSS:  # every arrival brings one, which the Fate Piece's path tells
                yield Change(How.MOVED, seat, NOBODY, what, Site(to), Site(origin))


CHRONICLER = FateChronicler
