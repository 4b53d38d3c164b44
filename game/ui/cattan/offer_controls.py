"""What the two sets of controls in the offer panel have in common."""

from functools import partial

from pygame import FRect

from game.ui.table.panel import Answerer
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Name
from game.ui.toolkit.widgets import Click, button


class Controls:
    def __init__(self, answering: Answerer) -> None:
        self.answering, self.app, self.session = answering, answering.app, answering.session
        self.suggested: Name | None = None  # the control that a hint or a lesson points at

    def _button(
        self,
        ui: Canvas,
        name: Name,
        label: str,
        place: FRect,
        click: Click,
        tip: str,
        icon: str = "",
        why_not: str = "",
    ) -> None:
        button(
            ui,
            name,
            label,
            place,
            partial(self.app.toast, why_not) if why_not else click,
            tip=why_not or tip,
            icon=icon,
            chosen=name == self.suggested,
            bright=True,
            greyed=bool(why_not),
            size=theme.BODY if place.w > 66 else theme.SMALL,
        )

    def _hand_on(self) -> None:
        """Another seat's button may come to lie under the pointer; and no bot keeps us waiting."""
        self.answering.guard.end_run()
        if self.session.view.state.talks:
            self.session.hurry()
