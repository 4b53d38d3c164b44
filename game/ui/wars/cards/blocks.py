"""What a faction has but cannot use, and the figure that is to blame."""

from msgspec import structs

from game.core.data import NOBODY
from game.core.words import listed
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Line
from game.ui.toolkit.cards import CardFace, Intruder
from game.ui.wars.cards.faces import card_with
from game.ui.wars.figures import colour_of
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import Unit


def intruder(view: Table, blocker: str) -> Intruder:
    """The figure on whose card this ability is, in its holder's colour."""
    card = card_with(TERMS[blocker])
    assert card
    holders = (seat for seat in view.seats if card.figure.id in view[seat].cards)
    return Intruder(f"figures/{card.figure.id}", colour_of(view, next(holders, NOBODY)))


def as_blocked(view: Table, seat: int, id_: str, face: CardFace) -> CardFace:
    """The face of this seat's ability, with any figure that blocks it."""
    if not (blocker := view[seat].blocker_of(id_)):
        return face
    foot = f"Blocked by {TERMS[blocker].name}. {face.foot}".strip()
    return structs.replace(face, intruder=intruder(view, blocker), foot=foot)


def lost_by(view: Table, unit: Unit) -> list[str]:
    """A Great Old One's own abilities, and not the spellbooks that build on them."""
    if not unit.kind.great or unit.owner == NOBODY:
        return []
    player = view[unit.owner]
    ids = [id_ for ids in player.blocked.values() for id_ in ids if id_ not in player.books]
    return [id_ for id_ in ids if TERMS[id_].god is unit.kind]


def block_lines(view: Table, seat: int) -> list[Line]:
    lines = []
    for blocker, ids in view[seat].blocked.items():
        words = f"{TERMS[blocker].name} blocks {listed(TERMS[id_].name for id_ in ids)}"
        lines.append(Line(words, theme.BAD, icon=intruder(view, blocker).figure))
    return lines
