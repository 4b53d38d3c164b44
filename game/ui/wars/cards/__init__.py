"""Spellbooks, Loyalty Cards and the factions' own cards."""
