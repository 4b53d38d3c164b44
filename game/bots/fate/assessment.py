"""What pieces and effects are worth. It reads the cards' data, so it follows corrections too."""

from functools import cached_property

from game.bots.fate.weights import Weights
from game.core.decisions import Decision
from game.fate import pieces
from game.fate.cards import MOVES, Design, Effect, Effects
from game.fate.pieces import Step
from game.fate.state import ABYSS, GATE, INVESTIGATOR, LODGE, MOST_CURSES, OTHER_WORLDS
from game.fate.table import Table
from game.fate.use import Use

ADVANCE = 10.0
CEREMONY = 3
_FLAT = {
    "discard": -0.6, "free-ready": 3.0, "lose-artifact": -2.5,
    "reroll": 2.0, "set": 4.0, "cancel": 3.0, "flag": 1.0, "place": 1.2, "thousand-young": 6.0,
}  # fmt: skip


def features(game: Table, seat: int) -> dict[str, float]:
    cult = game[seat]
    late = min(1.0, max(game[other].summon for other in game.seats) / game.goal)
    dice = cult.cultists[OTHER_WORLDS]
    backs = [card.back for card in cult.hand]
    has_key = any(card.face == GATE for card in cult.hand) or len(set(backs)) < len(backs)
    goes_next = game.state.active == seat and game.state.piece != OTHER_WORLDS
    figures = {
        "way to the Rite": has_key * dice / 2,
        "Rite next": has_key * goes_next * dice / 2,
        "ceremony": game.controls(seat, CEREMONY, 1),
        "nearly there": max(0, cult.summon + dice // 2 + 3 - game.goal) / 2,
        "hand": len(backs) / 2,
        "summon": cult.summon,
        "dice": dice,
        "control": game.controls(seat, OTHER_WORLDS, 1),
        "in reach": cult.summon + (dice + 1) / 2 >= game.goal,
        "next": game.state.active == seat,
        "altar": sum(cult.cultists[1:ABYSS]) / 3,
        "lodge": min(4, cult.cultists[LODGE + seat]) / 2,
        "signs": cult.signs / 2,
        "many signs": max(0, cult.signs - 5),
        "investigators": game.state.investigators[LODGE + seat] / 3,
        "gates": sum(card.face == GATE for card in cult.hand),
        "reserve": len(cult.reserve),
        "artifacts": len(cult.artifacts),
        "curses": len(cult.curses),
        "monster": bool(cult.monster),
    }
    early = {f"early {name}": figure * (1 - late) for name, figure in figures.items()}
    return early | {f"late {name}": figure * late for name, figure in figures.items()}


class Assessment:
    def __init__(self, game: Table, decision: Decision, weights: Weights) -> None:
        self.game, self.decision, self.seat = game, decision, decision.seat
        self.weights = weights
        self.me, self.state = game[self.seat], game.state
        self.rivals = [rival for rival in game.rivals(self.seat) if not game.is_shadow(rival)]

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
        alarm = weights.alarm * (game[cult].summon + 1 >= game.goal)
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
            if place < LODGE:
                in_the_way = place == OTHER_WORLDS and self.me.cultists[place] > 1
                return -0.05 * (place != ABYSS) - 0.4 * in_the_way
            return self.sign(place - LODGE) * (0.42 if game.stock(owner, place) >= 3 else 0.28)
        if place >= LODGE and place != LODGE + owner:
            return (
                2.5 * (place == LODGE + self.seat and self.me.god == "tsathoggua")
                - 0.3 * self.regard[owner]
            )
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
        return weights.on_the_altar + weights.on_the_ceremony * (place == CEREMONY)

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
        hits = dice * (self.weights.reroll if reroll else 0.5)
        finish = max(0.0, min(1.0, hits + 1.5 - (self.game.goal - self.me.summon)))
        return hits * self.weights.tentacle + finish * self.weights.finish

    def _effect(self, effect: Effect, depth: int) -> float:
        game, me, n, do = self.game, self.me, effect.n, effect.do
        if do in MOVES:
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
            "draw": self.weights.draw,
            "gain-artifact": self.weights.artifact,
            "seal": self.sign(self.seat),
            "unseal": -self.sign(self.seat) * bool(me.signs),
            "curse": -self.weights.curse * (len(me.curses) < MOST_CURSES),
            "cleanse": 2.6 * len(me.curses),
            "gain-gate": self.weights.gate * (1 - sum(card.face == GATE for card in me.hand) / 2),
            "refresh": 1.0 * sum(card.exhausted for card in me.artifacts),
            "take-artifact": 3.5 * any(game[rival].artifacts for rival in self.rivals),
            "take-monster": 5.0 * any(game[rival].monster for rival in self.rivals)
            - 4 * bool(me.monster),
            "summon-monster": 1.0 if me.monster else self.weights.monster,
        }.get(do, _FLAT.get(do, 0.0))

    def against(self, rival: int, verb: str) -> float:
        cult, threat = self.game[rival], -self.regard[rival]
        return {
            "seal": self.sign(rival),
            "regress": ADVANCE * threat * (cult.summon > self.me.summon),
            "curse": 4 * threat * (len(cult.curses) < MOST_CURSES),
            "discard": 4 * threat * bool(cult.reserve),
            "dismiss": 6 * threat * bool(cult.monster),
        }.get(verb, threat)
