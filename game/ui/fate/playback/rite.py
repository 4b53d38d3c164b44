"""The Rite: cultists give themselves, and their god comes further out of the pit."""

from game.boards.data import Point
from game.core.words import count
from game.fate.state import OTHER_WORLDS, TENTACLE
from game.ui.fate.figures import piece_of
from game.ui.fate.playback.pit import draw_pit
from game.ui.fate.playback.trial import Trial
from game.ui.table import effects
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import Miniature

_GOD_HEIGHT = 250
_ASLEEP = 0.3  # so much of a god is seen before its first step


class Rite(Trial):
    telling_face = TENTACLE
    rule = "Each Tentacle Sacrifices a cultist to Advance 1"
    deed = "Sacrificed"

    @property
    def heading(self) -> str:
        return f"{self.shot.before.name(self.seat)} performs the Rite"

    @property
    def figure(self) -> Miniature:
        return piece_of(self.shot.before, self.seat)

    @property
    def source(self) -> Point:
        return self.shot.spots.pieces(OTHER_WORLDS, self.seat).foot

    def draw_god(self, struck: float) -> None:
        ui, view, colour = self.ui, self.shot.before, self.who.colour
        summon = min(view.goal, view[self.seat].summon + struck)
        risen = _ASLEEP + (1 - _ASLEEP) * summon / view.goal
        draw_pit(ui, self.god, colour, (self.god_x, self.rect.bottom - 92), _GOD_HEIGHT, risen)
        spaces = effects.row((self.god_x, self.rect.bottom - 46), view.goal, 26)
        for step, space in enumerate(spaces, 1):
            is_reached = step <= summon + 0.01
            ui.circle(space, 12, colour if is_reached else theme.LINE)
            if is_reached:
                ui.icon("fate/tentacle", space, 18, theme.INK)
        self.tally(summon, view.goal, "Summon")

    def send(self, start: Point, nth: int, share: float) -> None:
        at = effects.arc(start, (self.god_x, self.rect.bottom - 130), share, 50)
        effects.glow(self.ui, at, 56, theme.GOOD)
        self.ui.icon("fate/tentacle", at, 44)

    def verdict(self, hits: int) -> str:
        if not hits:
            return "No Tentacle: the god does not stir"
        return f"{count(hits, 'Tentacle')}: Advance {hits}"
