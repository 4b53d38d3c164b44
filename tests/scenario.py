"""Plays a position through the same decisions that a player gets."""

from game.positions import arranged


class Scenario:
    def __init__(self, position):
        self.match = arranged(position)

    @property
    def game(self):
        return self.match.game

    @property
    def state(self):
        return self.match.game.state

    @property
    def decision(self):
        return self.match.decision

    @property
    def asked(self):
        return self.called(self.decision.seat)

    @property
    def labels(self):
        return [option.label for option in self.decision.options]

    @property
    def log(self):
        return "\n".join(event.text for event in self.match.events(None))

    def called(self, seat):
        return self.game.name(seat)

    def matching(self, *words):
        """The options whose label is the one word given, or else holds all the words."""
        options = self.decision.options
        exact = [option for option in options if (option.label,) == words]
        return exact or [o for o in options if all(word in o.label for word in words)]

    def offers(self, *words):
        return bool(self.matching(*words))

    def why_not(self, verb):
        return next(barred.why for barred in self.decision.barred() if barred.verb == verb)

    def answer(self, who, *words):
        """Checks who is asked, and that the words fit exactly one option."""
        assert self.decision, f"the game is over\n{self.log}"
        question = f"{self.asked}: {self.decision.prompt} {self.labels}"
        assert self.asked == who, question
        found = self.matching(*words)
        assert len(found) == 1, f"{len(found)} options fit {words} in {question}"
        self.match.choose(found[0].id)
        self.settle()
        return self

    def settle(self):
        """Answer what a test does not care about."""

    def roll(self, *faces):
        self.state.dice.script += faces
