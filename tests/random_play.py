"""One random-play suite for every game. `tools/soak.py` runs it at length.

A game joins by a module `tests/<game>/invariants.py` with `conserved(game)`, which asserts what
must always hold and returns what must never change, and `table(dice, players)`.
"""

import hashlib
from importlib import import_module

from msgspec import msgpack

from game import load_save
from game.bots.levels import decide
from game.catalog import GAMES, seats_for, start
from game.core.dice import Dice, derive
from game.core.errors import IllegalChoiceError
from game.core.match import Match
from game.storage.recorder import write_save

MOST_DECISIONS = 60_000


def varied_match(game, seed):
    """The seed picks the player count, the options and the board."""
    dice, counts = Dice(derive(seed, 2)), GAMES[game].players
    players = counts[seed % len(counts)]
    options, board = import_module(f"tests.{game}.invariants").table(dice, players)
    return Match(start(game, seats_for(players, ["random"]), seed, options, board))


def _choice(match, seed):
    # Pure chance rarely gets far into a game, so one game in four mixes in some judgement.
    sensible = seed // 7 % 4 == 1 and Dice(derive(seed, match.answers)).below(3)
    return decide(match, "normal" if sensible else "random")


def digest(game, seed):
    match = varied_match(game, seed)
    while match.decision:
        match.take(_choice(match, seed))
    return fingerprint(match)


def fingerprint(match):
    return hashlib.sha256(msgpack.encode(match.history)).hexdigest()


def _situation(match):
    decision = match.decision
    question = decision and (decision.seat, decision.prompt, [o.id for o in decision.options])
    return question, match.game.encoded(), msgpack.encode(match.history), match.answers


def _check_decision(match):
    decision = match.decision
    ids, labels = ([getattr(o, part) for o in decision.options] for part in ("id", "label"))
    assert ids, f"no option: {decision.prompt}"
    assert len(set(ids)) == len(ids), ids
    assert len(set(labels)) == len(labels), labels
    assert decision.seat in match.game.seats


def _check_secrets(match, seed):
    """A view must stay the same when all that its seat has not seen is dealt afresh."""
    for seat in match.game.seats:
        assert match.view(seat).encoded() == match.fork(seat, seed).view(seat).encoded()
    assert (match.view(0).setup.seed, match.view(0).state.dice) == (0, Dice())
    for event in match.history[-40:]:
        for seat in match.game.seats if getattr(event, "secret", "") else ():
            seen = event.seen_by(seat)
            assert (event.secret in (seen.text, seen.secret)) == (seat in event.entitled)


def _check_save(match, folder):
    write_save(match, folder / "game.eldritch")
    loaded = load_save(folder / "game.eldritch")
    assert not loaded.notice
    assert _situation(loaded) == _situation(match)


def _check_undo(match, option):
    before, rolled = _situation(match), match.game.state.dice.used
    match.take(option)
    after, used_dice = _situation(match), match.game.state.dice.used != rolled
    try:
        match.undo()
    except IllegalChoiceError:
        assert used_dice or match.game.revealed or match.outcome
        return
    assert not used_dice
    assert _situation(match) == before
    match.choose(option.id)
    assert _situation(match) == after


def check_game(game, seed, folder, every=1):
    """Options and pieces are checked at each decision; secrets, saves and undo at `every`th."""
    conserved = import_module(f"tests.{game}.invariants").conserved
    match = varied_match(game, seed)
    stock = conserved(match.game)
    while match.decision:
        assert match.answers < MOST_DECISIONS, "the game does not end"
        _check_decision(match)
        assert conserved(match.game) == stock
        option = _choice(match, seed)
        if (match.answers + seed) % every:
            match.take(option)
            continue
        _check_secrets(match, seed)
        _check_save(match, folder)
        _check_undo(match, option)
    _check_save(match, folder)
    return match
