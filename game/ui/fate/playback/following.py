"""Brings a copy of a view up to date, one event at a time."""

from game.core.events import Event, Rolled, TurnBegan
from game.fate import events
from game.fate.position import Position
from game.fate.state import ABYSS, GATE, INVESTIGATOR, UNSEEN, Card, Monster, Rule, Turn
from game.fate.targets import Pile, Zone

_FACE_UP = (Zone.ARTIFACTS, Zone.OFFER, Zone.CASTING)
_BACKS_UNSEEN = (Zone.DECK, Zone.DISCARDS)


def follow(view: Position, event: Event) -> None:
    state = view.state
    match event:
        case TurnBegan(seat):
            state.active, state.turn, state.begun = seat, Turn(), True
            state.turns += 1
        case events.StepBegan(_, step):
            state.turn.step = step
        case events.GodChosen(seat, god):
            view[seat].god = god
        case events.FlagsChanged(surge, bonus_count, symbols):
            turn = state.turn
            turn.surge, turn.bonus_count, turn.symbols = surge, bonus_count, symbols
        case events.FatePieceMoved(to=to):
            state.piece = to
        case events.Shifted(_, owner, source, to, n):
            add_pieces(view, owner, source, -n)
            add_pieces(view, owner, to, n)
        case events.FigureMoved(seat, kind):
            take_figure(view, event)
            if event.to is not None:
                view.figures_out(seat, kind).append(event.to)
        case events.CardMoved():
            _put_card(view, take_card(view, event), event)
        case events.Shuffled():
            _shuffle(view, event)
        case events.ArtifactTurned(seat, face, exhausted):
            for card in view[seat].artifacts:
                if card.face == face:
                    card.exhausted = exhausted
        case events.MonsterSummoned(seat, face, tokens):
            view[seat].monster = Monster(face, tokens)
        case events.MonsterTaken(seat, rival, _, places):
            monster = view[seat].monster = view[rival].monster
            view[rival].monster = None
            if monster:
                monster.places = list(places)
        case events.TokenSpent(seat):
            if monster := view[seat].monster:
                monster.tokens -= 1
                state.turn.tokens_spent.append(monster.face)
        case Rolled(why=Rule.RITE | Rule.RAID):
            state.rolling = Rule(event.why)
        case events.DiceLaid(faces):
            state.faces = list(faces)
            if not faces:
                state.rolling = None
        case events.DieTurned(_, index, face):
            state.faces[index] = face
        case events.Advanced(seat=seat, to=to) | events.Regressed(seat=seat, to=to):
            view[seat].summon = to
        case events.SignGained(seat, signs) | events.SignsRemoved(seat, signs):
            view[seat].signs = signs


# Figures


def add_pieces(view: Position, owner: int, place: int, n: int) -> None:
    """The supply of Investigators is not counted."""
    if owner != INVESTIGATOR:
        view[owner].cultists[place] += n
    elif place != ABYSS:
        view.state.investigators[place] += n


def take_figure(view: Position, moved: events.FigureMoved) -> None:
    out = view.figures_out(moved.seat, moved.kind)
    if moved.source in out:
        out.remove(moved.source)


# Cards


def take_card(view: Position, moved: events.CardMoved) -> Card:
    """Out of its pile, with as much of its face as the view had."""
    source = moved.source
    if source.zone is Zone.GATES:
        view.state.gates -= 1
    elif source.zone is Zone.MONSTER:
        view[source.of].monster = None
    elif pile := view.cards(source):
        card = max(pile, key=lambda card: _likeness(card, moved))
        pile.remove(card)
        return card
    return Card(moved.face)


def _likeness(card: Card, moved: events.CardMoved) -> tuple[bool, bool, bool]:
    """Either of them may know a face that the other does not."""
    return card.back == moved.back, card.face == moved.face, card.face == UNSEEN


def _put_card(view: Position, card: Card, moved: events.CardMoved) -> None:
    to = moved.to
    if to.zone is Zone.GATES:
        view.state.gates += 1
    elif to.zone is not Zone.MONSTER:  # that comes with MonsterSummoned
        card.face = _face_on_landing(view, card, moved)
        card.back = UNSEEN if to.zone in _BACKS_UNSEEN else moved.back
        view.cards(to).append(card)


def _face_on_landing(view: Position, card: Card, moved: events.CardMoved) -> str:
    if moved.face == GATE or moved.to.zone in _FACE_UP:
        return moved.face
    reader = view.reader(moved.to)
    if reader is None:
        return UNSEEN
    if view.reader(moved.source) == reader:
        return card.face
    return UNSEEN if _is_masked(view, reader) else moved.face


def _is_masked(view: Position, reader: int) -> bool:
    """Whether the view hides something that this seat may read."""
    cults = view.cults
    piles = [Pile(zone, cult) for zone in (Zone.HAND, Zone.RESERVE, Zone.CURSES) for cult in cults]
    own = (pile for pile in piles if view.reader(pile) == reader)
    return any(card.face == UNSEEN for pile in own for card in view.cards(pile))


def _shuffle(view: Position, shuffled: events.Shuffled) -> None:
    back = UNSEEN if shuffled.to.zone in _BACKS_UNSEEN else ""
    view.cards(shuffled.to)[:] = [Card(UNSEEN, back) for _ in range(shuffled.cards)]
    if shuffled.source:
        view.cards(shuffled.source).clear()
