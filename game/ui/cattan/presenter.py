"""Cthulhu Cattan on the table screen."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from game.boards.data import RESOURCES, CattanBoard
from game.cattan import cthulhu, trade, turns
from game.cattan import state as box
from game.cattan.state import CARD, CITY, COSTS, KINDS, NOBODY, ROAD, UNSEEN, VILLAGE, YIELDS
from game.cattan.table import Table, cards_text
from game.core.decisions import Decision, Option
from game.core.history import Event
from game.core.words import count, slug, tallied
from game.ui.cattan import board as island
from game.ui.table.presenter import Presenter, Stage, figures, heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import columns, paragraphs

_RULES = {
    ROAD: "Leads to new corners. The longest chain of five or more is worth 2 points.",
    VILLAGE: "1 point. Collects 1 card whenever a tile beside it is rolled.",
    CITY: "2 points, in place of a village. Collects 2 cards.",
    CARD: "A secret card. You may play one a turn, from the turn after you buy it.",
    trade.BANK: (
        "Click a resource in your hand, then one in the bank. 4 for 1, or better at a harbour."
    ),
    turns.TRADE: "Put an offer together. Each rival accepts, counters or refuses, and you pick.",
    box.KNIGHT: "Move the robber and take a card. Three or more may win the Largest Army.",
    "Cultist": (
        "After your roll: Cthulhu awakens, with this turn's dice. Three may win the High Priest."
    ),
    box.VICTORY_POINT: "1 point, kept secret until the game ends.",
    box.ROAD_BUILDING: "Place two roads, free.",
    box.YEAR_OF_PLENTY: "Take any two cards from the bank.",
    box.MONOPOLY: "Name a resource: every rival gives you all of theirs.",
    "Longest Road": "2 points for the longest chain of five or more roads.",
    "Largest Army": "2 points for the most Knights played, three or more.",
    "High Priest": "For the most Cultists played, three or more: you destroy by the higher die.",
    "Cthulhu": "On a 7 he must destroy as much as the lower die shows. His tile yields nothing.",
    "Deluge": "If you have no building, or none that yields, Cthulhu's tile sinks for good.",
}
_CARD_STEP = 62


def _draw_costs(ui: Canvas, rect: FRect) -> None:
    ui.text("Costs", (rect.x, rect.y + 8), face="bold")
    for i, (item, cost) in enumerate(COSTS.items()):
        y = rect.y + 36 + 28 * i
        ui.text("Card" if item == CARD else item, (rect.x, y))
        for j, kind in enumerate(k for k in KINDS for _ in range(cost[k])):
            ui.picture(f"cattan/{RESOURCES[kind]}", (rect.x + 90 + 28 * j, y), 25)


def _army_icon(view: Table) -> str:
    return "cattan/knight" if view.classic else "cattan/cultist"


class CattanPresenter(Presenter):
    direct = True
    has_margin = True
    first_verbs = ("Road", "Village", "City", "Development", "Bank", "Offer", "Play")
    advice = (
        "If Cthulhu clears the island, everybody loses: do as little harm as you can "
        "until a rival nears 10 points."
    )
    endings = {"drowned": "Dread Cthulhu wins"}

    def __init__(self, board: CattanBoard) -> None:
        super().__init__(board)
        self.pieces = island.BoardView(self)
        self.camera.surround = island.SEA

    def paint(self, scale: float) -> Surface:
        return island.paint(self.board, scale)

    def notice(self, ui: Canvas, events: Sequence[Event]) -> None:
        self.pieces.notice(ui, events)

    def draw_board(self, ui: Canvas, stage: Stage) -> None:
        placing = (
            stage.question and stage.question.topic == "cthulhu" and ui.hovered in stage.picker.lit
        )
        self.pieces.draw(
            ui, stage, set(_reach(stage.view, int(ui.hovered[5:]))) if placing else set()
        )
        if (offer := stage.view.state.offer) is not None:
            _draw_offer(ui, self.camera.rect, stage.view, offer)

    def draw_facts(self, ui: Canvas) -> None:
        for index, tile in enumerate(self.board.tiles):
            self.pieces.draw_number(ui, index, tile.number)
            x, y = self.pieces.at(f"tile:{index}")
            ui.text(tile.name, (x, y - 25), theme.SMALL, face="bold", align=0.5)
        self.pieces.draw_harbours(ui, [harbour.trade for harbour in self.board.harbours])
        for kind, pieces in (("corner", self.board.villages), ("edge", self.board.roads)):
            for piece in pieces:
                ui.circle(
                    self.pieces.at(f"{kind}:{piece.place}"), 7, theme.SEAT_COLOURS[piece.seat - 1]
                )

    def seat_facts(self, view: Table, seat: int) -> object:
        return view[seat], view.points(seat), view.state.longest_road, view.state.largest_army

    def draw_seat(self, ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
        player, state = view[seat], view.state
        # Secret points must go at once when a hand turns over, not count down.
        points = ui.motion.count(("points", seat), view.shown_points(seat))
        points += player.cards.count(box.VICTORY_POINT)
        figures(
            ui,
            (rect.x, rect.y + 8),
            [("crown", points), ("cards", player.held), ("cattan/card-back", len(player.cards))],
            48,
        )
        army = _army_icon(view)
        x = figures(
            ui, (rect.x, rect.y + 27), [("road_variant", player.length), (army, player.knights)], 48
        )
        for holder, icon in ((state.longest_road, "highway"), (state.largest_army, "medal")):
            if holder == seat:
                ui.icon(icon, (x + 8, rect.y + 27), 18)
                x += 20

    def draw_tray(self, ui: Canvas, rect: FRect, stage: Stage) -> float:
        view, seat = stage.view, stage.viewer
        if seat is None and stage.is_open:
            seat = stage.question.seat if stage.question else view.state.active
        drafting = stage.question and stage.question.topic == "trade"
        hand = [None] * len(KINDS) if seat is None else view[seat].hand
        rows = (
            ("hand", "Give" if drafting else "Hand", FRect(rect.x, rect.y, 44, 58), hand),
            (
                "bank",
                "Get" if drafting else "Bank",
                FRect(rect.x, rect.y + 64, 44, 40),
                view.state.bank,
            ),
        )
        for row in rows:
            self.repeat(ui, stage, row[0], row, partial(self._draw_resources, ui, stage, *row))
        x = rect.x + 48 + 5 * _CARD_STEP
        cards = (
            Counter(map(view.card_name, view[seat].cards)) if seat is not None else Counter[str]()
        )
        for i, (card, n) in enumerate(cards.items()):
            place = FRect(x + i // 2 * 42, rect.y + i % 2 * 53, 38, 51)
            self.target(ui, stage, f"card:{card}", place)
            island.draw_card(ui, place, card)
            if n > 1:
                ui.text(
                    f"×{n}", (place.right - 2, place.bottom - 8), theme.SMALL, face="bold", align=1
                )
        self.pieces.draw_flying_cards(ui)
        return x + (len(cards) + 1) // 2 * 42 + 4 - rect.x

    def _draw_resources(
        self,
        ui: Canvas,
        stage: Stage,
        row: str,
        title: str,
        start: FRect,
        counts: Sequence[int | None],
    ) -> None:
        is_hand, picker = row == "hand", stage.picker
        ui.text(title, (start.x + 2, start.centery), theme.SMALL, theme.DIM)
        for kind, n in enumerate(counts):
            key = f"{row}:{kind}"
            place = FRect(start.right + kind * _CARD_STEP, start.y, _CARD_STEP - 4, start.h)
            hot = self.target(ui, stage, key, place) or key in picker.selected
            lit = key in picker.lit or key in picker.selected or key in stage.marked
            fill = theme.HOVER if hot else theme.RAISED if is_hand else theme.GROUND
            ui.box(place, fill, theme.GOLD if lit else theme.LINE, weight=1 + lit)
            picture = f"cattan/{RESOURCES[kind]}"
            ui.picture(picture, (place.x + 19, place.centery), 34 if is_hand else 26)
            size = theme.LARGE if is_hand and (n or 0) < 10 else theme.SMALL
            at, colour = (place.right - 12, place.centery), theme.BONE if n else theme.FAINT
            ui.text("?" if n is None else str(n), at, size, colour, "bold", 0.5)

    def draw_overview(self, ui: Canvas, rect: FRect, stage: Stage) -> None:
        view: Table = stage.view
        ui.repeat((self, "costs"), rect, partial(_draw_costs, ui, rect))
        state = view.state
        prize = "Largest Army" if view.classic else "High Priest"
        holders = {"Longest Road": state.longest_road, prize: state.largest_army}
        lines = [Line(f"First to {box.POINTS_TO_WIN} points wins.", icon="crown")]
        lines += [
            Line(f"{what}: {'nobody' if s == NOBODY else view.name(s)}")
            for what, s in holders.items()
        ]
        lines.append(Line(f"{count(len(state.deck), 'development card')} left.", theme.DIM))
        if not (view.classic or state.placing):
            pieces = sum(map(bool, state.sizes)) + sum(owner != NOBODY for owner in state.roads)
            lines.append(Line(f"{count(pieces, 'piece')} standing. At none, all lose.", theme.DIM))
        paragraphs(ui, lines, FRect(rect.x, rect.y + 144, rect.w, 0))

    def draw_summary(self, ui: Canvas, rect: FRect, view: Table) -> float:
        totals = view.state.totals
        ui.text("The dice", (rect.x + 30, rect.y + 8), theme.SMALL, theme.DIM)
        drowned = view.state.outcome and view.state.outcome.ending == "drowned"
        for total, cell in zip(
            range(2, 13),
            columns(FRect(rect.x + 30, rect.y, rect.w - 50 - 150 * bool(drowned), 0), 11, 4),
        ):
            tall = 80 * totals[total] / max(1, *totals)
            ui.box(
                FRect(cell.x, rect.y + 120 - tall, cell.w, tall),
                theme.BAD if total == 7 else theme.LINE,
                radius=2,
            )
            ui.text(
                str(totals[total]),
                (cell.centerx, rect.y + 111 - tall),
                theme.SMALL,
                theme.DIM,
                align=0.5,
            )
            ui.text(str(total), (cell.centerx, rect.y + 132), theme.SMALL, face="bold", align=0.5)
        if drowned:
            ui.picture("cattan/cthulhu", (rect.right - 80, rect.y + 70), 150)
        return 150

    def status(self, view: Table) -> str:
        roll = view.state.roll
        return view.progress() + (f", rolled {roll[0]} + {roll[1]}" if roll else "")

    def sheet(self, view: Table, seat: int) -> list[Line]:
        player = view[seat]
        points = ", ".join(
            f"{source} {n}" for source, n in view.points_by_source(seat).items() if n
        )
        hand = cards_text(player.hand) if any(player.hand) else count(player.held, "card")
        cards = (
            count(len(player.cards), "card")
            if UNSEEN in player.cards
            else tallied(map(view.card_name, player.cards))
        )
        return [
            heading(view.name(seat), self.colour(view, seat), self.sigil(view, seat)),
            Line(f"{count(view.points(seat), 'point')}. {points}", icon="crown"),
            Line(f"Hand: {hand}", icon="cards"),
            Line(f"Development cards: {cards}", icon="cattan/card-back"),
            Line(f"Longest chain of roads: {player.length}", icon="road_variant"),
            Line(f"{view.card_name(box.KNIGHT)}s played: {player.knights}", icon=_army_icon(view)),
            Line("Supply: " + ", ".join(f"{piece} {n}" for piece, n in player.supply.items())),
            Line(
                "Bank rates: "
                + ", ".join(f"{name} {n}:1" for name, n in zip(RESOURCES, view.rates(seat)))
            ),
        ]

    def explain(self, view: Table, name: str) -> list[Line]:
        cost = [Line(f"Costs {cards_text(COSTS[name])}.", theme.DIM)] if name in COSTS else []
        return [heading(name), Line(_RULES[name]), *cost] if name in _RULES else []

    def inspect(self, view: Table, key: str) -> list[Line]:
        kind, _, name = key.partition(":")
        if kind == "card":
            return self.explain(view, name)
        state, index = view.state, int(name)
        if kind in ("hand", "bank"):
            return [heading(RESOURCES[index].title()), Line(f"The bank holds {state.bank[index]}.")]
        if kind == "tile":
            here = (
                self.explain(view, "Cthulhu") if index == state.robber and not view.classic else []
            )
            return [heading(f"Tile {self.board.tiles[index].name}"), _yield(view, index), *here]
        owner = (state.roads if kind == "edge" else state.owners)[index]
        place = (view.island.edge_names if kind == "edge" else view.island.corner_names)[index]
        lines = [heading(f"{kind.title()} {place}")] + [
            Line(_piece(view, key)) for _ in range(owner != NOBODY)
        ]
        return lines + [
            _yield(view, tile) for tile in (view.island.tiles_at[index] if kind == "corner" else ())
        ]

    def preview(self, view: Table, option: Option) -> list[Line]:
        if option.verb == "Cthulhu":
            return [
                heading("Within his reach"),
                Line(tallied(_piece(view, key) for key in _reach(view, option.facts[2]))),
            ]
        return [Line(f"Click: {option.verb or option.label}", theme.GOLD)] if option.at else []

    def refusal(self, view: Table, question: Decision, key: str) -> str:
        kind, _, name = key.partition(":")
        seat, topic = question.seat, question.topic
        if topic == "trade" and kind in ("hand", "bank"):
            return (
                f"Give only cards that you hold, no resource on both sides, and at most "
                f"{trade.MOST_CARDS} a side."
            )
        if topic == "cthulhu" and kind == "tile":
            return (
                "Cthulhu must rise on land, where he can spend all his points if he can anywhere."
            )
        if topic == "settle" and kind == "corner":
            return "A village must be two edges or more from every other building."
        if topic == "turn" and kind in ("hand", "bank"):
            return "The bank trades 4 of a kind for 1, or fewer at your harbours, after the roll."
        if topic == "turn" and kind in ("edge", "corner"):
            mine = kind == "corner" and view.state.owners[int(name)] == seat
            return turns.why_not(view, seat, ROAD if kind == "edge" else CITY if mine else VILLAGE)
        return "Click one of the places that are lit." if key and question.options[0].at else ""


def _reach(view: Table, tile: int) -> list[str]:
    return [option.at[0] for option in cthulhu.targets(view, tile)]


def _piece(view: Table, key: str) -> str:
    kind, _, index = key.partition(":")
    state, at = view.state, int(index)
    if kind == "edge":
        return f"{view.name(state.roads[at])}'s road"
    return f"{view.name(state.owners[at])}'s {'city' if state.sizes[at] == 2 else 'village'}"


def _yield(view: Table, tile: int) -> Line:
    terrain, number = view.state.terrains[tile], view.state.numbers[tile]
    if not number:
        return Line(
            f"{'Sunk' if tile in view.state.sunk else terrain.title()}: nothing.", theme.DIM
        )
    return Line(
        f"{terrain.title()}: {RESOURCES[YIELDS[terrain]]} on {number}, "
        f"{box.PIPS[number]} rolls in 36."
    )


def _draw_offer(ui: Canvas, area: FRect, view: Table, offer: box.Offer) -> None:
    rect = FRect(area.x + 8, area.bottom - 150, 236, 142)
    ui.add(Region("offer", rect))
    ui.box(rect, theme.PANEL, theme.SEAT_COLOURS[offer.seat])
    for row, (verb, cards) in enumerate((("gives", offer.gives), ("gets", offer.wants))):
        y = rect.y + 14 + 68 * row
        name = ui.text(view.name(offer.seat), (rect.x + 10, y), face="bold", room=160)
        ui.text(verb, (name.right + 5, y))
        for i, kind in enumerate(k for k in KINDS for _ in range(cards[k])):
            island.draw_card(ui, FRect(rect.x + 10 + 26 * i, y + 13, 30, 40), slug(RESOURCES[kind]))


PRESENTER = CattanPresenter
