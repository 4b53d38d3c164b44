"""Any game on a timeline. It shows stored snapshots and events, and runs no rules."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.catalog import fresh_seed
from game.core.history import Snapshot
from game.core.match import Match
from game.ui.scenes.play import PlayScene
from game.ui.table.presenter import Presenter, Stage
from game.ui.table.screen import TableScreen
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.widgets import Click, button

if TYPE_CHECKING:
    from game.ui.toolkit.app import App

_STEP_SECONDS = 0.8


class ReplayScene(TableScreen):
    def __init__(
        self, app: "App", match: Match, presenter: Presenter | None = None, at: float = 1
    ) -> None:
        super().__init__(app, match, presenter)
        self.stops = [i for i, entry in enumerate(match.history) if isinstance(entry, Snapshot)]
        humans = match.setup.people
        self.viewer = humans[0] if len(humans) == 1 else None
        self.next_step: float | None = None
        self.go(round(at * (len(self.stops) - 1)))

    def go(self, stop: int) -> None:
        self.stop = min(len(self.stops) - 1, max(0, stop))
        self.view = self.match.view_at(self.stops[self.stop], self.viewer)
        self.events = self.match.events(self.viewer, stop=self.stops[self.stop])
        self.app.dirty = True

    def update(self) -> float | None:
        if self.next_step is not None and self.app.now >= self.next_step:
            self.go(self.stop + 1)
            self.next_step = (
                self.app.now + _STEP_SECONDS if self.stop < len(self.stops) - 1 else None
            )
        return None if self.next_step is None else self.next_step - self.app.now

    def key(self, key: int, control: bool) -> None:
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.go(self.stop + (1 if key == pygame.K_RIGHT else -1))

    def _toggle(self) -> None:
        if self.next_step is None and self.stop == len(self.stops) - 1:
            self.go(0)
        self.next_step = self.app.now if self.next_step is None else None

    def _play_on(self) -> None:
        branch = self.match.branch(self.stops[self.stop], fresh_seed())
        self.app.go_home()
        self.app.push(PlayScene(self.app, branch))

    def draw(self, ui: Canvas) -> None:
        is_open = self.match.is_open and not self.match.snapshot_at(self.stops[self.stop]).redealt
        stage = Stage(self.view, self.viewer, marked=frozenset(self.log.pointed), is_open=is_open)
        zones = self.draw_table(ui, stage, None)
        text = (
            f"Replay, step {self.stop + 1} of {len(self.stops)}. {self.presenter.status(self.view)}"
        )
        ui.text(text, (10, zones.prompt.centery), face="bold")
        button(
            ui, "back", "Back", FRect(ui.area.w - 104, 68, 100, 32), self.app.pop, icon="arrow_left"
        )
        tray = self.presenter.draw_tray(ui, zones.actions.inflate(-12, -12), stage)
        area = zones.actions.inflate(-48 - tray, -24).move(tray / 2, 0)
        track = FRect(area.x, area.y, area.w, 32)

        def scrub(*_: object) -> None:
            self.go(round((ui.pointer[0] - track.x) / track.w * (len(self.stops) - 1)))

        ui.add(Region("timeline", track.inflate(24, 0), scrub, drag=scrub))
        x = track.x + track.w * self.stop / max(1, len(self.stops) - 1)
        ui.box(track.inflate(0, -26), theme.LINE)
        ui.circle((x, track.centery), 10, theme.GOLD)
        playing = "play" if self.next_step is None else "pause"
        steps: list[tuple[str, str, Click]] = [
            ("earlier", "step_backward", partial(self.go, self.stop - 1)),
            ("run", playing, self._toggle),
            ("later", "step_forward", partial(self.go, self.stop + 1)),
        ]
        for i, (name, icon, click) in enumerate(steps):
            button(ui, name, "", FRect(area.x + 60 * i, area.y + 48, 54, 40), click, icon=icon)
        allowed = self.match.outcome or self.match.setup.on("rewind")
        tip = (
            "A new save, with fresh dice and draws." if allowed else "Rewind is off at this table."
        )
        can_play_on = allowed and not self.view.state.outcome
        button(
            ui,
            "play-on",
            "Play on from here",
            FRect(area.right - 200, area.y + 48, 200, 40),
            partial(self.app.leave, self._play_on) if can_play_on else None,
            tip=tip,
            bright=True,
        )
        self.draw_side(ui, zones, stage, self.events, [])
