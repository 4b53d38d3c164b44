import pytest

from game.core.questions import Standing
from tests.wars.factions.sheets import only
from tests.wars.neutrals.cards import packs
from tests.wars.scenario import (
    XAX,
)

pytestmark = pytest.mark.rule("NM-14")


def test_example_a_gug_cannot_capture_a_lone_acolyte():
    assert not packs({XAX: "CC: Gug | GC: Acolyte"}).offers("Capture")


@pytest.mark.parametrize(
    ("forces", "legal"),
    [
        ("CC: 2 Gugs, Acolyte | GC: Acolyte", False),
        ("CC: Gug | GC: Brain Cylinder", False),
        ("CC: Gug, Nightgaunt | GC: Acolyte", True),
        ("CC: Nightgaunt | GC: Acolyte, Gug", False),
        ("CC: Dhole | GC: Acolyte, Gug", False),
        ("CC: Nyarlathotep | GC: Acolyte, Gug", True),
        ("CC: Great Race of Yith | GC: Acolyte, Gug", True),
    ],
)
def test_it_hinders_no_other_hunter_and_protects_as_a_monster(forces, legal):
    assert packs({XAX: forces}).offers("Capture") == legal


def test_it_escorts_a_brainless_reanimated_that_captures():
    t = packs({XAX: "AN: Gug, Reanimated | GC: Acolyte"}, AN=only("AN", "Brainless"))
    assert t.offers("Capture")


def test_it_is_no_threat_to_wake_a_standing_order():
    areas = {XAX: "CC: Gug | GC: Acolyte"}
    t = packs(areas, GC={"books": ["Devolve"]}, reactions=True).answer("CC", "Recruit")
    assert (t.asked, t.question.standing) == ("GC", Standing.ROUTINE)
