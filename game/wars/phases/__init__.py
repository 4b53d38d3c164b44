"""The sequence of play, and the Actions that every faction has."""
