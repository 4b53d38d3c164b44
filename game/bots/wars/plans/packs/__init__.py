"""One file of hints for each pack of neutral cards. `bots/wars/cards.py` has what they share."""
