"""Cards that fly between piles. One shows its face only where its event tells it."""

import math

import pygame
from pygame import FRect

from game.fate import events
from game.fate.cards import card_id
from game.fate.position import Position
from game.fate.state import UNSEEN, Card
from game.fate.targets import CASTING, FigureKind, Pile, Zone
from game.ui.fate.cards import in_order
from game.ui.fate.faces import back_of, face_of, side_of
from game.ui.fate.figures import figure_of
from game.ui.fate.playback.causes import draw_cause, resting_place
from game.ui.fate.playback.shot import Shot
from game.ui.fate.playback.walks import sink
from game.ui.fate.tray import HAND_CARD
from game.ui.table import effects
from game.ui.table.beat import position_in
from game.ui.table.effects import eased, span, staggered
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.card_layout import Size
from game.ui.toolkit.cards import CardFace, Side, card_picture

_IN_FLIGHT = (84, 118)  # the size of a card at the top of its arc
_ARRIVES = 0.85  # the share of the time after which it lies where it goes
_OF_A_CULT = (Zone.HAND, Zone.RESERVE, Zone.ARTIFACTS, Zone.CURSES, Zone.MONSTER)
_READABLE = (Zone.HAND, Zone.RESERVE, Zone.ARTIFACTS, Zone.MONSTER, Zone.OFFER, Zone.CASTING)
_DEEDS = {
    (Zone.DECK, Zone.HAND): "Draws",
    (Zone.GATES, Zone.HAND): "Gains a Gate",
    (Zone.HAND, Zone.RESERVE): "Readies a Spell",
    (Zone.HAND, Zone.DISCARDS): "Discards",
    (Zone.RESERVE, Zone.DISCARDS): "Discards",
    (Zone.ARTIFACT_DECK, Zone.ARTIFACTS): "Gains the {}",
    (Zone.ARTIFACTS, Zone.ARTIFACTS): "Takes the {}",
    (Zone.ARTIFACTS, Zone.ARTIFACT_DECK): "Loses the {}",
    (Zone.CURSES, Zone.CURSE_DECK): "Curse lifted",
    (Zone.MONSTER, Zone.MONSTER_RESERVE): "The {} leaves",
}


def hold(ui: Canvas, side: Side, size: Size, place: FRect, turn: float = 1) -> None:
    """A card that is printed at one size, and stretched. At `turn` 0 it is seen edge on."""
    image = card_picture(side, size, ui.scale)
    wide, high = image.width * turn * place.w / size[0], image.height * place.h / size[1]
    if (round(wide), round(high)) != image.size:
        image = pygame.transform.smoothscale(image, (max(1, round(wide)), round(high)))
    ui.blit(image, place.center)


def on_the_way(start: FRect, end: FRect, share: float) -> FRect:
    size = effects.between(start.size, end.size, eased(share))
    return FRect((0, 0), size).move_to(center=effects.arc(start.center, end.center, share, 20))


def fly(ui: Canvas, sides: tuple[Side, Side], start: FRect, end: FRect, share: float) -> None:
    """It swells on the way, and turns over half way if it lands with another side up."""
    place = on_the_way(start, end, share)
    size = effects.between(place.size, _IN_FLIGHT, math.sin(math.pi * share) ** 0.5)
    place = FRect((0, 0), size).move_to(center=place.center)
    turn = 1 if sides[0] == sides[1] else min(1, abs(share - 0.5) / 0.15)
    hold(ui, sides[1] if share > 0.5 else sides[0], _IN_FLIGHT, place, turn)


def spotlight(shot: Shot) -> FRect:
    """Where a new Monster's card waits to be Summoned."""
    return FRect((0, 0), _IN_FLIGHT).move_to(center=shot.board.center)


def place_of(shot: Shot, moved: events.CardMoved, has_landed: bool) -> FRect:
    view, pile = (shot.after, moved.to) if has_landed else (shot.before, moved.source)
    if pile.zone is Zone.CASTING:
        return resting_place(shot, moved.why)
    if pile.zone is Zone.MONSTER and has_landed:
        return spotlight(shot)
    nth = 0
    if has_landed:  # before those that follow it there
        alike = [each for each in shot.beat.all(events.CardMoved) if each.to == pile]
        nth = max(position_in(alike, moved) - len(alike), -_size(view, pile))
    if pile.zone in (Zone.HAND, Zone.RESERVE):
        nth = _find(in_order(view.cards(pile)), moved)
    elif pile.zone in (Zone.ARTIFACTS, Zone.OFFER):
        nth = _find(view.cards(pile), moved)
    if pile.zone is Zone.HAND and pile.of == _in_the_tray(shot):
        tray = shot.spots.tray
        return FRect((tray.x + 6 + nth * HAND_CARD[0], tray.y), HAND_CARD)
    place = shot.spots.pile(view, pile, nth)
    return place.clamp(shot.spots.altar) if pile.zone is Zone.COLUMN else place  # when zoomed in


def _size(view: Position, pile: Pile) -> int:
    return 1 if pile.zone is Zone.GATES else max(1, len(view.cards(pile)))


def _in_the_tray(shot: Shot) -> int:
    """Whose hand lies there."""
    return shot.before.state.active if shot.beat.viewer is None else shot.beat.viewer


def _find(cards: list[Card], moved: events.CardMoved) -> int:
    fits = (card.back == moved.back and card.face in (moved.face, UNSEEN) for card in cards)
    return next((i for i, is_like in enumerate(fits) if is_like), 0)


def _side(shot: Shot, moved: events.CardMoved, pile: Pile) -> Side:
    """A Curse is never shown in flight, nor a Spell's symbol in the deck."""
    if pile.zone in _READABLE:
        return side_of(shot.after, pile.zone, Card(moved.face, moved.back))
    return back_of(pile.zone, "" if pile.zone in (Zone.DECK, Zone.DISCARDS) else moved.back)


def move_card(shot: Shot, moved: events.CardMoved) -> None:
    together = [each for each in shot.beat.all(events.CardMoved) if each.source != CASTING]
    if moved.source == CASTING:
        together = [moved]
    share = staggered(span(shot.share, 0, _ARRIVES), position_in(together, moved), len(together))
    start, end = place_of(shot, moved, False), place_of(shot, moved, True)
    source, to = moved.source, moved.to
    if source.zone in _OF_A_CULT and to.zone is not Zone.COLUMN and source.of != moved.seat:
        draw_cause(shot, moved.why, source.of, start.center)
    if source.zone is Zone.MONSTER:
        _dismiss_figures(shot, source.of)
    sides = _side(shot, moved, source), _side(shot, moved, to)
    fly(shot.ui, sides, start, end, share)
    if words := _DEEDS.get((source.zone, to.zone)):
        cult = to.of if to.zone in _OF_A_CULT else source.of
        title = next((side.title for side in sides if isinstance(side, CardFace)), "")
        shot.caption(words.format(title), shot.spots.mat(cult).hall.center, shot.who(cult))


def _dismiss_figures(shot: Shot, seat: int) -> None:
    view, kind = shot.before, FigureKind.MONSTER
    for place in view.figures_out(seat, kind):
        sink(shot, figure_of(view, seat, kind), shot.spots.figure(view, place, seat, kind))


def shuffle(shot: Shot, shuffled: events.Shuffled) -> None:
    back, end = back_of(shuffled.to.zone), shot.spots.pile(shot.after, shuffled.to)
    start = shot.spots.pile(shot.before, shuffled.source or shuffled.to)
    for i in range(4):
        fly(shot.ui, (back, back), start, end, staggered(shot.share, i, 4))
    effects.caption(shot.ui, "Shuffled", (end.centerx, end.bottom + 50))


def take_monster(shot: Shot, taken: events.MonsterTaken) -> None:
    start = shot.spots.pile(shot.before, Pile(Zone.MONSTER, taken.rival))
    end = shot.spots.pile(shot.after, Pile(Zone.MONSTER, taken.seat))
    face, who = face_of(shot.after, card_id("monsters", taken.face)), shot.who(taken.seat)
    _dismiss_figures(shot, taken.rival)
    effects.arrow(shot.ui, start.center, end.center, who.colour, eased(shot.share))
    fly(shot.ui, (face, face), start, end, span(shot.share, 0, _ARRIVES))
    shot.caption("Takes the Monster", shot.spots.mat(taken.seat).hall.center, who)
