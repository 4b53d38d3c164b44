"""Cthulhu Wars on the table screen."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from game.boards.data import Point, WarsBoard
from game.core.decisions import Option
from game.core.history import Event
from game.ui.table.presenter import Presenter, Stage, figures
from game.ui.table.stamps import paint_stamps
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.wars import awakening, panels, terrain, tooltips
from game.ui.wars.board import BoardView
from game.ui.wars.chips import colour_of
from game.wars.abilities.asking import distinct, unit_label
from game.wars.abilities.windows import Action
from game.wars.game import Wars
from game.wars.model.state import KILL, PAIN
from game.wars.model.table import BOOKS_TO_WIN, Table, spot
from game.wars.model.units import KINDS, NOBODY
from game.wars.phases.battle import BATTLE, combat, line_up

_PHASES = {
    "set-up": "Set-up",
    "gather": "Gather Power",
    "scoring": "Scoring",
    "before-turns": "Watcher",
}


class WarsPresenter(Presenter):
    chores = (KILL, PAIN)
    first_verbs = ("Move", "Build", "Recruit", "Battle", "Capture", "Summon", "Awaken")
    last_verbs = ("Control", "Abandon", "Pass")
    has_reactions = True

    def __init__(self, board: WarsBoard) -> None:
        super().__init__(board)
        self.pieces = BoardView(self)
        self._gates: tuple[Table | None, Counter[int]] = (None, Counter())
        self.awakening: tuple[Event, float] | None = None

    def paint(self, scale: float) -> Surface:
        surface = terrain.paint(self.board, scale)
        paint_stamps(surface, self.board, scale)
        return surface

    def draw_board(self, ui: Canvas, stage: Stage) -> None:
        self.pieces.draw(ui, stage)
        if self.awakening:
            self._draw_awakening(ui, stage.view, *self.awakening)

    def notice(self, ui: Canvas, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind == "awaken":
                self.awakening = (event, ui.motion.now)

    def _draw_awakening(self, ui: Canvas, view: Table, event: Event, since: float) -> None:
        share = ui.motion.progress(since, awakening.SECONDS)
        place = int(event.at[0].removeprefix("area:"))
        if share == 1 or place < 0:
            self.awakening = None
            return
        x, y = self.camera.to_screen(view.areas[place].label)
        room = self.camera.rect.inflate(-180, -180)
        at = (min(max(x, room.left), room.right), min(max(y, room.top), room.bottom))
        awakening.draw(ui, KINDS[event.about].id, at, colour_of(view, event.seat), share)

    def group(self, verb: str) -> str:
        action, _, name = verb.partition(" ")
        if name in KINDS and KINDS[name].neutral:
            return f"{action} {'an Independent' if KINDS[name].great else 'a Terror'}"
        return verb

    def draw_facts(self, ui: Canvas) -> None:
        self.pieces.draw_facts(ui)

    def _gate_counts(self, view: Table) -> Counter[int]:
        if self._gates[0] is not view:
            self._gates = (view, Counter(holder for holder, _ in view.all_gates()))
        return self._gates[1]

    def seat_facts(self, view: Table, seat: int) -> object:
        return view[seat], view.state.first, self._gate_counts(view)[seat]

    def draw_seat(self, ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
        player = view[seat]
        power, doom = (
            ui.motion.count(("power", seat), player.power),
            ui.motion.count(("doom", seat), player.doom),
        )
        counts = [
            ("tokens/power", power),
            ("tokens/doom", doom),
            ("tokens/elder-sign", len(player.signs)),
        ]
        figures(ui, (rect.x, rect.y + 8), counts, 42)
        for i in range(BOOKS_TO_WIN):
            pip = FRect(rect.x + 1 + i * 10, rect.y + 22, 8, 11)
            ui.box(pip, self.colour(view, seat) if i < len(player.books) else "", theme.FAINT, 1)
        figures(ui, (rect.x + 64, rect.y + 27), [("circle_double", self._gate_counts(view)[seat])])
        if seat == view.state.first:
            ui.icon("tokens/first-player", (rect.x + 108, rect.y + 27), 16)

    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage) -> float:
        width = panels.draw_off_map(ui, rect, stage, self.pieces)
        if battle := stage.view.battle:
            tray = FRect(rect.x + width, rect.y, min(panels.TRAY, rect.w - width - 330), rect.h)
            panels.draw_battle(ui, tray, stage, battle, self.pieces)
            width += tray.w + 6
        return width

    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage) -> None:
        view, state = stage.view, stage.view.state
        race = [(player.doom, len(player.books)) for player in state.players]
        offered = [unit.id for unit in view.pool(NOBODY)]
        facts = (rect, race, offered, state.rituals, state.marks, len(state.bag))
        ui.repeat((self, "tracks"), facts, partial(panels.draw_tracks, ui, rect, view))

    def draw_die(self, ui: Canvas, centre: Point, face: int, kind: str) -> None:
        if kind == "battle":
            panels.draw_battle_die(ui, centre, face, 27)
        else:
            super().draw_die(ui, centre, face, kind)

    def sheet(self, view: Table, seat: int) -> list[Line]:
        return tooltips.sheet(view, seat)

    def explain(self, view: Table, name: str) -> list[Line]:
        return tooltips.card(name)

    def inspect(self, view: Table, key: str) -> list[Line]:
        place = int(self.ground(key).removeprefix("area:"))
        unit = distinct(view, view.at(place)).get(key)
        return (tooltips.card(unit.name) if unit else []) + tooltips.place_lines(view, place)

    def preview(self, view: Table, option: Option) -> list[Line]:
        action = option.facts
        if not isinstance(action, Action) or action.name != BATTLE or action.area is None:
            return []
        seat = view.state.turn.seat
        battle = line_up(view, action.area, seat, action.detail or action.rival, seat)
        return [tooltips.odds(side.name, combat(view, side)) for side in battle.sides if side.units]

    def ground(self, key: str) -> str:
        kind, _, rest = key.partition(":")
        return spot(int(rest.partition("/")[0])) if kind in ("unit", "stack") else key

    def unstack(self, view: Table, key: str) -> dict[str, str]:
        if not key.startswith("stack:"):
            return {}
        place, owner = map(int, key.removeprefix("stack:").split("/"))
        units = [u for u in view.units(owner, place) if not (u.kind.great or view.gate_under(u))]
        return {
            k: unit_label(view, unit, owner, False) for k, unit in distinct(view, units).items()
        }

    def status(self, view: Table) -> str:
        state = view.state
        phase = "Doom Phase" if "doom" in state.phase else _PHASES.get(state.phase, "Action Phase")
        way = "play goes right" if state.direction > 0 else "play goes left"
        if view.battle:
            return f"Round {state.round}, Battle: {view.battle.stage}"
        return f"Round {state.round}, {phase}, {way}"

    def colour(self, view: Table, seat: int) -> str:
        return colour_of(view, seat)

    def sigil(self, view: Table, seat: int) -> str:
        return f"sigils/{view.faction_id(seat)}"

    def is_idle(self, view: Table, seat: int) -> bool:
        return not view.can_take_turn(seat)

    def verdict(self, view: Table, seat: int) -> str:
        books = len(view[seat].books)
        return "" if books == BOOKS_TO_WIN else f"only {books} of 6 spellbooks"

    @classmethod
    def faction_sheet(cls, faction: str) -> list[Line]:
        return tooltips.faction_sheet(Wars.all_factions[faction])

    @classmethod
    def faction_badge(cls, faction: str) -> tuple[str, str]:
        return f"sigils/{faction}", Wars.all_factions[faction].colour


PRESENTER = WarsPresenter
