"""The side of the table: the Doom track, the Ritual track, and the cards on offer."""

import math
from collections import defaultdict

import pygame
from msgspec import Struct
from pygame import FRect, Surface

from game.boards.data import Point
from game.core.words import count
from game.ui.table.names import Browse
from game.ui.table.wares import MOST_CARDS
from game.ui.table.zones import Zones
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.cards import Held
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.sculpture import plastic, sculpt
from game.ui.toolkit.widgets import columns, paragraphs
from game.ui.wars.cards.offer import card_face, on_offer
from game.ui.wars.cards.shelf import draw_pile, draw_shelf
from game.ui.wars.figures import colour_of, sigil_of
from game.wars.abilities import windows
from game.wars.abilities.cards import books_on_offer, figures_on_offer
from game.wars.abilities.windows import Status
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.model.table import Table

_ACROSS, _DOWN = 8, 4  # spaces; 0 takes two, since all begin there
_LOWEST, _HIGHEST = 21, 44  # a space's height
_HEADING, _RITUALS, _CAPTION = 20, 24, 19
_LEAST_SHELF = 44
_OFFER = 68  # the least height that shows a whole price
LEAST_STANDING = 2 * _HEADING + _DOWN * _LOWEST + _RITUALS + 2


class Marker(Struct, frozen=True):
    """On the Doom track."""

    key: tuple[str, int | str]  # under which it counts its way along
    space: int
    picture: str
    colour: str
    tip: str
    is_ringed: bool = False


class Tracks(Struct, frozen=True, cache_hash=True):
    markers: tuple[Marker, ...]
    prices: tuple[int, ...]
    rituals: int
    ritual_cost: int
    notes: tuple[Line, ...]
    offered: tuple[Held, ...]


def tracks_of(view: Table) -> Tracks:
    statuses = windows.STATUS.all(view)
    markers = [_token(status, status.space) for status in statuses if status.space is not None]
    markers += [_marker(view, seat) for seat in view.seats]
    notes = [_line(status) for status in statuses]
    bag = f"{count(len(view.state.bag), 'Elder Sign')} in the bag."
    notes.append(Line(bag, theme.DIM, icon="tokens/elder-sign"))
    offered = tuple(Held(card_face(card), Browse(card.title.id)) for card in on_offer(view))
    rituals, cost = view.state.rituals, view.ritual_cost
    return Tracks(tuple(markers), view.ritual_track, rituals, cost, tuple(notes), offered)


def _marker(view: Table, seat: int) -> Marker:
    doom, books = view[seat].doom, len(view[seat].books)
    tip = f"{view.name(seat)}: {doom} Doom, and {books} of {BOOKS_TO_WIN} spellbooks."
    colour = plastic(colour_of(view, seat))
    return Marker(("doom", seat), doom, sigil_of(view, seat), colour, tip, books == BOOKS_TO_WIN)


def _token(status: Status, space: int) -> Marker:
    colour = theme.BONE if status.is_light else theme.INK
    return Marker(("token", status.figure), space, f"figures/{status.figure}", colour, status.text)


def _line(status: Status) -> Line:
    icon = f"figures/{status.figure}" if status.figure else ""
    return Line(status.text, theme.BAD if status.is_alarming else theme.BONE, icon=icon)


def standing_height(ui: Canvas, has_offer: bool) -> float:
    """Of the two tracks. They grow with the window, and into the room that no cards need."""
    growth = (ui.area.h - theme.LEAST_SIZE[1]) // 12 + (0 if has_offer else 12)
    return LEAST_STANDING + _DOWN * min(growth, _HIGHEST - _LOWEST)


def _split(standing: FRect) -> tuple[FRect, FRect]:
    rituals = standing.move_to(h=_RITUALS, bottom=standing.bottom)
    tall = standing.h - _RITUALS - 2 * _HEADING - 2
    return FRect(standing.x, standing.y + _HEADING, standing.w, tall), rituals


def track_places(ui: Canvas, view: Table) -> tuple[FRect, FRect]:
    """Where the Doom track and the Ritual track lie on the screen."""
    overview = Zones.of(ui.area, False).overview
    has_offer = bool(figures_on_offer(view) or books_on_offer(view))
    return _split(overview.move_to(h=standing_height(ui, has_offer)))


def draw_tracks(ui: Canvas, rect: FRect, tracks: Tracks) -> None:
    y = rect.y + standing_height(ui, bool(tracks.offered))
    draw_standing(ui, rect.move_to(h=y - rect.y), tracks)
    y += 4 + paragraphs(ui, tracks.notes, rect.move_to(y=y + 4))
    if not tracks.offered:
        return
    room = FRect(rect.x, y, rect.w, rect.bottom + 2 - y)
    if len(tracks.offered) > MOST_CARDS or room.h < _LEAST_SHELF:
        draw_pile(ui, room, tracks.offered, Browse())
        return
    if rect.bottom - y >= _CAPTION + _OFFER:
        ui.text("Cards on offer", (rect.x, y + 7), theme.SMALL, face="bold")
        y += _CAPTION
    draw_shelf(ui, FRect(rect.x, y, rect.w, rect.bottom + 2 - y), tracks.offered, are_for_sale=True)


def draw_standing(ui: Canvas, rect: FRect, tracks: Tracks) -> None:
    """The two tracks that end the game."""
    _draw_heading(ui, rect, "Doom", f"the game ends at {DOOM_TO_END}")
    doom, rituals = _split(rect)
    ui.cached(_draw_spaces, doom)
    _draw_markers(ui, doom, tracks.markers)
    _draw_heading(ui, rituals.move(0, -_HEADING), "Next Ritual", f"{tracks.ritual_cost} Power")
    _draw_rituals(ui, rituals, tracks)


def _draw_heading(ui: Canvas, rect: FRect, name: str, remark: str) -> None:
    ui.text(name, (rect.x, rect.y + 9), face="bold")
    ui.text(remark, (rect.right, rect.y + 9), theme.SMALL, theme.DIM, align=1)


def space_place(track: FRect, space: int) -> FRect:
    """Whoever has passed the end stays on the last space."""
    row, column = divmod(min(space, DOOM_TO_END) + 1, _ACROSS)
    w, h = track.w / _ACROSS, track.h // _DOWN
    if space <= 0:
        return FRect(track.x, track.y, 2 * w - 1, h - 1)
    return FRect(track.x + column * w, track.y + row * h, w - 1, h - 1)


def _draw_spaces(ui: Canvas, track: FRect) -> None:
    for space in range(DOOM_TO_END + 1):
        place = space_place(track, space)
        fill = art.mix(theme.RAISED, theme.DOOM, (space / DOOM_TO_END) ** 2)
        ui.box(place, fill, theme.BAD if space == DOOM_TO_END else "", 3)
        is_round = space % 5 == 0
        shade, face = (theme.BONE, "bold") if is_round else (theme.DIM, "body")
        ui.text(str(space), place.center, theme.SMALL, shade, face, align=0.5)


def _draw_markers(ui: Canvas, track: FRect, markers: tuple[Marker, ...]) -> None:
    standing: dict[int, list[Marker]] = defaultdict(list)
    for marker in markers:
        space = round(ui.motion.glide(marker.key, (marker.space, 0), theme.COUNT_SECONDS)[0])
        standing[min(space, DOOM_TO_END)].append(marker)
    for space, here in standing.items():
        size, places = huddle(space_place(track, space), len(here))
        for marker, (x, y) in zip(here, places):
            ui.blit(_disc(marker.picture, marker.colour, marker.is_ringed, ui.px(size)), (x, y))
            bounds = FRect(x - size / 2, y - size / 2, size, size)
            ui.add(Region("marker:{}:{}".format(*marker.key), bounds, tip=marker.tip))


def huddle(space: FRect, n: int) -> tuple[int, list[Point]]:
    """The size and the middles of the markers on one space. They may overlap by a quarter."""
    room = space.inflate(3, 4)

    def size_in(rows: int) -> float:
        return min(room.h / (0.75 * rows + 0.25), room.w / (0.75 * math.ceil(n / rows) + 0.25))

    rows = max(range(1, 4), key=size_in)
    size, across = int(min(size_in(rows), 30)), math.ceil(n / rows)
    places = []
    for i in range(n):
        row, column = divmod(i, across)
        beside = min(across, n - row * across)
        x = room.centerx + 0.75 * size * (column - (beside - 1) / 2)
        places.append((x, room.centery + 0.75 * size * (row - (rows - 1) / 2)))
    return size, places


@kept
def _disc(picture: str, colour: str, is_ringed: bool, pixels: int) -> Surface:
    """A faction's is in its colour, with its sigil. A token bears its figure."""
    side = 3 * pixels  # drawn larger, for smooth edges
    disc, middle = Surface((side, side), pygame.SRCALPHA), (side / 2, side / 2)
    is_token = picture.startswith("figures/")
    rim = theme.BONE if is_ringed else theme.FAINT if is_token else "#000000"
    pygame.draw.circle(disc, rim, middle, side / 2)
    if is_ringed:
        pygame.draw.circle(disc, "#000000", middle, side * 0.43)
    pygame.draw.circle(disc, colour, middle, side * (0.39 if is_ringed else 0.45))
    if is_token:
        mark = sculpt(picture, theme.NEUTRAL, round(side * 0.74))
    else:
        mark = art.picture(picture, (round(side * 0.66),) * 2, theme.INK)
    disc.blit(mark, mark.get_rect(center=middle))
    return pygame.transform.smoothscale(disc, (pixels, pixels))


def ritual_spaces(track: FRect, prices: tuple[int, ...]) -> list[FRect]:
    """The last is Instant Death."""
    return columns(track, len(prices) + 1, 1)


def _draw_rituals(ui: Canvas, rect: FRect, tracks: Tracks) -> None:
    places = ritual_spaces(rect, tracks.prices)
    for i, place in enumerate(places[:-1]):
        ui.box(place, theme.GROUND if i < tracks.rituals else theme.RAISED, radius=3)
    ui.box(places[-1], theme.DOOM, theme.BAD, 3)
    at = min(tracks.rituals, len(tracks.prices))
    gone = ui.motion.glide("rituals", (at, 0))[0]
    marker = places[0].move(gone * (places[0].w + 1), 0).inflate(3, 4)
    ui.box(marker, theme.BONE, theme.INK, 12)
    for i, (price, place) in enumerate(zip(tracks.prices, places)):
        shade, face = (theme.INK, "bold") if i == round(gone) else (theme.DIM, "body")
        ui.text(str(price), place.center, theme.SMALL, shade, face, align=0.5)
    is_dead = round(gone) == len(tracks.prices)
    ui.icon("skull", places[-1].center, 15, theme.INK if is_dead else theme.BONE)
