"""The rules in seeds/, by chapter or by search."""

import re
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from game.catalog import GAMES
from game.core.words import sentence
from game.paths import SEEDS
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Field, button, choices, scrolled_text, scrolling

_HOUSE = "[H]"
_MARK = re.compile(r"\[[HPRM]\]")
_MOST_FOUND = 60
_SPACE = Line("", size=4)  # between paragraphs


class Chapter(NamedTuple):
    title: str
    opens_a_file: bool
    lines: list[Line]


def _short(heading: str) -> str:
    return sentence(re.sub(r" \(.*", "", heading).rpartition(": ")[2])


def _without_tables(rows: list[str]) -> Iterator[str]:
    """A table's row becomes a paragraph that names its columns, so that it can be found alone."""
    heads: list[str] = []
    for row in rows:
        cells = [cell.strip() for cell in row.strip().strip("|").split("|")]
        if not row.lstrip().startswith("|"):
            heads = []
            yield row
        elif not heads:
            heads = cells
        elif row.strip("|-: "):
            marks = [cell for cell in cells[1:] if _MARK.fullmatch(cell)]
            named = [
                f"{h}: {c.rstrip('.')}."
                for h, c in zip(heads[1:], cells[1:])
                if c and c not in marks
            ]
            yield f"{' '.join([cells[0], *marks])}. {' '.join(named)}"


def _paragraph(text: str, size: int) -> Line:
    if text.startswith("Marks"):  # the key to them
        return Line(text, size=size)
    icon = "home_edit_outline" if _HOUSE in text else ""
    plain = re.sub(r" ?\[[PRM]\]", "", text.replace(_HOUSE, "(house ruling)"))
    return Line(plain, size=size, icon=icon)


@cache
def chapters(game: str) -> list[Chapter]:
    found: list[Chapter] = []
    for path in sorted(
        SEEDS.glob(f"{game}*.md"),
        key=lambda p: ("brief" not in p.name, "core" not in p.name, len(p.name)),
    ):
        size = theme.LARGE if "brief" in path.name else theme.BODY
        for row in _without_tables(path.read_text(encoding="utf-8").splitlines()):
            text = re.sub(r"[*`]|^#+ (\d+\. )?|^- ", "", row).strip()
            if row.startswith(("# ", "## ")):
                found.append(Chapter(_short(text), row.startswith("# "), []))
            lines = found[-1].lines
            if row.startswith("#"):
                lines.append(Line(text, face="bold", size=theme.LARGE))
            elif text.strip("-"):
                lines.append(_paragraph(text, size))
    return found


class RulebookScene(Page):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.search, self._searched = Field(), ""
        self._open_game(game)

    def _open_game(self, game: str) -> None:
        self.game = game
        self._open(0)

    def _open(self, chapter: int) -> None:
        self.chapter, self.search.text = chapter, ""
        self.app.canvas.scrolls.pop("rules", None)

    def found(self) -> list[Line]:
        words = self.search.text.casefold().split()
        lines = [
            x
            for chapter in chapters(self.game)
            for x in chapter.lines
            if all(w in x.text.casefold() for w in words)
        ]
        count = f"{len(lines)} found"
        if len(lines) > _MOST_FOUND:
            count += f"; the first {_MOST_FOUND} are shown"
        return [Line(count, theme.DIM), *lines[:_MOST_FOUND]]

    def draw(self, ui: Canvas) -> None:
        page, book = self.draw_frame(ui, "Rulebook", 1240), chapters(self.game)
        titles = {game: rules.title for game, rules in GAMES.items()}
        tabs = FRect(page.x + 316, page.y, page.w - 316, 34)
        choices(ui, "game", tabs, titles, self.game, self._open_game)
        is_active, focus = self.app.typing is self.search, partial(self.app.type_in, self.search)
        self.search.draw(ui, "search", FRect(page.x, page.y, 286, 34), "Search", is_active, focus)
        contents = FRect(page.x, page.y + 42, 300, page.h - 42)
        with scrolling(ui, "chapters", contents, 34 * len(book)) as top:
            for i, chapter in enumerate(book):
                indent = 0 if chapter.opens_a_file else 20
                button(
                    ui,
                    f"chapter:{i}",
                    chapter.title,
                    FRect(contents.x + indent, top + 34 * i, contents.w - 14 - indent, 32),
                    partial(self._open, i),
                    chosen=i == self.chapter and not self.search.text,
                    size=theme.SMALL,
                )
        if self.search.text != self._searched:
            self._searched = self.search.text
            ui.scrolls.pop("rules", None)
        lines = self.found() if self.search.text.strip() else book[self.chapter].lines
        spaced = [each for line in lines for each in (line, _SPACE)]
        scrolled_text(ui, "rules", spaced, FRect(tabs.x, contents.y, tabs.w, contents.h))
