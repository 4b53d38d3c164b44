from collections import Counter

from game.fate.game import Fate
from game.fate.state import GATE


def table(dice, players):
    return {setting.name: dice.pick(setting.values) for setting in Fate.settings}, None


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
