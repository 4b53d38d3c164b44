"""Whole games of bots, stored answer by answer, so that no change of rules can pass unseen."""

import lzma
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path

import msgspec

from game.catalog import seats_for
from game.core.dice import Dice, derive
from game.hosting.opening import new_game

FOLDER = Path(__file__).parent / "pinned"


class Wish(msgspec.Struct):
    game: str
    players: int
    seed: int
    options: dict[str, str]
    factions: list[str]
    map: str | None
    judgement: int  # of every 4 answers, about how many are `normal`'s. Chance seldom gets far.


class Pin(msgspec.Struct):
    table: Wish
    answers: list[str]  # the seat, a checksum of all its options' ids and labels, and the id chosen
    state: dict  # in the shape of save format 1


@cache
def read(game):
    text = lzma.decompress((FOLDER / f"{game}.json.xz").read_bytes())
    return msgspec.json.decode(text, type=list[Pin])


def write(game, pins):
    text = msgspec.json.format(msgspec.json.encode(pins), indent=1)
    (FOLDER / f"{game}.json.xz").write_bytes(lzma.compress(text))


def begin(table):
    seats = seats_for(table.players, ["random"], table.factions)
    return new_game(table.game, seats, table.seed, table.options, table.map and Path(table.map))


def answer_line(decision, option_id):
    offered = "\n".join(f"{option.id}\t{option.label}" for option in decision.options)
    return f"{decision.seat} {zlib.crc32(offered.encode()) & 0xFFFF:04x} {option_id}"


def stored_state(game):
    stored = import_module(f"tests.{game.id}.format_1").as_stored(game)
    del stored["counts"]  # of every game, and newer than format 1
    return stored


def choice(host, table):
    is_sensible = Dice(derive(table.seed, host.match.answers)).below(4) < table.judgement
    return host.suggest("normal" if is_sensible else "random")


def play(table):
    host, answers = begin(table), []
    while decision := host.decision:
        option = choice(host, table)
        answers.append(answer_line(decision, option.id))
        host.take(option)
    return Pin(table, answers, stored_state(host.match.game))
