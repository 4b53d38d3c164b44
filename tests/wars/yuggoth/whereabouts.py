def whereabouts(t):
    """The Watcher's area, or None, and its token's space."""
    figure = next(unit for unit in t.state.units if unit.name == "Watcher")
    return t.game.where(figure.place) if figure.place >= 0 else None, t.state.marks["watcher"]
