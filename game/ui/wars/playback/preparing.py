"""Pictures that are made as the table is laid, since a play would otherwise wait for them."""

from game.ui.toolkit.sculpture import preload
from game.ui.wars.battle import scenery
from game.ui.wars.figures import miniature_of
from game.wars.model.table import Table


def prepare(view: Table) -> None:
    for picture in {miniature_of(view, unit).picture for unit in view.state.units}:
        preload(picture)
    for is_sea in (False, True):
        scenery.grain(is_sea)
