"""A Kill or a Pain on its way from a die to a figure."""

from itertools import pairwise

from pygame import Vector2

from game.boards.data import Point
from game.ui.table import effects
from game.ui.table.effects import span
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.battle import dice
from game.ui.wars.battle.layout import Frame
from game.ui.wars.battle.marks import LOOKS, mark_picture
from game.ui.wars.battle.scene import Army
from game.wars.model.battles import FACES, KILL, Result

_LIFT = 130  # points, at the top of its flight
_TAIL = 0.34  # of its flight
_JOINTS = 12  # of its tail
_SPARKS = 11


def source_of(frame: Frame, army: Army, result: Result, number: int) -> Point:
    """The die that scored this one of the army's results; its score, if an ability gave it."""
    faces = army.faces or ()
    places, _ = dice.dice_places(frame.layout.dice(army), faces)
    found = sorted(place for face, place in zip(faces, places) if FACES.get(face) is result)
    return found[number] if number < len(found) else frame.layout.score(army).center


def bolt(
    ui: Canvas, result: Result, start: Point, goal: Point, share: float, flight: tuple[float, float]
) -> None:
    """`flight` is the shares at which it sets out and lands."""
    colour = theme.BAD if result is KILL else theme.BONE
    flown, burst = span(share, *flight), span(share, flight[1], flight[1] + 0.28)
    if 0 < flown < 1:
        shares = [max(0, flown - _TAIL * i / _JOINTS) for i in range(_JOINTS + 1)]
        path = [Vector2(effects.arc(start, goal, each, _LIFT)) for each in shares]
        _draw_tail(ui, path, 13, art.mix(LOOKS[result].fill, theme.GROUND, 0.25))
        _draw_tail(ui, path, 5, art.mix(colour, "white", 0.4))
        head = path[0].x, path[0].y
        effects.glow(ui, head, 46, colour)
        ui.blit(mark_picture(result, ui.px(38)), head)
    if 0 < burst < 1:
        _draw_burst(ui, Vector2(goal), colour, burst)


def _draw_tail(ui: Canvas, path: list[Vector2], width: float, colour: str) -> None:
    """It tapers from the head of the path."""
    left, right = [], []
    for i, (point, behind) in enumerate(pairwise(path)):
        if way := point - behind:
            side = way.normalize().rotate(90) * width * (1 - i / _JOINTS)
            left.append(point + side)
            right.append(point - side)
    if left:
        ui.polygon([(p.x, p.y) for p in (*left, path[-1], *reversed(right))], colour)


def _draw_burst(ui: Canvas, at: Vector2, colour: str, share: float) -> None:
    reach = effects.settling(share)
    for spark in range(_SPARKS):
        way = Vector2(1, 0).rotate(360 * spark / _SPARKS + 14)
        length, side = 54 + 15 * (spark * 7 % 3), way.rotate(90) * 5 * (1 - share)
        base, tip = at + way * (22 + (length - 22) * share), at + way * (30 + length * reach)
        ui.polygon([(p.x, p.y) for p in (base + side, tip, base - side)], colour)
