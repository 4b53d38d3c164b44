import pytest

from game.catalog import GAMES
from game.ui.scenes.guide import GuideScene
from game.ui.scenes.play import PlayScene


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_game_is_played_to_its_end(open_window, game):
    mouse = open_window()
    mouse.click(f"learn:{game}")
    guide = mouse.scene
    for _ in range(400):
        if not isinstance(mouse.scene, GuideScene):
            break
        assert not mouse.layout_faults()
        assert not any(name.startswith("bar:lesson") for name in mouse.names), guide.lesson.say
        if "lesson-next" in mouse.names:
            mouse.click("lesson-next")
        elif question := guide.session.question:
            assert guide.wanted, (guide.lesson, [option.label for option in question.options])
            mouse.choose(guide.wanted)
        else:
            mouse.wait(1)
    assert type(mouse.scene) is PlayScene and guide.at == len(guide.lessons)
    story = " ".join(event.text for event in guide.match.events(0))
    met = {
        "wars": ["Surgery", "Slime Mold", "Watcher attacks"],
        "cattan": ["stars are right"],
        "fate": ["Advances 4"],
    }
    assert all(words in story for words in met[game])


def test_a_step_off_the_path_is_turned_back(open_window):
    mouse = open_window()
    mouse.click("learn:wars", "lesson-next", "lesson-next", "verb:Pass")
    assert (mouse.scene.match.answers, mouse.app._toast[0][:17]) == (0, "Follow the lesson")


def test_no_extra_question_can_derail_a_lesson(open_window):
    mouse = open_window()
    mouse.click("learn:wars", "interrupt", "menu", "dialog:Standing orders")
    assert not mouse.scene.session.interrupting and not mouse.app.dialog
