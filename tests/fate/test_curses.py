"""How Curses are drawn, and when each strikes."""

import pytest

from game.fate.events import CurseStruck
from tests.fate.scenario import BLANK, SIGN, TENTACLE, cases, faces, table

rule = pytest.mark.rule


def cursed(curse, to="", **keys):
    return table(to, **keys | {"A": {**keys.get("A", {}), "curses": [curse]}})


@pytest.mark.parametrize(
    ("curse", "to", "keys", "expected"),
    cases(
        ("CU-01 FATE-60 FATE-63", "Followed Home", "M", {}, "I@A-lodge=2"),
        ("CU-02", "Night Watchman", "E", {}, "I@A-lodge=1"),
        (
            "CU-02",
            "Night Watchman",
            "E",
            {"A": {"artifacts": ["Bone Flute"]}},
            "I@A-lodge=0 A.artifacts=0",
        ),
        ("CU-03", "Faltering Chant", "F", {}, "A@F=0"),
        ("CU-04", "Bookworms", "S", {"A": {"reserve": ["Fervour"]}}, "A.reserve=0"),
        ("CU-05", "Schism", "C", {}, "A@A-lodge=3"),
        ("CU-06", "Wrong Angles", "G", {}, "A@G=1 A@M=2"),
        ("CU-08", "Threshold Toll", "G", {}, "A@G=1 I@A-lodge=1"),
        ("CU-09", "Loose Tongues", "E", {"investigators": {"E": 3}}, "A@A-lodge=4 I@A-lodge=4"),
        ("CU-10", "Hubris", "E", {"A": {"cultists": {"E": 2}}}, "A@E=1"),
        (
            "CU-15",
            "Ransacked",
            "E",
            {
                "investigators": {"A-lodge": 5},
                "A": {"artifacts": ["Bone Flute"], "reserve": ["Fervour"]},
            },
            "A.artifacts=0 A.reserve=0",
        ),
        ("CU-16", "Empty Pews", "E", {"A": {"cultists": {"lodge": 2}}}, "A.signs=1"),
        ("CU-17", "Front-Page News", "E", {"A": {"summon": 1}}, "I@A-lodge=2"),
        ("CU-18", "Crowded Threshold", "E", {"A": {"cultists": {"G": 4}}}, "A@G=2"),
    ),
)
def test_curses_strike_on_their_condition_and_not_otherwise(curse, to, keys, expected):
    t = table(to, dice=[BLANK] * 5, **{**keys, "A": {**keys.get("A", {}), "curses": [curse]}})
    t.go(to).finish().has(f"{expected} A.curses=0")
    other = "S" if to != "S" else "C"
    table(other, A={"curses": [curse]}).go(other).finish().has("A.curses=1")


@rule("CU-13", "FATE-64")
def test_example_7_a_new_curse_waits_for_the_next_cast():
    t = table(A={"reserve": ["Forbidden Chant", "Marginalia"]}, dice=[SIGN, SIGN])
    t.state.curses.sort(key=lambda card: card.face != "backlash")
    t.say("Cast Forbidden").has("A.curses=1 A.signs=0").say("Cast Marginalia").has(
        "A.curses=0 A.signs=2"
    )


@pytest.mark.parametrize(
    ("curse", "to", "keys"),
    cases(
        ("CU-08", "Threshold Toll", "M", {}),
        ("CU-09", "Loose Tongues", "E", {"investigators": {"E": 2}}),
        ("CU-10", "Hubris", "E", {"A": {"cultists": {"E": 1}}}),
        ("CU-15", "Ransacked", "E", {"investigators": {"A-lodge": 4}}),
        ("CU-16", "Empty Pews", "E", {"A": {"cultists": {"lodge": 3}}}),
        ("CU-17", "Front-Page News", "E", {"A": {"summon": 1}, "C": {"summon": 1}}),
        ("CU-18", "Crowded Threshold", "E", {"A": {"cultists": {"G": 3}}}),
    ),
)
def test_a_curse_waits_just_short_of_its_condition(curse, to, keys):
    cursed(curse, to, **keys).go(to).finish().has("A.curses=1")


@rule("CU-07", "FATE-63")
@pytest.mark.parametrize(
    ("move", "expected"),
    [("Library with+Rekindle", "A.hand=0 I@A-lodge=1"), ("Ceremony with Fervour", "A.curses=1")],
)
def test_double_vision(move, expected):
    t = cursed("Double Vision", A={"hand": ["Rekindle", "Foreseen", "Fervour"]})
    t.say(move).has(expected)


@rule("CU-08")
def test_a_pair_of_gates_pays_no_toll():
    cursed("Threshold Toll", A={"hand": ["Gate", "Gate"]}).say("Museum").has("A.curses=1")


@rule("CU-11")
@pytest.mark.parametrize(("second", "curses"), [(TENTACLE, 0), (BLANK, 1)])
def test_fitful_sleeper(second, curses):
    t = cursed("Fitful Sleeper", "G", dice=[TENTACLE, second])
    t.go("G").say("Activate").has(f"A.summon=1 A.curses={curses}")


@rule("CU-11", "FATE-63")
def test_only_an_advance_within_the_location_step_counts():
    t = cursed("Fitful Sleeper", "G", A={"reserve": ["Blood Tithe"]}, dice=[TENTACLE, BLANK])
    t.go("G").say("Cast", "Activate").has("A.summon=2 A.curses=1")


@rule("CU-12", "FATE-63")
@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["Decline", "Ready False"], "A@A-lodge=4 A.hand=0"),
        (["Decline", "Ready nothing"], "A.curses=1"),
        (["Use", "Ready False"], "A.curses=1"),
    ],
)
def test_bleeding_ink(answers, expected):
    sheet = {"hand": ["Grave Goods", "False Trail", "Fervour"], "artifacts": ["Pnakotic Fragment"]}
    cursed("Bleeding Ink", A=sheet).go("E").say(*answers).has(expected)


@rule("CU-14")
@pytest.mark.parametrize(
    ("artifact", "expected"),
    [("Soapstone Idol", "I@A-lodge=0"), ("Meteoric Hammer", "I@A-lodge=2")],
)
def test_crumbling_relic(artifact, expected):
    t = cursed("Crumbling Relic", A={"artifacts": ["Necronomicon", artifact]})
    assert faces(t.say("Use").has(expected)["A"].artifacts) == ["necronomicon"]


@rule("FATE-63")
@pytest.mark.parametrize(("curse", "answer"), [("Backlash", "Use"), ("Crumbling Relic", "Cast")])
def test_a_cast_is_no_use_and_a_use_no_cast(curse, answer):
    sheet = {"reserve": ["Marginalia"], "artifacts": ["Soapstone Idol"]}
    cursed(curse, A=sheet).say(answer).has("A.curses=1")


@rule("FATE-63")
def test_a_cancelled_raid_springs_nothing():
    t = cursed("Ransacked", "E", A={"reserve": ["Harbour Fog"]}, investigators={"A-lodge": 5})
    t.go("E").say("Decline", "Cast").has("A.curses=1")


@rule("FATE-60", "FATE-63")
def test_a_curse_strikes_only_on_its_victims_turn():
    table("M", B={"curses": ["Followed Home"]}).go("M").has("B.curses=1 I@B-lodge=0 I@A-lodge=0")


@rule("FATE-64")
def test_a_curse_drawn_in_this_turn_can_strike_as_it_ends():
    t = table("E", A={"reserve": ["Forbidden Chant"]}).on_top("front-page-news")
    t.say("Cast").go("E").finish().has("A.curses=0 I@A-lodge=3")


@rule("FATE-65", "FATE-62")
def test_curses_strike_oldest_first_and_go_under_the_deck_even_if_they_do_nothing():
    t = table("S", A={"curses": ["Loose Tongues", "Schism", "Bookworms"]}, investigators={"S": 3})
    struck = [event.why for event in t.go("S").events(CurseStruck)]
    assert struck == ["curses.loose-tongues", "curses.bookworms"]
    assert faces(t.state.curses[-2:] + t["A"].curses) == ["loose-tongues", "bookworms", "schism"]


@rule("FATE-65")
def test_all_are_tested_before_any_strikes():
    sheet = {"curses": ["Crowded Threshold", "Empty Pews"], "cultists": {"G": 4, "lodge": 2}}
    table("E", A=sheet).go("E").finish().has("A.curses=0 A@G=2 A.signs=1")


@rule("FATE-62")
@pytest.mark.parametrize("held", [2, 3])
def test_a_cult_bears_at_most_three(held):
    curses = ["Schism", "Hubris", "Bookworms"][:held]
    t = table(A={"curses": curses, "reserve": ["Forbidden Chant"]})
    assert len(t.say("Cast").has("A.curses=3").state.curses) == 15


@rule("FATE-61")
def test_the_top_curse_is_drawn_and_the_cult_on_the_right_sees_it():
    t = table(A={"reserve": ["Baleful Stare"]}).on_top("hubris").say("Cast", "Hastur")
    assert [t.host.view(seat)[1].curses[0].face for seat in range(3)] == ["hubris", "?", "?"]


@rule("FX-14", "BFB-04")
def test_a_cleanse_puts_every_curse_under_the_deck_oldest_first():
    t = table(A={"curses": ["Schism", "Hubris"], "reserve": ["Necessary Evil"]}).say("Cast")
    assert faces(t.has("A.curses=0").state.curses[-2:]) == ["schism", "hubris"]


@pytest.mark.parametrize("others", [[], ["Schism"]], ids=["none", "a second"])
def test_undo_stops_where_a_curse_was_seen_not_to_strike(others):
    sheet = {"curses": ["Followed Home", *others], "artifacts": ["Powder of Ibn Ghazi"]}
    t = table("M", A=sheet).go("M").say("No")
    assert ("secret" in t.host.ports[0].why_no_undo()) == bool(others)
