"""How a button of the action bar looks: as a row, or as a tile with its price underneath."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from msgspec import Struct, structs
from pygame import FRect, Surface

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Name, Region, Tip
from game.ui.toolkit.cards import CardFace
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.sculpture import is_figure, sculpt
from game.ui.toolkit.widgets import Click

TILE = 50  # the height of one
_ICON, _COIN, _LINE = 26, 16, 15


class Coin(Struct, frozen=True):
    """One part of a price."""

    icon: str
    amount: str = ""


class Look(Struct, frozen=True):
    label: str
    icon: str = ""
    price: tuple[Coin, ...] = ()
    greyed: bool = False
    chosen: bool = False
    opens: bool = False  # a drawer
    colour: str = theme.BONE  # of a figure


@dataclass(frozen=True)
class Button:
    name: Name
    look: Look
    click: Click
    tip: Tip = None
    card: CardFace | None = None  # that it stands for

    def but(self, **changes: object) -> "Button":
        """With another look."""
        return replace(self, look=structs.replace(self.look, **changes))


def draw_button(ui: Canvas, button: Button, rect: FRect) -> None:
    card = None if button.look.chosen else button.card  # it would hide what is now lit
    is_hot = ui.add(Region(button.name, rect, button.click, button.tip, card=card))
    ui.cached(_draw, button.look, rect, is_hot)


def row_width(ui: Canvas, look: Look, size: int = theme.BODY) -> float:
    parts = [ui.width(look.label, size), _ICON * bool(look.icon), _price_width(ui, look.price)]
    return max(40, sum(part + 4 for part in parts if part) + 10 + 10 * look.opens)


def tile_width(ui: Canvas, look: Look) -> float:
    """Of one with no icon."""
    return max(_price_width(ui, look.price), *(_small(ui, row) for row in _rows(ui, look))) + 10


def _small(ui: Canvas, text: str) -> float:
    return ui.width(text, theme.SMALL)


def _rows(ui: Canvas, look: Look) -> list[str]:
    """Its label, as narrow as it can be on two lines."""
    words = look.label.split()
    cuts = [[" ".join(words[:i]), " ".join(words[i:])] for i in range(1, len(words))]
    return min(cuts, key=lambda rows: max(_small(ui, row) for row in rows), default=[look.label])


def _price_width(ui: Canvas, price: Iterable[Coin]) -> float:
    return sum(_slot(coin) + ui.width(coin.amount, theme.SMALL, "bold") for coin in price)


def _slot(coin: Coin) -> float:
    """A figure fills its square, and needs some room beside it."""
    return _COIN + 6 if is_figure(coin.icon) else _COIN


def _draw(ui: Canvas, look: Look, rect: FRect, is_hot: bool) -> None:
    if look.chosen:
        fill, edge, ink = theme.GOLD, theme.GOLD, theme.INK
    elif look.greyed:
        fill, edge, ink = theme.PANEL, theme.LINE, theme.FAINT
    else:
        fill, edge, ink = theme.HOVER if is_hot else theme.RAISED, theme.GOLD, theme.BONE
    ui.box(rect, fill, edge)
    if look.opens:
        ui.icon("menu_up", (rect.right - 8, rect.y + 8), 18, ink)
    if rect.h < TILE:
        _draw_row(ui, look, rect, ink)
    elif look.icon:
        _draw_picture_tile(ui, look, rect, ink)
    else:
        _draw_word_tile(ui, look, rect, ink)


def _draw_row(ui: Canvas, look: Look, rect: FRect, ink: str) -> None:
    size = theme.BODY if row_width(ui, look) <= rect.w + 0.5 else theme.SMALL
    spare = rect.w - row_width(ui, look, size)
    x, y = rect.x + 7, rect.centery
    if not (look.icon and look.label):  # otherwise the icons of a column line up
        x += max(0, spare) / 2
    if look.icon:
        _draw_icon(ui, look, look.icon, (x + _ICON / 2, y), min(rect.h - 6, 30), ink)
        x += _ICON + 4
    if look.label:
        room = ui.width(look.label, size) + min(0, spare + 6) + 1
        x = ui.text(look.label, (x, y), size, ink, room=room).right + 4
    _draw_price(ui, look, x, y, ink)


def _draw_picture_tile(ui: Canvas, look: Look, rect: FRect, ink: str) -> None:
    """With a label, the price stands beside the picture; with none, in the label's place."""
    price, below = _price_width(ui, look.price), rect.bottom - 11
    if not look.label:
        y = rect.y + 18 if look.price else rect.centery
        _draw_icon(ui, look, look.icon, (rect.centerx, y), 32, ink)
        _draw_price(ui, look, rect.centerx - price / 2 - 1, below, ink)
        return
    x, y = rect.centerx - (_ICON + price) / 2, rect.y + 17
    _draw_icon(ui, look, look.icon, (x + _ICON / 2, y), 26, ink)
    _draw_price(ui, look, x + _ICON, y, ink)
    ui.text(look.label, (rect.centerx, below), theme.SMALL, ink, align=0.5, room=rect.w - 2)


def _draw_word_tile(ui: Canvas, look: Look, rect: FRect, ink: str) -> None:
    fits = _small(ui, look.label) <= rect.w - 10
    rows = [look.label] if fits else _rows(ui, look)
    step = _LINE if len(rows) > 1 and look.price else _LINE + 4
    y = rect.centery - step * (len(rows) + bool(look.price) - 1) / 2
    for row in rows:
        ui.text(row, (rect.centerx, y), theme.SMALL, ink, align=0.5, room=rect.w - 2)
        y += step
    _draw_price(ui, look, rect.centerx - _price_width(ui, look.price) / 2 - 1, y, ink)


def _draw_price(ui: Canvas, look: Look, x: float, y: float, ink: str) -> None:
    for coin in look.price:
        _draw_icon(ui, look, coin.icon, (x + _slot(coin) / 2, y), _COIN, ink)
        x += _slot(coin)
        if coin.amount:
            x = ui.text(coin.amount, (x, y), theme.SMALL, ink, "bold").right


def _draw_icon(
    ui: Canvas, look: Look, icon: str, at: tuple[float, float], size: float, ink: str
) -> None:
    """A picture keeps its own colours, and only fades."""
    if "/" not in icon or icon.startswith(("tokens/", "sigils/")):
        ui.icon(icon, at, min(size, 22), ink)
        return
    if look.chosen:
        ui.circle(at, size / 2 + 1, theme.INK)
    if is_figure(icon):
        ui.blit(
            _faded(icon, ui.px(size)) if look.greyed else sculpt(icon, look.colour, ui.px(size)), at
        )
    else:
        ui.picture(icon, at, size, theme.FAINT if look.greyed else "")


@kept
def _faded(figure: str, pixels: int) -> Surface:
    picture = sculpt(figure, theme.FAINT, pixels).copy()
    picture.set_alpha(140)
    return picture
