"""The action bar of Cthulhu Wars: abilities, figures, the common Actions, and the ends."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import structs

from game.core.data import NOBODY
from game.core.moves import Agree, Move, Target, Verb
from game.core.questions import Option
from game.core.words import count
from game.ui.table.buttons import Button, Coin, Look
from game.ui.table.layout import Layout
from game.ui.table.names import BROWSER, Drawer, Unavailable
from game.ui.table.shelves import End, Shelves
from game.ui.toolkit.cards import CardFace
from game.ui.wars.cards.faces import (
    card_of,
    emblems,
    face_of,
    figure_behind,
    forfeit_icon,
    offered_face,
    unit_face,
)
from game.ui.wars.cards.sheets import book_of
from game.ui.wars.figures import colour_of, sigil_of
from game.wars.abilities.cards import CARDS
from game.wars.model.moves import Act, Chip, Pick, PickArea, PickSeat, PickUnit, Topic
from game.wars.model.sheets import Ability
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, KINDS, MONSTER, TERROR, Kind
from game.wars.phases.actions import AWAKEN, CAPTURE, RECRUIT, SUMMON, cost
from game.wars.phases.battle import BATTLE
from game.wars.phases.doom import RITUAL
from game.wars.phases.gates import ABANDON, BUILD, CONTROL
from game.wars.phases.movement import MOVE
from game.wars.phases.turns import PASS

RARE, INDEPENDENTS, TERRORS = Drawer("rare"), Drawer("independents"), Drawer("terrors")
SUMMONS, NEUTRAL_BOOKS = Drawer("summons"), Drawer("neutral-books")
COMMON = {  # each one's short name and icon
    Verb(MOVE.id): ("Move", "arrow_right_bold"),
    Verb(BATTLE.id): ("Battle", "sword_cross"),
    Verb(CAPTURE.id): ("Capture", "handcuffs"),
    Verb(RECRUIT.id, ACOLYTE.id): ("Recruit", "account_plus"),
    Verb(BUILD.id): ("Build", "circle_double"),
}
_COMMON, _FIGURE, _DEARER = 58, 44, 62  # the widths of tiles
_MOST_SPREAD = 4  # Loyalty Cards that can be read side by side; more are left to the browser
_MOST_BOOKS = 6  # side by side
_MOST_GUESTS = 2  # kinds that are not the faction's own; more go into a drawer


def is_on_a_book(move: Move) -> bool:
    """Whether a spellbook that some faction holds is all that it points at."""
    return isinstance(move, Act) and not move.at and isinstance(TERMS.get(move.kind), Ability)


def is_only_at_a_rival(move: Move) -> bool:
    """Of the ways of taking a card."""
    if not isinstance(move, Act) or move.at or move.kind:
        return False
    return move.rival != NOBODY and _takes_a_card(move.verb)


class WarsLayout(Layout[Table]):
    def label(self, option: Option) -> str:
        """An ability's name is too long for the last column, so it stands beside it."""
        if isinstance(option.move, Act) and is_only_at_a_rival(option.move):
            return self.view.name(option.move.rival)
        return "Yes" if isinstance(option.move, Agree) else super().label(option)

    def icon(self, about: Verb | Move) -> str:
        match about:
            case Act(rival=rival) if is_only_at_a_rival(about):
                return sigil_of(self.view, rival)
            case Verb(of=kind) | Act(verb=Verb(of=kind)) | Pick(about=kind) if kind in KINDS:
                return f"figures/{kind}"
            case PickUnit(chip=chip):
                return f"figures/{chip.kind}"
            case PickSeat(seat):
                return f"sigils/{self.view.faction_id(seat)}"
            case Pick(about=book) if self.question.topic is Topic.BOOK:
                return emblems().get(book, "tokens/spellbook")
        return ""

    def colour(self, about: Verb | Move) -> str:
        owner = about.chip.owner if isinstance(about, PickUnit) else self.question.seat
        return colour_of(self.view, owner)

    def figure(self, target: Target) -> tuple[str, str]:
        assert isinstance(target, Chip)
        return f"figures/{target.kind}", colour_of(self.view, target.owner)

    def price(self, verb: Verb | None, costs: Collection[int]) -> tuple[Coin, ...]:
        term = verb and TERMS[verb.of if verb.id == AWAKEN.id else verb.id]
        may_rise = len(set(costs)) > 1 or bool(term and term.cost_is_chosen)
        power = f"{min(costs)}{'+' * may_rise}"
        is_free_figure = verb and verb.of and not TERMS[verb.id].forfeits
        has_power = power != "0" or is_free_figure
        coins = [Coin("tokens/power", power)] if has_power else []
        for what, n in term.forfeits if term else ():
            coins.append(Coin(forfeit_icon(what), str(n)))
        return tuple(coins)

    def card(self, about: Verb | Move) -> CardFace | None:
        match about:
            case Verb(of=kind) if kind in KINDS:
                return self._unit_card(KINDS[kind])
            case Verb(id=verb):
                figure = figure_behind(TERMS[verb])
                return self._unit_card(figure) if figure else face_of(TERMS[verb].whole.id)
            case Act() if is_on_a_book(about):
                return self._book_card(about)
            case Act(verb=verb):
                return self.card(verb)
            case Pick() | Agree():
                return face_of(about.about)
        return None

    def _book_card(self, move: Act) -> CardFace:
        """An enemy's bears its sigil where its price would be, which even a small card shows."""
        if move.rival == NOBODY:
            return book_of(self.view, self.question.seat, move.kind)
        face = book_of(self.view, move.rival, move.kind)
        return structs.replace(face, price=((face.mark, self.view.sheets[move.rival].code),))

    def _unit_card(self, kind: Kind) -> CardFace:
        view, seat = self.view, self.question.seat
        if card_of(kind) and kind.id not in view[seat].cards:
            return offered_face(kind)
        return unit_face(kind, colour_of(view, seat), cost(view, seat, kind), sigil_of(view, seat))

    def is_spread(self, move: Move) -> bool:
        """Where each answer is a card of its own, and not one way of using the same card."""
        if not isinstance(move, Pick):
            return is_on_a_book(move)
        picks = [each.move for each in self.question.options if isinstance(each.move, Pick)]
        return all(pick.about != self.question.about and face_of(pick.about) for pick in picks)

    def ware(self, move: Move) -> str:
        if isinstance(move, Pick) and self.question.topic is Topic.BOOK:
            return move.about if move.about in CARDS else ""
        if not isinstance(move, Act) or not _takes_a_card(move.verb):
            return ""
        return "" if move.verb.of in self.view[self.question.seat].cards else move.verb.of

    def is_a_ballot(self) -> bool:
        return self.question.private and self.question.topic is Topic.ABILITY

    def is_on_the_table(self, move: Move) -> bool:
        return isinstance(move, PickArea) and move.area in self.view.on_map

    def arrange(self, shelves: Shelves) -> None:
        if any(isinstance(option.move, Agree) for option in self.question.options):
            shelves.name_the_ends(TERMS[self.question.about].name)
        if self.question.topic is Topic.BOOK:
            self._arrange_books(shelves)
        if self.question.topic is Topic.DOOM:
            ritual = self._button(shelves, Verb(RITUAL.id))
            tiles = [ritual.but(label="Ritual", icon="fire")]
            if cards := shelves.take(_takes_a_card):
                tiles.append(self._purchases(shelves, cards))
            shelves.grid(tiles, 2 * _COMMON)
            if End.COMMIT not in shelves.ends:
                why = "One of your abilities must be used in this Doom turn."
                shelves.ends[End.COMMIT] = shelves.greyed("no-end", Look("Done"), why)
            return
        lends_actions = shelves.verbs.keys() & COMMON and not self.view.battle
        if self.question.topic not in (Topic.ACTION, Topic.MOVE) and not lends_actions:
            return
        self._arrange_ends(shelves)
        common = [
            self._button(shelves, verb).but(label=label, icon=icon)
            for verb, (label, icon) in COMMON.items()
        ]
        shelves.grid([*common, self._rare(shelves)], _COMMON)
        self._arrange_figures(shelves)
        shelves.flow_name = "Abilities"

    def _arrange_books(self, shelves: Shelves) -> None:
        """Where all could not be read at once, the neutral ones are a click away."""
        names = {button.name for button in shelves.takers.values()}
        neutral = [button for button in shelves.spread if button.name in names]
        if neutral and len(shelves.spread) > _MOST_BOOKS:
            shelves.spread = [button for button in shelves.spread if button.name not in names]
            look = Look(count(len(neutral), "neutral spellbook"), "tokens/spellbook")
            tip = "Take one in place of your own. Click again to see your own."
            shelves.options.append(shelves.drawer(NEUTRAL_BOOKS, look, tip, neutral))

    def _purchases(self, shelves: Shelves, buttons: list[Button]) -> Button:
        names = [each.name for each in buttons]
        verbs = [name.verb if isinstance(name, Unavailable) else name for name in names]
        are_terrors = all(isinstance(v, Verb) and KINDS[v.of].type is TERROR for v in verbs)
        look = Look("Buy a Terror" if are_terrors else "Buy a card", "cards")
        drawer = TERRORS if len(buttons) <= _MOST_SPREAD else BROWSER
        return shelves.drawer(drawer, look, "Show the Loyalty Cards on offer.", buttons)

    def _arrange_ends(self, shelves: Shelves) -> None:
        if End.COMMIT not in shelves.ends:
            why = "Take an Action first."
            shelves.ends[End.COMMIT] = shelves.greyed("no-end", Look("End turn"), why)
        if not self.view.duel:
            shelves.ends[End.DECLINE] = self._button(shelves, Verb(PASS.id))

    def _rare(self, shelves: Shelves) -> Button:
        def is_rare(verb: Verb) -> bool:
            return verb.id in (CONTROL.id, ABANDON.id) or bool(TERMS[verb.id].warning)

        look = Look("Other", "dots_horizontal")
        if rare := shelves.take(is_rare):
            return shelves.drawer(RARE, look, "Gate control, and what is seldom wise.", rare)
        return shelves.greyed("no-rare", look, "There is nothing else to do now.")

    # The figures

    def _arrange_figures(self, shelves: Shelves) -> None:
        """The faction's own keep their places, and any others come to their left."""
        view, seat = self.view, self.question.seat
        roster = [kind for kind in view.sheets[seat].roster if not kind.called]
        monsters = [kind for kind in roster if kind.type in (MONSTER, TERROR)]
        own = [self._button(shelves, Verb(SUMMON.id, kind.id)) for kind in monsters]
        guests = shelves.take(lambda verb: verb.id == SUMMON.id)
        if len(guests) > _MOST_GUESTS:
            tip = "Summon one that is not your faction's own."
            guests = [shelves.drawer(SUMMONS, Look("", "cards"), tip, guests)]
        shelves.shelf(0, SUMMON.name, _tiles([*guests, *own]))
        gods = {
            kind: self._button(shelves, Verb(AWAKEN.id, kind.id))
            for kind in roster
            if kind.type is GREAT_OLD_ONE
        }
        asleep = [button for kind, button in gods.items() if view.pool(seat, kind)]
        asleep += shelves.take(lambda verb: verb.id == AWAKEN.id and verb.of in view[seat].cards)
        others = shelves.take(lambda verb: verb.id == AWAKEN.id)
        if view.setup.on("neutrals"):
            asleep.append(self._independents(shelves, others))
        shelves.shelf(1, AWAKEN.name, _tiles(asleep))
        recruits = shelves.take(lambda verb: verb.id == RECRUIT.id)
        shelves.shelf(1, RECRUIT.name, _tiles(recruits))

    def _independents(self, shelves: Shelves, buttons: list[Button]) -> Button:
        look, tip = Look("", "cards"), "Awaken an Independent Great Old One."
        if buttons:
            drawer = INDEPENDENTS if len(buttons) <= _MOST_SPREAD else BROWSER
            return shelves.drawer(drawer, look, tip, buttons)
        return shelves.greyed("no-independents", look, self._why_not("No Independent is on offer."))

    # Those that the rules neither offer nor bar

    def _button(self, shelves: Shelves, verb: Verb) -> Button:
        if verb in shelves.verbs:
            return shelves.verbs.pop(verb)
        view, seat, kind = self.view, self.question.seat, KINDS.get(verb.of)
        if kind:
            why, costs = f"No {kind.name} is in your pool.", [cost(view, seat, kind)]
        else:
            why, costs = "None of your units can do that.", [0]
        look = Look(view.caption(verb), self.icon(verb), self.price(verb, costs))
        greyed = shelves.greyed(Unavailable(verb), look, self._why_not(why))
        return replace(greyed, card=self.card(verb))

    def _why_not(self, otherwise: str) -> str:
        turn = self.view.state.turn
        if self.question.topic is Topic.MOVE:
            return "Finish or cancel the Move first."
        if self.question.topic is Topic.DOOM:
            return "A Doom turn has only one Ritual."
        if self.question.topic is not Topic.ACTION:
            return "That is not open to this ability."
        return (
            "You have taken this turn's Action." if turn.acted and not turn.follow_up else otherwise
        )


def _takes_a_card(verb: Verb) -> bool:
    return verb.of in KINDS and card_of(KINDS[verb.of]) is not None


def _tiles(figures: Sequence[Button]) -> list[tuple[Button, float]]:
    return [(b.but(label=""), _DEARER if len(b.look.price) > 1 else _FIGURE) for b in figures]
