"""The action bar of Cattan: what can be bought, above what else a turn has."""

from collections.abc import Collection

from msgspec import structs

from game.cattan import moves
from game.cattan.barred import why_no_play
from game.cattan.box import COSTS, Card
from game.cattan.moves import Topic
from game.cattan.table import Table
from game.core.moves import Move, Verb
from game.core.questions import Option
from game.ui.cattan.faces import (
    deck_face,
    development_face,
    emblem,
    resource_face,
    resource_picture,
    spread,
)
from game.ui.table.buttons import Button, Coin, Look
from game.ui.table.layout import Layout
from game.ui.table.names import Drawer, Unavailable
from game.ui.table.shelves import End, Shelves
from game.ui.toolkit import theme
from game.ui.toolkit.cards import CardFace

ROLL, PLAY = Verb("roll"), Drawer("play")
_COSTS = {Verb(str(item)): cost for item, cost in COSTS.items()}
_WIDTH = 88


class CattanLayout(Layout[Table]):
    def place_of(self, option: Option) -> End | Verb | None:
        return ROLL if isinstance(option.move, moves.Roll) else super().place_of(option)

    def icon(self, about: Verb | Move) -> str:
        match about:
            case Verb(moves.PLAY, card):
                return emblem(Card(card), self.view.classic)
            case moves.NameResource(kind):
                return resource_picture(kind)
            case moves.Rob(seat) | moves.Splinter(seat):
                return theme.SEAT_MARKS[seat]
        return ""

    def card(self, about: Verb | Move) -> CardFace | None:
        match about:
            case Verb(moves.PLAY, card):
                return development_face(self.view, Card(card))
            case moves.BUY:
                return deck_face(self.view)
            case moves.NameResource(kind):
                return structs.replace(resource_face(kind), foot=self._stock(kind))
        return None

    def _stock(self, kind: int) -> str:
        """What there is to take of it, as far as the table knows."""
        view, question = self.view, self.question
        if question.about == Card.MONOPOLY and view.has_open_resources:
            held = sum(view[rival].hand[kind] for rival in view.rivals(question.seat))
            return f"Your rivals hold {held}."
        return f"The bank holds {view.state.bank[kind]}."

    def is_spread(self, move: Move) -> bool:
        return isinstance(move, moves.NameResource)

    def label(self, option: Option) -> str:
        """A sigil tells two seats of one name apart."""
        match option.move:
            case moves.Rob(victim):
                return f"Rob {self.view.name(victim)}"
            case moves.Splinter(heir):
                return f"Give it to {self.view.name(heir)}"
        return super().label(option)

    def price(self, verb: Verb | None, costs: Collection[int]) -> tuple[Coin, ...]:
        if self.question.topic is not Topic.TURN or verb not in _COSTS:
            return ()
        return tuple(Coin(resource_picture(kind)) for kind in spread(_COSTS[verb]))

    def is_on_the_table(self, move: Move) -> bool:
        return self.question.topic is not Topic.TURN and bool(move.at)

    def arrange(self, shelves: Shelves) -> None:
        if self.question.topic is not Topic.TURN:
            return
        if End.COMMIT not in shelves.ends:
            shelves.ends[End.COMMIT] = shelves.greyed("no-end", Look("End turn"), "Roll first.")
        rolled = shelves.greyed("no-roll", Look("Roll"), "The dice have been rolled.")
        pieces = [self._button(shelves, verb) for verb in _COSTS if verb != moves.BUY]
        card = self._button(shelves, moves.BUY).but(label="Card")
        others = [
            shelves.verbs.pop(ROLL, rolled).but(icon="dice_multiple"),
            self._button(shelves, moves.BANK).but(icon="bank"),
            self._button(shelves, moves.TRADE).but(label="Offer", icon="handshake"),
            self._play(shelves),
        ]
        shelves.grid([*pieces, card, *others], _WIDTH)

    def _button(self, shelves: Shelves, verb: Verb) -> Button:
        if verb in shelves.verbs:
            return shelves.verbs.pop(verb)
        look = Look(self.view.caption(verb))
        return shelves.greyed(Unavailable(verb), look, "This table plays without that.")

    def _play(self, shelves: Shelves) -> Button:
        look, held = Look("Play", "cards_playing"), self.view[self.question.seat].cards
        if cards := shelves.take(lambda verb: verb.id == moves.PLAY):
            return shelves.drawer(PLAY, look, "Play a development card.", cards)
        why = why_no_play(self.view, self.question.seat)
        if Card.UNSEEN in held and not why:
            return shelves.peek(PLAY, look, "Peek at your development cards, to play one.")
        return shelves.greyed("no-play", look, why or "You hold no development card to play.")
