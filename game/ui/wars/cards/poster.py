"""What a faction is like, for whoever is choosing one: its army, its abilities and its books."""

from pygame import FRect

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.portrait import draw_portrait
from game.ui.toolkit.sculpture import plastic
from game.ui.toolkit.widgets import paragraphs
from game.ui.wars.cards.faces import combat_text
from game.ui.wars.figures import miniature_for
from game.wars.game import Wars
from game.wars.model.units import Kind

_BANNER, _HEAD, _TALLEST = 40, 20, 64  # heights: of the name, and of the army's headings and rows
_COST, _COMBAT = 76, 26  # the middles of those columns, from the right


def draw_poster(ui: Canvas, rect: FRect, faction_id: str) -> None:
    faction = Wars.all_factions[faction_id]
    colour, inner = plastic(faction.colour), rect.inflate(-24, -16)
    ui.box(rect, art.mix(theme.GROUND, colour, 0.08), radius=8)
    ui.box(FRect(rect.x, rect.y, rect.w, _BANNER), art.mix(theme.GROUND, colour, 0.3), radius=8)
    ui.box(rect, edge=colour, radius=8, weight=2)
    middle = rect.y + _BANNER / 2
    ui.icon(f"sigils/{faction.id}", (inner.x + 14, middle), 28, colour)
    ui.text(faction.name, (inner.x + 36, middle), theme.LARGE, face="title")
    y = rect.y + _BANNER + 6
    y += paragraphs(ui, [Line(faction.motto, theme.DIM)], inner.move_to(top=y))
    rules = [Line(a.summary) for a in faction.abilities if a.name and a not in faction.books]
    rules.append(Line(f"Spellbooks: {', '.join(book.name for book in faction.books)}.", theme.DIM))
    room = inner.bottom - y - _HEAD - paragraphs(ui, rules, inner, draw=False)
    step = min(_TALLEST, room / len(faction.roster))
    for word, x in (("Cost", _COST), ("Combat", _COMBAT)):
        ui.text(word, (inner.right - x, y + 8), theme.SMALL, theme.DIM, align=0.5)
    y += _HEAD
    for kind, number in faction.roster.items():
        _draw_unit(ui, FRect(inner.x, y, inner.w, step), kind, number, faction.colour)
        y += step
    paragraphs(ui, rules, inner.move_to(top=y + 4))


def _draw_unit(ui: Canvas, row: FRect, kind: Kind, number: int, colour: str) -> None:
    ui.lines([row.topleft, row.topright], art.mix(theme.GROUND, colour, 0.22))
    draw_portrait(ui, FRect(row.x, row.y + 1, row.h, row.h), miniature_for(kind.id, colour), 0)
    name = f"{kind.name} ×{number}" if number > 1 else kind.name
    ui.text(name, (row.x + row.h + 4, row.centery), theme.SMALL, face="bold")
    for text, x in ((str(kind.cost), _COST), (combat_text(kind), _COMBAT)):
        ui.text(text, (row.right - x, row.centery), theme.SMALL, align=0.5)
