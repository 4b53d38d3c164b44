"""The controls by which an offer or a counter-offer is put together."""

from functools import partial

from pygame import FRect

from game.cattan import barred, drafting, trade
from game.cattan.box import ANY, KINDS, MOST_OFFERED
from game.cattan.moves import Drafting, Topic
from game.cattan.state import Offer
from game.cattan.table import Table
from game.cattan.targets import InBank, InHand
from game.cattan.wording import resource_text, terms_text
from game.core.data import NOBODY
from game.core.questions import CANCEL, Option
from game.ui.cattan import answers, offer_pictures, tray
from game.ui.cattan.faces import small_resource
from game.ui.cattan.offer_controls import Controls
from game.ui.table.names import option_name
from game.ui.table.shelves import END_WIDTH, GROUP_GAP, End, end_place
from game.ui.table.stage import Lights, Stage
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.cards import lay_card
from game.ui.toolkit.widgets import button, columns


class DraftControls(Controls):
    def draw(
        self, ui: Canvas, wing: FRect, zone: FRect, stage: Stage[Table], context: Drafting
    ) -> None:
        strip = zone.inflate(-12, -12)
        self._draw_draft(ui, wing, strip, stage.view, context)
        strip.w -= END_WIDTH + GROUP_GAP
        self._draw_palette(ui, strip, stage, context)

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
        tray.draw_hand(ui, strip, view, draft.seat, lights, view.shows_hand(draft.seat))
        ui.cached(_draw_wishes, strip, lights.among(map(InBank, KINDS)))
        rule = f"No resource may be on both sides, and at most {MOST_OFFERED} cards on one."
        for kind in KINDS:
            lack = f"You have no more {resource_text(kind)} to give."
            why = lack if drafting.may_add_gift(draft, kind) else rule
            give = partial(self._draft, drafting.GIVE[kind], why)
            ui.add(Region(InHand(kind), tray.slot_of(strip, kind), give))
            want = partial(self._draft, drafting.WANT[kind], rule)
            ui.add(Region(InBank(kind), _wish_place(strip, kind), want))
        place = _wish_place(strip, ANY)
        if context.answering:
            offer, x = context.answering, place.x + 6
            room = strip.right - x
            at = (x, strip.centery - 12)
            ui.text(f"{view.name(offer.seat)} offered", at, colour=theme.DIM, room=room)
            ui.text(terms_text(offer), (x, strip.centery + 12), face="bold", room=room)
            return
        tip = "Ask for any card: each rival names the one that they would give."
        click = partial(self._draft, drafting.ANY_CARD, rule)
        self._button(ui, option_name(drafting.ANY_CARD), "Any", place, click, tip)
        rest = FRect(place.right + 12, strip.y, strip.right - place.right - 12, strip.h)
        self._draw_addressees(ui, rest, view, draft)

    def _draw_addressees(self, ui: Canvas, rect: FRect, view: Table, draft: Offer) -> None:
        left = ui.text("To", (rect.x, rect.y + 16), theme.SMALL, theme.DIM).right + 6
        rows = (FRect(left, rect.y + y, rect.right - left, theme.BUTTON) for y in (0, 36, 72))
        places = [place for row in rows for place in columns(row, 2, 4)]
        is_known = answers.is_open(view, self.session.table)
        for seat, place in zip([NOBODY, *sorted(view.rivals(draft.seat))], places):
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
                tip=why or None,
                icon=icon,
                chosen=is_chosen,
                greyed=bool(why),
            )

    def _draft(self, option: Option, refusal: str = "") -> bool:
        """Whether the option was taken."""
        question, before = self.session.question, self.session.table.version
        shown = self.session.shown_question
        if question is None or shown is None or shown.topic is not Topic.DRAFT:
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


def _wish_place(strip: FRect, kind: int) -> FRect:
    return FRect(strip.x + tray.HAND_WIDTH + 8 + 47 * kind, strip.y + 30, 42, 60)


def _draw_wishes(ui: Canvas, strip: FRect, lights: Lights) -> None:
    ui.text("Ask for", (_wish_place(strip, 0).x, strip.y + 16), theme.SMALL, theme.DIM)
    for kind in KINDS:
        state = tray.state_of(InBank(kind), lights)
        lay_card(ui, _wish_place(strip, kind), small_resource(kind), state)
