"""The command that draws one frame."""

import pygame

from game.catalog import seats_for
from game.commands.screenshot import unseen_app
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.ui.navigation import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.toolkit.keeping import STORE


def test_its_first_frame_leaves_no_picture_for_later():
    host = new_game("wars", seats_for(4, ["normal"]), 1)
    for _ in range(300):
        host.take(host.suggest("normal"))
    STORE.clear()
    app, frames = unseen_app((1280, 720)), []
    app.push(PlayScene(app, Navigator(app), ScreenPort(host)))
    for _ in range(8):
        app.draw()
        frames.append(pygame.image.tobytes(app.window.get_surface(), "RGB"))
    app.close()
    assert frames[0] == frames[-1]
