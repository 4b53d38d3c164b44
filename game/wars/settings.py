"""The options of Cthulhu Wars."""

from game.core.setup import ON_OFF, Setting

SETTINGS = (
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
        "The Independents and Terrors on offer. With two players, the publisher advises leaving "
        "out Bokrug and the Dhole.",
        (
            "atlach-nacha",
            "bokrug",
            "father-dagon",
            "ghatanothoa",
            "dhole",
            "great-race-of-yith",
            "quachil-uttaus",
        ),
        several=True,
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
)
