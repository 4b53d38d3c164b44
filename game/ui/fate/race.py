"""The inspector while nothing is hovered: the aim, what is left, and the Monsters on offer."""

from functools import partial

from msgspec import Struct
from pygame import FRect

from game.core.words import count
from game.fate.cards import Design, Figures
from game.fate.position import Position
from game.fate.state import MOST_SIGNS
from game.ui.fate.tooltips import card_lines
from game.ui.table.presenter import heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.widgets import paragraphs


class Race(Struct, frozen=True):
    goal: int
    figures: Figures
    spells: int
    gates: int
    artifacts: int
    offer: tuple[tuple[str, Fixed[Design]], ...]  # each with its key

    @classmethod
    def of(cls, view: Position) -> "Race":
        state = view.state
        offer = tuple((card.face, Fixed(view.box.monsters[card.face])) for card in state.offer)
        return cls(
            view.goal, view.figures, len(state.deck), state.gates, len(state.artifacts), offer
        )


def draw_race(ui: Canvas, rect: FRect, race: Race) -> None:
    lines = [
        heading("The race"),
        Line(
            f"Summon to {race.goal} to win, mostly by the Rite at Other Worlds.",
            icon="fate/tentacle",
        ),
        Line(
            f"At {MOST_SIGNS} Elder Signs you lose, and the cult with the fewest wins.",
            icon="fate/sign",
        ),
        Line(
            f"Arrive among {race.figures.sweep} Investigators and they follow you "
            f"home; {race.figures.raid} there Raid you.",
            icon="fate/investigator",
        ),
        Line(
            f"Left: {count(race.spells, 'Spell')}, "
            f"{count(race.gates, 'Gate')}, {count(race.artifacts, 'Artifact')}.",
            theme.DIM,
        ),
    ]
    if race.offer:
        lines.append(heading("Monsters on offer"))
    y = rect.y + paragraphs(ui, lines, rect)
    for i, (key, design) in enumerate(race.offer):
        row = FRect(rect.x, y + 32 * i, rect.w, 32)
        ui.add(Region(f"offer:{i}", row, tip=partial(card_lines, design.value)))
        ui.picture(f"fate/monsters/{key}", (row.x + 16, row.centery), 28)
        ui.text(design.value.name, (row.x + 38, row.centery), room=row.w - 40)
