"""The order of the hooks in one window. Those of one stage go in play order (CW-79)."""

from enum import IntEnum


class Stage(IntEnum):
    """For any window. A hook that names no stage, here or below, is USUAL."""

    EARLY = -1
    USUAL = 0
    LATE = 1


class Counting(IntEnum):
    """From the faces of the dice to Kills and Pains (BB-34, NM-04)."""

    DRAIN = -4  # results are worth something as they fell
    TRADE = -3
    RAISE = -2
    ADJUST = -1
    CONVERT = 1


class Saving(IntEnum):
    """When results are assigned."""

    AVENGE = -3  # a death brings one more Kill
    DIVERT = -2  # one unit's death spares others
    WITHSTAND = -1  # a unit's own nature softens the result
    SUBSTITUTE = 2  # after any added eliminations, another unit dies in its place
    CANCEL = 3
    MERCY = 4  # the enemy takes a Kill back


class Aftermath(IntEnum):
    """When a Battle is over."""

    SCATTER = -6  # bystanders retreat
    REBIRTH = -5  # a dead unit comes back
    FAREWELL = -4  # a dead unit leaves the game by choice
    BOUNTY = -3  # a dead unit pays
    BANISH = -2  # a dead unit leaves the game by force
    HUNT = -1  # more units are lost
    PROMOTE = 1
    REINFORCE = 2


class Rite(IntEnum):
    """When a Ritual's Doom is settled (TT-08)."""

    DOUBLE = -1
    TAX = 1
    BORROWED_TAX = 2


class Closing(IntEnum):
    """As the Doom Phase ends."""

    LOANS = -3
    CURSES = -2
    RETURNS = -1
    AWAKENINGS = 1
