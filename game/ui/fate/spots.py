"""Where on the screen each thing is, or would be. The table and its playback both ask here."""

from msgspec import Struct
from pygame import FRect

from game.boards.data import FateBoard, Point
from game.fate.position import Position
from game.fate.state import ABYSS, INVESTIGATOR, LODGE
from game.fate.targets import FigureKind, Pile, Zone
from game.ui.fate.floors import Floor, floors
from game.ui.fate.mat import Mat, mats
from game.ui.fate.shelf import Shelf
from game.ui.table.camera import Pose
from game.ui.table.seat_tiles import tile_places
from game.ui.table.zones import Zones
from game.ui.toolkit.inputs import Fixed

DECKS = (Zone.DECK, Zone.DISCARDS, Zone.GATES, Zone.ARTIFACT_DECK, Zone.CURSE_DECK)
DECK_CARD = (40, 54)
_COLUMN, _FATE_PIECE, _INVESTIGATORS, _CULTS = range(4)  # the stands of a Location
# In shares of a cultist's height, from the foot of a stand:
_FILE = ((0.3, 0), (-0.3, -0.04), (0, -0.28))
_BEHIND = {
    FigureKind.MONSTER: (-0.06, -0.26),
    FigureKind.SQUALL: (-0.26, -0.2),
    FigureKind.MI_GO: (-0.26, -0.2),
}
_BEFORE_A_MONSTER = (-0.36, 0.02)
_RANKS = {FigureKind.MONSTER: 1.4, FigureKind.SQUALL: 1.1, FigureKind.MI_GO: 1.1}
_FATE_RANK = 1.4
CROWDED = 0.8  # the rank of a captive, or of a figure that would hide another


class Stand(Struct, frozen=True):
    """Of one figure, as `draw_miniature` takes it."""

    foot: Point
    height: float

    def beside(self, offset: Point, rank: float = 1) -> "Stand":
        (x, y), height = self.foot, self.height
        return Stand((x + offset[0] * height, y + offset[1] * height), round(rank * height))


class Spots(Struct, frozen=True, cache_hash=True):
    """It can be an input of `Canvas.cached`."""

    board: Fixed[FateBoard]
    pose: Pose
    window: Point  # its size
    cults: int

    @classmethod
    def of(cls, view: Position, pose: Pose, window: FRect) -> "Spots":
        return cls(Fixed(view.board), pose, window.size, len(view.cults))

    # Places

    def centre(self, place: int) -> Point:
        if place >= LODGE:
            return self.mat(place - LODGE).hall.center
        board = self.board.value
        return self.pose.to_screen((*board.locations, board.abyss)[place].centre)

    def mat(self, cult: int) -> Mat:
        return mats(self.pose.window, self.board.value.size[0] * self._fitted, self.cults)[cult]

    @property
    def altar(self) -> FRect:
        """The part of the window that lies between the Lodges."""
        window, left, right = FRect(self.pose.window), self.mat(0).rect, self.mat(1).rect
        return FRect(left.right + 2, window.y, right.x - left.right - 4, window.h)

    def floor(self, place: int) -> Floor:
        return floors(self.board, self._fitted, self.cults)[place]

    def plaque(self, place: int) -> FRect:
        """Its words do not grow with the zoom."""
        box = FRect(self.floor(place).plaque)
        return box.move_to(center=self._zoomed(box.center))

    @property
    def _fitted(self) -> float:
        return round(self.pose.factor / self.pose.zoom, 6)

    def _zoomed(self, point: Point) -> Point:
        (x, y), zoom = self.pose.origin, self.pose.zoom
        return x + point[0] * zoom, y + point[1] * zoom

    # Figures

    def _stand(self, place: int, index: int) -> Stand:
        floor = self.floor(place)
        return Stand(self._zoomed(floor.feet[index]), round(floor.height * self.pose.zoom))

    def _ground(self, place: int, owner: int) -> Stand:
        """The middle of all that this owner has there."""
        if place >= LODGE:
            mat = self.mat(place - LODGE)
            return Stand(mat.foot(owner), mat.figure_height)
        if place != ABYSS:
            return self._stand(place, _INVESTIGATORS if owner == INVESTIGATOR else _CULTS + owner)
        if owner == INVESTIGATOR:  # their supply
            return Stand(self.centre(ABYSS), self._stand(ABYSS, 0).height)
        return self._stand(ABYSS, owner)

    def file(self, place: int, owner: int) -> list[Stand]:
        """Of as many cultists or Investigators as are ever shown there, in the order they come."""
        ground = self._ground(place, owner)
        if place >= LODGE and owner not in (INVESTIGATOR, place - LODGE):
            return [ground.beside((0, 0), CROWDED)]
        return [ground.beside(offset) for offset in _FILE]

    def pieces(self, place: int, owner: int) -> Stand:
        """The foremost of them, which carries the count."""
        return self.file(place, owner)[0]

    def figure(self, view: Position, place: int, seat: int, kind: FigureKind) -> Stand:
        has_monster = place in view.figures_out(seat, FigureKind.MONSTER)
        return self.beast(place, seat, kind, has_monster and kind is not FigureKind.MONSTER)

    def beast(self, place: int, seat: int, kind: FigureKind, gives_way: bool) -> Stand:
        ground = self._ground(place, seat)
        if gives_way:
            return ground.beside(_BEFORE_A_MONSTER, CROWDED)
        return ground.beside(_BEHIND[kind], _RANKS[kind])

    def fate_piece(self, location: int) -> Stand:
        return self._stand(location, _FATE_PIECE).beside((0, 0), _FATE_RANK)

    # Cards

    @property
    def _zones(self) -> Zones:
        return Zones.of(FRect((0, 0), self.window), False)

    @property
    def tray(self) -> FRect:
        """The hand lies at its left, and then the dice."""
        return self._zones.tray

    def column_card(self, location: int) -> tuple[int, int]:
        """Its size before any zoom."""
        height = round(self.floor(location).height)
        return round(0.56 * height), round(0.8 * height)

    def column(self, location: int, n: int) -> list[FRect]:
        stand = self._stand(location, _COLUMN)
        (x, y), height = stand.foot, stand.height
        card = FRect((0, 0), self.column_card(location)).scale_by(self.pose.zoom)
        step = min(card.w + 1, (1.5 * height - card.w) / max(1, n - 1))
        y -= 0.45 * height
        return [card.move_to(center=(x + step * (i - (n - 1) / 2), y)) for i in range(n)]

    def deck(self, zone: Zone) -> FRect:
        """At the top of the inspector."""
        row = self._zones.inspector.inflate(-16, -16)
        x = row.x + row.w * (DECKS.index(zone) + 0.5) / len(DECKS)
        return FRect((0, 0), DECK_CARD).move_to(midtop=(x, row.y))

    def offer(self, n: int) -> list[FRect]:
        """At the foot of the inspector: the Monster Reserve, and then these on offer."""
        room = self._zones.inspector.inflate(-16, -16)
        high = min(130, room.h - 212)
        reserve = FRect((0, 0), DECK_CARD).move_to(bottomleft=(room.x + 6, room.bottom - 4))
        card = FRect(reserve.right + 12, room.bottom - high, 100, high)
        return [reserve, *(card.move(104 * i, 0) for i in range(n))]

    def pile(self, view: Position, pile: Pile, nth: int = -1) -> FRect:
        """Of one card: by default the last. A hand is at its seat's tile, where all see it."""
        zone = pile.zone
        if zone in DECKS:
            return self.deck(zone)
        if zone is Zone.MONSTER_RESERVE:
            return self.offer(0)[0]
        if zone is Zone.HAND:
            tile = tile_places(FRect((0, 0), self.window), len(view.seats))[pile.of]
            return FRect(tile.x + 6, tile.bottom - 30, 20, 28)
        if zone is Zone.OFFER:
            places = self.offer(max(1, len(view.state.offer)))[1:]
        elif zone is Zone.COLUMN:
            places = self.column(pile.of, max(1, len(view.cards(pile))))
        elif zone is Zone.CURSES:
            places = [self.mat(pile.of).curse(i) for i in range(max(1, len(view.cards(pile))))]
        else:
            places = Shelf.of(view, pile.of).places(self.mat(pile.of), zone)
        return places[min(nth, len(places) - 1)]
