"""The options of Cthulhu Wars."""

from game.core.setup import Setting

SETTINGS = (Setting("high_priests", "High Priests", "Each faction may Recruit a High Priest."),)
