"""Cthulhu Wars on Yuggoth."""
