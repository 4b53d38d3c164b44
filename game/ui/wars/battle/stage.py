"""The stage itself: when it covers the map, and all of it that is not flying through the air."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from pygame import FRect

from game.boards.data import Point, WarsBoard
from game.core.moves import Target
from game.core.questions import Question
from game.core.words import count
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.camera import Camera
from game.ui.table.effects import between, settling, span
from game.ui.table.stage import Stage
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.widgets import button, columns
from game.ui.wars.atlas.grounds import ground_of
from game.ui.wars.battle import dice, scenery, timing
from game.ui.wars.battle.aside import beat_needs_map, question_needs_map
from game.ui.wars.battle.fighters import Posture, draw_fighters
from game.ui.wars.battle.heading import draw_heading
from game.ui.wars.battle.layout import Frame, Place, StageLayout
from game.ui.wars.battle.naming import draw_names
from game.ui.wars.battle.results import additions, marks, picked
from game.ui.wars.battle.scene import Army, Scene, scene_of
from game.ui.wars.battle.summary import draw_result, draw_summary, summary_place
from game.wars.model import events
from game.wars.model.table import Table

_GO_ON = 170  # points that the result leaves to the click that goes on
_VEIL = 185


class BattleStage:
    def __init__(self, board: WarsBoard, camera: Camera, site: Callable[[int], Point]) -> None:
        """`site` says where on the screen a place lies, be it off the map."""
        self.board, self.camera, self.site = board, camera, site
        self.frame: Frame | None = None  # while it covers the map
        self._aside: Scene | None = None  # while it does not
        self._result: Scene | None = None  # of a Battle that is just ending
        self._wants_map: bool | None = None  # a person's own wish, until the next question
        self._moment: tuple[Question | None, bool] = (None, False)

    def draw(self, ui: Canvas, stage: Stage[Table]) -> None:
        """Over the map and its pieces."""
        self.frame = self._aside = self._result = None
        beat = stage.beat
        was, now = _scenes(stage)
        if was is None or now is None:
            self._wants_map = None
            return
        is_over = bool(beat and beat.all(events.BattleEnded))
        self._result = now if is_over else None
        if beat:
            needs_map = not is_over and beat_needs_map(beat, now)
        else:
            needs_map = question_needs_map(stage.question, now)
        if self._moment != (stage.question, is_over):
            self._moment, self._wants_map = (stage.question, is_over), None
        if self._wants_map is not None:
            needs_map = self._wants_map
        if needs_map:
            self._aside = now if beat is None or beat.has_landed else was
            return
        layout = StageLayout(self.camera.rect)
        self.frame = Frame(was, now, layout, layout.places(now))
        _put_map_out_of_reach(ui, layout.board)
        with self._opening(ui, now, _openness(beat, now)):
            # Making all its pictures at once would take as long as several frames.
            is_new = beat and beat.all(events.BattleDeclared)
            with drafts.dealing(ui, 1 if is_new else math.inf):
                self._draw_scenery(ui, stage.view, layout, now)
                self._draw_armies(ui, stage, self.frame)
            shown = now if beat is None or beat.has_landed else was
            ui.cached(draw_heading, layout.heading, shown, is_over)
            self._draw_locator(ui, layout.locator, now)
            for old, new in zip(was.armies, now.armies):
                _draw_tray(ui, layout, old, new, beat)
            if beat:
                draw_names(ui, beat, self.frame)
            _draw_plans(ui, stage, self.frame)

    def draw_summary(self, ui: Canvas, rect: FRect) -> float:
        """In the action zone: the result, or what stands aside. Returns the width taken."""
        if self._aside is None:
            return _draw_results(ui, rect, self._result) if self._result else 0
        box = summary_place(rect)
        ui.cached(draw_summary, box, self._aside)
        back, tip = FRect(box.right + 4, box.y, 36, box.h), "Show the Battle"
        button(ui, "battle:show", "", back, self._turn, icon="sword_cross", tip=tip)
        return back.right + 6 - rect.x

    def _turn(self) -> None:
        self._wants_map = self._aside is None

    @contextmanager
    def _opening(self, ui: Canvas, scene: Scene, share: float) -> Iterator[None]:
        """It opens out of the area, as a window that grows."""
        board, site = self.camera.rect, self.site(scene.area)
        left, top = between(site, board.topleft, share)
        window = FRect(left, top, board.w * share, board.h * share)
        with ui.clipped(window):
            yield
        if share < 1:
            ui.box(window, edge=theme.BAD, radius=0, weight=3)

    def _draw_scenery(self, ui: Canvas, view: Table, layout: StageLayout, scene: Scene) -> None:
        field, area = layout.field, view.areas[scene.area]
        effects.veil(ui, layout.board, _VEIL)
        effects.veil(ui, layout.heading, 200)
        for army in scene.armies:
            effects.glow(ui, layout.ground(army).center, 0.62 * field.h, _dusk(army))
        floor = FRect(field.x - 40, field.y + 0.36 * field.h, field.w + 80, 0.8 * field.h)
        look = ground_of(area), area.ocean, ui.pixels(floor).size
        if drafts.is_dealt(ui, scenery.floor, *look):
            ui.blit(scenery.floor(*look), floor.center)

    def _draw_armies(self, ui: Canvas, stage: Stage[Table], frame: Frame) -> None:
        beat = stage.beat
        postures: list[Posture] = []
        earlier, stood = frame.was.fighters, frame.layout.places(frame.was)
        for army in frame.now.armies:
            for fighter in army.fighters:
                foot, height = frame.places[fighter.id]
                share = timing.change_of(beat, fighter.id) if beat else 1
                if beat and beat.all(events.BattleDeclared):
                    site = self.site(frame.now.area)
                    foot = between(site, foot, settling(span(beat.share, 0.15, 0.8)))
                elif beat and fighter.id in stood:
                    foot = between(stood[fighter.id].foot, foot, effects.eased(beat.share))
                was = earlier.get(fighter.id)
                postures.append(Posture(was, fighter, share, Place(foot, height), army.facing))
        draw_fighters(ui, postures, stage.lights, marks(stage.picker))

    def _draw_locator(self, ui: Canvas, rect: FRect, scene: Scene) -> None:
        is_hovered = ui.add(Region("battle:aside", rect, self._turn, "Put the Battle aside"))
        ui.box(rect, theme.HOVER if is_hovered else theme.PANEL, theme.LINE)
        room = FRect(rect.x + 4, rect.y + 4, rect.w - 8, rect.h - 24)
        ui.blit(scenery.locator(Fixed(self.board), scene.area, ui.pixels(room).size), room.center)
        ui.text("Look at the map", (rect.centerx, rect.bottom - 11), theme.SMALL, align=0.5)


def _draw_plans(ui: Canvas, stage: Stage[Table], frame: Frame) -> None:
    field = frame.layout.field
    for line, words in enumerate(additions(stage.picker)):
        effects.caption(ui, words, (field.centerx, field.y + 22 + 44 * line), size=theme.LARGE)
    for unit in picked(stage.question):
        if unit in frame.places:
            effects.caption(ui, "Picked", frame.places[unit].point(0.9), size=theme.SMALL)


def _draw_results(ui: Canvas, rect: FRect, scene: Scene) -> float:
    room = FRect(rect.x, rect.y, rect.w - _GO_ON, rect.h)
    for army, half in zip(scene.armies, columns(room, 2)):
        draw_result(ui, half, army)
    return room.w + 6


def _scenes(stage: Stage[Table]) -> tuple[Scene | None, Scene | None]:
    """Before and after the beat. A Battle that begins or ends in it stands all through it."""
    beat = stage.beat
    if beat is None:
        return scene_of(stage.view), scene_of(stage.view)
    was = beat.after if beat.all(events.BattleDeclared) else beat.before
    now = was if beat.all(events.BattleEnded) else beat.after
    return scene_of(was), scene_of(now)


def _openness(beat: Beat[Table] | None, scene: Scene) -> float:
    if beat and beat.all(events.BattleDeclared):
        return effects.eased(span(beat.share, 0.1, 0.6))
    if beat and beat.all(events.BattleEnded) and scene.is_scattering:
        return effects.eased(span(beat.share, 0, timing.REOPENED))
    return 1


def _put_map_out_of_reach(ui: Canvas, board: FRect) -> None:
    """Its pieces, and its zoom and drag, which would go unseen."""
    others = (region for region in ui.regions if not isinstance(region.name, Target))
    ui.regions = [replace(r, wheel=None, drag=None) if r.name == "board" else r for r in others]
    ui.hide_text(board)


def _dusk(army: Army) -> str:
    return art.mix(army.colour, theme.GROUND, 0.45)


def _draw_tray(
    ui: Canvas, layout: StageLayout, was: Army, now: Army, beat: Beat[Table] | None
) -> None:
    ui.box(layout.tray(now), theme.PANEL, now.colour)
    throws = beat.all(events.DiceThrown) if beat else []
    if (
        beat
        and any(each.seat == now.seat and each.faces for each in throws)
        and not beat.has_landed
    ):
        return  # its play has the dice
    army = now if beat is None or beat.has_landed else was
    if army.faces is None and army.combat:
        ui.cached(dice.draw_sockets, layout.dice(army), army.combat)
    elif army.faces:
        ui.cached(dice.draw_dice, layout.dice(army), army.faces)
    else:
        ui.text("No dice", layout.dice(army).center, theme.BODY, theme.DIM, align=0.5)
    if army.faces is None and army.combat:
        words = count(army.combat, "die", "dice")
        ui.text(words, layout.score(army).center, theme.LARGE, theme.DIM, "bold", 0.5)
    elif army.faces is not None:
        ui.cached(dice.draw_score, layout.score(army), army.kills, army.pains)
