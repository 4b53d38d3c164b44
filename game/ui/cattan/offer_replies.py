"""The controls by which an offer is answered by all, and closed.

The rules ask one seat at a time. A click in another seat's column first has that seat heard.
With hidden hands every control is there whatever is held, and only the click can fail.
"""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from pygame import FRect

from game.cattan import barred, drafting, moves, trade
from game.cattan.state import Offer
from game.cattan.wording import terms_text
from game.core.questions import DECLINE, Option
from game.ui.cattan import muting, offer_pictures
from game.ui.cattan.answers import Column, Stance
from game.ui.cattan.offer_controls import Controls
from game.ui.table.names import Peek
from game.ui.table.shelves import End, end_place
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.widgets import button, columns

_WIDEST_COLUMN, _GAP = 250, 3
_SHARES = (0.32, 0.365, 0.315)  # of a row, for the words Accept, Counter and Refuse
_PEEK_WIDTH = 76


class Says(Struct, frozen=True):
    """The name of the button by which a seat gives an answer."""

    seat: int
    option: str


class ReplyControls(Controls):
    def draw(
        self, ui: Canvas, wing: FRect, zone: FRect, offer: Offer, found: Sequence[Column]
    ) -> None:
        self._draw_way_out(ui, wing, offer, found)
        row = zone.inflate(-8, -6).move(0, 1)
        # Offer, End turn and Cancel lie at the strip's end before and after: no answer may.
        room = end_place(zone.inflate(-12, -12), End.COMMIT).x - _GAP - row.x
        row.w = min(room, _WIDEST_COLUMN * len(found))
        for column, rect in zip(found, columns(row, len(found), _GAP)):
            self._draw_column(ui, rect, offer, column)

    def _draw_column(self, ui: Canvas, rect: FRect, offer: Offer, column: Column) -> None:
        seat, people = column.seat, self.session.table.people
        places = _reply_places(rect, len(trade.nameable(offer)), offer.wants_any)
        bell = _bell_place(rect)
        heading = [place for place in places if column.may_speak and place.y == bell.y]
        name_end = min(place.x for place in (bell, *heading))
        ui.cached(offer_pictures.draw_column, rect, column, seat not in people, name_end)
        if seat in people:
            muting.draw_bell(ui, bell, self.app, self.session, seat)
        if column.terms and offer.seat in people:
            width, terms = offer_pictures.TRADE_WIDTH, column.terms
            place = FRect(rect.right - width - 3, rect.y + 38, width, theme.BUTTON)
            option, words = trade.deal_option(terms), f"{column.name} gives {terms_text(terms)}."
            lack = barred.not_held(terms.wants)
            click, why = (
                partial(self._say, offer.seat, option, lack),
                "" if column.is_payable else lack,
            )
            self._button(ui, Says(offer.seat, option.id), "Trade", place, click, words, why_not=why)
        if column.may_speak:
            self._draw_replies(ui, places, offer, column)
        if column.may_peek:
            self._draw_peek(ui, FRect(rect.x + 3, rect.y + 38, _PEEK_WIDTH, theme.BUTTON), column)

    def _draw_peek(self, ui: Canvas, place: FRect, column: Column) -> None:
        """The eye of the seat's tile once more. While it is held down, the hand takes its place."""
        name, tip = Peek(column.seat), "Hold the button down to see your hand."
        if column.hand is None:
            button(ui, name, "Peek", place, lambda: None, icon="eye", tip=tip, size=theme.SMALL)
        else:
            ui.add(Region(name, place))

    def _draw_replies(self, ui: Canvas, row: Sequence[FRect], offer: Offer, column: Column) -> None:
        """Each keeps its place. The answer that stands has no button."""
        seat, ways = column.seat, trade.nameable(offer)
        *places, counter, refuse = row
        for way, place in zip(ways, places):
            terms = offer.terms_of(seat, way)
            if way not in column.ways or terms == column.terms:
                continue
            option, tip = trade.acceptance(way), f"Give {terms_text(terms)}."
            click = partial(self._say, seat, option, barred.not_held(terms.gives))
            self._button(
                ui, Says(seat, option.id), "Accept" if way is None else "", place, click, tip
            )
            if way is not None:
                ui.cached(offer_pictures.draw_resource, place, way)
        others = [(trade.COUNTER, "Counter", "swap_horizontal", counter)]
        if column.stance in (Stance.AWAITED, Stance.WILLING):
            others.append((DECLINE, "Refuse", "close", refuse))
        for option, word, icon, place in others:
            label, icon = ("", icon) if offer.wants_any else (word, "")
            click = partial(self._say, seat, option)
            self._button(ui, Says(seat, option.id), label, place, click, word, icon)

    def _draw_way_out(self, ui: Canvas, wing: FRect, offer: Offer, found: Sequence[Column]) -> None:
        """At the top of the wing, where no other button ever lies."""
        place = FRect(wing.right - 124, wing.y + 5, 118, theme.BUTTON)
        awaited = [each.seat for each in found if each.may_speak and each.stance is Stance.AWAITED]
        if offer.seat in self.session.table.people:
            name, click = Says(offer.seat, DECLINE.id), partial(self._say, offer.seat, DECLINE)
            self._button(ui, name, "Withdraw", place, click, "Trade with nobody.")
        elif len(awaited) > 1:
            click, tip = partial(self._all_refuse, awaited), "For all who have not answered."
            self._button(ui, "all-refuse", "All refuse", place, click, tip)
        notes = ["Click the card you would give."] if awaited and offer.wants_any else []
        if any(each.may_peek for each in found):
            notes.append("Hold Peek to see your hand.")
        for row, note in enumerate(notes):
            ui.text(note, (wing.x + 10, wing.bottom - 28 + 17 * row), theme.SMALL, theme.DIM)

    def _is_early(self) -> bool:
        question = self.session.question
        return question is None or not question.extras or self.answering.guard.is_early()

    def _say(self, seat: int, option: Option, refusal: str = "") -> None:
        if self._is_early():
            return
        table, before = self.session.table, self.session.table.version
        question = self.session.question
        if question and question.seat == seat and question.option(option.id):
            self.answering.choose(option)
        elif not self._say_out_of_turn(seat, option):
            self.app.toast(refusal)
            return
        if table.version != before:
            if isinstance(option.move, moves.Counter):
                table.port(seat).answer(drafting.COPY.id)
            self._hand_on()

    def _say_out_of_turn(self, seat: int, option: Option) -> bool:
        """Whether the seat could."""
        table = self.session.table
        if table.deciding != seat:
            table.port(table.deciding).answer(trade.hear(seat).id)
        question = table.port(seat).question()
        if question is None or question.option(option.id) is None:
            return False
        self.app.clear_toast()
        table.port(seat).answer(option.id)
        return True

    def _all_refuse(self, seats: Sequence[int]) -> None:
        if not self._is_early():
            for seat in seats:
                self._say_out_of_turn(seat, DECLINE)
            self._hand_on()


def _reply_places(rect: FRect, ways: int, wants_any: bool) -> list[FRect]:
    """In a column: for each way to accept, then for Counter, then for Refuse."""
    row = FRect(rect.x + 2, rect.bottom - 35, rect.w - 4, theme.BUTTON)
    if not wants_any:
        accept, counter, refuse = (share * (row.w - 2) for share in _SHARES)
        return [
            FRect(row.x, row.y, accept, row.h),
            FRect(row.x + accept + 1, row.y, counter, row.h),
            FRect(row.right - refuse, row.y, refuse, row.h),
        ]
    if row.w >= (ways + 2) * (theme.BUTTON + 1):
        return columns(row, ways + 2, 1)
    *accepts, last = columns(row, ways + 1, 1)
    return [*accepts, _bell_place(rect).move(-theme.BUTTON - 1, 0), last]


def _bell_place(rect: FRect) -> FRect:
    return FRect(rect.right - 35, rect.y + 3, theme.BUTTON, theme.BUTTON)
