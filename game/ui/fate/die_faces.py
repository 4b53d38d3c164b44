"""What a die looks like."""

from pygame import Surface

from game.fate.state import BLANK, SIGN, TENTACLE
from game.ui.table.effects import blank_die, marked_die
from game.ui.toolkit import art, theme
from game.ui.toolkit.keeping import kept

FACE_ICONS = {TENTACLE: "fate/tentacle", SIGN: "fate/sign"}
_COLOURS = {TENTACLE: theme.GOOD, SIGN: theme.BAD, BLANK: theme.FAINT}


@kept
def die_picture(face: str, pixels: int) -> Surface:
    if face not in FACE_ICONS:
        return blank_die(pixels, _COLOURS[face])
    mark = art.picture(FACE_ICONS[face], (round(0.77 * pixels),) * 2, theme.INK)
    return marked_die(pixels, _COLOURS[face], mark)
