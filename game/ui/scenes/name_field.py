"""A seat's name: typed, or picked from those that have sat here before."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.widgets import Click, Field, button


@dataclass(eq=False)
class NameField(Field):
    on_tab: Click | None = None

    @property
    def name(self) -> str:
        return self.text.strip()

    def edit(self, event: pygame.Event) -> None:
        if self.on_tab and event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.on_tab()
        else:
            super().edit(event)


def draw_name(
    ui: Canvas, app: App, rect: FRect, fields: Sequence[NameField], seat: int, hint: str
) -> None:
    field = fields[seat]
    field.on_tab = partial(app.type_in, fields[(seat + 1) % len(fields)])
    if app.settings.known_names():
        place = FRect(rect.right - theme.BUTTON, rect.y, theme.BUTTON, rect.h)
        pick, tip = partial(_offer_names, app, fields, field), "Those who have played here before"
        button(ui, f"names:{seat}", "", place, pick, icon="menu_down", tip=tip)
        rect = FRect(rect.x, rect.y, rect.w - theme.BUTTON - 2, rect.h)
    field.draw(ui, f"name:{seat}", rect, hint, app.typing is field, partial(app.type_in, field))


def _offer_names(app: App, fields: Sequence[NameField], field: NameField) -> None:
    def pick(name: str) -> None:
        for other in fields:
            if other.name == name:  # the two change places
                other.text = field.text
        field.text = name

    def clear() -> None:
        field.text = ""
        app.type_in(field)

    names = [(name, partial(pick, name)) for name in sorted(app.settings.known_names())]
    title = Line("Who sits here?", size=theme.BODY)
    app.dialog = Dialog([title], [*names, ("Somebody new", clear), ("Cancel", None)])


def doubled(fields: Sequence[NameField]) -> str:
    """A remark, if two seats could not be told apart by name."""
    names = [field.name.casefold() for field in fields]
    for field in fields:
        if field.name and names.count(field.name.casefold()) > 1:
            return f"More than one seat is called {field.name}."
    return ""
