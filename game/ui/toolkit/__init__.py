"""The window, the canvas and the widgets. Nothing here knows a game."""
