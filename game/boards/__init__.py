"""Tiled files in, plain checked board data out."""
