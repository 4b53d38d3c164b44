"""One random-play suite for every game. `tools/soak.py` runs it at length.

A game joins by a module `tests/<game>/invariants.py`, with:
- `table(dice, players)`: some options and a map;
- `conserved(game)`: asserts what must always hold, and returns what must never change;
- `pieces(game)`: what lies on the table, as plain data;
- `follow(pieces, event)`: changes that data as the event tells.
"""

import hashlib
from importlib import import_module

from msgspec import msgpack, to_builtins

from game import load_save
from game.catalog import GAMES, seats_for
from game.core.codec import codec_of, encode_view
from game.core.dice import Dice, derive
from game.core.errors import IllegalChoiceError
from game.core.events import Report, Secret
from game.core.match import Match
from game.hosting.host import Host
from game.hosting.opening import new_game
from game.storage.recorder import write_save

MOST_DECISIONS = 60_000


def varied_match(game, seed):
    """The seed picks the player count, the options and the board."""
    dice, counts = Dice(derive(seed, 2)), GAMES[game].players
    players = counts[seed % len(counts)]
    options, board = import_module(f"tests.{game}.invariants").table(dice, players)
    return new_game(game, seats_for(players, ["random"]), seed, options, board)


def choice(host, seed):
    # Pure chance rarely gets far into a game, so one game in four mixes in some judgement.
    sensible = seed // 7 % 4 == 1 and Dice(derive(seed, host.match.answers)).below(3)
    return host.suggest("normal" if sensible else "random")


def played(game, seed, begin=varied_match, choose=choice):
    """The same game as `check_game` plays, unchecked."""
    host = begin(game, seed)
    while host.question:
        host.take(choose(host, seed))
    return host


def digest(game, seed, begin=varied_match, choose=choice):
    return fingerprint(played(game, seed, begin, choose))


def fingerprint(host):
    return hashlib.sha256(msgpack.encode(host.match.history)).hexdigest()


def _situation(host):
    match = host.match
    return host.question, match.game.encoded(), msgpack.encode(match.history), match.answers


def _check_question(host):
    decision, question = host.decision, host.question
    ids, labels = ([getattr(o, part) for o in decision.options] for part in ("id", "label"))
    assert ids, f"no option: {decision.prompt}"
    assert len(set(ids)) == len(ids), ids
    assert len(set(labels)) == len(labels), labels
    assert len({option.move for option in question.options}) == len(ids), question.options
    assert decision.seat in host.match.game.seats
    assert codec_of(type(host.match.game)).question(msgpack.encode(question)) == question


def _check_events(host, start, before, invariants):
    """The events of one answer can be sent, and tell every change on the table."""
    codec = codec_of(type(host.match.game))
    for entry in host.match.history[start:]:
        if isinstance(entry, Report | Secret):
            assert codec.entry(msgpack.encode(entry)) == entry
            invariants.follow(before, (entry if isinstance(entry, Report) else entry.whole).event)
    assert before == invariants.pieces(host.match.game), host.match.history[start:]


def _check_views(host):
    game, question = host.match.game, host.question
    for port in host.ports.values():
        view = port.view()
        sent = codec_of(type(game)).view(encode_view(view), game.board)
        assert (sent.setup, to_builtins(sent.state)) == (view.setup, to_builtins(view.state))
        assert (view.setup.seed, view.state.dice) == (0, Dice())
        assert port.question() == (question if port.seat == question.seat else None)
    # A seat's own view is enough to word its question.
    view = host.ports[question.seat].view()
    labels = [view.label(question, option.move) for option in question.options]
    assert labels == [option.label for option in host.decision.options]
    for barred in view.barred(question):
        assert barred.why and view.caption(barred.verb)
    for option in question.options:
        assert not option.move.verb or view.caption(option.move.verb)
        assert bool(view.warning(question, option.move)) == option.move.is_grave


def given(port):
    """Every byte that a port gives."""
    rest = port.question(), port.events(), port.why_no_undo()
    return encode_view(port.view()), msgpack.encode(rest)


def _redeal(game, seat, seed):
    dice, game.state.dice = game.state.dice, Dice(derive(seed))
    game.redeal([seat])
    game.state.dice = dice


def _world(host, seat, seed):
    """The start of this step, with all that the seat may not know dealt afresh."""
    seating, snapshot, *_ = host.match.last_step()
    game = host.match.game.restored(snapshot.state)
    _redeal(game, seat, seed)
    if game.id == "wars":  # or the same dice would draw the same Elder Signs
        Dice(derive(seed)).shuffle(game.state.bag)
    return Host(Match(game, seating))


def _look_alike(worlds, seat):
    """Whether no secret has come out, and the table and the turn are the same in both."""
    if any(world.match.game.revealed or not world.question for world in worlds):
        return False
    one, other = ((w.question.seat, encode_view(w.ports[seat].view())) for w in worlds)
    return one == other


def _tried_out(port):
    fork, course = port.fork(7), []
    while (question := fork.question()) and len(course) < 5:
        course.append((question, fork.game.encoded()))
        fork.answer(question.options[0])
    return course


def check_secrets(host, seed):
    """Returns how many answers were followed in two worlds with different secrets."""
    dice, followed = Dice(derive(seed)), 0
    for seat in host.match.game.seats:
        twin = Host(Match.resume(host.match.game, host.match.history[:]))
        _redeal(twin.match.game, seat, seed)
        assert given(twin.ports[seat]) == given(host.ports[seat])
        # Events, questions and forks are made as play goes, so they need two worlds to go on in.
        worlds = _world(host, seat, seed), _world(host, seat, seed + 1)
        while _look_alike(worlds, seat) and worlds[0].match.answers < 8:
            one, other = (world.ports[seat] for world in worlds)
            assert given(one) == given(other)
            if one.question():
                assert _tried_out(one) == _tried_out(other)
            followed += worlds[0].match.answers > 0
            place = dice.fraction()
            for world in worlds:
                options = world.question.options
                world.take(options[int(place * len(options))])
    return followed


def _check_save(host, folder):
    write_save(host.match, folder / "game.eldritch")
    loaded = load_save(folder / "game.eldritch")
    assert not loaded.match.notice
    assert _situation(loaded) == _situation(host)


def _check_undo(host, option):
    before, rolled = _situation(host), host.match.game.state.dice.used
    host.take(option)
    after, used_dice = _situation(host), host.match.game.state.dice.used != rolled
    try:
        host.undo()
    except IllegalChoiceError:
        assert used_dice or host.match.game.revealed or host.outcome
        return
    assert not used_dice
    assert _situation(host) == before
    host.choose(option.id)
    assert _situation(host) == after


def check_game(game, seed, folder, every=1, begin=varied_match, choose=choice):
    """Questions, events and pieces are checked at each answer; the rest at `every`th."""
    invariants = import_module(f"tests.{game}.invariants")
    host = begin(game, seed)
    match = host.match
    stock = invariants.conserved(match.game)
    while match.question:
        assert match.answers < MOST_DECISIONS, "the game does not end"
        _check_question(host)
        assert invariants.conserved(match.game) == stock
        option = choose(host, seed)
        start, before = len(match.history), invariants.pieces(match.game)
        if (match.answers + seed) % every:
            host.take(option)
        else:
            _check_views(host)
            check_secrets(host, seed)
            _check_save(host, folder)
            _check_undo(host, option)
        _check_events(host, start, before, invariants)
    _check_save(host, folder)
    return host
