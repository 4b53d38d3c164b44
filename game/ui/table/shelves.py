"""The action bar while it is laid out: the buttons still to place, and those that have a place."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from pygame import FRect

from game.core.moves import Verb
from game.ui.table.buttons import TILE, Button, Coin, Look, row_width, tile_width
from game.ui.table.names import Drawer
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Name

END_WIDTH, GAP, GROUP_GAP = 106, 4, 11
_NAME = 19  # the height of the name above what flows
MORE = Drawer("more")  # takes what has no room
_MORE_WIDTH = 54
_DRAWER_ROWS = 8


class End(Enum):
    """The rows of the bar's last column. Nothing else ever stands there."""

    COMMIT = 0
    DECLINE = 1
    CANCEL = 2


_END_ICONS = {End.COMMIT: "check", End.DECLINE: "debug_step_over", End.CANCEL: "close"}


def end_place(bar: FRect, end: End) -> FRect:
    y = bar.y + end.value * (theme.BUTTON + GAP)
    return FRect(bar.right - END_WIDTH, y, END_WIDTH, theme.BUTTON)


class Shelves:
    """Fixed places are counted from the right, so that no tray can shift them."""

    def __init__(
        self,
        ui: Canvas,
        rect: FRect,
        say: Callable[[str], None],
        toggle: Callable[[Drawer], None],
        peek_into: Callable[[Drawer], None],
    ) -> None:
        self.ui, self._rect = ui, rect
        self._say, self._toggle, self._peek_into = say, toggle, peek_into
        self.room = FRect(rect.x, rect.y, rect.w - END_WIDTH - GROUP_GAP, rect.h)  # still free
        self.verbs: dict[Verb, Button] = {}
        self.options: list[Button] = []  # those with a label of their own
        self.spread: list[Button] = []  # those that lie over the board as cards
        self.takers: dict[str, Button] = {}  # for the browser, by the id of each one's card
        self.ends: dict[End, Button] = {}
        self.placed: list[tuple[Button, FRect]] = []
        self.captions: list[tuple[str, tuple[float, float]]] = []
        self.dividers: list[float] = []
        self.flow_name = ""  # written above what flows, where that leaves room
        # Of the two rows of tiles: where each is free up to, and its last shelf's name.
        self._rights, self._names = [self.room.right] * 2, ["", ""]
        self.drawers: dict[Drawer, Sequence[Button]] = {}

    def greyed(self, name: Name, look: Look, why: str) -> Button:
        return Button(name, look, partial(self._say, why), why).but(greyed=True)

    def drawer(self, name: Drawer, look: Look, tip: str, buttons: Sequence[Button]) -> Button:
        """One button that opens on these."""
        self.drawers[name] = buttons
        return Button(name, look, partial(self._toggle, name), tip).but(
            opens=True,
            greyed=all(button.look.greyed for button in buttons),
            chosen=any(button.look.chosen for button in buttons),
        )

    def peek(self, name: Drawer, look: Look, tip: str) -> Button:
        """A drawer of secrets, which a click turns face up."""
        return Button(name, look, partial(self._peek_into, name), tip).but(icon="eye", opens=True)

    def take(self, is_wanted: Callable[[Verb], bool]) -> list[Button]:
        return [self.verbs.pop(verb) for verb in list(self.verbs) if is_wanted(verb)]

    def grid(self, buttons: Sequence[Button], width: float) -> None:
        """Two rows of tiles, as a group."""
        across = (len(buttons) + 1) // 2
        left = self.room.right - across * (width + GAP) + GAP
        for i, button in enumerate(buttons):
            x, y = left + i % across * (width + GAP), self.room.y + i // across * (TILE + GAP)
            self.placed.append((button, FRect(x, y, width, TILE)))
        self.dividers.append(self.room.right + GROUP_GAP / 2)
        self.room.w = left - GROUP_GAP - self.room.x
        self._rights = [self.room.right] * 2

    def shelf(self, row: int, name: str, tiles: Sequence[tuple[Button, float]]) -> None:
        """A named group of tiles with their widths, to the left of what that row holds."""
        if not tiles:
            return
        if not any(self._names):
            self.dividers.append(self.room.right + GROUP_GAP / 2)
        self._write_name(row)
        x, y = self._rights[row], self.room.y + row * (TILE + GAP)
        for button, width in reversed(tiles):
            self.placed.append((button, FRect(x - width, y, width, TILE)))
            x -= width + GAP
        self._rights[row], self._names[row] = x - GAP, name

    def _write_name(self, row: int) -> None:
        if name := self._names[row]:
            self._rights[row] -= self.ui.width(name, theme.SMALL)
            self.captions.append((name, (self._rights[row], self._middle(row))))
            self._rights[row] -= GROUP_GAP

    def _middle(self, row: int) -> float:
        return self.room.y + row * (TILE + GAP) + TILE / 2

    def name_the_ends(self, name: str) -> None:
        x = self.room.right - self.ui.width(name, theme.SMALL)
        self.captions.append((name, (x, self.room.y + theme.BUTTON / 2)))

    def finish(self) -> None:
        """The ends go to their places, and all else flows into the room that is left."""
        self._flow([*self.options, *self.verbs.values()])
        for end, button in self.ends.items():
            with_icon = button.but(icon=_END_ICONS[end])
            fits = row_width(self.ui, with_icon.look, theme.SMALL) <= END_WIDTH + 4
            self.placed.append((with_icon if fits else button, end_place(self._rect, end)))

    def _flow(self, buttons: list[Button]) -> None:
        """In the roomiest form that holds them all. The shelves' last names give way if need be."""
        ui, room = self.ui, self.room
        tiles = [_as_word_tile(button) for button in buttons]
        wide = [row_width(ui, button.look) for button in buttons]
        narrow = [row_width(ui, button.look, theme.SMALL) for button in buttons]
        tight = [max(44, tile_width(ui, tile.look)) for tile in tiles]
        taken = [ui.width(name, theme.SMALL) + GROUP_GAP if name else 0 for name in self._names]
        rights = [right - width for right, width in zip(self._rights, taken)]
        rows = [min(rights)] * 3
        forms = [
            (buttons, _packed(room.topleft, rows, theme.BUTTON, wide)),
            (buttons, _packed(room.topleft, rows, theme.BUTTON, narrow)),
            (tiles, _packed(room.topleft, rights, TILE, tight)),
        ]
        if self.flow_name and buttons:
            places = _packed((room.x, room.y + _NAME), rows[:2], theme.BUTTON, wide)
            if len(places) == len(buttons):
                self.captions.append((self.flow_name, (room.x + 2, room.y + 7)))
                forms.insert(0, (buttons, places))
        for shown, places in forms:
            if len(places) == len(buttons):
                self.placed += zip(shown, places)
                self._write_name(0)
                self._write_name(1)
                return
        self._squeeze(tiles, tight)

    def _squeeze(self, tiles: list[Button], widths: list[float]) -> None:
        """What still has no room goes into a drawer, the greyed ones first."""
        pack = partial(_packed, self.room.topleft, self._rights, TILE)
        places = pack(widths)
        if len(places) == len(tiles):
            self.placed += zip(tiles, places)
            return
        kept = sorted(range(len(tiles)), key=lambda i: tiles[i].look.greyed)
        while len(places) <= len(kept) and kept:
            kept.pop()
            places = pack([*(widths[i] for i in sorted(kept)), _MORE_WIDTH])
        rest = [tile for i, tile in enumerate(tiles) if i not in kept]
        more = self.drawer(MORE, Look(f"{len(rest)} more"), "These have no room here.", rest)
        last_resort = FRect(max(self._rights) - _MORE_WIDTH, self.room.y, _MORE_WIDTH, TILE)
        self.placed += zip([*(tiles[i] for i in sorted(kept)), more], places or [last_resort])

    def opened(self, drawer: Drawer) -> list[tuple[Button, FRect]]:
        """Its buttons, in columns above its own."""
        buttons = self.drawers[drawer]
        under = next(rect for button, rect in self.placed if button.name == drawer)
        width, step = max(row_width(self.ui, b.look) for b in buttons), theme.BUTTON + GAP
        rows, columns = min(len(buttons), _DRAWER_ROWS), (len(buttons) - 1) // _DRAWER_ROWS + 1
        left = max(12, min(under.x, self._rect.right - columns * (width + GAP)))
        first = FRect(left, self._rect.y - 12 - rows * step, width, theme.BUTTON)
        return [
            (button, first.move(i // rows * (width + GAP), i % rows * step))
            for i, button in enumerate(buttons)
        ]


def _as_word_tile(button: Button) -> Button:
    look = button.look
    return button.but(icon="", price=(Coin(look.icon), *look.price)) if look.icon else button


def _packed(
    corner: tuple[float, float], rights: Sequence[float], height: float, widths: Sequence[float]
) -> list[FRect]:
    """Each in the first row that has room for it, until one fits nowhere."""
    left, top = corner
    ends, places = [left] * len(rights), []
    for width in widths:
        row = next((i for i, x in enumerate(ends) if x + width <= rights[i] + 0.5), None)
        if row is None:
            break
        places.append(FRect(ends[row], top + row * (height + GAP), width, height))
        ends[row] += width + GAP
    return places
