"""The options and the seed, on the set-up screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.setup import Setting
from game.ui.scenes.setup_picks import Picks
from game.ui.scenes.setup_plan import TablePlan
from game.ui.scenes.setup_token_pictures import draw_token
from game.ui.scenes.setup_tokens import Tokens
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.widgets import Click, button, choices, paragraphs, scrolling

_SEED = [Line("Seed", face="bold"), Line("The same seed gives the same dice.", theme.DIM)]
_CONTROL = 150  # its width

Row = tuple[list[Line], Callable[[Canvas, FRect], None]]  # its words, and what draws its control


def _description(setting: Setting) -> list[Line]:
    title = f"{setting.title} (house rule)" if setting.house else setting.title
    return [Line(title, face="bold"), Line(setting.help, theme.DIM)]


def _whereabouts(tokens: Tokens) -> list[Line]:
    places = [(token.title, tokens.options[token.name]) for token in tokens.all]
    lines = [Line(f"{title}: {area}") for title, area in places if area]
    return [Line("Tokens", face="bold"), *(lines or [Line("None is on the board.", theme.DIM)])]


def _contents(picks: Picks) -> list[Line]:
    title, help_ = _description(picks.setting)
    if picks.hindrance:
        return [title, Line(picks.hindrance, icon="information_outline")]
    return [title, Line(picks.in_words()), help_]


class OptionsPanel:
    def __init__(self, plan: TablePlan) -> None:
        self.plan, self.app, self.options = plan, plan.app, plan.options

    def draw(self, ui: Canvas, rect: FRect) -> None:
        """Each has its title and its control side by side, and its help below."""
        rows = self._rows()
        whole = FRect(rect.x, 0, rect.w - 12, 0)
        left = FRect(rect.x, 0, whole.w - _CONTROL - 6, 0)
        texts = [lines for lines, _ in rows]
        heads = [paragraphs(ui, lines[:1], left, draw=False) for lines in texts]
        helps = [paragraphs(ui, lines[1:], whole, draw=False) for lines in texts]
        with scrolling(ui, "options", rect, sum(max(36, h) + 10 for h in heads) + sum(helps)) as y:
            for (lines, draw_control), head, below in zip(rows, heads, helps):
                row = FRect(whole.right - _CONTROL, y, _CONTROL, max(36, head))
                paragraphs(ui, lines[:1], left.move(0, row.centery - head / 2))
                paragraphs(ui, lines[1:], whole.move(0, row.bottom))
                draw_control(ui, row.inflate(0, theme.BUTTON - row.h))
                y = row.bottom + below + 10
                ui.lines([(whole.x, y - 6), (whole.right, y - 6)], theme.RAISED)

    def _rows(self) -> list[Row]:
        """The tokens share the first, under the board's picture."""
        rows: list[Row] = []
        if tokens := self.plan.tokens:
            rows.append((_whereabouts(tokens), partial(self._draw_tokens, tokens=tokens)))
        for setting in self.plan.settings:
            if setting.groups:
                picks = Picks(self.plan, setting)
                rows.append((_contents(picks), partial(self._draw_picks, picks=picks)))
            elif setting.values:
                rows.append((_description(setting), partial(self._draw_option, setting=setting)))
        return [*rows, (_SEED, self._draw_seed)]

    def _draw_tokens(self, ui: Canvas, rect: FRect, tokens: Tokens) -> None:
        for i, token in enumerate(reversed(tokens.all), 1):
            draw_token(ui, token, FRect(rect.x - 6 - 30 * i, rect.centery - 15, 30, 30))
        place = partial(self._place_tokens, tokens)
        button(ui, "tokens", "Place tokens", rect, place, icon="map_marker")

    def _place_tokens(self, tokens: Tokens) -> None:
        from game.ui.scenes.setup_placing import PlacingScene  # it loads one game's whole table

        self.app.push(PlacingScene(self.app, tokens))

    def _draw_picks(self, ui: Canvas, rect: FRect, picks: Picks) -> None:
        name, open_page = f"option:{picks.setting.name}", partial(self._open_packs, picks)
        button(ui, name, picks.summary, rect, open_page, icon="cards", tip="Choose from the packs")

    def _open_packs(self, picks: Picks) -> None:
        from game.ui.scenes.setup_packs import PacksScene  # it loads one game's cards

        self.app.push(PacksScene(picks))

    def _draw_seed(self, ui: Canvas, rect: FRect) -> None:
        seed = self.plan.seed
        focus = partial(self.app.type_in, seed)
        seed.draw(ui, "seed", rect, "Random", self.app.typing is seed, focus)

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
            button(ui, name, value, rect, open_list, icon="menu_down")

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
        entries = [(value, partial(self._set, setting, value)) for value in setting.values]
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
