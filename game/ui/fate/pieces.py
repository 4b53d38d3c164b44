"""Cards, figures and the Locations of the Altar."""

from collections import Counter
from functools import partial
from itertools import accumulate, pairwise

from pygame import FRect, Vector2

from game.boards import geometry
from game.boards.data import Place, Point
from game.core.history import Event
from game.fate.state import ABYSS, GATE, INVESTIGATOR, LODGE, RING, SYMBOLS, UNSEEN, Card
from game.fate.table import Table
from game.fate.use import card_key
from game.ui.table.presenter import Presenter, Stage
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

LODGE_HEIGHT = 242  # where the window has the room
SYMBOL_COLOURS = dict(
    zip(SYMBOLS, ("#c9a3ef", "#b9cbe8", "#8fd6b0", "#f3a06a", "#efe3a1", "#8ed3e8"))
)
INVESTIGATORS = "#b59b76"


def colour_of(view: Table, cult: int) -> str:
    return theme.FAINT if view.is_shadow(cult) else theme.SEAT_COLOURS[cult]


def sigil_of(view: Table, cult: int) -> str:
    return f"fate/gods/{view[cult].god}" if view[cult].god else "fate/cultist"


def symbol(ui: Canvas, back: str, at: Point, size: float, lit: bool = True) -> None:
    ui.icon(f"fate/symbols/{back.lower()}", at, size, SYMBOL_COLOURS[back] if lit else theme.FAINT)


def card_back(ui: Canvas, rect: FRect, back: str) -> None:
    ui.box(rect, "#221a33", SYMBOL_COLOURS[back], 3)
    symbol(ui, back, rect.center, min(rect.size) - 5)


def payment(cost: str, pool: str) -> list[str]:
    """For each symbol of a cost, what pays it: itself, a pair such as "MM", or nothing."""
    left, paid = Counter(pool), []
    for needed in cost:
        paid.append(needed * (left[needed] > 0))
        left[needed] -= len(paid[-1])
    for i, needed in enumerate(cost):
        if not paid[i] and needed != "G" and (pair := next((s for s in left if left[s] > 1), "")):
            paid[i] = pair * 2
            left[pair] -= 2
    return paid


def frame(presenter: Presenter, ui: Canvas, stage: Stage, key: str, rect: FRect, fill: str) -> None:
    hot = presenter.target(ui, stage, key, rect)
    chosen = key in stage.picker.selected or key in stage.marked
    lit = key in stage.picker.lit
    edge = theme.BONE if chosen else theme.GOLD if lit else theme.LINE
    ui.box(
        rect, art.mix(fill, theme.BONE, 0.12 * (hot or chosen)), edge, 5, 3 if chosen else 1 + lit
    )


def _halves(name: str) -> list[str]:
    words = name.split()
    cut = min(
        range(1, len(words) + 1),
        key=lambda i: max(len(" ".join(part)) for part in (words[:i], words[i:])),
    )
    return [" ".join(part) for part in (words[:cut], words[cut:]) if part]


def caption(ui: Canvas, name: str, rect: FRect, colour: str = theme.BONE) -> None:
    """A name on at most two lines, or in a crowded Lodge its initials."""
    initials = "".join(f"{word[0]}." for word in name.split() if word[0].isupper())
    for rows in ([name], _halves(name), [initials or name], [initials.replace(".", "") or name]):
        if all(ui.width(row, theme.SMALL) <= rect.w + 1 for row in rows):
            break
    for i, row in enumerate(rows):
        at = (rect.centerx, rect.centery + 15 * (i - (len(rows) - 1) / 2))
        ui.text(row, at, theme.SMALL, colour, align=0.5, room=rect.w + 1)


def _shelf(ui: Canvas, names: list[str], rect: FRect) -> list[FRect]:
    """A place for each card: as wide as its name needs, and the widest give way first."""
    widths = [max(60, *(ui.width(row, theme.SMALL) + 9 for row in _halves(n))) for n in names]
    while sum(widths) > rect.w and max(widths) > 36:
        widths[widths.index(max(widths))] = 36
    stretch = min(1.25, rect.w / max(1, sum(widths)))
    edges = [rect.x + stretch * x for x in accumulate(widths, initial=0.0)]
    return [FRect(left, rect.y, right - left - 3, rect.h) for left, right in pairwise(edges)]


def hand_card(
    presenter: Presenter, ui: Canvas, stage: Stage, seat: int, card: Card, rect: FRect
) -> None:
    view: Table = stage.view
    if card.face == UNSEEN:
        card_back(ui, rect, card.back)
        return
    frame(
        presenter,
        ui,
        stage,
        f"hand:{card_key(card)}",
        rect,
        art.mix(SYMBOL_COLOURS[card.back], theme.INK, 0.82),
    )
    symbol(ui, card.back, (rect.centerx, rect.y + 20), 28)
    if card.face == GATE:
        caption(ui, "Gate", FRect(rect.x, rect.y + 38, rect.w, 32))
        return
    design = view.box.spells[card.face]
    caption(ui, design.name, FRect(rect.x + 3, rect.y + 38, rect.w - 6, 32))
    if design.origin == "house":
        ui.icon("home_edit_outline", (rect.right - 11, rect.y + 11), 14, theme.FAINT)
    strip = FRect(rect.x + 4, rect.bottom - 28, rect.w - 8, 24)
    ui.box(strip, theme.GROUND)
    step = min(22, strip.w / max(1, len(design.cost)))
    for i, (needed, paid) in enumerate(
        zip(design.cost, payment(design.cost, view.pool(seat, view.state.piece)))
    ):
        x = strip.centerx + step * (i - (len(design.cost) - 1) / 2)
        symbol(ui, needed, (x, strip.centery - 2), 16, bool(paid))
        for j in range(len(paid)):
            ui.circle((x + 5 * (j - (len(paid) - 1) / 2), strip.bottom - 3), 2, theme.GOOD)


def crowd(view: Table, place: int) -> list[tuple[str, str, str, int]]:
    """The key, icon, colour and count of each kind of figure there."""
    items = [
        (f"piece:{place}/{cult}", sigil_of(view, cult), colour_of(view, cult), n)
        for cult in view.cults
        if (n := view[cult].cultists[place])
    ]
    if n := view.state.investigators[place]:
        items.append((f"piece:{place}/{INVESTIGATOR}", "fate/investigator", INVESTIGATORS, n))
    for seat in view.seats:
        cult = view[seat]
        groups = [("squall", "squall", cult.squalls), ("mi-go", "monsters/mi-go", cult.mi_go)]
        if cult.monster:
            groups.append(("figure", f"monsters/{cult.monster.face}", cult.monster.places))
        for what, icon, places in groups:
            if n := places.count(place):
                key = f"figure:{place}/{seat}/{what}"
                items.append((key, f"fate/{icon}", colour_of(view, seat), n))
    return items


def figures_at(
    presenter: Presenter, ui: Canvas, stage: Stage, place: int, centre: Point, across: int
) -> None:
    """Cultists, Investigators and Monsters, in centred rows."""
    items = crowd(stage.view, place)
    for i, (key, icon, colour, n) in enumerate(items):
        in_row = min(across, len(items) - i // across * across)
        x, y = centre[0] + 34 * (i % across - (in_row - 1) / 2), centre[1] + 33 * (i // across)
        presenter.target(ui, stage, key, FRect(x - 16, y - 16, 32, 32))
        if key in stage.picker.lit or key in stage.picker.selected or key in stage.marked:
            ui.circle((x, y), 18.5, theme.GOLD if key in stage.picker.lit else theme.BONE)
        ui.circle((x, y), 15.5, theme.INK)
        is_cultist = key.startswith("piece")
        ui.circle((x, y), 14, colour, 0 if is_cultist else 2)
        ui.picture(icon, (x, y), 21 if is_cultist else 24, theme.INK if is_cultist else "")
        if is_cultist or n > 1:
            ui.circle((x + 10, y + 10), 8, theme.INK)
            ui.blit(art.lettering(str(n), "bold", ui.px(theme.SMALL), theme.BONE), (x + 10, y + 10))


def draw_slide(ui: Canvas, view: Table, move: Event, since: float) -> bool:
    """A figure on its way between two places. Returns whether it is still on its way."""
    if (share := ui.motion.progress(since, 2 * theme.SLIDE_SECONDS)) == 1:
        return False
    owner, source, to = move.data
    centres = {region.name: region.rect.center for region in ui.regions}
    start, end = (
        centres.get(f"piece:{place}/{owner}", centres.get(f"place:{place}"))
        for place in (source, to)
    )
    if not (start and end):
        return False
    x, y = Vector2(start).lerp(end, share * share * (3 - 2 * share))
    is_cultist = owner != INVESTIGATOR
    ui.circle((x, y), 15.5, theme.INK)
    ui.circle((x, y), 14, colour_of(view, owner) if is_cultist else INVESTIGATORS)
    ui.picture(sigil_of(view, owner) if is_cultist else "fate/investigator", (x, y), 21, theme.INK)
    return True


def draw_altar(presenter: Presenter, ui: Canvas, stage: Stage) -> None:
    view: Table = stage.view
    camera, places = presenter.camera, (*presenter.board.locations, presenter.board.abyss)
    presenter.repeat(ui, stage, "wedges", None, partial(_draw_wedges, presenter, ui, stage))
    for index, place in enumerate(places):
        backs = [card.back for card in view.state.columns[index]] if index in RING else []
        facts = (crowd(view, index), backs, index == view.state.piece)
        draw = partial(_draw_place, presenter, ui, stage, index, place, backs)
        presenter.repeat(ui, stage, index, facts, draw)
    x, y = camera.to_screen(ui.motion.glide("piece", places[view.state.piece].centre))
    ui.circle((x, y - 66), 12, theme.INK)
    ui.icon("chess_bishop", (x, y - 67), 24, theme.BONE)


def _draw_wedges(presenter: Presenter, ui: Canvas, stage: Stage) -> None:
    camera = presenter.camera
    for index, place in enumerate((*presenter.board.locations, presenter.board.abyss)):
        key, test = f"place:{index}", geometry.hit_test(geometry.region([place.shape]))
        outline = [camera.to_screen(point) for point in place.shape]
        xs, ys = zip(*outline)
        inside = partial(lambda holds, point: holds(camera.to_board(point)), test)
        hot = presenter.target(
            ui, stage, key, FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), inside
        )
        if key in stage.picker.lit or key in stage.picker.selected:
            ui.lines(outline, theme.GOLD, 5 if hot else 3, True)
        elif key in stage.marked:
            ui.lines(outline, theme.BONE, 3, True)


def _draw_place(
    presenter: Presenter, ui: Canvas, stage: Stage, index: int, place: Place, backs: list[str]
) -> None:
    x, y = presenter.camera.to_screen(place.centre)
    name = stage.view.location(index).name if index in RING else place.name
    label = FRect(0, 0, ui.width(name, theme.SMALL, "bold") + 12, 20)
    label.center = (x, y - (46 if index in RING else 40))
    here = index == stage.view.state.piece
    ui.plate(label, 240 if here else 170, theme.BONE if here else theme.GROUND)
    ui.text(name, label.center, theme.SMALL, theme.INK if here else theme.BONE, "bold", 0.5)
    if index in RING:
        left = x - 11 * len(backs)
        ui.circle((left - 3, y - 18), 13, theme.GROUND)
        symbol(ui, SYMBOLS[index], (left - 3, y - 18), 20)
        for i, back in enumerate(backs):
            card_back(ui, FRect(left + 13 + 22 * i, y - 31, 20, 27), back)
    figures_at(presenter, ui, stage, index, (x, y + (-8 if index == ABYSS else 16)), 3)


def draw_lodge(presenter: Presenter, ui: Canvas, stage: Stage, seat: int, rect: FRect) -> None:
    view: Table = stage.view
    cult, colour, key = view[seat], colour_of(view, seat), f"place:{LODGE + seat}"
    squeeze = (LODGE_HEIGHT - rect.h) / 36  # 1 in the smallest window

    def fitted(roomy: float, tight: float) -> float:
        return roomy + (tight - roomy) * squeeze

    frame(presenter, ui, stage, key, rect, art.mix(colour, theme.GROUND, 0.88))
    faint = art.mix(colour, theme.GROUND, 0.78)
    ui.icon(sigil_of(view, seat), (rect.centerx, rect.bottom - 76), 120, faint)
    ui.icon(sigil_of(view, seat), (rect.x + 17, rect.y + 16), 22, colour)
    ui.text(view.where(LODGE + seat), (rect.x + 32, rect.y + 16), face="bold", room=rect.w - 36)
    if view.is_shadow(seat):
        return
    step = (rect.w - 12) / 10
    for space in range(10):
        at = (rect.x + 6 + step * (space + 0.5), rect.y + fitted(44, 40))
        sealed, token = view.is_sealed(seat, space), space == cult.summon % 10
        ui.circle(at, step / 2 - 0.5, colour if token else "#5b2a26" if sealed else theme.GROUND)
        if sealed and not token:
            ui.icon("fate/sign", at, 16)
        else:
            ui.text(
                str(cult.summon if token else space),
                at,
                theme.SMALL,
                theme.INK if token else theme.FAINT,
                "bold",
                0.5,
            )
    figures_at(presenter, ui, stage, LODGE + seat, (rect.centerx, rect.y + fitted(78, 69)), 7)
    shelf = FRect(rect.x + 6, rect.y + fitted(100, 87), rect.w - 9, fitted(54, 48))
    names = ["?" if c.face == UNSEEN else view.box.spells[c.face].name for c in cult.reserve]
    for card, name, place in zip(cult.reserve, names, _shelf(ui, names, shelf)):
        if card.face == UNSEEN:
            card_back(ui, place, card.back)
            continue
        own = stage.question is None or stage.question.seat == seat
        frame(
            presenter,
            ui,
            stage,
            f"{'reserve' if own else 'spell'}:{card_key(card)}",
            place,
            "#2a2140",
        )
        symbol(ui, card.back, (place.centerx, place.y + fitted(11, 9)), 15)
        caption(ui, name, FRect(place.x + 2, place.y + fitted(19, 15), place.w - 4, 32))
    shelf = FRect(shelf.x, rect.y + fitted(158, 137), shelf.w, fitted(40, 33))
    names = [view.box.artifacts[card.face].name for card in cult.artifacts]
    for card, name, place in zip(cult.artifacts, names, _shelf(ui, names, shelf)):
        frame(
            presenter,
            ui,
            stage,
            f"artifact:{card.face}",
            place,
            theme.GROUND if card.exhausted else "#33301f",
        )
        caption(
            ui,
            name,
            place.inflate(-4, 0),
            theme.FAINT if card.exhausted else theme.BONE,
        )
    if cult.monster:
        place = FRect(rect.x + 6, rect.y + fitted(202, 172), rect.w - 12, fitted(34, 32))
        frame(presenter, ui, stage, f"monster:{seat}", place, theme.RAISED)
        ui.picture(f"fate/monsters/{cult.monster.face}", (place.x + 18, place.centery), 28)
        ui.text(
            view.box.monsters[cult.monster.face].name,
            (place.x + 38, place.centery),
            theme.SMALL,
            room=place.w - 86,
        )
        for i in range(min(4, cult.monster.tokens)):
            ui.circle((place.right - 10 - 11 * i, place.centery), 4, theme.BONE)
