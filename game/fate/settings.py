"""The options of a table, and the gods and Monsters that follow from them."""

from game.core.errors import SetupError
from game.core.setup import ON_OFF, Setting, Setup

GODS = {
    "cthulhu": "Cthulhu",
    "hastur": "Hastur",
    "nyarlathotep": "Nyarlathotep",
    "ithaqua": "Ithaqua",
    "tsathoggua": "Tsathoggua",
    "yog-sothoth": "Yog-Sothoth",
    "azathoth": "Azathoth",
    "atlach-nacha": "Atlach-Nacha",
    "ghatanothoa": "Ghatanothoa",
    "yig": "Yig",
    "dagon": "Dagon",
    "shub-niggurath": "Shub-Niggurath",
}
NEW_GODS = ("ghatanothoa", "yig", "dagon", "shub-niggurath")
NOT_FOR_SOLO = ("ghatanothoa", "shub-niggurath")  # BFB-42

SETTINGS = (
    Setting(
        "monsters",
        "Monsters",
        "As advised: on, except solo. The publisher advises against Monsters, "
        "Shub-Niggurath and Ghatanothoa in solo play.",
        ("advised", "on", "off"),
    ),
    Setting("new_gods", "New gods", "Deal from the expansion's four gods too.", ON_OFF),
    Setting("beast_spells", "New Spells", "Add Power Surge and Necessary Evil.", ON_OFF),
    Setting("wily", "Wily Investigators", "Each Location starts with two Investigators."),
    Setting(
        "slumber",
        "Extended Slumber",
        "Summon to 10 (short) or 13 (epic), not 9.",
        ("off", "short", "epic"),
    ),
    Setting(
        "pressure",
        "Solo pressure",
        "Investigators that the Shadow sends you each turn.",
        ("1", "0", "2"),
        house=True,
    ),
    Setting(
        "discreet",
        "Discreet reactions",
        "Ask people to react even when they cannot, so that a prompt betrays no card.",
        ON_OFF,
        house=True,
    ),
)


def with_monsters(setup: Setup) -> bool:
    """BFB-43."""
    if setup.options["monsters"] == "advised":
        return len(setup.seats) > 1
    return setup.on("monsters")


def gods_to_deal(setup: Setup) -> list[str]:
    """Those that are shuffled together (FATE-11), without those that a seat has taken."""
    left_out = {seat.faction for seat in setup.seats}
    if not setup.on("new_gods"):
        left_out.update(NEW_GODS)
    if not with_monsters(setup):
        left_out.add("shub-niggurath")
    if len(setup.seats) == 1:
        left_out.update(NOT_FOR_SOLO)
    return [god for god in GODS if god not in left_out]


def check_table(setup: Setup) -> None:
    """BFB-32."""
    if any(seat.faction == "shub-niggurath" for seat in setup.seats) and not with_monsters(setup):
        raise SetupError("Shub-Niggurath needs Monsters: switch them on.")
