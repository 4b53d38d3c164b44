"""The Raid: Investigators storm a Lodge, and Elder Signs close round its god."""

from game.boards.data import Point
from game.core.words import count
from game.fate.state import INVESTIGATOR, LODGE, MOST_SIGNS, SIGN
from game.ui.fate.figures import piece_of
from game.ui.fate.playback.signs import draw_sign, draw_signs, ring
from game.ui.fate.playback.trial import Trial
from game.ui.table import effects
from game.ui.toolkit import art, theme
from game.ui.toolkit.miniatures import Miniature
from game.ui.toolkit.sculpture import sculpt

_GOD_HEIGHT, _RING, _SIGN = 190, 126, 44


class Raid(Trial):
    telling_face = SIGN
    rule = "Each Sign rolled stays. Ten Elder Signs lose the game"
    deed = "Elder Sign"

    @property
    def heading(self) -> str:
        return f"Raid on {self.shot.before.whose(self.seat)} Lodge"

    @property
    def figure(self) -> Miniature:
        return piece_of(self.shot.before, INVESTIGATOR)

    @property
    def source(self) -> Point:
        return self.shot.spots.pieces(LODGE + self.seat, INVESTIGATOR).foot

    @property
    def _centre(self) -> Point:
        return self.god_x, self.rect.centery + 14

    @property
    def _signs(self) -> int:
        return self.shot.before[self.seat].signs

    def draw_god(self, struck: float) -> None:
        ui, signs = self.ui, min(MOST_SIGNS, self._signs + int(struck + 0.01))
        effects.glow(ui, self._centre, 170, art.mix(self.who.colour, theme.INK, 0.4))
        ui.blit(sculpt(self.god, self.who.colour, ui.px(_GOD_HEIGHT)), self._centre)
        draw_signs(ui, self._centre, _RING, signs, _SIGN)
        self.tally(signs, MOST_SIGNS, "Elder Signs")

    def send(self, start: Point, nth: int, share: float) -> None:
        end = ring(self._centre, _RING)[min(self._signs + nth, MOST_SIGNS - 1)]
        at = effects.arc(start, end, share, 50)
        effects.glow(self.ui, at, 56, theme.BAD)
        draw_sign(self.ui, at, _SIGN)

    def verdict(self, hits: int) -> str:
        if not hits:
            return "No Sign: the Raid finds nothing"
        return f"{self.who.name} suffers {count(hits, 'Elder Sign')}"
