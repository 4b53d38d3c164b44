import pytest

from tests.wars.scenario import EMERALD, POLAR, POSTERN, table

rule = pytest.mark.rule


@rule("YUG-61", "YUG-62", "YUG-63")
def test_example_6_pyramid_income():
    areas = {
        POSTERN: "OW: Gate, Acolyte, Yog-Sothoth",
        POLAR: "OW: Gate, 3 Acolytes",
        EMERALD: "Gate",
    }
    assert table(areas, phase="gather").gathered("OW") == 13


@rule("YUG-63")
def test_the_pyramid_adds_no_doom():
    t = table({EMERALD: "CC: Gate, Acolyte"}, phase="doom")
    assert (t["CC"].doom, t.offers("Ritual", "(1 Doom")) == (1, True)
