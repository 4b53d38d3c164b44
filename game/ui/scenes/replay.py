"""Any game on a timeline. It shows stored snapshots and events, and runs no rules."""

from functools import partial

import pygame
from pygame import FRect

from game.core.moves import Target
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.ways import Ways
from game.ui.table.playback import Playback, Truth
from game.ui.table.presenter import AnyPresenter
from game.ui.table.screen import TableScreen, table_target
from game.ui.table.stage import Stage
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.widgets import Click, button

_STEP_SECONDS = 0.8  # for a step that has no playback
_REST_SECONDS = 0.2  # after one that has
_CONTROL = 52  # points from one button to the next


class ReplayScene(TableScreen):
    def __init__(
        self,
        app: App,
        ways: Ways,
        table: ScreenPort,
        presenter: AnyPresenter | None = None,
        at: float = 1,
    ) -> None:
        super().__init__(app, table, presenter)
        self.ways = ways
        self.steps = table.steps()
        self.last = len(self.steps) - 1
        self.due: float | None = None  # of the next step, while it runs by itself
        self._read(round(at * self.last))
        self.playback = Playback(app, self.director, self._truth)

    def _read(self, step: int) -> None:
        self.step = min(self.last, max(0, step))
        self.viewer = self.table.lone_viewer
        self.moment = self.table.moment(self.steps[self.step], self.viewer)
        self.app.dirty = True

    def _truth(self) -> Truth:
        moment = self.moment
        return Truth(lambda: moment.view, moment.events, self.viewer, moment.is_open)

    def go(self, step: int) -> None:
        self._read(step)
        self.playback.jump()

    def go_on(self) -> None:
        """One step, played back."""
        self.playback.jump()
        self._read(self.step + 1)

    def update(self) -> float | None:
        if self.viewer != self.table.lone_viewer:
            self.go(self.step)
        if self.playback.beat and self.due is not None:
            self.due = self.app.now + _REST_SECONDS
        if self.due is not None and self.app.now >= self.due:
            self.go_on()
            self.due = self.app.now + _STEP_SECONDS if self.step < self.last else None
        self.playback.update()
        return None if self.due is None else self.due - self.app.now

    def run_errand(self) -> bool:
        return self.playback.run_errand()

    def click(self, target: Target | None) -> None:
        self.playback.skip()

    def back(self) -> None:
        if not self.put_card_away():
            self.app.pop()

    def key(self, key: int, control: bool) -> None:
        if key == pygame.K_LEFT:
            self.go(self.step - 1)
        elif key == pygame.K_RIGHT:
            self.go_on()

    def _toggle(self) -> None:
        if self.due is None and self.step == self.last:
            self.go(0)
        self.due = self.app.now if self.due is None else None

    def _play_on(self) -> None:
        self.ways.play(self.table.play_on(self.steps[self.step]))

    def draw(self, ui: Canvas) -> None:
        playback, hovered = self.playback, table_target(ui.hovered)
        self.log.read(playback.reports)
        if playback.beat:
            stage = playback.stage(hovered)
        else:
            marked, is_open = frozenset(self.log.pointed(ui.hovered)), self.moment.is_open
            stage = Stage(
                self.moment.view, self.viewer, marked=marked, hovered=hovered, is_open=is_open
            )
        zones = self.draw_table(ui, stage, playback.actor)
        self._draw_heading(ui, zones.prompt)
        used = self.presenter.draw_tray(ui, zones.tray, stage)
        rest = FRect(zones.tray.x + used, zones.tray.y, zones.tray.w - used, zones.tray.h)
        self._draw_buttons(ui, rest.inflate(-12, 40 - rest.h))
        self.draw_side(ui, zones)
        playback.draw(ui)
        if self.browser.is_open:
            self.browser.draw(ui, zones.board, stage.view, self.viewer or playback.actor or 0, {})
        self.draw_seat_card(ui, zones.board)

    def _draw_heading(self, ui: Canvas, bar: FRect) -> None:
        """The timeline lies here, where nothing that a step changes can move it."""
        back = FRect(bar.right - 104, bar.y + 4, 100, theme.BUTTON)
        track = FRect(bar.w * 0.42, back.y, back.x - 24 - bar.w * 0.42, back.h)
        status = self.presenter.status(self.stage.view)
        text = f"Replay, step {self.step + 1} of {len(self.steps)}. {status}"
        ui.text(text, (10, bar.centery), face="bold", room=track.x - 30)
        self._draw_timeline(ui, track)
        button(ui, "back", "Back", back, self.back, icon="arrow_left")

    def _draw_timeline(self, ui: Canvas, track: FRect) -> None:
        def scrub(*_: object) -> None:
            self.go(round((ui.pointer[0] - track.x) / track.w * self.last))

        ui.add(Region("timeline", track.inflate(24, 0), scrub, drag=scrub))
        x = track.x + track.w * self.step / max(1, self.last)
        ui.box(track.inflate(0, -26), theme.LINE)
        ui.circle((x, track.centery), 10, theme.GOLD)

    def _draw_buttons(self, ui: Canvas, row: FRect) -> None:
        controls: list[tuple[str, str, Click]] = [
            ("earlier", "step_backward", partial(self.go, self.step - 1)),
            ("run", "play" if self.due is None else "pause", self._toggle),
            ("later", "step_forward", self.go_on),
        ]
        # At the right, since the tray at the left grows and shrinks while the replay runs.
        left = row.right - _CONTROL * len(controls) + 4
        for i, (name, icon, click) in enumerate(controls):
            place = FRect(left + _CONTROL * i, row.y, _CONTROL - 4, row.h)
            button(ui, name, "", place, click, icon=icon)
        play_on, tip = None, "Rewind is off at this table."
        if self.table.may_rewind:
            tip = "A new save, with fresh dice and draws."
            if not self.moment.view.state.outcome:
                play_on = partial(self.app.leave, self._play_on)
        place = FRect(left - 224, row.y, 200, row.h)
        if place.x >= row.x:
            button(ui, "play-on", "Play on from here", place, play_on, tip=tip, bright=True)
