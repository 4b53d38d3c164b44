"""Cards on their way between the seats, the bank and the deck."""

from collections.abc import Sequence

from pygame import FRect

from game.boards.data import Point
from game.cattan import events
from game.cattan.box import Cards
from game.cattan.events import Why
from game.cattan.wording import name_of, resource_text
from game.core.data import NOBODY
from game.core.events import Announced
from game.ui.cattan import faces, seat_tile
from game.ui.cattan.playback.showing import Showing
from game.ui.cattan.shore import DECK
from game.ui.table import effects
from game.ui.table.effects import span
from game.ui.table.reading import hold_up
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Side, card_picture, lay_card, reading_size

_FLYING, _CARRIED = (42, 59), (62, 88)  # the sizes of a resource, and of any other card
_ASIDE = (112, 156)  # of a played card whose player is already going on
_GAIN = 54  # the room for one resource on a seat's tab


def _fly(
    ui: Canvas, side: Side, size: tuple[int, int], start: Point, end: Point, share: float
) -> None:
    if 0 < share < 1:
        tilt = 8 if end[0] > start[0] else -8
        at = effects.arc(start, end, share, 14)
        effects.glow(ui, at, size[1], theme.BONE)  # or it would be lost on the dark board
        ui.blit(card_picture(side, size, ui.scale, tilt=tilt), at)


def fly_resource(ui: Canvas, kind: int | None, start: Point, end: Point, share: float) -> None:
    """With no kind it is face down."""
    side = faces.RESOURCE_BACK if kind is None else faces.small_resource(kind)
    _fly(ui, side, _FLYING, start, end, share)


def _hand_over(
    ui: Canvas, show: Showing, giver: int, taker: int, kinds: Sequence[int | None]
) -> None:
    for i, kind in enumerate(kinds):
        start, end = show.resources_of(giver, kind), show.resources_of(taker, kind)
        share = effects.staggered(show.until_landing, i, len(kinds))
        drop = 66 if start[1] == end[1] and giver < taker else 12  # a trade's cards pass each other
        fly_resource(ui, kind, (start[0], start[1] + drop), (end[0], end[1] + drop), share)


def _draw_tab(ui: Canvas, show: Showing, seat: int, width: float) -> Point:
    """With the sigil. Returns where words of that width begin."""
    tab, who = show.tab(seat), show.who(seat)
    tab = tab.inflate(max(0, width + 42 - tab.w), 0).clamp(ui.area)
    left = tab.centerx - (width + 26) / 2
    ui.box(tab, theme.GROUND, who.colour, 8, 2)
    ui.hide_text(tab)
    ui.icon(who.sigil, (left + 10, tab.centery), 20, who.colour)
    return left + 26, tab.centery


def _tell(ui: Canvas, show: Showing, seat: int, words: str) -> None:
    at = _draw_tab(ui, show, seat, ui.width(words, theme.LARGE, "bold"))
    ui.text(words, at, theme.LARGE, face="bold")


def tell_gain(ui: Canvas, show: Showing, seat: int, cards: Cards) -> None:
    """Under the seat's tile, how many of each resource it gets."""
    gains = [(kind, n) for kind, n in enumerate(cards) if n]
    if not gains:
        return
    x, y = _draw_tab(ui, show, seat, _GAIN * len(gains))
    for kind, n in gains:
        ui.text(f"+{n}", (x, y), theme.LARGE, face="bold")
        ui.picture(faces.resource_picture(kind), (x + 38, y), 24)
        x += _GAIN


def gain(ui: Canvas, show: Showing, event: events.Gained) -> None:
    tell_gain(ui, show, event.seat, event.cards)
    _hand_over(ui, show, NOBODY, event.seat, faces.spread(event.cards))


def pay(ui: Canvas, show: Showing, event: events.Paid) -> None:
    """The first of a beat's payments plays them all, so that like cards do not hide each other."""
    paid = show.beat.all(events.Paid)
    if event is not paid[0]:
        return
    if event.why is Why.DISCARD:
        _tell(ui, show, event.seat, "Discards")
    _hand_over(ui, show, event.seat, NOBODY, [k for each in paid for k in faces.spread(each.cards)])


def trade(ui: Canvas, show: Showing, event: events.Traded) -> None:
    seat, rival, board = event.seat, event.rival, show.beat.board
    tell_gain(ui, show, seat, event.gets)
    if rival == NOBODY:
        bank = show.shore.bank
        show.say(ui, seat, f"Trades {sum(event.gives)} for 1", (bank.centerx, bank.top + 14))
    else:
        tell_gain(ui, show, rival, event.gives)
        words = f"{show.who(seat).name} trades with {show.who(rival).name}"
        show.say(ui, seat, words, (board.centerx, board.top + 64))
    _hand_over(ui, show, seat, rival, faces.spread(event.gives))
    _hand_over(ui, show, rival, seat, faces.spread(event.gets))


def find_no_taker(ui: Canvas, show: Showing, event: Announced) -> None:
    _tell(ui, show, event.seat, "No takers")


def take(ui: Canvas, show: Showing, event: events.Taken) -> None:
    taken = show.beat.all(events.Taken)
    _tell(ui, show, event.victim, f"-{event.n}" if event.n else "None")
    if event is taken[0]:
        board, thief = show.beat.board, show.who(event.seat).name
        _tell(ui, show, event.seat, f"+{sum(each.n for each in taken)}")
        words = f"{thief} robs {show.who(event.victim).name}"
        if event.why is Why.MONOPOLY and event.kind is not None:
            words = f"{thief} takes all the {resource_text(event.kind)}"
        show.say(ui, event.seat, words, (board.centerx, board.top + 64))
    _hand_over(ui, show, event.victim, event.seat, [event.kind] * event.n)


def buy(ui: Canvas, show: Showing, event: events.Bought) -> None:
    deck = show.shore.pile(DECK)
    show.say(ui, event.seat, "Buys a card", (deck.centerx, deck.top - 20))
    goal, share = show.cards_of(event.seat), span(show.until_landing, 0.2, 1)
    _fly(ui, faces.DEVELOPMENT_BACK, _CARRIED, deck.center, goal, share)


def play_card(ui: Canvas, show: Showing, event: events.Played) -> None:
    """It is held up for all to read."""
    board, face = show.beat.board, faces.development_face(show.beat.before, event.card)
    size, way = reading_size(face, ui.scale), span(show.share, 0, 0.22)
    centre = board.centerx, board.centery + 30
    if show.beat.is_asking:  # clear of the island, and of the cards to choose from
        size, centre = _ASIDE, show.shore.costs.move(0, 16).center
    if way < 1:
        _fly(ui, faces.DEVELOPMENT_BACK, _CARRIED, show.cards_of(event.seat), centre, way)
        return
    place = FRect((0, 0), size).move_to(center=centre)
    hold_up(ui, place, face)
    show.say(ui, event.seat, f"{show.who(event.seat).name} plays", (centre[0], place.top - 22))


def pass_title(ui: Canvas, show: Showing, event: events.TitlePassed) -> None:
    view, place = show.beat.before, show.shore.title(event.title)
    title = name_of(view, event.title)
    start, end = (
        place.center if seat == NOBODY else (show.tab(seat).centerx, show.beat.board.top + 20)
        for seat in (event.loser, event.seat)
    )
    if event.loser != NOBODY:
        _tell(ui, show, event.loser, "Loses it")
    if event.seat == NOBODY:
        show.proclaim(ui, NOBODY, f"Nobody has the {title}", start)
    else:
        show.proclaim(ui, event.seat, f"{show.who(event.seat).name} takes the {title}", start)
        effects.ripple(ui, place.center, show.who(event.seat).colour, show.since_landing, 100)
    at = effects.arc(start, end, show.until_landing, -40)
    lay_card(ui, place.move_to(center=at), faces.title_face(view, event.title))


def measure(ui: Canvas, show: Showing, event: events.Measured) -> None:
    """The seat's figure for its longest chain of roads is ringed as it changes."""
    at = seat_tile.road_place(show.beat.seats[event.seat])
    effects.ripple(ui, at, show.who(event.seat).colour, show.since_landing, 24)
