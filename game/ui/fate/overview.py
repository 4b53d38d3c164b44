"""The inspector while nothing is hovered: the decks, the aim, and the Monsters on offer."""

from msgspec import Struct
from pygame import FRect

from game.fate.cards import Figures, card_id
from game.fate.position import Position
from game.fate.state import MOST_SIGNS
from game.fate.targets import Pile, Zone
from game.ui.fate.cards import OnShow, ShownCard, draw_shown
from game.ui.fate.faces import back_of, side_of
from game.ui.fate.places import CONTROL_ICON
from game.ui.fate.spots import DECKS, Spots
from game.ui.table.stage import Lights
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.cards import lay_card
from game.ui.toolkit.widgets import paragraphs

_DECK_NAMES = ("Spells", "Spent", "Gates", "Artifacts", "Curses")
_DECKS_HIGH = 76


class Overview(Struct, frozen=True):
    goal: int
    figures: Figures
    decks: tuple[int, ...]
    monsters: int  # in the Monster Reserve
    offer: tuple[ShownCard, ...]
    is_solo: bool

    @classmethod
    def of(cls, view: Position) -> "Overview":
        state = view.state
        decks = [state.gates if z is Zone.GATES else len(view.cards(Pile(z))) for z in DECKS]
        offer = [
            ShownCard(OnShow(card_id("monsters", card.face)), side_of(view, Zone.OFFER, card))
            for card in state.offer
        ]
        monsters, is_solo = len(state.monsters), len(view.seats) == 1
        return cls(view.goal, view.figures, tuple(decks), monsters, tuple(offer), is_solo)


def draw_overview(ui: Canvas, rect: FRect, spots: Spots, shown: Overview) -> None:
    ui.cached(_draw_deck_names, spots)
    for zone, n in zip(DECKS, shown.decks):
        ui.cached(_draw_deck, spots, zone, n)
    aims = FRect(rect.x, rect.y + _DECKS_HIGH + 4, rect.w, rect.h - _DECKS_HIGH - 4)
    if shown.offer or shown.monsters:
        aims.h = ui.cached(_draw_offer, spots, shown.monsters, shown.offer) - aims.y
    ui.cached(_draw_aims, aims, shown.goal, shown.figures, shown.is_solo)


def _draw_deck_names(ui: Canvas, spots: Spots) -> None:
    for zone, name in zip(DECKS, _DECK_NAMES):
        x, y = spots.deck(zone).midbottom
        ui.text(name, (x, y + 11), theme.SMALL, theme.DIM, align=0.5)


def _draw_offer(ui: Canvas, spots: Spots, monsters: int, offer: tuple[ShownCard, ...]) -> float:
    """Returns its top."""
    reserve, *places = spots.offer(len(offer))
    _draw_deck(ui, spots, Zone.MONSTER_RESERVE, monsters)
    for i, words in enumerate(("Monsters", "on offer")):
        at = reserve.centerx + 1, reserve.y - 28 + 15 * i
        ui.text(words, at, theme.SMALL, theme.DIM, align=0.5)
    for card, place in zip(offer, places):
        draw_shown(ui, place, card, Lights())
    return min(reserve.y - 36, spots.offer(1)[1].top)


def _draw_deck(ui: Canvas, spots: Spots, zone: Zone, n: int) -> None:
    place = spots.deck(zone) if zone in DECKS else spots.offer(0)[0]
    if n:
        lay_card(ui, place, back_of(zone))
    else:
        ui.box(place, edge=theme.LINE)
    at = place.right - 5, place.bottom - 7
    ui.circle(at, 10, theme.INK)
    ui.blit(art.lettering(str(n), "bold", ui.px(theme.SMALL), theme.BONE), at)


def _draw_aims(ui: Canvas, rect: FRect, goal: int, figures: Figures, is_solo: bool) -> None:
    """As many as there is room for."""
    sealing = "At {} Elder Signs you lose." if is_solo else "{} Elder Signs lose; the fewest win."
    lines = [
        Line(f"Summon to {goal} to win.", icon="fate/tentacle"),
        Line(sealing.format(MOST_SIGNS), icon="fate/sign"),
        Line(
            f"{figures.control} cultists, and the most, Control a Location: take its bonus too.",
            icon=CONTROL_ICON,
        ),
        Line(
            f"Arrive among {figures.sweep} Investigators and they follow you home.",
            icon="fate/investigator",
        ),
    ]
    while paragraphs(ui, lines, rect, draw=False) > rect.h and lines:
        lines.pop()
    paragraphs(ui, lines, rect)
