"""The options of a table, and the gods and Monsters that follow from them."""

from game.core.errors import SetupError
from game.core.setup import ON_OFF, Setting, Setup
from game.core.words import count, listed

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
    Setting(
        "gods",
        "Elder Gods",
        "Which are shuffled together. With none chosen, the usual ones are: "
        "see Monsters and New gods.",
        tuple(GODS),
        several=True,
        unchosen="usual",
        names=tuple(GODS.values()),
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
        "Pause to react",
        "A chance to react is a short pause for the whole table, so it betrays no card.",
        ON_OFF,
        house=True,
    ),
)


def with_monsters(setup: Setup) -> bool:
    """BFB-43."""
    if setup.options["monsters"] == "advised":
        return len(setup.seats) > 1 or "shub-niggurath" in _chosen(setup)
    return setup.on("monsters")


def gods_to_deal(setup: Setup) -> list[str]:
    """Those that are shuffled together (FATE-11), without those that a seat has taken."""
    taken = [seat.faction for seat in setup.seats]
    return [god for god in _chosen(setup) or _usual(setup) if god not in taken]


def check_table(setup: Setup) -> None:
    """BFB-32, FATE-13."""
    if "shub-niggurath" in _named(setup) and not with_monsters(setup):
        raise SetupError("Shub-Niggurath needs Monsters: switch them on, or leave her out.")
    waiting, left = _seats_to_deal(setup), len(gods_to_deal(setup))
    if left < waiting:
        raise SetupError(
            f"The chosen Elder Gods leave {left or 'none'} to deal to {count(waiting, 'seat')}: "
            f"choose {waiting - left} more."
        )


def advice_on(setup: Setup) -> str:
    """BFB-42."""
    if len(setup.seats) > 1:
        return ""
    against = [GODS[god] for god in NOT_FOR_SOLO if god in _named(setup)]
    if with_monsters(setup):
        against.append("Monsters")
    if not against:
        return ""
    return f"This table has {listed(against)}, which the publisher advises against in solo play."


def _seats_to_deal(setup: Setup) -> int:
    return sum(not seat.faction for seat in setup.seats)


def _chosen(setup: Setup) -> list[str]:
    """By the option, which means nothing where every seat has its god."""
    if not _seats_to_deal(setup):
        return []
    return [god for god in setup.options["gods"].split(",") if god]


def _named(setup: Setup) -> list[str]:
    """Those that the table has asked for, in either way."""
    return [seat.faction for seat in setup.seats if seat.faction] + _chosen(setup)


def _usual(setup: Setup) -> list[str]:
    left_out: set[str] = set()
    if not setup.on("new_gods"):
        left_out.update(NEW_GODS)
    if not with_monsters(setup):
        left_out.add("shub-niggurath")
    if len(setup.seats) == 1:
        left_out.update(NOT_FOR_SOLO)
    return [god for god in GODS if god not in left_out]
