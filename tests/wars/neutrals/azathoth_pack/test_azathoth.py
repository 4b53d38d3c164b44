import pytest

from game.hosting.secrecy import public_question
from game.wars.abilities import windows
from game.wars.model.events import Marked
from tests.wars.factions.sheets import play
from tests.wars.neutrals.gods import (
    calm,
    dooms,
    next_round,
    odds,
    powers,
    signs,
    whereabouts,
)
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    METHANE,
    POLAR,
    XAX,
)
from tests.wars.stories import faces
from tests.wars.telling import barred, lines

CHAOS, MARKER = "Nuclear Chaos", "Azathoth's marker"
SITE = {POLAR: "GC: Gate, Acolyte, Cthulhu"}


def marker(t):
    return t.state.marks.get("azathoth-strength", 0)


def waking(die=1, doom=5, **keys):
    sheets = {code: {"doom": doom, "power": 1} for code in ("CC", "BG", "YS")}
    t = calm(SITE, seats="GC CC BG YS", dice=[die], **sheets, **keys)
    return t.answer("GC", "Awaken Azathoth")


def pick(t, *numbers):
    for code, number in zip(("CC", "BG", "YS"), numbers):
        t.answer(code, f"Gain {number} Power")
    return t


def struck(forces, at, dice, **keys):
    return calm({XAX: f"{forces} | BG: Azathoth"}, marks={MARKER: at}, dice=dice, **keys)


@pytest.mark.rule("IG2-02")
@pytest.mark.parametrize(("power", "offered"), [(7, False), (8, True)])
def test_he_needs_eight_power(power, offered):
    assert calm(SITE, power=power).offers("Awaken Azathoth") == offered


@pytest.mark.rule("IG2-02")
@pytest.mark.parametrize(("die", "left"), [(1, 5), (6, 0)])
def test_he_costs_a_die_plus_two(die, left):
    assert waking(die)["GC"].power == left


@pytest.mark.rule("IG2-02", "IG2-03")
def test_example_picks_of_two_two_and_five_and_then_a_kill():
    t = waking()
    assert t.labels == [f"Gain {n} Power" for n in range(1, 7)]
    pick(t, 2, 2, 5)
    assert (powers(t, "CC", "BG", "YS"), dooms(t, "CC", "BG", "YS")) == ([3, 3, 6], [3, 3, 5])
    assert (whereabouts(t, "Azathoth"), marker(t)) == ([POLAR], 9)
    t = struck("GC: Deep One", 9, [6, *faces(9), 4]).answer("GC", "Battle")
    assert (t.dice_rolled["BG"], marker(t), whereabouts(t, "Azathoth")) == (9, 5, [XAX])
    assert "Daemon Sultan: Azathoth's marker falls to 5." in lines(t)


@pytest.mark.rule("IG2-02")
def test_the_log_shows_the_picks_together():
    t = pick(waking(), 2, 1, 5)
    shown = "Crawling Chaos 2, Black Goat 1 and Yellow Sign 5"
    assert f"Azathoth: the picks are {shown}. His marker starts at 8." in lines(t)


@pytest.mark.rule("IG2-05")
def test_doom_stops_at_nothing():
    assert dooms(pick(waking(doom=1), 3, 3, 3), "CC", "BG", "YS") == [0, 0, 0]


@pytest.mark.rule("IG2-02")
def test_with_two_players_the_one_pick_is_the_lowest():
    t = calm(SITE, seats="GC CC", CC={"doom": 3})
    play(t, "GC: Awaken Azathoth; CC: Gain 6 Power")
    assert (marker(t), t["CC"].doom, t["CC"].power) == (6, 1, 14)


@pytest.mark.rule("IG2-02")
@pytest.mark.parametrize("picks", [(6,), (1, 4), (5, 6)])
def test_no_view_event_or_public_question_betrays_a_pick(picks):
    one, other = pick(waking(), *picks), pick(waking(), *[3] * len(picks))
    for seat in (None, 0, len(picks) + 1):
        ours, theirs = one.host.ports[seat], other.host.ports[seat]
        assert ours.view().encoded() == theirs.view().encoded()
        assert (ours.events(), ours.question()) == (theirs.events(), theirs.question())
    assert public_question(one.match) == public_question(other.match)
    assert one.host.view(1).encoded() != other.host.view(1).encoded()


@pytest.mark.rule("IG2-02")
def test_a_fork_deals_the_earlier_picks_afresh():
    def markers(t):
        forks = [t.host.ports[3].fork(luck) for luck in range(8)]
        for fork in forks:
            fork.answer(fork.question().options[0])
        return [fork.game.state.marks["azathoth-strength"] for fork in forks]

    low, high = markers(pick(waking(), 1, 1)), markers(pick(waking(), 6, 6))
    assert low == high and len(set(low)) > 1


@pytest.mark.rule("IG2-02")
def test_the_reveal_cannot_be_undone():
    t = pick(waking(), 2, 2, 5)
    assert t.host.ports[3].why_no_undo()


@pytest.mark.rule("IG2-03")
@pytest.mark.parametrize(("die", "left"), [(2, 1), (3, 0), (6, 0)])
def test_he_dies_when_the_marker_reaches_nothing(die, left):
    t = struck("GC: Deep One", 3, [6, *faces(3), die]).answer("GC", "Battle")
    assert (marker(t), "Azathoth" in t["BG"].card_names) == (left, bool(left))


@pytest.mark.rule("IG2-03")
def test_his_strength_shields_no_other_unit():
    t = calm({XAX: "GC: Deep One | BG: Ghoul", POLAR: "BG: Azathoth"}, marks={MARKER: 5}, dice=[6])
    assert (t.answer("GC", "Battle").units("BG", XAX), marker(t)) == ({}, 5)


@pytest.mark.rule("IG2-04")
def test_he_takes_one_kill_at_most_and_then_no_pain():
    t = struck("GC: Starspawn", 4, [6, 6, 4, *faces(4), 1, 6]).answer("GC", "Battle")
    assert (marker(t), whereabouts(t, "Azathoth"), t.topic) == (3, [XAX], "action")


@pytest.mark.rule("IG2-04")
def test_dread_curse_lowers_the_marker():
    t = struck("OW: Abomination", 5, [6, 2], OW={"using": ["Dread Curse of Azathoth"]})
    assert (marker(t.answer("OW", "Dread Curse")), whereabouts(t, "Azathoth")) == (3, [XAX])


@pytest.mark.rule("IG2-04")
def test_being_surrounded_lowers_the_marker():
    ring = dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")
    areas = {METHANE: "GC: Deep One | BG: Azathoth", **ring}
    t = calm(areas, marks={MARKER: 5}, dice=[4, *faces(5), 2]).answer("GC", "Battle")
    assert (marker(t), whereabouts(t, "Azathoth")) == (3, [METHANE])


@pytest.mark.rule("IG2-04")
def test_unholy_ground_lowers_the_marker():
    keys = {"AN": {"using": ["Unholy Ground"]}, "tokens": {"Cathedral": [XAX]}}
    t = play(struck("AN: Reanimated", 5, [*faces(7), 2], **keys), f"AN: Battle; AN: {XAX}")
    assert (marker(t), whereabouts(t, "Azathoth")) == (3, [XAX])


@pytest.mark.rule("IG2-04")
def test_harbinger_pays_two_signs_for_him():
    t = struck("CC: Nyarlathotep", 5, [6]).answer("CC", "Battle")
    assert (signs(t, "CC"), t["CC"].power, marker(t)) == ([2], 7, 4)


@pytest.mark.rule("IG2-05")
def test_his_marker_is_not_the_daemon_sultans():
    t = struck("DS: Avatar Thesis", 5, [6], DS={"marks": {"Azathoth": 2}})
    assert odds(t) == (2, 5)
    assert odds(t.answer("DS", "Battle").until("BG", "action")) == (4, 2)


@pytest.mark.rule("IG2-03")
@pytest.mark.parametrize(("other", "earned"), [("Acolyte", False), ("Yig", True)])
def test_the_book_waits_for_every_faction_but_the_ancients(other, earned):
    t = calm({XAX: f"GC: Azathoth | AN: Acolyte | CC: Nyarlathotep | BG: {other}"})
    assert (CHAOS in t["GC"].card_names) == earned


def erupting(*dice):
    t = calm({XAX: "GC: Azathoth, Acolyte"}, GC={"cards": [CHAOS]}, dice=dice, power=1)
    return t.answer("GC", CHAOS)


@pytest.mark.rule("IG2-03", "IG2-05")
@pytest.mark.parametrize(
    ("dice", "choice", "power", "drawn"),
    [
        ((6, 6, 2), "Make it 7", [8, 1, 1], [0, 0, 2]),
        ((1, 1, 4), "Make it 0", [1, 1, 5], [0, 0, 0]),
        ((3, 5, 5), "Keep the 3", [1, 6, 6], [3, 0, 0]),
        ((3, 2, 2), "Make it 2", [3, 3, 3], [2, 2, 2]),
    ],
)
def test_nuclear_chaos_pays_the_highest_and_the_lowest(dice, choice, power, drawn):
    t = erupting(*dice)
    assert len(t.labels) == 3
    t.answer("GC", choice)
    assert (powers(t, "GC", "CC", "BG"), signs(t, "GC", "CC", "BG")) == (power, drawn)


@pytest.mark.rule("IG2-03")
def test_nuclear_chaos_comes_once_until_gather_power():
    t = erupting(6, 1, 1).answer("GC", "Keep").until("CC", "action").until("GC", "action")
    assert barred(t)[CHAOS] == (0, "Only once in each Action Phase.")
    assert next_round(t).until("GC", "action").offers(CHAOS)


def test_the_marker_is_on_show_while_he_lives():
    def status(t):
        return [line.text for line in windows.STATUS.all(t.game) if "Azathoth" in line.text]

    t = struck("GC: Deep One", 1, [6])
    assert status(t) == ["Azathoth's marker is at 1."]
    assert status(t.answer("GC", "Battle")) == []
    assert [event.value for event in t.events(Marked)] == [0]


@pytest.mark.rule("IG2-12")
def test_replaced_by_cthugha_he_leaves_no_marker():
    t = calm({XAX: "GC: Gate, Acolyte, Azathoth"}, marks={MARKER: 9})
    assert (marker(t.answer("GC", "Awaken Cthugha")), t["GC"].power) == (0, 2)
