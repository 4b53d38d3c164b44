"""The one panel in which an offer is put together, answered by all, and closed.

The rules ask one seat at a time. A click in another seat's column first has that seat heard.
With hidden hands every control is there whatever is held, and only the click can fail.
"""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from pygame import FRect

from game.cattan import barred, drafting, moves, trade
from game.cattan.box import ANY, KINDS, MOST_OFFERED
from game.cattan.moves import Drafting, Topic
from game.cattan.state import Offer
from game.cattan.table import Table
from game.cattan.targets import InBank, InHand
from game.cattan.wording import resource_text, terms_text
from game.core.data import NOBODY
from game.core.questions import CANCEL, DECLINE, Option
from game.ui.cattan import answers, muting, offer_pictures, tray
from game.ui.cattan.answers import Column, Stance
from game.ui.table.names import option_name
from game.ui.table.panel import Answerer, Panel
from game.ui.table.shelves import END_WIDTH, GROUP_GAP, End, end_place
from game.ui.table.stage import Lights, Stage
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Name, Region
from game.ui.toolkit.widgets import Click, button, columns

_WIDEST_COLUMN = 250


class Says(Struct, frozen=True):
    """The name of the button by which a seat gives an answer."""

    seat: int
    option: str


class OfferPanel(Panel[Table]):
    def __init__(self, answering: Answerer) -> None:
        super().__init__(answering)
        self._columns: tuple[int, object, list[Column]] = (-1, None, [])
        self._suggested: Name | None = None

    # What it shows

    @property
    def _drafting(self) -> Drafting | None:
        question = self.session.shown_question
        return question.context if question and isinstance(question.context, Drafting) else None

    def _answers(self, view: Table) -> Sequence[Column]:
        """None, unless a person has a part in the offer that is on the table."""
        table, talks = self.session.table, view.state.talks
        if talks is None or table.outcome:
            return []
        if self._columns[0] != table.version or self._columns[1] is not view:
            self._columns = table.version, view, answers.columns_of(view, talks, table)
        found, busy = self._columns[2], (Stance.AWAITED, Stance.WILLING)
        has_part = table.asked is not None or any(c.may_speak and c.stance in busy for c in found)
        return found if has_part or talks.offer.seat in table.people else []

    def headline(self) -> str:
        view = self.session.view
        assert isinstance(view, Table)
        found, talks = self._answers(view), view.state.talks
        if self._drafting or not (found and talks):
            return ""
        offer, name = talks.offer, view.name(talks.offer.seat)
        awaited = [each for each in found if each.may_speak and each.stance is Stance.AWAITED]
        if len(awaited) > 1:
            return f"{name} offers {terms_text(offer)}. Answer in any order."
        if awaited:
            return f"{awaited[0].name}: {name} offers you {terms_text(offer)}"
        return f"{name}: trade with whom?"

    def name_of(self, option: Option) -> Name | None:
        question = self.session.shown_question
        if question is None or question.topic not in (Topic.DRAFT, Topic.RESPOND, Topic.DEAL):
            return None
        if question.topic is Topic.DRAFT:
            return option.move.at[0] if option.move.at else option_name(option)
        return Says(question.seat, option.id)

    def draw(
        self, ui: Canvas, zones: Zones, stage: Stage[Table], suggested: Option | None
    ) -> FRect | None:
        muting.draw_notices(ui, zones.board, self.app, self.session)
        view, context, talks = stage.view, self._drafting, stage.view.state.talks
        wing = FRect((0, 0), offer_pictures.WING).move_to(bottomleft=zones.actions.topleft)
        strip = zones.actions.inflate(-12, -12)
        self._suggested = suggested and self.name_of(suggested)
        if context:
            title = "Counter-offer" if context.answering else "Offer"
            self._draw_frame(ui, wing, zones.actions, view, context.draft, title)
            self._draw_draft(ui, wing, strip, view, context)
            strip.w -= END_WIDTH + GROUP_GAP
            self._draw_palette(ui, strip, stage, context)
        elif talks and (found := self._answers(view)):
            self._draw_frame(ui, wing, zones.actions, view, talks.offer, "Offer")
            self._draw_way_out(ui, wing, talks.offer, found)
            row = zones.actions.inflate(-8, -6).move(0, 1)
            row.w = min(row.w, _WIDEST_COLUMN * len(found))
            for column, rect in zip(found, columns(row, len(found), 4)):
                self._draw_column(ui, rect, view, talks.offer, column)
        else:
            return None
        return FRect(zones.board.topleft, (zones.board.w, wing.y - zones.board.y))

    def _draw_frame(
        self, ui: Canvas, wing: FRect, strip: FRect, view: Table, offer: Offer, title: str
    ) -> None:
        ui.add(Region("offer", wing))
        name, is_draft = view.name(offer.seat), self._drafting is not None
        ui.cached(offer_pictures.draw_frame, wing, strip, offer, name, title, is_draft)

    def _button(
        self,
        ui: Canvas,
        name: Name,
        label: str,
        place: FRect,
        click: Click,
        tip: str,
        icon: str = "",
        why_not: str = "",
    ) -> None:
        button(
            ui,
            name,
            label,
            place,
            partial(self.app.toast, why_not) if why_not else click,
            tip=why_not or tip,
            icon=icon,
            chosen=name == self._suggested,
            bright=True,
            greyed=bool(why_not),
            size=theme.BODY if place.w > 66 else theme.SMALL,
        )

    # Putting it together

    def _draw_draft(
        self, ui: Canvas, wing: FRect, strip: FRect, view: Table, context: Drafting
    ) -> None:
        draft = context.draft
        for is_given, kind, _, place in offer_pictures.stacks(wing, draft):
            back = drafting.KEEP if is_given else drafting.FORGO
            option = drafting.ANY_CARD if kind == ANY else back[kind]
            take_back = partial(self._draft, option)
            ui.add(Region(f"drafted:{option.id}", place, take_back, "Click to take one back."))
        commit, decline, back_out = (end_place(strip, end) for end in End)
        if context.answering:
            self._button(
                ui, "cancel", "Cancel", back_out, self._back, "Drop the counter-offer.", "close"
            )
            refuse, name = partial(self._finish, drafting.GIVE_UP), option_name(drafting.GIVE_UP)
            self._button(ui, name, "Refuse", decline, refuse, "Turn the offer down.")
        else:
            cancel = partial(self._finish, CANCEL)
            self._button(
                ui, option_name(CANCEL), "Cancel", back_out, cancel, "Offer nothing.", "close"
            )
        name, why = option_name(drafting.PROPOSE), barred.why_no_proposal(view, draft)
        propose = partial(self._finish, drafting.PROPOSE, barred.not_held(draft.gives))
        self._button(ui, name, "Offer", commit, propose, "Put it to the table.", "check", why)

    def _draw_palette(
        self, ui: Canvas, strip: FRect, stage: Stage[Table], context: Drafting
    ) -> None:
        view, draft = stage.view, context.draft
        lit = set(stage.lights.lit)
        if not view.shows_hand(draft.seat):
            lit.update(InHand(kind) for kind in KINDS if drafting.may_add_gift(draft, kind))
        lights = Lights(frozenset(lit), marked=stage.marked)
        tray.draw_resources(ui, strip, view, draft.seat, lights, is_draft=True)
        rule = f"No resource may be on both sides, and at most {MOST_OFFERED} cards on one."
        for kind in KINDS:
            lack = f"You have no more {resource_text(kind)} to give."
            why = lack if drafting.may_add_gift(draft, kind) else rule
            for target, option, refusal in (
                (InHand(kind), drafting.GIVE[kind], why),
                (InBank(kind), drafting.WANT[kind], rule),
            ):
                click, place = partial(self._draft, option, refusal), tray.place_of(strip, target)
                ui.add(Region(target, place, click))
        place = tray.place_of(strip, InBank(ANY))
        if context.answering:
            offer, x = context.answering, place.x + 12
            room = strip.right - x
            at = (x, strip.centery - 12)
            ui.text(f"{view.name(offer.seat)} offered", at, colour=theme.DIM, room=room)
            ui.text(terms_text(offer), (x, strip.centery + 12), face="bold", room=room)
            return
        tip = "Ask for any card: each rival names the one that they would give."
        click = partial(self._draft, drafting.ANY_CARD, rule)
        self._button(ui, option_name(drafting.ANY_CARD), "Any", place, click, tip)
        rest = FRect(place.right + 20, strip.y, strip.right - place.right - 20, strip.h)
        self._draw_addressees(ui, rest, view, draft)

    def _draw_addressees(self, ui: Canvas, rect: FRect, view: Table, draft: Offer) -> None:
        ui.text("Offer it to", (rect.x, rect.y + 14), theme.SMALL, theme.DIM)
        rows = (FRect(rect.x, rect.y + y, rect.w, theme.BUTTON) for y in (34, 72))
        places = [place for row in rows for place in columns(row, 3, 6)]
        is_known = answers.is_open(view, self.session.table)
        for seat, place in zip([NOBODY, *view.rivals(draft.seat)], places):
            label, icon, why = "Everybody", "account_group", ""
            if seat != NOBODY:
                label, icon = view.name(seat), theme.SEAT_MARKS[seat]
                if not view[seat].held:
                    why = f"{label} has no cards."
                elif is_known and not trade.acceptances(view, seat, draft):
                    why = f"{label} lacks what you ask for."
            option, is_chosen = drafting.address(seat), seat == draft.to
            click = partial(self.app.toast, why) if why else partial(self._draft, option)
            name, icon = option_name(option), "check_bold" if is_chosen else icon
            button(
                ui,
                name,
                label,
                place,
                click,
                tip=why,
                icon=icon,
                chosen=is_chosen,
                greyed=bool(why),
            )

    def _draft(self, option: Option, refusal: str = "") -> bool:
        """Whether the option was taken."""
        question, before = self.session.question, self.session.table.version
        if question is None or not self._drafting:
            return False
        if offered := question.option(option.id):
            self.answering.choose(offered)
        elif not self.answering.guard.is_early():
            self.app.toast(refusal)
        return self.session.table.version != before

    def _finish(self, option: Option, refusal: str = "") -> None:
        if self._draft(option, refusal):
            self._hand_on()

    def _back(self) -> None:
        if not self.answering.guard.is_early():
            self.answering.cancel()
            self._hand_on()

    def _hand_on(self) -> None:
        """Another seat's button may come to lie under the pointer; and no bot keeps us waiting."""
        self.answering.guard.end_run()
        if self.session.view.state.talks:
            self.session.hurry()

    # Answering it

    def _draw_column(
        self, ui: Canvas, rect: FRect, view: Table, offer: Offer, column: Column
    ) -> None:
        seat, people = column.seat, self.session.table.people
        ui.cached(offer_pictures.draw_column, rect, column, seat not in people)
        if seat in people:
            bell = FRect(rect.right - 35, rect.y + 3, theme.BUTTON, theme.BUTTON)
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
            inset = 1 if offer.wants_any else 3  # six buttons need all the room
            row = FRect(rect.x + inset, rect.bottom - 35, rect.w - 2 * inset, theme.BUTTON)
            self._draw_replies(ui, row, offer, column)

    def _draw_replies(self, ui: Canvas, row: FRect, offer: Offer, column: Column) -> None:
        """Each keeps its place. The answer that stands has no button."""
        seat, ways = column.seat, trade.nameable(offer)
        *places, counter, refuse = columns(row, len(ways) + 2, 2 if len(ways) < 4 else 0)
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
        if any(each.hand is None and each.seat in awaited for each in found):
            notes.append("Hold your eye to see your hand.")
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
