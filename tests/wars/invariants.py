from collections import Counter
from copy import deepcopy
from pathlib import Path

from msgspec import structs

from game.core.data import NOBODY
from game.wars.game import Wars
from game.wars.model import events
from game.wars.model.pieces import MARKS, PIECES
from game.wars.model.state import DOOM
from game.wars.model.units import POOL, PRISON, is_in_play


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
    assert game._in_play == [unit for unit in state.units if is_in_play(unit.place)]
    assert len({gate.place for gate in state.gates}) == len(state.gates)
    for gate in state.gates:
        assert gate.keeper is None or state.units[gate.keeper].place == gate.place
    for player in state.players:
        assert min(player.power, player.doom) >= 0
        assert len(set(player.books)) == len(player.books) <= len(player.met) <= 6
    signs = Counter(state.bag + [sign for player in state.players for sign in player.signs])
    assert signs <= Counter({1: 18, 2: 12, 3: 6})
    return [(unit.name, unit.kind.neutral or unit.owner) for unit in state.units]


def pieces(game):
    state = game.state

    def shown(marks):
        return {id_: n for id_, n in marks.items() if n and MARKS[id_].shown}

    def sheet(player):
        kept = structs.asdict(player)
        kept["signs"] = Counter(player.signs)
        kept["marks"] = shown(player.marks)
        kept["sources"] = Counter(player.sources)
        return deepcopy(kept)

    def side(side):
        units = [unit.id for unit in side.units]
        told = {"faces": side.faces, "hits": side.hits, "fate": side.fate, "idle": side.idle}
        return deepcopy({"units": units, **told})

    return {
        "units": [
            {
                "place": unit.place,
                "owner": unit.owner,
                "dormant": unit.dormant,
                "captor": unit.captor if unit.place == PRISON else None,
            }
            for unit in state.units
        ],
        "gates": {gate.place: [gate.piece, gate.keeper] for gate in state.gates},
        "tokens": Counter((id_, area) for id_, areas in state.tokens.items() for area in areas),
        "sheets": {NOBODY: {"marks": shown(state.marks)}}
        | dict(enumerate(map(sheet, state.players))),
        "battles": [(b.area, {each.seat: side(each) for each in b.sides}) for b in state.battles],
        "bag": len(state.bag),
        **{key: getattr(state, key) for key in ("first", "direction", "rituals", "ending")},
    }


def follow(pieces, event):
    _follow_the_map(pieces, event)
    _follow_the_tracks(pieces, event)
    _follow_a_sheet(pieces["sheets"][event.seat], event)
    _follow_battles(pieces["battles"], event)


def _follow_the_map(pieces, event):
    units, gates = pieces["units"], pieces["gates"]

    def shift(origin, to, captor=None):
        assert units[event.unit]["place"] == origin
        units[event.unit] |= {"place": to, "captor": captor}

    match event:
        case events.Moved():
            shift(event.origin, event.place)
        case events.Placed():
            shift(POOL, event.place)
        case events.Removed():
            shift(event.origin, event.to, event.seat if event.to == PRISON else None)
        case events.ChangedHands():
            assert units[event.unit]["owner"] == event.former
            units[event.unit]["owner"] = event.seat
        case events.DormancySet():
            units[event.unit]["dormant"] = event.dormant
        case events.PiecePlaced() if PIECES[event.piece].is_gate:
            gates[event.place] = [event.piece, None]
        case events.PieceRemoved() if PIECES[event.piece].is_gate:
            assert gates.pop(event.place)[0] == event.piece
        case events.PiecePlaced():
            pieces["tokens"][event.piece, event.place] += 1
        case events.PieceRemoved():
            pieces["tokens"][event.piece, event.place] -= 1
        case events.GateMoved():
            gates[event.place] = gates.pop(event.origin)
        case events.KeeperSet():
            gates[event.place][1] = event.unit


def _follow_the_tracks(pieces, event):
    match event:
        case events.BecameFirst():
            pieces["first"] = event.seat
        case events.DirectionSet():
            pieces["direction"] = event.direction
        case events.RitualMarkerMoved():
            pieces["rituals"] = event.rituals
        case events.EndTriggered():
            pieces["ending"] = event.ending
        case events.SignsDrawn():
            pieces["bag"] -= len(event.values)


def _follow_a_sheet(sheet, event):
    match event:
        case events.Paid():
            sheet["power"] -= event.power
        case events.Gained():
            sheet[event.what] += event.amount
            if event.what is DOOM:
                sheet["sources"][event.source] += event.amount
        case events.Gathered():
            sheet["power"] = sum(income.power for income in event.incomes)
        case events.SignsDrawn():
            sheet["signs"].update(event.values)
        case events.Revealed():
            sheet["signs"].subtract(event.values)
        case events.SignDiscarded():
            sheet["signs"][event.value] -= 1
        case events.RequirementMet():
            sheet["met"].append(event.requirement)
        case events.BookTaken():
            sheet["books"].append(event.book)
        case events.BookSwapped():
            sheet["books"][sheet["books"].index(event.former)] = event.book
            sheet["given_up"].append(event.former)
        case events.BlocksSet(abilities=()):
            del sheet["blocked"][event.blocker]
        case events.BlocksSet():
            sheet["blocked"][event.blocker] = list(event.abilities)
        case events.BookTurned(face_up=True):
            sheet["spent"].remove(event.book)
        case events.BookTurned():
            sheet["spent"].append(event.book)
        case events.CardGained():
            sheet["cards"].append(event.card)
        case events.CardLost():
            sheet["cards"].remove(event.card)
        case events.LoansSet():
            sheet["borrowed"] = list(event.factions)
        case events.Awakened() if event.seat != NOBODY and event.kind not in sheet["awakened"]:
            sheet["awakened"].append(event.kind)
        case events.Started():
            sheet["start"] = event.place
        case events.RestSet():
            sheet["resting"] = event.resting
        case events.SecretChosen():
            sheet["secret"] = event.secret
        case events.SecretShown():
            sheet["secret"] = ""
        case events.Marked(value=0):
            sheet["marks"].pop(event.mark, None)
        case events.Marked():
            sheet["marks"][event.mark] = event.value


def _follow_battles(battles, event):
    side = battles[-1][1].get(event.seat) if battles else None
    match event:
        case events.BattleDeclared():
            forces = {event.seat: event.attackers, event.defender: event.defenders}
            sides = {
                seat: {"units": list(units), "faces": [], "hits": {}, "fate": {}, "idle": []}
                for seat, units in forces.items()
            }
            battles.append((event.place, sides))
        case events.BattleEnded():
            assert battles.pop()[0] == event.place
        case events.JoinedBattle():
            side["units"].append(event.unit)
        case events.LeftBattle():
            side["units"].remove(event.unit)
        case events.DiceThrown():
            side["faces"] = list(event.faces)
        case events.SideRolled():
            assert side["faces"] == list(event.faces)
        case events.ResultAssigned():
            side["hits"].setdefault(event.unit, []).append(event.result)
        case events.Idled():
            side["idle"].append(event.unit)
        case events.FateSet():
            side["fate"][event.unit] = event.fate
