"""A card comes up large enough to read: a Spell, an Artifact, a new Monster or a Curse."""

from pygame import FRect

from game.fate import events
from game.fate.state import Rule
from game.fate.targets import CURSE_DECK, FigureKind, Pile, Zone
from game.ui.fate.faces import back_of, face_of
from game.ui.fate.figures import figure_of
from game.ui.fate.playback.causes import draw_cause, is_location, resting_place
from game.ui.fate.playback.flights import hold, on_the_way, place_of, spotlight
from game.ui.fate.playback.shot import Shot
from game.ui.table import effects
from game.ui.table.beat import position_in
from game.ui.table.effects import span
from game.ui.table.reading import hold_up
from game.ui.toolkit import theme
from game.ui.toolkit.cards import CardFace, Side, reading_size

_UP, _DOWN = 0.16, 0.88  # the shares of the time between which it can be read
_CURSE_CARD = (150, 210)
_HEADINGS: dict[type[events.Invoked], str] = {
    events.SpellCast: "{name} casts",
    events.ArtifactUsed: "{name} uses",
    events.CurseStruck: "A Curse strikes {name}",
}


def _stage(shot: Shot, heading: str, cult: int, alpha: int = 130) -> None:
    """The cult's own Lodge is framed."""
    board, mat, who = shot.board, shot.spots.mat(cult).rect, shot.who(cult)
    effects.veil(shot.ui, board, alpha)
    shot.ui.box(mat, edge=who.colour, weight=4)
    shot.proclaim(heading, board.y + 34, who)


def _middle(shot: Shot, face: CardFace) -> FRect:
    place = FRect((0, 0), reading_size(face, shot.ui.scale))
    return place.move_to(center=(shot.board.centerx, shot.board.centery + 32))


def _raise(shot: Shot, sides: tuple[Side, CardFace], way: tuple[FRect, FRect, FRect]) -> None:
    """From where it lies, turning over if it must, to be read, and then away."""
    (first, face), (start, middle, end), share = sides, way, shot.share
    if share < _UP:
        risen = span(share, 0, _UP)
        turn = 1 if first == face else abs(2 * risen - 1)
        place = on_the_way(start, middle, risen)
        hold(shot.ui, face if risen > 0.5 else first, middle.size, place, turn)
    elif share < _DOWN:
        hold_up(shot.ui, middle, face)
    else:
        hold(shot.ui, face, middle.size, on_the_way(middle, end, span(share, _DOWN, 1)))


def read(shot: Shot, invoked: events.Invoked) -> None:
    view, cult = shot.before, invoked.cult
    face = face_of(view, invoked.why)
    first: Side = face
    start = end = resting_place(shot, invoked.why)
    for moved in shot.beat.all(events.CardMoved):  # it lay face down
        first, start = back_of(moved.source.zone, moved.back), place_of(shot, moved, False)
    heading = _HEADINGS[type(invoked)].format(name=view.name(cult))
    is_curse, middle = isinstance(invoked, events.CurseStruck), _middle(shot, face)
    _stage(shot, heading, cult, 190 if is_curse else 130)
    colour, hall = theme.CURSE if is_curse else shot.who(cult).colour, shot.spots.mat(cult).hall
    if _UP <= shot.share < _DOWN:
        effects.glow(shot.ui, middle.center, 230, colour)
    if is_curse:
        effects.arrow(shot.ui, middle.center, hall.center, colour, span(shot.share, _UP, 0.4))
        effects.ripple(shot.ui, hall.center, colour, span(shot.share, 0.4, 0.7), 80)
    _raise(shot, (first, face), (start, middle, end))


def recall(shot: Shot, invoked: events.Invoked) -> None:
    """A god or a Monster acts again and again, and its card can be read in the Lodge."""
    who, mat = shot.who(invoked.cult), shot.spots.mat(invoked.cult)
    shot.ui.box(mat.rect, edge=who.colour, weight=4)
    effects.ripple(shot.ui, mat.hall.center, who.colour, shot.share, 90)
    draw_cause(shot, invoked.why, invoked.cult, mat.hall.center)
    words = "Dark Gift" if isinstance(invoked, events.GiftPerformed) else "Its Monster acts"
    shot.caption(words, mat.hall.center, who)


def lay_curse(shot: Shot, cursed: events.Cursed) -> None:
    """Face down even for the seat that may read it, which can do so at leisure."""
    ui, board, victim, share = shot.ui, shot.board, cursed.victim, shot.share
    together = shot.beat.all(events.Cursed)
    nth = position_in(together, cursed)
    if not nth:
        effects.veil(ui, board, 170)
        is_alone = len({each.victim for each in together}) == 1
        heading = f"{shot.after.name(victim)} is Cursed" if is_alone else "Curses fall"
        shot.proclaim(heading, board.y + 34, effects.Who("fate/curse", theme.CURSE))
        shot.caption(_why_cursed(shot, victim), (board.centerx, board.bottom - 36), effects.TABLE)
    centre = effects.row(board.center, len(together), _CURSE_CARD[0] + 20)[nth]
    middle = FRect((0, 0), _CURSE_CARD).move_to(center=centre)
    end, who = shot.spots.pile(shot.after, Pile(Zone.CURSES, victim)), shot.who(victim)
    ui.box(shot.spots.mat(victim).rect, edge=theme.CURSE, weight=4)
    draw_cause(shot, shot.beat.all(events.CardMoved)[nth].why, victim, centre)
    if 0.25 <= share < 0.7:
        effects.glow(ui, centre, 170, theme.CURSE)
    effects.arrow(ui, centre, end.center, theme.CURSE, span(share, 0.25, 0.5))
    if share < 0.25:
        place = on_the_way(shot.spots.pile(shot.before, CURSE_DECK), middle, span(share, 0, 0.25))
    else:
        place = on_the_way(middle, end, span(share, 0.65, 0.9))
    hold(ui, back_of(Zone.CURSES), _CURSE_CARD, place)
    effects.ripple(ui, end.center, theme.CURSE, span(share, 0.85, 1), 70)
    shot.caption(who.name, (centre[0], middle.bottom + 24), who)


def _why_cursed(shot: Shot, victim: int) -> str:
    """A card that Curses is shown itself."""
    view, why = shot.before, shot.beat.all(events.CardMoved)[0].why
    if why == Rule.RAID:
        return f"The Raid has brought Elder Sign {view[view.state.active].signs}"
    if is_location(why) and view.is_sealed(victim, view[victim].summon):
        return "The Advance ended on a sealed space"
    return "Face down, until it strikes"


def summon(shot: Shot, summoned: events.MonsterSummoned) -> None:
    view, seat, board = shot.after, summoned.seat, shot.board
    face = face_of(view, summoned.why)
    _stage(shot, f"{view.name(seat)} Summons the {face.title}", seat, 200)
    middle = _middle(shot, face).move_to(left=board.centerx + 16)
    figure = figure_of(view, seat, FigureKind.MONSTER)
    foot = (board.centerx - 150, middle.bottom - 70)
    effects.rise(shot.ui, figure, foot, 240, span(shot.share, 0, 0.5))
    start = spotlight(shot)
    _raise(shot, (face, face), (start, middle, shot.spots.pile(view, Pile(Zone.MONSTER, seat))))
