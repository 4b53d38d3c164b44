"""What the inspector says of a rule, a place or a seat."""

from game.cattan import moves
from game.cattan.box import (
    ANY,
    ANY_HARBOUR_RATE,
    CARD,
    COSTS,
    KINDS,
    OWN_HARBOUR_RATE,
    PIPS,
    YIELDS,
    Card,
)
from game.cattan.events import Why
from game.cattan.table import Table
from game.cattan.targets import Corner, Edge, InBank, InHand, Site, Tile
from game.cattan.wording import (
    RESOURCE_NAMES,
    cards_text,
    name_of,
    piece_name,
    resource_text,
    scores,
    standing_text,
)
from game.core.data import NOBODY
from game.core.moves import Target
from game.core.questions import Option, Question
from game.core.words import count, tallied
from game.ui.cattan.faces import emblem
from game.ui.cattan.rule_texts import rule_of
from game.ui.cattan.shore import Deck
from game.ui.cattan.tray import HeldCard
from game.ui.table.presenter import heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Line


def explain(view: Table, about: str) -> list[Line]:
    rule = rule_of(view, about)
    if not rule:
        return []
    lines = [heading(name_of(view, about)), Line(rule)]
    for item, cost in COSTS.items():
        if item == about:
            lines.append(Line(f"Costs {cards_text(cost)}.", theme.DIM))
    return lines


def inspect(view: Table, target: Target) -> list[Line]:
    match target:
        case HeldCard(card):
            return explain(view, card)
        case Deck():
            return [*explain(view, CARD), Line(f"{count(len(view.state.deck), 'card')} left.")]
        case InHand(kind) | InBank(kind):
            return [heading(RESOURCE_NAMES[kind]), Line(f"The bank holds {view.state.bank[kind]}.")]
        case Tile(index):
            lines = [heading(tile_name(view, index).capitalize()), _yield(view, index)]
            if index == view.state.robber:
                lines += _blocked(view)
            return lines
        case Corner(index):
            yields = [_yield(view, tile) for tile in view.island.tiles_at[index]]
            return [_site_heading(view, target, "An empty corner"), *yields, *_harbour(view, index)]
        case Edge():
            tiles = [f"the {tile_name(view, tile)}" for tile in view.island.tiles_of(target)]
            where = f"Between {tiles[0]} and {tiles[1] if tiles[1:] else 'the sea'}."
            return [_site_heading(view, target, "No road yet"), Line(where)]
    return []


def tile_name(view: Table, tile: int) -> str:
    """As "forest 6"."""
    terrain = view.state.terrains[tile]
    if tile in view.state.sunk:
        return f"sunken {terrain}"
    return f"{terrain} {view.state.numbers[tile] or ''}".strip()


def _blocked(view: Table) -> list[Line]:
    if view.classic:
        return [Line("It yields nothing while the robber stands here.")]
    return explain(view, Why.CTHULHU)


def _site_heading(view: Table, site: Site, if_empty: str) -> Line:
    owner = view.owner_at(site)
    if owner == NOBODY:
        return heading(if_empty)
    return heading(standing_text(view, site), theme.SEAT_COLOURS[owner], theme.SEAT_MARKS[owner])


def _harbour(view: Table, corner: int) -> list[Line]:
    lines = []
    for harbour, kind in zip(view.board.harbours, view.state.harbours):
        if corner not in view.island.ends[harbour.edge]:
            continue
        given = f"{ANY_HARBOUR_RATE} of a kind"
        if kind != ANY:
            given = f"{OWN_HARBOUR_RATE} {resource_text(kind)}"
        lines.append(Line(f"Harbour: {given} for any card.", icon="anchor"))
    return lines


def _yield(view: Table, tile: int) -> Line:
    terrain, number = view.state.terrains[tile], view.state.numbers[tile]
    if not number:
        name = "Sunk" if tile in view.state.sunk else terrain.title()
        return Line(f"{name}: nothing.", theme.DIM)
    resource = resource_text(YIELDS[terrain])
    return Line(f"{terrain.title()}: {resource} on {number}, {count(PIPS[number], 'roll')} in 36.")


def preview(view: Table, question: Question, option: Option) -> list[Line]:
    move = option.move
    if isinstance(move, moves.Awaken):
        pieces = [standing_text(view, site) for site in view.pieces_round(move.tile.index)]
        return [heading("Within his reach"), Line(tallied(pieces))]
    if not move.at:
        return []
    action = view.caption(move.verb) if move.verb else view.label(question, move)
    return [Line(f"Click: {action}", theme.GOLD)]


def sheet(view: Table, seat: int) -> list[Line]:
    player = view[seat]
    sources = ", ".join(f"{source} {n}" for source, n in scores(view, seat).items() if n)
    hand = cards_text(player.hand) if any(player.hand) else count(player.held, "card")
    if Card.UNSEEN in player.cards:
        cards = count(len(player.cards), "card")
    else:
        cards = tallied(name_of(view, card) for card in player.cards)
    knights = f"{name_of(view, Card.KNIGHT)}s played: {player.knights}"
    supply = ", ".join(f"{piece_name(piece)} {n}" for piece, n in player.supply.items())
    rates = ", ".join(f"{resource_text(kind)} {view.rates(seat)[kind]}:1" for kind in KINDS)
    return [
        Line(f"{count(view.points(seat), 'point')}. {sources}", icon="crown"),
        Line(f"Hand: {hand}", icon="cards"),
        Line(f"Development cards: {cards}", icon=emblem(Card.UNSEEN, view.classic)),
        Line(f"Longest chain of roads: {player.length}", icon="road_variant"),
        Line(knights, icon=emblem(Card.KNIGHT, view.classic)),
        Line(f"Supply: {supply}"),
        Line(f"Bank rates: {rates}"),
    ]
