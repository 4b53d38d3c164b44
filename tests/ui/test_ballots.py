"""A secret pick can be turned face down, or taken back, and then made."""

import pytest

from tests.wars.scenario import METHANE, table


@pytest.mark.parametrize("way_back", ["cover", "undo"])
def test_a_ballot_that_is_face_down_again_can_still_be_cast(open_window, way_back):
    areas, options = {METHANE: "GC: Gate, Acolyte, Cthulhu"}, {"neutrals": "on", "cards": "all"}
    t = table(areas, options=options, GC={"power": 8}).answer("GC", "Awaken Azathoth")
    mouse = open_window().sit(t.host)
    mouse.wait(5)
    mouse.click("uncover")
    if way_back == "undo":
        t.answer("CC", "Gain 4 Power")
    mouse.wait(1)
    mouse.click(way_back)
    mouse.wait(1)
    assert t.asked == "CC" and "Gain 4 Power" not in mouse.text
    mouse.click("uncover")
    assert "Gain 4 Power" in mouse.text
