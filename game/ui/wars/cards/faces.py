"""The cards of Cthulhu Wars: spellbooks, abilities, units and Loyalty Cards."""

import tomllib
from functools import cache

from msgspec import structs

from game.core.words import count
from game.paths import ASSETS
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Art, CardBack, CardFace
from game.wars.abilities.cards import CARDS, Card
from game.wars.abilities.sources import Faction
from game.wars.game import Wars
from game.wars.model.sheets import Ability
from game.wars.model.terms import TERMS, Term
from game.wars.model.units import KINDS, VARIES, Kind

Price = tuple[tuple[str, str], ...]

POWER, COMBAT, POOL = "tokens/power", "sword_cross", "tray_full"
_FORFEITS = {"doom": "tokens/doom", "gate": "circle_double"}  # those that are no unit


@cache
def emblems() -> dict[str, str]:
    return tomllib.loads((ASSETS / "emblems.toml").read_text(encoding="utf-8"))


def forfeit_icon(what: str) -> str:
    return _FORFEITS.get(what, f"figures/{what}")


def _forfeits(term: Term) -> Price:
    return tuple((forfeit_icon(what), str(n)) for what, n in term.forfeits)


def _ability_price(ability: Term) -> Price:
    power = () if ability.power is None else ((POWER, str(ability.power)),)
    return power + _forfeits(ability)


def unit_price(kind: Kind, power: int) -> Price:
    words = f"{power}+" if kind.cost_is_chosen else str(power)
    if kind.neutral and kind.price:
        words = kind.price
    return ((POWER, words), *_forfeits(kind))


def combat_text(kind: Kind) -> str:
    return "varies" if kind.combat is VARIES else str(kind.combat)


def book_back(faction: Faction) -> CardBack:
    return CardBack(f"sigils/{faction.id}", faction.colour)


def faction_ability(faction: Faction, ability: Ability) -> CardFace:
    sigil = f"sigils/{faction.id}"
    if ability in faction.books:
        kind = "Spellbook"
    elif ability.id in faction.secrets:
        kind = "Picked in secret"
    else:
        kind = "Faction ability" if ability is faction.borrowable else "Ability"
    emblem, price = emblems().get(ability.id, sigil), _ability_price(ability)
    return CardFace(ability.name, emblem, faction.colour, kind, ability.text, price, mark=sigil)


def _neutral_book(book: Term) -> CardFace:
    emblem, price = emblems().get(book.id, "tokens/spellbook"), _ability_price(book)
    return CardFace(book.name, emblem, theme.LOYALTY, "Neutral spellbook", book.text, price)


def _card_ability(card: Card, ability: Ability) -> CardFace:
    figure, price = card.figure, _ability_price(ability)
    kind = f"Spellbook of {figure.name}" if ability is card.book else figure.name
    face = CardFace(ability.name, f"figures/{figure.id}", theme.LOYALTY, kind, ability.text, price)
    if ability.id in emblems():
        return structs.replace(face, emblem=emblems()[ability.id])
    return structs.replace(face, art=Art.MINIATURE)


def card_of(kind: Kind) -> Card | None:
    """The Loyalty Card that goes by this figure."""
    return CARDS.get(kind.id)


def card_with(ability: Term) -> Card | None:
    """The Loyalty Card that it belongs to."""
    return next((card for card in CARDS.values() if card.sale and ability in card.abilities), None)


def _rules_of(kind: Kind) -> list[Ability]:
    """Those of its card, and those that spend it."""
    if card := card_of(kind):
        return [ability for ability in card.abilities if ability.id]
    shared = (ability for feature in Wars.all_features for ability in feature.abilities)
    return [ability for ability in shared if kind.id in dict(ability.forfeits)]


def figure_behind(ability: Term) -> Kind | None:
    """The unit that it spends, if it is written on that unit's card."""
    spent = (KINDS[what] for what, _ in ability.forfeits if what in KINDS)
    return next((kind for kind in spent if ability in _rules_of(kind)), None)


def _paragraph(kind: Kind, ability: Ability) -> str:
    card = card_of(kind)
    if card and ability is card.book:
        return f"{ability.name} (spellbook): {ability.text}"
    return ability.summary


def unit_face(kind: Kind, colour: str, power: int, mark: str = "") -> CardFace:
    rules = [kind.text, *(_paragraph(kind, ability) for ability in _rules_of(kind))]
    return CardFace(
        kind.name,
        f"figures/{kind.id}",
        colour,
        f"{kind.type.value}, Combat {combat_text(kind)}",
        "\n".join(filter(None, rules)),
        unit_price(kind, power),
        art=Art.MINIATURE,
        mark=mark,
    )


@cache
def offered_face(kind: Kind) -> CardFace:
    """A Loyalty Card that is nobody's, at the price of taking it."""
    card, face = CARDS[kind.id], unit_face(kind, theme.LOYALTY, kind.cost)
    return structs.replace(face, price=_price_of(card), foot=_contents(card))


def _price_of(card: Card) -> Price:
    assert card.sale
    kind, power = card.figure, card.sale.power
    if power is None:
        return unit_price(kind, kind.cost)
    return ((POWER, str(power)),) * bool(power) + _forfeits(card.sale.button)


def _contents(card: Card) -> str:
    """Its figures and tokens, and what they cost from then on."""
    (kind, figures), *tokens = card.common.items()
    words = [f"{count(figures, 'figure')}."] if figures > 1 else []
    words += [f"With {n} {token.name}." for token, n in tokens]
    if not kind.great:
        words.append(f"Summon {'each' if figures > 1 else 'it again'} for {kind.cost} Power.")
    return " ".join(words)


@cache
def face_of(about: str) -> CardFace | None:
    """Of a neutral card, or of a faction's or a card's ability. Other rules have no card."""
    if about in CARDS:
        return offered_face(KINDS[about]) if about in KINDS else _neutral_book(TERMS[about])
    ability = TERMS.get(about)
    if not isinstance(ability, Ability):
        return None
    for faction in Wars.all_factions.values():
        if ability in faction.abilities:
            return faction_ability(faction, ability)
    card = card_with(ability)
    return _card_ability(card, ability) if card else None
