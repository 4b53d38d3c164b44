"""The options of Cthulhu Wars."""

from collections.abc import Sequence

from game.core.setup import ON_OFF, Setting
from game.wars.abilities.sources import Feature


def settings_for(features: Sequence[Feature]) -> tuple[Setting, ...]:
    figures = [kind for feature in features for kind in feature.common if not kind.called]
    cards = sorted(figures, key=lambda kind: not kind.great)
    return (
        Setting("high_priests", "High Priests", "Each faction may Recruit a High Priest."),
        Setting(
            "neutrals",
            "Independents and Terrors",
            "Any faction may awaken Independent Great Old Ones and buy Terrors.",
            ON_OFF,
        ),
        Setting(
            "cards",
            "Loyalty Cards",
            "The Independents and Terrors on offer. With two players, the publisher advises "
            "leaving out Bokrug and the Dhole.",
            tuple(kind.id for kind in cards),
            several=True,
            names=tuple(kind.name for kind in cards),
        ),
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
