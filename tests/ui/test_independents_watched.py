"""What is seen of the Independents' abilities as they are played back."""

from game.core.events import Rolled
from game.wars.model import events
from tests.ui.test_battle_stage import said_during, stage, watch
from tests.ui.test_wars_watching import written_during
from tests.ui.watching import sit_through, watching
from tests.wars.scenario import METHANE, POLAR, XAX, table

ALL = {"neutrals": "on", "cards": "all"}


def position(areas, **keys):
    return table(areas, options=ALL, **keys)


def beats_of(mouse):
    """Each with all that was written during it."""
    beats = {}

    def note():
        said = beats.setdefault(mouse.scene.session.beat, set())
        said.update(text for text, _ in mouse.app.canvas.written)

    sit_through(mouse, 0.15, note)
    return beats


def test_a_price_does_not_tell_its_die_before_that_has_settled(open_window):
    t = position({METHANE: "GC: Gate, Acolyte, Cthulhu"}, GC={"power": 8}, dice=[3])
    mouse, seen = watch(open_window, t, "GC", "Awaken Azathoth"), set()

    def note():
        if (beat := mouse.scene.session.beat).all(Rolled):
            seen.add((beat.has_landed, "−5" in mouse.text))

    sit_through(mouse, 0.1, note)
    assert seen == {(False, False), (True, True)}


def test_a_gain_that_has_no_other_play_is_named(open_window):
    t = position({METHANE: "GC: Gate, Acolyte, Gobogeg"})
    mouse = watch(open_window, t, "GC", "Awaken Yig")
    said = {text for text, _ in written_during(mouse, lambda beat: beat.all(events.Gained))}
    assert {"+6", "Book of Law"} <= said


def test_a_card_that_changes_hands_in_a_battle_hides_neither_another_nor_the_figures(open_window):
    t = position({METHANE: "GC: Y'Golonac | CC: Hunting Horror"}, dice=[1, 6, 1])
    beats = beats_of(watch(open_window, t, "GC", "Battle"))
    kinds = (events.CardGained, events.CardLost, events.Removed, events.Placed)
    assert max(sum(len(beat.all(kind)) for kind in kinds) for beat in beats) == 1
    assert sum(len(beat.all(events.CardGained)) for beat in beats) == 2
    assert any("Y'Golonac arrives" in said for said in beats.values())


def test_a_spellbook_that_is_gained_is_not_named_as_if_it_acted(open_window):
    t = position({METHANE: "GC: Byatis | CC: Acolyte"}, dice=[6, 1, 1, 1])
    beats = beats_of(watch(open_window, t, "GC", "Battle"))
    assert any("Great Cthulhu gains a spellbook" in said for said in beats.values())
    assert not any("God of Forgetfulness" in said for said in beats.values())


def test_a_remark_that_is_nobodys_is_written_on_the_stage(open_window):
    t = position({METHANE: "GC: Gobogeg | CC: Hunting Horror"}, turn="CC", dice=[4, 1])
    mouse = watch(open_window, t, "CC", "Battle")
    assert "Gobogeg: every unit in the area is Pained." in said_during(mouse)


def test_a_kill_that_no_die_scored_is_explained_and_then_counted(open_window):
    forces = "GC: Acolyte | CC: Hunting Horror, Nightgaunt"
    t = position({METHANE: forces, POLAR: "GC: Yig"}, turn="CC", dice=[6, 1])
    mouse = watch(open_window, t, "CC", "Battle")
    sit_through(mouse)
    mouse.wait(1)
    assert "Snakebite adds 1 Kill" in mouse.text
    mouse.click("confirm")
    sit_through(mouse)
    assert stage(mouse).now.army(t.seat("GC")).kills == 1


def test_the_units_picked_so_far_are_marked_on_the_stage(open_window):
    forces = "GC: Cthugha, Shoggoth | CC: Nightgaunt, Acolyte"
    t = position({METHANE: forces, XAX: "CC: Acolyte"}, dice=[6, 6]).answer("GC", "Battle")
    mouse = watching(open_window().sit(t.host))
    assert "Picked" not in mouse.text
    t.answer("GC", "Nightgaunt")
    mouse.wait(1)
    (at,) = (rect for text, rect in mouse.app.canvas.written if text == "Picked")
    (unit,) = (each for each in stage(mouse).now.fighters.values() if each.name == "Nightgaunt")
    assert abs(at.centerx - stage(mouse).places[unit.id].foot[0]) < 1


def test_a_god_that_rolls_no_dice_is_marked_all_through_the_playback(open_window):
    forces = "GC: Daoloth, Deep One | BG: Shub-Niggurath, Dark Young, Acolyte"
    t = position({METHANE: forces}, dice=[1, 1, 1])
    beats = beats_of(watch(open_window, t, "GC", "Battle"))
    (said,) = (beats[beat] for beat in beats if beat.all(events.Idled))
    assert {"Cosmic Unity", "No dice", "defends, Combat 2"} <= said
    assert "No dice" in list(beats.values())[-1]
