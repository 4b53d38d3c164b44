"""The board's picture on the set-up screen, with the tokens that lie on it."""

from pygame import FRect, Surface

from game.boards.data import AnyBoard
from game.ui.scenes.setup_plan import TablePlan
from game.ui.scenes.setup_shelf import Thumbnails
from game.ui.scenes.setup_token_pictures import draw_token, token_places
from game.ui.table.camera import Pose
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

_TOKEN = 24  # its size


class BoardPicture:
    """While a new one is painted the last stays, faintly, so that no click waits for it."""

    def __init__(self, plan: TablePlan) -> None:
        self.plan, self._thumbnails = plan, Thumbnails()
        self._board: AnyBoard | None = None
        self._last: Surface | None = None

    def draw(self, ui: Canvas, room: FRect, board: AnyBoard) -> FRect:
        """Returns the part of the room that it fills."""
        if board is not self._board:  # another map, or this one saved anew
            self._thumbnails.clear()
            self._board = board
        path, size = self.plan.map_file, (ui.px(room.w), ui.px(room.h))
        is_coming = self._thumbnails.want({path: board}, size, waits=not ui.is_live)
        ui.motion.busy |= is_coming
        self._last = self._thumbnails.pictures.get(path, self._last)
        if self._last:
            with ui.clipped(room):
                ui.blit(self._last, room.center, 0.4 if is_coming else 1)
        place = FRect((0, 0), board.size).fit(room)
        if tokens := self.plan.tokens:
            pose = Pose(place.w / board.size[0], place.topleft, 1, (*room.topleft, *room.size))
            placed = tokens.placed()
            areas = [tokens.areas[index] for index in placed.values()]
            for token, at in zip(placed, token_places(pose, areas, _TOKEN, place)):
                draw_token(ui, token, at, theme.BONE)
        return place
