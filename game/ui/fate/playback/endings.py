"""A god is Summoned, or one is sealed away and the fewest Elder Signs win."""

import math

import pygame
from pygame import Surface, Vector2

from game.core.events import Ended
from game.core.words import count
from game.fate.position import Position
from game.fate.state import MOST_SIGNS
from game.ui.fate.faces import god_picture
from game.ui.fate.figures import god_of, piece_of
from game.ui.fate.playback.pit import draw_pit
from game.ui.fate.playback.shot import Shot
from game.ui.fate.playback.signs import draw_sign, draw_signs, ring
from game.ui.table import effects
from game.ui.table.effects import Who, eased, settling, span, staggered
from game.ui.toolkit import art, theme
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import draw_miniature
from game.ui.toolkit.sculpture import sculpt

_SEALS = Who("fate/sign", theme.BAD)
_WORSHIPPERS = (-3, -2, 2, 3)  # their places beside the god
# The shares of a sealing's time at which the god is gone, and at which the Signs are counted.
_SEALED, _COUNTED = 0.36, 0.68


def summoned(shot: Shot, ended: Ended) -> None:
    (seat,), board, share = ended.winners, shot.board, shot.share
    effects.veil(shot.ui, board, 185)
    _emerge(shot, seat, span(share, 0.12, 0.62))
    who, god = shot.who(seat), shot.after.faction_name(seat)
    if share <= 0.62:
        shot.proclaim("The last step is taken", board.y + 34, who)
    else:
        words = f"{who.name} Summons {god}" if who.name != god else f"{god} is Summoned"
        shot.proclaim(f"{words}, and wins", board.y + 34, who)


def _emerge(shot: Shot, seat: int, share: float) -> None:
    """The ground shakes until it stands."""
    ui, view, board, colour = shot.ui, shot.after, shot.board, shot.who(seat).colour
    x, y, height = board.centerx, board.bottom - 64, 0.9 * (board.h - 100)
    tremor = 4 * math.sin(70 * share) if 0 < share < 1 else 0
    draw_pit(ui, god_picture(view[seat].god), colour, (x + tremor, y), height, eased(share))
    for place in _WORSHIPPERS:
        foot = (
            x + height * (0.36 * math.copysign(1, place) + 0.15 * place),
            y - 12 * abs(place) + 30,
        )
        draw_miniature(ui, piece_of(view, seat), foot, round(0.17 * height))


def sealed(shot: Shot, ended: Ended) -> None:
    view = shot.after
    loser = max(view.seats, key=lambda seat: view[seat].signs)
    effects.veil(shot.ui, shot.board, 225)
    if not ended.winners:
        _seal(shot, loser, span(shot.share, 0, 0.7))
        if shot.share > 0.7:
            who = shot.who(loser)
            shot.proclaim(f"{who.name} loses", shot.board.bottom - 34, who)
    elif shot.share < _SEALED:
        _seal(shot, loser, span(shot.share, 0, _SEALED - 0.05))
    elif shot.share < _COUNTED:
        _count(shot, [seat for seat in view.seats if seat != loser])
    else:
        _crown(shot, ended.winners, loser)


def _seal(shot: Shot, seat: int, share: float) -> None:
    """The Signs fly in, close, and the god turns to stone."""
    ui, board, who = shot.ui, shot.board, shot.who(seat)
    centre, height = (board.centerx, board.centery + 10), round(0.56 * board.h)
    picture, stone = god_picture(shot.after[seat].god), span(share, 0.6, 0.9)
    effects.glow(ui, centre, 0.8 * height, art.mix(theme.BAD, theme.INK, 0.4))
    ui.blit(sculpt(picture, who.colour, ui.px(height)), centre)
    if stone:
        ui.blit(_petrified(picture, ui.px(height)), centre, stone)
    radius = height * (0.62 - 0.14 * eased(span(share, 0.55, 0.75)))
    places = ring(centre, radius)
    if share > 0.55:
        ui.lines([places[3 * i % MOST_SIGNS] for i in range(MOST_SIGNS)], theme.BAD, 3, True)
    with ui.clipped(board):
        for i, place in enumerate(places):
            far = centre + 4 * (Vector2(place) - centre)
            own = settling(staggered(span(share, 0, 0.55), i, MOST_SIGNS, 0.6))
            if own:
                draw_sign(ui, effects.between((far.x, far.y), place, own), 52)
        effects.ripple(ui, centre, theme.BAD, span(share, 0.72, 1), 0.8 * height)
    words = f"Ten Elder Signs seal {shot.after.faction_name(seat)} away"
    shot.proclaim(words, board.y + 34, who)


@kept
def _petrified(picture: str, pixels: int) -> Surface:
    image = pygame.transform.grayscale(sculpt(picture, theme.FAINT, pixels))
    image.fill(theme.FAINT, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _count(shot: Shot, seats: list[int]) -> None:
    """All at one pace, so that the count which stops first is the winner's."""
    ui, view, board = shot.ui, shot.after, shot.board
    most = max(view[seat].signs for seat in seats)
    counted = int((most + 1) * span(shot.share, _SEALED + 0.03, _COUNTED - 0.07))
    shot.proclaim("The fewest Elder Signs win", board.y + 34, _SEALS)
    for seat, centre in zip(seats, effects.row(board.center, len(seats), 310)):
        who, signs = shot.who(seat), min(counted, view[seat].signs)
        ui.blit(sculpt(god_picture(view[seat].god), who.colour, ui.px(160)), centre)
        draw_signs(ui, centre, 110, signs, 38)
        words = f"{who.name}: {signs}" if counted or not most else who.name
        effects.caption(ui, words, (centre[0], centre[1] + 160), who, size=theme.LARGE)


def _crown(shot: Shot, winners: tuple[int, ...], loser: int) -> None:
    view, board, share = shot.after, shot.board, span(shot.share, _COUNTED, 1)
    height = min(0.62 * board.h, 0.9 * board.w / len(winners))
    ground = board.centerx, board.y + 0.72 * board.h
    for seat, foot in zip(winners, effects.row(ground, len(winners), height)):
        effects.rise(shot.ui, god_of(view[seat].god, seat), foot, height, span(share, 0, 0.4))
    words = effects.who_wins([view.name(seat) for seat in winners])
    shot.proclaim(words, board.y + 34, effects.TABLE if winners[1:] else shot.who(winners[0]))
    shot.caption(_reason(view, winners, loser), (board.centerx, board.bottom - 22), _SEALS)


def _reason(view: Position, winners: tuple[int, ...], loser: int) -> str:
    """FATE-73."""
    best = view[winners[0]]
    others = [view[seat] for seat in view.seats if seat not in (*winners, loser)]
    tied = [cult for cult in others if cult.signs == best.signs]
    signs = count(best.signs, "Elder Sign")
    if not tied:
        return f"The fewest: {signs}"
    if all(cult.summon < best.summon for cult in tied):
        return f"Tied on {signs}, but further Summoned"
    return f"Tied on {signs}, but more cultists"
