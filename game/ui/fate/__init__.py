"""The table for Fate of the Elder Gods."""
