"""The table in play. It puts together the parts in game/ui/table."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import FRect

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
from game.ui.table.names import BROWSER
from game.ui.table.pointer import point_at
from game.ui.table.prompt_bar import Tool, draw_prompt_bar
from game.ui.table.recap import Recap
from game.ui.table.screen import TableScreen, table_target
from game.ui.table.session import Session
from game.ui.table.shelves import End, end_place
from game.ui.table.stage import Stage
from game.ui.table.timekeeping import Timekeeper
from game.ui.table.tools import Tools
from game.ui.table.turn_clock import TurnClock
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.widgets import Click, button


class PlayScene(TableScreen):
    def __init__(self, app: App, ways: Ways, table: ScreenPort) -> None:
        super().__init__(app, table)
        self.ways = ways
        self.session = Session(app, table, self.director)
        self.answering = self.new_answering()
        self.tools = self.new_tools(self._open_menu, self._guide)
        self.bar, self.banners = ActionBar(self.answering), Banners(self.director)
        self.clock = TurnClock(app, table, self.slow)
        self.timekeeper = Timekeeper(self.answering, self.banners)
        self._needs: object = None  # what the board was last wanted for
        self._beat_drawn = self.session.beat
        self.recap = Recap(self.answering)
        self._is_scored, self._trouble = False, ""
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
        self._keep_up()
        self.timekeeper.update()
        self._keep_up()
        self._tell_trouble()
        self.clock.update(None if self.session.is_watching else self.table.asked)
        if self.table.outcome and not self._is_scored and self.timekeeper.is_all_shown:
            self.show_scores()
        return self.timekeeper.rest()

    def run_errand(self) -> bool:
        if self.session.playback.end_early():
            self.update()
            return True
        return self.session.playback.run_errand() or self.browser.run_errand()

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
        if self.session.question and not self.session.is_watching:
            self.answering.click(target)
        else:
            self.timekeeper.hurry()

    def complete(self, region: Region) -> Region:
        if region.name == BROWSER:
            return replace(region, click=self.toggle_browser)
        return super().complete(region)

    def toggle_browser(self) -> None:
        self.answering.drawer = self._needs = None
        super().toggle_browser()

    def dropped(self, source: Name, onto: Name) -> None:
        if isinstance(source, Target):
            self.answering.drop(source, onto if isinstance(onto, Target) else None)

    def back(self) -> None:
        self._keep_up()
        if self.put_card_away():
            return
        if self.answering.can_cancel():
            self.answering.cancel()
        else:
            self._open_menu()

    def key(self, key: int, control: bool) -> None:
        self._keep_up()
        if key == pygame.K_z and control:
            self.answering.undo()
        elif key in (pygame.K_SPACE, pygame.K_RETURN) and not self.session.shown_question:
            self.timekeeper.go_on()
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

    def _say_wait(self, seat: int) -> None:
        if not self.answering.guard.is_stale():
            self.session.say_wait(seat)

    # Drawing

    def draw(self, ui: Canvas) -> None:
        self._keep_up()
        app, session, picker = self.app, self.session, self.answering.picker
        session.looking.peeking = secrecy.peeker(app.held, app.now - app.held_since)
        self._read_log(ui)
        self.recap.keep_time()
        stage = self._stage(ui)
        zones = self.draw_table(ui, self._played(stage), session.seat_at_work)
        draw_prompt_bar(ui, zones.prompt, self.answering, self._tools())
        if session.is_watching:
            self._draw_watching(ui, zones.tray)
        elif above := self.answering.panel.draw(ui, zones, stage, self.guidance.option):
            zones.board = above
        else:
            self._draw_actions(ui, zones.tray, stage)
        if not session.beat and not self.bar.spread:
            self.recap.draw_marks(ui, zones.board, stage)
        zones.log = draw_foot(ui, zones.log, self.answering, self.timekeeper.go_on)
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
        self._clear_the_board(stage)
        self._draw_browser(ui, zones.board, stage)
        self.draw_seat_card(ui, zones.board, session.looking.peeking)

    def _tools(self) -> list[Tool]:
        tools = self.tools.row()
        if self.presenter.has_wares(self.stage.view):
            tip = "The neutral cards: what is on offer, and who holds the rest"
            tools.append(Tool("browse", "cards", self.toggle_browser, tip))
        return tools

    def _draw_browser(self, ui: Canvas, board: FRect, stage: Stage[AnyGame]) -> None:
        if not self.browser.is_open:
            return
        if stage.question:
            self.browser.draw(ui, board, stage.view, stage.question.seat, self.bar.takers)
            return
        seat, people = self.session.seat_at_work or 0, self.table.people
        if people and seat not in people:  # whoever looks is thinking of their own next turn
            seat = min(people)
        self.browser.draw(ui, board, stage.view, seat, {})

    def _read_log(self, ui: Canvas) -> None:
        """A frame late where a beat begins, or ends before a bot: that frame has enough to do."""
        last, self._beat_drawn = self._beat_drawn, self.session.beat
        may_lag = last is not self._beat_drawn and (self._beat_drawn or self.table.asked is None)
        self.log.read(self.session.reports, bool(may_lag))
        ui.motion.busy |= bool(may_lag)

    def _clear_the_board(self, stage: Stage[AnyGame]) -> None:
        """A seat's card makes way whenever something new is to be clicked under it."""
        picker, drawer, hinted = stage.picker, self.answering.drawer, self.guidance.option
        waits, cards = self.session.playback.is_waiting, bool(self.bar.spread)
        needs = stage.question, picker.state, drawer, hinted, waits, cards
        last, self._needs = self._needs, needs
        if last is None:  # the browser was just asked for, over whatever lay there
            return
        is_asked_there = waits or cards or (picker.lit and not picker.verbs())
        if last != self._needs and (is_asked_there or picker.is_begun or drawer or hinted):
            self.put_card_away()

    def _stage(self, ui: Canvas) -> Stage[AnyGame]:
        """The one that the question belongs to. While the table watches, there is none yet."""
        session, picker = self.session, self.answering.picker
        if session.is_watching and session.beat:
            return session.playback.stage(table_target(ui.hovered))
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
            built=self.recap.built,
        )

    def _played(self, stage: Stage[AnyGame]) -> Stage[AnyGame]:
        beat = self.session.beat
        if beat is None or stage.beat:
            return stage
        if stage.question and self.presenter.asks_during_playback:
            return replace(stage, view=beat.view, beat=beat)
        return self.session.playback.stage(stage.hovered)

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
        used = self.presenter.draw_tray(ui, rect, self.stage)
        if self.session.playback.is_waiting:
            ui.add(Region("go-on", rect, self.timekeeper.hurry))
            at = rect.right - 12, rect.centery
            ui.text("Click to go on", at, theme.LARGE, theme.GOLD, "bold", align=1)
        else:
            self._draw_at_work(ui, FRect(rect.x + used, rect.y, rect.w - used, rect.h))

    def _draw_at_work(self, ui: Canvas, rect: FRect) -> None:
        if (seat := self.session.seat_at_work) is not None:
            self.presenter.draw_at_work(ui, rect, self.stage.view, seat)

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
        else:
            self._draw_at_work(ui, rest)

    def _draw_banners(self, ui: Canvas, zones: Zones) -> None:
        if not self.banners.shown:
            return
        if self.session.is_covered:  # all of the last move needs more room
            ui.box(zones.inspector, theme.PANEL, radius=0)
            room = zones.inspector.inflate(-8, -8)
        else:
            room = self.banner_room(zones)
        self.banners.draw(ui, room, self.stage.view)

    def banner_room(self, zones: Zones) -> FRect:
        """Over the oldest lines of the log, so that the board stays in sight."""
        log = zones.log
        return FRect(log.x + 4, log.y + 36, log.w - 8, log.h - 40)
