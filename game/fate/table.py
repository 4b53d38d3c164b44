"""The position, and the changes that any rule can make to it."""

from collections import Counter

from game.boards.data import FateBoard
from game.core.game import Game
from game.core.setup import Setup
from game.core.words import count, listed
from game.fate import state as box
from game.fate.card_file import unpack
from game.fate.cards import Design
from game.fate.state import ABYSS, GATE, INVESTIGATOR, LODGE, RING, SYMBOLS, Card, Cult, FateState

GOALS = {"off": 9, "short": 10, "epic": 13}


def is_met(cost: str, pool: str) -> bool:
    """FATE-45, BFB-06."""
    unpaid, left = Counter(cost) - Counter(pool), Counter(pool) - Counter(cost)
    return not unpaid["G"] and sum(n // 2 for n in left.values()) >= unpaid.total()


class Table(Game[FateState, FateBoard]):
    """`game[seat]` is that seat's Cult."""

    def __init__(self, setup: Setup, board: FateBoard, state: FateState) -> None:
        super().__init__(setup, board, state)
        self.box = unpack(board.cards)
        self.figures = self.box.figures
        self.goal = GOALS[setup.options["slumber"]]
        self.cults = range(len(state.cults))

    def __getitem__(self, seat: int) -> Cult:
        return self.state.cults[seat]

    def is_shadow(self, cult: int) -> bool:
        return cult not in self.seats

    def name(self, seat: int) -> str:
        if self.is_shadow(seat):
            return "The Shadow"
        return self.box.gods[self[seat].god].name if self[seat].god else f"Cult {seat + 1}"

    def faction_id(self, seat: int) -> str:
        return self[seat].god

    def rivals(self, seat: int) -> list[int]:
        return [(seat + i) % len(self.cults) for i in self.cults[1:]]

    def holder(self, victim: int) -> int | None:
        """Who watches over its Curses (FATE-61)."""
        return (victim - 1) % len(self.seats) if len(self.seats) > 1 else None

    def where(self, place: int) -> str:
        if place == ABYSS:
            return "the Abyss"
        if place < LODGE:
            return self.location(place).name.replace("The ", "the ")
        return f"{self.name(place - LODGE)}'s Lodge"

    def location(self, place: int) -> Design:
        return list(self.box.locations.values())[place]

    def say(self, seat: int, text: str, kind: str = "action", about: str = "") -> None:
        self.tell(
            kind,
            f"{self.name(seat)} {text}.",
            seat if seat in self.seats else -1,
            about=about,
            hits=(seat,),
        )

    # Figures

    def stock(self, owner: int, place: int) -> int:
        if owner == INVESTIGATOR:
            return 99 if place == ABYSS else self.state.investigators[place]
        return self[owner].cultists[place]

    def shift(self, owner: int, source: int, to: int, n: int = 1) -> None:
        """What would go to the Shadow's Lodge leaves the Altar instead (FATE-76)."""
        to = ABYSS if to >= LODGE and self.is_shadow(to - LODGE) else to
        counts = self.state.investigators if owner == INVESTIGATOR else self[owner].cultists
        counts[source] -= n
        counts[to] += n
        self.state.investigators[ABYSS] = 0
        if n and self.log is not None:
            what = count(n, "Investigator" if owner == INVESTIGATOR else "cultist")
            what = what if owner == INVESTIGATOR else f"{self.name(owner)}: {what}"
            own = {ABYSS: "the supply"} if owner == INVESTIGATOR else {LODGE + owner: "its Lodge"}
            a, b = (own.get(place) or self.where(place) for place in (source, to))
            hit = to - LODGE if owner == INVESTIGATOR else owner
            at, seat = (f"place:{source}", f"place:{to}"), self.state.active
            self.tell(
                "move",
                f"{what} from {a} to {b}.",
                seat,
                at=at,
                hits=(hit,),
                data=[owner, source, to],
            )

    def captives(self, seat: int) -> int:
        return sum(self[rival].cultists[LODGE + seat] for rival in self.rivals(seat))

    def with_aura(self, seat: int, aura: str) -> list[int]:
        monster = self[seat].monster
        return monster.places if monster and self.box.monsters[monster.face].aura == aura else []

    def control_count(self, seat: int, place: int) -> int:
        state, cult = self.state, self[seat]
        flagged = state.turn.bonus_count * (seat == state.active and place == state.piece)
        return (
            cult.cultists[place]
            + (cult.mi_go + self.with_aura(seat, "count")).count(place)
            + flagged
        )

    def controls(self, seat: int, place: int, arriving: int = 0) -> bool:
        """FATE-30, BFB-07."""
        if self.state.turn.surge and (seat, place) == (self.state.active, self.state.piece):
            return True
        mine = self.control_count(seat, place) + arriving
        return mine >= self.figures.control and all(
            mine > self.control_count(rival, place) and place not in self.with_aura(rival, "deny")
            for rival in self.rivals(seat)
        )

    # Cards

    def spells(self, seat: int) -> list[Card]:
        return [card for card in self[seat].hand if card.face != GATE]

    def pool(self, seat: int, place: int) -> str:
        """FATE-44."""
        cards = self.state.columns[place] + self[seat].reserve
        return SYMBOLS[place] + "".join(card.back for card in cards) + self.state.turn.symbols

    def top_spell(self) -> Card | None:
        state = self.state
        if not state.deck:
            state.deck, state.discards = state.discards, []
        return state.dice.take(state.deck) if state.deck else None

    def draw(self, seat: int, n: int) -> None:
        drawn = list(filter(None, (self.top_spell() for _ in range(n))))
        self[seat].hand += drawn
        if drawn and self.log is not None:
            text = f"{self.name(seat)} draws {count(len(drawn), 'Spell')}"
            names = listed(self.box.spells[card.face].name for card in drawn)
            self.tell("draw", f"{text}.", seat, secret=f"{text}: {names}.", entitled=(seat,))

    def add_to_column(self, place: int, cards: list[Card]) -> None:
        """FATE-09."""
        column = self.state.columns[place]
        column += cards
        while len(column) > self.figures.column:
            if (oldest := column.pop(0)).face == GATE:
                self.state.gates += 1
            else:
                self.state.discards.append(oldest)

    def roll(self, seat: int, dice: int, why: str) -> list[str]:
        rolled = self.state.dice.roll(dice)
        faces = [self.figures.die[face - 1] for face in rolled]
        if rolled:
            text = (
                f"{why}: {count(faces.count(box.TENTACLE), 'Tentacle')}, "
                f"{count(faces.count(box.SIGN), 'Sign')}."
            )
            self.tell("roll", text, seat, data=rolled, about=why)
        return faces

    # The Summon Track

    def is_sealed(self, seat: int, summon: int) -> bool:
        return self[seat].signs >= 10 - summon % 10

    def advance(self, seat: int, n: int) -> None:
        cult = self[seat]
        if n < 1:
            return
        cult.summon += n
        self.state.turn.advanced += n * (seat == self.state.active)
        self.say(seat, f"Advances {n}, to {cult.summon} of {self.goal}", "news")
        if cult.summon >= self.goal:
            self.record_scores()
            raise self.end(
                (seat,), "summoned", f"The cult of {self.name(seat)} Summons its god, and wins."
            )
        if self.is_sealed(seat, cult.summon):
            self.curse(seat)

    def seal(self, seat: int, n: int) -> None:
        cult = self[seat]
        for _ in range(n):
            cult.signs += 1
            self.say(seat, f"gains an Elder Sign, and has {cult.signs}", about="Elder Sign")
            if cult.signs == box.MOST_SIGNS:
                self._seal_away(seat)
            for victim in (
                (self.rivals(seat) if len(self.seats) > 1 else [seat])
                if cult.signs in (4, 8)
                else ()
            ):
                self.curse(victim)

    def _seal_away(self, loser: int) -> None:
        """FATE-72, FATE-73."""
        ranks = {
            s: (-self[s].signs, self[s].summon, sum(self[s].cultists[p] for p in RING))
            for s in self.seats
            if s != loser
        }
        winners = tuple(seat for seat in ranks if ranks[seat] == max(ranks.values()))
        verdict = f" Least sealed, and so victorious: {listed(map(self.name, winners))}." * bool(
            winners
        )
        self.record_scores()
        raise self.end(winners, "sealed", f"Ten Elder Signs seal {self.name(loser)} away.{verdict}")

    def curse(self, victim: int) -> None:
        if len(self[victim].curses) < box.MOST_CURSES and self.state.curses:
            self[victim].curses.append(card := self.state.curses.pop(0))
            self.revealed, holder = True, self.holder(victim)
            text = f"{self.name(victim)} is Cursed"
            secret, entitled = (
                f"{text}: {self.box.curses[card.face].name}.",
                () if holder is None else (holder,),
            )
            self.tell(
                "curse",
                f"{text}.",
                self.state.active,
                hits=(victim,),
                about="Curse",
                secret=secret,
                entitled=entitled,
            )

    def record_scores(self) -> None:
        self.state.graph.append([self[seat].summon for seat in self.seats])
