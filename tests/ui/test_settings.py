"""The Settings screen, and how large things are drawn."""

import pytest

from game.storage.settings import load_settings


@pytest.mark.parametrize(
    "size, usual, larger",
    [
        ((1280, 640), 1, 1),
        ((1280, 720), 1, 1),
        ((1440, 810), 1, 1.125),
        ((1920, 1080), 4 / 3, 1.5),
        ((2560, 1080), 4 / 3, 1.6875),
        ((3840, 2160), 8 / 3, 3),
    ],
)
def test_things_grow_with_the_window_and_further_only_where_there_is_room(
    open_window, size, usual, larger
):
    (mouse := open_window(size)).click("settings")
    assert mouse.app.canvas.scale == pytest.approx(usual)
    assert ("scale:larger" in mouse.names) == (larger > usual) != ("no room" in mouse.text)
    if larger > usual:
        mouse.click("scale:larger")
        assert mouse.app.canvas.scale == pytest.approx(larger) and not mouse.layout_faults()
        mouse.click("scale:normal")
        assert mouse.app.canvas.scale == pytest.approx(usual)


@pytest.mark.parametrize("per_cent, scale", [(110, 1.1 * 4 / 3), (125, 1.5), (200, 1.5)])
def test_a_stored_scale_enlarges(open_window, home, per_cent, scale):
    home.mkdir()
    (home / "settings.json").write_text(f'{{"scale": {per_cent}}}')
    mouse = open_window((1920, 1080))
    assert mouse.app.canvas.scale == pytest.approx(scale) and not mouse.app._toast[0]


def test_playback_is_one_row_kept_in_two_keys(open_window):
    (mouse := open_window()).click("settings")
    for choice, stored, pace in [
        ("fast", ("fast", False), 0.4),
        ("off", ("normal", True), 0),
        ("normal", ("normal", False), 1),
    ]:
        mouse.click(f"playback:{choice}")
        settings = load_settings()[0]
        assert (settings.animation, settings.reduced_motion) == stored
        assert mouse.app.canvas.motion.pace == pace
