"""People play a whole game by mouse, while an onlooker checks every frame and keeps count."""

import math
import re
from collections import Counter

from game.catalog import seats_for
from game.core.events import Secret, TurnBegan
from game.core.history import Answer
from game.core.questions import pressing
from game.fate.state import GATE, UNSEEN
from game.fate.targets import Held, Zone
from game.hosting.opening import new_game
from game.ui.scenes.play import PlayScene
from game.ui.table.names import Peek, Wait

NAMES = ("Anna", "Ben", "Cleo", "Dev")
TABLES = {
    "cattan": ("cattan", {}),
    "classic": ("cattan", {"rules": "classic"}),
    "fate": ("fate", {}),
    "wars": ("wars", {}),
    "packs": ("wars", {"neutrals": "on", "cards": "all"}),
}
# The options that name a hidden card or an Elder Sign, by their ids.
_TELLING = {"cattan": "play ", "fate": ".*(hand|reserve):", "wars": "([123]|all)$"}


def begin(table, people, seed, factions=()):
    game, options = TABLES[table]
    host = new_game(game, seats_for(people, ["human"], factions), seed, options)
    host.reseat(host.players, NAMES[:people])
    return host


class Onlooker:
    """It works out for itself who may see what: from the mouse, and the answers given."""

    def __init__(self, mouse):
        self.mouse, self.host, self.match = mouse, mouse.host, mouse.match
        self.frames, self.beats = 0, set()
        self._peek = None  # the seat that last clicked Peek, and how long the history then was
        self._read = set()  # the seats whose ports this frame has used
        scene = mouse.scene
        scene.draw = self._checking(scene.draw)
        scene.answering.uncover = self._noting_the_peek(scene.answering.uncover)
        for seat in self.match.game.seats:
            port = self.host.ports[seat]
            port.view, port.events = self._spying(seat, port.view), self._spying(seat, port.events)
        mouse.app.draw()

    def _spying(self, seat, give):
        return lambda: self._read.add(seat) or give()

    def _noting_the_peek(self, uncover):
        def noted():
            self._peek = self.host.asked, len(self.match.history)
            uncover()

        return noted

    def _checking(self, draw):
        def checked(ui):
            self._read.clear()
            draw(ui)
            self.frames += 1
            if not self.match.is_open:
                self._check(ui)

        return checked

    def chooser(self):
        """The seat that has clicked Peek, while it makes that choice or more that are private."""
        if self._peek is None:
            return None
        seat, start = self._peek
        since, question = self.match.history[start:], self.match.question
        answers = [entry for entry in since if isinstance(entry, Answer) and not entry.standing]
        is_new_turn = any(isinstance(getattr(entry, "event", None), TurnBegan) for entry in since)
        if question.seat != seat or is_new_turn or any(each.seat != seat for each in answers):
            return None
        return seat if question.private or not answers else None

    def _check(self, ui):
        held, chooser, stage = self.mouse.app.held, self.chooser(), self.mouse.scene.stage
        entitled = {chooser, held.seat if isinstance(held, Peek) else None}
        assert self._read <= entitled
        if stage.beat:
            self._check_played(stage.beat)
        else:
            assert any(stage.view is self.host.ports[seat].view() for seat in entitled | {None})
        if stage.question and stage.question.seat != chooser:
            self._check_public(stage.question)
        for name in (region.name for region in ui.regions):
            if isinstance(name, Held) and name.zone in (Zone.HAND, Zone.RESERVE):
                assert name.face in (UNSEEN, GATE) or name.seat in entitled
        text = " ".join(text for text, _ in ui.written)
        for words in self._secret_words(entitled):
            assert words not in text, (words, text)

    def _check_played(self, beat):
        """A beat is for the whole table, whoever is choosing."""
        if beat in self.beats:
            return
        self.beats.add(beat)
        for view in (beat.before, beat.after):
            masked = view.restored(view.encoded())
            masked.mask([])
            assert masked.encoded() == view.encoded()
        public = self.host.ports[None].events()
        assert all(report in reversed(public) for report in beat.reports)

    def _check_public(self, question):
        game = self.match.game
        if game.id != "wars" or question.topic == "reveal":
            assert not [each for each in question.options if re.match(_TELLING[game.id], each.id)]

    def _secret_words(self, entitled):
        """The latest secret lines of the log, and the Spells that the table has never heard of."""
        game, recent = self.match.game, self.match.history[-40:]
        words = {
            entry.whole.text
            for entry in recent
            if isinstance(entry, Secret) and not entitled & set(entry.entitled)
        }
        if game.id == "fate":
            held = {seat: game[seat].hand + game[seat].reserve for seat in game.seats}
            names = {
                seat: {game.box.spells[card.face].name for card in cards if card.face != GATE}
                for seat, cards in held.items()
            }
            words.update(*(names[seat] for seat in names if seat not in entitled))
            words.difference_update(*(names[seat] for seat in names if seat in entitled))
        logs = (self.host.ports[seat].events() for seat in entitled | {None})
        known = "\n".join(report.text for log in logs for report in log)
        return [each for each in words if each and each not in known]


class Evening:
    """Each person plays as `normal` would. `counts` has turns, hand-overs, peeks and so on."""

    def __init__(self, mouse, host):
        self.mouse, self.host = mouse.sit(host), host
        self.onlooker = Onlooker(mouse)
        self.counts = Counter()
        self.handed_for = Counter()  # by topic
        self.lone = []  # the labels of the answers that were shown as the only one
        self.nags = []  # the questions about threats that the seat had let pass
        self._let_pass = {}  # by seat and threat: what stood there then

    def play_out(self, questions=math.inf):
        mouse, paused_at = self.mouse, None
        while isinstance(mouse.scene, PlayScene) and self.counts["questions"] < questions:
            mouse.pause()
            waits = [name for name in mouse.names if isinstance(name, Wait)]
            if mouse.scene.session.is_covered and "uncover" in mouse.names:
                assert f"Pass to {NAMES[self.host.asked]}" in mouse.text
                self.counts["hand-overs"] += 1
                self.handed_for[self.host.question.topic] += 1
                mouse.click("uncover")
            elif waits:
                told = len(self.host.ports[None].events())
                self.counts["pauses"] += told != paused_at
                paused_at = told
                self._sit_out_the_pause()
            elif mouse.scene.session.shown_question:
                self._answer()
            elif "go-on" in mouse.names:
                mouse.click("go-on")
            else:
                mouse.wait(1)
        events = self.host.ports[None].events()
        self.counts["turns"] = sum(isinstance(report.event, TurnBegan) for report in events)
        self.counts["clicks"] = mouse.clicks
        return self

    def _sit_out_the_pause(self):
        question, mouse = self.host.question, self.mouse
        if self.host.suggest("normal") is not question.options[-1]:
            mouse.click(Wait(question.seat))
        else:
            mouse.wait(0.5)

    def _answer(self):
        mouse, host = self.mouse, self.host
        question, shown = host.question, mouse.scene.session.shown_question
        self.counts["questions"] += 1
        if len(question.options) == 1:
            layout = mouse.scene.presenter.layout(mouse.scene.session.view, shown)
            self.lone.append(layout.label(question.option("end") or question.options[0]))
        option = host.suggest("normal")
        self.counts["peeks"] += option not in shown.options
        if question.threats is not None:
            self._note_threats(question, option)
        mouse.play("normal")
        for key, stood in list(self._let_pass.items()):
            if stood != self._standing_at(key[1]):
                del self._let_pass[key]

    def _note_threats(self, question, option):
        self.counts["threats"] += 1
        keys = [(question.seat, threat.at or threat.text) for threat in pressing(question)]
        if all(key in self._let_pass for key in keys):
            self.nags.append(question.prompt)
        if option is question.options[-1]:
            self._let_pass |= {key: self._standing_at(key[1]) for key in keys}

    def _standing_at(self, where):
        """In an area of Cthulhu Wars. A threat that has no place lasts for its round."""
        game = self.host.match.game
        if isinstance(where, str):
            return game.state.round
        return {unit.id for seat in game.seats for unit in game.units(seat, where[0].place)}
