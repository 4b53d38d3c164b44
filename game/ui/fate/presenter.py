"""Fate of the Elder Gods on the table screen."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec import msgpack
from pygame import FRect, Surface

from game.boards.data import FateBoard, Point
from game.core.decisions import Option
from game.core.errors import SetupError
from game.core.history import Event
from game.core.words import count, listed
from game.fate import state as box
from game.fate.card_file import cards_as_played, unpack
from game.fate.cards import Design
from game.fate.state import ABYSS, GATE, LODGE, SYMBOL_NAMES, SYMBOLS, UNSEEN
from game.fate.table import Table
from game.ui.fate import altar, pieces
from game.ui.table.presenter import Presenter, Stage, figures, heading
from game.ui.table.stamps import paint_stamps
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import paragraphs, scrolled_text

_SLIDES = 8  # at once
_ORIGINS = {
    "house": "Our own design, not the publisher's card.",
    "corrected": "As corrected in your own card file.",
}
_TIMINGS = {
    "roll": "After your Rite or Raid roll.",
    "rite-roll": "After your Rite roll.",
    "raid-roll": "After your Raid roll.",
    "ready": "Before you Ready a Spell.",
    "raid": "When your Raid is due.",
    "arrive": "When a rival has moved.",
    "spell": "When a rival casts a Spell.",
    "curse": "When a Curse strikes you.",
}
_TERMS = {
    "Gate": "Play it to move the Fate Piece to Other Worlds.",
    "Elder Sign": "Ten end the game, and you lose. Ending an Advance on a sealed space Curses you.",
    "Raid": (
        "With 5 or more Investigators in your Lodge as your turn ends, roll a die for "
        "each: every Sign is an Elder Sign."
    ),
    "Curse": (
        "A hidden card, held by the cult before you, that strikes when you meet its condition."
    ),
}


def card_lines(design: Design) -> list[Line]:
    lines = [heading(design.name)]
    lines += [Line(f"Cost: {listed(SYMBOL_NAMES[s] for s in design.cost)}.", theme.DIM)] * bool(
        design.cost
    )
    when = _TIMINGS.get(design.timing, "") + " One use." * design.one_shot
    lines += [Line(when, theme.DIM)] * bool(when) + [Line(design.text, size=theme.BODY)]
    lines += [Line(f"With Control: {design.bonus_text}", size=theme.BODY)] * bool(design.bonus_text)
    origin = _ORIGINS.get(design.origin, "")
    return lines + [Line(origin, theme.FAINT, icon="home_edit_outline")] * bool(origin)


class FatePresenter(Presenter):
    direct = True
    has_reactions = True
    advice = (
        "The expansion's rules are the printed ones. The base rulebook was not available, so much "
        "of the base game and most cards are our own design, and are marked so."
    )

    def __init__(self, board: FateBoard) -> None:
        super().__init__(board)
        self.camera.margins = 500  # for the Lodges
        self._die = unpack(board.cards).figures.die if board.cards else ""
        self.slides: list[tuple[Event, float]] = []

    def paint(self, scale: float) -> Surface:
        surface = altar.paint(self.board, scale)
        paint_stamps(surface, self.board, scale)
        return surface

    def draw_board(self, ui: Canvas, stage: Stage) -> None:
        pieces.draw_altar(self, ui, stage)
        area = self.camera.rect
        width = min(330, max(240, (area.w - area.h) / 2 - 10))
        height = min(pieces.LODGE_HEIGHT, area.h / 2 - 4)
        for cult in stage.view.cults if area.w > 900 else ():
            x = area.x + 5 if cult in (0, 3) else area.right - 5 - width
            y = area.centery - height - 2 if cult < 2 else area.centery + 2
            rect = FRect(x, y, width, height)
            facts = (
                rect,
                self.seat_facts(stage.view, cult),
                pieces.crowd(stage.view, LODGE + cult),
            )
            draw = partial(pieces.draw_lodge, self, ui, stage, cult, rect)
            self.repeat(ui, stage, LODGE + cult, facts, draw)
        self.slides = [slide for slide in self.slides if pieces.draw_slide(ui, stage.view, *slide)]

    def notice(self, ui: Canvas, events: Sequence[Event]) -> None:
        moves = [event for event in events if event.kind == "move" and event.data]
        self.slides = [*self.slides, *((event, ui.motion.now) for event in moves)][-_SLIDES:]

    def draw_facts(self, ui: Canvas) -> None:
        for place in (*self.board.locations, self.board.abyss):
            ui.lines([self.camera.to_screen(point) for point in place.shape], theme.BONE, 1, True)
            label = FRect(0, 0, ui.width(place.name, theme.SMALL, "bold") + 12, 20)
            label.center = self.camera.to_screen(place.centre)
            ui.plate(label)
            ui.text(place.name, label.center, theme.SMALL, face="bold", align=0.5)

    def seat_facts(self, view: Table, seat: int) -> object:
        return msgpack.encode(view[seat])

    def draw_seat(self, ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
        cult = view[seat]
        summon = f"{ui.motion.count(('summon', seat), cult.summon)}/{view.goal}"
        figures(
            ui,
            (rect.x, rect.y + 8),
            [
                ("fate/tentacle", summon),
                ("fate/sign", f"{cult.signs}/10"),
                ("fate/curse", len(cult.curses)),
            ],
            64,
        )
        for i, card in enumerate(cult.hand[:9]):
            pieces.symbol(ui, card.back, (rect.x + 8 + 18 * i, rect.y + 27), 15)

    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage) -> float:
        view: Table = stage.view
        seat = stage.viewer
        if seat is None or (stage.question and stage.is_open):
            seat = stage.question.seat if stage.question else view.state.active
        if stage.question and stage.question.topic == "god":
            return _draw_gods(ui, rect, stage, stage.question.options)
        hand = view[seat].hand
        step = min(104, 520 / max(1, len(hand)))
        for i, card in enumerate(hand):
            pieces.hand_card(
                self, ui, stage, seat, card, FRect(rect.x + i * step, rect.y, step - 4, rect.h)
            )
        x = rect.x + step * len(hand) + 4
        for i, face in enumerate(sorted(view.state.faces)[:15]):
            _draw_face(ui, (x + 16 + i // 3 * 34, rect.y + 16 + i % 3 * 35), face)
        return x - rect.x + 34 * min(5, -(-len(view.state.faces) // 3))

    def draw_die(self, ui: Canvas, centre: Point, face: int, kind: str) -> None:
        _draw_face(ui, centre, self._die[face - 1])

    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage) -> None:
        view: Table = stage.view
        state = view.state
        # A prompt begins with the name of the card or Location that is being carried out.
        if stage.question and (rule := self.explain(view, stage.question.prompt.partition(":")[0])):
            scrolled_text(ui, "inspector", rule, rect)
            return
        stocks = (len(state.deck), state.gates, len(state.artifacts))
        facts = (rect, stocks, [card.face for card in state.offer])
        ui.repeat((self, "race"), facts, partial(self._draw_race, ui, rect, view))

    def _draw_race(self, ui: Canvas, rect: FRect, view: Table) -> None:
        state = view.state
        lines = [
            heading("The race"),
            Line(
                f"Summon to {view.goal} to win, mostly by the Rite at Other Worlds.",
                icon="fate/tentacle",
            ),
            Line(
                "At ten Elder Signs you lose, and the cult with the fewest wins.", icon="fate/sign"
            ),
            Line(
                f"Arrive among {view.figures.sweep} Investigators and they follow you "
                f"home; {view.figures.raid} there Raid you.",
                icon="fate/investigator",
            ),
            Line(
                f"Left: {count(len(state.deck), 'Spell')}, "
                f"{count(state.gates, 'Gate')}, {count(len(state.artifacts), 'Artifact')}.",
                theme.DIM,
            ),
        ]
        y = rect.y + paragraphs(
            ui, lines + [heading("Monsters on offer")] * bool(state.offer), rect
        )
        for i, card in enumerate(state.offer):
            design, row = view.box.monsters[card.face], FRect(rect.x, y + 32 * i, rect.w, 32)
            ui.add(Region(f"offer:{i}", row, tip=partial(card_lines, design)))
            ui.picture(f"fate/monsters/{card.face}", (row.x + 16, row.centery), 28)
            ui.text(design.name, (row.x + 38, row.centery), room=row.w - 40)

    def sheet(self, view: Table, seat: int) -> list[Line]:
        cult, cards = view[seat], view.box
        lines = card_lines(cards.gods[cult.god]) if cult.god else [heading(view.name(seat))]
        lines += [
            Line(f"Summon {cult.summon} of {view.goal}", icon="fate/tentacle"),
            Line(f"{count(cult.signs, 'Elder Sign')}; ten end the game", icon="fate/sign"),
            Line(count(len(cult.curses), "Curse"), icon="fate/curse"),
            Line(
                f"{count(len(cult.hand), 'card')} in hand; the tile shows the backs", icon="cards"
            ),
        ]
        for title, held in (("Hand", cult.hand), ("Reserve", cult.reserve)):
            if known := [
                cards.spells[card.face].name for card in held if card.face in cards.spells
            ]:
                lines.append(Line(f"{title}: {listed(known)}.", icon="fate/spell"))
        for victim in (v for v in view.seats if view.holder(v) == seat):
            curses = [
                cards.curses[card.face] for card in view[victim].curses if card.face != UNSEEN
            ]
            lines += [
                Line(f"On {view.name(victim)}: {curse.text}", icon="fate/curse") for curse in curses
            ]
        return lines

    def explain(self, view: Table, name: str) -> list[Line]:
        cards = view.box
        groups = (
            cards.locations,
            cards.gods,
            cards.spells,
            cards.artifacts,
            cards.curses,
            cards.monsters,
        )
        for design in (
            design for group in groups for design in group.values() if design.name == name
        ):
            return card_lines(design)
        return [heading(name), Line(_TERMS[name])] if name in _TERMS else []

    def inspect(self, view: Table, key: str) -> list[Line]:
        kind, _, rest = key.partition(":")
        name, _, back = rest.partition("/")
        if kind in ("hand", "reserve", "spell"):
            return (
                self.explain(view, "Gate")
                if name == GATE
                else self._spell(view, name, back, kind == "hand")
            )
        if kind == "artifact":
            return card_lines(view.box.artifacts[name])
        if kind == "monster" or key.endswith("/figure"):
            monster = view[int(name if kind == "monster" else back[0])].monster
            return card_lines(view.box.monsters[monster.face]) if monster else []
        place = int(name)
        if kind == "figure":
            return card_lines(view.box.gods[view[int(back[0])].god])
        if place >= LODGE:
            return [] if view.is_shadow(place - LODGE) else self.sheet(view, place - LODGE)
        if place == ABYSS:
            return [heading("The Abyss"), Line("Lost cultists wait here until they are Recruited.")]
        holder = next(
            (view.name(seat) for seat in view.seats if view.controls(seat, place)), "nobody"
        )
        control = (
            f"Control takes {view.figures.control} or more cultists, and more than each "
            f"rival. Now: {holder}."
        )
        return [*card_lines(view.location(place)), Line(control, theme.DIM)]

    def _spell(self, view: Table, face: str, back: str, in_hand: bool) -> list[Line]:
        design = view.box.spells[face]
        if not in_hand:
            return card_lines(design)
        paid = pieces.payment(design.cost, view.pool(view.state.active, view.state.piece))
        how = [
            f"{SYMBOL_NAMES[needed]} "
            f"{f'by two {SYMBOL_NAMES[by[0]]}s' if by[1:] else 'is there' if by else 'is missing'}"
            for needed, by in zip(design.cost, paid)
        ]
        moves = Line(
            f"Played to move, it goes to {view.where(SYMBOLS.index(back))}. Two alike go anywhere.",
            theme.DIM,
        )
        return [
            *card_lines(design),
            Line(f"To Ready it here: {', '.join(how)}.", theme.GOOD if all(paid) else theme.DIM),
            moves,
        ]

    def ground(self, key: str) -> str:
        kind, _, rest = key.partition(":")
        return f"place:{rest.partition('/')[0]}" if kind in ("piece", "figure") else key

    def status(self, view: Table) -> str:
        return ", ".join(filter(None, (view.progress(), view.state.turn.step)))

    def colour(self, view: Table, seat: int) -> str:
        return pieces.colour_of(view, seat)

    def sigil(self, view: Table, seat: int) -> str:
        return pieces.sigil_of(view, seat)

    def verdict(self, view: Table, seat: int) -> str:
        return count(view[seat].signs, "Elder Sign")

    @classmethod
    def faction_sheet(cls, faction: str) -> list[Line]:
        with suppress(SetupError):  # the set-up screen reports a bad card file beside Start
            return card_lines(unpack(cards_as_played()).gods[faction])
        return []

    @classmethod
    def faction_badge(cls, faction: str) -> tuple[str, str]:
        return f"fate/gods/{faction}", theme.BONE


def _draw_gods(ui: Canvas, rect: FRect, stage: Stage, options: Sequence[Option]) -> float:
    """The cards dealt, side by side, so that their Gifts can be compared."""
    for i, option in enumerate(options):
        god, card = stage.view.box.gods[option.facts], FRect(rect.x + 356 * i, rect.y, 350, rect.h)
        choose, tip = partial(stage.choose, option), partial(card_lines, god)
        hot = ui.hovered == f"god:{option.id}"
        ui.box(card, theme.HOVER if hot else theme.RAISED, theme.GOLD)
        ui.icon(f"fate/gods/{option.facts}", (card.x + 34, card.centery), 52)
        words = FRect(card.x + 68, card.y + 4, card.w - 72, card.h - 8)
        scrolled_text(ui, f"gift-{i}", [heading(god.name), Line(god.text)], words)
        ui.add(Region(f"god:{option.id}", card.inflate(-28, 0), choose, tip))
    return 356 * len(options)


def _draw_face(ui: Canvas, centre: Point, face: str) -> None:
    rect = FRect(centre[0] - 15, centre[1] - 15, 30, 30)
    ui.box(rect, {box.TENTACLE: theme.GOOD, box.SIGN: theme.BAD}.get(face, theme.LINE), theme.INK)
    if face != box.BLANK:
        ui.icon("fate/tentacle" if face == box.TENTACLE else "fate/sign", centre, 23, theme.INK)


PRESENTER = FatePresenter
