"""A zoomed board turns to what is being played back."""

from collections.abc import Iterator

from pygame import FRect

from game.core.events import Ended
from game.ui.table.beat import Beat
from game.ui.toolkit.miniatures import bounds
from game.ui.wars.armies.forces import Forces
from game.wars.model.moves import Spot
from game.wars.model.table import Table

_CAPTIONS = (60, 70)  # the room that they need round the pieces


def bring_into_sight(forces: Forces, beat: Beat[Table]) -> None:
    """Where it cannot all be seen at once, as in a move through the seam, the zoom gives way."""
    camera = forces.camera
    if beat.all(Ended):
        camera.fit()
    if camera.zoom == 1 or not (boxes := list(_boxes(forces, beat))):
        return
    needed = boxes[0].unionall(boxes).inflate(_CAPTIONS)
    if needed.w > camera.rect.w or needed.h > camera.rect.h:
        camera.fit()
    elif not camera.rect.contains(needed):
        camera.centre = camera.to_board(needed.center)


def _boxes(forces: Forces, beat: Beat[Table]) -> Iterator[FRect]:
    """Of the areas that its events name, and of the pieces that come, go or shift."""
    named = {spot.place for event in beat.events for spot in event.at if isinstance(spot, Spot)}
    for area in beat.after.on_board:
        was, now = (set(forces.pieces_in(view, area)) for view in (beat.before, beat.after))
        changed = [shown for shown in was ^ now if area in named or shown.piece.units]
        yield from (bounds(shown.foot, shown.height) for shown in changed)
        if area in named and not changed:
            yield bounds(forces.middle(area), 2 * forces.cultist)
