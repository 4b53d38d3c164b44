"""What is counted in a game of Cthulhu Cattan."""

from game.core.totals import Total

PRODUCED = Total("produced", "Cards produced", "The resource cards that the dice paid it.")
LUCK = Total(
    "luck",
    "Luck in cards",
    "The cards that the dice called for, less what the pips of its numbers promised at each roll. "
    "A blocked tile counts for neither.",
    parts=180,  # a roll has 36 outcomes, or 30 while a 7 is rolled again
)
SEVENS = Total("sevens", "Sevens", "The 7s that it rolled, and did not roll again.")
TRADES = Total("trades", "Trades", "Its trades with other players.", sides=2)
BANK_TRADES = Total("bank_trades", "Bank trades", "Its trades with the bank and at harbours.")
DESTROYED = Total(
    "destroyed", "Pieces destroyed", "The pieces of others that it had Cthulhu destroy or drown."
)
LOST = Total("lost", "Pieces lost", "Its pieces that were destroyed or drowned.")
STOLEN = Total("stolen", "Cards stolen", "The cards that it took from others, by Monopoly too.")
DISCARDED = Total("discarded", "Cards discarded", "The cards that it gave up on a 7.")
ALL = (PRODUCED, LUCK, SEVENS, TRADES, BANK_TRADES, DESTROYED, LOST, STOLEN, DISCARDED)
