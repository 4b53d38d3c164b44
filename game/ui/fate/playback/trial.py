"""The stage that a Rite and a Raid share: a die for each figure, and the god whose fate it is."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect

from game.boards.data import Point
from game.ui.fate.die_faces import die_picture
from game.ui.fate.faces import god_picture
from game.ui.fate.playback.shot import Shot
from game.ui.table import effects
from game.ui.table.effects import eased, span, staggered
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import Miniature, draw_miniature

_SIZE = (960, 400)  # it fits the least window
_RANKS_WIDTH, _WIDEST_STEP = 560, 104
_STRIKES = (0.12, 0.62)  # the shares of the result's time between which the dice take effect


class Trial(ABC):
    telling_face: ClassVar[str]  # the one that does something
    rule: ClassVar[str]  # in a line
    deed: ClassVar[str]  # what that face does, in a word

    def __init__(self, shot: Shot, seat: int, dice: int) -> None:
        self.shot, self.ui, self.seat, self.dice = shot, shot.ui, seat, dice
        self.who, self.god = shot.who(seat), god_picture(shot.before[seat].god)
        self.rect = FRect((0, 0), _SIZE).move_to(center=shot.board.center)
        self.step = min(_WIDEST_STEP, _RANKS_WIDTH // max(1, dice))
        self.die_size = round(0.68 * self.step)
        self.god_x = self.rect.right - 185

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    @abstractmethod
    def figure(self) -> Miniature: ...

    @property
    @abstractmethod
    def source(self) -> Point:
        """Where on the table the figures come from."""

    @abstractmethod
    def draw_god(self, struck: float) -> None:
        """Once so many dice have taken effect."""

    @abstractmethod
    def send(self, start: Point, nth: int, share: float) -> None:
        """What the nth telling die brings, on its way to the god."""

    @abstractmethod
    def verdict(self, hits: int) -> str: ...

    # Places

    def die_place(self, i: int) -> Point:
        x = self.rect.x + 20 + _RANKS_WIDTH / 2 + self.step * (i - (self.dice - 1) / 2)
        return x, self.rect.y + 128

    def _foot(self, i: int) -> Point:
        return self.die_place(i)[0], self.rect.y + 170 + self.step

    @property
    def cup(self) -> Point:
        """Where the dice are thrown from."""
        return self.rect.x - 40, self.rect.y + 200

    # Drawing

    def draw(self, arrived: float = 1, struck: float = 0, gone: Sequence[float] = ()) -> None:
        """All but the dice. `gone` tells how far each figure has faded."""
        effects.veil(self.ui, self.shot.board, 232)
        self.draw_god(struck)
        self.shot.proclaim(self.heading, self.rect.y + 28, self.who)
        for i in range(self.dice):
            share = staggered(arrived, i, self.dice)
            foot = effects.arc(self.source, self._foot(i), share)
            opacity = 1 - 0.75 * gone[i] if gone else 1
            draw_miniature(self.ui, self.figure, foot, self.step, opacity)

    def draw_dice(self, faces: Sequence[str | None]) -> None:
        for i, face in enumerate(faces):
            if face:
                self.ui.blit(die_picture(face, self.ui.px(self.die_size)), self.die_place(i))

    def say(self, words: str) -> None:
        at = self.rect.x + 20 + _RANKS_WIDTH / 2, self.rect.bottom - 28
        self.ui.text(words, at, theme.LARGE, theme.BONE, "bold", 0.5, _RANKS_WIDTH)

    def resolve(self, faces: Sequence[str]) -> None:
        telling = [i for i, face in enumerate(faces) if face == self.telling_face]
        share = span(self.shot.share, *_STRIKES)
        shares = {i: staggered(share, nth, len(telling), 0.55) for nth, i in enumerate(telling)}
        struck = sum(eased(span(own, 0.7, 1)) for own in shares.values())
        self.draw(1, struck, [span(shares.get(i, 0), 0, 0.5) for i in range(self.dice)])
        for i, face in enumerate(faces):
            picture = die_picture(face, self.ui.px(self.die_size))
            self.ui.blit(picture, self.die_place(i), 1 if i in shares else 0.35)
        for nth, (i, own) in enumerate(shares.items()):
            x, y = self._foot(i)
            if own and self.step > 75:
                self.ui.text(self.deed, (x, y + 0.5 * self.step), theme.SMALL, align=0.5)
            if 0 < own < 1:
                self.send(self.die_place(i), nth, own)
        self.say(self.verdict(len(telling)))

    def tally(self, n: float, most: int, what: str) -> None:
        at = self.god_x, self.rect.bottom - 14
        words = f"{what} {math.floor(n + 0.01)} of {most}"
        self.ui.text(words, at, theme.LARGE, theme.BONE, "bold", 0.5)
