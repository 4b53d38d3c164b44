"""Yuggoth's features come with the map's symbols, or with the tokens that stand for them."""

import pytest

from game.catalog import prepare
from game.core.errors import SetupError
from game.core.seating import SeatWish
from game.wars.game import Wars
from game.wars.yuggoth.tokens import is_special
from tests.wars.plain_map import new_plain_table, plain_table
from tests.wars.scenario import KNATH, LAB, METHANE, POLAR, XAX, table
from tests.wars.stories import targets

rule = pytest.mark.rule
TOKENS = {"slime": METHANE, "no_slime": XAX}


def test_a_plain_map_has_no_cylinders_slimes_or_watcher():
    t = plain_table({LAB: "GC: Gate, Acolyte"})
    assert (t.game.features, t.offers("Surgery"), t.pool("GC", "Brain Cylinder")) == ([], False, 0)


@rule("YUG-111")
def test_the_slime_tokens_stand_for_the_overlook_and_its_sea():
    t = plain_table({XAX: "GC: Gate, Acolyte", KNATH: "Slime Mold"}, **TOKENS)
    assert (t.tokens("slime"), t.tokens("no-slime")) == ([t.place(METHANE)], [t.place(XAX)])
    assert targets(t, "Call Slime Mold") == {METHANE}
    assert (t.offers("Move Slime", f"to {POLAR}"), t.offers("Move Slime", f"to {XAX}")) == (
        True,
        False,
    )


@rule("YUG-111")
def test_a_token_makes_its_area_special_as_a_symbol_does():
    t = plain_table({}, **TOKENS)
    assert {t.game.where(area) for area in t.game.on_board if is_special(t.game, area)} == {
        METHANE,
        XAX,
    }
    t = table()
    assert [is_special(t.game, t.place(area)) for area in (LAB, XAX)] == [True, False]


@rule("YUG-112")
@pytest.mark.parametrize(
    "tokens", [{"slime": XAX}, {"no_slime": XAX}, {"slime": XAX, "no_slime": XAX}]
)
def test_the_slime_tokens_go_together_and_apart(tokens):
    with pytest.raises(SetupError, match="go together, in two different areas"):
        new_plain_table("GC CC YS", **tokens)


@rule("YUG-112")
def test_they_are_accepted_apart_and_so_is_having_neither():
    assert new_plain_table("GC CC YS", **TOKENS).pool("", "Slime Mold") == 6
    assert new_plain_table("GC CC YS").pool("", "Slime Mold") == 0


@rule("YUG-112")
@pytest.mark.parametrize(
    "tokens", [{"slime": POLAR}, {"no_slime": POLAR}, {"slime": POLAR, "no_slime": METHANE}]
)
def test_yuggoth_takes_no_slime_token(tokens):
    with pytest.raises(SetupError, match="has Slime Molds of its own"):
        prepare("wars", [SeatWish()] * 3, 1, tokens, None)


def test_a_token_in_an_unknown_area_is_refused():
    with pytest.raises(SetupError, match=r"Slime token: .*Nowhere"):
        new_plain_table("GC CC YS", slime="Nowhere", no_slime=XAX)


def test_each_symbol_of_the_map_is_explained():
    symbols = Wars.legend.symbols.values()
    assert {symbol.word: symbol.meaning.split(":")[0] for symbol in symbols} == {
        "laboratory": "Surgery",
        "pyramid": "Green Pyramid",
        "postern": "The Watcher",
        "slime-overlook": "Call Slime Mold",
        "slime-sea": "Slime Molds are Called here.",
    }
