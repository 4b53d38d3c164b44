"""Tiled's files, read as Tiled shows them. Nothing here knows a game."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame
