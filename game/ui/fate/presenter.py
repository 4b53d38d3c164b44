"""Fate of the Elder Gods on the table screen."""

from contextlib import suppress

from pygame import FRect, Surface

from game.boards.data import FateBoard, Point
from game.core.errors import SetupError
from game.core.events import Ending, Event
from game.core.moves import Target
from game.core.questions import AnyTopic, Question
from game.fate.card_file import cards_as_played, unpack
from game.fate.moves import Topic
from game.fate.position import Position
from game.fate.state import LODGE, MOST_SIGNS, Step
from game.fate.targets import Figure, Held, Pieces, Pile, Site, Zone
from game.hosting.cancelling import Menu
from game.hosting.screen_port import ScreenPort
from game.ui.fate import altar, lodge, places, tooltips, tray
from game.ui.fate.bar import FateLayout
from game.ui.fate.cards import OnShow
from game.ui.fate.dice import dice_picker
from game.ui.fate.die_faces import die_picture
from game.ui.fate.faces import SYMBOL_COLOURS, design_face, symbol_icon
from game.ui.fate.figures import colour_of, god_of, sigil_of
from game.ui.fate.lodge import ShownLodge
from game.ui.fate.overview import Overview, draw_overview
from game.ui.fate.pieces import groups_of
from game.ui.fate.places import ShownPlace
from game.ui.fate.playback.lifting import lifted
from game.ui.fate.spots import Spots
from game.ui.table.batch import Batch
from game.ui.table.finale import Tally
from game.ui.table.names import FaceDown
from game.ui.table.presenter import Presenter, figures
from game.ui.table.stage import Stage
from game.ui.table.tracing import borders, lay_drawing
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.cards import SHAPE, lay_card
from game.ui.toolkit.miniatures import Miniature
from game.ui.toolkit.widgets import scrolled_text

_FOR_LODGES = 400  # points of width
_STEP_NAMES = {
    Step.MOVE: "Move",
    Step.ACTIVATE: "Activate",
    Step.READY: "Ready",
    Step.CONCLUDE: "Conclude",
}
_MENUS: dict[AnyTopic, Menu] = {
    Topic.FREE: Menu.TURN,
    Topic.READY: Menu.TURN,
    Topic.REACT: Menu.REACTION,
    Topic.BONUS: Menu.INNER,
    Topic.DICE: Menu.INNER,
}


class FatePresenter(Presenter[Position, FateBoard]):
    direct = True
    has_reactions = True
    introduction = (
        "The expansion's rules are the printed ones. The base rulebook was not available, so much "
        "of the base game and most cards are our own design, and are marked so."
    )

    def __init__(self, board: FateBoard) -> None:
        super().__init__(board)
        self.camera.margins, self.camera.is_flanked = _FOR_LODGES, True
        self._view: Position | None = None  # that the next two were read from
        self._places: list[ShownPlace] = []
        self._lodges: list[ShownLodge] = []

    # Drawing

    def paint(self, scale: float) -> Surface:
        surface = altar.paint(self.board, scale)
        self.artwork.paint(surface, scale)
        if self.board.stamps:
            shapes = (place.shape for place in places.places_of(self.board))
            lay_drawing(surface, borders(surface, shapes, scale))
        return surface

    def draw_board(self, ui: Canvas, stage: Stage[Position]) -> None:
        view, pose, lights = lifted(stage).view, self.camera.pose, stage.lights
        if view is not self._view:
            self._view, groups = view, groups_of(view)
            self._places = [ShownPlace.of(view, p, groups[p]) for p in range(LODGE)]
            self._lodges = [ShownLodge.of(view, c, groups[LODGE + c]) for c in view.cults]
        spots = Spots.of(view, pose, ui.area)
        with ui.clipped(spots.altar):
            ui.cached(places.draw_outlines, spots.board, pose, lights.among(places.SITES))
            for place in self._places:
                places.draw_place(ui, spots, place, lights)
        if pose.zoom > 1:
            _cover_the_sides(ui, FRect(pose.window), spots.altar)
        for mat in self._lodges:
            lodge.draw_lodge(ui, spots, mat, lights)

    def draw_survey(self, ui: Canvas) -> None:
        for place in places.places_of(self.board):
            outline = [self.camera.to_screen(point) for point in place.shape]
            ui.lines(outline, theme.INK, 5, True)
            ui.lines(outline, theme.BONE, 1, True)
            label = FRect(0, 0, ui.width(place.name, theme.SMALL, "bold") + 12, 20)
            label.center = self.camera.to_screen(place.centre)
            ui.plate(label)
            ui.text(place.name, label.center, theme.SMALL, face="bold", align=0.5)

    def draw_seat(self, ui: Canvas, rect: FRect, view: Position, seat: int) -> None:
        cult = view[seat]
        summon = f"{ui.motion.count(('summon', seat), cult.summon)}/{view.goal}"
        backs = tuple(sorted(card.back for card in cult.hand))
        ui.cached(_draw_seat, rect, summon, cult.signs, len(cult.curses), backs)

    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage[Position]) -> float:
        return tray.draw_tray(ui, rect, lifted(stage))

    def draw_die(self, ui: Canvas, centre: Point, face: int, event: Event) -> None:
        ui.blit(die_picture(unpack(self.board.cards).figures.die[face - 1], ui.px(30)), centre)

    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage[Position]) -> None:
        rule = self.explain(stage.view, stage.question.about) if stage.question else []
        if rule:
            scrolled_text(ui, "inspector", rule, rect)
        else:
            spots = Spots.of(stage.view, self.camera.pose, ui.area)
            draw_overview(ui, rect, spots, Overview.of(lifted(stage).view))

    # Seats

    def sheet(self, view: Position, seat: int) -> list[Line]:
        return tooltips.sheet(view, seat)

    def status(self, view: Position) -> str:
        step = _STEP_NAMES.get(view.state.turn.step)
        return f"{view.progress()}, {step}" if step else view.progress()

    def colour(self, view: Position, seat: int) -> str:
        return colour_of(view, seat)

    def sigil(self, view: Position, seat: int) -> str:
        return sigil_of(view, seat)

    def tally(self, view: Position, seat: int) -> Tally:
        is_sealed = view.has_ended_by(Ending.SEALED)
        return Tally("Elder Signs", "fate/sign", view[seat].signs, MOST_SIGNS, is_sealed)

    @classmethod
    def figure(cls, faction: str, seat: int) -> Miniature:
        return god_of(faction, seat)

    @classmethod
    def draw_faction(cls, ui: Canvas, rect: FRect, faction: str) -> None:
        with suppress(SetupError):  # the set-up screen reports a bad card file beside Start
            face = design_face(unpack(cards_as_played()).gods[faction])
            ui.box(rect, theme.GROUND)
            lay_card(ui, rect.inflate(0, min(0, rect.w / SHAPE - rect.h)), face)

    @classmethod
    def faction_badge(cls, faction: str) -> tuple[str, str]:
        return f"fate/gods/{faction}", theme.BONE

    # Pointing

    def explain(self, view: Position, about: str) -> list[Line]:
        return tooltips.explain(view, about)

    def inspect(self, view: Position, target: Target) -> list[Line]:
        return tooltips.inspect(view, target)

    def reason_to_peek(self, view: Position, question: Question) -> str:
        may_cast = question.topic in (Topic.FREE, Topic.DICE) and view[question.seat].reserve
        return "Peek to cast" if may_cast else ""

    def prompt_after(self, view: Position, seat: int, target: Target, has_lit: bool) -> str:
        if not has_lit:
            return super().prompt_after(view, seat, target, has_lit)
        if isinstance(target, Site):
            return f"to {view.where(target.place)}, with which? Click what is lit"
        return "where to? Click what is lit"

    def layout(self, view: Position, question: Question) -> FateLayout:
        return FateLayout(view, question)

    def menu(self, topic: AnyTopic, about: str) -> Menu | None:
        is_for_a_card = topic is Topic.READY and bool(about)
        return None if is_for_a_card else _MENUS.get(topic)

    def batch(self, view: Position, question: Question, table: ScreenPort) -> Batch | None:
        return dice_picker(view, question)

    def ground(self, target: Target) -> Target:
        match target:
            case (
                FaceDown(seat)
                | Pile(Zone.MONSTER, seat)
                | Held(seat, Zone.RESERVE | Zone.ARTIFACTS)
            ):
                return Site(LODGE + seat)
            case Pieces(place) | Figure(place) | OnShow(_, int(place)):
                return Site(place)
        return target


def _cover_the_sides(ui: Canvas, window: FRect, middle: FRect) -> None:
    """Or the Altar would show between the Lodges."""
    side = FRect(0, window.y, middle.x - window.x, window.h)
    ui.box(side.move_to(left=window.left), theme.GROUND, radius=0)
    ui.box(side.move_to(right=window.right), theme.GROUND, radius=0)


def _draw_seat(
    ui: Canvas, rect: FRect, summon: str, signs: int, curses: int, backs: tuple[str, ...]
) -> None:
    row = [
        ("fate/tentacle", summon),
        ("fate/sign", f"{signs}/{MOST_SIGNS}"),
        ("fate/curse", curses),
    ]
    figures(ui, (rect.x, rect.y + 8), row, 64)
    for i, back in enumerate(backs[:9]):
        ui.icon(symbol_icon(back), (rect.x + 8 + 18 * i, rect.y + 27), 15, SYMBOL_COLOURS[back])


PRESENTER = FatePresenter
