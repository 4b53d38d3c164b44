"""The table in play. It keeps time, and puts together the parts in game/ui/table."""

import time
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from game.core.events import Report
from game.core.game import AnyGame
from game.core.moves import Target
from game.core.questions import pressing
from game.hosting.screen_port import ScreenPort
from game.ui.scenes import play_menus
from game.ui.scenes.ways import Ways
from game.ui.table import pause, secrecy
from game.ui.table.actions import ActionBar
from game.ui.table.answering import Answering
from game.ui.table.banners import Banners
from game.ui.table.foot import draw_foot
from game.ui.table.guidance import Guidance
from game.ui.table.names import Peek
from game.ui.table.pointer import point_at
from game.ui.table.prompt_bar import draw_prompt_bar
from game.ui.table.recap import Recap
from game.ui.table.screen import TableScreen, table_target
from game.ui.table.session import Session
from game.ui.table.shelves import End, end_place
from game.ui.table.stage import Stage
from game.ui.table.tools import Tools
from game.ui.table.turn_clock import TurnClock
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.widgets import Click, button

_BOT_SLICE = 0.004  # seconds of one frame that bots may use
_TICK = 0.05  # seconds, while something short is counted down


class PlayScene(TableScreen):
    def __init__(self, app: App, ways: Ways, table: ScreenPort) -> None:
        super().__init__(app, table)
        self.ways = ways
        self.session = Session(app, table, self.director)
        self.answering = self.new_answering()
        self.tools = self.new_tools(self._open_menu, self._guide)
        self.bar, self.banners = ActionBar(self.answering), Banners(self.director)
        self.clock = TurnClock(app, table, self.slow)
        self._is_scored = self._is_counting = False
        self.recap = Recap(self.answering)
        self._trouble, self._pauses = "", 0
        self._changes, self._viewer = self.session.changes, self.session.viewer
        self.new_question()
        app.toast(table.save.notice)

    def new_answering(self) -> Answering:
        return Answering(self.app, self.session, self.presenter)

    def new_tools(self, open_menu: Click, show: Callable[[Guidance], None]) -> Tools:
        return Tools(self.answering, open_menu, show)

    def enter(self) -> None:
        self.session.cover()  # somebody else may have the mouse by now
        self.answering.guard.end_run()

    def unsaved(self) -> str:
        self.table.save.flush()
        return self.table.save.trouble

    def close(self) -> None:
        self.table.close()

    # Keeping up with the game

    def update(self) -> float | None:
        app, session = self.app, self.session
        self._keep_up()
        self._let_others_answer()
        if session.playback.beat and not session.is_watching and self._is_handling():
            session.playback.skip()
        self._tell(session.watch())
        self._keep_up()
        self._ring_for_a_pause()
        self._tell_trouble()
        self.clock.update(self.table.asked)
        if not session.is_covered and self.banners.expire(app.now):  # covered, they might be missed
            app.dirty = True
        if session.playback.beat and not isinstance(app.held, Peek):
            return None  # it keeps the frames coming
        if self.table.outcome and not self._is_scored and not self.banners.shown:
            self.show_scores()
        if session.pause or session.is_showing_result or isinstance(app.held, Peek):
            app.dirty = self._is_counting = True
            return _TICK
        if self._is_counting:
            app.dirty, self._is_counting = True, False
        if self.table.deciding is not None and not session.question:
            return max(0.004, session.due - app.now)
        return 0.1 if self.banners.shown and not session.is_covered else None

    def _let_others_answer(self) -> None:
        """Bots and standing orders, for a slice of the frame."""
        stop = time.perf_counter() + _BOT_SLICE
        while self.session.advance():
            if time.perf_counter() > stop and not self.table.autoplay.is_telling:
                return

    def _is_handling(self) -> bool:
        """Whether a person has begun the next move, and so wants the table as it really is."""
        return bool(self.app.held) or self.answering.picker.is_begun

    def _keep_up(self) -> None:
        self.session.keep_up()
        if self._viewer != self.session.viewer:
            if self._viewer is not None:
                self.app.clear_toast()  # it may speak of the hand that has turned face down
            self._viewer = self.session.viewer
        if self._changes != self.session.changes:
            self._changes = self.session.changes
            self.new_question()

    def new_question(self) -> None:
        self.answering.new_question()
        self.bar.new_question()
        self.guidance = Guidance()
        self.recap.follow()
        self.app.dirty = self._is_new = True
        if self.session.is_covered:
            self.long_log = False  # the last move's results need the room

    def _tell(self, news: Sequence[Report]) -> None:
        """What is not played back."""
        self.banners.add(news, self.app.now)
        for sound in {self.director.cue(report.event).sound for report in news}:
            self.app.sounds.play(sound)

    def _ring_for_a_pause(self) -> None:
        if self._pauses != self.session.pause_clock.begun:
            self._pauses = self.session.pause_clock.begun
            self.app.sounds.play("chime")

    def _tell_trouble(self) -> None:
        trouble = self.table.save.trouble
        if trouble != self._trouble:
            self._trouble = trouble
            self.app.toast(f"{trouble} Play goes on." if trouble else "The game is saved again.")

    def show_scores(self) -> None:
        self._is_scored = True
        self.ways.scores(self.table, self.presenter)

    # The mouse and the keys

    def click(self, target: Target | None) -> None:
        if self.session.is_watching:
            self._skip()
        elif self.session.question:
            self.answering.click(target)
        elif not self.session.pause:
            self._hurry()

    def dropped(self, source: Name, onto: Name) -> None:
        if isinstance(source, Target):
            self.answering.drop(source, onto if isinstance(onto, Target) else None)

    def back(self) -> None:
        self._keep_up()
        if self.answering.can_cancel():
            self.answering.cancel()
        else:
            self._open_menu()

    def key(self, key: int, control: bool) -> None:
        self._keep_up()
        if key == pygame.K_z and control:
            self.answering.undo()
        elif key in (pygame.K_SPACE, pygame.K_RETURN) and not self.session.shown_question:
            self._next()
        elif key == pygame.K_RETURN:
            self.answering.choose_done()

    def _open_menu(self) -> None:
        play_menus.open_menu(self.app, self.ways, self.table, self.presenter)

    def _guide(self, guidance: Guidance) -> None:
        self._keep_up()
        self.guidance = guidance
        self.recap.close()
        self.answering.picker.select([])
        self.banners.dismiss()
        self.long_log = False

    def _hurry(self) -> None:
        self.session.hurry()
        if not self.session.is_covered:
            self.banners.dismiss()

    def _skip(self) -> None:
        """The double click that began a Battle does not skip it, nor one that skips it go on."""
        guard = self.answering.guard
        if not guard.is_double():
            self._hurry()
            guard.new_question(self.session.run_ends)
        guard.end_run()

    def _next(self) -> None:
        if self.session.is_watching:
            self._skip()
        elif not self.session.pause:
            self._hurry()
        elif self.answering.guard.is_early():  # or hurrying a bot would cost someone a chance
            return
        elif self.session.pause_clock.may_end:
            self.session.pause_clock.left = 0

    def _say_wait(self, seat: int) -> None:
        if not self.answering.guard.is_stale():
            self.session.say_wait(seat)

    # Drawing

    def draw(self, ui: Canvas) -> None:
        self._keep_up()
        app, session, picker = self.app, self.session, self.answering.picker
        session.looking.peeking = secrecy.peeker(app.held, app.now - app.held_since)
        self.log.read(session.reports)
        self.recap.keep_time()
        stage = self._true_stage(ui)
        zones = self.draw_table(ui, self._played(stage), session.seat_at_work)
        draw_prompt_bar(ui, zones.prompt, self.answering, self.tools.row())
        if session.is_watching:
            self._draw_watching(ui, zones.actions.inflate(-12, -12))
        elif above := self.answering.panel.draw(ui, zones, stage, self.guidance.option):
            zones.board = above
        else:
            self._draw_actions(ui, zones.actions.inflate(-12, -12), stage)
        if not session.beat:
            self.recap.draw_marks(ui, zones.board, stage)
        zones.log = draw_foot(ui, zones.log, self.answering, self._next)
        if session.pause and not session.is_watching:
            pause.draw_waits(ui, session.pause, len(self.table.players), self._say_wait)
        if self.table.is_secretive:
            secrecy.draw_peeks(ui, session, self.presenter)
        if next_click := self.guidance.next_click(picker.clicked):
            point_at(ui, next_click)
        self.draw_side(ui, zones, self.guidance.lines)
        self._draw_banners(ui, zones)
        if session.beat:
            session.playback.draw(ui)
        elif self._is_new:
            self._is_new = False
            self._bring_into_sight(ui)

    def _true_stage(self, ui: Canvas) -> Stage[AnyGame]:
        session, picker = self.session, self.answering.picker
        return Stage(
            session.view,
            session.viewer,
            session.shown_question,
            picker,
            self.guidance.marks(picker.selected).union(
                self.log.pointed(ui.hovered), self.recap.marked(ui.hovered), self._threats()
            ),
            table_target(ui.hovered),
            self.table.is_open,
            self.table.asked,
            self.answering.uncover,
        )

    def _played(self, stage: Stage[AnyGame]) -> Stage[AnyGame]:
        return self.session.playback.stage(stage.hovered) if self.session.beat else stage

    def _bring_into_sight(self, ui: Canvas) -> None:
        """The last person may have left the board zoomed in on some other part."""
        lit, camera = self.answering.picker.lit, self.presenter.camera
        places = lit.union(map(self.presenter.ground, lit))
        if lit and camera.zoom > 1 and not any(region.name in places for region in ui.regions):
            camera.fit()
            self.app.dirty = True

    def draw_over_log(self, ui: Canvas, zone: FRect) -> FRect:
        return zone if self.session.is_watching else self.recap.draw_list(ui, zone)

    def urgent_lines(self) -> list[Line]:
        chance = None if self.session.is_watching else self.session.pause
        return self.presenter.explain(self.stage.view, chance.about) if chance else []

    def _threats(self) -> list[Target]:
        question = self.session.shown_question
        return [target for threat in pressing(question) for target in threat.at] if question else []

    def _draw_watching(self, ui: Canvas, rect: FRect) -> None:
        self.presenter.draw_tray(ui, rect, self.stage)
        if self.session.playback.is_waiting:
            ui.add(Region("go-on", rect, self._skip))
            at = rect.right - 12, rect.centery
            ui.text("Click to go on", at, theme.LARGE, theme.GOLD, "bold", align=1)

    def _draw_actions(self, ui: Canvas, rect: FRect, stage: Stage[AnyGame]) -> None:
        session = self.session
        used = self.presenter.draw_tray(ui, rect, stage)
        rest = FRect(rect.x + used, rect.y, rect.w - used, rect.h)
        if stage.question:
            self.bar.draw(ui, rest, stage.question, stage.marked, self.guidance.option)
        elif self.table.outcome:
            button(
                ui, "scores", "Scores", end_place(rect, End.COMMIT), self.show_scores, bright=True
            )
        elif session.pause:
            pause.draw_countdown(ui, rest, session.pause_clock)
        elif session.public_question and not session.is_showing_result:
            secrecy.draw_handover(ui, rest, self.presenter, stage.view, session.public_question)

    def _draw_banners(self, ui: Canvas, zones: Zones) -> None:
        if not self.banners.shown:
            return
        if self.presenter.has_margin:
            room = FRect(zones.board.x + 6, zones.board.y + 6, 170, zones.board.h)
        elif self.session.is_covered:  # all of the last move needs more room
            ui.box(zones.inspector, theme.PANEL, radius=0)
            room = zones.inspector.inflate(-8, -8)
        else:
            room = self.banner_room(zones)
        self.banners.draw(ui, room, self.stage.view)

    def banner_room(self, zones: Zones) -> FRect:
        """Over the oldest lines of the log, so that the board stays in sight."""
        log = zones.log
        return FRect(log.x + 4, log.y + 36, log.w - 8, log.h - 40)
