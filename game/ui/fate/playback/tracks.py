"""Small changes in a Lodge or at a Location: the Summon Track, Elder Signs, tokens and remarks."""

import math

from game.core.events import Noted
from game.core.words import count
from game.fate import events
from game.fate.cards import card_id
from game.fate.position import TRACK
from game.fate.targets import Pile, Zone
from game.fate.wording import SYMBOL_NAMES
from game.ui.fate.playback.causes import draw_cause
from game.ui.fate.playback.shot import Shot
from game.ui.fate.playback.signs import draw_sign
from game.ui.table import effects
from game.ui.table.beat import position_in
from game.ui.table.effects import Who, span, staggered
from game.ui.toolkit import theme

LANDS = 0.7  # the share of the time after which a count has changed


def choose_god(shot: Shot, chosen: events.GodChosen) -> None:
    hall, who = shot.spots.mat(chosen.seat).hall, shot.who(chosen.seat)
    effects.ripple(shot.ui, hall.center, who.colour, span(shot.share, 0, 0.6), 110)
    shot.caption(f"Serves {shot.after.faction_name(chosen.seat)}", hall.midbottom, who)


def remark(shot: Shot, noted: Noted) -> None:
    """Only its rule can word it."""
    at, who = shot.spots.mat(noted.seat).hall.center, shot.who(noted.seat)
    effects.ripple(shot.ui, at, who.colour, shot.share, 90)
    shot.caption(shot.beat.text_of(noted), at, who)


def change_flags(shot: Shot, flags: events.FlagsChanged) -> None:
    was, view = shot.before.state.turn, shot.after
    if flags.symbols != was.symbols:
        words = f"+ {SYMBOL_NAMES[flags.symbols[-1]]}"
    else:
        words = "Control" if flags.surge != was.surge else f"+{flags.bonus_count} to Control"
    at, who = shot.spots.plaque(view.state.piece).center, shot.who(view.state.active)
    draw_cause(shot, flags.why, view.state.active, at)
    with shot.ui.clipped(shot.board):
        effects.ripple(shot.ui, at, who.colour, shot.share, 90)
    shot.caption(words, at, who)


def clear_flags(shot: Shot, flags: events.FlagsChanged) -> None:
    at = shot.spots.plaque(shot.after.state.piece).center
    with shot.ui.clipped(shot.board):
        effects.ripple(shot.ui, at, theme.FAINT, 1 - shot.share, 90)


def turn_artifact(shot: Shot, turned: events.ArtifactTurned) -> None:
    view, seat = shot.before, turned.seat
    nth = next((i for i, card in enumerate(view[seat].artifacts) if card.face == turned.face), 0)
    place = shot.spots.pile(view, Pile(Zone.ARTIFACTS, seat), nth)
    effects.ripple(shot.ui, place.center, theme.ARTIFACT, shot.share)


def spend_token(shot: Shot, spent: events.TokenSpent) -> None:
    at = shot.spots.pile(shot.before, Pile(Zone.MONSTER, spent.seat)).center
    effects.floater(shot.ui, "\N{MINUS SIGN}1 token", "paw", at, theme.MONSTER, shot.share)


def step(shot: Shot, stepped: events.Advanced | events.Regressed) -> None:
    """The marker hops from space to space."""
    ui, seat, mat = shot.ui, stepped.seat, shot.spots.mat(stepped.seat)
    who, way = shot.who(seat), 1 if isinstance(stepped, events.Advanced) else -1
    draw_cause(shot, stepped.why, seat, mat.space(stepped.to))
    gone = stepped.by * span(shot.share, 0, LANDS)
    here = stepped.to - way * (stepped.by - int(gone))
    at = effects.arc(mat.space(here), mat.space(here + way), gone % 1, 14)
    effects.ripple(ui, mat.space(stepped.to), who.colour, span(shot.share, LANDS, 1))
    ui.circle(at, 17, theme.BONE)
    ui.circle(at, 15, who.colour)
    ui.text(str(here + way * round(gone % 1)), at, theme.LARGE, theme.INK, "bold", 0.5)
    words = f"{'Advances' if way > 0 else 'Regresses'} {stepped.by}"
    shot.caption(words, mat.hall.center, Who("fate/tentacle", who.colour))


def gain_sign(shot: Shot, gained: events.SignGained) -> None:
    together, mat = shot.beat.all(events.SignGained), shot.spots.mat(gained.seat)
    nth, space = position_in(together, gained), mat.space(TRACK - gained.signs)
    if not nth and (casting := shot.before.state.casting):  # the event does not name the Spell
        draw_cause(shot, card_id("spells", casting[-1].face), gained.seat, space)
    share = staggered(span(shot.share, 0, LANDS), nth, len(together))
    if share:
        at = effects.between(mat.hall.midbottom, space, effects.eased(share))
        draw_sign(shot.ui, at, 24 + 8 * math.ceil(4 * (1 - share)))
    effects.ripple(shot.ui, space, theme.BAD, span(shot.share, LANDS, 1))
    if not nth:
        _count_signs(shot, gained.seat, len(together))


def remove_signs(shot: Shot, removed: events.SignsRemoved) -> None:
    mat, had = shot.spots.mat(removed.seat), shot.before[removed.seat].signs
    draw_cause(shot, removed.why, removed.seat, mat.track.center)
    for sign in range(removed.signs + 1, had + 1):
        x, y = space = mat.space(TRACK - sign)
        effects.ripple(shot.ui, space, theme.GOOD, shot.share)
        if shot.share < LANDS:
            draw_sign(shot.ui, (x, y + 50 * shot.share**2), 24)
    _count_signs(shot, removed.seat, removed.signs - had)


def _count_signs(shot: Shot, seat: int, change: int) -> None:
    words = ("+" if change > 0 else "\N{MINUS SIGN}") + count(abs(change), "Elder Sign")
    shot.caption(words, shot.spots.mat(seat).meter.center, Who("fate/sign", theme.BAD))
