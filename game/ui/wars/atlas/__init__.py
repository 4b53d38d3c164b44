"""The bare map: its painted ground, and the names and rules that are printed on it."""
