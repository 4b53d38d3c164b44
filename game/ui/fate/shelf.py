"""The cards that lie in a Lodge. They are too small to read, so each has its title beside it."""

from msgspec import Struct, structs
from pygame import FRect

from game.fate.position import Position
from game.fate.targets import Pile, Zone
from game.ui.fate.cards import ShownCard, draw_shown, in_order
from game.ui.fate.faces import design_face
from game.ui.fate.mat import Mat
from game.ui.table.stage import Lights
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.cards import SHAPE, CardFace, State, lay_card

_PRINTED = (("Artifacts", "fate/artifact"), ("Reserve", "fate/spell"))
_EDGES = {State.LIT: theme.GOLD, State.SELECTED: theme.BONE}
_BESIDE_A_TITLE, _UNTITLED = 24, 36  # the least widths of a card, if its row has room
_LINE, _GAP, _TOKENS = 16, 4, 22


class Shelf(Struct, frozen=True, cache_hash=True):
    monster: tuple[ShownCard, ...]  # one at most
    artifacts: tuple[ShownCard, ...]
    reserve: tuple[ShownCard, ...]
    tokens: int  # of the Monster

    @classmethod
    def of(cls, view: Position, seat: int) -> "Shelf":
        cult, design = view[seat], view.monster_design(seat)
        return cls(
            (ShownCard(Pile(Zone.MONSTER, seat), design_face(design)),) if design else (),
            tuple([ShownCard.held(view, seat, Zone.ARTIFACTS, card) for card in cult.artifacts]),
            tuple([ShownCard.held(view, seat, Zone.RESERVE, c) for c in in_order(cult.reserve)]),
            cult.monster.tokens if cult.monster else 0,
        )

    @property
    def cards(self) -> tuple[ShownCard, ...]:
        return self.monster + self.artifacts + self.reserve

    def rows(self, mat: Mat) -> list[tuple[FRect, tuple[ShownCard, ...]]]:
        """A card to a row. Where room is short the Reserve shares one, and then the others do."""
        public = self.monster + self.artifacts
        is_face_up = all(isinstance(card.side, CardFace) for card in self.reserve)
        rows: list[tuple[ShownCard, ...]]
        if is_face_up and mat.holds_rows(len(self.cards)):
            rows = [(card,) for card in self.cards]
        elif mat.holds_rows(len(public) + 1):
            rows = [*((card,) for card in public), self.reserve]
        else:
            rows = [cards for cards in (public, self.reserve) if cards]
        return list(zip(mat.rows(len(rows)), rows))

    def places(self, mat: Mat, zone: Zone) -> list[FRect]:
        """Of the cards of that zone, or of one that might come to it."""
        places = [place for row, cards in self.rows(mat) for place in _along(row, len(cards))]
        first, last = len(self.monster), len(self.monster + self.artifacts)
        by_zone = {
            Zone.MONSTER: places[:first],
            Zone.ARTIFACTS: places[first:last],
            Zone.RESERVE: places[last:],
        }
        return by_zone[zone] or _along(mat.rows(1)[0], 1)


def _along(row: FRect, n: int) -> list[FRect]:
    """The places of its cards."""
    wide = max(_BESIDE_A_TITLE if n == 1 else _UNTITLED, SHAPE * row.h)
    wide = int(min(wide, (row.w + _GAP) / n - _GAP))
    return [FRect(row.x + i * (wide + _GAP), row.y, wide, row.h) for i in range(n)]


def draw_shelf(ui: Canvas, mat: Mat, shelf: Shelf, colour: str, lights: Lights) -> None:
    if shelf.cards:
        ui.cached(_draw_rows, mat, shelf, lights.among(card.target for card in shelf.cards))
    else:
        ui.cached(_draw_bare, mat, colour)


def _draw_rows(ui: Canvas, mat: Mat, shelf: Shelf, lights: Lights) -> None:
    for row, cards in shelf.rows(mat):
        first, places = cards[0], _along(row, len(cards))
        has_tokens = shelf.tokens and first in shelf.monster
        if len(cards) == 1 and isinstance(first.side, CardFace):
            right = row.right - (_TOKENS if has_tokens else 2)
            _draw_titled(ui, row, right, first, first.side, first.state(lights))
        else:
            for card, place in zip(cards, places):
                draw_shown(ui, place, card, lights)
            left = places[-1].right + _GAP
            if cards == shelf.reserve and ui.width("Reserve", theme.SMALL) <= row.right - left:
                ui.text("Reserve", (left, row.centery), theme.SMALL, theme.DIM)
        if has_tokens:
            at = (row.right - 12, row.centery) if len(cards) == 1 else (row.x + 7, row.y + 7)
            ui.circle(at, 8.5, theme.BONE)
            ui.text(str(shelf.tokens), at, theme.SMALL, theme.INK, "bold", 0.5)


def _draw_titled(
    ui: Canvas, row: FRect, right: float, card: ShownCard, face: CardFace, state: State
) -> None:
    (place,) = _along(row, 1)
    ui.add(Region(card.target, row, card=face))
    ui.box(row, art.mix(face.colour, theme.INK, 0.84))
    left = place.right + _GAP
    lines = art.wrapped(face.title, "body", ui.px(theme.SMALL), ui.px(right - left))
    if len(lines) * _LINE > row.h:  # a long title takes the place of the picture
        left, lines = row.x + _GAP, (face.title,)
    else:
        lies = State.EXHAUSTED if card.is_exhausted else State.PLAIN
        lay_card(ui, place, structs.replace(face, title="", price=()), lies)
    if state in _EDGES:
        ui.box(row, edge=_EDGES[state], weight=2)
    ink = theme.DIM if card.is_exhausted else theme.BONE
    for i, line in enumerate(lines):
        y = row.centery + _LINE * (i - (len(lines) - 1) / 2)
        ui.text(line, (left, y), theme.SMALL, ink, room=right - left)


def _draw_bare(ui: Canvas, mat: Mat, colour: str) -> None:
    """What is printed where the cards will lie."""
    faint = art.mix(colour, theme.GROUND, 0.7)
    for row, (name, icon) in zip(mat.rows(len(_PRINTED)), _PRINTED):
        (place,) = _along(row, 1)
        ui.box(place, edge=faint)
        ui.icon(icon, place.center, 0.7 * min(place.size), faint)
        ui.text(name, (place.right + _GAP, row.centery), theme.SMALL, theme.FAINT)
