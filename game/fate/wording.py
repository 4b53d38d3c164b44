"""Moves and events in words. A masked view is enough for any of them."""

from game.core.data import NOBODY
from game.core.events import Event, Rolled, TurnBegan
from game.core.moves import Agree, Decline, Done, Move
from game.core.questions import AnyTopic, Question
from game.core.words import count, listed
from game.fate import events, moves
from game.fate.cards import Effect
from game.fate.moves import Topic
from game.fate.position import Position
from game.fate.state import (
    ABYSS,
    BLANK,
    GATE,
    INVESTIGATOR,
    LODGE,
    SIGN,
    SYMBOLS,
    TENTACLE,
    UNSEEN,
    Rule,
)
from game.fate.targets import Held, Zone

SYMBOL_NAMES = dict(zip(SYMBOLS, ("Spiral", "Moon", "Eye", "Flame", "Star", "Comet")))
FACE_NAMES = {TENTACLE: "Tentacle", SIGN: "Sign", BLANK: "Blank"}
_DONE: dict[AnyTopic, str] = {
    Topic.FREE: "End turn",
    Topic.READY: "Ready nothing",
    Topic.DICE: "Keep",
}


def label(game: Position, question: Question, move: Move) -> str:
    match move:
        case moves.EndTurn():
            return "End turn"
        case Done():
            return _DONE.get(question.topic, "Done")
        case Agree():
            return "Take bonus" if question.topic is Topic.BONUS else "Activate"
        case Decline():
            return "No" if question.topic is Topic.REACT else "Decline"
        case moves.Travel(cards=()):
            return "Drift clockwise"
        case moves.Travel(cards, to):
            return f"To {game.where(to)} with {listed(_spell(game, card) for card in cards)}"
        case moves.DrawToMove():
            return "Draw until you can move"
        case moves.UseCard(card) if card.zone is Zone.RESERVE:
            return f"Cast {_spell(game, card)}"
        case moves.UseCard():
            return f"Use {game.name_of(move.about)}"
        case moves.SpendToken():
            return f"Use the {game.name_of(move.about)}"
        case moves.Ready(card):
            return f"Ready {_spell(game, card)}"
        case moves.Discard(card):
            return f"Discard {_spell(game, card)}"
        case moves.Shift():
            return _shift(game, question.seat, move)
        case moves.PlaceFigure(kind, source, to):
            words = f"{game.figure_name(question.seat, kind)} to {game.where(to)}"
            return words if source is None else f"{words}, from {game.where(source)}"
        case moves.BonusReroll():
            return "Reroll (Control bonus)"
        case moves.RerollDie(face):
            return f"Reroll a {FACE_NAMES[face]}"
        case moves.TurnDie(face):
            return f"Turn a {FACE_NAMES[face]}"
        case moves.PickBack(number, back):
            return f"Card {number}: {SYMBOL_NAMES[back]}"
        case moves.PickCult(cult):
            return game.name(cult)
        case moves.PickWay(_, effect):
            return _way(effect)
        case moves.PickSymbol(symbol):
            return SYMBOL_NAMES[symbol]
        case moves.PickMonster(monster) if monster == UNSEEN:
            return "The unseen top card"
    return game.name_of(move.about)  # an Artifact, a Location, a Monster or a god


def _spell(game: Position, card: Held) -> str:
    name = game.name_of(card.about)
    return name if card.face == GATE else f"{name} ({SYMBOL_NAMES[card.back]})"


def _where(game: Position, owner: int, place: int) -> str:
    return "the supply" if (owner, place) == (INVESTIGATOR, ABYSS) else game.where(place)


def _shift(game: Position, seat: int, move: moves.Shift) -> str:
    if move.n > 1:
        return f"All {move.n}"
    if move.owner == INVESTIGATOR:
        who = "Investigator"
    elif move.owner == seat:
        who = "Your cultist"
    else:
        who = f"{game.name(move.owner)}'s cultist"
    return f"{who}: {_where(game, move.owner, move.source)} to {_where(game, move.owner, move.to)}"


def _way(effect: Effect) -> str:
    """The button for one of several effects."""
    words = f"{effect.do.title()} {effect.n}"
    if effect.do == "seal":
        words = f"Gain {effect.n} Elder Signs"
    details = [detail for detail in (effect.what, effect.whose) if detail]
    if effect.who != "you":
        details.append(effect.who)
    if effect.source:
        details.append(f"from {effect.source}")
    if effect.to:
        details.append(f"to {effect.to}")
    return f"{words} ({', '.join(details)})" if details else words


def narrate(game: Position, event: Event) -> str:
    match event:
        case TurnBegan(seat):
            return f"{game.name(seat)}'s turn"
        case Rolled(_, rolled, why):
            faces = [game.figures.die[face - 1] for face in rolled]
            tentacles, signs = faces.count(TENTACLE), faces.count(SIGN)
            return f"{game.name_of(why)}: {count(tentacles, 'Tentacle')}, {count(signs, 'Sign')}."
        case events.InvestigatorAdded():
            return ""
        case events.Shifted():
            return _shifted(game, event)
        case events.GodChosen(seat):
            who = game.name(seat) if game.typed_name(seat) else f"Cult {seat + 1}"
            return f"{who} serves {game.faction_name(seat)}."
        case events.Cursed(_, victim, face):
            if face == UNSEEN:
                return f"{game.name(victim)} is Cursed."
            return f"{game.name(victim)} is Cursed: {game.box.curses[face].name}."
        case events.CurseStruck(victim, why):
            return f"A Curse strikes {game.name(victim)}: {game.name_of(why)}."
    deed = _deed(game, event)
    if not deed:
        return ""
    cult = game.cults[-1] if event.seat == NOBODY else event.seat  # the last is the Shadow
    return f"{game.name(cult)} {deed}."


def _shifted(game: Position, event: events.Shifted) -> str:
    def where(place: int) -> str:
        if event.owner != INVESTIGATOR and place == LODGE + event.owner:
            return f"{game.its(event.owner)} Lodge"
        return _where(game, event.owner, place)

    if event.owner == INVESTIGATOR:
        who = count(event.n, "Investigator")
    else:
        who = f"{game.name(event.owner)}: {count(event.n, 'cultist')}"
    return f"{who} from {where(event.source)} to {where(event.to)}."


def _deed(game: Position, event: Event) -> str:
    """What follows the cult's name."""
    match event:
        case events.FatePieceMoved(to=to):
            return f"moves the Fate Piece to {game.where(to)}"
        case events.FigurePlaced(seat, kind, _, int(to)):
            return f"places a {game.figure_name(seat, kind)} at {game.where(to)}"
        case events.Drew(_, faces):
            words = f"draws {count(len(faces), 'Spell')}"
            if UNSEEN in faces:
                return words
            return f"{words}: {listed(game.box.spells[face].name for face in faces)}"
        case events.Readied(_, face):
            return "Readies a Spell" if face == UNSEEN else f"Readies {game.box.spells[face].name}"
        case events.Discarded(_, zone):
            return f"discards a Spell from {game.its(event.seat)} {zone}"
        case events.Gained(why=Rule.GATE):
            return "gains a Gate"
        case events.Gained():
            return f"gains the {game.name_of(event.why)}"
        case events.Lost():
            return f"loses the {game.name_of(event.why)}"
        case events.SpellCast():
            return f"casts {game.name_of(event.why)}"
        case events.ArtifactUsed():
            return f"uses the {game.name_of(event.why)}"
        case events.GiftPerformed():
            return f"performs {game.its(event.seat)} Dark Gift"
        case events.MonsterActed():
            return f"lets the {game.name_of(event.why)} act"
        case events.MonsterSummoned():
            return f"Summons the {game.name_of(event.why)}"
        case events.MonsterTaken(_, rival, face):
            return f"takes the {game.box.monsters[face].name} from {game.name(rival)}"
        case events.DieTurned(face=face):
            return f"turns a die to {FACE_NAMES[face]}"
        case events.Advanced(by=by, to=to):
            return f"Advances {by}, to {to} of {game.goal}"
        case events.Regressed(to=to):
            return f"Regresses to {to}"
        case events.SignGained(_, signs):
            return f"gains an Elder Sign, and has {signs}"
        case events.SignsRemoved(_, signs):
            return f"is left with {count(signs, 'Elder Sign')}"
    return ""
