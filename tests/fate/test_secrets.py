"""What each seat is shown, asked and told."""

import pytest
from msgspec import msgpack

from game import load_save, new_match
from game.core.errors import IllegalChoiceError
from game.core.history import Answer
from game.core.questions import Standing
from game.fate.events import CardMoved
from game.fate.moves import PickBack, Topic
from game.fate.targets import Zone
from game.hosting.secrecy import public_question
from game.storage.recorder import write_save
from tests.fate.invariants import conserved
from tests.fate.scenario import FateScenario, faces, table
from tests.random_play import given

rule = pytest.mark.rule
THREE_CURSES = ["Schism", "Hubris", "Bookworms"]


def knowers(t, face, name=""):
    """The cults whose port gives a byte of it, and "-" for an onlooker."""
    told = {seat: b"".join(given(port)) for seat, port in t.host.ports.items()}
    words = [word.encode() for word in (face, name) if word]
    found = [seat for seat, data in told.items() if any(word in data for word in words)]
    return "".join("-" if seat is None else t.called(seat) for seat in found)


@rule("FATE-06")
def test_backs_are_public_and_faces_are_their_owners():
    t = table(
        A={"reserve": ["Forbidden Chant"], "hand": ["False Trail", "Gate"]}, columns={"E": "M"}
    )
    own, rival = t.host.view(0), t.host.view(1)
    assert faces(own[0].hand + own[0].reserve) == ["false-trail", "gate", "forbidden-chant"]
    shown = [(card.face, card.back) for card in rival[0].hand + rival[0].reserve]
    assert shown == [("?", "M"), ("gate", "G"), ("?", "F")]
    assert [(card.face, card.back) for card in own.state.columns[2]] == [("?", "M")]


@rule("FATE-06")
def test_nobody_sees_into_a_deck_or_the_discards():
    t = table(A={"reserve": ["Grave Goods"]}).say("Cast")
    state = t.host.view(0).state
    piles = state.deck, state.discards, state.artifacts, state.curses, state.monsters
    assert [set(faces(pile)) for pile in piles] == [{"?"}] * 5
    assert {card.back for card in state.deck + state.discards} == {"?"}
    assert faces(state.offer) == faces(t.state.offer)


@rule("FX-10")
def test_a_rivals_spell_is_picked_by_its_back_alone():
    t = table(A={"reserve": ["Moth and Mildew"]}, B={"reserve": ["Fervour", "Rekindle"]})
    t.say("Cast", "Hastur")
    assert [option.move for option in t.question.options] == [PickBack(1, "F"), PickBack(2, "E")]
    assert knowers(t, "rekindle", "Rekindle") == "B"
    t.say("Card 2")
    assert faces(t["B"].reserve) == ["fervour"]
    assert knowers(t, "rekindle", "Rekindle") == "B"


@rule("FATE-06")
def test_a_spell_stays_secret_when_drawn_readied_or_played_to_move():
    t = table(A={"hand": ["Grave Goods", "False Trail"]}).go("E").say("Decline", "Ready False")
    assert knowers(t, "grave-goods", "Grave Goods") == knowers(t, "false-trail") == "A"
    for card in t.finish()["A"].hand:
        assert knowers(t, card.face, t.game.box.spells[card.face].name) == "A"


@rule("FATE-49")
def test_a_cast_spell_is_shown_to_all():
    t = table(A={"reserve": ["Grave Goods"]}).say("Cast")
    assert knowers(t, "grave-goods") == "-ABC"
    assert [e.face for e in t.events(CardMoved) if e.to.zone is Zone.DISCARDS] == ["grave-goods"]


@pytest.mark.parametrize(
    ("gods", "holder"),
    [
        pytest.param("cthulhu hastur yig", "C", marks=rule("FATE-61")),
        pytest.param("cthulhu hastur", "B", marks=rule("FATE-61")),
        pytest.param("cthulhu", "", marks=rule("FATE-79")),
    ],
)
def test_only_its_holder_knows_a_curse_even_once_it_is_cleansed(gods, holder):
    t = table(gods=gods, A={"reserve": ["Forbidden Chant", "Necessary Evil"]}).on_top("schism")
    assert knowers(t.say("Cast Forbidden").has("A.curses=1"), "schism", "Schism") == holder
    assert knowers(t.say("Cast", "Regress").has("A.curses=0"), "schism", "Schism") == holder


@rule("BFB-36")
def test_only_shub_nigguraths_cult_sees_her_three_monsters_and_its_forks_keep_them():
    order = ["Byakhee", "Mi-Go", "Deep Ones", "Shoggoth", "Goat Spawn"]
    t = table("F", gods="shub-niggurath yig", monsters=order).go("F").say("Activate")
    assert knowers(t, "shoggoth") == "A"
    for luck in range(5):
        top = t.host.ports[0].fork(luck).game.state.monsters[:3]
        assert faces(top) == ["deep-ones", "shoggoth", "goat-spawn"]
    t.say("Deep Ones", "Goat Spawn")
    assert (knowers(t, "shoggoth"), knowers(t, "deep-ones")) == ("", "-AB")


@rule("FATE-06", "FATE-61")
def test_undo_cannot_probe_a_curse():
    t = table("E", A={"curses": ["Schism"]}).go("E").has("A.curses=1")
    with pytest.raises(IllegalChoiceError, match="secret"):
        t.host.undo()


@pytest.mark.parametrize(
    ("to", "keys", "answers"),
    [
        ("E", {}, ["Activate"]),
        ("", {"A": {"reserve": ["Chisel the Ward"]}, "B": {"reserve": ["Fervour"]}}, ["Cast"]),
        ("", {"A": {"reserve": ["Baleful Stare"]}}, ["Cast", "Yig"]),
        (
            "",
            {
                "A": {"reserve": ["Call of the Wicked Ones"], "curses": THREE_CURSES},
                "monsters": ["Byakhee"],
            },
            ["Cast", "Byakhee"],
        ),
        ("F", {"gods": "shub-niggurath yig"}, ["Activate"]),
    ],
    ids=["artifact", "unanswered spell", "curse", "offer", "thousand-young"],
)
def test_undo_stops_where_a_card_was_turned_up(to, keys, answers):
    t = table(to, **{"A": {"reserve": ["Marginalia"]}} | keys)
    if to:
        t.go(to)
    with pytest.raises(IllegalChoiceError, match="secret"):
        t.say(*answers).host.undo()


def test_casting_teaches_its_caster_nothing_while_no_rival_has_a_reserve():
    t = table(A={"reserve": ["Chisel the Ward"]})
    before = t.game.encoded()
    t.say("Cast").host.undo()
    assert t.game.encoded() == before


@pytest.mark.parametrize(
    ("sheet", "answers", "topic", "is_private"),
    [
        ({}, [], Topic.FREE, True),
        ({"reserve": ["Marginalia"]}, [], Topic.FREE, True),
        ({}, ["Museum"], Topic.FREE, False),
        ({"reserve": ["Marginalia"]}, ["Museum"], Topic.FREE, False),
        ({"hand": ["Grave Goods", "False Trail"]}, ["Museum", "Decline"], Topic.READY, True),
        (
            {"hand": ["Fervour", "Rekindle"], "artifacts": ["Silver Key"]},
            ["Use"],
            Topic.DISCARD,
            True,
        ),
        ({"artifacts": ["Pnakotic Fragment"]}, ["Use"], Topic.READY, True),
        ({"hand": ["Gate"], "reserve": ["Fervour"]}, ["Other", "Activate"], Topic.DICE, True),
        ({"reserve": ["Procession"]}, ["Cast"], Topic.SHIFT, False),
    ],
)
def test_a_question_is_private_if_it_is_nothing_without_the_spells(
    sheet, answers, topic, is_private
):
    t = table("E", at="C", A=sheet).say(*answers)
    assert (t.question.topic, t.question.private) == (topic, is_private)
    shown = public_question(t.match).options
    assert not [option for option in shown if option.id.startswith(("hand", "reserve", "move"))]
    assert {o.id for o in t.question.options if o.id.startswith("artifact")} <= {
        o.id for o in shown
    }


# A lone "No"


def arrival(players, card="Fervour", discreet="on"):
    """A moves. B has a card in Reserve, and C has none."""
    keys = {"A": {"reserve": ["Marginalia"]}, "B": {"reserve": [card]}}
    t = table("E", **keys, options={"discreet": discreet})
    for seat, player in enumerate(players.split()):
        t.host.seat(seat, player)
    t.host.lay_face_down(False)
    return t.go("E")


@rule("TM-05")
@pytest.mark.parametrize(
    ("players", "discreet", "is_asked"),
    [
        ("human human human", "on", True),
        ("normal human human", "on", True),
        ("human human human", "off", False),
        ("human normal human", "on", False),
        ("normal human normal", "on", False),
        ("normal normal normal", "on", False),
    ],
)
def test_only_a_person_among_people_is_asked_for_form(players, discreet, is_asked):
    t = arrival(players, discreet=discreet)
    if is_asked:
        assert (t.asked, t.labels, t.question.private) == ("B", ["No"], True)
        assert t.question.standing is Standing.FORMALITY
        t.say("B:No")
    assert (t.asked, t.offers("Activate")) == ("A", True)
    assert sum(isinstance(entry, Answer) for entry in t.match.history) == 1 + is_asked


@rule("TM-05")
@pytest.mark.parametrize("discreet", ["on", "off"])
@pytest.mark.parametrize("player", ["human", "normal"])
def test_whoever_has_the_card_is_asked(player, discreet):
    t = arrival(f"human {player} human", "Knife in the Alley", discreet)
    assert (t.asked, len(t.labels), t.question.standing) == ("B", 2, Standing.PRESSING)


def test_the_others_cannot_tell_a_formality_from_a_declined_reaction():
    one, other = (
        arrival("human human human", card) for card in ("False Trail", "Knife in the Alley")
    )
    for _ in range(2):
        for seat in (None, 0, 2):
            assert given(one.host.ports[seat]) == given(other.host.ports[seat])
        for t in (one, other):
            t.host.choose("no")


def test_the_active_cult_is_not_asked_for_form_unless_its_screen_is_watched():
    t = table(
        "M", A={"reserve": ["Fervour"], "curses": ["Followed Home"]}, options={"discreet": "on"}
    )
    assert t.go("M").has("I@A-lodge=2").offers("Activate")


@pytest.mark.parametrize(("before", "after"), [("human", "normal"), ("normal", "human")])
def test_a_seat_changes_hands_in_mid_turn_and_is_undone_saved_and_reopened(before, after, tmp_path):
    def reopened(t):
        write_save(t.match, tmp_path / "game.eldritch")
        host = load_save(tmp_path / "game.eldritch")
        assert not host.match.notice
        assert (host.players[1], host.question) == (after, t.question)
        assert msgpack.encode(host.match.history) == msgpack.encode(t.match.history)
        return FateScenario(host)

    sheet = {"reserve": ["Chisel the Ward"], "artifacts": ["Soapstone Idol"]}
    t = table("E", A=sheet, B={"reserve": ["Fervour"]}, options={"discreet": "on"})
    t.host.seat(1, before)
    t.go("E")
    if before == "human":
        t.say("B:No")
    t.say("Use").has("A@A-lodge=6").host.seat(1, after)
    t = reopened(t)
    t.host.undo()
    t = reopened(t.has("A@A-lodge=5 A@E=2"))
    assert t.say("Cast").asked == ("B" if after == "human" else "A")
    reopened(t)


def test_a_fork_deals_afresh_just_what_the_seat_cannot_see():
    rival = {"hand": ["Fervour", "Gate"], "reserve": ["Unspeak"], "curses": ["Hubris"]}
    t = table(A={"reserve": ["Rekindle"], "curses": ["Schism"]}, B=rival, columns={"E": "M"})

    def piles(game):
        state, (a, b, _) = game.state, game.state.cults
        seen = a.hand + a.reserve, b.curses, b.hand[1:], state.offer
        hidden = b.hand[:1], b.reserve, a.curses, state.columns[2]
        return *seen, *hidden, state.artifacts, state.curses, state.monsters

    forks = [t.host.ports[0].fork(luck).game for luck in range(12)]
    versions = [{tuple(faces(pile)) for pile in same} for same in zip(*map(piles, forks))]
    assert [len(found) > 1 for found in versions] == [False] * 4 + [True] * 7
    for fork in forks:
        assert conserved(fork) == conserved(t.game)


def test_a_fork_deals_the_rivals_gods_afresh_be_they_chosen_already_or_not():
    host = new_match("fate", 3, seed=1)
    before = host.question.seat
    host.take(host.question.options[0])
    seat, own = host.question.seat, host.question.options[1]
    (after,) = {0, 1, 2} - {before, seat}
    forks = [host.ports[seat].fork(luck) for luck in range(12)]
    for fork in forks:
        fork.answer(own)
        fork.answer(fork.question().options[0])
        assert len({cult.god for cult in fork.game.state.cults}) == 3
    assert {fork.game[seat].god for fork in forks} == {own.id}
    for rival in (before, after):
        assert len({fork.game[rival].god for fork in forks}) > 3


@pytest.mark.parametrize("second", ["Loose Tongues", "Schism"])
def test_in_a_fork_a_hidden_curse_strikes_as_what_it_was_dealt(second):
    cult = {"curses": ["Night Watchman", second], "artifacts": ["Silver Key", "Soapstone Idol"]}
    t = table("E", A=cult, investigators={"E": 3}).go("E")
    struck = set()
    for luck in range(30):
        fork = t.host.ports[0].fork(luck)
        (hidden,) = fork.game[0].curses
        face = hidden.face
        while fork.question().topic is not Topic.FREE:
            fork.answer(fork.question().options[0])
        if not fork.game[0].curses:
            struck.add(face)
    assert "loose-tongues" in struck and "schism" not in struck


@pytest.mark.parametrize(("open_hands", "face"), [("off", "?"), ("on", "schism")])
def test_open_hands_show_the_curses_that_the_shadow_holds(open_hands, face):
    position = {"game": "fate", "seats": ["yig"], "cults": {"yig": {"curses": ["Schism"]}}}
    t = FateScenario.of(position | {"options": {"open_hands": open_hands}})
    assert [card.face for card in t.host.view(0)[0].curses] == [face]
