"""What pieces and effects are worth. It reads the cards' data, so it follows corrections too."""

from functools import cached_property

from game.core.decisions import Decision
from game.fate import pieces
from game.fate.cards import Design, Effect, Effects
from game.fate.pieces import Step
from game.fate.state import ABYSS, GATE, INVESTIGATOR, LODGE, MOST_CURSES, OTHER_WORLDS
from game.fate.table import Table
from game.fate.use import Use

ADVANCE = 10.0
_FLAT = {
    "draw": 1.0, "discard": -0.6, "free-ready": 3.0, "gain-artifact": 3.5, "lose-artifact": -2.5,
    "reroll": 2.0, "set": 4.0, "cancel": 3.0, "flag": 1.0, "place": 1.2, "thousand-young": 6.0,
}  # fmt: skip


def standing(game: Table, seat: int) -> float:
    cult = game[seat]
    signs = cult.signs + game.state.investigators[LODGE + seat] / 3
    ready = 0.9 * cult.cultists[OTHER_WORLDS] - 0.15 * cult.cultists[ABYSS]
    return (
        2.5 * cult.summon
        + ready
        - 0.5 * signs
        - 0.09 * signs**2
        + 0.4 * (len(cult.reserve + cult.artifacts) - len(cult.curses))
    )


class Sight:
    def __init__(self, game: Table, decision: Decision) -> None:
        self.game, self.decision, self.seat = game, decision, decision.seat
        self.me, self.state = game[self.seat], game.state
        self.rivals = [rival for rival in game.rivals(self.seat) if not game.is_shadow(rival)]

    @cached_property
    def weights(self) -> list[float]:
        """How much each cult's good counts: 1 for its own, most negative for the leader's."""
        game = self.game
        reach = [cult.summon + cult.cultists[OTHER_WORLDS] / 2 for cult in self.state.cults]
        return [
            1.0
            if cult == self.seat
            else -0.1
            if game.is_shadow(cult)
            else -0.15 - 0.75 * min(1.0, reach[cult] / game.goal) ** 3
            for cult in game.cults
        ]

    def sign(self, cult: int) -> float:
        """The worth to this bot of one more Elder Sign for that cult."""
        game = self.game
        signs = game[cult].signs
        if cult == self.seat:
            return -1.8 - 0.09 * signs**2
        if game.is_shadow(cult):
            return 0.0
        others = [game[other].signs for other in self.rivals if other != cult]
        # Its tenth Sign ends the game, which is welcome only to the cult with the fewest.
        ending = max(0, signs - 5) * (1.0 if self.me.signs < min(others, default=99) else -1.2)
        return 0.6 - 1.5 * self.weights[cult] + ending

    def piece(self, owner: int, place: int) -> float:
        """The worth to this bot of such a piece being there."""
        game = self.game
        if owner == INVESTIGATOR:
            if place < LODGE:
                return -0.05 * (place != ABYSS)
            return self.sign(place - LODGE) * (0.42 if game.stock(owner, place) >= 3 else 0.28)
        if place >= LODGE and place != LODGE + owner:
            return (
                2.5 * (place == LODGE + self.seat and self.me.god == "tsathoggua")
                - 0.3 * self.weights[owner]
            )
        lodge = 2.6 if game[owner].cultists[LODGE + owner] <= 2 else 1.3
        value = (
            0.0
            if place == ABYSS
            else lodge
            if place >= LODGE
            else 5.0
            if place == OTHER_WORLDS
            else 1.2 + 0.4 * (place == 3)
        )
        return value * self.weights[owner]

    def step(self, step: Step) -> float:
        return self.piece(step.owner, step.to) - self.piece(step.owner, step.source)

    def card(self, design: Design) -> float:
        return self.effects(design.price + design.effects)

    def effects(self, effects: Effects, depth: int = 0) -> float:
        return sum(self._effect(effect, depth) for effect in effects) if depth < 3 else 0.0

    def location(self, place: int, bonus: bool, arriving: int = 0, depth: int = 0) -> float:
        design = self.game.location(place)
        if any(effect.do == "rite" for effect in design.effects):
            return self.rite(self.me.cultists[OTHER_WORLDS] + arriving, bonus)
        return self.effects(design.effects + design.bonus * bonus, depth)

    def rite(self, dice: int, reroll: bool) -> float:
        """A cultist there is already worth half a step, and a later Rite might have the reroll."""
        hits = dice * (0.75 if reroll else 0.5)
        finish = 25 * max(0.0, min(1.0, hits + 1.5 - (self.game.goal - self.me.summon)))
        return hits * (ADVANCE - 3.5) + finish

    def _effect(self, effect: Effect, depth: int) -> float:
        game, me, n, do = self.game, self.me, effect.n, effect.do
        if do in pieces.VERBS:
            use = Use(game, self.seat, "", that=OTHER_WORLDS, figure=OTHER_WORLDS)
            best = max(pieces.steps(use, effect, []), key=self.step, default=None)
            value = self.step(best) * min(n, pieces.most(use, effect)) if best else 0.0
            return max(0.0, value) if effect.up_to else value
        if effect.who != "you":
            return max((self.against(rival, do) for rival in self.rivals), default=0.0)
        if do == "perform":
            if effect.what in ("", "gift"):
                return self.effects(game.box.gods[me.god].effects, depth + 1) if me.god else 0.0
            places = [i for i, key in enumerate(game.box.locations) if key in effect.among]
            return max(
                (self.location(p, "bonus" in effect.what, depth=depth + 1) for p in places),
                default=0.0,
            )
        if do == "roll":
            dice = game.captives(self.seat) + 1 if effect.per == "captive" else n
            return dice * (
                self.effects(effect.tentacle, depth + 1) / 2
                + self.effects(effect.sign, depth + 1) / 3
            )
        if do in ("either", "if-done"):
            ways = [self.effects((way,), depth + 1) for way in effect.of]
            return max(ways, default=0.0) if do == "either" else sum(ways)
        return n * {
            "advance": ADVANCE + 40 * (me.summon + n >= game.goal),
            "regress": -ADVANCE,
            "seal": self.sign(self.seat),
            "unseal": -self.sign(self.seat) * bool(me.signs),
            "curse": -2.0 * (len(me.curses) < MOST_CURSES),
            "cleanse": 2.6 * len(me.curses),
            "gain-gate": 3.5 - 1.75 * sum(card.face == GATE for card in me.hand),
            "refresh": 1.0 * sum(card.exhausted for card in me.artifacts),
            "take-artifact": 3.5 * any(game[rival].artifacts for rival in self.rivals),
            "take-monster": 5.0 * any(game[rival].monster for rival in self.rivals)
            - 4 * bool(me.monster),
            "summon-monster": 1.0 if me.monster else 7.0,
        }.get(do, _FLAT.get(do, 0.0))

    def against(self, rival: int, verb: str) -> float:
        cult, threat = self.game[rival], -self.weights[rival]
        return {
            "seal": self.sign(rival),
            "regress": ADVANCE * threat * (cult.summon > self.me.summon),
            "curse": 4 * threat * (len(cult.curses) < MOST_CURSES),
            "discard": 4 * threat * bool(cult.reserve),
            "dismiss": 6 * threat * bool(cult.monster),
        }.get(verb, threat)
