"""What the events of Cthulhu Cattan come to."""

from collections.abc import Sequence

from game.boards.data import Point
from game.cattan import events
from game.cattan.box import CITY, ROAD, VILLAGE
from game.cattan.events import Why
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, Tile
from game.cattan.wording import cards_text, name_of
from game.core.data import NOBODY
from game.core.events import Event, Rolled
from game.core.moves import Target
from game.ui.cattan.lens import Lens
from game.ui.table.camera import Pose
from game.ui.table.changes import LOSS_ICON, Change, Chronicler, Deed, How, Look
from game.ui.table.stretch import Stretch
from game.ui.toolkit.inputs import Fixed

_DICE, _CARDS, _CARD, _TRADE = "dice_multiple", "cards", "card_text", "swap_horizontal"
_TITLE, _THEFT = "trophy", "hand_back_left"
_ICONS: dict[str, str] = {
    ROAD: "road_variant",
    VILLAGE: "home",
    CITY: "home_city",
    Why.ROBBER: "cattan/robber",
    Why.CTHULHU: "sigils/great-cthulhu",
    Why.DELUGE: "waves",
}


class CattanChronicler(Chronicler[Table]):
    shown = (events.Struck, events.Removed)
    chatter = (events.Offered, events.Replied)

    def changes(self, stretch: Stretch) -> list[Change]:
        changes: list[Change] = []
        for event in stretch.events:
            if isinstance(event, events.Placed | events.Removed):
                changes = [c for c in changes if (c.how, c.place) != (How.NEW, event.site)]
            match event:
                case events.Placed(seat, piece, site, why) if why is not Why.CTHULHU:
                    changes.append(Change(How.NEW, seat, seat, piece, site))
                case events.Removed(seat, owner, piece, site):
                    changes.append(Change(How.LOST, seat, owner, piece, site))
                case events.RobberMoved(seat, origin, tile, why):
                    changes.append(Change(How.MOVED, seat, NOBODY, why, tile, origin))
                case events.TileSank(seat, tile):
                    changes.append(Change(How.NEW, seat, NOBODY, Why.DELUGE, tile))
        return changes

    def deeds(self, view: Table, told: Sequence[Event]) -> list[Deed]:
        deeds = []
        for event in told:
            match event:
                case Rolled() if event.why != Why.SLUMBER:
                    deeds.append(Deed(_DICE, str(sum(event.faces))))
                case events.TitlePassed():
                    deeds.append(Deed(_TITLE, name_of(view, event.title)))
                case events.Played():
                    deeds.append(Deed(_CARD, name_of(view, event.card)))
                case events.Bought():
                    deeds.append(Deed(_CARD, "Card bought", is_minor=True))
                case events.Taken(why=Why.ROBBER | Why.CTHULHU):
                    deeds.append(Deed(_THEFT, f"Robs {view.name(event.victim)}", is_minor=True))
                case events.Traded():
                    partner = "Bank" if event.rival == NOBODY else view.name(event.rival)
                    deeds.append(Deed(_TRADE, partner, is_minor=True))
        return deeds

    def felt(self, view: Table, seat: int, stretch: Stretch) -> list[Deed]:
        deeds = super().felt(view, seat, stretch)
        produced = [e for e in stretch.events if isinstance(e, events.Produced) and e.seat == seat]
        if produced:
            cards = [sum(each) for each in zip(*(event.cards for event in produced))]
            deeds.append(Deed(_CARDS, f"Collected {cards_text(cards)}"))
        return deeds

    def icon(self, view: Table, event: Event) -> str:
        match event:
            case Rolled():
                return _DICE
            case events.Produced() | events.Gained() | events.Discarded():
                return _CARDS
            case events.Traded():
                return _TRADE
            case events.Taken():
                return _THEFT
            case events.Bought() | events.Played():
                return _CARD
            case events.TitlePassed():
                return _TITLE
            case events.Placed():
                return _ICONS[event.piece]
            case events.Struck() | events.Removed():
                return LOSS_ICON
            case events.RobberMoved() | events.TileSank():
                return _ICONS[event.why]
        return ""

    def look(self, view: Table, what: str) -> Look:
        return Look(name_of(view, what), _ICONS[what], what not in (ROAD, VILLAGE, CITY))

    def is_point(self, place: Target) -> bool:
        return not isinstance(place, Tile)

    def locate(self, view: Table, pose: Pose, place: Target) -> Point:
        assert isinstance(place, Tile | Corner | Edge)
        return Lens(Fixed(view.board), pose).at(place)


CHRONICLER = CattanChronicler
