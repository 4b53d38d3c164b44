"""One file of hints for each faction, feature or card."""
