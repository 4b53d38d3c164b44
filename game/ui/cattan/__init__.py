"""Cthulhu Cattan on the table screen."""
