"""The tray: a hand, the dice on the table, and the cards that may be used now."""

import math

from msgspec import Struct, structs
from pygame import FRect, Vector2

from game.core.questions import Question
from game.fate.costs import payment
from game.fate.moves import SpendToken, Topic, UseCard
from game.fate.position import Position
from game.fate.state import GATE, UNSEEN, Card
from game.fate.targets import Die, Zone
from game.ui.fate.cards import ShownCard, in_order
from game.ui.fate.dice import DicePicker, laid_dice
from game.ui.fate.die_faces import die_picture
from game.ui.fate.faces import SYMBOL_COLOURS, face_of, symbol_icon
from game.ui.fate.pieces import light_of
from game.ui.table.names import FaceDown
from game.ui.table.stage import Lights, Stage, add_target
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.card_layout import Size, lay_out
from game.ui.toolkit.cards import CardFace, draw_card, fan

_BACK, HAND_CARD, _USABLE = (74, 104), (100, 104), (118, 104)  # a face is wider, for its title
_NARROWEST = 64  # of a card in a full tray; only then do they overlap
_IDLE_HAND = 600  # the most width of a hand that has nothing to click
_BUTTONS, _END_BUTTONS = 270, 150  # the room that the cards leave
_FEW_DICE = 8  # so many are drawn large
_GAP = 14


class TrayCard(Struct, frozen=True):
    shown: ShownCard
    back: str = ""  # of a card in hand: where it moves the Fate Piece
    paid: tuple[tuple[str, str], ...] = ()  # each symbol of its cost, and what would pay it now
    deed: str = ""  # what a click does


def draw_tray(ui: Canvas, rect: FRect, stage: Stage[Position]) -> float:
    """Returns the width it took."""
    view, question = stage.view, stage.question
    seat = view.state.active if stage.viewer is None else stage.viewer
    if question and (stage.viewer is None or stage.is_open):
        seat = question.seat
    hand = tuple([_in_hand(view, seat, card) for card in in_order(view[seat].hand)])
    usable = _usable(view, question) if question else ()
    dice = laid_dice(view.state.faces)
    rows = 2 if len(dice) <= _FEW_DICE else 3
    pitch = (rect.h + 2) / rows
    of_dice = pitch * math.ceil(len(dice) / rows)
    has_only_ends = question and question.topic in (Topic.FREE, Topic.READY)
    of_buttons = _END_BUTTONS if has_only_ends else _BUTTONS
    step = (rect.w - of_buttons - of_dice) / max(1, len(hand) + len(usable))

    x = _draw_cards(ui, rect, rect.x + 6, hand, step, stage.lights, seat == stage.asked)
    for i, die in enumerate(dice):
        place = FRect(x + i // rows * pitch, rect.y + i % rows * pitch, pitch - 2, pitch - 2)
        _draw_die(ui, stage, die, place)
    x += of_dice + _GAP * bool(dice)
    return _draw_cards(ui, rect, x, usable, step, stage.lights, False) - rect.x


def _in_hand(view: Position, seat: int, card: Card) -> TrayCard:
    shown = ShownCard.held(view, seat, Zone.HAND, card)
    if card.face in (UNSEEN, GATE):
        return TrayCard(shown, card.back)
    cost = view.box.spells[card.face].cost
    paid = zip(cost, payment(cost, view.pool(seat, view.state.piece)))
    return TrayCard(shown, card.back, tuple(paid))


def _usable(view: Position, question: Question) -> tuple[TrayCard, ...]:
    """They lie in the Lodge too, but may be too small there to read."""
    cards = []
    for move in (option.move for option in question.options):
        if isinstance(move, UseCard):
            face = face_of(view, move.about, move.card.back)
            deed = "Cast" if move.card.zone is Zone.RESERVE else "Use"
            cards.append(TrayCard(ShownCard(move.card, structs.replace(face, price=())), deed=deed))
        elif isinstance(move, SpendToken):
            cards.append(TrayCard(ShownCard(move.at[0], face_of(view, move.about)), deed="Use"))
    return tuple(cards)


def _draw_cards(
    ui: Canvas,
    tray: FRect,
    x: float,
    cards: tuple[TrayCard, ...],
    step: float,
    lights: Lights,
    may_peek: bool,
) -> float:
    """Returns where the next thing may begin."""
    if not cards:
        return x
    lights = lights.among(card.shown.target for card in cards)
    if not lights.lit and not lights.selected:
        step = min(step, _IDLE_HAND / len(cards))
    is_hidden = any(isinstance(card.shown.target, FaceDown) for card in cards)
    wide, high = _BACK if is_hidden else _USABLE if cards[0].deed else HAND_CARD
    size = min(wide, max(_NARROWEST, int(step) - 2)), high
    room = FRect(x, tray.y, size[0] + min(step, size[0] + 2) * (len(cards) - 1), tray.h)
    ui.cached(_draw_fan, room, size, cards, lights, may_peek)
    return room.right + _GAP


def _draw_fan(
    ui: Canvas, room: FRect, size: Size, cards: tuple[TrayCard, ...], lights: Lights, may_peek: bool
) -> None:
    places = fan(room, len(cards), size)
    for i, (card, (place, tilt)) in enumerate(zip(cards, places)):
        shown, tilt = card.shown, 0 if card.deed else tilt / 2
        step = places[i + 1][0].x - place.x if i + 1 < len(cards) else place.w
        bare = step if step < place.w else 0
        side = shown.side
        if isinstance(side, CardFace):
            side = structs.replace(side, mark="")  # it goes in the other corner
        draw_card(ui, place, side, shown.state(lights), name=shown.target, tilt=tilt, bare=bare)
        if isinstance(shown.side, CardFace):
            _draw_over_face(ui, place, tilt, card, shown.side)
        elif may_peek:
            ui.circle(at := _on_card(place, tilt, 14, place.h - 14), 11, theme.INK)
            ui.icon("eye", at, 16, theme.GOLD)


def _on_card(place: FRect, tilt: float, x: float, y: float) -> tuple[float, float]:
    at = place.center + Vector2(x - place.w / 2, y - place.h / 2).rotate(tilt)
    return at.x, at.y


def _draw_over_face(ui: Canvas, place: FRect, tilt: float, card: TrayCard, face: CardFace) -> None:
    if face.mark:
        ui.icon(face.mark, _on_card(place, tilt, place.w - 13, 13), 15, theme.DIM)
    if card.deed:
        tag = FRect(place.x - 2, place.y - 2, ui.width(card.deed, theme.SMALL, "bold") + 12, 20)
        ui.box(tag, theme.GOLD, theme.INK)
        ui.text(card.deed, tag.center, theme.SMALL, theme.INK, "bold", 0.5)
        return
    corner = _on_card(place, tilt, 14, 14)
    ui.circle(corner, 14, SYMBOL_COLOURS[card.back])
    ui.circle(corner, 12.5, theme.INK)
    ui.icon(symbol_icon(card.back), corner, 19, SYMBOL_COLOURS[card.back])
    coins = [row for row in lay_out(face, place.size, ui.scale).rows if not row.face]
    for coin, (needed, paid) in zip(coins, card.paid):
        middle, tint = coin.x + coin.width / 2, SYMBOL_COLOURS[needed] if paid else theme.FAINT
        ui.circle(at := _on_card(place, tilt, middle, coin.y), 10, theme.INK)
        ui.icon(coin.text, at, 16, tint)
        for i in range(len(paid)):  # a dot for each symbol that pays it
            x = middle + 6 * (i - (len(paid) - 1) / 2)
            ui.circle(at := _on_card(place, tilt, x, coin.y + 11), 4, theme.INK)
            ui.circle(at, 2.6, theme.GOOD)


def _draw_die(ui: Canvas, stage: Stage[Position], die: Die, rect: FRect) -> None:
    is_picked = isinstance(stage.picker, DicePicker) and die in stage.picker.picked
    is_hot = add_target(ui, die, rect)
    if light := light_of(stage.lights, die):
        ui.box(rect, theme.GOLD if is_picked else "", light, 8, 3 if is_hot else 2)
    ui.blit(die_picture(die.face, ui.px(0.8 * rect.w)), rect.center)
    if is_picked:
        corner = (rect.right - 9, rect.y + 9)
        ui.circle(corner, 9, theme.INK)
        ui.icon("check_bold", corner, 13)
