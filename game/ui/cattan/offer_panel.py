"""The one panel in which an offer is put together, answered by all, and closed."""

from collections.abc import Sequence

from pygame import FRect

from game.cattan.moves import Drafting, Topic
from game.cattan.state import Offer
from game.cattan.table import Table
from game.cattan.wording import terms_text
from game.core.questions import Option
from game.ui.cattan import answers, muting, offer_pictures
from game.ui.cattan.answers import Column, Stance
from game.ui.cattan.offer_draft import DraftControls
from game.ui.cattan.offer_replies import ReplyControls, Says
from game.ui.cattan.shore import Shore
from game.ui.table.names import option_name
from game.ui.table.panel import Answerer, Panel
from game.ui.table.stage import Stage
from game.ui.table.zones import Zones
from game.ui.toolkit.canvas import Canvas, Name, Region


class OfferPanel(Panel[Table]):
    def __init__(self, answering: Answerer) -> None:
        super().__init__(answering)
        self._columns: tuple[int, object, list[Column]] = (-1, None, [])
        self._draft, self._replies = DraftControls(answering), ReplyControls(answering)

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

    def has_secret_answers(self) -> bool:
        view = self.session.view
        assert isinstance(view, Table)
        is_mine = self._drafting is not None or view.state.talks is not None
        return is_mine and not answers.is_open(view, self.session.table)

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
        wing = Shore.of(zones.board, view.board).bank  # the offer lies over it
        self._draft.suggested = self._replies.suggested = suggested and self.name_of(suggested)
        if context:
            title = "Counter-offer" if context.answering else "Offer"
            self._draw_frame(ui, wing, zones.actions, view, context.draft, title)
            self._draft.draw(ui, wing, zones.actions, stage, context)
        elif talks and (found := self._answers(view)):
            self._draw_frame(ui, wing, zones.actions, view, talks.offer, "Offer")
            self._replies.draw(ui, wing, zones.actions, talks.offer, found)
        else:
            return None
        return FRect(zones.board.topleft, (zones.board.w, wing.y - zones.board.y))

    def _draw_frame(
        self, ui: Canvas, wing: FRect, strip: FRect, view: Table, offer: Offer, title: str
    ) -> None:
        ui.add(Region("offer", wing))
        ui.hide_text(wing)
        name, is_draft = view.name(offer.seat), self._drafting is not None
        ui.cached(offer_pictures.draw_frame, wing, strip, offer, name, title, is_draft)
