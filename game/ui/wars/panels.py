"""The battle tray, the places off the map, and the Doom and Ritual tracks."""

from functools import partial

from pygame import FRect

from game.boards.data import Point
from game.ui.table.presenter import Stage
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import columns, paragraphs
from game.ui.wars import tooltips
from game.ui.wars.board import BoardView
from game.ui.wars.chips import Chip, colour_of, grouped, unit_sprite
from game.wars.abilities.asking import chip as key_of
from game.wars.model.state import ELIMINATED, KILL, PAIN, Battle, Side
from game.wars.model.table import BOOKS_TO_WIN, DOOM_TO_END, Table, spot
from game.wars.model.units import NOBODY
from game.wars.phases.battle import combat
from game.wars.yuggoth import watcher

TRAY = 470
_MARKS = {KILL: "tokens/kill", ELIMINATED: "tokens/kill", PAIN: "tokens/pain"}


def draw_battle_die(ui: Canvas, centre: Point, face: int, size: float) -> None:
    rect = FRect(0, 0, size, size)
    rect.center = centre
    ui.box(rect, theme.BAD if face == 6 else theme.BONE if face > 3 else theme.LINE, theme.INK, 4)
    if face > 3:
        ui.icon(_MARKS[KILL if face == 6 else PAIN], centre, size * 0.75, theme.INK)


def draw_battle(ui: Canvas, rect: FRect, stage: Stage, battle: Battle, board: BoardView) -> None:
    for side, half in zip(battle.sides, columns(rect, 2, 4)):
        ui.box(half, theme.GROUND, colour_of(stage.view, side.seat))
        role = "attacks" if side is battle.attacker else "defends"
        ui.text(
            f"{side.name} {role}",
            (half.x + 6, half.y + 12),
            theme.SMALL,
            face="bold",
            room=half.w - 12,
        )
        _draw_side(ui, half.inflate(-12, 0), stage, side, board)


def _draw_side(ui: Canvas, rect: FRect, stage: Stage, side: Side, board: BoardView) -> None:
    view: Table = stage.view
    if not side.faces:
        ui.text(f"Combat {combat(view, side)}", (rect.x, rect.y + 36), theme.SMALL, theme.DIM)
    step = min(22, (rect.w - 20) / max(1, len(side.faces)))
    for i, face in enumerate(sorted(side.faces)[::-1]):
        draw_battle_die(ui, (rect.x + 10 + i * step, rect.y + 36), face, 20)
    groups: dict[tuple[str, str], Chip] = {}
    for unit in side.units:
        key = key_of(view, unit)
        groups.setdefault((key, side.fate.get(unit.id, "")), Chip(key, [])).units.append(unit)
    step = min(38, (rect.w - 32) / max(1, len(groups) - 1))
    for i, ((_, fate), chip) in enumerate(groups.items()):
        at = (rect.x + 16 + i * step, rect.y + 76)
        if view.gate_under(chip.units[0]):
            ui.picture("tokens/gate", at, 42)
        board.draw_chip(ui, stage, chip, at, 1)
        if fate in _MARKS:
            ui.circle((at[0] + 10, at[1] - 15), 9, theme.BONE if fate == PAIN else theme.BAD)
            ui.icon(_MARKS[fate], (at[0] + 10, at[1] - 15), 14, theme.INK)
        elif fate:  # a result that an ability has turned aside
            ui.circle((at[0] + 10, at[1] - 15), 9, theme.GOOD)
            ui.icon("shield", (at[0] + 10, at[1] - 15), 14, theme.INK)


def off_map(view: Table) -> list[int]:
    zones = [zone.place for faction in view.sheets for zone in faction.zones]
    return [*view.hosts, *(place for place in zones if view.at(place) or view.gate_at(place))]


def draw_off_map(ui: Canvas, rect: FRect, stage: Stage, board: BoardView) -> float:
    """Returns the width taken."""
    view: Table = stage.view
    x = rect.x
    for place in off_map(view):
        chips, gate = grouped(view, place, 8), view.gate_at(place)
        across = max(2, (len(chips) + bool(gate) + 1) // 2)
        name = view.where(place)
        box = FRect(x, rect.y, max(across * 40 + 8, ui.width(name, theme.SMALL) + 12), rect.h)
        hot = board.presenter.target(ui, stage, spot(place), box)
        lit = spot(place) in stage.picker.lit or spot(place) in stage.picker.selected
        ui.box(
            box,
            theme.RAISED if hot else theme.GROUND,
            theme.GOLD if lit else theme.LINE,
            weight=1 + 2 * lit,
        )
        if place in view.hosts:
            ui.icon("moon_full", (box.centerx, box.centery + 10), 72, theme.LINE)
        ui.text(name, (box.centerx, box.y + 12), theme.SMALL, align=0.5)
        spots = [
            (box.x + 24 + i % across * 40, box.y + 43 + i // across * 40) for i in range(2 * across)
        ]
        if gate:
            board.draw_gate(ui, stage, gate, spots.pop(0), 0.9)
        for chip, at in zip(chips, spots):
            board.draw_chip(ui, stage, chip, at, 1)
        x = box.right + 6
    return x - rect.x


def draw_tracks(ui: Canvas, rect: FRect, view: Table) -> None:
    ui.text("Doom", (rect.x, rect.y + 8), face="bold")
    ui.text(
        f"the game ends at {DOOM_TO_END}", (rect.right, rect.y + 8), theme.SMALL, theme.DIM, align=1
    )
    y, step = rect.y + 22, 17 if len(view.seats) > 5 else 22
    for seat in view.seats:
        doom, colour = ui.motion.count(("doom", seat), view[seat].doom), colour_of(view, seat)
        bar = FRect(rect.x + 22, y + step / 2 - 5, rect.w - 96, 10)
        ui.icon(f"sigils/{view.faction_id(seat)}", (rect.x + 8, bar.centery), 16, colour)
        ui.box(bar, theme.GROUND, radius=3)
        ui.box(FRect(bar.x, bar.y, bar.w * min(1, doom / DOOM_TO_END), bar.h), colour, radius=3)
        ui.text(str(doom), (bar.right + 22, bar.centery), theme.SMALL, face="bold", align=1)
        books = len(view[seat].books)
        shade = theme.GOOD if books == BOOKS_TO_WIN else theme.FAINT
        ui.icon("tokens/spellbook", (bar.right + 38, bar.centery), 14, shade)
        ui.text(f"{books}/6", (rect.right, bar.centery), theme.SMALL, shade, align=1)
        y += step
    ui.text("Next Ritual", (rect.x, y + 14), face="bold")
    ui.text(f"{view.ritual_cost} Power", (rect.right, y + 14), theme.SMALL, align=1)
    track = [*view.ritual_track, 0]
    shares = [2 if 0 < price < 10 else 3 for price in track]
    for i, price in enumerate(track):
        left, width = (rect.w * n / sum(shares) for n in (sum(shares[:i]), shares[i]))
        cell = FRect(rect.x + left, y + 26, width - 1, 22)
        here = i == view.state.rituals
        ui.box(
            cell,
            theme.BONE if here else theme.GROUND if i < view.state.rituals else theme.RAISED,
            radius=2,
        )
        colour = theme.INK if here else theme.DIM
        if not price:
            ui.icon("skull", cell.center, 14, colour)
        else:
            ui.text(str(price), cell.center, theme.SMALL, colour, align=0.5)
    y += 54
    y += paragraphs(ui, _state_of_play(view), FRect(rect.x, y, rect.w, 0))
    offered = [unit for unit in view.pool(NOBODY) if not unit.kind.called]
    for i, unit in enumerate(offered):
        place = FRect(rect.x + 34 * i, y, 32, 32)
        if place.bottom <= rect.bottom + 6:
            ui.blit(unit_sprite(ui, view, unit, 30), place.center)
            ui.add(Region(f"card:{unit.name}", place, tip=partial(tooltips.card, unit.name)))


def _state_of_play(view: Table) -> list[Line]:
    marks, lines = view.state.marks, []
    if watcher.FEATURE in view.features:
        figure = watcher.awake(view)
        text = (
            "stirs: it wakes as the next Doom Phase ends" if watcher.STIRRING in marks else "sleeps"
        )
        text = f"is awake, with {marks[watcher.TOKEN]} dice" if figure else text
        lines.append(
            Line(
                f"The Watcher {text}.", theme.BAD if figure else theme.BONE, icon="figures/watcher"
            )
        )
    if view.duel:
        lines.append(Line(f"Decay: each turn costs {marks.get('Decay', 0)} Power."))
    lines.append(
        Line(f"{len(view.state.bag)} Elder Signs in the bag.", theme.DIM, icon="tokens/elder-sign")
    )
    return lines
