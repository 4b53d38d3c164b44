"""Kills, Pains and retreats come preselected."""

import pytest

from game.ui.table.names import Preselected
from game.ui.wars.battle.results import marks, retreats
from game.wars.model.moves import Chip, Spot
from tests.wars.scenario import EMPTINESS, KNATH, METHANE, XAX, table

FORCES = "GC: Acolyte, Deep One, Shoggoth, Starspawn | CC: 2 Hunting Horrors"
MISSES = [1] * 6


def battle(*faces, **sheets):
    t = table({METHANE: FORCES}, dice=[*MISSES, *faces], **sheets)
    return t.answer("GC", "Battle")


def marked(mouse):
    units = mouse.match.game.state.units
    return {units[id_].name: list(hits) for id_, hits in marks(mouse.scene.stage.picker).items()}


def chip(t, kind):
    return Chip(t.place(METHANE), 0, kind)


def test_one_click_confirms_what_normal_would_assign(open_window):
    t, twin = battle(6, 4, 1, 1), battle(6, 4, 1, 1)
    while twin.topic in ("kill", "pain"):
        twin.host.take(twin.host.suggest("normal"))
    mouse = open_window().sit(t.host)
    assert sorted(marked(mouse).values()) == [["kill"], ["pain"]]
    mouse.click("confirm")
    assert t.topic == "retreat" and t.game.encoded() == twin.game.encoded()


def test_clicks_move_the_marks_and_nothing_is_recorded_before_confirm(open_window):
    t = battle(6, 4, 1, 1)
    mouse, history = open_window().sit(t.host), t.match.history[:]
    first = marked(mouse)
    mouse.click(chip(t, "starspawn"), chip(t, "shoggoth"))
    assert marked(mouse) == {"Starspawn": ["kill"], "Shoggoth": ["pain"]} != first
    mouse.click(Preselected(1), chip(t, "acolyte"))
    assert marked(mouse) == {"Starspawn": ["kill"], "Acolyte": ["pain"]}
    mouse.click("cancel")
    assert marked(mouse) == first and t.match.history == history
    mouse.click(chip(t, "starspawn"), "confirm")
    assert "Starspawn" not in t.units("GC", METHANE)


def test_a_kill_put_on_the_pained_unit_sends_the_pain_elsewhere(open_window):
    t = battle(6, 4, 1, 1)
    mouse = open_window().sit(t.host)
    pained = next(name for name, hits in marked(mouse).items() if hits == ["pain"])
    mouse.click(chip(t, pained.lower().replace(" ", "-")))
    assert marked(mouse)[pained] == ["kill"] and ["pain"] in marked(mouse).values()


def test_results_that_leave_no_choice_are_marked_too(open_window):
    mouse = open_window().sit(battle(6, 4, 4, 4).host)
    assert sorted(marked(mouse).values()) == [["kill"], ["pain"], ["pain"], ["pain"]]


def test_retreats_are_preselected_and_changed_one_by_one(open_window):
    t = battle(4, 4, 1, 1)
    mouse = open_window().sit(t.host)
    mouse.click("confirm")
    first = [t.game.where(area) for _, area in retreats(mouse.scene.stage.picker)]
    others = [area for area in (XAX, KNATH, EMPTINESS) if area not in first]
    mouse.pause()
    mouse.click(Spot(t.place(others[0])), "confirm")
    assert len(first) == 2
    assert sum(t.units("GC", others[0]).values()) == sum(t.units("GC", first[1]).values()) == 1


def test_the_marks_stop_where_another_seat_decides(open_window):
    forces = "GC: Acolyte, Deep One, Shoggoth | CC: Acolyte, Hunting Horror"
    t = table({METHANE: forces}, dice=[6, 1, 1, 6, 4]).answer("GC", "Battle")
    mouse = open_window().sit(t.host)
    assert list(marked(mouse).values()) == [["kill"]]
    mouse.click("confirm")
    assert (t.asked, t.topic) == ("CC", "kill")


@pytest.mark.parametrize("who", ["GC", "CC"])
def test_a_rehearsal_holds_neither_a_true_secret_nor_the_true_dice(monkeypatch, who):
    from game.hosting import rehearsal

    seen, decide = [], rehearsal.decide

    def spy(port, level, dice):
        seen[-1].append(port._match.game.encoded())
        return decide(port, level, dice)

    monkeypatch.setattr(rehearsal, "decide", spy)
    for signs, seed in (([1, 1], 5), ([3, 3], 6)):
        t = battle(6, 4, 1, 1, **{"GC": {}, who: {"signs": signs}})
        t.game.state.dice.seed = seed
        seen.append([])
        rehearsal.rehearse(t.match, ("kill", "pain"), [])
    assert len(seen[0]) == 2 and seen[0] == seen[1]


def test_confirm_still_works_after_a_new_name_has_changed_the_prompts(open_window):
    t = battle(4, 4, 1, 1)
    mouse = open_window().sit(t.host)
    mouse.click("confirm")
    assert t.topic == "retreat"
    t.host.reseat(t.host.players, ["Anna", "Ben", "Cleo", "Dev"][: len(t.host.players)])
    mouse.wait(1)
    mouse.click("confirm")
    assert t.topic != "retreat" and len(t.game.units(0, t.place(METHANE))) == 2
