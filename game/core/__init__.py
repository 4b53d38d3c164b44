"""What the three games share: decisions, events, dice, and the Match that runs them."""
