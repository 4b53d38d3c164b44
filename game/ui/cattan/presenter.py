"""Cthulhu Cattan on the table screen."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.boards.data import CattanBoard
from game.cattan import events, moves
from game.cattan.barred import why_no_play
from game.cattan.box import Card, single
from game.cattan.table import Table
from game.cattan.targets import InHand
from game.cattan.wording import cards_text
from game.core.events import Ending, Event
from game.core.moves import Target, Verb
from game.core.questions import AnyTopic, Option, Question
from game.hosting.cancelling import Menu
from game.ui.cattan import board as island
from game.ui.cattan import (
    charts,
    faces,
    pieces,
    refusals,
    seat_tile,
    shore,
    terrain,
    tooltips,
    tray,
)
from game.ui.cattan.bar import CattanLayout
from game.ui.cattan.lens import Lens, side_of
from game.ui.cattan.offer_panel import OfferPanel
from game.ui.table.camera import MAX_ZOOM
from game.ui.table.finale import Finale
from game.ui.table.presenter import Presenter
from game.ui.table.seat_heading import seat_heading
from game.ui.table.stage import Stage
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.miniatures import Miniature

_RACE_HEIGHT = 180  # above hover text
_MENUS: dict[AnyTopic, Menu] = {moves.Topic.TURN: Menu.TURN, moves.Topic.RESPOND: Menu.REACTION}


class CattanPresenter(Presenter[Table, CattanBoard]):
    panel = OfferPanel
    direct = True
    asks_during_playback = True
    introduction = (
        "Under the Cthulhu rules everybody loses if he clears the island: do as little harm "
        "as you can until a rival is near the win."
    )
    summary_height = 140

    def __init__(self, board: CattanBoard) -> None:
        super().__init__(board)
        self.terrains: Sequence[str] = ()  # as dealt, once a game is laid on the board
        self.camera.margins = 2 * shore.WIDTH
        self.camera.surround = terrain.SEA
        # On a small island, one tile fills the view sooner.
        self.camera.most_zoom = max(1, min(MAX_ZOOM, board.size[1] / (2 * side_of(board))))

    @property
    def lens(self) -> Lens:
        return Lens(Fixed(self.board), self.camera.pose)

    def paint(self, scale: float) -> Surface:
        return terrain.paint(self.board, self.artwork, scale, self.terrains)

    def draw_board(self, ui: Canvas, stage: Stage[Table]) -> None:
        view, lens = stage.view, self.lens
        island.draw_land(ui, lens, view)
        island.draw_pieces(ui, lens, stage)
        places = shore.Shore.of(self.camera.rect, self.board)
        shore.draw_shore(ui, stage, places, self.camera.zoom > 1)

    def draw_survey(self, ui: Canvas) -> None:
        ui.cached(island.draw_survey, self.lens)

    def draw_seat(self, ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
        seat_tile.draw_seat(ui, rect, view, seat)

    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage[Table]) -> float:
        return tray.draw_tray(ui, rect, stage)

    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage[Table]) -> None:
        charts.draw_overview(ui, rect, stage.view)

    def draw_standing(self, ui: Canvas, rect: FRect, view: Table) -> float:
        if rect.h < _RACE_HEIGHT:
            return 0
        charts.draw_race(ui, FRect(rect.x, rect.y, rect.w, _RACE_HEIGHT), view)
        return _RACE_HEIGHT

    def draw_summary(self, ui: Canvas, rect: FRect, view: Table) -> None:
        charts.draw_rolls(ui, rect, view)

    def finale(self, view: Table) -> Finale:
        if view.has_ended_by(Ending.DROWNED):
            return Finale("Dread Cthulhu wins", pieces.CTHULHU)
        return Finale(monument=pieces.monument(view.classic))

    @classmethod
    def figure(cls, faction: str, seat: int) -> Miniature:
        return Miniature(faces.emblem(Card.KNIGHT, classic=False), theme.SEAT_COLOURS[seat])

    def status(self, view: Table) -> str:
        roll = view.state.roll
        return f"{view.progress()}, rolled {roll[0]} + {roll[1]}" if roll else view.progress()

    def sheet(self, view: Table, seat: int) -> list[Line]:
        name = seat_heading(view, seat, self.colour(view, seat), self.sigil(view, seat))
        return [*name, *tooltips.sheet(view, seat)]

    def inspect(self, view: Table, target: Target) -> list[Line]:
        return tooltips.inspect(view, target)

    def explain(self, view: Table, about: str) -> list[Line]:
        return tooltips.explain(view, about)

    def explain_event(self, view: Table, event: Event) -> list[Line]:
        return self.explain(view, event.piece if isinstance(event, events.Placed) else event.why)

    def preview(self, view: Table, question: Question, option: Option) -> list[Line]:
        return tooltips.preview(view, question, option)

    def reason_to_peek(self, view: Table, question: Question) -> str:
        if question.topic is moves.Topic.DRAFT and not view.shows_hand(question.seat):
            return "Peek at your hand"
        if question.topic is not moves.Topic.TURN or not view[question.seat].cards:
            return ""
        return "Peek at your cards" if why_no_play(view, question.seat) else "Peek to play a card"

    def prompt_after(self, view: Table, seat: int, target: Target, has_lit: bool) -> str:
        if isinstance(target, InHand):
            cards = cards_text(single(target.kind, view.rates(seat)[target.kind]))
            return f"click what the bank is to give you for {cards}"
        return super().prompt_after(view, seat, target, has_lit)

    def prompt_within(self, view: Table, seat: int, verb: Verb, picked: Target) -> str:
        if verb != moves.BANK:
            return f"click a lit place for the {view.caption(verb).lower()}"
        if picked == verb:
            return "click the cards that you give the bank"
        return self.prompt_after(view, seat, picked, True)

    def layout(self, view: Table, question: Question) -> CattanLayout:
        return CattanLayout(view, question)

    def menu(self, topic: AnyTopic, about: str) -> Menu | None:
        return _MENUS.get(topic)

    def refusal(self, view: Table, question: Question, target: Target) -> str:
        return refusals.refusal(view, question, target)

    def ground(self, target: Target) -> Target:
        """A click on a development card plays it, and one on the deck buys one."""
        if isinstance(target, shore.Deck):
            return moves.BUY
        return moves.Play(target.card).verb if isinstance(target, tray.HeldCard) else target


PRESENTER = CattanPresenter
