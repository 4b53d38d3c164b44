"""A window with the playback on, and ways to sit through it."""

from game.ui.scenes.play import PlayScene


def watching(mouse, bot_speed="normal"):
    mouse.app.settings.reduced_motion, mouse.app.settings.bot_speed = False, bot_speed
    return mouse


def sit_through(mouse, step=0.3, each=lambda: None):
    """Until the playback has ended, or waits for a click. Returns how long that took."""
    began = mouse.time
    mouse.wait(0)
    while isinstance(mouse.scene, PlayScene):
        playback = mouse.scene.session.playback
        if playback.beat is None or playback.is_waiting:
            break
        each()
        mouse.wait(step)
    return mouse.time - began


def pixels(mouse, rect=None):
    surface = mouse.app.window.get_surface()
    return (surface.subsurface(rect) if rect else surface).copy().get_buffer().raw
