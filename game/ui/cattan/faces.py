"""What is printed on each card: resources, development cards and the two titles."""

from functools import cache

from pygame import FRect

from game.boards.data import RESOURCES, Point
from game.cattan.box import CARD, COSTS, KINDS, TITLE_POINTS, YIELDS, Card, Cards, Title
from game.cattan.table import Table
from game.cattan.wording import RESOURCE_NAMES, name_of
from game.core.words import listed
from game.ui.cattan.rule_texts import rule_of
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Art, CardBack, CardFace, Side, State, card_picture, lay_card

RESOURCE_BACK = CardBack("hexagon_multiple", theme.RESOURCE_BACK)
DEVELOPMENT_BACK = CardBack("star_four_points", theme.DEVELOPMENT_BACK)
ANY_CARD = CardFace("", "help", RESOURCE_BACK.colour)
_COLOURS: dict[str, str] = {
    Card.KNIGHT: theme.ARMY,
    Card.ROAD_BUILDING: theme.ROADS,
    Card.YEAR_OF_PLENTY: theme.PLENTY,
    Card.MONOPOLY: theme.MONOPOLY,
    Card.VICTORY_POINT: theme.POINT,
    Title.LONGEST_ROAD: theme.LONGEST_ROAD,
    Title.LARGEST_ARMY: theme.ARMY,
    Title.HIGH_PRIEST: theme.ARMY,
}
_THICKEST = 4  # cards that show in a pile


def spread(cards: Cards) -> list[int]:
    """The resource of each card."""
    return [kind for kind in KINDS for _ in range(cards[kind])]


def resource_picture(kind: int) -> str:
    return f"cattan/{RESOURCES[kind]}"


def emblem(card: Card | Title, classic: bool) -> str:
    if card is Card.UNSEEN:
        return "cattan/card-back"
    return f"cattan/figures/{'cultist' if card is Card.KNIGHT and not classic else card}"


@cache
def small_resource(kind: int) -> CardFace:
    """Its picture is all that there is room for."""
    return CardFace("", resource_picture(kind), theme.RESOURCE_COLOURS[kind], art=Art.PICTURE)


@cache
def resource_face(kind: int) -> CardFace:
    terrain = next(terrain for terrain, yielded in YIELDS.items() if yielded == kind)
    uses = listed(f"a {item.replace('-', ' ')}" for item, cost in COSTS.items() if cost[kind])
    text = f"From the {terrain}. It goes into {uses}."
    picture, colour = resource_picture(kind), theme.RESOURCE_COLOURS[kind]
    return CardFace(RESOURCE_NAMES[kind], picture, colour, "Resource", text, art=Art.PICTURE)


def development_face(view: Table, card: Card) -> CardFace:
    return CardFace(
        name_of(view, card),
        emblem(card, view.classic),
        _COLOURS[card],
        name_of(view, CARD),
        rule_of(view, card),
        art=Art.MINIATURE,
    )


def deck_face(view: Table) -> CardFace:
    """What the deck shows under the pointer."""
    price = tuple((resource_picture(kind), "") for kind in spread(COSTS[CARD]))
    back = DEVELOPMENT_BACK
    return CardFace(name_of(view, CARD), back.emblem, back.colour, "", rule_of(view, CARD), price)


def title_face(view: Table, title: Title) -> CardFace:
    worth = () if title is Title.HIGH_PRIEST else (("crown", f"{TITLE_POINTS} points"),)
    name, picture = name_of(view, title), emblem(title, view.classic)
    rule = rule_of(view, title)
    return CardFace(name, picture, _COLOURS[title], "", rule, worth, art=Art.MINIATURE)


def draw_count(ui: Canvas, at: Point, n: int, size: int = theme.BODY) -> None:
    ui.circle(at, size * 0.7 + 1.5, theme.INK)
    ui.circle(at, size * 0.7, theme.BONE if n else theme.RAISED)
    ui.text(str(n), at, size, theme.INK if n else theme.DIM, "bold", 0.5)


def draw_pile(ui: Canvas, place: FRect, side: Side, n: int, state: State = State.PLAIN) -> None:
    """Squared up, with its count. An empty one is greyed, unless it can be clicked."""
    for depth in range(min(_THICKEST, (n + 4) // 5) - 1, 0, -1):
        ui.blit(card_picture(side, place.size, ui.scale), place.move(depth * 2, depth).center)
    lay_card(ui, place, side, State.GREYED if not n and state is State.PLAIN else state)
    draw_count(ui, (place.right - 5, place.top + 7), n, theme.SMALL)
