from collections import Counter
from pathlib import Path

from game.wars.game import Wars
from game.wars.model.units import NOBODY


def table(dice, players):
    options = {s.name: dice.pick(s.values) for s in Wars.settings if s.values and not s.several}
    options["laboratory"] = dice.pick(["", "", "Toxin Disposal"])
    return options, Path("yuggoth-4b") if players == 4 and dice.below(2) else None


def conserved(game):
    state = game.state
    for unit in state.units:
        assert unit in game.at(unit.place)
        assert unit.owner != NOBODY or unit.kind.neutral
    assert sum(map(len, game._at.values())) == len(state.units)
    assert len({gate.place for gate in state.gates}) == len(state.gates)
    for gate in state.gates:
        assert gate.keeper is None or state.units[gate.keeper].place == gate.place
    for player in state.players:
        assert min(player.power, player.doom) >= 0
        assert len(set(player.books)) == len(player.books) <= len(player.met) <= 6
    signs = Counter(state.bag + [sign for player in state.players for sign in player.signs])
    assert signs <= Counter({1: 18, 2: 12, 3: 6})
    return [(unit.name, unit.kind.neutral or unit.owner) for unit in state.units]
