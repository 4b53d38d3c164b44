"""The window, the render loop and the stack of scenes. It sleeps while nothing moves."""

import gc
import math
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect

from game.boards.data import Point
from game.core.errors import InputError
from game.storage.settings import load_settings, save_settings, unread_settings
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.keeping import STORE
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.sound import Sounds
from game.ui.toolkit.widgets import Field, paragraphs, tip_lines, tooltip
from game.ui.toolkit.window import density, open_window, scale_of, start_video

FRAME = 1 / 60
_LONGEST_SLEEP = 0.5
_NAP = 0.008  # seconds: half a frame, which no hand can feel
TOAST_SECONDS = 4.0
_REPEATING = (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_RIGHT)  # while held down
_PACE = {"normal": 1.0, "fast": 0.4}
_DRAG = 6  # points that a press may wander and still be a click
# Above the objects that most frames make, or they age. More make each collection slow.
_GC_THRESHOLD = 3000
_THREAD_TURN = 0.00005  # seconds that a frame waits for a thread that paints or saves


def await_events(seconds: float) -> list[pygame.Event]:
    """`pygame.event.wait` looks every millisecond, which takes 3% of a core."""
    stop = time.monotonic() + seconds
    while not (events := pygame.event.get()) and (left := stop - time.monotonic()) > 0:
        time.sleep(min(left, _NAP))
    return events


class App:
    def __init__(
        self, size: tuple[int, int] | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        gc.set_threshold(_GC_THRESHOLD)
        sys.setswitchinterval(_THREAD_TURN)
        start_video()
        self.settings, trouble = load_settings()
        self._settings_misread = bool(trouble)
        self.window = open_window(size)
        self.window.set_icon(art.picture("icon", (64, 64)))
        pygame.key.set_repeat(400, 40)
        self.clock, self.now = clock, clock()
        self.canvas, self.sounds = Canvas(), Sounds(self.settings)
        self.canvas.is_live = True
        self.scenes: list[Scene] = []
        self.dialog: Dialog | None = None
        self.typing: Field | None = None
        self.on_file: Callable[[Path], object] = lambda path: None
        self.on_error: Callable[[Exception], object] | None = None
        self.running = self.dirty = True
        self.held: Name = ""  # the region on which the button is down
        self.held_since = 0.0
        self._press: Point | None = None
        self._has_just_clicked = False  # a card that slides under the pointer is not enlarged
        self._dragged = False
        self.passes = 0  # of the loop
        self.runs = 0  # rises with each click or key that does not just repeat the last
        self._last_input: tuple[int, Point, float] = (0, (0, 0), -math.inf)
        self._keys_down: set[int] = set()
        self._toast = ("", 0.0)
        self.toast(f"{trouble} {unread_settings()}".strip())
        if self.settings.full_screen and size is None:
            self.window.set_fullscreen(desktop=True)

    # Scenes and dialogs

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.dialog = self.typing = None
        self.canvas.motion.skip()
        self.canvas.scrolls.clear()
        self.dirty = True

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop().close()
            self.push(self.scenes.pop())
            self.scene.enter()

    def go_home(self) -> None:
        while len(self.scenes) > 1:
            self.pop()
        # A whole game has just become garbage, once nothing holds its last frames.
        self.canvas.forget()
        art.forget()
        gc.unfreeze()
        gc.collect()
        gc.freeze()  # or a collection in play would go through it all, and outlast three frames

    def leave(self, act: Callable[[], object]) -> None:
        """Does something that closes the scenes, after asking if play would be lost."""
        if why := "".join(scene.unsaved() for scene in self.scenes):
            self.ask(f"{why} If you leave now, what is not saved is lost.", "Leave anyway", act)
        else:
            act()

    def ask(self, question: str, yes: str, act: Callable[[], object]) -> None:
        self.dialog = Dialog([Line(question, size=theme.BODY)], [(yes, act), ("Cancel", None)])

    def tell(self, text: str) -> None:
        self.dialog = Dialog([Line(text, size=theme.BODY)], [("Close", None)])

    def _close_dialog(self, act: Callable[[], object] | None) -> None:
        if act and self.dialog and self.dialog.opened_in == self.runs:
            return
        self.dialog = None
        if act:
            act()

    def type_in(self, field: Field) -> None:
        self.typing = field

    def toast(self, text: str) -> None:
        if text:
            self._toast, self.dirty = (text, self.now + TOAST_SECONDS + len(text) / 40), True

    def clear_toast(self) -> None:
        self._toast, self.dirty = ("", 0.0), True

    def keep_settings(self) -> None:
        self.sounds.adjust()
        trouble = save_settings(self.settings, keep_old=self._settings_misread)
        self._settings_misread = self._settings_misread and bool(trouble)
        self.toast(trouble)

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.keep_settings()

    def quit(self) -> None:
        self.running = False

    # The loop

    @property
    def pace(self) -> float:
        """Of every motion's time. At 0 nothing moves."""
        return 0 if self.settings.reduced_motion else _PACE[self.settings.animation]

    def run(self) -> None:
        try:
            wait = 0.0
            while self.running:
                wait = self.tick(await_events(wait))
        finally:
            self.close()

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().close()
        self.window.destroy()

    def tick(self, events: list[pygame.Event]) -> float:
        """One pass: events, what is due, and a frame if needed. Returns how long it may sleep."""
        self.now = self.canvas.motion.now = self.clock()
        self.passes += 1
        try:
            for event in events:
                self.handle(event)
            due = None if self.dialog else self.scene.update()
            if self._toast[0] and self.now > self._toast[1]:
                self.clear_toast()
            if self.dirty or self.canvas.motion.busy:
                self.show()
                self._use_spare_time()
        except InputError as error:
            self.tell(str(error))
            self.dirty, due = True, 0.0
        except Exception as error:
            if self.on_error is None:
                raise
            self.on_error(error)
            due = 0.0
        if self.dirty:
            return 0.0
        wait = FRAME - (self.clock() - self.now) if self.canvas.motion.busy else _LONGEST_SLEEP
        return wait if due is None else min(wait, due)

    def _use_spare_time(self) -> None:
        """The loop would sleep through it."""
        if self.dialog or not self.canvas.is_live:
            return
        while not self.dirty and self.clock() - self.now < FRAME / 2:
            if gc.get_count()[0] > _GC_THRESHOLD / 3:  # before it falls due within a frame
                gc.collect(1)
            elif not self.scene.run_errand():
                return

    def show(self) -> None:
        self.draw()
        self.window.flip()

    def draw(self) -> None:
        ui, surface, settings = self.canvas, self.window.get_surface(), self.settings
        ui.begin(surface, scale_of(self.window, settings.scale))
        ui.motion.busy = self.dirty = False
        ui.motion.pace = self.pace
        STORE.fit(surface.size)
        self.scene.draw(ui)
        if self.dialog:
            self.dialog.draw(ui, self._close_dialog)
        top = next(ui.under(ui.pointer), None)
        self._hover(top)
        if top and (card := self.scene.complete(top).card):
            from game.ui.toolkit.cards import draw_enlarged  # not for the title screen

            if not self._has_just_clicked:
                draw_enlarged(ui, card, top.rect)
        elif top and self.scene.floating_tips:
            tooltip(ui, tip_lines(self.scene.complete(top).tip))
        if self._toast[0]:
            self._draw_toast(ui)
        ui.finish()

    def _draw_toast(self, ui: Canvas) -> None:
        lines, written = [Line(self._toast[0], size=theme.BODY)], ui.written[:]
        inner = FRect(0, 0, min(700, ui.width(self._toast[0]) + 4), 0)
        inner.h = paragraphs(ui, lines, inner, draw=False)
        inner.midbottom = (ui.area.centerx, ui.area.bottom - 140)
        ui.box(inner.inflate(28, 16), theme.RAISED, theme.BONE)
        paragraphs(ui, lines, inner)
        ui.written = written

    def _hover(self, region: Region | None) -> None:
        name = region.name if region else ""
        if name != self.canvas.hovered:
            self.canvas.hovered, self.dirty = name, True

    def handle(self, event: pygame.Event) -> None:
        ui = self.canvas
        if hasattr(event, "pos"):
            # A click must meet the screen as it now is, and a window may open under the pointer.
            if self.dirty and (event.type != pygame.MOUSEMOTION or not ui.regions):
                self.draw()
                self.dirty = True  # it has not been shown
            ui.pointer = self._on_canvas(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._move(self._on_canvas(event.rel))
            return
        self.dirty = True
        if event.type == pygame.QUIT:
            self.leave(self.quit)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._count_run(0)
            self._press, self._dragged, self.held_since = ui.pointer, False, self.now
            self.held = next((region.name for region in ui.under(ui.pointer)), "")
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._back()
        elif event.type == pygame.MOUSEWHEEL:
            if wheel := next((r.wheel for r in ui.under(ui.pointer) if r.wheel), None):
                wheel(event.y)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self._type(event)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held, self._press = "", None  # the button will come up in another window
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            ui.painter.forget()
        elif event.type == pygame.DROPFILE:
            self.on_file(Path(event.file))

    def _on_canvas(self, point: Point) -> Point:
        ratio = density(self.window) / self.canvas.scale
        return point[0] * ratio, point[1] * ratio

    def _count_run(self, key: int) -> None:
        """The key 0 is the left button."""
        last_key, place, when = self._last_input
        pointer, now = self.canvas.pointer, self.clock()
        moved = not key and math.dist(place, pointer) > theme.BUTTON / 2
        if key != last_key or moved or now - when > theme.RUN_SECONDS:
            self.runs += 1
        self._last_input = key, pointer, now

    def _move(self, step: Point) -> None:
        ui = self.canvas
        self._hover(next(ui.under(ui.pointer), None))
        if self._has_just_clicked and math.dist(self._last_input[1], ui.pointer) > _DRAG:
            self._has_just_clicked, self.dirty = False, True
        if self._press and (self._dragged or math.dist(self._press, ui.pointer) > _DRAG):
            held = next((region for region in ui.regions if region.name == self.held), None)
            drag = self.scene.complete(held).drag if held else None
            if drag:
                self._dragged = self.dirty = True
                drag(ui.pointer, step)

    def _release(self) -> None:
        self._has_just_clicked = True
        held, self.held, self._press = self.held, "", None
        region = next(self.canvas.under(self.canvas.pointer), None)
        if self._dragged or not region or held == "":
            return
        self.typing, region = None, self.scene.complete(region)
        if region.name != held:
            self.scene.dropped(held, region.name)
        elif region.click:
            self.sounds.play("click")
            self.clear_toast()
            region.click()
        elif isinstance(region.tip, str):
            self.toast(region.tip)

    def _back(self) -> None:
        if self.dialog or self.typing:
            self.dialog = self.typing = None
        else:
            self.scene.back()

    def _type(self, event: pygame.Event) -> None:
        key, field = getattr(event, "key", 0), self.dialog.field if self.dialog else self.typing
        if key:
            self._count_run(key)
            if key in self._keys_down and key not in _REPEATING:
                return
            self._keys_down.add(key)
        if key == pygame.K_F11:
            self.toggle_full_screen()
        elif key == pygame.K_ESCAPE:
            self._back()
        elif field and key == pygame.K_RETURN:
            self.typing = None
            self._close_dialog(self.dialog.buttons[0][1] if self.dialog else None)
        elif field:
            field.edit(event)
        elif key and not self.dialog:
            self.scene.key(key, bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)))
