"""Cthulhu Cattan. `cthulhu.py` is the hack, and `robber.py` what it replaces."""
