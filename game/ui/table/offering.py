"""The buttons that a question calls for, with their words, wherever they will stand."""

import re
from collections.abc import Sequence
from functools import partial

from game.core.game import AnyGame
from game.core.moves import Target, Verb
from game.core.questions import Barred, Option
from game.ui.table.answering import Answering
from game.ui.table.buttons import Button, Look
from game.ui.table.layout import Layout
from game.ui.table.names import Stacked, Unavailable, option_name
from game.ui.table.presenter import heading
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Line

_NOT_THERE = "Not with what you have picked. Cancel, or pick something else."


class Offering:
    def __init__(
        self,
        answering: Answering,
        layout: Layout[AnyGame],
        marked: frozenset[Target],
        suggested: Option | None,
    ) -> None:
        self.answering, self.picker, self.layout = answering, answering.picker, layout
        self.presenter, self.view, self.question = answering.presenter, layout.view, layout.question
        self.marked, self.suggested = marked, suggested

    def stacked(self) -> list[Button]:
        buttons = []
        for target, label in self.answering.stack.items():
            icon, colour = self.layout.figure(target)
            look = Look(label, icon, colour=colour)
            buttons.append(Button(Stacked(target), look, partial(self.answering.click, target)))
        return buttons

    def listed(self) -> list[Button]:
        picker, layout = self.picker, self.layout
        options = [option for option in picker.listed() if not layout.place_of(option)]
        options = [option for option in options if not layout.is_spread(option.move)]
        if not picker.selected:
            options = [option for option in options if not layout.is_on_the_table(option.move)]
        return self._in_order(options)

    def _in_order(self, options: list[Option]) -> list[Button]:
        first = self.answering.first_listed
        return [self.option(option) for option in options[first:] + options[:first]]

    def spread(self) -> list[Button]:
        """Those of a verb wait for a click on its button."""
        options = [o for o in self.picker.candidates if o.move.verb in (None, self.picker.verb)]
        return self._in_order([option for option in options if self.layout.is_spread(option.move)])

    def takers(self) -> dict[str, Button]:
        """By the id of the card on offer that each takes, whatever has been picked so far."""
        buttons = {}
        for option in self.picker.options:
            ware, verb = self.layout.ware(option.move), option.move.verb
            if ware and verb:
                look = Look("", chosen=verb in self.marked)
                buttons[ware] = Button(verb, look, partial(self.answering.begin, verb))
            elif ware:
                buttons[ware] = self.option(option)
        return buttons

    def option(self, option: Option) -> Button:
        layout, move = self.layout, option.move
        price = layout.price(move.verb, [move.cost])
        look = Look(layout.label(option), layout.icon(move), price, colour=layout.colour(move))
        click, tip = partial(self.answering.pick, option), partial(self._tip, [option])
        button = Button(option_name(option), look, click, tip, layout.card(move))
        return button.but(chosen=option == self.suggested)

    def verbs(self) -> dict[Verb, Button]:
        """By id, so that a button keeps its place when it is greyed."""
        buttons = {each.verb: self._barred(each) for each in self.view.barred(self.question)}
        for verb, options in self.picker.verbs().items():
            if not all(self.layout.is_on_the_table(option.move) for option in options):
                buttons[verb] = self._verb(verb, options)
        return {verb: buttons[verb] for verb in sorted(buttons, key=_place_in_order)}

    def _look(self, verb: Verb, costs: Sequence[int]) -> Look:
        icon, price = self.layout.icon(verb), self.layout.price(verb, costs)
        return Look(self.view.caption(verb), icon, price, colour=self.layout.colour(verb))

    def _verb(self, verb: Verb, options: list[Option]) -> Button:
        picker = self.picker
        fitting = [option for option in picker.candidates if option.move.verb == verb]
        costs = [option.move.cost for option in fitting or options]
        if not fitting and not picker.verb:
            return self._greyed(verb, costs, _NOT_THERE)
        click, tip = partial(self.answering.click, verb), partial(self._tip, fitting or options)
        is_chosen = verb in picker.selected or verb in self.marked
        look, card = self._look(verb, costs), self.layout.card(verb)
        return Button(verb, look, click, tip, card).but(chosen=is_chosen)

    def _barred(self, barred: Barred) -> Button:
        return self._greyed(barred.verb, [barred.cost], barred.why)

    def _greyed(self, verb: Verb, costs: Sequence[int], why: str) -> Button:
        click, tip = partial(self.answering.app.toast, why), partial(self._why, verb, why)
        look, card = self._look(verb, costs), self.layout.card(verb)
        return Button(Unavailable(verb), look, click, tip, card).but(greyed=True)

    def _tip(self, options: list[Option]) -> list[Line]:
        view, move = self.view, options[0].move
        rule: list[Line] = []
        if move.about:
            rule = self.presenter.explain(view, move.about)
        elif move.verb:
            rule = self.presenter.explain_verb(view, move.verb)
        if len(options) > 1:
            assert move.verb
            return _headed(view.caption(move.verb), rule)
        preview = self.presenter.preview(view, self.question, options[0])
        lines = preview + rule or self.presenter.explain(view, self.question.about)
        return _headed(self.layout.label(options[0]), lines)

    def _why(self, verb: Verb, why: str) -> list[Line]:
        rule = self.presenter.explain_verb(self.view, verb)
        return [Line(why, theme.BAD, size=theme.BODY), *_headed(self.view.caption(verb), rule)]


def _headed(title: str, lines: list[Line]) -> list[Line]:
    if any(line.text == title for line in lines):
        return lines
    # "Ritual (2 Doom)" needs no second heading "Ritual" under it.
    return [heading(title), *(line for line in lines if not title.startswith(f"{line.text} ("))]


def _place_in_order(verb: Verb) -> list[str]:
    """Numbers go by their size, so that 4 comes before 10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(4), part) for part in (verb.id, verb.of)]
