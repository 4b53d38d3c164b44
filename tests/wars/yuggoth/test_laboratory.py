import pytest

from game.wars.model.units import CULTIST, MONSTER
from tests.wars.scenario import (
    KNATH,
    LAB,
    METHANE,
    OVERLOOK,
    OXYGEN,
    POLAR,
    WASTES,
    XAX,
    kind,
    table,
)
from tests.wars.stories import MISSES, cost
from tests.wars.telling import barred, remark

rule = pytest.mark.rule
CYLINDER = "Brain Cylinder"


@rule("YUG-01")
def test_the_figures_of_the_map():
    t = table()
    assert [t.pool(code, CYLINDER) for code in ("GC", "CC", "BG")] == [4, 4, 4]
    assert (t.pool("", "Slime Mold"), t.pool("", "Watcher")) == (6, 1)
    figures = [(kind(n).type, kind(n).cost, kind(n).combat) for n in (CYLINDER, "Slime Mold")]
    assert figures == [(CULTIST, 0, 0), (MONSTER, 1, 2)]


@rule("YUG-09")
@pytest.mark.parametrize(
    ("lab", "open_"), [("GC: Gate, Acolyte", True), ("GC: Acolyte | CC: Gate, Acolyte", False)]
)
def test_surgery_goes_with_the_laboratorys_gate(lab, open_):
    assert table({LAB: lab, POLAR: "GC: Gate, Acolyte"}).offers("Surgery") is open_


@pytest.mark.parametrize(
    "beside",
    [
        pytest.param("", marks=rule("YUG-11")),
        pytest.param(" | Gate", marks=rule("YUG-11")),
        pytest.param(" | GC: Gate, Acolyte", marks=rule("YUG-10")),
    ],
)
def test_yog_sothoth_gives_surgery_whatever_else_is_there(beside):
    areas = {LAB: f"OW: Yog-Sothoth, Acolyte{beside}"}
    assert table(areas).offers("Surgery")
    assert table(areas, turn="GC").offers("Surgery") is ("GC" in beside)


@rule("YUG-12", "YUG-13", "YUG-14", "YUG-17")
def test_example_1_surgery():
    areas = {LAB: "SL: Gate, Acolyte", OXYGEN: "SL: Acolyte", "Cursed Slumber": "SL: Gate, Acolyte"}
    t = table({**areas, POLAR: f"SL: {CYLINDER}, Acolyte"})
    t.answer("SL", "Surgery", LAB).answer("SL", OXYGEN).answer("SL", "Cursed Slumber")
    assert t.asked != "SL"
    assert [t.units("SL", area) for area in areas] == [{CYLINDER: 1}] * 3
    assert (t.gate(LAB), t.gate("Cursed Slumber")) == ("SL", "SL")
    assert (t["SL"].power, t.pool("SL", "Acolyte")) == (7, 5)


@rule("YUG-15")
def test_surgery_earns_no_passion():
    t = table({LAB: "YS: Gate, Acolyte"}, YS={"books": ["Passion"]})
    assert t.answer("YS", "Surgery")["YS"].power == 7


@rule("YUG-17")
def test_the_slimes_never_lose_their_master_during_surgery():
    t = table({LAB: "GC: Gate, Acolyte", OVERLOOK: "GC: Gate, Acolyte"})
    t.answer("GC", "Surgery", OVERLOOK)
    assert "loses command" not in t.log


@rule("YUG-19", "YUG-21")
def test_a_cylinder_is_a_cultist_that_cannot_be_recruited():
    t = table({POLAR: f"GC: {CYLINDER}"})
    assert t.offers("Build Gate") and t.offers("Recruit Acolyte", POLAR)
    assert not t.offers("Recruit", CYLINDER)
    assert table({POLAR: f"GC: Gate, 2 {CYLINDER}s"}, phase="gather").gathered("GC") == 4


@rule("YUG-20")
def test_devour_reaches_a_cylinder_and_dreams_does_not():
    t = table({POLAR: f"GC: Cthulhu | CC: {CYLINDER}"}, GC={"books": ["Dreams"]})
    assert not t.offers("Dreams")
    t.answer("GC", "Battle").answer("GC", "Devour")
    assert t.units("CC", POLAR) == {}


@rule("YUG-22", "YUG-23", "YUG-25")
def test_example_2_carrying():
    t = table({METHANE: f"CC: Nightgaunt, 3 {CYLINDER}s"})
    assert not t.offers("Move", CYLINDER)
    t.answer("CC", "Move", f"to {WASTES}").answer("CC", "Take along").answer("CC", "Take along")
    t.answer("CC", "Done")
    assert (t.units("CC", WASTES), t["CC"].power) == ({"Nightgaunt": 1, CYLINDER: 2}, 7)


@rule("YUG-24")
def test_submerge_takes_a_cylinder_and_the_screaming_dead_does_not():
    t = table({POLAR: f"GC: Cthulhu, {CYLINDER}"}, GC={"books": ["Submerge"]})
    t.answer("GC", "Submerge").answer("GC", CYLINDER)
    assert t.units("GC", "Submerged") == {"Cthulhu": 1, CYLINDER: 1}
    t = table({METHANE: f"YS: King in Yellow, {CYLINDER}"}, YS={"books": ["The Screaming Dead"]})
    t.answer("YS", "Screaming Dead", XAX)
    assert (t.topic, t.units("YS", METHANE)) == ("action", {CYLINDER: 1})


@rule("YUG-26")
def test_avatar_moves_a_cylinder_with_no_carrier():
    t = table({POLAR: "BG: Shub-Niggurath", XAX: f"GC: {CYLINDER}"})
    t.answer("BG", "Avatar", XAX)
    assert t.units("GC", POLAR) == {CYLINDER: 1}


@rule("YUG-30")
@pytest.mark.parametrize(
    ("faces", "killed", "left"),
    [
        ([6, 4, 1], CYLINDER, {}),
        ([6, 4, 1], "Deep One", {CYLINDER: 1}),
        pytest.param([4, 4, 4], "", {CYLINDER: 1}, marks=rule("YUG-27")),
    ],
)
def test_example_3_kill_and_pain(faces, killed, left):
    t = table({POLAR: f"CC: 3 Flying Polyps | GC: Gate, {CYLINDER}, Deep One"}, dice=[*faces, 1])
    t.answer("CC", "Battle")
    if killed:
        t.answer("GC", killed)
    if killed != "Deep One":
        t.answer("GC", "Toxin")
    assert (t.units("GC", POLAR), t.gate(POLAR)) == (left, "GC" if left else "abandoned")


@rule("YUG-28")
def test_howl_passes_a_cylinder_by():
    t = table({POLAR: f"WW: Wendigo | GC: {CYLINDER}"}, WW={"books": ["Howl"]}, dice=[1])
    t.answer("WW", "Battle")
    assert (t.dice_rolled, t.units("GC", POLAR)) == ({"WW": 1, "GC": 0}, {CYLINDER: 1})


@rule("YUG-29")
@pytest.mark.parametrize(("there", "open_"), [(CYLINDER, True), ("Acolyte", False)])
def test_cylinders_block_no_retreat(there, open_):
    t = table({METHANE: "GC: Deep One | CC: Acolyte", XAX: f"GC: {there}"}, dice=[4])
    assert t.answer("GC", "Battle").offers(XAX) is open_


@rule("YUG-31")
def test_a_surrounded_side_never_gives_up_a_cylinder():
    areas = {
        "The Watcher's Postern": f"GC: Shoggoth | CC: Acolyte, {CYLINDER}",
        "Green Pyramid Slopes": "GC: Acolyte",
    }
    t = table(areas, board="yuggoth-3", dice=[4, 4]).answer("GC", "Battle")
    assert t.units("CC", "The Watcher's Postern") == {CYLINDER: 1}


@rule("YUG-32")
def test_frenzy_arms_cylinders():
    assert table({POLAR: f"BG: 2 {CYLINDER}s | GC: Acolyte"}, BG={"books": ["Frenzy"]}).offers(
        "2 dice"
    )


@rule("YUG-33", "YUG-35", "YUG-36")
@pytest.mark.parametrize("converts", [pytest.param(True, marks=rule("YUG-34")), False])
def test_example_4_conversion(converts):
    t = table({POLAR: f"CC: Nightgaunt | YS: Gate, {CYLINDER}"}, YS={"books": ["Passion"]})
    t.answer("CC", "Capture").answer("CC", "Convert" if converts else "No")
    assert (t.topic, t.gate(POLAR)) == ("book", "abandoned")
    t.answer("CC", "Madness")
    assert (t.gate(POLAR), t.pool("YS", CYLINDER)) == (("CC", 4) if converts else ("abandoned", 3))
    assert t["YS"].power == 9


@rule("YUG-35")
def test_with_no_spare_cylinder_there_is_no_conversion():
    t = table({POLAR: f"GC: Deep One | YS: {CYLINDER}", XAX: f"GC: 4 {CYLINDER}s"})
    assert t.answer("GC", "Capture").asked == "YS"


@rule("YUG-12")
def test_one_power_makes_four_cylinders_at_most_and_fewer_at_will():
    t = table({LAB: "GC: Gate, Acolyte", XAX: "GC: 5 Acolytes, Deep One"})
    assert [move.cost for move in t.under("Surgery")] == [1, 1]
    t.answer("GC", "Surgery", XAX)
    assert t.labels == [f"Acolyte on the Gate in {LAB}", f"Acolyte in {XAX}", "Done"]
    assert remark(t, f"Surgery: Great Cthulhu makes a Cylinder in {XAX}.") == (
        "GC",
        "surgery",
        [XAX],
        [],
    )
    t.answer("GC", XAX).answer("GC", XAX).answer("GC", XAX)
    assert (t.units("GC", XAX), t["GC"].power) == ({"Acolyte": 1, "Deep One": 1, CYLINDER: 4}, 7)
    t = (
        table({LAB: "GC: Gate, 2 Acolytes"})
        .answer("GC", "Surgery", "on the Gate")
        .answer("GC", "Done")
    )
    assert (t.units("GC", LAB), t["GC"].power) == ({"Acolyte": 1, CYLINDER: 1}, 7)


@rule("YUG-17")
@pytest.mark.parametrize("units", [f"{CYLINDER}, Dark Young", f"Acolyte, 4 {CYLINDER}s"])
def test_surgery_needs_a_subject_and_a_spare_cylinder(units):
    t = table({LAB: f"BG: Gate, {units}"}, BG={"books": ["The Red Sign"]})
    assert barred(t)["Surgery"] == (1, "Needs a Cultist in play and a Cylinder in your pool.")


def frozen(power):
    """Two of the subjects are in the area of Ice Age."""
    areas = {LAB: "GC: Gate, 2 Acolytes", XAX: "GC: 2 Acolytes"}
    return table(areas, GC={"power": power}, WW={"books": ["Ice Age"]}, tokens={"Ice Age": [XAX]})


@rule("YUG-17")
def test_ice_age_adds_one_power_once_whichever_subject_comes_first():
    t = frozen(8).answer("GC", "Surgery", XAX).answer("GC", XAX).answer("GC", "Done")
    assert t["GC"].power == 6
    t = frozen(2).answer("GC", "Surgery", "on the Gate").answer("GC", XAX).answer("GC", XAX)
    assert (t["GC"].power, t.units("GC", XAX)) == (0, {CYLINDER: 2})
    assert frozen(1).answer("GC", "Surgery", "on the Gate").labels == ["Acolyte", "Done"]


@rule("YUG-16", "YUG-18")
def test_bubastis_needs_a_cylinder_on_the_gate_and_then_uses_cats_on_the_moon():
    assert not table({LAB: "BB: Earth Cat | Gate"}).offers("Surgery")
    t = table({LAB: f"BB: Gate, {CYLINDER}", "Moon": "BB: Earth Cat"}).answer("BB", "Surgery")
    assert t.units("BB", "Moon") == {CYLINDER: 1}


@rule("YUG-23", "YUG-25")
def test_a_cylinder_goes_only_with_a_carrier_from_its_own_area_even_at_no_power():
    areas = {METHANE: f"GC: Acolyte, Deep One, {CYLINDER}", POLAR: f"GC: {CYLINDER}"}
    t = table(areas, GC={"power": 1}).answer("GC", "Move Deep One", f"to {XAX}")
    assert t.labels == [f"Take along {CYLINDER} in {METHANE} to {XAX}", "Done"]
    assert cost(t, "Take along") == 0


@rule("YUG-25")
def test_a_passenger_adds_nothing_to_the_fare_of_the_next_unit():
    t = table({METHANE: f"GC: Acolyte, Deep One, {CYLINDER}"}).answer(
        "GC", "Move Deep One", f"to {XAX}"
    )
    t.answer("GC", "Take along").answer("GC", "Move Acolyte", f"to {KNATH}")
    assert (t["GC"].power, t.units("GC", XAX), t.asked) == (6, {"Deep One": 1, CYLINDER: 1}, "CC")


@rule("YUG-33", "YUG-36")
def test_only_the_captor_of_a_cylinder_may_convert_it():
    t = table({POLAR: f"GC: Deep One | YS: Acolyte, {CYLINDER}"}).answer("GC", "Capture")
    assert t.answer("YS", "Acolyte").topic == "action"
    t.until("GC", "action").answer("GC", "Capture").answer("GC", "Convert")
    line = "Convert: Great Cthulhu takes the Cylinder for its own."
    assert remark(t, line) == ("GC", "convert", [POLAR], [])
    assert (t.units("GC", POLAR), t.topic) == ({"Deep One": 1, CYLINDER: 1}, "action")


@rule("YUG-01")
def test_a_cylinder_rolls_no_dice():
    t = table({POLAR: f"GC: Deep One | CC: {CYLINDER}"}, dice=MISSES).answer("GC", "Battle")
    assert t.dice_rolled == {"GC": 1, "CC": 0}
