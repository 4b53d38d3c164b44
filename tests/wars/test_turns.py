import pytest

from game.wars.model.events import PhaseOpened
from tests.wars.scenario import KNATH, LAB, METHANE, POLAR, TOXIN, XAX, table
from tests.wars.stories import MISSES, move, targets, unlocked
from tests.wars.telling import told


def turns_taken(t, turns):
    """Who has the next turns, if each Recruits."""
    order = []
    for _ in range(turns):
        order.append(t.asked)
        t.answer(t.asked, "Recruit")
    return " ".join(order)


THREE = {POLAR: "GC: Acolyte", XAX: "CC: Acolyte", TOXIN: "YS: Acolyte"}


@pytest.mark.rule("CW-17")
@pytest.mark.parametrize(("direction", "order"), [(1, "CC YS GC CC"), (-1, "CC GC YS CC")])
def test_turns_circle_from_the_first_player(direction, order):
    assert turns_taken(table(THREE, phase="action", turn="CC", direction=direction), 4) == order


@pytest.mark.rule("CW-18", "CW-24")
def test_the_spent_are_skipped_and_the_last_plays_on_at_no_charge():
    t = table(THREE, CC={"power": 0}, YS={"power": 1})
    assert turns_taken(t, 4) == "GC YS GC GC"
    assert t["GC"].power == 5


@pytest.mark.rule("CW-19", "CW-20")
def test_gate_control_is_no_turn():
    t = table({POLAR: "GC: Gate, Acolyte"}).answer("GC", "Abandon Gate")
    assert not t.offers("End turn")
    assert t.answer("GC", "Recruit").asked == "CC"


@pytest.mark.rule("CW-22", "CW-38")
def test_example_the_last_power_still_takes_a_gate():
    t = table({XAX: "GC: Acolyte", METHANE: "Gate"}, GC={"power": 1})
    assert move(t, "GC", ("Acolyte", XAX, METHANE)).gate(METHANE) == "GC"


@pytest.mark.rule("CW-18", "CW-37")
def test_example_a_spent_faction_cannot_take_the_gate_it_retreats_to():
    t = table({XAX: "CC: Flying Polyp | GC: Acolyte", METHANE: "Gate"}, GC={"power": 0}, dice=[4])
    t.answer("CC", "Battle").answer("GC", METHANE).until("GC", "book")
    assert (t.gate(METHANE), t.gathered("GC")) == ("abandoned", 2)


@pytest.mark.rule("CW-23", "CW-62")
def test_a_last_window_opens_before_the_phase_ends():
    t = table(THREE, power=0, CC={"signs": [2]}, reactions=True)
    assert (t.asked, t.state.phase) == ("CC", "turn")
    assert t.answer("CC", "Not now").gathered("CC") == 1


@pytest.mark.rule("CW-23")
def test_power_won_in_the_last_window_resumes_play():
    forces = THREE | {KNATH: "CC: High Priest"}
    t = table(forces, power=0, options={"high_priests": True}, reactions=True)
    t.answer("CC", "Unspeakable Oath")
    assert (t.asked, t.topic, t.state.round) == ("CC", "action", 1)


@pytest.mark.rule("CW-86", "CW-62", "CW-79", "CW-61")
def test_reactions_are_asked_after_an_action_from_the_active_player_round():
    sheets = {code: {"signs": [1]} for code in ("GC", "CC", "YS")}
    t = table(THREE, turn="CC", reactions=True, **sheets)
    assert t.offers("Reveal")
    t.answer("CC", "Recruit").answer("CC", "Not now").answer("YS", "Not now")
    assert (t.asked, t.topic) == ("GC", "react")


@pytest.mark.rule("CW-87")
def test_gate_control_opens_no_window():
    t = table({POLAR: "GC: Gate, Acolyte"}, CC={"signs": [1]}, reactions=True)
    assert t.answer("GC", "Abandon Gate").asked == "GC"


def six_books(**keys):
    forces = {
        XAX: "BG: Dark Young | GC: Acolyte | CC: Acolyte",
        TOXIN: "BG: Dark Young | GC: Acolyte",
    }
    return table(forces, dice=MISSES, **{"BG": {"books": 6, "power": 4}, **keys})


@pytest.mark.rule("CW-20", "CW-39", "CW-40")
def test_example_battle_first_and_decide_later():
    t = six_books().answer("BG", "Battle Great Cthulhu", XAX)
    assert (targets(t, "Battle"), t.offers("End turn")) == ({TOXIN}, True)
    move(t, "BG", ("Dark Young", XAX, LAB)).answer("BG", "Battle")
    assert (t["BG"].power, t.asked) == (1, "GC")


@pytest.mark.rule("CW-30")
def test_with_five_books_a_battle_is_the_main_action():
    sheet = unlocked("share-areas", "four-areas", "six-areas", "eight-areas", "two-cultists")
    t = six_books(BG=sheet).answer("BG", "Battle", TOXIN)
    assert (t["BG"].power, t.asked) == (7, "GC")


@pytest.mark.rule("CW-40", "CW-43")
def test_the_battle_that_earns_the_sixth_book_is_main_and_opens_the_others():
    t = table(
        {XAX: "GC: Deep One | CC: Acolyte", TOXIN: "GC: Deep One | CC: Acolyte"},
        GC=unlocked("first-doom", "kill-two", "cthulhu", "ocean-gates", "five-books"),
        dice=[6],
    )
    t.answer("GC", "Battle", XAX)
    assert (targets(t, "Battle"), t.offers("Move")) == ({TOXIN}, False)


@pytest.mark.rule("CW-18")
def test_a_resting_faction_is_skipped_whatever_its_power():
    assert turns_taken(table(THREE, CC={"resting": True}), 3) == "GC YS GC"


@pytest.mark.rule("CW-18", "CW-23")
def test_the_phase_ends_when_only_the_resting_have_power():
    t = table(THREE, power=0, CC={"resting": True, "power": 5})
    assert told(t, PhaseOpened) == [(PhaseOpened, "gather", 1)]


def test_turns_are_counted():
    t = table(THREE, CC={"power": 0})
    assert (turns_taken(t, 2), t.state.turns) == ("GC YS", 3)


@pytest.mark.rule("CW-19")
def test_after_the_main_action_only_unlimited_ones_are_left():
    t = six_books().answer("BG", "Recruit", XAX)
    assert {t.button(move) for move in t.moves()} == {"Battle", None}
    t.answer("BG", "Battle", TOXIN)
    assert {t.button(move) for move in t.moves()} == {"Battle", None}


@pytest.mark.rule("CW-39")
def test_an_area_may_be_fought_in_again_in_the_next_turn():
    t = six_books().answer("BG", "Battle", TOXIN).answer("BG", "End turn").until("BG", "action")
    assert targets(t, "Battle") == {XAX, TOXIN}


@pytest.mark.rule("CW-20", "CW-61")
def test_revealing_signs_is_no_action():
    t = table(THREE, GC={"signs": [1]}).answer("GC", "Reveal").answer("GC", "Reveal a 1")
    assert (t.asked, t.offers("Recruit"), t.offers("End turn")) == ("GC", True, False)


@pytest.mark.rule("CW-86")
def test_reactions_go_round_again_after_one_is_used():
    t = table(THREE, CC={"signs": [1]}, YS={"signs": [1]}, reactions=True).answer("GC", "Recruit")
    t.answer("CC", "Not now").answer("YS", "Reveal").answer("YS", "Reveal a 1")
    assert (t.asked, t.topic) == ("CC", "react")
    assert (t.answer("CC", "Not now").asked, t.topic) == ("CC", "action")


@pytest.mark.rule("CW-62", "CW-82")
def test_devolve_is_closed_before_the_first_action_of_each_phase():
    t = table(
        THREE, GC={"books": ["Devolve"], "met": ["first-doom"]}, phase="action", reactions=True
    )
    assert (t.topic, t.offers("Devolve")) == ("action", False)
    assert t.answer("GC", "Recruit").offers("Devolve")
    t.until("GC", "direction").until("GC", "action")
    assert (t.state.round, t.offers("Devolve")) == (2, False)


def screamed(power):
    """Yellow Sign has a follow-up."""
    areas = {METHANE: "YS: King in Yellow", POLAR: "YS: Gate, Acolyte"}
    t = table(areas, YS={"books": ["The Screaming Dead"], "power": power}, reactions=True)
    return t.answer("YS", "Screaming Dead", XAX)


@pytest.mark.rule("YS-21")
@pytest.mark.parametrize(("power", "may_pass"), [(1, False), (2, True)])
def test_a_follow_up_may_be_a_pass_while_there_is_power_to_give_up(power, may_pass):
    t = screamed(power)
    assert (t.decision.prompt, t.offers("Pass")) == (
        "take a second Action, or end your turn",
        may_pass,
    )


@pytest.mark.rule("YS-21")
@pytest.mark.parametrize("answer", [("Recruit", POLAR), ("Abandon Gate",)])
def test_whatever_comes_next_uses_up_the_follow_up(answer):
    t = screamed(8).answer("YS", *answer)
    assert (t.asked, t.offers("Recruit"), t.offers("End turn")) == ("YS", False, True)


@pytest.mark.rule("CW-18")
def test_going_to_rest_ends_the_turn_at_once():
    t = table({XAX: "WW: Gate, Acolyte"}, WW={"books": 6}, reactions=True)
    assert t.answer("WW", "Hibernate").asked == "GC"


def test_between_turns_nobody_has_the_turn():
    t = table(THREE, power=0, GC={"power": 1, "signs": [1]}, reactions=True).answer("GC", "Pass")
    t.answer("GC", "Not now").answer("GC", "End turn")
    assert (t.topic, t.state.turn.seat) == ("react", t.seat(""))
