"""A cult's mat: its Summon Track, figures, Reserve, Artifacts and Monster."""

from msgspec import Struct
from pygame import FRect

from game.core.moves import Target
from game.fate.position import TRACK, Position
from game.fate.state import LODGE, UNSEEN, Card
from game.fate.targets import Held, Pile, Site, Zone
from game.ui.fate.cards import caption, card_back, frame, shelf, symbol
from game.ui.fate.pieces import Chip, chips_at, colour_of, draw_chips, sigil_of
from game.ui.table.stage import Lights
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

HEIGHT = 242  # where the window has the room


class ShownCard(Struct, frozen=True):
    held: Held
    name: str
    is_exhausted: bool


class ShownMonster(Struct, frozen=True):
    face: str
    name: str
    tokens: int


class ShownLodge(Struct, frozen=True):
    seat: int
    name: str
    colour: str
    sigil: str
    is_shadow: bool
    summon: int
    sealed: tuple[bool, ...]  # by space of the track
    chips: tuple[Chip, ...]
    reserve: tuple[ShownCard, ...]
    artifacts: tuple[ShownCard, ...]
    monster: ShownMonster | None

    @classmethod
    def of(cls, view: Position, seat: int) -> "ShownLodge":
        def shown(zone: Zone, card: Card) -> ShownCard:
            held = Held(seat, zone, card.face, card.back)
            name = "?" if card.face == UNSEEN else view.name_of(held.about)
            return ShownCard(held, name, card.exhausted)

        cult, monster = view[seat], None
        if cult.monster:
            face = cult.monster.face
            monster = ShownMonster(face, view.box.monsters[face].name, cult.monster.tokens)
        return cls(
            seat,
            view.where(LODGE + seat),
            colour_of(view, seat),
            sigil_of(view, seat),
            view.is_shadow(seat),
            cult.summon,
            tuple(view.is_sealed(seat, space) for space in range(TRACK)),
            chips_at(view, LODGE + seat),
            tuple(shown(Zone.RESERVE, card) for card in cult.reserve),
            tuple(shown(Zone.ARTIFACTS, card) for card in cult.artifacts),
            monster,
        )

    @property
    def targets(self) -> list[Target]:
        return [
            Site(LODGE + self.seat),
            Pile(Zone.MONSTER, self.seat),
            *(chip.target for chip in self.chips),
            *(card.held for card in self.reserve + self.artifacts),
        ]


def draw_lodge(ui: Canvas, lodge: ShownLodge, rect: FRect, lights: Lights) -> None:
    squeeze = (HEIGHT - rect.h) / 36  # 1 in the smallest window

    def fitted(roomy: float, tight: float) -> float:
        return roomy + (tight - roomy) * squeeze

    frame(ui, lights, Site(LODGE + lodge.seat), rect, art.mix(lodge.colour, theme.GROUND, 0.88))
    faint = art.mix(lodge.colour, theme.GROUND, 0.78)
    ui.icon(lodge.sigil, (rect.centerx, rect.bottom - 76), 120, faint)
    ui.icon(lodge.sigil, (rect.x + 17, rect.y + 16), 22, lodge.colour)
    ui.text(lodge.name, (rect.x + 32, rect.y + 16), face="bold", room=rect.w - 36)
    if lodge.is_shadow:
        return
    _draw_track(ui, lodge, FRect(rect.x + 6, rect.y + fitted(44, 40), rect.w - 12, 0))
    draw_chips(ui, lodge.chips, lights, (rect.centerx, rect.y + fitted(78, 69)), 7)
    row = FRect(rect.x + 6, rect.y + fitted(100, 87), rect.w - 9, fitted(54, 48))
    for card, place in zip(lodge.reserve, shelf(ui, [c.name for c in lodge.reserve], row)):
        if card.held.face == UNSEEN:
            card_back(ui, place, card.held.back, lodge.seat)
            continue
        frame(ui, lights, card.held, place, "#2a2140")
        symbol(ui, card.held.back, (place.centerx, place.y + fitted(11, 9)), 15)
        caption(ui, card.name, FRect(place.x + 2, place.y + fitted(19, 15), place.w - 4, 32))
    row = FRect(row.x, rect.y + fitted(158, 137), row.w, fitted(40, 33))
    for card, place in zip(lodge.artifacts, shelf(ui, [c.name for c in lodge.artifacts], row)):
        fill, ink = (theme.GROUND, theme.FAINT) if card.is_exhausted else ("#33301f", theme.BONE)
        frame(ui, lights, card.held, place, fill)
        caption(ui, card.name, place.inflate(-4, 0), ink)
    if lodge.monster:
        place = FRect(rect.x + 6, rect.y + fitted(202, 172), rect.w - 12, fitted(34, 32))
        frame(ui, lights, Pile(Zone.MONSTER, lodge.seat), place, theme.RAISED)
        _draw_monster(ui, lodge.monster, place)


def _draw_track(ui: Canvas, lodge: ShownLodge, line: FRect) -> None:
    step = line.w / TRACK
    for space, is_sealed in enumerate(lodge.sealed):
        at, radius = (line.x + step * (space + 0.5), line.y), step / 2 - 0.5
        if space == lodge.summon % TRACK:
            ui.circle(at, radius, lodge.colour)
            ui.text(str(lodge.summon), at, theme.SMALL, theme.INK, "bold", 0.5)
        elif is_sealed:
            ui.circle(at, radius, "#5b2a26")
            ui.icon("fate/sign", at, 16)
        else:
            ui.circle(at, radius, theme.GROUND)
            ui.text(str(space), at, theme.SMALL, theme.FAINT, "bold", 0.5)


def _draw_monster(ui: Canvas, monster: ShownMonster, rect: FRect) -> None:
    ui.picture(f"fate/monsters/{monster.face}", (rect.x + 18, rect.centery), 28)
    ui.text(monster.name, (rect.x + 38, rect.centery), theme.SMALL, room=rect.w - 86)
    for i in range(min(4, monster.tokens)):
        ui.circle((rect.right - 10 - 11 * i, rect.centery), 4, theme.BONE)
