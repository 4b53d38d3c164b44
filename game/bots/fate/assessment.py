"""What pieces and effects are worth. It reads the cards' data, so it follows corrections too."""

from functools import cached_property

from game.bots.fate.weights import Weights
from game.core.questions import Question
from game.fate import piece_effects
from game.fate.cards import LOCATIONS, MOVES, Design, Effect, Effects
from game.fate.piece_effects import Leg
from game.fate.state import (
    ABYSS,
    INVESTIGATOR,
    LODGE,
    MOST_CURSES,
    MOST_GATES,
    OTHER_WORLDS,
)
from game.fate.table import Table
from game.fate.use import Use

ADVANCE = 10.0
CEREMONY = LOCATIONS.index("the-ceremony")
_FLAT = {
    "regress": -ADVANCE, "discard": -0.6, "free-ready": 3.0, "lose-artifact": -2.5,
    "reroll": 2.0, "set": 4.0, "cancel": 3.0, "flag": 1.0, "place": 1.2, "thousand-young": 6.0,
}  # fmt: skip


class Assessment:
    def __init__(self, game: Table, question: Question, weights: Weights) -> None:
        self.game, self.question, self.seat = game, question, question.seat
        self.weights = weights
        self.me, self.state = game[self.seat], game.state
        self.rivals = game.real_rivals(self.seat)

    @cached_property
    def regard(self) -> list[float]:
        """How much each cult's good counts: 1 for its own, most negative for the leader's."""
        return [self._regard(cult) for cult in self.game.cults]

    def _regard(self, cult: int) -> float:
        game, weights = self.game, self.weights
        if cult == self.seat:
            return 1.0
        if game.is_shadow(cult):
            return -0.1
        reach = min(1.0, (game[cult].summon + game[cult].cultists[OTHER_WORLDS] / 2) / game.goal)
        alarm = weights.alarm if game[cult].summon + 1 >= game.goal else 0.0
        return -weights.rivalry - weights.envy * reach**3 - alarm

    def sign(self, cult: int) -> float:
        """The worth to this bot of one more Elder Sign for that cult."""
        game = self.game
        signs = game[cult].signs
        if cult == self.seat:
            return -self.weights.sign - self.weights.many_signs * signs**2
        if game.is_shadow(cult):
            return 0.0
        others = [game[other].signs for other in self.rivals if other != cult]
        # Its tenth Sign ends the game, which is welcome only to the cult with the fewest.
        ending = max(0, signs - 5) * (1.0 if self.me.signs < min(others, default=99) else -1.2)
        return 0.6 - 1.5 * self.regard[cult] + ending

    def piece(self, owner: int, place: int) -> float:
        """The worth to this bot of such a piece being there."""
        game = self.game
        if owner == INVESTIGATOR:
            if place == ABYSS:
                return 0.0
            if place < LODGE:
                in_the_way = place == OTHER_WORLDS and self.me.cultists[place] > 1
                return -0.45 if in_the_way else -0.05
            return self.sign(place - LODGE) * (0.42 if game.stock(owner, place) >= 3 else 0.28)
        if place >= LODGE and place != LODGE + owner:
            is_prey = place == LODGE + self.seat and self.me.god == "tsathoggua"
            return (2.5 if is_prey else 0.0) - 0.3 * self.regard[owner]
        return self._cultist(owner, place) * self.regard[owner]

    def _cultist(self, owner: int, place: int) -> float:
        weights = self.weights
        if place == ABYSS:
            return 0.0
        if place >= LODGE:
            few = self.game[owner].cultists[place] <= 2
            return weights.last_in_lodge if few else weights.in_lodge
        if place == OTHER_WORLDS:
            return weights.on_other_worlds
        if place == CEREMONY:
            return weights.on_the_altar + weights.on_the_ceremony
        return weights.on_the_altar

    def leg(self, leg: Leg) -> float:
        return self.piece(leg.owner, leg.to) - self.piece(leg.owner, leg.source)

    def card(self, design: Design) -> float:
        return self.effects(design.price + design.effects)

    def effects(self, effects: Effects, depth: int = 0) -> float:
        return sum(self._effect(effect, depth) for effect in effects) if depth < 3 else 0.0

    def location(self, place: int, bonus: bool, arriving: int = 0, depth: int = 0) -> float:
        design = self.game.location(place)
        if any(effect.do == "rite" for effect in design.effects):
            return self.rite(self.me.cultists[OTHER_WORLDS] + arriving, bonus)
        return self.effects(design.action(bonus), depth)

    def rite(self, dice: int, reroll: bool) -> float:
        """A cultist there is already worth half a step, and a later Rite might have the reroll."""
        hits = dice * (self.weights.reroll if reroll else 0.5)
        finish = max(0.0, min(1.0, hits + 1.5 - (self.game.goal - self.me.summon)))
        return hits * self.weights.tentacle + finish * self.weights.finish

    def _effect(self, effect: Effect, depth: int) -> float:
        if effect.do in MOVES:
            return self._moving(effect)
        if effect.who != "you":
            return max((self.against(rival, effect.do) for rival in self.rivals), default=0.0)
        match effect.do:
            case "perform":
                return self._performing(effect, depth + 1)
            case "roll":
                dice = self.game.captives(self.seat) + 1 if effect.per == "captive" else effect.n
                return dice * (
                    self.effects(effect.tentacle, depth + 1) / 2
                    + self.effects(effect.sign, depth + 1) / 3
                )
            case "either":
                return max((self.effects((way,), depth + 1) for way in effect.of), default=0.0)
            case "if-done":
                return self.effects(effect.of, depth + 1)
        return effect.n * self._once(effect)

    def _moving(self, effect: Effect) -> float:
        use = Use(self.game, self.seat, that=OTHER_WORLDS, figure=OTHER_WORLDS)
        best = max(map(self.leg, piece_effects.legs(use, effect, [])), default=0.0)
        value = best * min(effect.n, piece_effects.most(use, effect))
        return max(0.0, value) if effect.up_to else value

    def _performing(self, effect: Effect, depth: int) -> float:
        if effect.kind == "prepare":
            return 0.0
        if effect.kind == "gift":
            god = self.me.god
            return self.effects(self.game.box.gods[god].effects, depth) if god else 0.0
        bonus = effect.kind == "action-and-bonus"
        return max((self.location(p, bonus, depth=depth) for p in effect.places), default=0.0)

    def _once(self, effect: Effect) -> float:
        """The worth of each time that a simple effect befalls this bot."""
        game, me, weights = self.game, self.me, self.weights
        match effect.do:
            case "advance":
                return ADVANCE + 40 if me.summon + effect.n >= game.goal else ADVANCE
            case "draw":
                return weights.draw
            case "gain-artifact":
                return weights.artifact
            case "seal":
                return self.sign(self.seat)
            case "unseal" if me.signs:
                return -self.sign(self.seat)
            case "curse" if len(me.curses) < MOST_CURSES:
                return -weights.curse
            case "cleanse":
                return 2.6 * len(me.curses)
            case "gain-gate":
                return weights.gate * (1 - game.gates_held(self.seat) / MOST_GATES)
            case "refresh":
                return sum(card.exhausted for card in me.artifacts)
            case "take-artifact" if any(game[rival].artifacts for rival in self.rivals):
                return 3.5
            case "take-monster":
                gain = 5.0 if any(game[rival].monster for rival in self.rivals) else 0.0
                return gain - 4 if me.monster else gain
            case "summon-monster":
                return 1.0 if me.monster else weights.monster
        return _FLAT.get(effect.do, 0.0)

    def against(self, rival: int, verb: str) -> float:
        cult, threat = self.game[rival], -self.regard[rival]
        match verb:
            case "seal":
                return self.sign(rival)
            case "regress":
                return ADVANCE * threat if cult.summon > self.me.summon else 0.0
            case "curse":
                return 4 * threat if len(cult.curses) < MOST_CURSES else 0.0
            case "discard":
                return 4 * threat if cult.reserve else 0.0
            case "dismiss":
                return 6 * threat if cult.monster else 0.0
        return threat
