"""Each step of a game is played twice, once with the secrets dealt afresh.

For as long as the same things happen in public, the table must be shown the same questions.
"""

from random import Random

import pytest

from game.catalog import seats_for
from game.core.dice import Dice, derive
from game.core.history import Snapshot
from game.core.match import Match
from game.fate.events import CurseStruck
from game.hosting.host import Host
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort

TABLES = {
    "cattan": ("cattan", {}, ()),
    "classic": ("cattan", {"rules": "classic"}, ()),
    "fate": ("fate", {}, ()),
    "wars": ("wars", {}, ("tcho-tcho", "great-cthulhu")),
}
MOST_STEPS = 60


def world(match, luck=None):
    """From the start of the match's step, with the same dice to come."""
    game = match.game.restored(match.snapshot_at(match.step_start).state)
    if luck is not None:
        dice, game.state.dice = game.state.dice, Dice(derive(luck))
        game.redeal([])
        game.state.dice = dice
    return Host(Match.resume(game, [match.seating, Snapshot(game.encoded())]))


def shown(host):
    """What happens until somebody is asked, and all that the table then learns of the question."""
    table, pauses = ScreenPort(host), []
    while table.asked is None and not table.outcome:
        pauses.append(table.pause)
        table.autoplay.advance(is_due=True)
    onlooker, question = table.port(None), table.public_question
    events = [report.event for report in onlooker.events()]
    barred = question and list(onlooker.view().barred(question))
    return events, (question, barred, onlooker.why_no_undo(), list(filter(None, pauses)))


def have_parted(events, other_events):
    """Whether a secret has come to light. It is a leak if one world has merely got further."""
    shorter, longer = sorted((events, other_events), key=len)
    more = longer[len(shorter) :]
    return longer[: len(shorter)] != shorter or any(isinstance(e, CurseStruck) for e in more)


def compare(match, random):
    """Returns how many questions it compared."""
    one, other = world(match), world(match, random.getrandbits(32))
    step, compared = one.match.step_start, 0
    while one.match.step_start == step:
        (events, seen), (other_events, other_seen) = shown(one), shown(other)
        if one.outcome or other.outcome or have_parted(events, other_events):
            break
        assert (events, seen) == (other_events, other_seen)
        compared += 1
        common = [option for option in one.question.options if option in other.question.options]
        if not common:
            break
        option = one.suggest("normal")
        option = option if option in common else random.choice(common)
        one.choose(option.id)
        other.choose(option.id)
    return compared


@pytest.mark.parametrize("table", TABLES)
def test_no_question_shows_a_secret(table):
    game, options, factions = TABLES[table]
    random, compared = Random(table), 0
    for seed in (1, 2, 3):
        host = new_game(game, seats_for(3, ["human"], factions), seed, options)
        for _ in range(MOST_STEPS):
            step = host.match.step_start
            while host.question and host.match.step_start == step:
                host.take(host.suggest("normal"))
            if host.outcome:
                break
            compared += compare(host.match, random)
    assert compared > 100


def test_the_gods_that_a_cult_was_dealt_are_kept_from_the_table():
    host = new_game("fate", seats_for(3, ["human"]), 1)
    assert len(host.question.options) > 1
    assert ScreenPort(host).public_question.options == []
