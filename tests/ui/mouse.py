"""Drives the real App by mouse events alone, on a clock of its own.

A control is named by a Target of the game, a Verb, one of game/ui/table/names.py, or a string such
as "option:done", "seat:0" or "cancel". `sit` opens the table on a Host that a test has arranged.
"""

from itertools import combinations

import pygame

from game.core.history import Answer
from game.core.moves import Target, Verb
from game.hosting.screen_port import ScreenPort
from game.ui.navigation import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.table.batch import Batch
from game.ui.table.names import Peek, Preselected, Stacked, Unavailable, option_name
from game.ui.table.picker import targets
from game.ui.table.preselection import Preselection
from game.ui.table.secrecy import HOLD_SECONDS
from game.ui.toolkit import theme
from game.ui.toolkit.app import App


class Mouse:
    def __init__(self, size=(1280, 720)):
        self.time, self.clicks = 0.0, 0
        self.on_click = lambda pixel: None  # for making the same click in another window
        self.app = App(size, clock=lambda: self.time)
        self.app.canvas.notes_text = True
        self.app.canvas.is_live = False  # they depend on real time
        self.app.settings.bot_speed, self.app.settings.reduced_motion = "instant", True
        self.ways = Navigator(self.app)
        self.ways.title()
        self.wait()

    def close(self):
        if self.app.scenes:
            self.app.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def host(self):
        """Of the table that is open. Tests may look behind the port; the screen may not."""
        return self.scene.table._host

    @property
    def match(self):
        return self.host.match

    @property
    def advice(self):
        """The lines of the hint."""
        return self.scene.guidance.lines

    @property
    def marked(self):
        """The targets that it speaks of."""
        return self.scene.guidance.marked

    def sit(self, host):
        self.ways.play(ScreenPort(host))
        self.wait()
        return self

    @property
    def names(self):
        return [region.name for region in self.app.canvas.regions]

    @property
    def text(self):
        return " ".join(text for text, _ in self.app.canvas.written)

    def send(self, *events):
        self.app.tick([pygame.Event(kind, **fields) for kind, fields in events])

    def wait(self, seconds=0.25):
        self.time += seconds
        self.app.tick([])

    def pause(self):
        """Long enough that the next click is no part of a run."""
        self.time += theme.RUN_SECONDS

    def find(self, name):
        """A pixel at which this control lies uncovered, as near its middle as may be."""
        ui = self.app.canvas
        steps = sorted((i / 24 for i in range(-11, 12)), key=abs)
        for region in (region for region in ui.regions[::-1] if region.name == name):
            rect = region.rect
            for dx, dy in ((dx, dy) for dx in steps for dy in steps):
                pixel = [
                    round(v * ui.scale)
                    for v in (rect.centerx + rect.w * dx, rect.centery + rect.h * dy)
                ]
                top = next(ui.under((pixel[0] / ui.scale, pixel[1] / ui.scale)), None)
                if top and top.name == name:
                    return pixel
        raise AssertionError(f"{name} cannot be clicked among {self.names}")

    def button(self, caption):
        """The name of the verb's button with these words, be it greyed or not."""
        view = self.scene.session.view
        for name in self.names:
            verb = name.verb if isinstance(name, Unavailable) else name
            if isinstance(verb, Verb) and view.caption(verb) == caption:
                return name
        raise AssertionError(f"{caption} is not among {self.names}")

    def hover(self, name):
        self.send((pygame.MOUSEMOTION, {"pos": self.find(name), "rel": (0, 0)}))
        self.wait(0)

    def press(self, name):
        self.send((pygame.MOUSEBUTTONDOWN, {"pos": self.find(name), "button": 1}))

    def peek(self, seat):
        """Holds the eye down."""
        self.press(Peek(seat))
        self.wait(HOLD_SECONDS + 0.01)

    def click(self, *names):
        for name in names:
            self.clicks += 1
            self.time += 0.25
            at = {"pos": self.find(name), "button": 1}
            self.on_click(at["pos"])
            # Straight to the handler for the press, which saves drawing a frame between the two.
            self.app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, **at))
            self.app.dirty = False
            self.send((pygame.MOUSEBUTTONUP, at))

    def click_in_same_run(self, name):
        """As the second half of a double click, wherever this control lies."""
        next(region for region in self.app.canvas.regions if region.name == name).click()

    def type(self, text):
        self.send((pygame.TEXTINPUT, {"text": text}))

    def scroll_to(self, name, panel):
        for _ in range(60):
            if any(r.name == name and r.rect.h >= 30 for r in self.app.canvas.regions):
                return
            rect = next(r.rect for r in self.app.canvas.regions if r.name == f"scroll:{panel}")
            self.app.canvas.pointer = rect.center
            self.send((pygame.MOUSEWHEEL, {"y": -1}))

    def seat_people(self, game, players, seed, factions=(), options=(), people=None):
        self.click(f"setup:{game}", f"players:{players}")
        for seat in range(players if people is None else people):
            self.click(f"player:{seat}:human")
        self.click(*(f"faction:{faction}" for faction in factions))
        for name in (*(f"option:{option}" for option in options), "seed"):
            self.scroll_to(name, "options")
            self.click(name)
        self.type(str(seed))
        self.click("start")

    def question(self):
        """Sits out bots, pauses and a hand-over. None once the table is left."""
        while isinstance(self.scene, PlayScene):
            self.pause()
            if self.scene.session.is_covered and "uncover" in self.names:
                self.click("uncover")
            elif self.scene.session.playback.is_waiting:
                self.click("next")
            elif self.scene.session.shown_question and not self._awaits_cards():
                return self.scene.session.question
            else:
                self.wait(1)
        return None

    def _awaits_cards(self):
        """Those to choose from come once the move that brought them has been played."""
        bar = self.scene.bar
        return (
            bool(self.scene.session.beat and bar._laid and bar._laid[1].spread) and not bar.spread
        )

    def reach(self, name):
        """Whether a control is on the screen, once the drawer that holds it is opened."""
        if name not in self.names and (laid := self.scene.bar._laid):
            for drawer, buttons in laid[1].drawers.items():
                if any(button.name == name for button in buttons):
                    self.click(drawer)
        return name in self.names

    def choose(self, option):
        host, move = self.host, option.move
        before = host.version

        def answered():
            if self.app.dialog:
                self.click(f"dialog:{self.app.dialog.buttons[0][0]}")
            return host.version != before

        if name := self.scene.answering.panel.name_of(option):
            self.click(name)
            assert answered(), f"{option.id} was not taken"
            return
        if option not in self.scene.session.shown_question.options:
            self.pause()
            self.click("uncover")
            self.pause()
        own, picker = option_name(option), self.scene.answering.picker
        if isinstance(picker, Batch) and move.at and own not in self.names:
            self._choose_in_batch(picker, option, answered)
            return
        # A piece and its destination say enough without the button, and so may a lit place.
        needs_verb = len(move.at) < 2 and self.reach(move.verb)
        for target in targets(option) if needs_verb else move.at:
            if own in self.names:
                break
            self._point(target)
            if answered():
                return
        if not self.reach(own):
            self._point(move.verb)
        if not answered():
            assert self.reach(own), f"{option.id} has no button among {self.names}"
            self.click(own)
        assert answered(), f"{option.id} was not taken"

    def _choose_in_batch(self, batch, option, answered):
        """As its first answer. The rest stay as preselected, or are the first that are lit."""
        if not isinstance(batch, Preselection):
            self.click(*batch.picked, *option.move.at)  # what was picked is put back
        elif batch.steps[0].option != option:
            if batch.held:
                self.reach(Preselected(0))
                self.click(Preselected(0))
            self._point(*option.move.at)
        if option_name(option) in self.names and not answered():
            self.click(option_name(option))
        while not answered() and "confirm" not in self.names:
            self.click(next(n for n in self.names if n in batch.lit and n not in batch.picked))
        if not answered():
            self.click("confirm")
        assert answered(), f"{option.id} was not taken"

    def _point(self, target):
        if target not in self.names and (stack := self._stack_with(target)):
            self.click(stack)
            if self.reach(Stacked(target)):
                self.click(Stacked(target))
            return
        self.reach(target)
        self.click(target)

    def _stack_with(self, target):
        presenter, view = self.scene.presenter, self.scene.session.view
        for name in self.names:
            is_piece = isinstance(name, Target) and not isinstance(name, Verb)
            if is_piece and target in presenter.unstack(view, name):
                return name
        return None

    def play(self, level):
        """One decision, as this bot would take it. Checks that the clicks gave just that option."""
        match = self.match
        option, at = self.host.suggest(level), len(match.history)
        self.choose(option)
        assert next(e for e in match.history[at:] if isinstance(e, Answer)).option == option.id

    def play_out(self, level="normal", each=lambda: None):
        match = self.match
        while self.question():
            each()
            self.play(level)
        return match

    def layout_faults(self, may_shorten=()):
        ui = self.app.canvas
        screen = ui.area.inflate(1, 1)
        faults = [f"off screen: {text}" for text, rect in ui.written if not screen.contains(rect)]
        faults += [f"off screen: {r.name}" for r in ui.regions if not screen.contains(r.rect)]
        for text in (text for text, _ in ui.written if text.endswith("…")):
            if not text.endswith("playing…") and not any(name[:3] in text for name in may_shorten):
                faults.append(f"cut short: {text}")
        for (a, first), (b, second) in combinations(ui.written, 2):
            if first.inflate(-1, -1).colliderect(second.inflate(-1, -1)):
                faults.append(f"overlap: {a} / {b}")
        return faults

    def shot(self, path):
        pygame.image.save(self.app.window.get_surface(), str(path))
