"""The figures that a play on the map moves about, and the marks that all such plays share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.boards.data import Point
from game.ui.table.beat import Beat
from game.ui.table.effects import span
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import Miniature, bounds, draw_miniature, standing
from game.ui.toolkit.outlines import outline
from game.ui.wars.armies.forces import Forces
from game.ui.wars.armies.pieces import Form
from game.ui.wars.figures import height_of, miniature_of
from game.wars.model.table import Table

_HELD = 1.15
_FOLDED = 0.75  # of its usual height: a figure that comes out of a banner or off a seat's tile


class Actor(NamedTuple):
    """One unit, even where it is part of a stack or a banner."""

    look: Miniature
    foot: Point
    height: float
    held_height: float  # in the air, where nothing crowds it

    @property
    def held(self) -> "Actor":
        return self._replace(height=self.held_height)

    @property
    def middle(self) -> Point:
        return self.foot[0], self.foot[1] - 0.4 * self.height

    def draw(self, ui: Canvas, foot: Point, opacity: float = 1) -> None:
        draw_miniature(ui, self.look, foot, self.height, opacity)

    def draw_held(self, ui: Canvas, foot: Point) -> None:
        """With a pale edge, which lifts it off whatever it passes over."""
        picture = standing(self.look, ui.px(self.height))
        ui.blit(outline(picture, theme.BONE, ui.px(1.4)), bounds(foot, self.height).center)
        self.draw(ui, foot)


def actor(forces: Forces, beat: Beat[Table], view: Table, id_: int) -> Actor:
    """One that is not on the table stands at the tile of the seat that has it."""
    unit, shown = view.state.units[id_], forces.unit(view, id_)
    look, held = miniature_of(view, unit), height_of(unit.kind_id, forces.cultist * _HELD)
    height = height_of(unit.kind_id, forces.places.cultist * _FOLDED)
    if shown is None:
        seat = unit.captor if unit.captor in view.seats else unit.owner
        return Actor(look, under_seat(beat, seat), height, held)
    is_itself = shown.piece.form is Form.FIGURE
    return Actor(look, shown.foot, shown.height if is_itself else height, held)


def under_seat(beat: Beat[Table], seat: int) -> Point:
    x, y = beat.seat_place(seat)
    return x, y + 44


def army_at(forces: Forces, view: Table, seat: int, place: int | None) -> Point | None:
    """The middle of its tallest piece there."""
    pieces = [] if place is None else forces.pieces_in(view, place)
    own = [shown for shown in pieces if shown.piece.units and shown.piece.owner == seat]
    return max(own, key=lambda shown: shown.height).middle if own else None


def progress(beat: Beat[Table]) -> float:
    """It reaches 1 as the board takes the pieces over."""
    return span(beat.share, 0, beat.lands or 1)


def trail(ui: Canvas, points: list[Point], colour: str) -> None:
    ui.lines(points, theme.INK, 8)
    ui.lines(points, art.mix(colour, theme.INK, 0.1), 4)


@contextmanager
def over_places(ui: Canvas, beat: Beat[Table], *places: int) -> Iterator[None]:
    """What happens beyond the edge of a zoomed board must not show on the panels."""
    is_on_board = all(place in beat.before.on_board for place in places)
    with ui.clipped(beat.board if is_on_board else ui.area):
        yield
