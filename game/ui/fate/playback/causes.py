"""The card at work: it lies in its user's Lodge while its effects are played."""

from pygame import FRect

from game.boards.data import Point
from game.core.data import NOBODY
from game.fate.cards import LOCATIONS, card_id
from game.fate.position import Position
from game.ui.fate.faces import face_of
from game.ui.fate.playback.shot import Shot
from game.ui.table import effects
from game.ui.table.effects import span
from game.ui.toolkit import theme
from game.ui.toolkit.cards import lay_card

_LOCATIONS = {card_id("locations", key) for key in LOCATIONS}
_SIZE = (100, 112)
_IN_A_RIVALS_TURN = ("arrive", "spell")


def is_card(view: Position, why: str) -> bool:
    return why in view.designs and not is_location(why)


def is_location(why: str) -> bool:
    return why in _LOCATIONS


def is_curse(why: str) -> bool:
    return why.startswith("curses.")


def user_of(view: Position, why: str) -> int:
    """NOBODY, if it may be any of several rivals: the table does not keep whose a Spell was."""
    if why not in view.designs or view.designs[why].timing not in _IN_A_RIVALS_TURN:
        return view.state.active
    rivals = view.rivals(view.state.active)
    return rivals[0] if len(rivals) == 1 else NOBODY


def is_sacrifice(view: Position, why: str, owner: int) -> bool:
    """Whether a cult gives up its own cultists to this card. A Curse or a Monster Destroys them."""
    return owner == user_of(view, why) and not is_curse(why) and not why.startswith("monsters.")


def resting_place(shot: Shot, why: str) -> FRect:
    user = user_of(shot.before, why)
    if user == NOBODY:
        return FRect((0, 0), _SIZE).move_to(center=shot.board.center)
    mat = shot.spots.mat(user)
    return FRect((0, 0), _SIZE).move_to(center=mat.shelf.center).clamp(mat.rect)


def draw_cause(shot: Shot, why: str, victim: int, at: Point) -> None:
    """With an arrow, if it hits another cult than its user."""
    view = shot.before
    if not is_card(view, why):
        return
    user, place = user_of(view, why), resting_place(shot, why)
    if victim not in (user, NOBODY):
        colour = theme.BONE if user == NOBODY else shot.who(user).colour
        with shot.ui.clipped(shot.board):
            effects.arrow(shot.ui, place.center, at, colour, span(shot.share, 0, 0.25))
    effects.glow(shot.ui, place.center, 110, theme.INK)
    lay_card(shot.ui, place, face_of(view, why))
