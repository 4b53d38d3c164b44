"""What a die looks like."""

from pygame import Surface

from game.fate.state import BLANK, SIGN, TENTACLE
from game.ui.table.effects import blank_die
from game.ui.toolkit import art, theme
from game.ui.toolkit.keeping import kept

FACE_ICONS = {TENTACLE: "fate/tentacle", SIGN: "fate/sign"}
_COLOURS = {TENTACLE: theme.GOOD, SIGN: theme.BAD, BLANK: theme.FAINT}


@kept
def die_picture(face: str, pixels: int) -> Surface:
    image = blank_die(pixels, _COLOURS[face])
    if face in FACE_ICONS:
        mark = art.picture(FACE_ICONS[face], (round(0.77 * pixels),) * 2, theme.INK)
        image.blit(mark, mark.get_rect(center=(pixels / 2, pixels / 2)))
    return image
