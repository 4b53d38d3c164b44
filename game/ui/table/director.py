"""A game's Script, with its presenter at hand, and the plays of the events that all games have.

A game's `ui/<game>/playback/director.py` names its subclass of `Director[View]` as `DIRECTOR`.
"""

from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from msgspec import structs

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Announced, Ended, Event, Noted, PhaseBegan, Rolled, TurnBegan
from game.core.game import AnyGame
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.changes import chronicler_of
from game.ui.table.cues import Cue
from game.ui.table.effects import Who, presence, span
from game.ui.table.presenter import AnyPresenter, Presenter
from game.ui.table.script import Script
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import draw_miniature

V = TypeVar("V", bound=AnyGame)
_DIE = 64  # points


class Director(Script[V]):
    def __init__(self, presenter: Presenter[V, Any]) -> None:
        self.presenter = presenter

    def cue(self, event: Event) -> Cue:
        """Match the game's own events, and pass on the rest."""
        match event:
            case TurnBegan():
                return Cue(seconds=0)
            case PhaseBegan():
                return Cue(
                    seconds=0.8, has_banner=True, play=partial(self._heading, event=event), lands=0
                )
            case Rolled():
                play = partial(self._roll, event=event)
                return Cue("dice", 1.2, has_banner=True, play=play, lands=0.6, is_big=True)
            case Announced():
                return Cue(
                    seconds=1.2, has_banner=True, play=partial(self._remark, event=event), lands=0
                )
            case Noted():
                return Cue(seconds=0.9, play=partial(self._remark, event=event), lands=0)
            case Ended():
                sound, play = (
                    "victory" if event.winners else "defeat",
                    partial(self._end, event=event),
                )
                return Cue(sound, 4, play=play, is_big=True)
        return Cue()

    def prepare(self, view: V) -> None:
        """Once, as the table is laid: get ready what would be too slow to make in a frame."""

    def look_at(self, beat: Beat[V]) -> None:
        """Turn a zoomed board to where it happens."""
        if place := next(filter(None, (self.scene_of(beat, each) for each in beat.events)), None):
            self.presenter.camera.turn_to(place)

    # For plays

    def who(self, view: V, seat: int) -> Who:
        if seat == NOBODY:
            return effects.TABLE
        presenter = self.presenter
        return Who(presenter.sigil(view, seat), presenter.colour(view, seat), view.name(seat))

    def scene_of(self, beat: Beat[V], event: Event) -> Point | None:
        """Where on the board it happens."""
        locate = partial(chronicler_of(beat.before.id).locate, beat.after)
        places = (locate(self.presenter.camera.pose, target) for target in event.at)
        return next(filter(None, places), None)

    def crown(self, ui: Canvas, beat: Beat[V], event: Ended, share: float) -> None:
        """The winners' figures rise, over the reason. If nobody wins, all turn to stone."""
        view, board, winners = beat.after, beat.board, event.winners
        seats = winners or view.seats
        effects.veil(ui, board, 215)
        height = min(board.h * 0.6, board.w / len(seats) * 0.9)
        ground = board.centerx, board.y + board.h * 0.58
        for seat, foot in zip(seats, effects.row(ground, len(seats), height)):
            figure = self.presenter.figure(view.faction_id(seat), seat)
            if winners:
                effects.rise(ui, figure, foot, height, span(share, 0, 0.45))
            else:
                draw_miniature(ui, structs.replace(figure, colour=theme.FAINT), foot, height * 0.9)
        who = self.who(view, winners[0]) if len(winners) == 1 else effects.TABLE
        text, opacity = effects.who_wins(list(map(view.name, winners))), span(share, 0.25, 0.4)
        effects.proclaim(ui, text, (board.centerx, board.bottom - 76), who, opacity, board.w)
        if opacity == 1:
            why = beat.text_of(event)
            ui.text(why, (board.centerx, board.bottom - 26), align=0.5, room=board.w - 24)

    # The plays of the events that all games have

    def _heading(self, ui: Canvas, beat: Beat[V], event: Event) -> None:
        text, board = beat.text_of(event), beat.board
        effects.proclaim(ui, text, board.center, opacity=presence(beat.share), room=board.w)

    def _remark(self, ui: Canvas, beat: Beat[V], event: Event) -> None:
        """Only its rule can word it."""
        who, at = self.who(beat.after, event.seat), self.scene_of(beat, event)
        if at:
            effects.ripple(ui, at, who.colour, span(beat.share, 0, 0.6))
        x, y = at or beat.seat_place(event.seat)
        text, opacity = beat.text_of(event), presence(beat.share)
        effects.caption(ui, text, (x, y - 56), who, opacity, within=beat.board)

    def _roll(self, ui: Canvas, beat: Beat[V], event: Rolled) -> None:
        who, (x, y) = self.who(beat.after, event.seat), beat.board.center
        effects.glow(ui, (x, y), 150, theme.INK)
        picture = partial(effects.pipped_die, pixels=ui.px(_DIE))
        places = effects.row((x, y), len(event.faces), _DIE + 12)
        source = beat.seat_place(event.seat)
        effects.tumble(ui, picture, event.faces, source, places, span(beat.share, 0, beat.lands))
        rule = self.presenter.explain_event(beat.after, event)
        if words := (rule[0].text if rule else who.name):
            effects.caption(ui, words, (x, y - _DIE), who)

    def _end(self, ui: Canvas, beat: Beat[V], event: Ended) -> None:
        self.crown(ui, beat, event, beat.share)


AnyDirector = Director[AnyGame]


def director_of(game: str, presenter: AnyPresenter) -> AnyDirector:
    found: AnyDirector = import_module(f"game.ui.{game}.playback.director").DIRECTOR(presenter)
    return found
