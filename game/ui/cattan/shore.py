"""What lies beside the island: the costs and the bank at its left, dice and titles at its right."""

from msgspec import Struct
from pygame import FRect

from game.boards.data import CattanBoard, Point
from game.cattan.box import CARD, COSTS, KINDS, SIZES, Piece, Title
from game.cattan.moves import BUY
from game.cattan.table import Table
from game.cattan.targets import InBank
from game.cattan.wording import piece_name
from game.core.data import NOBODY
from game.core.moves import Target
from game.ui.cattan import faces
from game.ui.cattan.tray import state_of
from game.ui.table.effects import pipped_die
from game.ui.table.stage import Lights, Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.cards import CardFace, State, draw_card

WIDTH = 236  # on each side of the island, at least
DECK = len(KINDS)  # its place among the bank's piles
_BANK = tuple(InBank(kind) for kind in KINDS)
_LEAST_HEIGHT, _MOST_GROWTH = 500, 1.2  # of a board on which it grows, and how far


class Deck(Target, Struct, frozen=True):
    """The development cards that are left. No move points at them."""


class Shore(Struct, frozen=True):
    """Where each thing lies. In a larger window all of it is larger by `growth`."""

    left: float
    top: float
    right: float
    bottom: float
    growth: float

    @classmethod
    def of(cls, board: FRect, island: CattanBoard) -> "Shore":
        spare = board.w - board.h * island.size[0] / island.size[1]
        growth = min(board.h / _LEAST_HEIGHT, spare / (2 * WIDTH), _MOST_GROWTH)
        return cls(board.left, board.top, board.right, board.bottom, max(1, growth))

    def _rect(self, x: float, y: float, *sides: float) -> FRect:
        """From that point, with the offset and the size grown."""
        dx, dy, w, h = (side * self.growth for side in sides)
        return FRect(x + dx, y + dy, round(w), round(h))

    @property
    def bank(self) -> FRect:
        return self._rect(self.left, self.bottom, 0, -WIDTH, WIDTH, WIDTH)

    @property
    def costs(self) -> FRect:
        card = self._rect(self.left, self.top, 12, 10, 214, 204)
        card.h = min(card.h, self.bank.top - card.top - 2)
        return card

    def pile(self, kind: int) -> FRect:
        x, y = self.bank.topleft
        return self._rect(x, y, 13 + 73 * (kind % 3), 32 + 100 * (kind // 3), 62, 88)

    @property
    def dice(self) -> list[Point]:
        return [self._rect(self.right, self.top, x, 14, 46, 46).center for x in (-224, -172)]

    @property
    def die(self) -> float:
        return 46 * self.growth

    def title(self, title: Title) -> FRect:
        x = -224 if title is Title.LONGEST_ROAD else -114
        return self._rect(self.right, self.top, x, 84, 102, 143)


def draw_shore(ui: Canvas, stage: Stage[Table], shore: Shore, is_zoomed: bool) -> None:
    """A zoomed island has the room to itself, until the bank is needed."""
    view, state, lights = stage.view, stage.view.state, stage.lights.among(_BANK)
    if not is_zoomed or lights.lit:
        deck = faces.deck_face(view)
        ui.cached(_draw_bank, shore, tuple(state.bank), lights, is_zoomed)
        ui.cached(_draw_deck, shore, deck, len(state.deck), stage.picker.knows(BUY))
    if is_zoomed:
        return
    ui.cached(_draw_costs, shore.costs)
    ui.cached(_draw_dice, shore, state.roll, state.roller)
    holders = {Title.LONGEST_ROAD: state.longest_road, view.army_title: state.largest_army}
    for title, seat in holders.items():
        name = "Nobody yet" if seat == NOBODY else view.name(seat)
        ui.cached(_draw_title, shore.title(title), faces.title_face(view, title), seat, name)


def _draw_bank(
    ui: Canvas, shore: Shore, bank: tuple[int, ...], lights: Lights, is_zoomed: bool
) -> None:
    if is_zoomed:
        ui.add(Region("bank", shore.bank))
        ui.box(shore.bank, theme.PANEL, theme.LINE)
    first = shore.pile(0)
    ui.text("Bank", (first.x, first.y - 15), theme.BODY, theme.DIM, "title")
    for kind, n in enumerate(bank):
        place, state = shore.pile(kind), state_of(InBank(kind), lights)
        if add_target(ui, InBank(kind), place) and state is State.LIT:
            place.y -= 4
        faces.draw_pile(ui, place, faces.resource_face(kind), n, state)


def _draw_deck(ui: Canvas, shore: Shore, face: CardFace, n: int, is_lit: bool) -> None:
    place = shore.pile(DECK)
    ui.add(Region(Deck(), place, card=face))
    faces.draw_pile(ui, place, faces.DEVELOPMENT_BACK, n, State.LIT if is_lit else State.PLAIN)


def _draw_costs(ui: Canvas, card: FRect) -> None:
    ui.box(card.move(3, 4), theme.GROUND, radius=9)
    ui.box(card, theme.PANEL, theme.LINE, 9, 3)
    ui.text("Building costs", (card.centerx, card.y + 21), face="title", align=0.5)
    step, icon = (card.h - 42) / len(COSTS), round(card.w / 9.5)
    for row, (item, cost) in enumerate(COSTS.items()):
        y = card.y + 37 + step * (row + 0.5)
        ui.lines([(card.x + 9, y - step / 2), (card.right - 9, y - step / 2)], theme.LINE)
        name = "Card" if item == CARD else piece_name(item)
        if points := SIZES.get(item, 0) if isinstance(item, Piece) else 0:
            ui.icon("crown", (card.right - 28, y), 14, theme.DIM)
            ui.text(str(points), (card.right - 19, y), theme.SMALL, theme.DIM)
        ui.text(name, (card.x + 10, y), theme.SMALL, face="bold")
        for i, kind in enumerate(faces.spread(cost)):
            ui.picture(faces.resource_picture(kind), (card.x + 62 + icon * (i + 0.5), y), icon)


def _draw_dice(ui: Canvas, shore: Shore, roll: tuple[int, ...], roller: int) -> None:
    if not roll:
        for at in shore.dice:
            ui.box(FRect(0, 0, shore.die, shore.die).move_to(center=at), edge=theme.LINE, radius=9)
        return
    for face, at in zip(roll, shore.dice):
        ui.blit(pipped_die(face, ui.px(shore.die)), at)
    x, y = shore.dice[-1]
    ui.icon(theme.SEAT_MARKS[roller], (x + shore.die, y), 22, theme.SEAT_COLOURS[roller])
    ui.text(str(sum(roll)), (x + shore.die + 18, y), theme.HEADING, face="bold")


def _draw_title(ui: Canvas, place: FRect, face: CardFace, holder: int, name: str) -> None:
    y = place.bottom + 17
    if holder == NOBODY:
        draw_card(ui, place, face, State.GREYED)
        ui.text(name, (place.centerx, y), theme.SMALL, theme.FAINT, align=0.5)
        return
    draw_card(ui, place, face)
    plaque = FRect(place.x, y - 12, place.w, 24)
    ui.box(plaque, theme.GROUND, theme.SEAT_COLOURS[holder], weight=2)
    ui.icon(theme.SEAT_MARKS[holder], (plaque.x + 14, y), 16, theme.SEAT_COLOURS[holder])
    ui.text(name, (plaque.x + 26, y), theme.SMALL, face="bold", room=plaque.w - 30)
