"""What factions, cards and map rules are written with."""
