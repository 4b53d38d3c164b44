"""What crosses a SeatPort is typed data, and its wording decides nothing."""

import json
import subprocess
import sys

import pytest
from msgspec import inspect

from game.catalog import GAMES
from game.core.codec import codec_of
from game.core.history import Entry
from game.core.questions import Question
from game.core.setup import Setup


def parts(kind, seen):
    """This type, and every type within it."""
    if id(kind) in seen:
        return
    seen.add(id(kind))
    yield kind
    inner = [field.type for field in getattr(kind, "fields", ())]
    inner += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
    inner += [getattr(kind, n) for n in ("item_type", "key_type", "value_type") if hasattr(kind, n)]
    for each in inner:
        yield from parts(each, seen)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_stored_or_sent_is_untyped_or_lets_an_unknown_field_pass(game):
    rules, seen = GAMES[game], set()
    kinds = [Question, Entry, Setup, rules.state_type, rules.board_type]
    for top in inspect.multi_type_info([*kinds, *codec_of(rules).kinds.values()]):
        for part in parts(top, seen):
            assert not isinstance(part, inspect.AnyType), top
            if isinstance(part, inspect.StructType):
                assert part.forbid_unknown_fields, part.cls
            if isinstance(part, inspect.CustomType):
                assert part.cls.__name__ in ("Move", "Target", "Event", "Context", "AnyTopic")


@pytest.mark.parametrize("game", GAMES)
def test_with_nonsense_for_wording_bots_choose_the_same_and_the_same_targets_are_lit(game):
    def played(*how):
        command = [sys.executable, "-m", "tests.nonsense", game, *how]
        return [json.loads(line) for line in subprocess.check_output(command).splitlines()]

    plain, garbled = played(), played("garbled")
    assert len(plain) == len(garbled) > 1000
    reworded = 0
    for (*choice, label), (*garbled_choice, garbled_label) in zip(plain, garbled):
        assert choice == garbled_choice, label
        reworded += label != garbled_label
    assert reworded > 0.9 * len(plain)
