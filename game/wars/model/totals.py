"""What is counted in a game of Cthulhu Wars."""

from game.core.totals import Total

BATTLES = Total("battles", "Battles", "The Battles that it declared.")
KILLS = Total("kills", "Kills", "The units of others that it Killed, in a Battle or out of one.")
CAPTURES = Total("captures", "Captures", "The units that it Captured.")
LOSSES = Total("losses", "Units lost", "Its units that others Killed, Eliminated or Captured.")
RITUALS = Total("rituals", "Rituals", "Its Rituals of Annihilation.")
INDEPENDENTS = Total(
    "independents", "Independents", "How often it awakened an Independent Great Old One."
)
KILL_LUCK = Total(
    "kill_luck",
    "Luck in Kills",
    "The 6s on its Battle dice, less the one in six that the odds give. Rerolls count as dice.",
    parts=6,
)
PAIN_LUCK = Total(
    "pain_luck",
    "Luck in Pains",
    "The 4s and 5s on its Battle dice, less the two in six that the odds give. "
    "Rerolls count as dice.",
    parts=6,
)
ALL = (BATTLES, KILLS, CAPTURES, LOSSES, RITUALS, INDEPENDENTS, KILL_LUCK, PAIN_LUCK)
