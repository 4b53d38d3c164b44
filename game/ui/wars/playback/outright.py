"""What has won the game outright, before its winner's god rises."""

from itertools import combinations

from game.boards.data import Point
from game.core.events import Ended
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import between, eased, span, staggered
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import Miniature, draw_miniature
from game.ui.wars import props
from game.ui.wars.armies.forces import Forces
from game.ui.wars.cards.faces import card_with
from game.ui.wars.figures import god_of, miniature_of_kind, who_of
from game.ui.wars.playback import counters
from game.wars.model.table import Table
from game.wars.model.terms import TERMS

_TOKEN = 46  # points


def web(ui: Canvas, beat: Beat[Table], event: Ended, forces: Forces, share: float) -> None:
    """The tokens of the winning card light up, and threads join them under its figure."""
    view, board, (seat,) = beat.after, beat.board, event.winners
    who, ability = who_of(view, seat), TERMS[event.ending]
    card = card_with(ability)
    assert card
    (piece,) = card.pieces
    lying = (forces.prop(view, place, piece.id) for place in view.tokens(piece))
    knots = [shown.middle for shown in lying if shown]
    effects.veil(ui, board, 170)
    threads = list(combinations(knots, 2))
    for i, (start, end) in enumerate(threads):
        if spun := staggered(span(share, 0.15, 0.7), i, len(threads), 0.6):
            ui.lines([start, between(start, end, spun)], theme.BONE, 2)
    figure, height = miniature_of_kind(view, seat, card.figure.id), 0.36 * board.h
    effects.rise(ui, figure, board.center, height, span(share, 0.4, 0.8))
    text = f"{ability.name}: {len(view.tokens(piece))} of {piece.most} areas"
    effects.proclaim(ui, text, (board.centerx, board.centery + 0.42 * height), who, room=board.w)
    for i, (x, y) in enumerate(knots):
        if lit := staggered(span(share, 0, 0.4), i, len(knots), 0.7):
            effects.glow(ui, (x, y), _TOKEN, who.colour, lit)
            ui.blit(props.token_picture(piece.id, ui.px(_TOKEN)), (x, y), lit)
            effects.caption(ui, str(i + 1), (x + 30, y), opacity=lit)


def tribute(ui: Canvas, beat: Beat[Table], event: Ended, share: float) -> None:
    """The winner's god looms over its rivals. What they owe sets out, and falls short of it."""
    view, board, (seat,) = beat.after, beat.board, event.winners
    who, rivals = who_of(view, seat), view.enemies(seat)
    effects.veil(ui, board, 215)
    height, throne = 0.36 * board.h, (board.centerx, board.y + 0.3 * board.h)
    effects.glow(ui, (throne[0], throne[1] - 0.3 * height), 0.8 * height, who.colour)
    draw_miniature(ui, _god(view, seat), throne, height)
    step = min(220, board.w / len(rivals))
    feet = effects.row((board.centerx, board.bottom - 122), len(rivals), step)
    for rival, foot in zip(rivals, feet):
        draw_miniature(ui, _god(view, rival), foot, 0.18 * board.h)
        name = view.name(rival)
        ui.text(name, (foot[0], foot[1] + 36), theme.SMALL, face="bold", align=0.5, room=step - 6)
        _draw_debt(ui, (foot[0], foot[1] - 0.17 * board.h), throne, share)
    text = f"The {TERMS[event.ending].name} goes unpaid"
    effects.proclaim(ui, text, (board.centerx, board.bottom - 36), who, room=board.w)


def _god(view: Table, seat: int) -> Miniature:
    return miniature_of_kind(view, seat, god_of(view.sheets[seat]).id)


def _draw_debt(ui: Canvas, start: Point, throne: Point, share: float) -> None:
    x, y = between(start, throne, 0.36 * eased(span(share, 0, 0.4)))
    ui.lines([start, (x, y)], theme.DIM, 2)
    ui.circle((x, y), 27, theme.INK)
    ui.icon(counters.POWER, (x - 11, y), 24)
    ui.icon(counters.DOOM, (x + 11, y), 24)
    if share > 0.45:
        effects.ripple(ui, (x, y), theme.BAD, span(share, 0.45, 0.8), 60)
        ui.circle((x, y), 28, theme.BAD, 3)
        ui.lines([(x - 19, y + 19), (x + 19, y - 19)], theme.BAD, 4)
