"""Where a card's emblem and words go. A card shows as much as it has room for, never smaller."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from game.ui.toolkit import art, theme
from game.ui.toolkit.card_face import CardFace

Size = tuple[float, float]
Box = tuple[float, float, float, float]

COIN = 18  # the icon of one part of a price
_LEAST_EMBLEM, _LEAST_ART = 20, 54  # heights: beside a title alone, and above the whole text
_ENLARGED = ((240, 336), (270, 380), (310, 436), (360, 504), (430, 590), (560, 590))


class Row(Struct, frozen=True):
    """A line of words, or an icon. Lengths are in points from the card's corner."""

    text: str
    x: float  # its left
    y: float  # its middle
    width: float
    size: int
    face: str  # "" for an icon
    colour: str


class CardLayout(Struct, frozen=True):
    window: Box  # of the emblem
    rows: tuple[Row, ...] = ()
    paper: Box | None = None  # under the text
    is_whole: bool = False  # nothing is left out
    has_title: bool = True
    has_price: bool = True  # or the card has none


def rim(size: Size) -> float:
    """The width of the frame."""
    return max(2, min(8, round(min(size) / 28)))


class _Column:
    """Rows that are set from the top down."""

    def __init__(self, x: float, width: float, scale: float) -> None:
        self.x, self.width, self.scale, self.y = x, width, scale, 0.0
        self.rows: list[Row] = []
        self.is_too_narrow = False

    def measure(self, text: str, size: int, face: str) -> float:
        return art.width(text, face, round(size * self.scale)) / self.scale

    def holds(self, text: str, size: int, face: str) -> bool:
        return all(self.measure(word, size, face) <= self.width for word in text.split())

    def wrap(self, text: str, size: int, face: str, room: float) -> tuple[str, ...]:
        return art.wrapped(text, face, round(size * self.scale), max(1, int(room * self.scale)))

    def write(self, text: str, size: int, face: str, colour: str, inset: float = 0) -> None:
        """Centred, or with an inset from the left."""
        self.is_too_narrow |= not self.holds(text, size, face)
        step = size * (1.22 if inset else 1.1)
        for line in self.wrap(text, size, face, self.width - 2 * inset) if text else ():
            width = self.measure(line, size, face)
            x = self.x + (inset or (self.width - width) / 2)
            self.rows.append(Row(line, x, self.y + step / 2, width, size, face, colour))
            self.y += step

    def title(self, title: str) -> None:
        """In capitals where they fit."""
        size = theme.LARGE if self.width > 190 else theme.BODY
        is_grand = self.width > 110 and self.holds(title, size, "title")
        if is_grand and len(self.wrap(title, size, "title", self.width)) <= 2:
            self.write(title, size, "title", theme.BONE)
        else:
            self.write(title, theme.SMALL, "bold", theme.BONE)

    def price(self, parts: tuple[tuple[str, str], ...]) -> None:
        line: list[Row] = []
        used = 0.0
        for icon, words in parts:
            lead = COIN + 1 if icon else 0
            width = lead + self.measure(words, theme.SMALL, "bold")
            gap = 6 if line and words else 0
            if used + gap + width > self.width:
                self._centre(line, used)
                line, used, gap = [], 0, 0
            if width > self.width:
                self.write(words, theme.SMALL, "bold", theme.BONE)
                continue
            if icon:
                line.append(Row(icon, used + gap, 0, COIN, COIN, "", theme.BONE))
            if words:
                x = used + gap + lead
                line.append(Row(words, x, 0, width - lead, theme.SMALL, "bold", theme.BONE))
            used += gap + width
        self._centre(line, used)

    def _centre(self, line: list[Row], width: float) -> None:
        if line:
            self.rows += _moved(line, self.x + (self.width - width) / 2, self.y + COIN / 2 + 1)
            self.y += COIN + 1


def _moved(rows: list[Row], dx: float, dy: float) -> tuple[Row, ...]:
    return tuple(Row(r.text, r.x + dx, r.y + dy, r.width, r.size, r.face, r.colour) for r in rows)


def _whole(face: CardFace, size: Size, scale: float, letters: int) -> CardLayout | None:
    (w, h), edge = size, rim(size)
    column = _Column(edge + 3, w - 2 * edge - 6, scale)
    column.y = 5
    column.title(face.title)
    column.write(face.kind, theme.SMALL, "body", art.mix(face.colour, theme.BONE, 0.6))
    column.price(face.price)
    column.y += 5
    top = column.y
    column.y += 5
    for paragraph in face.text.split("\n"):
        column.write(paragraph, letters, "body", theme.INK, inset=6)
        column.y += 4
    column.write(face.foot, theme.SMALL, "bold", theme.PAPER_NOTE, inset=6)
    end = column.y + 4 if face.text or face.foot else top
    spare = h - 2 * edge - end
    if column.is_too_narrow or spare < max(_LEAST_ART, h * (0.3 if letters > theme.SMALL else 0.2)):
        return None
    tall = spare if end == top else min(spare, h * 0.5)
    paper = (edge, edge + tall + top, w - 2 * edge, h - 2 * edge - tall - top)
    rows = _moved(column.rows, 0, edge + tall)
    return CardLayout((edge, edge, w - 2 * edge, tall), rows, None if end == top else paper, True)


def _brief(face: CardFace, size: Size, scale: float, title: bool, price: bool) -> CardLayout | None:
    """The words go under the emblem, or on a card that lies on its side, next to it."""
    (w, h), edge = size, rim(size)
    inner_w, inner_h = w - 2 * edge, h - 2 * edge
    beside = (
        min(
            inner_h,
            max(_LEAST_EMBLEM + 8, min(inner_w * 0.42, inner_w - 106) if title else inner_w - 32),
        )
        if w > 1.35 * h
        else 0
    )
    column = _Column(edge + beside + 1, inner_w - beside - 2, scale)
    if title:
        column.title(face.title)
    if price:
        column.price(face.price)
    spare = inner_h - column.y
    if column.is_too_narrow or spare < (-1 if beside else _LEAST_EMBLEM + 4):
        return None
    if beside:
        window, top = (edge, edge, beside, inner_h), edge + spare / 2
    else:
        pad = min(6, spare / 14)
        window, top = (edge, edge, inner_w, spare - 2 * pad), edge + spare - pad
    rows = _moved(column.rows, 0, top)
    return CardLayout(window, rows, has_title=title, has_price=price or not face.price)


def _forms(face: CardFace, size: Size, scale: float) -> Iterator[CardLayout | None]:
    if size[0] > 200:
        yield _whole(face, size, scale, theme.BODY)
    if min(size) > 110:
        yield _whole(face, size, scale, theme.SMALL)
    yield _brief(face, size, scale, title=True, price=True)
    yield _brief(face, size, scale, title=True, price=False)
    if face.price:
        yield _brief(face, size, scale, title=False, price=True)


@lru_cache(512)
def lay_out(face: CardFace, size: Size, scale: float) -> CardLayout:
    edge = rim(size)
    window = (edge, edge, size[0] - 2 * edge, size[1] - 2 * edge)
    bare = CardLayout(window, has_title=False, has_price=not face.price)
    return next(filter(None, _forms(face, size, scale)), bare)


def reading_size(face: CardFace, scale: float) -> Size:
    """The least of the enlarged sizes at which all of it can be read."""
    return next((size for size in _ENLARGED if lay_out(face, size, scale).is_whole), _ENLARGED[-1])
