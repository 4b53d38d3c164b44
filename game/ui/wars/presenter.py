"""Cthulhu Wars on the table screen."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache

from pygame import FRect, Surface

from game.boards.data import Point, WarsBoard
from game.core.data import NOBODY
from game.core.events import Ending, Event
from game.core.moves import Target, Verb
from game.core.questions import AnyTopic, Option, Question
from game.hosting.cancelling import Menu
from game.hosting.screen_port import ScreenPort
from game.ui.table.batch import Batch
from game.ui.table.finale import Tally
from game.ui.table.presenter import Presenter, heading
from game.ui.table.seat_heading import seat_heading
from game.ui.table.stage import Stage
from game.ui.table.wares import Pack
from game.ui.toolkit import drafts, theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.miniatures import Miniature
from game.ui.wars import tooltips, tracks
from game.ui.wars.armies.pieces import Army
from game.ui.wars.atlas import overlay, survey, terrain
from game.ui.wars.atlas.plan import Plan
from game.ui.wars.bar import WarsLayout, is_only_at_a_rival
from game.ui.wars.battle.dice import battle_die
from game.ui.wars.battle.results import preselection
from game.ui.wars.battle.stage import BattleStage
from game.ui.wars.board import BoardView
from game.ui.wars.cards.faces import card_of
from game.ui.wars.cards.faction_card import draw_faction_card
from game.ui.wars.cards.mat import draw_mat, mat_of
from game.ui.wars.cards.offer import packs_of
from game.ui.wars.cards.poster import draw_poster
from game.ui.wars.cards.sheets import sheet_of
from game.ui.wars.counters import counters_of, draw_counters
from game.ui.wars.figures import colour_of, god_of, miniature_for
from game.wars.game import Wars
from game.wars.model.battles import BattleStep
from game.wars.model.events import BattleDiceRolled
from game.wars.model.moves import Act, Chip, Spot, Topic
from game.wars.model.state import BOOKS_TO_WIN, Phase
from game.wars.model.table import Table
from game.wars.model.terms import WAYS
from game.wars.model.units import ACOLYTE, KINDS
from game.wars.phases.battle import BATTLE
from game.wars.wording import chip_name, phase_name

_STEPS = {
    BattleStep.BEFORE: "Before the dice",
    BattleStep.DICE: "The dice",
    BattleStep.KILLS: "Kills",
    BattleStep.PAINS: "Pains",
    BattleStep.RETREATS: "Retreats",
    BattleStep.AFTER: "After the Battle",
}
_MENUS: dict[AnyTopic, Menu] = {
    Topic.ACTION: Menu.TURN,
    Topic.DOOM: Menu.TURN,
    Topic.REACT: Menu.REACTION,
    Topic.PRE_BATTLE: Menu.INNER,
}


class WarsPresenter(Presenter[Table, WarsBoard]):
    has_reactions = has_seat_cards = True

    def __init__(self, board: WarsBoard) -> None:
        super().__init__(board)
        self._is_surveyed = False
        self.pieces = BoardView(board, self.camera)
        self.battle = BattleStage(board, self.camera, self.pieces.forces.middle)
        # A view is the same object for as long as nothing changes.
        self._counters_of, self._tracks_of = (
            lru_cache(1)(counters_of),
            lru_cache(1)(tracks.tracks_of),
        )
        self._mat_of, self._sheet_of = lru_cache(16)(mat_of), lru_cache(1)(sheet_of)
        self._packs_of = lru_cache(1)(packs_of)

    @cached_property
    def _plan(self) -> Plan:
        return Plan(self.board)

    @cached_property
    def _surveyed(self) -> survey.Surveyed:
        return survey.Surveyed(self._plan)

    def paint(self, scale: float) -> Surface:
        surface = terrain.paint(self.board, scale)
        self.artwork.paint(surface, scale)
        if self._is_surveyed:
            overlay.mark_for_authors(surface, self._plan, scale)
        elif self.board.stamps:
            overlay.mark_for_players(surface, self._plan, scale)
        return surface

    def draw_board(self, ui: Canvas, stage: Stage[Table]) -> None:
        self.pieces.draw(ui, stage)
        self.battle.draw(ui, stage)

    def layout(self, view: Table, question: Question) -> WarsLayout:
        return WarsLayout(view, question)

    def menu(self, topic: AnyTopic, about: str) -> Menu | None:
        return _MENUS.get(topic)

    def batch(self, view: Table, question: Question, table: ScreenPort) -> Batch | None:
        return preselection(view, question, table)

    def begin_survey(self) -> None:
        self._is_surveyed, self.camera.most_zoom = True, survey.MOST_ZOOM

    def draw_survey(self, ui: Canvas) -> None:
        survey.draw_survey(ui, self._surveyed, self.pieces.printing, self.camera.pose)

    def draw_key(self, ui: Canvas, rect: FRect) -> None:
        survey.draw_key(ui, rect, self._surveyed)

    def draw_seat(self, ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
        ui.cached(draw_counters, rect, self._counters_of(view)[seat])

    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage[Table]) -> float:
        width = self.pieces.draw_off_map(ui, rect, stage)
        return width + self.battle.draw_summary(ui, rect.move(width, 0).clip(rect))

    def draw_at_work(self, ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
        if view.battle and seat not in (side.seat for side in view.battle.sides):
            return  # it only steers, and would be taken for one who fights
        with drafts.dealing(ui, 1):
            ui.cached(draw_mat, rect, self._mat_of(view, seat))

    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage[Table]) -> None:
        ui.cached(tracks.draw_tracks, rect, self._tracks_of(stage.view))

    def draw_standing(self, ui: Canvas, rect: FRect, view: Table) -> float:
        overview = self._tracks_of(view)
        height = tracks.standing_height(ui, bool(overview.offered))
        if rect.h < tracks.LEAST_STANDING:
            return 0
        height = min(height, rect.h)
        ui.cached(tracks.draw_standing, FRect(rect.x, rect.y, rect.w, height), overview)
        return height

    def draw_die(self, ui: Canvas, centre: Point, face: int, event: Event) -> None:
        if isinstance(event, BattleDiceRolled):
            ui.blit(battle_die(face, ui.px(27)), centre)
        else:
            super().draw_die(ui, centre, face, event)

    def has_wares(self, view: Table) -> bool:
        return view.setup.on("neutrals")

    def wares(self, view: Table, seat: int) -> tuple[Pack, ...]:
        return self._packs_of(view, seat)

    def sheet(self, view: Table, seat: int) -> list[Line]:
        top = seat_heading(view, seat, self.colour(view, seat), self.sigil(view, seat))
        return [*top, Line("A click on the tile keeps this card open.", theme.DIM)]

    def draw_seat_card(
        self, ui: Canvas, rect: FRect, view: Table, seat: int, time_taken: str
    ) -> None:
        with drafts.dealing(ui, 2):
            ui.cached(draw_faction_card, rect, self._sheet_of(view, seat), time_taken)

    def explain(self, view: Table, about: str) -> list[Line]:
        return tooltips.card(about)

    def inspect(self, view: Table, target: Target) -> list[Line]:
        assert isinstance(target, Spot | Chip | Army)
        unit = tooltips.card(target.kind) if isinstance(target, Chip) else []
        return unit + tooltips.place_lines(view, target.place)

    def preview(self, view: Table, question: Question, option: Option) -> list[Line]:
        move = option.move
        if is_only_at_a_rival(move):  # its button has only the name
            return [Line(view.label(question, move))]
        if question.topic is Topic.PRE_BATTLE and move.at:  # one click, and the dice may fall
            return [heading(view.label(question, move))]
        if not isinstance(move, Act) or move.verb.id != BATTLE.id:
            return []
        defender = KINDS[move.kind].name if move.kind else view.name(move.rival)
        return list(map(tooltips.odds, (view.name(question.seat), defender), move.amounts))

    def reason_to_peek(self, view: Table, question: Question) -> str:
        is_kept_back = question.topic is Topic.BOOK and view[question.seat].secret
        return "Peek for the others" if is_kept_back else ""

    def prompt_after(self, view: Table, seat: int, target: Target, has_lit: bool) -> str:
        if isinstance(target, Spot):
            return f"what will you do in {view.where(target.place)}?"
        assert isinstance(target, Chip)
        unit = f"{'your ' * (target.owner == seat)}{chip_name(view, target, seat)}"
        return f"pick a lit area for {unit}" if has_lit else f"what will you do with {unit}?"

    def prompt_among(self, view: Table, options: Sequence[Option]) -> str:
        move = options[0].move
        if isinstance(move, Act) and move.way and (asks := WAYS[move.way].asks):
            return f"{view.caption(move.verb)}: {asks}"
        return super().prompt_among(view, options)

    def ground(self, target: Target) -> Target:
        return Spot(target.place) if isinstance(target, Chip | Army) else target

    def verb_behind(self, view: Table, verbs: Collection[Verb], target: Target) -> Verb | None:
        """A figure that waits off the map stands for the ability on its card."""
        if not isinstance(target, Chip) or target.place in view.on_board:
            return None
        card = card_of(KINDS[target.kind])
        abilities = card.abilities if card else ()
        return next((Verb(each.id) for each in abilities if Verb(each.id) in verbs), None)

    def unstack(self, view: Table, target: Target) -> dict[Target, str]:
        if not isinstance(target, Army):
            return {}
        first = target.chips[0].owner
        is_mixed = any(chip.owner != first for chip in target.chips)
        return {chip: chip_name(view, chip, NOBODY if is_mixed else first) for chip in target.chips}

    def status(self, view: Table) -> str:
        if view.battle and not view.state.outcome:
            return f"{view.progress()}, Battle: {_STEPS[view.battle.step]}"
        status = f"{view.progress()}, {phase_name(view, view.state.phase)}"
        if view.state.phase in (Phase.SET_UP, Phase.GATHER):  # the way is yet to be chosen
            return status
        return f"{status}, play goes {'right' if view.state.direction > 0 else 'left'}"

    def colour(self, view: Table, seat: int) -> str:
        return colour_of(view, seat)

    def sigil(self, view: Table, seat: int) -> str:
        return f"sigils/{view.faction_id(seat)}"

    def is_idle(self, view: Table, seat: int) -> bool:
        return not view.can_take_turn(seat)

    def tally(self, view: Table, seat: int) -> Tally | None:
        if not view.has_ended_by(Ending.DOOM, Ending.INSTANT_DEATH):
            return None
        return Tally("Spellbooks", "tokens/spellbook", len(view[seat].books), BOOKS_TO_WIN)

    @classmethod
    def figure(cls, faction: str, seat: int) -> Miniature:
        if not faction:
            return miniature_for(ACOLYTE.id, theme.NEUTRAL)
        sheet = Wars.all_factions[faction]
        return miniature_for(god_of(sheet).id, sheet.colour, f"sigils/{faction}")

    @classmethod
    def draw_faction(cls, ui: Canvas, rect: FRect, faction: str) -> None:
        ui.cached(draw_poster, rect, faction)

    @classmethod
    def faction_badge(cls, faction: str) -> tuple[str, str]:
        return f"sigils/{faction}", Wars.all_factions[faction].colour


PRESENTER = WarsPresenter
