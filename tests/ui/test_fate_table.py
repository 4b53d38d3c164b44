import pytest

from game import new_match
from game.core.events import Rolled
from game.fate.events import MonsterSummoned
from game.fate.state import BLANK, INVESTIGATOR, TENTACLE, Rule, Step
from game.fate.targets import Die, Figure, FigureKind, Held, Pieces, Pile, Site, Zone
from game.ui.fate import tooltips
from game.ui.scenes.scoring import ScoringScene
from game.ui.table.names import FaceDown
from tests.fate.scenario import table


@pytest.mark.parametrize(("players", "level"), [(4, "normal"), (3, "random"), (1, "normal")])
def test_a_whole_game_with_monsters(open_window, players, level):
    mouse = open_window()
    mouse.seat_people("fate", players, 2, ["shub-niggurath"] if players > 1 else [])
    port = mouse.host.ports[None]
    mouse.play_out(level)
    assert isinstance(mouse.scene, ScoringScene)
    assert any(isinstance(r.event, MonsterSummoned) for r in port.events()) or players != 4


@pytest.mark.parametrize("click", [Held(0, Zone.HAND, "grave-goods", "E"), Site(2)], ids=repr)
def test_one_click_on_a_card_or_a_location_moves_and_a_hover_shows_what_pays(open_window, click):
    t = table(A={"hand": ["Grave Goods", "Marginalia"]}, columns={"G": "MM"})
    mouse = open_window().sit(t.host)
    assert "Marginalia" not in mouse.text
    mouse.click("uncover")
    mouse.hover(Held(0, Zone.HAND, "marginalia", "S"))
    assert "Flame by two" in mouse.text and "Our own design" in mouse.text
    mouse.click(click)
    assert t.state.piece == 2


@pytest.mark.parametrize(
    ("target", "words"),
    [
        (Pile(Zone.MONSTER, 1), "Rivals cannot Control"),
        (Figure(2, 1, FigureKind.MONSTER), "Rivals cannot Control"),
        (Figure(3, 1, FigureKind.SQUALL), "Place up to 2 of your 3 Squalls"),
        (Held(0, Zone.RESERVE, "fervour", "F"), "After your Rite roll."),
        (Held(1, Zone.ARTIFACTS, "black-stone"), "One use."),
        (Held(0, Zone.HAND, "gate", "G"), "Play it to move"),
        (Pieces(4, INVESTIGATOR), "Draw 1 Spell and gain a Gate."),
        (Site(6), "Lost cultists wait"),
        (Site(8), "Summon 0 of 9"),
    ],
    ids=repr,
)
def test_pointing_at_anything_explains_it(open_window, target, words):
    rival = {"monster": "Dark Young", "figures": ["E"], "squalls": ["F"]}
    t = table(
        gods="yig ithaqua",
        A={"hand": ["Gate", "Rekindle"], "reserve": ["Fervour", "Marginalia"]},
        B=rival | {"artifacts": ["Black Stone"]},
    )
    mouse = open_window().sit(t.host)
    mouse.click("uncover")
    assert words not in mouse.text
    mouse.hover(target)
    assert words in mouse.text


def test_the_card_that_asks_is_shown_whatever_it_is_called(open_window, home):
    home.mkdir()
    (home / "fate.toml").write_text("[spells.procession]\nname = 'Raid: The March'")
    t = table(A={"reserve": ["procession"]}).say("Cast")
    mouse = open_window().sit(t.host)
    assert "Deploy up to 2 cultists to one Location." in mouse.text


def test_the_gods_of_a_solo_game_are_chosen_by_mouse_against_the_advice(open_window):
    mouse = open_window()
    mouse.click("setup:fate", "players:1")
    assert "This table has" not in mouse.text
    mouse.click("option:gods", "dialog:Ghatanothoa: out", "dialog:Shub-Niggurath: out")
    mouse.click("dialog:Close")
    assert "This table has Ghatanothoa, Shub-Niggurath and Monsters" in mouse.text
    assert mouse.layout_faults() == []
    mouse.click("start")
    assert {option.id for option in mouse.question().options} == {"ghatanothoa", "shub-niggurath"}
    mouse.pause()
    mouse.click("option:shub-niggurath")
    assert mouse.match.game[0].god == "shub-niggurath"


def test_the_rule_of_a_raid_gives_the_figure_that_this_game_is_played_with(home):
    home.mkdir()
    (home / "fate.toml").write_text("figures.raid = 6")
    _, rule = tooltips.explain(new_match("fate").view(None), Rule.RAID)
    assert rule.text.startswith("With 6 or more")


def rite(there, dice, **sheet):
    """A rolls a die for each cultist in Other Worlds: one more than were `there`."""
    t = table("G", A={"cultists": {"G": there}, **sheet}, dice=dice)
    return t.go("G").say("Activate")


def rerolled(t):
    return [len(event.faces) for event in t.events(Rolled) if event.why == Rule.REROLL]


def test_the_dice_to_reroll_are_clicked_and_then_confirmed_at_once(open_window):
    t = rite(3, [3, 3, 3, 6, 6, 6])
    mouse, answers = open_window().sit(t.host), t.match.answers
    mouse.click(Die(BLANK, 2), Die(TENTACLE), Die(BLANK, 1), Die(TENTACLE))
    assert t.match.answers == answers and "Reroll a" not in mouse.text
    assert "Reroll 2" in mouse.text and "option:done" not in mouse.names
    mouse.click("confirm")
    assert rerolled(t) == [2]
    t.has("A.summon=3")


def test_picked_dice_are_dropped_by_cancel_and_then_kept(open_window):
    t = rite(2, [3, 3, 6])
    mouse = open_window().sit(t.host)
    mouse.click(Die(BLANK), "cancel", "option:done")
    assert rerolled(t) == []
    t.has("A.summon=1")


def test_a_card_that_rerolls_one_die_needs_no_confirming(open_window):
    t = rite(1, [3, 6, 6], artifacts=["Shining Trapezohedron"])
    mouse = open_window().sit(t.host)
    mouse.click(Held(0, Zone.ARTIFACTS, "shining-trapezohedron"), Die(BLANK))
    assert rerolled(t) == [1]
    t.has("A.summon=2")


def test_only_the_asked_seats_face_down_cards_are_a_way_to_peek(open_window):
    t = table(A={"hand": ["Grave Goods", "Marginalia"]}, B={"reserve": ["Fervour"]})
    mouse = open_window().sit(t.host)
    mouse.pause()
    mouse.click(FaceDown(1))
    assert mouse.scene.session.viewer is None
    mouse.click(FaceDown(0))
    assert "Marginalia" in mouse.text and "Fervour" not in mouse.text


def test_the_last_click_of_a_turn_reads_end_turn(open_window):
    t = table("E", A={"reserve": ["Fervour"]}, options={"discreet": "on"})
    mouse = open_window().sit(t.host)
    while mouse.question() and t.state.turn.step is not Step.CONCLUDE:
        mouse.choose(t.question.options[-1])
    assert t.state.active == 0 and "End turn" in mouse.text


def banners(mouse):
    return " ".join(banner.report.text for banner in mouse.scene.banners.shown)


def test_a_spell_is_cast_before_the_whole_table_with_the_hand_face_down(open_window):
    t = table(A={"hand": ["Grave Goods", "Rekindle"], "reserve": ["Marginalia"]})
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.click(Held(0, Zone.RESERVE, "marginalia", "S"))
    assert "casts Marginalia" in banners(mouse) and "Rekindle" not in mouse.text


def test_a_curse_that_strikes_is_announced(open_window):
    t = table(A={"hand": ["False Trail", "Marginalia"], "curses": ["Followed Home"]})
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.click(Site(1))
    assert "Followed Home" in banners(mouse)


def test_a_pair_is_asked_for_in_words_from_either_end(open_window):
    t = table(at="C", A={"hand": ["False Trail", "Harbour Fog", "Knife in the Alley"]})
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.click(Site(2))
    assert "to the Museum, with which?" in mouse.text
    mouse.click("cancel", Held(0, Zone.HAND, "false-trail", "M"))
    assert "where to?" in mouse.text and "button" not in mouse.text


def test_the_hints_arrow_leaves_a_die_once_it_is_picked(open_window, monkeypatch):
    pointed = []
    monkeypatch.setattr("game.ui.scenes.play.point_at", lambda ui, die: pointed.append(die))
    mouse = open_window().sit(rite(2, [3, 6, 6]).say("Reroll").host)
    mouse.scene.tools.hint()
    mouse.app.draw()
    assert pointed[-1] == Die(BLANK)
    mouse.click(Die(BLANK))
    pointed.clear()
    mouse.app.draw()
    assert pointed == []


def test_a_slow_double_click_on_activate_does_not_end_the_turn(open_window):
    t = table(A={"hand": ["Grave Goods", "False Trail"]}, options={"discreet": "on"})
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.click(Site(2))
    mouse.pause()
    mouse.click("option:done")
    mouse.wait(0.2)
    end = next(name for name in ("option:end", "option:done") if name in mouse.names)
    mouse.click(end)
    assert (t.state.active, t.state.turn.step) == (0, Step.READY)
    mouse.pause()
    mouse.click(end)
    assert t.state.active == 1
