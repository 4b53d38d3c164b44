"""What the playback of Fate of the Elder Gods shows, and what it keeps back."""

import shutil
from pathlib import Path
from statistics import median

import pygame
import pytest

from game.catalog import seats_for
from game.core.data import NOBODY
from game.core.events import Announced, Ended, Noted
from game.core.moves import Decline, Done
from game.fate import events
from game.fate.state import INVESTIGATOR, LODGE
from game.fate.targets import Site
from game.hosting.opening import new_game, open_save
from game.hosting.screen_port import ScreenPort
from game.ui.fate.changes import FateChronicler
from game.ui.fate.playback.causes import is_sacrifice
from game.ui.fate.playback.lifting import lifted
from game.ui.fate.spots import Spots
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from game.ui.table.changes import Change, How
from game.ui.table.names import Wait
from game.ui.table.reading import READING
from tests.fate.scenario import BLANK, SIGN, TENTACLE, table
from tests.ui.evening import Evening, begin
from tests.ui.test_pause import DUD, HAND, KNIFE, arrival, same_back
from tests.ui.test_plays import director_for
from tests.ui.watching import pixels, sit_through, watching

rule = pytest.mark.rule


def choose(mouse, t, *words):
    """With the playback on from the last of these answers."""
    for each in words:
        mouse.question()
        option = t.question.option(t.matching(each)[0].id)
        if each is words[-1]:
            watching(mouse)
        mouse.choose(option)
    return mouse


def texts(open_window, t, *words, step=0.2):
    """Of each frame that is played back."""
    mouse, seen = choose(open_window().sit(t.host), t, *words), []
    sit_through(mouse, step, lambda: seen.append(mouse.text))
    return seen


def first(seen, words):
    return next(i for i, text in enumerate(seen) if words in text)


# Secrets


def film(open_window, t, *words):
    """All that the table sees, hears and can click, until somebody is asked."""
    mouse, frames, heard = open_window().sit(t.host), [], []
    mouse.app.sounds.play = heard.append
    choose(mouse, t, *words)
    session = mouse.scene.session
    while not frames or session.beat or not session.question:
        mouse.wait(0.25)
        frames.append((bool(session.beat), mouse.names, len(heard), hash(pixels(mouse))))
    assert sum(frame[0] for frame in frames) > 3
    return frames


@rule("TM-05", "TM-08")
def test_an_arrival_is_played_alike_whoever_holds_a_reaction(open_window):
    frames = film(open_window, arrival(), "Museum")
    assert any(Wait(1) in names for _, names, *_ in frames)
    assert frames == film(open_window, arrival(b=KNIFE), "Museum")
    assert frames == film(open_window, arrival(c=KNIFE), "Museum")


def with_a_bot_that_declines(t, people):
    for seat in range(people, 3):
        t.host.seat(seat, "normal")
    t.host.suggest = lambda level: t.question.options[-1]
    return t


@rule("TM-08")
@pytest.mark.parametrize("people", [1, 2])
def test_an_arrival_is_played_alike_whether_or_not_a_bot_is_asked(open_window, people):
    def seen(card):
        t = with_a_bot_that_declines(arrival(DUD, card), people)
        t.host.lay_face_down(people > 1)
        return film(open_window, t, "Museum")

    assert seen(KNIFE) == seen(DUD)


@rule("TM-08")
@pytest.mark.parametrize("people", [1, 3])
def test_a_spell_with_a_price_is_played_alike_whether_or_not_it_could_be_unspoken(
    open_window, people
):
    def seen(card):
        caster = {"hand": HAND, "reserve": ["Blood Tithe"]}
        t = table(A=caster, B={"reserve": [card]}, options={"discreet": "on"})
        with_a_bot_that_declines(t, people).host.lay_face_down(people > 1)
        return film(open_window, t, "Cast")

    assert seen("Unspeak") == seen(same_back("Unspeak"))


@rule("TM-08")
def test_a_rite_is_played_alike_whether_or_not_its_dice_could_be_changed(open_window):
    def seen(card):
        cult = {"hand": ["Gate", "Marginalia"], "cultists": {"G": 1}, "reserve": [card]}
        t = table(at="C", A=cult, options={"discreet": "on"}, dice=[TENTACLE, SIGN])
        return film(open_window, t, "Other Worlds", "Activate")

    assert seen("Fervour") == seen(same_back("Fervour"))


@rule("FATE-61")
def test_a_curse_is_laid_alike_whichever_it_is(open_window):
    def seen(curse):
        cult = {"cultists": {"G": 1}, "summon": 4, "signs": 5}
        t = table("G", A=cult, dice=[TENTACLE, BLANK]).on_top(curse)
        frames = film(open_window, t, "Other Worlds", "Activate")
        assert [card.face for card in t["A"].curses] == [curse]
        return frames

    assert seen("followed-home") == seen("empty-pews")


@rule("TM-08")
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_beat_reaches_across_a_hidden_card_that_is_left_unused(seed):
    host = new_game("fate", seats_for(3, ["normal"]), seed)
    director, beat, passes = director_for(host.match.game), [], 0
    while question := host.question:
        told, option = len(host.ports[None].events()), host.suggest("normal")
        is_a_pass = (question.private or question.chance) and option.move in (Done(), Decline())
        passes += bool(is_a_pass)
        host.take(option)
        for event in (report.event for report in host.ports[None].events()[told:]):
            if director.cue(event).play:
                is_joined = bool(beat) and director.joins(beat, event)
                assert not (is_a_pass and is_joined), (beat, event)
                beat, is_a_pass = beat if is_joined else [], False
            if beat or director.cue(event).play:
                beat.append(event)
    assert passes > 5


def test_no_frame_of_an_evening_with_the_playback_on_shows_a_secret(open_window):
    mouse, kinds = watching(open_window()), set()
    evening = Evening(mouse, begin("fate", 2, 2))
    draw = mouse.scene.session.playback.draw

    def noted(ui):
        kinds.update(map(type, mouse.scene.session.beat.events))
        draw(ui)

    mouse.scene.session.playback.draw = noted
    evening.play_out()
    assert {events.SpellCast, events.Cursed, events.DiceLaid, events.Readied, Ended} <= kinds


# Where things are meanwhile


def test_a_traveller_has_left_its_place_and_is_counted_when_it_lands(open_window):
    t = table("E", investigators={"E": 3})
    mouse, seen = choose(open_window().sit(t.host), t, "Museum"), set()

    def count(view):
        return view.stock(INVESTIGATOR, 2), view.stock(INVESTIGATOR, LODGE), view.state.piece

    sit_through(mouse, 0.2, lambda: seen.add(count(lifted(mouse.scene.stage).view)))
    assert seen == {(0, 0, -1)} and count(lifted(mouse.scene.stage).view) == (1, 3, 2)


def test_the_zoomed_altar_turns_to_where_the_fate_piece_goes(open_window):
    t = table("E", at="C")
    mouse = open_window().sit(t.host)
    camera = mouse.scene.presenter.camera
    camera.zoom_at(camera.rect.topleft, 4)
    mouse.app.draw()

    def is_in_sight():
        spots = Spots.of(t.game, camera.pose, mouse.app.canvas.area)
        return spots.altar.collidepoint(spots.centre(2))

    assert not is_in_sight()
    watching(mouse).scene.session.answer(t.question.option(t.matching("Museum")[0].id))
    mouse.wait(0)
    assert mouse.scene.session.beat and is_in_sight()


def test_the_recap_marks_what_one_cult_did_to_another_and_nothing_routine():
    def is_tagged(what, owner):
        return FateChronicler().is_tagged(Change(How.MOVED, 1, owner, what, Site(2), Site(3)))

    assert is_tagged("cultist", 2)
    assert not is_tagged("cultist", 1) and not is_tagged("fate-piece", NOBODY)


def test_most_of_a_bots_turns_are_played_in_five_to_eight_seconds(open_window):
    mouse, turns = watching(open_window()), [0]
    app, host = mouse.app, new_game("fate", seats_for(4, ["normal"]), 1)
    app.push(scene := PlayScene(app, mouse.ways, ScreenPort(host)))
    while host.question:
        turns += [0] * (host.match.game.state.turns + 1 - len(turns))
        host.take(host.suggest("normal"))
        scene.session.watch()
        while scene.session.beat:
            app.now += 1 / 60
            turns[-1] += 1 / 60
            scene.session.watch()
    assert 5 <= median(turns) <= 8


# The big moments


def test_a_rite_tells_who_what_the_dice_did_and_how_far_the_god_has_come(open_window):
    t = table("G", A={"cultists": {"G": 1}, "summon": 2}, dice=[TENTACLE, TENTACLE])
    seen = texts(open_window, t, "Other Worlds", "Activate")
    assert "Cthulhu performs the Rite" in seen[1] and "Summon 2 of 9" in seen[1]
    assert 3 < first(seen, "2 Tentacles: Advance 2") < first(seen, "Summon 4 of 9")
    assert first(seen, "Summon 4 of 9") < first(seen, "2 Sacrificed")


def raided(signs, rivals=(0, 0), **more):
    cults = {who: {"signs": n} for who, n in zip("BC", rivals)}
    dice = [SIGN, BLANK, SIGN, TENTACLE, BLANK]
    cults["A"] = {"signs": signs}
    for who, sheet in more.items():
        cults[who] |= sheet
    gods = " ".join(["cthulhu", "hastur", "yig"][: len(rivals) + 1])
    return table("E", gods=gods, investigators={"A-lodge": 5}, dice=dice, **cults)


END_THE_TURN = ("Museum", "Decline")


def test_a_raid_tells_whose_lodge_and_the_signs_gained_and_then_whom_they_curse(open_window):
    seen = texts(open_window, raided(2), *END_THE_TURN)
    assert "Raid on Cthulhu's Lodge" in seen[1] and "Elder Signs 2 of 10" in seen[1]
    assert first(seen, "suffers 2 Elder Signs") < first(seen, "Elder Signs 4 of 10")
    assert "The Raid has brought Elder Sign 4" in seen[first(seen, "Curses fall")]


def test_a_raid_says_why_a_rivals_cultists_leave_the_lodge(open_window):
    t = raided(1, B={"cultists": {"A-lodge": 2}})
    assert any("2 Held captive" in text for text in texts(open_window, t, *END_THE_TURN))


def test_a_curse_that_strikes_can_be_read(open_window):
    t = table("M", A={"curses": ["Followed Home"]})
    seen, curse = texts(open_window, t, "Streets"), t.game.box.curses["followed-home"]
    readable = [text for text in seen if curse.text in text]
    assert len(readable) * 0.2 > 1.4 and "A Curse strikes Cthulhu" in readable[0]


def test_cultists_that_a_curse_takes_are_destroyed_and_a_price_is_sacrificed(open_window):
    cursed = texts(open_window, table("C", A={"curses": ["Schism"]}), "Gathering")
    assert any("2 Destroyed" in text for text in cursed)
    assert not any("Sacrificed" in text for text in cursed)
    paid = texts(open_window, table(A={"reserve": ["Blood Tithe"]}), "Cast")
    assert any("Sacrificed" in text for text in paid)


def test_a_monster_does_not_sacrifice_its_own_cults_cultists():
    view = table().game
    assert is_sacrifice(view, "spells.blood-tithe", view.state.active)
    assert not is_sacrifice(view, "monsters.shoggoth", view.state.active)


def point(mouse, at):
    mouse.send((pygame.MOUSEMOTION, {"pos": at, "rel": (0, 0)}))


def with_a_curse_up(open_window, pointer):
    t = table("M", A={"curses": ["Followed Home"]})
    mouse = choose(open_window().sit(t.host), t, "Streets")
    point(mouse, pointer)
    while READING not in mouse.names:
        assert mouse.scene.session.beat
        mouse.wait(0.2)
    return mouse


def is_up_after(mouse, seconds):
    for _ in range(2 * seconds):
        mouse.wait(0.5)
    return READING in mouse.names


def test_a_card_stays_up_while_it_is_pointed_at_and_the_window_rests(open_window):
    mouse = with_a_curse_up(open_window, (5, 700))
    mouse.hover(READING)
    assert is_up_after(mouse, 10) and not mouse.app.canvas.motion.busy
    point(mouse, (5, 700))
    assert not is_up_after(mouse, 3)


@pytest.mark.parametrize(("moved", "is_held"), [(12, False), (13, True)])
def test_a_pointer_that_only_lay_there_holds_no_card(open_window, moved, is_held):
    mouse = with_a_curse_up(open_window, (500, 400))
    point(mouse, (500 + moved, 400))
    assert is_up_after(mouse, 3) == is_held


def test_a_click_on_a_card_that_is_held_skips_it(open_window):
    mouse = with_a_curse_up(open_window, (5, 700))
    mouse.pause()
    mouse.click(READING)
    assert not mouse.scene.session.beat


@pytest.mark.parametrize(("gods", "is_held"), [("cthulhu", False), ("cthulhu yig", True)])
def test_a_lone_persons_own_spell_is_not_held(open_window, gods, is_held):
    t = table(gods=gods, A={"reserve": ["Marginalia"]})
    mouse = choose(open_window().sit(t.host), t, "Cast")
    mouse.wait(0)
    mouse.wait(0.4)
    mouse.hover(READING)
    assert is_up_after(mouse, 3) == is_held


@pytest.mark.parametrize(
    ("rivals", "more", "verdict", "reason"),
    [
        ((5, 3), {}, "Yig wins", "The fewest: 3 Elder Signs"),
        ((3, 3), {"B": {"summon": 1}}, "Hastur wins", "but further Summoned"),
        ((3, 3), {"C": {"cultists": {"M": 4}}}, "Yig wins", "but more cultists"),
        ((3, 3), {}, "Hastur and Yig share the win", "The fewest: 3 Elder Signs"),
    ],
)
def test_a_sealing_counts_the_others_signs_before_it_names_the_winner(
    open_window, rivals, more, verdict, reason
):
    seen = texts(open_window, raided(8, rivals, **more), *END_THE_TURN, step=0.3)
    won = first(seen, verdict)
    assert first(seen, "seal Cthulhu away") < first(seen, "Yig: 1") < first(seen, "Yig: 3") < won
    assert reason in seen[won] and not any("victorious" in text for text in seen)


def test_a_god_that_is_sealed_in_solo_play_leaves_no_winner(open_window):
    seen = texts(open_window, raided(8, ()), *END_THE_TURN)
    assert first(seen, "seal Cthulhu away") + 5 < first(seen, "Cthulhu loses")


@pytest.mark.parametrize("gods", ["cthulhu", "cthulhu yig"])
def test_a_summoned_god_rises_before_it_is_said_to_win(open_window, gods):
    t = table("G", gods=gods, A={"cultists": {"G": 1}, "summon": 8}, dice=[TENTACLE, BLANK])
    seen = texts(open_window, t, "Other Worlds", "Activate")
    assert first(seen, "Advances 1") + 10 < first(seen, "wins") == first(seen, "is Summoned")


@pytest.mark.parametrize("name", ["fate-finished", "fate-unfinished"])
def test_a_save_of_the_first_format_is_played_back_in_replay(open_window, tmp_path, name):
    """All its events are remarks."""
    save = shutil.copy(Path(__file__).parents[1] / f"storage/format-1/{name}.eldritch", tmp_path)
    mouse, kinds = watching(open_window()), set()
    app = mouse.app
    app.push(scene := ReplayScene(app, mouse.ways, ScreenPort(open_save(Path(save))), at=0))
    while scene.step < scene.last:
        scene.go_on()
        scene.update()
        while beat := scene.playback.beat:
            if not kinds >= (own := set(map(type, beat.events))):
                app.draw()
            kinds |= own
            app.now += 0.5
            scene.update()
    assert kinds == {Noted, Announced}
