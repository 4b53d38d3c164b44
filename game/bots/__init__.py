"""Bots. They see one seat's view and forks of the match, never the match itself."""
