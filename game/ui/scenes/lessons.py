"""The script of a guided game, from assets/guides."""

import tomllib

from msgspec import Struct, convert

from game.core.questions import Option, Question
from game.paths import ASSETS


class Lesson(Struct, forbid_unknown_fields=True):
    """With `pick` the player must choose that; with `rival` a bot does; else it is just read."""

    say: str = ""
    pick: str = ""  # an option's id
    rival: str = ""
    only_at: str = ""  # a topic: the lesson is passed over if the cards drawn bring another


class Lessons:
    def __init__(self, game: str) -> None:
        script = tomllib.loads((ASSETS / f"guides/{game}-lessons.toml").read_text(encoding="utf-8"))
        self.all = convert(script["lessons"], list[Lesson])
        self.at = 0

    @property
    def current(self) -> Lesson:
        return self.all[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.all) - 1

    @property
    def told(self) -> list[str]:
        """What has been said so far."""
        return [lesson.say for lesson in self.all[: self.at + 1] if lesson.say]

    def go_on(self) -> None:
        self.at += 1

    def pass_over_misfits(self, question: Question | None) -> None:
        topic = str(question.topic) if question else ""
        while self.current.only_at not in ("", topic):
            self.go_on()

    def wanted(self, question: Question | None) -> Option | None:
        return question.option(self.current.pick) if question else None

    def rival_move(self, question: Question) -> Option:
        option = question.option(self.current.rival)
        if option is None:
            return question.options[-1]
        self.go_on()
        return option
