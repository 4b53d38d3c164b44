"""The rules in seeds/, by chapter or by search."""

import re
from functools import cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.catalog import GAMES
from game.paths import SEEDS
from game.ui import theme
from game.ui.canvas import Canvas, Line
from game.ui.scene import Scene
from game.ui.widgets import Field, button, choices, scrolled_text, scrolling

if TYPE_CHECKING:
    from game.ui.app import App

_HOUSE = "[H]"
_MOST_FOUND = 60


@cache
def chapters(game: str) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    for path in sorted(
        SEEDS.glob(f"{game}*.md"),
        key=lambda p: ("brief" not in p.name, "core" not in p.name, len(p.name)),
    ):
        book, lines = "", list[Line]()
        for row in path.read_text(encoding="utf-8").splitlines():
            text = re.sub(r"[*`]|^#+ (\d+\. )?|^- ", "", row).strip("| ")
            if row.startswith(("# ", "## ")):
                book = book or text.rpartition(": ")[2]
                name = text.rpartition(": ")[2]
                name = name[0].upper() + name[1:]
                lines = found.setdefault(f"{name}: {book}" if name in found else name, [])
            if row.startswith("#"):
                lines.append(Line(text, face="bold", size=theme.LARGE))
            elif text.strip("-|"):
                icon = (
                    "home_edit_outline" if _HOUSE in text and not text.startswith("Marks") else ""
                )
                text = text.replace(_HOUSE, "(house ruling)") if icon else text
                plain = text if text.startswith("Marks") else re.sub(r" ?\[[PRM]\]", "", text)
                lines.append(Line(plain, size=theme.BODY, icon=icon))
    return found


class RulebookScene(Scene):
    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self.search = Field()
        self._open_game(game)

    def _open_game(self, game: str) -> None:
        self.game = game
        self._open(next(iter(chapters(game))))

    def _open(self, chapter: str) -> None:
        self.chapter, self.search.text = chapter, ""
        self.app.canvas.scrolls.pop("rules", None)

    def _focus(self) -> None:
        self.app.typing = self.search

    def found(self) -> list[Line]:
        words = self.search.text.casefold().split()
        lines = [
            x
            for chapter in chapters(self.game).values()
            for x in chapter
            if all(w in x.text.casefold() for w in words)
        ]
        count = f"{len(lines)} found" + f"; the first {_MOST_FOUND} are shown" * (
            len(lines) > _MOST_FOUND
        )
        return [Line(count, theme.DIM), *lines[:_MOST_FOUND]]

    def draw(self, ui: Canvas) -> None:
        page, book = self.page(ui, "Rulebook"), chapters(self.game)
        titles = {rules.title: game for game, rules in GAMES.items()}
        tabs = FRect(page.x + 316, page.y, page.w - 316, 34)
        choices(
            ui,
            "game",
            tabs,
            list(titles),
            GAMES[self.game].title,
            lambda title: self._open_game(titles[title]),
        )
        self.search.draw(
            ui,
            "search",
            FRect(page.x, page.y, 286, 34),
            "Search",
            self.app.typing is self.search,
            self._focus,
        )
        contents = FRect(page.x, page.y + 42, 300, page.h - 42)
        with scrolling(ui, "chapters", contents, 34 * len(book)) as top:
            for i, name in enumerate(book):
                row = FRect(contents.x, top + 34 * i, contents.w - 14, 32)
                chosen = name == self.chapter and not self.search.text
                button(
                    ui,
                    f"chapter:{i}",
                    name,
                    row,
                    partial(self._open, name),
                    chosen=chosen,
                    size=theme.SMALL,
                )
        lines = self.found() if self.search.text.strip() else book[self.chapter]
        scrolled_text(ui, "rules", lines, FRect(tabs.x, contents.y, tabs.w, contents.h))
