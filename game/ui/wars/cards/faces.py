"""The cards of Cthulhu Wars: spellbooks, abilities, units and Loyalty Cards."""

import tomllib
from functools import cache

from msgspec import structs

from game.paths import ASSETS
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Art, CardBack, CardFace
from game.wars.abilities.cards import CARDS
from game.wars.abilities.sources import Faction, Feature
from game.wars.game import Wars
from game.wars.model.sheets import Ability
from game.wars.model.terms import TERMS, Term
from game.wars.model.units import KINDS, VARIES, Kind

Price = tuple[tuple[str, str], ...]

POWER, COMBAT = "tokens/power", "sword_cross"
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


def _card_ability(card: Feature, ability: Ability) -> CardFace:
    figure, price = card.figure, _ability_price(ability)
    face = CardFace(
        ability.name, f"figures/{figure.id}", theme.LOYALTY, figure.name, ability.text, price
    )
    if ability.id in emblems():
        return structs.replace(face, emblem=emblems()[ability.id])
    return structs.replace(face, art=Art.MINIATURE)


def card_of(kind: Kind) -> Feature | None:
    """The Loyalty Card that goes by this figure."""
    return next((each for each in Wars.all_features if each.part_of is kind), None)


def card_with(ability: Term) -> Feature | None:
    """The Loyalty Card that it belongs to."""
    cards = (each for each in Wars.all_features if isinstance(each.part_of, Kind))
    return next((card for card in cards if ability in card.abilities), None)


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


def unit_face(kind: Kind, colour: str, power: int, mark: str = "") -> CardFace:
    rules = [kind.text, *(ability.summary for ability in _rules_of(kind))]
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
    face = unit_face(kind, theme.LOYALTY, kind.cost)
    sale = CARDS[kind.id].sale if kind.id in CARDS else None
    if sale and sale.power is not None:
        power = ((POWER, str(sale.power)),) if sale.power else ()
        price = (*power, *_forfeits(sale.button))
        return structs.replace(face, price=price, foot=f"Summon it again for {kind.cost} Power.")
    return face


@cache
def face_of(about: str) -> CardFace | None:
    """Of a Loyalty Card, or of a faction's or a card's ability. Other rules have no card."""
    if about in KINDS:
        return offered_face(KINDS[about]) if card_of(KINDS[about]) else None
    ability = TERMS.get(about)
    if not isinstance(ability, Ability):
        return None
    for faction in Wars.all_factions.values():
        if ability in faction.abilities:
            return faction_ability(faction, ability)
    card = card_with(ability)
    return _card_ability(card, ability) if card else None
