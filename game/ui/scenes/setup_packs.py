"""The page on which the cards on offer are ticked: by the pack, singly, or by a draw."""

from functools import partial
from random import Random

from pygame import FRect

from game.core.setup import Group
from game.ui.scenes.setup_pack_layout import (
    HEADING,
    LINE,
    NAME,
    PAD,
    TICK,
    Place,
    lay_out,
    pack_words,
)
from game.ui.scenes.setup_picks import Picks, mixed_draw
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.card_pictures import embossed
from game.ui.toolkit.light import draw_light
from game.ui.toolkit.miniatures import ABOVE, draw_miniature
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import button, paragraphs, scrolling
from game.ui.wars.cards.faces import face_of
from game.ui.wars.figures import miniature_for
from game.wars.model.units import KINDS

_FOOT = 40  # its height
_NEW_FIGURES = 3  # in one frame
_BASE = 0.26  # of a figure's height: how far its base reaches below its foot
_FAINT = 0.6  # the opacity of a figure that has no tick


class PacksScene(Page):
    def __init__(self, picks: Picks) -> None:
        super().__init__(picks.plan.app)
        self.picks, self.setting = picks, picks.setting
        self.draw_size, self.random = picks.usual_draw, Random()
        self._laid: tuple[object, list[Place]] = None, []
        self.ignore_run()

    def _resize_draw(self, step: int) -> None:
        self.draw_size = min(max(1, self.draw_size + step), len(self.setting.values))

    def _pick_at_random(self) -> None:
        self.picks.choose(mixed_draw(self.setting, self.draw_size, self.random))

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, self.setting.title)
        self._draw_packs(ui, FRect(page.x, page.y - 6, page.w, page.h - _FOOT + 2))
        foot = FRect(page.x, page.bottom - _FOOT + 4, page.w, _FOOT)
        left = self._draw_random(ui, foot, self._draw_presets(ui, foot) + 20) + 16
        done = FRect(foot.right - 110, foot.y, 110, foot.h)
        self._draw_status(ui, FRect(left, foot.y, done.x - 8 - left, foot.h))
        button(ui, "done", "Done", done, self.finish, chosen=True, size=theme.LARGE)

    def _places(self, ui: Canvas, rect: FRect) -> list[Place]:
        if self._laid[0] != (key := (rect.size, ui.scale)):
            self._laid = key, lay_out(ui, self.setting.groups, self.picks.names, rect.size)
        return self._laid[1]

    def _draw_packs(self, ui: Canvas, rect: FRect) -> None:
        places, ticked = self._places(ui, rect), self.picks.ticked
        is_roomy = all(_has_room(ui, place) for place in places)
        size = theme.BODY if is_roomy else theme.SMALL
        with_bar = FRect(rect.x, rect.y, rect.w + 10, rect.h)
        with (
            scrolling(ui, "packs", with_bar, places[-1].rect.bottom) as top,
            drafts.dealing(ui, _NEW_FIGURES),
        ):
            for pack, place, cells in places:
                at, toggle = place.move(rect.x, top), partial(self.picks.toggle, *pack.values)
                is_hot = ui.add(Region(f"pack:{pack.id}", at.copy(), toggle))
                ui.cached(_draw_pack, at, pack, size, len(ticked & {*pack.values}), is_hot)
                width = min(cell.w for cell in cells)
                for value, cell in zip(pack.values, cells):
                    at, toggle = cell.move(rect.x, top), partial(self.picks.toggle, value)
                    is_hot = ui.add(Region(f"card:{value}", at.copy(), toggle, card=face_of(value)))
                    name = self.picks.names[value]
                    ui.cached(_draw_card, at, width, value, name, value in ticked, is_hot)

    def _draw_presets(self, ui: Canvas, row: FRect) -> float:
        """Returns where they end."""
        x, setting = row.x, self.setting
        for name, label, values in (
            ("all", "All", setting.values),
            ("none", "None", ()),
            ("usual", setting.usual, setting.default.split(",")),
        ):
            place = FRect(x, row.y, max(64, ui.width(label) + 28), row.h)
            button(ui, name, label, place, partial(self.picks.choose, values))
            x = place.right + 6
        return x

    def _draw_random(self, ui: Canvas, row: FRect, x: float) -> float:
        """Returns where it ends."""
        place = FRect(x, row.y, 200, row.h)
        label, click = "Draw some at random", self._pick_at_random
        button(ui, "draw", label, place, click, icon="dice_multiple")
        dial = FRect(place.right + 6, row.y, 116, row.h)
        ui.add(Region("draw:size", dial.copy(), wheel=self._resize_draw))
        ui.text(str(self.draw_size), dial.center, theme.LARGE, face="bold", align=0.5)
        for icon, step, left in (("minus", -1, dial.x), ("plus", 1, dial.right - 38)):
            may_step = 1 <= self.draw_size + step <= len(self.setting.values)
            resize = partial(self._resize_draw, step) if may_step else None
            button(ui, f"draw:{icon}", "", FRect(left, row.y, 38, row.h), resize, icon=icon)
        return dial.right

    def _draw_status(self, ui: Canvas, rect: FRect) -> None:
        picks = self.picks
        if picks.hindrance:
            line = Line(f"{picks.hindrance}\nChoosing cards turns it on.", icon="alert_outline")
        elif picks.ticked:
            line = Line(f"{len(picks.ticked)} ticked: {picks.by_kind()}.")
        else:
            line = Line("No card is ticked. Click a pack, or a single card.")
        height = paragraphs(ui, [line], rect, draw=False) - 3
        paragraphs(ui, [line], rect.move(0, (rect.h - height) / 2))


def _has_room(ui: Canvas, place: Place) -> bool:
    """For its name in larger type."""
    return ui.width(place.pack.name, face="bold") <= place.rect.w - 2 * PAD - TICK


def _draw_tick(ui: Canvas, centre: tuple[float, float], size: int, ticks: int, most: int) -> None:
    box = FRect(0, 0, size, size).move_to(center=centre)
    if ticks:
        ui.box(box, theme.BONE, radius=3)
        ui.icon("check_bold" if ticks == most else "minus_thick", centre, size - 3, theme.INK)
    else:
        ui.box(box, theme.GROUND, theme.FAINT, radius=3)


def _draw_pack(ui: Canvas, rect: FRect, pack: Group, size: int, ticks: int, is_hot: bool) -> None:
    is_whole = ticks == len(pack.values)
    fill = art.mix(theme.PANEL, theme.LOYALTY, 0.16) if is_whole else theme.PANEL
    edge = theme.GOLD if is_hot else theme.LOYALTY if ticks else theme.LINE
    ui.box(rect, fill, edge, weight=2 if is_whole else 1)
    x, y = rect.x + PAD + 2, rect.y + HEADING / 2 + 2
    _draw_tick(ui, (x + 9, y), 18, ticks, len(pack.values))
    ui.text(pack.name, (x + TICK - 2, y), size, face="bold")
    for i, row in enumerate(pack_words(ui, pack, rect)):
        ui.text(row, (x, rect.y + HEADING + LINE * (i + 0.5)), theme.SMALL, theme.DIM)


def _draw_card(
    ui: Canvas, cell: FRect, width: float, id_: str, name: str, is_ticked: bool, is_hot: bool
) -> None:
    """`width` is that of its pack's narrowest card, so that their figures are of one size."""
    if is_hot:
        ui.box(cell, theme.HOVER, theme.GOLD)
    room = FRect(cell.x, cell.y + 2, cell.w, cell.h - NAME - 2)
    height = int(min(width, room.h / (ABOVE + _BASE)))
    foot = (room.centerx, room.bottom - height * _BASE)
    if is_ticked:
        glow = FRect(0, room.bottom - 1.2 * height, 1.2 * height, 1.2 * height)
        draw_light(ui, glow.move_to(centerx=room.centerx), theme.LOYALTY, 150)
    opacity = 1 if is_ticked or is_hot else _FAINT
    if id_ in KINDS:
        draw_miniature(ui, miniature_for(id_, theme.LOYALTY), foot, height, opacity)
    elif face := face_of(id_):
        emblem = embossed(face.emblem, ui.px(0.8 * height), face.colour)
        ui.blit(emblem, (foot[0], room.bottom - height / 2), opacity)
    corner = (min(cell.right - 9, room.centerx + height / 2 + 4), room.bottom - 9)
    _draw_tick(ui, corner, 15, is_ticked, 1)
    colour = theme.BONE if is_ticked or is_hot else theme.DIM
    for i, row in enumerate(ui.wrap(name, cell.w - 4, theme.SMALL)):
        ui.text(
            row, (cell.centerx, room.bottom + 2 + LINE * (i + 0.5)), theme.SMALL, colour, align=0.5
        )
