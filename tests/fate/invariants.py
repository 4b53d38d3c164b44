from collections import Counter

from game.core.events import TurnBegan
from game.fate import events
from game.fate.game import Fate
from game.fate.state import ABYSS, GATE, INVESTIGATOR, RING, Step
from game.fate.targets import GATES, FigureKind, Pile, Zone

OF_A_CULT = (Zone.HAND, Zone.RESERVE, Zone.ARTIFACTS, Zone.CURSES)
FACE_DOWN = (
    *(Zone.DECK, Zone.DISCARDS),
    *(Zone.ARTIFACT_DECK, Zone.CURSE_DECK, Zone.MONSTER_RESERVE),
)


def table(dice, players):
    options = {s.name: dice.pick(s.values) for s in Fate.settings if not s.several}
    if dice.below(3) == 0:
        gods = [g for g in Fate.factions if g != "shub-niggurath" or options["monsters"] != "off"]
        options["gods"] = dice.shuffled(gods)[: players + dice.below(6)]
    return options, None


def conserved(game):
    state, cults = game.state, game.state.cults
    for cult in cults:
        assert min(*cult.cultists, *state.investigators, cult.summon, cult.signs) >= 0
        assert len(cult.curses) <= 3 and len(cult.artifacts) <= 4 and len(cult.reserve) <= 4
    assert all(len(column) <= 3 for column in state.columns)
    if game.setup.on("monsters") and state.begun:
        held = [cult.monster for cult in cults if cult.monster]
        faces = [card.face for card in state.monsters + state.offer + held]
        assert len(set(faces)) == len(faces) == 8 - any(cult.god == "ghatanothoa" for cult in cults)
    piles = [
        state.deck,
        state.discards,
        state.casting,
        state.artifacts,
        state.curses,
        *state.columns,
    ]
    piles += [pile for c in cults for pile in (c.hand, c.reserve, c.artifacts, c.curses)]
    cards = Counter((card.face, card.back) for pile in piles for card in pile)
    cards[GATE, "G"] += state.gates
    return cards, [sum(cult.cultists) for cult in cults]


def shown(is_solo, pile, card):
    """A face that nobody may see is in no event."""
    is_hidden = pile.zone is Zone.COLUMN or (pile.zone is Zone.CURSES and is_solo)
    return ("" if is_hidden else card.face, card.back)


def pieces(game):
    state, turn = game.state, game.state.turn
    piles = [Pile(zone, cult) for zone in OF_A_CULT for cult in game.cults]
    piles += [Pile(Zone.CASTING), Pile(Zone.OFFER), *(Pile(Zone.COLUMN, p) for p in RING)]
    figures = Counter({(INVESTIGATOR, place): n for place, n in enumerate(state.investigators)})
    for index, cult in enumerate(state.cults):
        figures.update({(index, place): n for place, n in enumerate(cult.cultists)})
        figures.update(
            (index, kind, at) for kind in FigureKind for at in game.figures_out(index, kind)
        )
    return {
        "solo": game.is_solo,
        "cards": {p: Counter(shown(game.is_solo, p, c) for c in game.cards(p)) for p in piles},
        "sizes": {Pile(z): len(game.cards(Pile(z))) for z in FACE_DOWN} | {GATES: state.gates},
        "figures": figures,
        "exhausted": {card.face for c in state.cults for card in c.artifacts if card.exhausted},
        "gods": [cult.god for cult in state.cults],
        "summon": [cult.summon for cult in state.cults],
        "signs": [cult.signs for cult in state.cults],
        "monsters": [c.monster and [c.monster.face, c.monster.tokens] for c in state.cults],
        "piece": state.piece,
        "step": (state.active, turn.step) if state.turns else None,
        "flags": (turn.surge, turn.bonus_count, turn.symbols),
        "dice": state.faces[:],
    }


def follow(table, event):
    figures = table["figures"]
    match event:
        case TurnBegan(seat):
            table["step"] = (seat, Step.PREPARE)
        case events.StepBegan(seat, step):
            table["step"] = (seat, step)
        case events.GodChosen(seat, god):
            table["gods"][seat] = god
        case events.FlagsChanged(surge, bonus_count, symbols):
            table["flags"] = (surge, bonus_count, symbols)
        case events.FatePieceMoved(_, source, to):
            assert table["piece"] == source
            table["piece"] = to
        case events.Shifted(_, owner, source, to, n):
            figures[owner, source] -= n
            figures[owner, to] += n
            figures[INVESTIGATOR, ABYSS] = 0
        case events.FigureMoved(seat, kind, source, to):
            if source is not None:
                figures[seat, kind, source] -= 1
            if to is not None:
                figures[seat, kind, to] += 1
        case events.CardMoved(source=source, to=to):
            count_card(table, source, event, -1)
            count_card(table, to, event, 1)
            if source.zone is Zone.MONSTER:
                remove_monster(table, source.of)
        case events.Shuffled(cards, source, to):
            table["sizes"][to] += cards
            if source:
                table["sizes"][source] -= cards
        case events.ArtifactTurned(_, face, exhausted):
            (table["exhausted"].add if exhausted else table["exhausted"].remove)(face)
        case events.MonsterSummoned(seat, face, tokens):
            table["monsters"][seat] = [face, tokens]
        case events.MonsterTaken(seat, rival, _, places):
            table["monsters"][seat] = table["monsters"][rival]
            remove_monster(table, rival)
            figures.update((seat, FigureKind.MONSTER, place) for place in places)
        case events.TokenSpent(seat):
            table["monsters"][seat][1] -= 1
        case events.DiceLaid(faces):
            table["dice"] = list(faces)
        case events.DieTurned(_, index, face):
            table["dice"][index] = face
        case events.Advanced(seat=seat, by=by):
            table["summon"][seat] += by
        case events.Regressed(seat, by):
            table["summon"][seat] -= by
        case events.SignGained(seat, signs) | events.SignsRemoved(seat, signs):
            table["signs"][seat] = signs


def count_card(table, pile, card, n):
    if pile in table["sizes"]:
        table["sizes"][pile] += n
    elif pile.zone is not Zone.MONSTER:
        table["cards"][pile][shown(table["solo"], pile, card)] += n


def remove_monster(table, seat):
    table["monsters"][seat] = None
    for key in list(table["figures"]):
        if key[:2] == (seat, FigureKind.MONSTER):
            del table["figures"][key]
