"""One file for each map rule. Its Feature, Symbols and AreaProperties are found by themselves."""
