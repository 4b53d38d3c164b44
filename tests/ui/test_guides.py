import pytest

from game.catalog import GAMES
from game.ui.scenes.guide import GuideScene
from game.ui.scenes.play import PlayScene
from tests.ui.watching import sit_through, watching


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_game_is_played_to_its_end(open_window, game):
    mouse = open_window()
    mouse.click(f"learn:{game}")
    guide = mouse.scene
    for _ in range(400):
        if not isinstance(mouse.scene, GuideScene):
            break
        assert not mouse.layout_faults()
        assert not any(str(name).startswith("bar:lesson") for name in mouse.names), (
            guide.lessons.current.say
        )
        if "lesson-next" in mouse.names:
            mouse.click("lesson-next")
        elif question := guide.session.question:
            assert guide.wanted, (guide.lessons.current, [option.id for option in question.options])
            mouse.choose(guide.wanted)
        else:
            mouse.wait(1)
    assert type(mouse.scene) is PlayScene and guide.lessons.is_last and mouse.scene.table.save.path
    story = " ".join(report.text for report in guide.table.port(0).events())
    met = {
        "wars": ["Surgery", "Slime Mold", "Watcher attacks"],
        "cattan": ["stars are right"],
        "fate": ["Advances 4"],
    }
    assert all(words in story for words in met[game])


def test_a_lesson_does_not_tell_the_roll_before_the_dice_do(open_window):
    mouse = watching(open_window())
    mouse.click("learn:cattan", "lesson-next")
    mouse.choose(mouse.scene.wanted)
    frames = []
    sit_through(mouse, 0.3, lambda: frames.append((mouse.text, mouse.marked)))
    assert frames and all("Lesson 2 " in text and not marked for text, marked in frames)
    assert "The 5s gave you" in mouse.text and mouse.marked


def test_a_step_off_the_path_is_turned_back(open_window):
    mouse = open_window()
    mouse.click("learn:wars", "lesson-next", "lesson-next")
    mouse.click(mouse.button("Pass"))
    assert (mouse.match.answers, mouse.app._toast[0][:17]) == (0, "Follow the lesson")


def test_no_extra_question_can_derail_a_lesson(open_window):
    mouse = open_window()
    mouse.click("learn:wars", "interrupt", "menu")
    assert not mouse.host.interrupting and "dialog:Resume" in mouse.names
    assert not {"dialog:Seats", "dialog:Stop and score"} & set(mouse.names)


def test_after_the_lessons_the_bots_play_for_themselves(open_window):
    mouse = open_window()
    mouse.click("learn:cattan")
    mouse.scene.lessons.at = len(mouse.scene.lessons.all) - 1
    mouse.app.draw()
    mouse.click("lesson-next")
    while mouse.match.answers < 40:
        mouse.question()
        mouse.play("normal")
    assert mouse.scene.table.autoplay.script is None
