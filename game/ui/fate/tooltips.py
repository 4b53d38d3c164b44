"""What the inspector says of cards, places and cults."""

from game.core.moves import Target
from game.core.words import count, listed
from game.fate.cards import Design
from game.fate.costs import payment
from game.fate.position import Position
from game.fate.state import ABYSS, GATE, LODGE, MOST_SIGNS, SYMBOLS, UNSEEN, Rule
from game.fate.targets import Die, Figure, FigureKind, Held, Pieces, Pile, Site, Zone
from game.fate.wording import FACE_NAMES, SYMBOL_NAMES
from game.ui.fate.cards import OnShow
from game.ui.fate.faces import GATE_FACE, text_of, when
from game.ui.fate.figures import colour_of, sigil_of
from game.ui.fate.places import CONTROL_ICON, controller
from game.ui.table.names import FaceDown
from game.ui.table.presenter import heading
from game.ui.table.seat_heading import seat_heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Line

_ORIGINS = {
    "house": "Our own design, not the publisher's card.",
    "corrected": "As corrected in your own card file.",
}
_RULES: dict[str, str] = {
    Rule.GATE: GATE_FACE.text,
    Rule.ELDER_SIGN: (
        "{signs} end the game, and you lose. Ending an Advance on a sealed space Curses you."
    ),
    Rule.RAID: (
        "With {raid} or more Investigators in your Lodge as your turn ends, roll a die for "
        "each: every Sign is an Elder Sign."
    ),
    Rule.CURSE: (
        "A hidden card, held by the cult before you, that strikes when you meet its condition."
    ),
}


def card_lines(design: Design) -> list[Line]:
    lines = [heading(design.name)]
    if design.cost:
        lines.append(Line(f"Cost: {listed(SYMBOL_NAMES[s] for s in design.cost)}.", theme.DIM))
    if timing := when(design):
        lines.append(Line(timing, theme.DIM))
    lines.append(Line(text_of(design), size=theme.BODY))
    if design.bonus_text:
        lines.append(Line(f"With Control: {design.bonus_text}", size=theme.BODY))
    if design.origin in _ORIGINS:
        lines.append(Line(_ORIGINS[design.origin], theme.FAINT, icon="home_edit_outline"))
    return lines


def explain(view: Position, about: str) -> list[Line]:
    if about in view.designs:
        return card_lines(view.designs[about])
    if about not in _RULES:
        return []
    text = _RULES[about].format(signs=MOST_SIGNS, raid=view.figures.raid)
    return [heading(view.name_of(about)), Line(text)]


def inspect(view: Position, target: Target) -> list[Line]:
    match target:
        case Held(zone=Zone.HAND) if target.face != GATE:
            return _spell_in_hand(view, target)
        case Held() | OnShow():
            return explain(view, target.about)
        case Pile(Zone.MONSTER, seat) | Figure(_, seat, FigureKind.MONSTER):
            monster = view.monster_design(seat)
            return card_lines(monster) if monster else []
        case Figure(_, seat):
            return card_lines(view.box.gods[view[seat].god])
        case FaceDown(seat):
            how = "When its cult is asked, a click here peeks at that cult's cards."
            return [heading("Face down", icon="eye"), Line(how), *sheet(view, seat)]
        case Die(face):
            return [heading(FACE_NAMES[face]), *explain(view, view.state.rolling or "")]
        case Site(place) | Pieces(place):
            return _place(view, place)
    return []


def sheet(view: Position, seat: int) -> list[Line]:
    cult, box = view[seat], view.box
    lines = seat_heading(view, seat, colour_of(view, seat), sigil_of(view, seat))
    if cult.god:
        lines += card_lines(box.gods[cult.god])[1:]
    lines += [
        Line(f"Summon {cult.summon} of {view.goal}", icon="fate/tentacle"),
        Line(f"{count(cult.signs, 'Elder Sign')}; {MOST_SIGNS} end the game", icon="fate/sign"),
        Line(count(len(cult.curses), "Curse"), icon="fate/curse"),
        Line(f"{count(len(cult.hand), 'card')} in hand; the tile shows the backs", icon="cards"),
    ]
    for title, held in (("Hand", cult.hand), ("Reserve", cult.reserve)):
        if known := [box.spells[card.face].name for card in held if card.face in box.spells]:
            lines.append(Line(f"{title}: {listed(known)}.", icon="fate/spell"))
    for victim in view.seats:
        for card in view[victim].curses:
            if view.holder(victim) == seat and card.face != UNSEEN:
                text = f"On {view.name(victim)}: {box.curses[card.face].text}"
                lines.append(Line(text, icon="fate/curse"))
    return lines


def _place(view: Position, place: int) -> list[Line]:
    if place >= LODGE:
        return [] if view.is_shadow(place - LODGE) else sheet(view, place - LODGE)
    if place == ABYSS:
        return [heading("The Abyss"), Line("Lost cultists wait here until they are Recruited.")]
    seat = controller(view, place)
    holder = "nobody" if seat is None else view.name(seat)
    control = (
        f"Control takes {view.figures.control} or more cultists, and more than each "
        f"rival. Now: {holder}."
    )
    lines = [*card_lines(view.location(place)), Line(control, theme.DIM, icon=CONTROL_ICON)]
    if view.would_sweep(place):
        text = "So many Investigators will follow the next cult to arrive to its Lodge."
        lines.append(Line(text, theme.BAD, icon="fate/investigator"))
    return lines


def _spell_in_hand(view: Position, card: Held) -> list[Line]:
    design = view.box.spells[card.face]
    paid = payment(design.cost, view.pool(card.seat, view.state.piece))
    how = ", ".join(map(_how_paid, design.cost, paid))
    to = view.where(SYMBOLS.index(card.back))
    return [
        *card_lines(design),
        Line(f"To Ready it here: {how}.", theme.GOOD if all(paid) else theme.DIM),
        Line(f"Played to move, it goes to {to}. Two alike go anywhere.", theme.DIM),
    ]


def _how_paid(needed: str, by: str) -> str:
    if len(by) == 2:
        return f"{SYMBOL_NAMES[needed]} by two {SYMBOL_NAMES[by[0]]}s"
    return f"{SYMBOL_NAMES[needed]} {'is there' if by else 'is missing'}"
