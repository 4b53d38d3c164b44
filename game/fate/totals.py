"""What is counted in a game of Fate of the Elder Gods."""

from game.core.totals import Total

RITES = Total("rites", "Rites", "The Rites in which it rolled any dice.")
RAIDS = Total("raids", "Raids", "The Raids on its Lodge, but for those that it called off.")
SPELLS = Total("spells", "Spells cast", "The Spells that it cast, cancelled ones too.")
ARTIFACTS = Total("artifacts", "Artifacts used", "How often it used an Artifact.")
MONSTERS = Total("monsters", "Monsters", "The Monsters that it summoned.")
CURSES = Total("curses", "Curses", "The Curses that were laid on it.")
RITE_LUCK = Total(
    "rite_luck",
    "Luck in Rites",
    "The Tentacles that it rolled in Rites, less what the odds give. Rerolls count as dice.",
    parts=6,
)
RAID_LUCK = Total(
    "raid_luck",
    "Luck in Raids",
    "The Elder Signs that the odds give in its Raids, less those that it rolled. "
    "Rerolls count as dice.",
    parts=6,
)
ALL = (RITES, RAIDS, SPELLS, ARTIFACTS, MONSTERS, CURSES, RITE_LUCK, RAID_LUCK)
