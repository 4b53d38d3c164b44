"""The options and the seed, on the set-up screen."""

from functools import partial

from pygame import FRect

from game.boards.data import WarsBoard
from game.core.setup import Setting
from game.storage.maps import report_on
from game.ui.scenes.setup_plan import TablePlan
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.widgets import Click, button, choices, paragraphs, scrolling

_SEED = [Line("Seed", face="bold"), Line("The same seed gives the same dice.", theme.DIM)]
_CONTROL = 150  # its width
_NO_AREA = "nowhere"
_MOST_AREAS = 46  # that a dialog holds


def _description(setting: Setting) -> list[Line]:
    title = f"{setting.title} (house rule)" if setting.house else setting.title
    return [Line(title, face="bold"), Line(setting.help, theme.DIM)]


class OptionsPanel:
    def __init__(self, plan: TablePlan) -> None:
        self.plan, self.app, self.options = plan, plan.app, plan.options

    def draw(self, ui: Canvas, rect: FRect) -> None:
        """Each has its title and its control side by side, and its help below."""
        settings, seed = self.plan.settings, self.plan.seed
        whole = FRect(rect.x, 0, rect.w - 12, 0)
        left = FRect(rect.x, 0, whole.w - _CONTROL - 6, 0)
        texts = [*map(_description, settings), _SEED]
        heads = [paragraphs(ui, lines[:1], left, draw=False) for lines in texts]
        helps = [paragraphs(ui, lines[1:], whole, draw=False) for lines in texts]
        with scrolling(ui, "options", rect, sum(max(36, h) + 10 for h in heads) + sum(helps)) as y:
            for setting, lines, head, below in zip([*settings, None], texts, heads, helps):
                row = FRect(whole.right - _CONTROL, y, _CONTROL, max(36, head))
                paragraphs(ui, lines[:1], left.move(0, row.centery - head / 2))
                paragraphs(ui, lines[1:], whole.move(0, row.bottom))
                place = row.inflate(0, theme.BUTTON - row.h)
                if setting:
                    self._draw_option(ui, place, setting)
                else:
                    focus = partial(self.app.type_in, seed)
                    seed.draw(ui, "seed", place, "Random", self.app.typing is seed, focus)
                y = row.bottom + below + 10
                ui.lines([(whole.x, y - 6), (whole.right, y - 6)], theme.RAISED)

    def _draw_option(self, ui: Canvas, rect: FRect, setting: Setting) -> None:
        value, name = self.options[setting.name], f"option:{setting.name}"
        if setting.several:
            label = setting.summary(value)
            button(ui, name, label, rect, partial(self._open_subset, setting), icon="menu_down")
        elif setting.default.isdigit():
            self._draw_scale(ui, rect, setting)
        elif len(setting.values) == 2:
            ordered = sorted(setting.values) if "on" in setting.values else setting.values
            labels = {each: each for each in ordered}
            choices(ui, name, rect, labels, value, partial(self._set, setting))
        else:
            open_list = partial(self._open_list, setting)
            button(ui, name, value or _NO_AREA, rect, open_list, icon="menu_down")

    def _draw_scale(self, ui: Canvas, rect: FRect, setting: Setting) -> None:
        value, values = self.options[setting.name], sorted(setting.values, key=int)
        ui.text(value, rect.center, theme.LARGE, face="bold", align=0.5)
        for icon, step, x in (("minus", -1, rect.x), ("plus", 1, rect.right - 48)):
            index = values.index(value) + step
            click = partial(self._set, setting, values[index]) if 0 <= index < len(values) else None
            place = FRect(x, rect.y, 48, rect.h)
            button(ui, f"option:{setting.name}:{icon}", "", place, click, icon=icon)

    def _set(self, setting: Setting, value: str) -> None:
        self.options[setting.name] = value

    def _open_list(self, setting: Setting) -> None:
        values, board = setting.values, report_on(self.plan.map_file).board
        if not values and isinstance(board, WarsBoard):
            values = ("", *(area.name for area in board.areas[:_MOST_AREAS]))
        entries = [(value or _NO_AREA, partial(self._set, setting, value)) for value in values]
        self.app.dialog = self._dialog(setting, [*entries])

    def _open_subset(self, setting: Setting) -> None:
        subset = set(self.options[setting.name].split(","))

        def toggle(*values: str) -> None:
            self._set(setting, ",".join(v for v in setting.values if v in subset ^ {*values}))
            self._open_subset(setting)

        entries: list[tuple[str, Click]] = []
        for value, name in zip(setting.values, setting.names, strict=True):
            state = "in" if value in subset else "out"
            entries.append((f"{name}: {state}", partial(toggle, value)))
        if left_out := [value for value in setting.values if value not in subset]:
            entries.append(("All in", partial(toggle, *left_out)))
        else:
            entries.append(("All out", partial(toggle, *setting.values)))
        self.app.dialog = self._dialog(setting, entries)
        self.app.dialog.chosen = [i for i, value in enumerate(setting.values) if value in subset]

    def _dialog(self, setting: Setting, entries: list[tuple[str, Click]]) -> Dialog:
        lines = [Line(setting.title, face="bold"), Line(setting.help)]
        return Dialog(lines, [*entries, ("Close", None)])
