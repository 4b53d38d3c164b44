"""Where the Laboratory token goes is advised, and never refused."""

import re

import pytest

from game import new_match
from game.catalog import prepare, seats_for
from game.wars.game import Wars
from tests.wars.scenario import EMERALD, LAB, METHANE, OVERLOOK, TOXIN, new_table, table

rule = pytest.mark.rule
FACTIONS = ["great-cthulhu", "crawling-chaos", "opener", "daemon-sultan"]


def advice(area):
    return Wars.advice(*prepare("wars", seats_for(4, [], FACTIONS), 1, {"laboratory": area}, None))


@pytest.mark.parametrize(
    ("area", "words"),
    [
        pytest.param(METHANE, "advises against .* start area", marks=rule("YUG-109")),
        pytest.param(OVERLOOK, "advises against .* Overlook", marks=rule("YUG-110")),
        pytest.param(EMERALD, "advises against .* Pyramid", marks=rule("YUG-110")),
        pytest.param(LAB, "^Laboratory is a Laboratory already", marks=rule("YUG-113")),
    ],
)
def test_set_up_advises_and_the_game_is_played_to_its_end(area, words):
    assert re.search(words, advice(area))
    host = new_match("wars", 4, 1, factions=FACTIONS, options={"laboratory": area})
    assert advice(area) in host.match.notice
    while host.question:
        host.take(host.suggest("normal"))
    assert host.outcome.winners


@rule("YUG-109")
def test_there_is_no_advice_without_the_token_or_in_a_plain_area():
    assert (advice(""), advice(TOXIN)) == ("", "")


@rule("YUG-113")
def test_a_faction_starts_on_its_own_glyph_under_the_token_and_has_surgery():
    t = new_table("CC GC BG", options={"laboratory": METHANE})
    assert t["CC"].start == t.place(METHANE)
    assert t.until("CC", "action").offers("Surgery")


@rule("YUG-113")
@pytest.mark.parametrize(("token", "is_open"), [(TOXIN, True), (METHANE, False)])
def test_no_other_faction_may_pick_the_tokens_area(token, is_open):
    t = new_table("TT GC BG", options={"laboratory": token})
    assert (t.asked, t.offers(METHANE)) == ("TT", is_open)


@rule("YUG-113")
def test_on_the_overlook_one_gate_gives_surgery_and_the_slime_molds():
    t = table({OVERLOOK: "GC: Gate, Acolyte"}, options={"laboratory": OVERLOOK})
    assert t.offers("Surgery") and t.offers("Call Slime Mold")


@rule("YUG-113")
def test_on_the_pyramid_one_gate_gives_surgery_and_its_bonus():
    areas, options = {EMERALD: "GC: Gate, Acolyte"}, {"laboratory": EMERALD}
    assert table(areas, options=options).offers("Surgery")
    assert table(areas, options=options, phase="gather").gathered("GC") == 1 + 3


@rule("YUG-113")
def test_on_the_printed_laboratory_it_adds_nothing():
    areas = {LAB: "GC: Gate, 2 Acolytes"}
    with_token, without = table(areas, options={"laboratory": LAB}), table(areas)
    assert with_token.offers("Surgery") and with_token.labels == without.labels
    assert with_token.pool("GC", "Brain Cylinder") == 4
