"""What is made early, since a frame of the playback would otherwise wait for it."""

from collections.abc import Iterator

from game.ui.table.beat import Beat
from game.ui.table.zones import Zones
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.sculpture import preload
from game.ui.wars.armies.drawing import draw_piece
from game.ui.wars.armies.forces import Forces
from game.ui.wars.armies.pieces import Form
from game.ui.wars.battle import scenery
from game.ui.wars.battle.scene import scene_of
from game.ui.wars.battle.summary import draw_summary, summary_place
from game.ui.wars.figures import miniature_of
from game.ui.wars.playback.cast import actor
from game.ui.wars.presenter import WarsPresenter
from game.wars.model.events import Moved, Placed, Removed
from game.wars.model.table import Table


def prepare(view: Table) -> None:
    """As the table is laid."""
    for picture in {miniature_of(view, unit).picture for unit in view.state.units}:
        preload(picture)
    for is_sea in (False, True):
        scenery.grain(is_sea)


def figures(ui: Canvas, forces: Forces, beat: Beat[Table], then: Table) -> Iterator[None]:
    """Those that are carried, those that will stand anew, and the places of all that follow."""
    for event in beat.events:
        if isinstance(event, Moved | Placed | Removed):
            view = beat.after if isinstance(event, Placed) else beat.before
            actor(forces, beat, view, event.unit).held.draw_held(ui, (0, 0))
            yield
    for place in forces.changed(beat):
        for shown in forces.pieces_in(beat.after, place):
            if shown.piece.form is not Form.TOTAL:
                draw_piece(ui, shown)
                yield
    forces.lay_out(beat.after, then)
    yield


def summary(ui: Canvas, view: Table) -> Iterator[None]:
    """For when the stage steps aside, in a frame that has to paint the whole map again."""
    if scene := scene_of(view):
        draw_summary(ui, summary_place(Zones.of(ui.area, False).tray), scene)
        yield


def mats(ui: Canvas, presenter: WarsPresenter, view: Table) -> Iterator[None]:
    """Anybody's may be the next."""
    for seat in view.seats:
        ui.motion.busy = True
        while ui.motion.busy:  # it is dealt card by card
            ui.motion.busy = False
            presenter.draw_at_work(ui, Zones.of(ui.area, False).tray, view, seat)
            yield
