"""The neutral cards of this game: who holds each, or what stands between it and a seat."""

from itertools import groupby

from game.ui.table.wares import Pack, Ware
from game.ui.toolkit.cards import CardFace
from game.ui.wars.cards.faces import face_of
from game.ui.wars.cards.sheets import held_card
from game.ui.wars.figures import sigil_of
from game.wars.abilities.cards import Card, books_on_offer, figures_on_offer, in_order, obstacles
from game.wars.model.table import Table


def on_offer(view: Table) -> list[Card]:
    return in_order([*figures_on_offer(view), *books_on_offer(view)])


def card_face(card: Card) -> CardFace:
    face = face_of(card.title.id)
    assert face
    return face


def packs_of(view: Table, seat: int) -> tuple[Pack, ...]:
    """A pack's spellbooks are listed apart. Cards that have left the game are not listed."""
    holders = {id_: each for each in view.seats for id_ in (*view[each].cards, *view[each].books)}
    offered = on_offer(view)
    cards = [each for each in view.features if isinstance(each, Card)]
    cards = in_order(card for card in cards if card in offered or card.title.id in holders)
    cards.sort(key=lambda card: card.sale is None)
    return tuple(
        Pack(
            f"{pack.name}: spellbooks" if are_books else pack.name,
            pack.text,
            tuple(_ware(view, seat, card, holders.get(card.title.id)) for card in group),
        )
        for (pack, are_books), group in groupby(cards, lambda card: (card.pack, card.sale is None))
    )


def _ware(view: Table, seat: int, card: Card, holder: int | None) -> Ware:
    id_ = card.title.id
    if holder is not None:
        face = held_card(view, holder, id_)
        return Ware(id_, face, f"{view.name(holder)} has it.", sigil_of(view, holder))
    if reasons := obstacles(view, seat, card):
        return Ware(id_, card_face(card), " ".join(reasons), is_barred=True)
    when = "now"
    if card.sale:
        when = "as an Action" if card.figure.great else "in this Doom turn"
    return Ware(id_, card_face(card), f"{view.name(seat)} can take it {when}.")
