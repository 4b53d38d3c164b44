"""The page on which a table's tokens are placed, by clicking the board."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.boards.data import WarsBoard
from game.core.setup import Setting
from game.ui.scenes.setup_token_pictures import draw_token, token_places
from game.ui.scenes.setup_tokens import Tokens
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import button, paragraphs, scrolled_text, scrolling
from game.ui.wars.bare_board import BareBoard
from game.wars.model.moves import Spot

_TRAY, _FOOT = 262, 46  # the width of the tokens' column, and the height of the last row
_HEAD = 66  # the height of a token's picture and title
_ON_BOARD, _IN_TRAY = 38, 52  # a token's size


class PlacingScene(Page):
    def __init__(self, app: App, tokens: Tokens) -> None:
        super().__init__(app)
        assert isinstance(tokens.board, WarsBoard)
        self.tokens, self.board = tokens, BareBoard(tokens.board)
        self.refusals = {token: tokens.refusal(token) for token in tokens.all}
        self.held = next((token for token in tokens.all if not self.refusals[token]), None)
        self.ignore_run()

    def _pick(self, token: Setting) -> None:
        self.held = token

    def complete(self, region: Region) -> Region:
        if isinstance(region.name, Spot) and self.held:
            region = replace(region, click=partial(self.tokens.put, self.held, region.name.place))
        return super().complete(region)

    def dropped(self, source: Name, onto: Name) -> None:
        token, area = self._token_called(source), self._area_called(onto)
        if token is None or self.refusals[token]:
            return
        self.held = token
        if area is not None:
            self.tokens.put(token, area)
        elif source == f"placed:{token.name}" and self._token_called(onto):  # back in the tray
            self.tokens.take_off(token)

    def _token_called(self, name: Name) -> Setting | None:
        for token in self.tokens.all:
            if name in [f"{part}:{token.name}" for part in ("token", "placed", "take-off")]:
                return token
        return None

    def _area_called(self, name: Name) -> int | None:
        """A token on the board stands for its area."""
        if isinstance(name, Spot):
            return name.place
        placed = self.tokens.placed()
        return next((placed[token] for token in placed if name == f"placed:{token.name}"), None)

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, f"Tokens on {self.tokens.board.title}")
        tray = FRect(page.right - _TRAY, page.y, _TRAY, page.h - _FOOT - 10)
        area = ui.hovered.place if isinstance(ui.hovered, Spot) else None
        moving = self._token_called(self.app.held) or self.held  # one that is being dragged
        if moving and self.refusals[moving]:
            moving = None
        self._draw_board(ui, FRect(page.x, page.y, page.w - _TRAY - 12, tray.h), moving, area)
        self._draw_tray(ui, tray)
        words = FRect(page.x, page.bottom - _FOOT - 2, page.w - 192, _FOOT + 4)
        scrolled_text(ui, "verdict", self._verdict(moving, area), words)
        done = FRect(page.right - 180, page.bottom - _FOOT, 180, _FOOT)
        button(ui, "done", "Done", done, self.finish, bright=True, size=theme.LARGE)

    def _draw_board(self, ui: Canvas, rect: FRect, moving: Setting | None, lit: int | None) -> None:
        pose, placed = self.board.draw(ui, rect, lit if moving else None), self.tokens.placed()
        areas, room = self.tokens.areas, rect.inflate(-6, -6)
        places = token_places(pose, [areas[i] for i in placed.values()], _ON_BOARD, room)
        for token, place in zip(placed, places):
            tip = f"{token.title}. Pick it and click another area, or drag it."
            is_hot = ui.add(Region(f"placed:{token.name}", place, partial(self._pick, token), tip))
            ring = theme.GOLD if is_hot or token == moving else theme.BONE
            draw_token(ui, token, place, ring)
        if moving and lit is not None and placed.get(moving) != lit:
            (place,) = token_places(pose, [areas[lit]], _ON_BOARD, room)
            if others := list(placed.values()).count(lit):
                place.x += _ON_BOARD * (others + 1) / 2
            draw_token(ui, moving, place, opacity=0.6)

    def _verdict(self, moving: Setting | None, area: int | None) -> list[Line]:
        """What the rules say of the tokens as they lie, and what a click would do."""
        lines, advice = [], self.tokens.advice()
        if objection := self.tokens.objection():
            lines.append(Line(objection, theme.BAD, size=theme.BODY, icon="alert_outline"))
        if advice:
            lines.append(Line(advice, size=theme.BODY, icon="information_outline"))
        if moving is None or lines[1:]:
            return lines
        if area is None or area == self.tokens.area_of(moving):
            verb = "move" if self.tokens.options[moving.name] else "place"
            prompt = f"Click an area to {verb} the {moving.title}, or pick another token."
            return [*lines, Line(prompt, theme.DIM, size=theme.BODY)]
        prompt = f"Click to put the {moving.title} in {self.tokens.areas[area].name}."
        return [*lines, Line(f"{prompt} {self.tokens.advice_on(moving, area)}", size=theme.BODY)]

    def _draw_tray(self, ui: Canvas, rect: FRect) -> None:
        heights = [self._height(ui, token, rect.w - 10) for token in self.tokens.all]
        spare = max(0, rect.h - sum(heights)) // len(heights)
        with scrolling(ui, "tray", rect, sum(heights) + spare * len(heights) - 6) as top:
            for token, height in zip(self.tokens.all, heights):
                self._draw_card(ui, FRect(rect.x, top, rect.w - 10, height + spare - 6), token)
                top += height + spare

    def _height(self, ui: Canvas, token: Setting, width: float) -> float:
        words = paragraphs(ui, self._words(token), FRect(0, 0, width - 20, 0), draw=False)
        has_buttons = self.tokens.options[token.name] or not self.refusals[token]
        return _HEAD + words + (theme.BUTTON + 14 if has_buttons else 10)

    def _words(self, token: Setting) -> list[Line]:
        return [Line(self.refusals[token] or token.help, theme.DIM)]

    def _draw_card(self, ui: Canvas, card: FRect, token: Setting) -> None:
        refusal, where = self.refusals[token], self.tokens.options[token.name]
        pick = None if refusal else partial(self._pick, token)
        is_hot = ui.add(Region(f"token:{token.name}", card, pick)) and not refusal
        fill = theme.HOVER if is_hot else theme.PANEL if refusal else theme.RAISED
        ui.box(card, fill, theme.LINE)
        if token == self.held:
            ui.box(card, edge=theme.GOLD, weight=2)
        place = FRect(card.x + 10, card.y + 9, _IN_TRAY, _IN_TRAY)
        draw_token(ui, token, place, opacity=0.35 if refusal else 1)
        x, room = place.right + 10, card.right - place.right - 16
        colour = theme.FAINT if refusal else theme.BONE
        ui.text(token.title, (x, place.centery - 11), colour=colour, face="bold", room=room)
        state = where or ("Not for this board" if refusal else "Off the board")
        ui.text(state, (x, place.centery + 11), theme.SMALL, colour, room=room)
        paragraphs(ui, self._words(token), FRect(card.x + 10, card.y + _HEAD, card.w - 20, 0))
        row = FRect(card.right - 118, card.bottom - theme.BUTTON - 7, 110, theme.BUTTON)
        if token == self.held:
            ui.icon("hand_back_left", (card.x + 19, row.centery), 18, theme.GOLD)
            ui.text("In hand", (card.x + 33, row.centery), theme.SMALL, theme.GOLD, "bold")
        if where:
            take_off = partial(self.tokens.take_off, token)
            button(ui, f"take-off:{token.name}", "Take off", row, take_off, icon="close")
