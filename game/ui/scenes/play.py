"""The table in play."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import pygame
from pygame import FRect

from game.bots.levels import decide, hint
from game.core.decisions import Option
from game.core.errors import IllegalChoiceError
from game.core.history import Answer
from game.core.match import Match
from game.storage.settings import Speed
from game.ui.table import handover
from game.ui.table.actions import ActionBar
from game.ui.table.banners import SOUNDS, Banners
from game.ui.table.click_guard import ClickGuard
from game.ui.table.picker import Picker, keys
from game.ui.table.pointer import point_at
from game.ui.table.presenter import Stage, heading
from game.ui.table.screen import TableScreen, Zones
from game.ui.table.session import ALWAYS, NEVER, THREATENED, Session
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Dialog
from game.ui.toolkit.widgets import button

if TYPE_CHECKING:
    from game.ui.toolkit.app import App

_BOT_SLICE = 0.004  # seconds of one frame that bots may use
_DRAFTS = ("move", "carry", "trade")  # topics in the middle of an Action, which Cancel takes back


class PlayScene(TableScreen):
    def __init__(
        self, app: "App", match: Match, opened: Path | None = None, *, saved: bool = True
    ) -> None:
        super().__init__(app, match)
        self.session = Session(match, opened, saved=saved)
        self.bar, self.banners = ActionBar(self.presenter, app.toast), Banners(self.presenter)
        self.scored = False
        self._trouble = ""
        self._last_turn: dict[int, int] = {}  # each person's place in the log when they last chose
        self.guard = ClickGuard(app)
        self.new_question()
        recorder = self.session.recorder
        app.toast(match.notice or (recorder.notice if recorder else ""))

    def unsaved(self) -> str:
        if recorder := self.session.recorder:
            recorder.flush()
        return recorder.trouble if recorder else ""

    def close(self) -> None:
        self.session.close()

    def new_question(self) -> None:
        session = self.session
        question = self.session.shown_question
        self.picker = Picker(question, self.presenter.direct)
        self.bar.page, self.bar.stack = 0, {}
        self.guard.new_question(session.handovers)
        self.app.dirty = True
        if session.covered:
            self.long_log = False  # the last move's results need the room
        self.advice: list[Line] = []
        self.marked: frozenset[str] = frozenset()
        self.shown_move: Option | None = None
        if question and (since := self._last_turn.get(question.seat)) is not None:
            seat = question.seat
            # Not the log of whoever is peeking, since this stays on the screen afterwards.
            log = session.log_of(session.uncovered) if session.secretive else session.log
            events = [e for e in log[since:] if seat in e.hits and e.seat != seat]
            if events:
                self.advice = [
                    heading("Since your last move"),
                    *(Line(e.text) for e in events[-9:]),
                ]
                self.marked = frozenset(key for event in events for key in event.at)

    def update(self) -> float | None:
        app, session = self.app, self.session
        version, stop = session.version, time.perf_counter() + _BOT_SLICE
        while session.advance(app.now, app.settings.bot_speed) and time.perf_counter() < stop:
            pass
        if session.version != version:
            self.new_question()
        if news := session.news:
            session.news = []
            self.banners.add(news, app.now)
            self.presenter.notice(app.canvas, news)
            for sound in {SOUNDS[event.kind] for event in news if event.kind in SOUNDS}:
                app.sounds.play(sound)
        if not session.covered:  # or the last move's results might pass unseen
            app.dirty |= self.banners.expire(app.now)
        if session.recorder and session.recorder.trouble != self._trouble:
            self._trouble = session.recorder.trouble
            app.toast(
                f"{self._trouble} Play goes on." if self._trouble else "The game is saved again."
            )
        if self.match.outcome and not self.scored and not self.banners.shown:
            self.show_scores()
        if self.match.decision and not session.question:
            return max(0.004, session.due - app.now)
        return 0.1 if self.banners.shown and not session.covered else None

    def show_scores(self) -> None:
        from game.ui.scenes.scoring import ScoringScene

        self.scored = True
        self.app.push(ScoringScene(self.app, self.match, self.presenter))

    # Answering

    def _uncover(self) -> None:
        if not self.guard.is_early():
            self.session.uncover()
            self.new_question()

    def click(self, key: str) -> None:
        if not self.session.question:
            self._hurry()
        elif not self.session.covered and not self.guard.is_early():
            self._pick(key)

    def _pick(self, key: str) -> None:
        inside = self.presenter.unstack(self.session.view, key)
        stack = {k: label for k, label in inside.items() if self.picker.knows(k)}
        self.bar.stack, self.bar.page = stack if len(stack) > 1 else {}, 0
        if len(stack) > 1:
            return
        key = next(iter(stack), key)
        ground = self.presenter.ground(key)
        # A click on a piece that stands in a lit place means the place.
        if key not in self.picker.lit and (ground in self.picker.lit or not self.picker.knows(key)):
            key = key if key in self.picker.selected else ground
        if not self.picker.knows(key):
            self.picker.select([])
            assert self.session.question
            self.app.toast(self.presenter.refusal(self.session.view, self.session.question, key))
        elif option := self.picker.click(key):
            self.choose(option)

    def dropped(self, source: str, target: str) -> None:
        if source in self.picker.lit and self.session.question:
            self.picker.select([source])
            self.click(target)

    def choose(self, option: Option) -> None:
        if self.guard.is_early():
            return
        if option.warning:
            self.picker.select([])
            self.app.ask(option.warning, option.verb or option.label, partial(self.answer, option))
        else:
            self.answer(option)

    def answer(self, option: Option) -> None:
        session = self.session
        assert session.question
        seat = session.question.seat
        self._last_turn[seat] = len(session.log)
        self.app.clear_toast()  # why a click was refused may speak of this seat's hand
        session.answer(option)
        session.pause(self.app.now, self.app.settings.bot_speed, session.news)
        self.new_question()

    def _do_chores(self) -> None:
        first = self.session.question
        if self.guard.is_early():
            return
        while first and (question := self.session.question) and question.seat == first.seat:
            if question.topic not in self.presenter.chores:
                break
            self.answer(decide(self.match, "normal"))

    def _hurry(self) -> None:
        self.session.due, self.banners.shown = 0.0, []
        self.app.canvas.motion.skip()

    def why_no_undo(self) -> str:
        try:
            _, seat = self.match.undoable()
        except IllegalChoiceError as error:
            return str(error)
        return "" if seat in self.session.humans else "Undo stops at another seat's decision."

    def undo(self) -> None:
        if why := self.why_no_undo():
            self.app.toast(why)
            return
        self.session.undo()
        self._last_turn.clear()
        self.new_question()

    def _is_drafting(self) -> bool:
        question = self.session.shown_question
        mid_step = any(isinstance(entry, Answer) for entry in self.match.last_step())
        return bool(question and question.topic in _DRAFTS and mid_step and not self.why_no_undo())

    def back(self) -> None:
        if self.picker.selected or self.bar.stack:
            self.picker.select([])
            self.bar.stack = {}
        elif self._is_drafting():
            while self._is_drafting():
                self.undo()
        else:
            self._menu()

    def key(self, key: int, control: bool) -> None:
        question = self.session.question
        if self.session.covered:
            return
        if key == pygame.K_z and control:
            self.undo()
        elif key in (pygame.K_SPACE, pygame.K_RETURN) and not question:
            self._hurry()
        elif key == pygame.K_RETURN and question and (done := question.option("done")):
            self.choose(done)

    def show_move(self, option: Option | None) -> None:
        self.shown_move = option
        self.marked = frozenset([*keys(option), f"option:{option.id}"] if option else [])

    def _hint(self) -> None:
        session, match = self.session, self.match
        assert session.question
        seat = session.question.seat
        in_sight = session.secretive and session.viewer != seat
        if in_sight and match.view(seat).encoded() != match.view(None).encoded():
            warning = "The hint may give your secrets away. Ask the others to look elsewhere."
            self.app.ask(warning, "Show the hint", self._show_hint)
        else:
            self._show_hint()

    def _show_hint(self) -> None:
        option, why = hint(self.match)
        self.picker.select([])
        self.show_move(option)
        self.advice = [heading("Hint", icon="lightbulb_on"), heading(option.label), Line(why)]
        self.long_log, self.banners.shown = False, []

    # The menu

    def _menu(self) -> None:
        from game.ui.scenes.replay import ReplayScene
        from game.ui.scenes.rulebook import RulebookScene
        from game.ui.scenes.settings import SettingsScene

        app = self.app
        entries: list[tuple[str, Callable[[], object] | None]] = [
            ("Rulebook", lambda: app.push(RulebookScene(app, self.match.setup.game))),
            ("Replay and rewind", lambda: app.push(ReplayScene(app, self.match, self.presenter))),
            *[("Standing orders", self._orders)] * bool(self.session.humans),
            ("Settings", lambda: app.push(SettingsScene(app))),
            ("Leave the table", partial(app.leave, app.go_home)),
            ("Resume", None),
        ]
        setup = self.match.setup
        lines = [Line(self._trouble or "The game is saved after every decision.")]
        lines += [Line(f"Seed {setup.seed}", theme.DIM)] * setup.seed_typed
        app.dialog = Dialog(lines, entries)

    def _orders(self) -> None:
        session, name = self.session, self.session.view.name

        def cycle(seat: int) -> None:
            ring = (THREATENED, ALWAYS, NEVER, THREATENED)
            session.orders[seat] = ring[ring.index(session.orders[seat]) + 1]
            self.new_question()
            self._orders()

        text = "When should a seat be asked about what it may do out of turn? Click to change."
        seats = [(f"{name(s)}: {session.orders[s]}", partial(cycle, s)) for s in session.humans]
        self.app.dialog = Dialog([Line(text)], [*seats, ("Close", None)])

    def _interrupt(self) -> None:
        self.session.interrupting |= set(self.session.humans)
        self.app.toast("You will be asked at the next moment when an out-of-turn ability is open.")

    def _change_speed(self) -> None:
        speeds, settings = get_args(Speed), self.app.settings
        settings.bot_speed = speeds[(speeds.index(settings.bot_speed) + 1) % len(speeds)]
        self.app.keep_settings()
        self._hurry()

    # Drawing

    def draw(self, ui: Canvas) -> None:
        session, decision = self.session, self.match.decision
        held = self.app.held
        session.peeking = int(held.removeprefix("peek:")) if held.startswith("peek:") else None
        shown = self.shown_move
        ahead = [key for key in shown.at if key not in self.picker.selected] if shown else []
        # One thing to click at a time: the button's turn comes after the arrow's.
        marked = frozenset(k for k in self.marked if not (ahead and k.startswith("verb:")))
        marked |= set(self.log.pointed)
        stage = Stage(
            session.view,
            session.viewer,
            self.session.shown_question,
            self.picker,
            marked,
            self.click,
            self.choose,
            self.match.is_open,
        )
        zones = self.draw_table(ui, stage, decision.seat if decision else None)
        self._draw_prompt(ui, zones)
        if decision and session.covered:
            self._draw_handover(ui, zones, stage, decision.seat)
        else:
            self._draw_actions(ui, zones.actions.inflate(-12, -12), stage)
        if session.secretive:
            self._draw_peeks(ui)
        point_at(ui, ahead)
        self.draw_side(ui, zones, stage, session.log, self.advice)
        room = self.banner_room(zones)
        if self.presenter.has_margin:
            room = FRect(zones.board.x + 6, zones.board.y + 6, 170, zones.board.h)
        elif session.covered and self.banners.shown:  # all of the last move needs more room
            ui.box(zones.inspector, theme.PANEL, radius=0)
            room = zones.inspector.inflate(-8, -8)
        self.banners.draw(ui, room, stage.view)

    def banner_room(self, zones: Zones) -> FRect:
        """Over the oldest lines of the log, so that the board stays in sight."""
        log = zones.log
        return FRect(log.x + 4, log.y + 36, log.w - 8, log.h - 40)

    def _draw_handover(self, ui: Canvas, zones: Zones, stage: Stage, seat: int) -> None:
        presenter, view = self.presenter, stage.view
        sigil, colour = presenter.sigil(view, seat), presenter.colour(view, seat)
        handover.draw_notice(ui, zones.actions, view.player_name(seat), sigil, colour)
        zones.log = handover.draw_button(ui, zones.log, self._uncover)

    def _draw_prompt(self, ui: Canvas, zones: Zones) -> None:
        session, decision, bar = self.session, self.match.decision, zones.prompt
        why, asked = self.why_no_undo(), self.session.shown_question
        speed = self.app.settings.bot_speed
        tools: list[tuple[str, str, str, Callable[[], object] | None, str]] = [
            ("menu", "", "menu", self._menu, "Rulebook, replay, standing orders and settings"),
            ("undo", "Undo", "undo", self.undo, why or "Take back the last choice (Ctrl+Z)"),
            (
                "hint",
                "Hint",
                "lightbulb_on",
                self._hint if asked else None,
                "What a bot would do" if asked else "Hints are for your own turn.",
            ),
        ]
        if len(session.humans) < len(self.match.setup.seats):
            tools.append(
                ("speed", speed, "robot", self._change_speed, "The bots' speed. Click to change.")
            )
        if session.humans and self.presenter.has_reactions:
            tools.append(
                (
                    "interrupt",
                    "",
                    "hand_back_right",
                    self._interrupt,
                    "Ask me at the next chance to react",
                )
            )
        x = bar.right - 2
        for name, label, icon, click, tip in tools:
            width = 36 if not label else 92 if name == "speed" else 78
            x -= width + 4
            place, greyed = FRect(x, bar.y + 4, width, theme.BUTTON), name == "undo" and bool(why)
            draw = partial(button, ui, name, label, place, click, icon=icon, tip=tip, greyed=greyed)
            ui.repeat((self, name), (place, label, click, tip), draw)
        view = session.view
        if self.match.outcome:
            text = self.match.outcome.text
        elif asked:
            text = f"{view.name(asked.seat)}: {self._prompt()}"
        elif decision and session.covered:
            text = f"Waiting for {view.player_name(decision.seat)}"
        else:
            text = f"{view.name(decision.seat)} is playing…" if decision else ""
        status = self.presenter.status(view)
        if ui.width(text, face="bold") + ui.width(status, theme.SMALL) < x - 50:
            x = ui.text(status, (x - 10, bar.centery), theme.SMALL, theme.DIM, align=1).left
        size = theme.BODY if ui.width(text, face="bold") < x - 20 else theme.SMALL
        colour = theme.GOLD if asked else theme.BONE
        ui.add(
            Region(
                "prompt",
                ui.text(text, (10, bar.centery), size, colour, "bold", room=x - 16),
                tip=text,
            )
        )

    def _prompt(self) -> str:
        assert self.session.question
        picker = self.picker
        if self.bar.stack or (picker.selected and picker.listed()):
            return "which one?"
        if picker.selected:
            verb = next((key[5:] for key in picker.selected if key.startswith("verb:")), "")
            if verb:
                return f"{verb}: click what is lit"
            return "click what is lit, or a button below" if picker.lit else "pick a button below"
        return self.session.question.prompt

    def _draw_actions(self, ui: Canvas, rect: FRect, stage: Stage) -> None:
        used = self.presenter.draw_tray(ui, rect, stage)
        rest = FRect(rect.x + used, rect.y, rect.w - used, rect.h)
        corner = FRect(rect.right - 124, rect.y, 124, theme.BUTTON)
        if stage.question:
            cancels = self.picker.selected or self.bar.stack or self._is_drafting()
            self.bar.draw(ui, rest, stage, self.back if cancels else None)
            if stage.question.topic in self.presenter.chores:
                tip = "Assign them all as a bot would."
                button(ui, "chores", "Assign for me", corner, self._do_chores, tip=tip, bright=True)
        elif self.match.outcome:
            button(ui, "scores", "Scores", corner, self.show_scores, bright=True)
        else:
            # Not in the corner, where Roll and End turn will appear.
            place, tip = corner.move_to(bottom=rect.bottom), "Do not wait (Space)"
            button(ui, "next", "Next", place, self._hurry, icon="skip_next", tip=tip)

    def _draw_peeks(self, ui: Canvas) -> None:
        for seat in self.session.humans:
            tile = next(region.rect for region in ui.regions if region.name == f"seat:{seat}")
            place = FRect(tile.right - 32, tile.bottom - 32, 32, 32)
            ui.add(Region(f"peek:{seat}", place, int, partial(self._peek, seat)))
            ui.icon("eye", place.move(4, 5).center, 16, theme.DIM)

    def _peek(self, seat: int) -> list[Line]:
        session = self.session
        if session.peeking == seat:
            return self.presenter.sheet(session.view, seat)
        return [heading("Peek"), Line("Hold the button down to see this seat's secrets.")]
