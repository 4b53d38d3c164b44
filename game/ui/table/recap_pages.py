"""What the recap shows of a stretch of events, as plain data: tags for the board, and a list."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from game.core.data import NOBODY
from game.core.game import AnyGame
from game.core.moves import Target
from game.ui.table.changes import LOSS_ICON, AnyChronicler, Change, Deed, How
from game.ui.table.marks import Tag
from game.ui.table.presenter import AnyPresenter
from game.ui.table.stretch import Stretch
from game.ui.toolkit import theme


class Item(Struct, frozen=True):
    """One entry of the list."""

    deeds: tuple[Deed, ...]
    colour: str
    sigil: str = ""  # none: it befell the person whose turn it is
    name: str = ""

    @property
    def at(self) -> frozenset[Target]:
        return frozenset(target for deed in self.deeds for target in deed.at)


class Page(Struct, frozen=True):
    tags: tuple[Tag, ...]
    items: tuple[Item, ...]


@dataclass
class Pages:
    """For one seat. The view is an onlooker's."""

    view: AnyGame
    seat: int
    presenter: AnyPresenter
    chronicler: AnyChronicler

    def of(self, stretch: Stretch) -> Page:
        changes = self.chronicler.changes(stretch)
        own = [change for change in changes if change.harms(self.seat)]
        others = [change for change in changes if not change.harms(self.seat)]
        items = [*self._own_items(stretch, own), *self._other_items(stretch, others)]
        tagged = [change for change in others if self.chronicler.is_tagged(change)]
        return Page((*self._tags(own, True), *self._tags(tagged, False)), tuple(items))

    def _own_items(self, stretch: Stretch, changes: list[Change]) -> list[Item]:
        view, seat, chronicler = self.view, self.seat, self.chronicler
        losses = [Item((deed,), theme.BAD) for deed in chronicler.worded(view, seat, changes)]
        return losses + [Item((deed,), theme.BONE) for deed in chronicler.felt(view, seat, stretch)]

    def _other_items(self, stretch: Stretch, changes: list[Change]) -> list[Item]:
        """Seat by seat, in the order in which they played."""
        played = [turn.whole[turn.start].event.seat for turn in stretch.turns()]
        items = []
        for seat in dict.fromkeys([*played, *self.view.everybody]):
            if seat == NOBODY:
                continue
            done = [c for c in changes if (c.owner if c.seat == NOBODY else c.seat) == seat]
            if seat == self.seat:
                deeds = self.chronicler.worded(self.view, seat, done)
            else:
                deeds = self.chronicler.gist(self.view, seat, stretch, done)
            if deeds:
                sigil, colour = self._badge(seat)
                items.append(Item(tuple(deeds), colour, sigil, self.view.name(seat)))
        return items

    def _badge(self, seat: int) -> tuple[str, str]:
        if seat == NOBODY:
            return "", theme.DIM
        return self.presenter.sigil(self.view, seat), self.presenter.colour(self.view, seat)

    def _tags(self, changes: Sequence[Change], is_own: bool) -> list[Tag]:
        groups: dict[object, list[Change]] = {}
        for change in sorted(changes, key=lambda change: change.how):
            look = self.chronicler.look(self.view, change.what)
            kind = change.what if look.is_marked else ""
            key = change.how, change.seat, change.owner, change.place, kind
            groups.setdefault(key, []).append(change)
        return [self._tag(group, is_own) for group in groups.values()]

    def _tag(self, group: list[Change], is_own: bool) -> Tag:
        first, n = group[0], sum(change.n for change in group)
        look, (sigil, colour) = self.chronicler.look(self.view, first.what), self._badge(first.seat)
        piece = look.icon if look.is_marked else ""
        fill, ink = theme.BAD if is_own else colour, theme.INK
        paint = "#ffffff" if look.is_painted else ""
        is_ringed = self.chronicler.is_point(first.place)
        is_counted = n > 1 or not (is_ringed or piece)
        icons, text = [(sigil, ink), (piece, paint or ink)], str(n) if is_counted else ""
        if first.how is How.LOST or (first.how is How.TAKEN and first.seat == NOBODY):
            loser, tint = self._badge(first.owner)
            if not is_own:
                fill, ink = theme.INK, theme.BONE
            cross = LOSS_ICON if first.how is How.LOST else "flag_off"
            icons = [(cross, ink if is_own else theme.BAD), (loser, ink if is_own else tint)]
            icons.append((piece, paint or ink))
        elif first.how is How.NEW and not is_ringed:
            text = f"+{n}"
        origins = tuple(dict.fromkeys(change.origin for change in group if change.origin))
        shown = tuple(icon for icon in icons if icon[0]) or ((look.icon, ink),)
        if first.how is How.NEW and is_ringed:
            shown = ()  # the piece bears its sigil, and a tag beside it would pass for another
        return Tag(first.place, origins, shown, text, fill, ink, colour, is_ringed, is_own)
