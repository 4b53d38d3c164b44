from collections import Counter

import pytest

from game.wars.model.events import PhaseOpened, Revealed
from tests.wars.scenario import KNATH, POLAR, TOXIN, XAX, table
from tests.wars.stories import MISSES, cost
from tests.wars.telling import lines, told

GATES = dict.fromkeys([XAX, TOXIN], "YS: Gate, Acolyte")


@pytest.mark.rule("CW-52", "CW-53")
def test_gates_pay_everybody_before_the_doom_turns_which_allow_no_action():
    t = table(GATES | {POLAR: "CC: Gate, Acolyte", KNATH: "Gate"}, phase="doom")
    assert [player.doom for player in t.state.players] == [2, 1, 0]
    assert t.labels == ["Ritual of Annihilation (2 Doom, 0 Elder Signs)", "Done"]
    assert t.answer("YS", "Done").asked == "CC"


@pytest.mark.rule("CW-53", "CW-54")
def test_one_ritual_gives_doom_for_gates_and_signs_for_gods():
    t = table(GATES | {POLAR: "YS: Hastur, King in Yellow"}, phase="doom", YS={"power": 20})
    t.answer("YS", "Ritual")
    assert (t["YS"].doom, len(t["YS"].signs), t["YS"].power) == (4, 2, 15)
    assert not t.offers("Ritual")


@pytest.mark.rule("CW-54", "CW-57")
def test_example_ritual_prices():
    t = table(seats="CC BG YS SL", phase="doom", SL={"books": 6})
    for code in ("CC", "BG", "YS", "SL"):
        t.answer(code, "Ritual")
    assert [8 - player.power for player in t.state.players] == [5, 6, 7, 7]
    assert t.game.ritual_cost == 8


@pytest.mark.rule("CW-58", "CW-63", "CW-64")
def test_after_instant_death_the_others_may_still_pay_ten():
    t = table(seats="CC BG YS", phase="doom", rituals=5, power=10).answer("CC", "Ritual")
    assert cost(t, "Ritual") == 10
    t.answer("BG", "Ritual").answer("YS", "Done")
    assert t.match.outcome.ending == "instant-death"


@pytest.mark.rule("CW-59")
def test_the_bag_holds_thirty_six_signs_drawn_without_replacement():
    t = table(GC={})
    t.game.draw_signs(0, 36)
    assert Counter(t["GC"].signs) == {1: 18, 2: 12, 3: 6}
    assert t["GC"].signs not in (sorted(t["GC"].signs), sorted(t["GC"].signs, reverse=True))


@pytest.mark.rule("CW-60")
def test_revealed_signs_stay_out_and_an_empty_bag_pays_doom():
    t = table({POLAR: "YS: Hastur, King in Yellow"}, phase="doom", bag=[3, 3], YS={"signs": [3]})
    t.answer("YS", "Reveal").answer("YS", "Reveal a 3").answer("YS", "Ritual")
    assert (t["YS"].doom, t["YS"].signs) == (4, [3])


@pytest.mark.rule("CW-10", "CW-59")
def test_only_the_owner_sees_the_value_of_a_sign():
    t = table({POLAR: "YS: Hastur"}, phase="doom", bag=[3, 3]).answer("YS", "Ritual")
    assert (t.host.view(0)[0].signs, t.host.view(1)[0].signs) == ([3], [0])
    assert t.host.view(0).state.bag == [0]
    assert "Worth 3" not in t.log
    assert "Worth 3" in t.log_of(0)


@pytest.mark.rule("CW-61", "CW-08")
def test_some_signs_are_revealed_in_anothers_turn_at_no_power():
    t = table({XAX: "GC: Acolyte"}, CC={"signs": [1, 3], "power": 0, "doom": 26}, reactions=True)
    t.answer("GC", "Recruit").answer("CC", "Reveal").answer("CC", "Reveal a 3").answer("CC", "Done")
    assert (t["CC"].doom, t["CC"].signs, t.state.ending) == (29, [1], None)


@pytest.mark.rule("CW-63", "CW-64", "CW-66")
def test_example_the_ending():
    t = table(
        {XAX: "CC: Flying Polyp | YS: Acolyte"},
        seats="CC BG GC YS",
        CC={"books": 6, "doom": 20, "signs": [2]},
        BG={"books": 5, "doom": 28, "signs": [3]},
        GC={"books": 6, "doom": 22, "signs": [3]},
        reactions=True,
        dice=MISSES,
    )
    t.answer("CC", "Battle").until("BG", "react").answer("BG", "Reveal").answer("BG", "Reveal a 3")
    t.until("CC", "action").answer("CC", "Recruit")
    while t.decision:
        assert t.question.standing
        t.host.choose(t.decision.options[-1].id)
    assert [player.doom for player in t.state.players] == [22, 31, 25, 0]
    assert t.match.outcome.winners == (2,)


@pytest.mark.rule("CW-64", "CW-65")
def test_the_trigger_is_latched_and_the_doom_phase_is_played_out():
    t = table(GATES, seats="YS CC BG", phase="doom", YS={"doom": 28})
    t.game.gain_doom(0, -5)
    t.answer("YS", "Done").answer("CC", "Done").answer("BG", "Done")
    assert t.match.outcome.ending == "doom"


@pytest.mark.rule("CW-65")
def test_a_trigger_in_gather_power_waits_for_the_doom_phase():
    t = table(
        GATES, seats="YS CC BG", phase="gather", YS={"doom": 29, "signs": [1]}, reactions=True
    )
    t.answer("YS", "Reveal").answer("YS", "Reveal a 1").answer("YS", "Black Goat next")
    t.answer("YS", "Ritual")
    assert (t["YS"].doom, t.match.outcome.ending) == (34, "doom")


@pytest.mark.rule("CW-66")
@pytest.mark.parametrize(("books", "winners"), [(6, (0, 1)), (5, ())])
def test_a_tie_is_shared_and_without_six_books_all_lose(books, winners):
    sheet = {"books": books, "doom": 9}
    t = table(CC=sheet, BG=sheet, YS={"doom": 30}, phase="scoring")
    assert t.match.outcome.winners == winners


@pytest.mark.rule("CW-55")
def test_an_independent_earns_no_sign_in_a_ritual():
    t = table({XAX: "YS: Hastur, Father Dagon"}, phase="doom", options={"neutrals": True})
    assert len(t.answer("YS", "Ritual")["YS"].signs) == 1


@pytest.mark.rule("CW-56")
def test_one_loyalty_card_is_bought_in_a_doom_turn_beside_the_ritual():
    t = table(GATES, phase="doom", YS={"doom": 4, "power": 9}, options={"neutrals": True})
    t.answer("YS", "Buy Dhole", XAX)
    assert (t.offers("Buy"), t.offers("Ritual"), t.units("YS", XAX)["Dhole"]) == (False, True, 1)


@pytest.mark.rule("CW-64", "CW-95")
def test_an_end_triggered_before_the_first_turn_starts_no_turn():
    sheet = {"doom": 29, "signs": [3], "books": 6}
    t = table({XAX: "GC: Acolyte"}, CC=sheet, phase="action", reactions=True)
    t.answer("CC", "Reveal").answer("CC", "Reveal a 3")
    assert t.decision is None
    assert t.match.outcome.ending == "doom"


@pytest.mark.rule("CW-63")
@pytest.mark.parametrize(("doom", "ending"), [(27, None), (28, "doom")])
def test_thirty_doom_trigger_the_end(doom, ending):
    assert table(GATES, phase="doom", YS={"doom": doom}).state.ending == ending


@pytest.mark.rule("CW-57", "CW-63")
@pytest.mark.parametrize(("rituals", "ending"), [(4, None), (5, "instant-death")])
def test_the_sixth_ritual_of_three_players_reaches_instant_death(rituals, ending):
    t = table(GATES, phase="doom-turn", rituals=rituals, power=10).answer("YS", "Ritual")
    assert (t.state.rituals, t.state.ending) == (rituals + 1, ending)


@pytest.mark.rule("CW-58", "CW-65")
def test_the_marker_stays_on_instant_death_and_the_first_trigger_stands():
    t = table(GATES, phase="doom-turn", rituals=6, power=10, YS={"doom": 29}).answer("YS", "Ritual")
    assert (t.state.rituals, t["YS"].doom, t.state.ending) == (6, 31, "instant-death")


@pytest.mark.rule("CW-54")
@pytest.mark.parametrize(("power", "offered"), [(4, False), (5, True)])
def test_a_ritual_needs_its_price_but_no_gate_or_god(power, offered):
    t = table(CC={"power": power, "signs": [1]}, phase="doom-turn")
    assert (t.asked, t.offers("Ritual", "(0 Doom, 0 Elder Signs)")) == ("CC", offered)


@pytest.mark.rule("CW-54")
def test_a_god_off_the_map_earns_a_sign_and_a_monster_none():
    t = table({"Submerged": "GC: Cthulhu, Starspawn"}, GC={"books": 6}, phase="doom-turn")
    assert len(t.answer("GC", "Ritual")["GC"].signs) == 1


@pytest.mark.rule("CW-53", "CW-16")
def test_doom_turns_go_round_from_the_first_player_and_a_new_round_follows():
    t = table(GATES, seats="YS CC BG", phase="doom", first="CC", direction=-1)
    for code in ("CC", "YS", "BG"):
        assert (t.state.active, t.state.turn.seat) == (t.seat(code), t.seat(code))
        t.answer(code, "Done")
    assert told(t, PhaseOpened) == [(PhaseOpened, "doom", 1), (PhaseOpened, "action", 2)]
    assert (t.asked, t.state.graph[-1]) == ("CC", [2, 0, 0])


def test_nobody_has_the_turn_as_the_doom_phase_closes():
    t = table(
        CC={"cards": ["Bokrug"]},
        seats="CC BG YS",
        phase="doom-turn",
        power=0,
        options={"neutrals": True},
    )
    assert (t.topic, t.state.turn.seat) == ("Ghosts of Ib", t.seat(""))


@pytest.mark.rule("CW-66")
def test_hidden_signs_count_at_the_end_and_decide_it():
    sheets = {"CC": {"books": 6, "doom": 28, "signs": [1, 3]}, "BG": {"books": 6, "doom": 31}}
    t = table(**sheets, YS={}, phase="scoring")
    assert told(t, PhaseOpened, Revealed) == [
        (PhaseOpened, "scoring", 1),
        (Revealed, "CC", "", (1, 3)),
    ]
    assert (t.match.outcome.winners, t.state.graph[-1]) == ((0,), [32, 31, 0])
    assert lines(t)[-1] == "Doom reached 30. Crawling Chaos wins with six spellbooks and 32 Doom."


@pytest.mark.rule("CW-66")
@pytest.mark.parametrize(
    ("books", "verdict"),
    [
        (6, ". Crawling Chaos and Black Goat share the win with six spellbooks and 0 Doom."),
        (5, ", and no faction has six spellbooks: all lose."),
    ],
)
def test_the_verdict_after_instant_death(books, verdict):
    t = table(CC={"books": books}, BG={"books": books}, phase="scoring", rituals=6)
    assert lines(t)[-1] == f"The Rituals reached Instant Death{verdict}"


def test_doom_is_booked_by_its_source():
    t = table(GATES, phase="doom", YS={"doom": 1, "signs": [1, 3]}).answer("YS", "Ritual")
    t.answer("YS", "Reveal").answer("YS", "Reveal a 1").answer("YS", "Reveal a 3")
    assert t.game.scores()[0] == {"Gates": 2, "Rituals": 2, "Other": 1, "Elder Signs": 4}


@pytest.mark.rule("CW-64")
def test_an_end_triggered_in_the_last_window_skips_gather_power():
    t = table(CC={"doom": 29, "signs": [1]}, power=0, reactions=True)
    t.answer("CC", "Reveal").answer("CC", "Reveal a 1")
    assert [event.phase for event in t.events(PhaseOpened)] == ["scoring"]


def test_a_revealed_sign_cannot_be_taken_back():
    t = table({XAX: "CC: Acolyte"}, CC={"signs": [1, 2]}).answer("CC", "Reveal")
    assert t.host.ports[0].why_no_undo() == ""
    assert t.answer("CC", "Reveal a 1").host.ports[0].why_no_undo().startswith("Undo stops at")
