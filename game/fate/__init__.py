"""Fate of the Elder Gods, with Beasts From Beyond."""
