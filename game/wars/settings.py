"""The options of Cthulhu Wars."""

from collections.abc import Sequence

from game.core.setup import ON_OFF, Group, Setting
from game.wars.abilities.cards import Card, in_order
from game.wars.abilities.sources import Feature


def _kind(card: Card) -> str:
    if not card.sale:
        return "spellbook"
    return "Independent" if card.figure.great else card.figure.type.value


def _cards(features: Sequence[Feature]) -> Setting:
    cards = in_order(feature for feature in features if isinstance(feature, Card))
    groups = []
    for pack in dict.fromkeys(card.pack for card in cards):
        ids = tuple(card.title.id for card in cards if card.pack is pack)
        groups.append(Group(pack.id, pack.name, ids, pack.text, pack.is_default))
    return Setting(
        "cards",
        "Cards on offer",
        "The neutral cards on offer. With two players, the publisher advises leaving out Bokrug "
        "and the Dhole.",
        tuple(card.title.id for card in cards),
        several=True,
        names=tuple(card.name for card in cards),
        groups=tuple(groups),
        usual="The usual seven",
        kinds=tuple(map(_kind, cards)),
        needs="neutrals",
    )


def settings_for(features: Sequence[Feature]) -> tuple[Setting, ...]:
    return (
        Setting("high_priests", "High Priests", "Each faction may Recruit a High Priest."),
        Setting(
            "neutrals",
            "Neutral cards",
            "Any faction may awaken Independent Great Old Ones, and take the other cards on offer.",
            ON_OFF,
        ),
        _cards(features),
        Setting(
            "first_game",
            "First game with Independents",
            "Offer one Independent fewer than there are players, drawn at random.",
        ),
        Setting(
            "card_values",
            "Card values",
            "The requirements of Father Dagon and Ghatanothoa: as in the rules that this game was "
            "built from, or as on the publisher's later cards.",
            ("source", "publisher"),
        ),
        *(setting for feature in features for setting in feature.settings),
    )
