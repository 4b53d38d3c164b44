"""How the armies stand in late positions of Cthulhu Wars: python -m tools.check_armies

It measures the pictures that are drawn and the regions that take clicks, and trusts no footprint.
"""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import pygame
from pygame import FRect, Mask, Rect, Surface

from game.boards import geometry
from game.catalog import seats_for
from game.hosting.opening import new_game
from game.ui.table.stage import Stage
from game.ui.table.zones import Zones
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import base_picture
from game.ui.toolkit.outlines import SOLID
from game.ui.wars.armies.drawing import Shown, centre_of, picture_of
from game.ui.wars.armies.pieces import SQUEEZES, Form
from game.ui.wars.presenter import WarsPresenter
from game.wars.model.moves import Spot
from game.wars.model.table import Table

MOST_BANNERS = 0.1  # of the armies
LEAST_SEEN = 0.4  # of a piece's pixels
LATE = (0.7, 0.85, 1)  # shares of a game's turns
EARTH = {"earth-3": 3, "earth-4a": 4, "earth-4b": 4, "earth-5": 5, "earth-6": 6}  # and its players


def turns_of(seed: int, map_file: Path | None = None, players: int = 0) -> list[Table]:
    """The table at each turn of a bot game. Every fifth seed has eight players."""
    players = players or (2 + seed % 7 if seed % 5 else 8)
    options = {"neutrals": bool(seed % 2), "high_priests": seed % 3 == 0}
    host = new_game("wars", seats_for(players, ["normal"]), seed, options, map_file, recorded=False)
    game, views = host.match.game, list[Table]()
    assert isinstance(game, Table)
    while host.question:
        if not views or views[-1].state.turns != game.state.turns:
            views.append(game.restored(game.encoded()))
        host.match.take(host.suggest("normal"))
    return views


@dataclass
class Cutout:
    """The solid pixels of one picture on the screen."""

    picture: Surface
    box: Rect
    mask: Mask

    def overlap(self, other: "Cutout") -> int:
        return self.mask.overlap_area(other.mask, _offset(self.box, other.box))


def _offset(box: Rect, other: Rect) -> tuple[int, int]:
    return other.x - box.x, other.y - box.y


def _cut(picture: Surface, corner: tuple[int, int]) -> Cutout:
    return Cutout(picture, Rect(corner, picture.size), pygame.mask.from_surface(picture, SOLID))


class Screen(Canvas):
    """The pieces of one table, drawn as the window draws them, at one pixel to a point."""

    def __init__(self, view: Table, size: tuple[int, int] = (1280, 720)) -> None:
        super().__init__()
        self.presenter, self._sheet = WarsPresenter(view.board), Surface(size)
        self.forces = self.presenter.pieces.forces
        self.zones = Zones.of(FRect((0, 0), size), long_log=False)
        self.pasted: list[tuple[Surface, tuple[int, int]]] = []
        self.presenter.camera.frame(self.zones.board)
        self.show(view)

    def paste(self, image: Surface, corner: tuple[int, int] = (0, 0)) -> None:
        self.pasted.append((image, corner))

    def _begin(self) -> None:
        self.forget()
        self.begin(self._sheet, 1)

    def show(self, view: Table) -> None:
        """Afterwards `pasted` holds the pieces' pictures, and `regions` all that takes a click."""
        self.view, stage, tray = view, Stage(view), self.zones.tray
        self._begin()
        self.presenter.draw_board(self, stage)
        self.forces.draw_off_map(self, tray, stage)
        regions = self.regions
        self._begin()
        self.names = self.presenter.pieces.printing.draw(self, self.presenter.camera.pose).names
        self.pasted = []
        self.forces.draw_map(self, stage)
        self.forces.draw_off_map(self, tray, stage)
        self.regions = regions

    def cutout(self, shown: Shown, picture: Surface) -> Cutout:
        x, y = centre_of(shown)
        return _cut(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))

    def clicked(self, x: float, y: float) -> object:
        return next((region.name for region in self.under((x, y))), None)


def faults(screen: Screen) -> list[str]:
    drawn, view = [_cut(*each) for each in screen.pasted], screen.view
    found = [*_hidden_names(screen, drawn)]
    for place in screen.forces.places.of(view):
        pieces = screen.forces.pieces_in(view, place)
        pieces = [shown for shown in pieces if shown.piece.form is not Form.TOTAL]
        troubles = [*_hidden_gates(screen, place, pieces, drawn)]
        troubles += _out_of_reach(screen, place, pieces, drawn)
        if place in view.on_board:
            troubles += _strays(screen, place, pieces)
        found += [f"{view.where(place)}: {trouble}" for trouble in troubles]
    return found


def _hidden_names(screen: Screen, drawn: list[Cutout]) -> Iterator[str]:
    pose = screen.presenter.camera.pose
    for index, (area, rows) in enumerate(zip(screen.view.areas, screen.names)):
        for x, y, w, h in rows:
            box = Rect(pose.to_screen((x, y)), (w * pose.factor, h * pose.factor))
            row = Mask(box.size, fill=True)
            if any(row.overlap(each.mask, _offset(box, each.box)) for each in drawn):
                yield f"{area.name}: its name is covered"
            if screen.clicked(*box.center) != Spot(index):
                yield f"{area.name}: it cannot be clicked"


def _strays(screen: Screen, area: int, pieces: list[Shown]) -> Iterator[str]:
    region, pose = screen.presenter.pieces.shapes.regions[area], screen.presenter.camera.pose
    for shown in pieces:
        look, whole = shown.piece.look, screen.cutout(shown, picture_of(screen, shown))
        ground = whole
        if shown.piece.form is Form.FIGURE and not shown.piece.is_keeper:
            ground = screen.cutout(shown, base_picture(look.base, look.colour, round(shown.height)))
        rim = [(ground.box.x + x, ground.box.y + y) for x, y in ground.mask.outline(3)]
        if ground is whole and shown.piece.form is not Form.GATE:  # it has no base but its foot
            rim = [(x, y) for x, y in rim if y >= shown.foot[1]]
        if not rim or not all(geometry.holds(region, pose.to_board(point)) for point in rim):
            yield f"the base of {look.picture} leaves the area"
        parts = (part.move(whole.box.topleft) for part in whole.mask.get_bounding_rects())
        if not all(screen.zones.board.contains(part) for part in parts):
            yield f"{look.picture} leaves the window"


def _index(cutout: Cutout, drawn: list[Cutout]) -> int:
    return [(each.picture, each.box) for each in drawn].index((cutout.picture, cutout.box))


def _hidden_gates(
    screen: Screen, place: int, pieces: list[Shown], drawn: list[Cutout]
) -> Iterator[str]:
    """Nothing but its keeper may touch a ring."""
    own = [shown for shown in pieces if shown.piece.form is Form.GATE or shown.piece.is_keeper]
    if not own:
        yield from ["its Gate is not drawn"] * bool(screen.view.gate_at(place))
        return
    indices = [_index(screen.cutout(shown, picture_of(screen, shown)), drawn) for shown in own]
    ring = drawn[indices[0]]
    if any(
        ring.overlap(each) for i, each in enumerate(drawn) if i > indices[0] and i not in indices
    ):
        yield "its Gate is covered"


def _out_of_reach(
    screen: Screen, place: int, pieces: list[Shown], drawn: list[Cutout]
) -> Iterator[str]:
    view, reached = screen.view, set[int]()
    for shown in (shown for shown in pieces if shown.piece.units):
        whole = screen.cutout(shown, picture_of(screen, shown))
        seen = whole.mask.copy()
        for later in drawn[_index(whole, drawn) + 1 :]:
            seen.erase(later.mask, _offset(whole.box, later.box))
        if seen.count() < LEAST_SEEN * whole.mask.count():
            continue
        middle = seen.centroid()
        pixels = [(x, y) for x in range(whole.box.w) for y in range(whole.box.h)]
        x, y = min(filter(seen.get_at, pixels), key=pygame.Vector2(middle).distance_to)
        target = shown.piece.target
        if target and target == screen.clicked(whole.box.x + x + 0.5, whole.box.y + y + 0.5):
            chips = {target, *screen.presenter.unstack(view, target)}
            reached |= {u for u in shown.piece.units if view.chip(view.state.units[u]) in chips}
    for unit in view.at(place):
        if unit.id not in reached:
            yield f"{view.describe([unit])} is hidden, or cannot be clicked"


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, screen: Screen, title: str) -> None:
        self.faults += [f"{title}, {fault}" for fault in faults(screen)]
        self.counts["positions"] += 1
        for place, layout in screen.forces.places.of(screen.view).items():
            owners = {unit.owner for unit in screen.view.at(place)}
            for owner in owners:
                pieces = [stand.piece for stand in layout.stands]
                own = [piece for piece in pieces if any(c.owner == owner for c in piece.chips)]
                banners = [piece for piece in own if piece.form is Form.BANNER]
                self.counts.update(
                    armies=1,
                    shrunk=int(SQUEEZES[layout.squeeze].scale < 1),
                    stacked=int(any(len(p.units) > 1 for p in own if p not in banners)),
                    banners=int(bool(banners)),
                    armed=int(owner in dict(layout.contents.totals)),
                    totals=sum(p.form is Form.TOTAL and p.owner == owner for p in pieces),
                )

    def share(self, name: str) -> float:
        return self.counts[name] / self.counts["armies"]

    @property
    def is_good(self) -> bool:
        return not self.faults and self.share("banners") <= MOST_BANNERS

    def __str__(self) -> str:
        shares = (f"{name} {self.share(name):.1%}" for name in ("shrunk", "stacked", "banners"))
        sizes = f"{self.counts['positions']} positions, {self.counts['armies']} armies"
        totals = f"{self.counts['totals']} of {self.counts['armed']} totals are shown"
        return f"{sizes}: {', '.join(shares)}; {totals}; {len(self.faults)} faults"


def check_game(views: Sequence[Table], title: str, fresh: Findings, followed: Findings) -> None:
    late = {round(share * (len(views) - 1)) for share in LATE}
    screen = Screen(views[0])
    for turn, view in enumerate(views):
        screen.forces.places.of(view)
        if turn in late:
            screen.show(view)
            followed.add(screen, f"{title}, turn {turn}, followed")
            fresh.add(Screen(view), f"{title}, turn {turn}, fresh")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--earth", action="store_true", help="on Earth's boards, not Yuggoth's")
    given = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
    fresh, followed = Findings(), Findings()
    for seed, (board, players) in zip(range(given.games), cycle(EARTH.items())):
        views = turns_of(seed, Path(board), players) if given.earth else turns_of(seed)
        check_game(views, f"Seed {seed}", fresh, followed)
    print(*fresh.faults, *followed.faults, f"Fresh: {fresh}", f"Followed: {followed}", sep="\n")
    return int(not (fresh.is_good and followed.is_good))


if __name__ == "__main__":
    sys.exit(main())
