"""Plays a position through the same decisions that a player gets."""

from game.hosting.host import Host
from game.positions import arranged


class Scenario:
    def __init__(self, host):
        self.host, self.match = host, host.match
        self.settle()

    @classmethod
    def of(cls, position):
        """From the keys of a position file."""
        return cls(Host.begin(*arranged(position)))

    @property
    def game(self):
        return self.match.game

    @property
    def state(self):
        return self.match.game.state

    @property
    def question(self):
        return self.host.question

    @property
    def decision(self):
        """The question in words."""
        return self.host.decision

    @property
    def asked(self):
        return self.called(self.decision.seat)

    @property
    def labels(self):
        return [option.label for option in self.decision.options]

    @property
    def log(self):
        return self.log_of(None)

    def log_of(self, seat):
        return "\n".join(report.text for report in self.host.ports[seat].events() if report.text)

    def events(self, kind, seat=None):
        """Those of one kind, as this seat saw them."""
        return [r.event for r in self.host.ports[seat].events() if isinstance(r.event, kind)]

    def called(self, seat):
        return self.game.name(seat)

    def matching(self, *words):
        """The options whose label is the one word given, or else holds all the words."""
        options = self.decision.options
        exact = [option for option in options if (option.label,) == words]
        return exact or [o for o in options if all(word in o.label for word in words)]

    def offers(self, *words):
        return bool(self.matching(*words))

    def why_not(self, caption):
        barred = self.game.barred(self.question)
        return next(each.why for each in barred if self.game.caption(each.verb) == caption)

    def answer(self, who, *words):
        """Checks who is asked, and that the words fit exactly one option."""
        assert self.decision, f"the game is over\n{self.log}"
        question = f"{self.asked}: {self.decision.prompt} {self.labels}"
        assert self.asked == who, question
        found = self.matching(*words)
        assert len(found) == 1, f"{len(found)} options fit {words} in {question}"
        self.host.choose(found[0].id)
        self.settle()
        return self

    def settle(self):
        """Answer what a test does not care about."""

    def roll(self, *faces):
        self.state.dice.script += faces
