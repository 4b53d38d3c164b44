"""The browser of the cards on offer. It lies over the board, and can be opened at any time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.game import AnyGame
from game.ui.table.buttons import Button
from game.ui.table.names import Browse
from game.ui.table.presenter import AnyPresenter
from game.ui.table.wares import MOST_CARDS, Pack, Way, draw_cards, draw_list, measuring, pages_of
from game.ui.toolkit import drafts, theme
from game.ui.toolkit.canvas import Canvas, Name, Region
from game.ui.toolkit.widgets import Click, button

_HEAD, _STEP = 38, theme.BUTTON + 4


class Browser:
    def __init__(self, presenter: AnyPresenter) -> None:
        self.presenter, self.is_open = presenter, False
        self._ware = ""  # the one whose pack is laid out. With none, all are listed.
        self._seat: int | None = None  # that was picked, in place of the one at the screen
        self._clicks: dict[Name, Click] = {}
        self._measuring: Iterator[object] | None = None
        self._seen: set[tuple[str, ...]] = set()  # the pages that have been opened

    def open(self, ware: str = "") -> None:
        self.is_open, self._ware = True, ware

    def close(self) -> None:
        self.is_open, self._ware, self._seat, self._clicks = False, "", None, {}
        self._measuring = None

    def run_errand(self) -> bool:
        return self._measuring is not None and next(self._measuring, None) is not None

    def complete(self, region: Region) -> Region:
        """Its cards are cached, and so hold no clicks."""
        if isinstance(region.name, Browse):
            return replace(region, click=partial(self.open, region.name.ware))
        if region.click is None and region.name in self._clicks:
            return replace(region, click=partial(self._take, self._clicks[region.name]))
        return region

    def _take(self, click: Click) -> None:
        self.close()
        click()

    def _look_as(self, seat: int) -> None:
        self._seat = seat

    def draw(
        self, ui: Canvas, board: FRect, view: AnyGame, seat: int, takers: Mapping[str, Button]
    ) -> None:
        """`takers` are the buttons by which `seat` can take cards now, by the cards' ids."""
        if self._seat is not None and self._seat != seat:
            seat, takers = self._seat, {}
        packs = self.presenter.wares(view, seat)
        ways = tuple(Way(id_, each.name, each.look.chosen) for id_, each in takers.items())
        self._clicks = {each.name: each.click for each in takers.values()}
        ui.hide_text(board)
        ui.add(Region("browser", board, wheel=lambda clicks: None))
        ui.box(board, theme.GROUND, radius=0)
        ui.box(board.inflate(-6, -6), theme.PANEL, theme.LINE, 8)
        inner = board.inflate(-20, -16)
        head = inner.move_to(h=theme.BUTTON)
        body = FRect(inner.x, inner.y + _HEAD, inner.w, inner.h - _HEAD)
        self._draw_seats(ui, head, view, seat)
        self._measuring = self._measuring or measuring(packs, body.size, ui.scale)
        shown = packs
        if pack := self._opened(packs):
            pages = pages_of(pack, body.size, ui.scale)
            page = self._opened(pages) or pack
            self._draw_turning(ui, head, packs, page)
            part = f" ({pages.index(page) + 1} of {len(pages)})" * (len(pages) > 1)
            ui.text(pack.text + part, (body.x, body.y + 8), theme.SMALL, theme.DIM, room=body.w)
            shown = (page,)
        else:
            x = ui.text("Neutral cards", head.midleft, theme.LARGE, face="title").right + 12
            words = "Point at one to read it, or click it."
            ui.text(words, (x, head.centery), theme.SMALL, theme.DIM)
        ids = tuple(ware.id for each in shown for ware in each.wares)
        if ui.is_live and ids not in self._seen:  # this frame has enough to do
            self._seen.add(ids)
            ui.motion.busy = True
        elif shown:
            is_few = len(ids) <= MOST_CARDS
            with drafts.dealing(ui, 1 if is_few else 4):
                ui.cached(draw_cards if is_few else draw_list, body, shown, ways)

    def _opened(self, packs: Sequence[Pack]) -> Pack | None:
        return next((p for p in packs if any(ware.id == self._ware for ware in p.wares)), None)

    def _draw_seats(self, ui: Canvas, head: FRect, view: AnyGame, seat: int) -> None:
        """With the button that closes it."""
        place = head.move_to(w=theme.BUTTON).move_to(right=head.right)
        button(ui, "close-browser", "", place, self.close, icon="close")
        place = place.move(-8, 0)
        for each in reversed(view.seats):
            place = place.move(-_STEP, 0)
            click, sigil = partial(self._look_as, each), self.presenter.sigil(view, each)
            button(ui, f"browse-as:{each}", "", place, click, icon=sigil, chosen=each == seat)
        at = place.x - 8, head.centery
        ui.text(f"For {view.name(seat)}", at, theme.SMALL, align=1, room=140)

    def _draw_turning(self, ui: Canvas, head: FRect, packs: tuple[Pack, ...], page: Pack) -> None:
        place = head.move_to(w=96)
        button(ui, "all-cards", "All cards", place, self.open, icon="view_grid")
        place = FRect(place.right + 8, head.y, theme.BUTTON, theme.BUTTON)
        ids = [ware.id for pack in packs for ware in pack.wares]
        for name, last, way in (("left", page.wares[0], -1), ("right", page.wares[-1], 1)):
            turn = partial(self.open, ids[(ids.index(last.id) + way) % len(ids)])
            button(ui, f"page-{name}", "", place, turn, icon=f"chevron_{name}")
            place = place.move(_STEP, 0)
        ui.text(page.name, (place.x + 6, head.centery), face="title")
